import { fromAllLanguages } from '../../languages/registry.js';
import { boundDepth, piecesOf, type Scalar, table, type Value } from '../../languages/settings/tree.js';
import { readIni } from './ini.js';

const NAMES = new Set(fromAllLanguages(({ tools }) => tools?.embeddedFiles));

/** Blank lines in front give each setting its line in the outer file. */
function readInPlace(text: Scalar): Value {
  const firstLine = piecesOf(text).find((piece) => piece.text.trim() !== '')?.line ?? 1;
  return readIni('\n'.repeat(firstLine - 1) + text.text.trimStart());
}

/** The tree, with each text that is a whole file of settings read as one. */
export function withEmbeddedFiles(value: Value, depth = 0): Value {
  if (value.kind !== 'table') return value;
  boundDepth(depth, value.entries[0]?.line);
  return table(
    value.entries.map((entry) => ({
      ...entry,
      value:
        entry.value.kind === 'scalar' && NAMES.has(entry.name)
          ? readInPlace(entry.value)
          : withEmbeddedFiles(entry.value, depth + 1),
    })),
  );
}
