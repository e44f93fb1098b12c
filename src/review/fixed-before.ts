import type { DefinitionVersion } from '../change/code-edits.js';
import type { EditedFile } from '../change/edited-files.js';
import { qualifiedName } from '../languages/syntax/definitions.js';
import { rankBy } from '../platform/collections.js';
import { addedLines, type Hunk, removedLines } from '../platform/ranges.js';
import { redact } from '../platform/secrets/redact.js';
import { shorten } from '../platform/text.js';
import { isFix } from '../repository/history/history.js';
import { editsWithin, lastWriterOf } from '../repository/history/range-edits.js';
import type { SourceFile } from '../repository/source-file.js';
import { WORDS } from '../repository/symbols/words.js';
import { codeOnLine } from '../rules/support/finding.js';
import { bodyOf } from './body.js';
import type { Check, CheckFinding, EditedDefinition, ReviewedChange } from './check.js';

/** Most functions that are edited at all have had one fix. */
const FEWEST_FIXES = 2;
/** A change that meets more such functions than this is a rewrite, and its author knows it. */
const MOST_FINDINGS = 2;
/** A new line that shares this much of its words with an old one is shown as what became of it. */
const ALIKE = { inItsPlace: 0.4, elsewhere: 0.7 };
const MOST_SUBJECT_LENGTH = 100;
const SHORT_ID = 8;

interface Versions {
  before: DefinitionVersion;
  after: DefinitionVersion;
}

interface LostLine {
  line: number;
  hunk: Hunk;
}

const wordsOn = (file: SourceFile, line: number): string[] => file.lines[line - 1]?.match(WORDS) ?? [];

/** Without the signature's last line, of which the body holds only a brace. */
function statementLinesOf(file: SourceFile, version: DefinitionVersion): number[] {
  return [...bodyOf(file, version)].flatMap(([line, text]) => (text.match(WORDS) ? line : []));
}

/** A line that is only indented or moved, even to another function, still does what it did. */
function lostLines({ file, edit }: EditedFile, { before, after }: Versions): LostLine[] {
  const body = new Set(statementLinesOf(edit.before, before));
  const kept = new Set(
    [...after.codeLines, ...edit.hunks.flatMap(addedLines)].map((line) => wordsOn(file, line).join(' ')),
  );
  const isLost = (line: number): boolean => body.has(line) && !kept.has(wordsOn(edit.before, line).join(' '));
  return edit.hunks.flatMap((hunk) => removedLines(hunk).flatMap((line) => (isLost(line) ? { line, hunk } : [])));
}

function successorOf({ file, edit }: EditedFile, old: LostLine, written: readonly number[]): number | undefined {
  const oldWords = new Set(wordsOn(edit.before, old.line));
  const inItsPlace = new Set(addedLines(old.hunk));
  const likeness = (line: number): number => {
    const words = wordsOn(file, line);
    return words.filter((word) => oldWords.has(word)).length / Math.max(words.length, oldWords.size);
  };
  const alike = written.filter((line) => likeness(line) >= (inItsPlace.has(line) ? ALIKE.inItsPlace : ALIKE.elsewhere));
  return rankBy(alike, likeness)[0];
}

/**
 * The line only loses words that the change sweeps away: each goes from another line too, and from the whole function.
 * A rename or a newer spelling looks like that, and leaves the fix in force.
 */
function isOnlySwept({ file, edit }: EditedFile, old: LostLine, line: number, after: DefinitionVersion): boolean {
  const kept = new Set(wordsOn(file, line));
  const lost = wordsOn(edit.before, old.line).filter((word) => !kept.has(word));
  const left = new Set([...after.codeLines].flatMap((each) => wordsOn(file, each)));
  const others = edit.hunks.flatMap(removedLines).filter((each) => each !== old.line);
  const alsoLost = new Set(others.flatMap((each) => wordsOn(edit.before, each)));
  return lost.length > 0 && lost.every((word) => !left.has(word) && alsoLost.has(word));
}

function recordOf({ of, before, after }: EditedDefinition, { pastOf, editsTests }: ReviewedChange): CheckFinding[] {
  if (!before || after?.definition.kind !== 'function') return [];
  const { file, edit } = of;
  const past = pastOf(file.path);
  // A commit that left no code in the body may have changed only a docstring or an annotation.
  const writers = new Set(statementLinesOf(edit.before, before).map((line) => lastWriterOf(line, past)));
  const fixes = editsWithin(before.definition, past).filter((each) => writers.has(each) && isFix(each.subject));
  if (fixes.length < FEWEST_FIXES) return [];

  const body = new Set(statementLinesOf(file, after));
  const written = edit.hunks.flatMap(addedLines).filter((line) => body.has(line));
  // A line with no successor here may live on, in other words, in a function that the change extracts.
  const extracts = of.definitions.some((each) => !each.before && each.after?.definition.kind === 'function');
  const undone = lostLines(of, { before, after }).flatMap((old) => {
    const fix = fixes.find((each) => each === lastWriterOf(old.line, past));
    if (!fix) return [];
    const line = successorOf(of, old, written);
    // A fix that wrote a small part of a block is not why that block goes.
    const block = removedLines(old.hunk).filter((each) => wordsOn(edit.before, each).length > 0);
    const isItsBlock = block.filter((each) => lastWriterOf(each, past) === fix).length * 2 >= block.length;
    if (line === undefined) return old.hunk.newCount === 0 && isItsBlock && !extracts ? { old, fix, line } : [];
    // Whoever edits the tests along with it has looked at what the line does.
    return editsTests || isOnlySwept(of, old, line, after) ? [] : { old, fix, line };
  });
  const [first] = rankBy(undone, ({ line }) => Number(line === undefined));
  if (!first) return [];

  const { old, fix, line } = first;
  const isRemoved = line === undefined;
  const name = `\`${qualifiedName(after.definition)}\``;
  const named = `${fix.commit.slice(0, SHORT_ID)}, "${shorten(redact(fix.subject), MOST_SUBJECT_LENGTH)}"`;
  const message = `This change ${isRemoved ? 'removes' : 'rewrites'} a line of ${name} that a fix last touched. That fix was ${named}.`;
  // A removed line is shown where it stood.
  const gap = Math.min(Math.max(old.hunk.newStart, after.definition.nameLine), after.definition.end);
  const code = { before: codeOnLine(edit.before, old.line), after: codeOnLine(file, line) };
  // Only a fix's line with nothing in its place suggests that the fix is undone.
  return [
    { place: { path: file.path, line: line ?? gap }, message, ...code, evidence: 'weak', isBackground: !isRemoved },
  ];
}

/** The change takes away a line that a fix wrote, in a function that has needed several. */
export const fixedBefore: Check = {
  id: 'fixed_before',
  find: (change) => change.definitions.flatMap((each) => recordOf(each, change)).slice(0, MOST_FINDINGS),
};
