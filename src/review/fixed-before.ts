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
/** Where no fix's own line is rewritten, the record must be this dense. A long function collects fixes by its size. */
const DENSE = { fixes: 3, linesForEach: 15 };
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

/** A line that is only indented or moved, even to another function, still does what it did. */
function lostLines({ file, edit }: EditedFile, { before, after }: Versions): LostLine[] {
  const body = bodyOf(edit.before, before);
  const kept = new Set(
    [...after.codeLines, ...edit.hunks.flatMap(addedLines)].map((line) => wordsOn(file, line).join(' ')),
  );
  const isLost = (line: number): boolean => {
    const words = wordsOn(edit.before, line);
    return body.has(line) && words.length > 0 && !kept.has(words.join(' '));
  };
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

function recordOf({ of, before, after }: EditedDefinition, { pastOf }: ReviewedChange): CheckFinding[] {
  if (!before || after?.definition.kind !== 'function') return [];
  const { file, edit } = of;
  const past = pastOf(file.path);
  // A commit that left no code in the body may have changed only a docstring or an annotation.
  const writers = new Set(Array.from(bodyOf(edit.before, before).keys(), (line) => lastWriterOf(line, past)));
  const fixes = editsWithin(before.definition, past).filter((each) => writers.has(each) && isFix(each.subject));
  if (fixes.length < FEWEST_FIXES) return [];
  const lost = lostLines(of, { before, after }).map((each) => ({ ...each, writer: lastWriterOf(each.line, past) }));
  const undone = lost.find(({ writer }) => writer && fixes.includes(writer));
  const isDense = fixes.length >= Math.max(DENSE.fixes, before.codeLines.size / DENSE.linesForEach);
  const fix = undone?.writer ?? fixes[0];
  if (!fix || !(undone || isDense)) return [];

  const old = undone ?? lost[0];
  const body = bodyOf(file, after);
  const written = edit.hunks.flatMap(addedLines).filter((line) => body.has(line) && wordsOn(file, line).length > 0);
  if (!old && written.length === 0) return [];
  const line = old ? successorOf(of, old, written) : written[0];
  // A line with no successor here may live on, in other words, in a function that the change extracts.
  if (line === undefined && of.definitions.some((each) => !each.before && each.after?.definition.kind === 'function'))
    return [];
  const isRemoved = line === undefined && old?.hunk.newCount === 0;
  const name = `\`${qualifiedName(after.definition)}\``;
  const named = `${fix.commit.slice(0, SHORT_ID)}, "${shorten(redact(fix.subject), MOST_SUBJECT_LENGTH)}"`;
  const message = undone
    ? `This change ${isRemoved ? 'removes' : 'rewrites'} a line of ${name} that a fix last touched. That fix was ${named}.`
    : `This change edits ${name}, which has lines from at least ${fixes.length} fixes. One was ${named}.`;
  // A line with no successor is shown where it stood.
  const gap = Math.min(Math.max(old?.hunk.newStart ?? 0, after.definition.nameLine), after.definition.end);
  const place = { path: file.path, line: line ?? gap };
  const code = { before: codeOnLine(edit.before, old?.line), after: codeOnLine(file, line) };
  // Only a fix's line with nothing in its place suggests that the fix is undone.
  return [{ place, message, ...code, evidence: 'weak', isBackground: !undone || !isRemoved }];
}

/** The change edits a function that has needed several fixes. */
export const fixedBefore: Check = {
  id: 'fixed_before',
  find: (change) => change.definitions.flatMap((each) => recordOf(each, change)).slice(0, MOST_FINDINGS),
};
