import { readContent } from '../../src/change/content.js';
import { inspectChange } from '../../src/gate/inspect.js';
import { looksGenerated } from '../../src/languages/kind.js';
import { SourceFile } from '../../src/repository/source-file.js';

/** git's default for `--find-renames`. */
const LEAST_SIMILARITY = 0.5;
/** git compares lines, and cuts long ones into pieces of this size. */
const PIECE = /[^\n]{0,63}\n|[^\n]{1,64}/g;

/** The share of the larger text that is also in the other. */
function similarity(before, after) {
  const spare = new Map();
  for (const piece of before.match(PIECE) ?? []) spare.set(piece, (spare.get(piece) ?? 0) + 1);
  let shared = 0;
  for (const piece of after.match(PIECE) ?? []) {
    if (!spare.get(piece)) continue;
    spare.set(piece, spare.get(piece) - 1);
    shared += piece.length;
  }
  return before === after ? 1 : shared / Math.max(before.length, after.length);
}

/** The old path of each new path that git would call a rename. */
function findRenames(before, after) {
  const onlyIn = (side, other) => [...side.keys()].filter((path) => !other.has(path));
  const pairs = onlyIn(before, after).flatMap((from) =>
    onlyIn(after, before).map((to) => ({ from, to, score: similarity(before.get(from), after.get(to)) })),
  );
  const renames = new Map();
  for (const { from, to, score } of pairs.sort((a, b) => b.score - a.score)) {
    if (score >= LEAST_SIMILARITY && !renames.has(to) && ![...renames.values()].includes(from)) renames.set(to, from);
  }
  return renames;
}

const fileOf = (side, path) => (side.has(path) ? new SourceFile(path, Buffer.from(side.get(path))) : undefined);

function changedFiles(before, after) {
  const renames = findRenames(before, after);
  const moved = new Set(renames.values());
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path) && !moved.has(path))
    .sort()
    .map((path) => {
      const oldPath = renames.get(path) ?? path;
      const status = !after.has(path)
        ? 'deleted'
        : oldPath !== path
          ? 'renamed'
          : before.has(path)
            ? 'modified'
            : 'added';
      return { status, path, oldPath, before: fileOf(before, oldPath), after: fileOf(after, path) };
    });
}

/** The gate's findings for a change between two maps from path to text, with no repository. */
export async function inspectFiles(before, after) {
  const content = await readContent(changedFiles(before, after), {
    paths: [...after.keys()].sort(),
    textOf: (path) => after.get(path),
    isGenerated: (path) => looksGenerated(Buffer.from(after.get(path) ?? '')),
  });
  return (await inspectChange(content)).map(({ decision, rule, place, message, before, after, related, isUnsure }) => ({
    decision,
    reason: rule.id,
    file: place.path,
    line: place.line ?? null,
    message,
    before,
    after,
    related,
    isUnsure,
  }));
}
