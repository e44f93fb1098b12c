import { posix } from 'node:path';
import { folderOf } from '../../platform/paths.js';
import { moduleName } from './test-names.js';

const IMPORT =
  /^[ \t]*(?:import|from|use|using|require\w*|#include)\b[^\n]{1,300}|\b(?:from|require\(|import\()\s*['"][^'"\n]{1,300}/gm;

export function importStatements(text: string): string[] {
  return text.match(IMPORT) ?? [];
}

/** A relative path is resolved. Any other import counts if it names the module. */
export function importsModule(importer: string, statements: readonly string[], path: string): boolean {
  const bare = (each: string): string => each.replace(/\.\w+$/, '').replace(/\/index$/, '');
  const name = moduleName(path);
  return statements.some((statement) => {
    const relative = /['"](\.\.?(?:\/[^'"]*)?)/.exec(statement)?.[1];
    if (relative) return bare(posix.join(folderOf(importer), relative).replace(/\/$/, '')) === bare(path);
    return statement.includes(name) && statement.split(/[^\w-]+/).includes(name);
  });
}
