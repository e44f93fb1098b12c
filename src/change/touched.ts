import { unique } from '../platform/collections.js';
import { addedLines, contains, type Hunk, removedLines } from '../platform/ranges.js';
import type { Codebase } from '../repository/symbols/codebase.js';
import { type Entity, keyOf, ownerOf, type ParsedFile, symbolOf } from '../repository/symbols/parsed-file.js';
import { occurrenceAt, WORDS } from '../repository/symbols/words.js';
import type { Edit } from './edit.js';

const NOT_CODE = /^\s*($|\/\/|\/\*|\*( |\/|$)|#( |$))/;
const NOT_SPACE = /\S/;

const indentOf = (text = ''): number => text.search(NOT_SPACE);
export const fullNameOf = (entity: Entity): string => `${ownerOf(entity)} ${keyOf(entity)}`;

export function addedLinesOf({ hunks }: Edit): number[] {
  return hunks.flatMap(addedLines);
}

/** A function stands for all that is in it. A field or a method without a body counts together with its type. */
function touchedAmong(holders: readonly Entity[]): readonly Entity[] {
  const outermost = holders.find(({ declaration }) => declaration.kind === 'function');
  if (outermost) return outermost.declaration.isAbstract ? holders.slice(-2) : [outermost];
  return holders.slice(holders.at(-1)?.declaration.kind === 'field' ? -2 : -1);
}

/** The symbols that lost lines at a gap: those that go on after it, or whose last lines they were. */
function holdersOfGap(parsed: ParsedFile, { before }: Edit, hunk: Hunk): Entity[] {
  const lost = removedLines(hunk).map((line) => before.lines[line - 1] ?? '');
  const first = lost.find((text) => !NOT_CODE.test(text));
  if (first === undefined) return [];
  return parsed.holdersOf(hunk.newStart - 1).filter((entity) => {
    const symbol = symbolOf(entity);
    return contains(symbol, hunk.newStart) || indentOf(first) > indentOf(parsed.file.lines[symbol.start - 1]);
  });
}

/** In source order. Comments and blank lines touch nothing. The file keeps the innermost ones as its `touched`. */
export function touchedIn(parsed: ParsedFile, edit: Edit): Entity[] {
  const chains = edit.hunks.flatMap((hunk) => {
    const written = addedLines(hunk).filter((line) => !NOT_CODE.test(parsed.file.lines[line - 1] ?? ''));
    if (written.length === 0) return [touchedAmong(holdersOfGap(parsed, edit, hunk))];
    return written.flatMap((line) => [
      touchedAmong(parsed.holdersOf(line)),
      [parsed.localFunctionAt(line) ?? []].flat(),
    ]);
  });
  parsed.touched = new Set(chains.flatMap((chain) => chain.slice(-1)));
  return unique(chains.flat());
}

/** Whether a hunk may have taken a declaration away, by the look of its lines. Most do not, which spares a parse. */
function mayRemove(parsed: ParsedFile, { before }: Edit, hunk: Hunk): boolean {
  const declaredOn = (text = ''): string[] =>
    [...text.matchAll(WORDS)].flatMap(({ 0: word, index }) => {
      const sides = occurrenceAt(text, index, word.length);
      return parsed.reader.mayDeclare(sides.before, sides.after) ? [word] : [];
    });
  const around = parsed.functionAt(hunk.newStart - 1);
  const isPlainFunction = around && !around.declaration.constructs;
  const deepest = isPlainFunction ? indentOf(parsed.file.lines[symbolOf(around).start - 1]) : Infinity;
  const goesOn = around && contains(symbolOf(around), hunk.newStart + hunk.newCount);
  const kept = new Set(addedLines(hunk).flatMap((line) => declaredOn(parsed.file.lines[line - 1])));
  const lost = removedLines(hunk).map((line) => before.lines[line - 1]);
  return lost.some(
    (text) => (!goesOn || indentOf(text) <= deepest) && declaredOn(text).some((word) => !kept.has(word)),
  );
}

/** The removed lines of code that hold a word which the added lines lack. */
export function linesOfLostWords({ file }: ParsedFile, edit: Edit): number[] {
  const wordsOn = (text = ''): string[] =>
    NOT_CODE.test(text) ? [] : Array.from(text.matchAll(WORDS), ([word]) => word);
  const kept = new Set(addedLinesOf(edit).flatMap((line) => wordsOn(file.lines[line - 1])));
  return edit.hunks
    .flatMap(removedLines)
    .filter((line) => wordsOn(edit.before.lines[line - 1]).some((word) => !kept.has(word)));
}

export function readOld(codebase: Codebase, { before }: Edit): ParsedFile | undefined {
  const old = codebase.read(before);
  if (old) old.isOld = true;
  return old;
}

/** The symbols of the old version that the new one lacks. */
export function removedFrom(codebase: Codebase, parsed: ParsedFile, edit: Edit): Entity[] {
  if (!edit.hunks.some((hunk) => mayRemove(parsed, edit, hunk))) return [];
  const kept = new Set(parsed.outline().map(fullNameOf));
  return (readOld(codebase, edit)?.outline() ?? []).filter(
    (entity) => entity.namesakes[0] === entity && !kept.has(fullNameOf(entity)),
  );
}
