import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LIBRARY = join('node_modules/@typescript', `typescript-${process.platform}-${process.arch}`, 'lib');
const TOP_LEVEL_NAME = /^(?:declare )?(?:var|const|function|class|namespace|interface|type) ([\w$]+)/gm;

/** The values and types that JavaScript, its browsers and its workers have without an import. */
export function listGlobals(): string {
  const files = readdirSync(LIBRARY).filter((name) => name.startsWith('lib.') && name.endsWith('.d.ts'));
  const names = files.flatMap((file) =>
    Array.from(readFileSync(join(LIBRARY, file), 'utf8').matchAll(TOP_LEVEL_NAME), ([, name]) => name),
  );
  return `${[...new Set(names)].sort().join('\n')}\n`;
}
