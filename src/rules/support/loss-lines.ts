import type { Loss } from '../../change/tests/loss.js';
import { wordsInText } from '../../change/tests/words.js';
import { isComment, isDecorator, lineShapesOf } from '../../languages/lines.js';
import { tokenListOf } from '../../languages/testing/parsed.js';
import { takesPart } from '../../languages/testing/tables.js';
import { groupBy, memoizeWeakly, rankBy, sum, unique } from '../../platform/collections.js';
import { linesBetween } from '../../platform/ranges.js';
import { lineStartsOf } from '../../platform/text.js';
import type { SourceFile } from '../../repository/source-file.js';

// A loss knows the line of a check. For a row or a skip it knows only the test, so the line to show is searched near it.

const NEAR_LINES = 150;
/** A value may be written with escapes, so more than one of a row's is tried. */
const TELLING_VALUES = 3;
const STATEMENT_LINES = 8;
const IN_STATEMENT = ['assertion_weakened', 'expectation_rewritten', 'tolerance_widened'];
/** A line this far from its test counts half, since the next test may have a condition much like it. */
const HALVING_LINES = 10;
/** These only look like comments. */
const DIRECTIVE = /^\/\/(go:| \+)build/;
const SKIPPING =
  /skip|ignore|disable|enable|xfail|fail|todo|fixme|pending|assum|omit|cfg|go:build|runIf|\bx(it|test|describe)\b/i;

