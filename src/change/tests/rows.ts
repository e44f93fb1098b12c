import { isLive, keyOf, type Test, type TestCheck, valuesOf } from '../../languages/testing/model.js';
import { calledNames, wordsOf } from '../../languages/testing/tokens.js';
import { groupBy, rankBy } from '../../platform/collections.js';
import { TRUTH } from './claims.js';
import { isRewording } from './laxer.js';
import { type Loss, placeOf } from './loss.js';
import type { Elsewhere } from './moves.js';
import { hasSameText, isReworked } from './test-edit.js';
import { lacking, likeness, substanceOf, untitled, wordsOfClaim, wordsOfTest } from './words.js';

type Row = readonly string[];

const NOTHING = /^(null|nil|none|undefined)$/i;
/** A new row that shares this much with one that went is that row, edited. */
const SAME_ROW = 0.3;
/** Each row that went is held against the new ones. */
const MOST_FRESH_ROWS = 20;

export function rowLosses(old: Test, now: Test, elsewhere: Elsewhere): Loss[] {
  const [running, skipped] = [new Set(now.rows.map(String)), new Set(now.skippedRows.map(String))];
  const isSkipped = (row: Row): boolean => skipped.has(String(row)) && !running.has(String(row));
  const places = { place: placeOf(now), former: placeOf(old) };
  return [
    ...old.rows
      .filter(isSkipped)
      .map(
        (row): Loss => ({ kind: 'case_skipped', test: now, ...places, dropped: row, introduced: row, isPlain: true }),
      ),
    ...lossesOfGoneRows(
      old,
      now,
      old.rows.filter((row) => !running.has(String(row)) && !isSkipped(row)),
      elsewhere,
    ),
  ];
}

function lossesOfGoneRows(old: Test, now: Test, gone: readonly Row[], elsewhere: Elsewhere): Loss[] {
  // What a helper loops over without checking are cases only for a test that calls it.
  if (old.isHelper && !old.checks.some(({ isRepeated }) => isRepeated)) return [];
  if (gone.length === 0) return [];
  const former = new Set(old.rows.map(String));
  const fresh = now.rows.filter((row) => !former.has(String(row)));
  // A table may be written out as statements.
  const isWrittenOut = now.checks.length > old.checks.length && fresh.length === 0;
  // A check that was there beside the table takes the place of no row.
  const known = new Set(old.checks.map(keyOf));
  const gained = now.rows.length > 0 ? now.checks.filter((check) => !known.has(keyOf(check))) : now.checks;
  const claims = gained.map((check) => (fresh.length > 0 ? check.written : check));
  const writtenOut = isWrittenOut
    ? substanceOf(now)
    : claims.flatMap((claim) => (now.rows.length > 0 ? valuesOf(claim) : [...wordsOfClaim(claim)]));
  const here = new Set([...fresh.flat(), ...writtenOut]);
  const isInherited = elsewhere.rowsInheritedFrom(old, now);
  const lost = gone.filter(
    (row) =>
      !untitled(row).every(
        (value) =>
          here.has(value) || NOTHING.test(value) || (fresh.length === 0 && row.length > 1 && TRUTH.test(value)),
      ) && !isInherited(row),
  );
  // A new row that holds all of an old one is that row in another form.
  const isLost = new Set(lost);
  const restated = gone.filter((row) => !isLost.has(row)).slice(0, MOST_FRESH_ROWS);
  const isRestatement = (row: Row): boolean =>
    restated.some((each) => untitled(each).every((value) => row.includes(value)));
  const spare = new Set<Row>(fresh.filter((row) => !isRestatement(row)));
  const first = [...spare].slice(0, MOST_FRESH_ROWS);
  const byStart = groupBy(spare, ([start]) => start);
  // However many rows are edited, each is found by the value that it starts with.
  const candidatesFor = ([start]: Row): Row[] =>
    [...(byStart.get(start) ?? []).slice(0, MOST_FRESH_ROWS), ...first].filter((row) => spare.has(row));
  const gainsRows = spare.size > 0;
  const places = new Map<Row, number>(old.rows.map((row, index) => [row, index]));
  // Where each row that went has a new one in its place, the table has lost none.
  const keepsEachPlace = gone.every((row) => !former.has(String(now.rows[places.get(row) ?? -1])));
  // A table that is now worked out has rows all the same.
  const writtenOf = ({ checks }: Test): string => String(checks.map(({ written }) => keyOf(written)));
  // So has one that the test still holds, and hands to a function of its own.
  const isHandedOn = (): boolean =>
    now.checks.some((check) => isLive(check) && check.isInClosure) &&
    lacking(gone.flat(), wordsOfTest(now)).length === 0;
  const isWorkedOut =
    now.rows.length === 0 && now.checks.some(isLive) && (writtenOf(old) === writtenOf(now) || isHandedOn());
  // A loop over the result has as many rows as the result happens to have.
  const followsResult = ({ subject }: TestCheck): boolean =>
    now.loops.some((table) => calledNames(subject).some((name) => table.includes(name)));
  const isPlain = !isReworked(old, now) && (!isWorkedOut || now.checks.slice(0, MOST_FRESH_ROWS).some(followsResult));
  // The test hands a helper what it did before, and only the helper takes it in another way.
  const ownValues = new Set(hasSameText(old, now) && !old.isHelper ? wordsOf(now.tokens) : []);
  const isStillGiven = (row: Row): boolean =>
    now.checks.some(({ helper }) => helper) && row.every((value) => ownValues.has(value));
  return lost.map((row) => {
    const likenessTo = (other: Row): number => likeness(new Set(row), new Set(other));
    const inPlace = now.rows.length === old.rows.length ? now.rows[places.get(row) ?? -1] : undefined;
    // A row with several values, none of which stays, is no edit of the one whose place it has.
    const isEditOf = (other: Row): boolean => row.length === 1 || likenessTo(other) > 0;
    const successor =
      inPlace && (spare.has(inPlace) || keepsEachPlace) && isEditOf(inPlace)
        ? inPlace
        : rankBy(candidatesFor(row), likenessTo).find((other) => likenessTo(other) >= SAME_ROW);
    if (successor) spare.delete(successor);
    const keepsInput = successor?.includes(untitled(row)[0] ?? '');
    const [dropped, introduced] = [lacking(row, new Set(successor)), successor && lacking(successor, new Set(row))];
    return {
      kind: successor ? (keepsInput ? 'case_rewritten' : 'case_replaced') : 'case_removed',
      test: now,
      place: placeOf(now),
      former: placeOf(old),
      isGone: !successor,
      dropped,
      introduced,
      isRoutine: introduced && isRewording(dropped, introduced),
      isPlain: isPlain && !isStillGiven(row) && (successor ? successor.length === row.length : !gainsRows),
    };
  });
}
