import { leadsDefinition, lineShapesOf } from '../../languages/lines.js';
import { type Definition, lineage } from '../../languages/syntax/definitions.js';
import { isTestCase } from '../../languages/test-forms.js';
import { type LineRange, linesOf } from '../../platform/ranges.js';
import { SourceFile } from '../../repository/source-file.js';
import type { FileChange } from '../file-change.js';
import { canUse, holdsHelpers } from './unchanged-files.js';

// Most changes edit a few tests of a long file, and nothing that its other tests lean on. Those can lose nothing.

/** Each is held against every other test of its file. */
const MOST_EDITED_TESTS = 100;
/** Each is held against every other file. */
const MOST_FILES = 100;

interface Case extends Definition {
  text: string;
}

interface Side {
  file: SourceFile;
  cases: Case[];
}

const parses = (file: SourceFile): boolean => file.syntax()?.hasError === false;

function sideOf(file: SourceFile): Side {
  const { path, lines } = file;
  const isCase = (each: Definition): boolean =>
    isTestCase(path, lines, each) && !lineage(each.parent).some(({ kind }) => kind === 'function');
  const cases = file.definitions().filter(isCase);
  return { file, cases: cases.map((each) => ({ ...each, text: lines.slice(each.start - 1, each.end).join('\n') })) };
}

function casesNotIn(other: Side, { cases }: Side): Case[] {
  const texts = new Set(other.cases.map(({ text }) => text));
  return cases.filter(({ text }) => !texts.has(text));
}

function linesWithout({ lines }: SourceFile, ranges: readonly LineRange[]): string[] {
  const gone = new Set(ranges.flatMap(linesOf));
  return lines.map((line, index) => (gone.has(index + 1) ? '' : line));
}

/** What is left of a file without its imports, and without some definitions and the comments above them. */
function frameOf(file: SourceFile, definitions: readonly Definition[]): string {
  const shapes = lineShapesOf(file.path);
  const imports = (file.syntax()?.namedChildren ?? [])
    .map(({ startPosition, endPosition }) => ({ start: startPosition.row + 1, end: endPosition.row + 1 }))
    .filter(({ start }) => shapes.preamble.test(file.lines[start - 1] ?? ''));
  const documented = definitions.map(({ start, end }) => {
    while (start > 1 && leadsDefinition(shapes, file.lines[start - 2] ?? '')) start--;
    return { start, end };
  });
  return linesWithout(file, [...imports, ...documented])
    .filter((line) => line.trim())
    .join('\n');
}

/** Suites and top-level helpers that nothing in the old file can have meant. */
function newcomersIn({ file, cases }: Side, before: SourceFile): Definition[] {
  const suites = new Set(cases.flatMap(({ parent }) => lineage(parent)));
  // A runner reads some values by their names, such as `pytestmark`.
  const isInert = (each: Definition): boolean => suites.has(each) || (!each.parent && each.kind !== 'value');
  return file.definitions().filter((each) => isInert(each) && !before.text().includes(each.name));
}

interface Abridged {
  change: FileChange;
  replacesTests: boolean;
}

/** Undefined where the change edits more of the file than its tests. */
function abridge(change: FileChange): Abridged | undefined {
  const { before, after } = change;
  if (!before || !after) return !before && !holdsHelpers(change.path) ? { change, replacesTests: false } : undefined;
  // A file's name may decide whether its tests run, and a syntax error may hide where one ends.
  if (before.path !== after.path || ![before, after].every(parses)) return undefined;
  const [old, now] = [sideOf(before), sideOf(after)];
  const [replaced, written] = [casesNotIn(now, old), casesNotIn(old, now)];
  const edited = [...replaced, ...written];
  // A test that is gone is looked for among all the others.
  const names = new Set(written.map(({ name }) => name));
  if (edited.length > MOST_EDITED_TESTS || replaced.some(({ name }) => !names.has(name))) return undefined;
  if (frameOf(before, replaced) !== frameOf(after, [...written, ...newcomersIn(now, before)])) return undefined;
  // A test may call another, or hide one of the same name.
  const isApart = ({ name, text }: Case): boolean =>
    !edited.some((each) => each.name === name || text.includes(each.name) || each.text.includes(name));
  const shortened = ({ file, cases }: Side): SourceFile => {
    const apart = cases.filter(isApart);
    return apart.length > 0 ? new SourceFile(file.path, Buffer.from(linesWithout(file, apart).join('\n'))) : file;
  };
  const sides = { before: shortened(old), after: shortened(now) };
  if (!Object.values(sides).every(parses)) return undefined;
  return { change: { ...change, ...sides }, replacesTests: !old.cases.every(isApart) };
}

export interface Abridgement {
  changed: readonly FileChange[];
  /** No old test is left, so the helpers of other files do not matter. */
  onlyAddsTests: boolean;
}

/**
 * The same test files, with blank lines in place of the tests that the change cannot affect. Undefined where that
 * spares nothing.
 */
export function abridged(changes: readonly FileChange[]): Abridgement | undefined {
  if (changes.length > MOST_FILES) return undefined;
  const alone = changes.map(abridge);
  const reworked = changes.filter((_, index) => !alone[index]);
  const isReached = ({ after }: FileChange): boolean =>
    reworked.some(({ path, oldPath }) => after && (canUse(after, path) || canUse(after, oldPath)));
  const shorter = changes.map((change, index) => (isReached(change) ? undefined : alone[index]));
  if (!shorter.some(Boolean)) return undefined;
  return {
    changed: changes.map((change, index) => shorter[index]?.change ?? change),
    onlyAddsTests: shorter.every((each) => each?.replacesTests === false),
  };
}
