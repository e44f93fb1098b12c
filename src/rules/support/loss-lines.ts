import type { Loss } from '../../change/tests/loss.js';
import { isComment } from '../../languages/lines.js';
import { memoizeWeakly, rankBy, unique } from '../../platform/collections.js';
import type { SourceFile } from '../../repository/source-file.js';

// A loss knows the line of a check. For a row or a skip it knows only the test, so the line to show is searched near it.

const NEAR_LINES = 150;
/** A value may be written with escapes, so more than one of a row's is tried. */
const TELLING_VALUES = 3;
const STATEMENT_LINES = 8;
const IN_STATEMENT = ['assertion_weakened', 'expectation_rewritten', 'tolerance_widened'];
const SKIPPING =
  /skip|ignore|disable|enable|xfail|fail|todo|fixme|pending|assum|omit|cfg|runIf|\bx(it|test|describe)\b/i;

interface Sides {
  before?: SourceFile;
  after?: SourceFile;
}

interface Lines {
  before?: number;
  after?: number;
}

const trimmedLines = memoizeWeakly(({ lines }: SourceFile) => new Set(lines.map((line) => line.trim())));
const lacks = (file: SourceFile | undefined, text: string): boolean => !file || !trimmedLines(file).has(text);

/** The nearest line that is wanted, and that the other side lacks. */
function lineNear(
  start: number,
  file: SourceFile | undefined,
  other: SourceFile | undefined,
  isWanted: (text: string) => boolean,
): number | undefined {
  for (let distance = 0; file && distance <= NEAR_LINES; distance++) {
    for (const line of [start + distance, start - distance]) {
      const text = file.lines[line - 1]?.trim();
      if (text && isWanted(text) && lacks(other, text)) return line;
    }
  }
  return undefined;
}

function holdsLongestOf(values: readonly string[] = []): (text: string) => boolean {
  const telling = rankBy(values, ({ length }) => length).slice(0, TELLING_VALUES);
  return (text) => telling.some((value) => value !== '' && text.includes(value));
}

function nearestLines({ kind, place, former, isGone, dropped, introduced }: Loss, { before, after }: Sides): Lines {
  if (kind.startsWith('case_'))
    return {
      before: lineNear(former?.line ?? 1, before, after, holdsLongestOf(dropped)),
      after: lineNear(place.line, after, before, holdsLongestOf(introduced)),
    };
  const skip = kind.startsWith('test_skipped')
    ? lineNear(place.line, after, before, (text) => SKIPPING.test(text) && !isComment(text))
    : undefined;
  if (skip !== undefined && skip !== place.line) return { after: skip };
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

/** The nearest new skip may be that of the next group. A test's own says more of the words of its condition. */
function ownCondition({ place, introduced = [] }: Loss, { before, after }: Sides, nearest = 0): number | undefined {
  const words = unique(introduced);
  const wordsIn = (text = ''): string[] => words.filter((word) => text.includes(word));
  const shown = wordsIn(after?.lines[nearest - 1]);
  const first = Math.max(0, place.line - 1 - NEAR_LINES);
  const better = (after?.lines ?? []).slice(first, place.line + NEAR_LINES).flatMap((line, index) => {
    const [text, said] = [line.trim(), wordsIn(line)];
    const saysMore = said.length > shown.length && said.some((word) => shown.includes(word));
    return saysMore && !isComment(text) && lacks(before, text) ? { line: first + index + 1, said } : [];
  });
  return rankBy(better, ({ said }) => said.length)[0]?.line;
}

export function linesToShow(loss: Loss, sides: Sides): Lines {
  const lines = nearestLines(loss, sides);
  if (loss.kind !== 'test_skipped_conditionally') return lines;
  return { ...lines, after: ownCondition(loss, sides, lines.after) ?? lines.after };
}