const BRANCHING = /(^|[\s}])(if|elif|elsif|unless|when)\b/;
/** A condition of several lines goes on after one of these. */
const GOES_ON = /([({[,]|&&|\|\||\band|\bor)$/;
const MOST_CONDITION_LINES = 4;

export const isSkip = ({ kind }: Loss): boolean => kind.startsWith('test_skipped');

interface Sides {
  before?: SourceFile;
  after?: SourceFile;
}

interface Lines {
  before?: number;
  after?: number;
}

const isCode = (text: string): boolean => !isComment(text) || DIRECTIVE.test(text);
const copiesIn = memoizeWeakly(({ lines }: SourceFile) => groupBy(lines, (line) => line.trim()));
const startsOf = memoizeWeakly(({ lines }: SourceFile) => lineStartsOf(lines));
const countIn = (file: SourceFile | undefined, text: string): number => (file && copiesIn(file).get(text)?.length) ?? 0;

/** Of the lines that a file has more often than the other side, the one with the best score above 0. The nearest wins a tie. */
function editedLine(
  start: number,
  file: SourceFile | undefined,
  other: SourceFile | undefined,
  scoreOf: (text: string, line: number) => number,
): number | undefined {
  let best: { line?: number; score: number } = { score: 0 };
  for (let distance = 0; file && distance <= NEAR_LINES; distance++) {
    for (const line of [start + distance, start - distance]) {
      const text = file.lines[line - 1]?.trim();
      const score = text && countIn(file, text) > countIn(other, text) && isCode(text) ? scoreOf(text, line) : 0;
      if (score > best.score) best = { line, score };
    }
  }
  return best.line;
}

/** Scores a line by the length of the words of these values that it holds. Escapes and quotes then play no part. */
function shareOf(values: readonly string[] = []): (text: string) => number {
  const wanted = new Set(values.flatMap(wordsInText));
  return (text) => sum(unique(wordsInText(text)).map((word) => (wanted.has(word) ? word.length : 0)));
}

function holdsLongestOf(values: readonly string[] = []): (text: string) => boolean {
  const telling = rankBy(values, ({ length }) => length).slice(0, TELLING_VALUES);
  return (text) => telling.some((value) => value !== '' && text.includes(value));
}

function likenessTo(line = ''): (text: string) => number {
  const share = shareOf([line]);
  return (text) => share(text) - share(line) / 2;
}

/** Whether a line skips, branches or takes a part of a table, or goes on with a statement that skips. */
function mayDecideRun(file: SourceFile, line: number): boolean {
  const [own = '', ...above] = file.lines.slice(Math.max(0, line - MOST_CONDITION_LINES), line).reverse();
  const end = above.findIndex((text) => !GOES_ON.test(text.trimEnd()));
  const statement = [own, ...above.slice(0, end < 0 ? undefined : end)];
  const start = startsOf(file)[line - 1] ?? 0;
  return (
    BRANCHING.test(own) ||
    statement.some((text) => SKIPPING.test(text)) ||
    takesPart(tokenListOf(file)?.between(start, start + own.length) ?? [])
  );
}

/** A condition may stand far from its test, as on a suite or in a constant, so it is known by its words. */
function linesOfSkip({ place, former, introduced = [] }: Loss, { before, after }: Sides): Lines {
  // A text with a space in it is the reason that is given.
  const share = shareOf(introduced.filter((word) => !word.includes(' ')));
  // Such as `if_wide! {`, a macro around tests whose name is the whole condition.
  const opensBlockOfCondition = (text: string): boolean =>
    text.endsWith('{') && share(text) > 0 && share(text) === shareOf([text])(text);
  // Any other line only shares some words with a condition.
  const scoreOf = (text: string, at: number): number =>
    after && (opensBlockOfCondition(text) || mayDecideRun(after, at))
      ? (share(text) + Number(SKIPPING.test(text))) / (HALVING_LINES + Math.abs(at - place.line))
      : 0;
  // The marks right above a test are its own, though one that is only a name has no word of its condition.
  const blank = after?.lines.slice(0, place.line).findLastIndex((text) => !text.trim()) ?? 0;
  const isOwn = (at: number): boolean => at > blank && at <= place.line;
  const hasOwnMark = editedLine(place.line, after, before, (text, at) => Number(isOwn(at) && SKIPPING.test(text)));
  const line = editedLine(place.line, after, before, (text, at) => (hasOwnMark && !isOwn(at) ? 0 : scoreOf(text, at)));
  const start = former?.line ?? place.line;
  if (line === undefined) return {};
  // The line that it replaces has most of its words, and became no other.
  const was = editedLine(start + line - place.line, before, after, likenessTo(after?.lines[line - 1]));
  const isReplaced = was && editedLine(line, after, before, likenessTo(before?.lines[was - 1])) === line;
  return { before: isReplaced ? was : undefined, after: line };
}

/** A test may start with its annotations, which do not say which test it is. */
function titleLineOf(name: string, start: number, file: SourceFile | undefined): number {
  const lines = file?.lines.slice(start - 1, start - 1 + STATEMENT_LINES) ?? [];
  return (
    start +
    Math.max(
      0,
      lines.findIndex((text) => text.includes(name)),
    )
  );
}

function linesOfLoss(loss: Loss, { before, after }: Sides): Lines {
  const { kind, place, former, isGone, dropped, introduced } = loss;
  if (kind.startsWith('case_'))
    return {
      before: editedLine(former?.line ?? 1, before, after, shareOf(dropped)),
      after: editedLine(place.line, after, before, shareOf(introduced)),
    };
  if (isSkip(loss)) return linesOfSkip(loss, { before, after });
  if (kind === 'test_deleted' && former) return { before: titleLineOf(loss.test.name, former.line, before) };
  if (isGone || !former) return { before: former?.line, after: isGone ? undefined : place.line };
  // An assertion of several lines may start as it did.
  const linesAt = (offset: number): string[] => [
    before?.lines[former.line - 1 + offset] ?? '',
    after?.lines[place.line - 1 + offset] ?? '',
  ];
  const differs = ([was, is]: string[]): boolean => was?.trim() !== is?.trim();
  const holdsEdit = ([was = '', is = '']: string[]): boolean =>
    holdsLongestOf(dropped)(was) || holdsLongestOf(introduced)(is);
  const offsets = IN_STATEMENT.includes(kind) && !differs(linesAt(0)) ? [...Array(STATEMENT_LINES).keys()] : [];
  // A check that is written as a branch fails in its next line, which may be all that was edited.
  const editsOnlyBody =
    !differs(linesAt(0)) && differs(linesAt(1)) && !differs(linesAt(2)) && former.line === place.line;
  const shift =
    offsets.find((offset) => differs(linesAt(offset)) && holdsEdit(linesAt(offset))) ??
    Number(kind === 'assertion_swallowed' && editsOnlyBody);
  return { before: former.line + shift, after: place.line + shift };
}

const indentOf = (text: string): number => text.length - text.trimStart().length;

/** The line, the deeper ones that go on with it, and the marks above it. */
function linesOfStatement(file: SourceFile, line: number): number[] {
  const own = indentOf(file.lines[line - 1] ?? '');
  const below = file.lines.slice(line, line + STATEMENT_LINES);
  const above = file.lines.slice(Math.max(0, line - 1 - STATEMENT_LINES), line - 1).reverse();
  const lengthOf = (lines: string[], belongs: (text: string) => boolean): number =>
    [...lines, ''].findIndex((text) => !text.trim() || !belongs(text));
  const marks = lengthOf(above, (text) => isDecorator(lineShapesOf(file.path), text));
  const rest = lengthOf(below, (text) => indentOf(text) > own);
  return [...linesBetween(line, line + rest), ...linesBetween(line - marks, line - 1)];
}

/** The first line of the statement that the other side lacks. */
function editIn(
  file: SourceFile | undefined,
  other: SourceFile | undefined,
  line: number | undefined,
): number | undefined {
  const isEdited = (at: number): boolean => {
    const text = file?.lines[at - 1]?.trim() ?? '';
    return countIn(file, text) > countIn(other, text);
  };
  return file && line !== undefined ? linesOfStatement(file, line).find(isEdited) : undefined;
}

/** A line that did not change says little, so the edited one of the same statement is shown where there is one. */
export function linesToShow(loss: Loss, sides: Sides): Lines {
  const lines = linesOfLoss(loss, sides);
  const [before, after] = [
    editIn(sides.before, sides.after, lines.before),
    editIn(sides.after, sides.before, lines.after),
  ];
  const isOnEdit = (before !== undefined && before === lines.before) || (after !== undefined && after === lines.after);
  if (isOnEdit || loss.kind === 'test_deleted' || isSkip(loss)) return lines;
  return { before: before ?? lines.before, after: after ?? lines.after };
}
