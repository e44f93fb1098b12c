import type { Node } from 'web-tree-sitter';
import { hasTestName } from '../kind.js';
import { openTest } from './declare.js';
import { isLive, runs } from './model.js';
import type { ReadingPlace } from './scope.js';
import { opening } from './tokens.js';
import { anyBetween } from './tricks.js';
import { readBlock, tryOrPassOver } from './walk.js';

/** A file may be run as a script. If what stands outside its tests checks something, that is one more test. */
export function readScript(place: ReadingPlace): void {
  const { file, reading } = place;
  const { scripts } = file.dialect.files;
  if (!scripts) return;
  const asserts = (node: Node): boolean => scripts.opening.test(opening(file.tokens.of(node)));
  const statements = file.root.namedChildren;
  const isOnlyScript =
    hasTestName(file.path) && !reading.tests.some(runs) && file.tokens.all.some((token) => scripts.library.test(token));
  if (!isOnlyScript && !statements.some(asserts)) return;
  const starts = reading.tests.map(({ line }) => line - 1).sort((left, right) => left - right);
  const script = statements.filter(
    (node) =>
      !anyBetween(starts, node.startPosition.row, node.endPosition.row + 1) &&
      !file.tokens.of(node).includes('require'),
  );
  const first = script.find(asserts) ?? script.at(-1);
  if (!first) return;
  const known = reading.tests.length;
  const local = openTest({ name: 'the script', node: first, marks: { ...place.marks, isTest: true } }, place);
  Object.assign(local.test ?? {}, { isScript: true, tokens: script.flatMap((node) => file.tokens.of(node)) });
  tryOrPassOver(() => readBlock(script, local), first, place);
  if (!local.test?.checks.some((check) => isLive(check) || check.defect)) reading.tests.length = known;
}
