import { posix } from 'node:path';
import { lineShapesOf } from '../../languages/lines.js';
import { languageOf } from '../../languages/registry.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { moduleName } from './test-names.js';

const RELATIVE_PATH = /['"](\.\.?(?:\/[^'"]*)?)/;
const QUOTED_PATH = /['"]([^'"]*)/;
const DOTTED_OR_SLASHED = /[\w./-]+/g;
const SEPARATOR = /[./]/;

export function importStatements(path: string, text: string): string[] {
  return text.match(lineShapesOf(path).imports) ?? [];
}

/** A file's path as an import may give it: with no extension, or as the folder that the file stands for. */
function importPath(path: string, folderModules: readonly string[]): string {
  const bare = path.replace(/\.\w+$/, '');
  return bare.includes('/') && folderModules.includes(baseName(bare)) ? folderOf(bare) : bare;
}

/** `requests.auth` is not our `shop/auth.py`: what comes before the name must be one of the file's folders. */
function namesModule(statement: string, name: string, path: string): boolean {
  const folders = folderOf(path).split('/');
  return (statement.match(DOTTED_OR_SLASHED) ?? []).some((qualified) => {
    const parts = qualified.split(SEPARATOR);
    const parent = parts[parts.indexOf(name) - 1];
    return parts.includes(name) && (!parent || folders.includes(parent) || folders.at(-1) === name);
  });
}

/** A path is resolved, and a package's is never a local file's. Any other import counts if it names the module. */
export function importsModule(importer: string, statements: readonly string[], path: string): boolean {
  const { folderModules = [], localImportPrefix } = languageOf(path)?.files ?? {};
  const bare = (each: string): string => importPath(each, folderModules);
  const name = moduleName(path);
  return statements.some((statement) => {
    const relative = RELATIVE_PATH.exec(statement)?.[1];
    if (relative) return bare(posix.join(folderOf(importer), relative).replace(/\/$/, '')) === bare(path);
    if (!localImportPrefix) return statement.includes(name) && namesModule(statement, name, path);
    const specifier = QUOTED_PATH.exec(statement)?.[1] ?? '';
    if (!localImportPrefix.test(specifier)) return specifier.includes('/') && bare(specifier) === bare(path);
    return `/${bare(path)}`.endsWith(bare(specifier.replace(localImportPrefix, '/')));
  });
}
