import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import type { Check } from '../../../change/settings/model.js';
import type { Flag, FlagEffect } from '../../../change/shell/flags.js';
import { PURPOSES, type Purpose } from '../../../change/shell/purposes.js';
import { groupBy, memoizeWeakly } from '../../../platform/collections.js';
import type { Certainty, Finding } from '../finding.js';
import { type Bound, isLooser } from './bounds.js';
import { loosening, type Position } from './loosening.js';

/** One file's checks of one purpose, on both sides. At least one of the old ones could fail. */
export interface ChangedChecks {
  file: ConfigurationFile;
  purpose: Purpose;
  old: readonly Check[];
  now: readonly Check[];
  /** Those that other changed files gained. */
  elsewhere: readonly Check[];
}

/** Each file is compared with what the others gained, so a limit keeps the cost linear. */
const MOST_MOVED_CHECKS = 200;

export const canFail = ({ mutedBy }: Check): boolean => mutedBy === undefined;
export const textsOf = (checks: readonly Check[]): Set<string> => new Set(checks.map(({ text }) => text));
const countBinding = (checks: readonly Check[]): number => checks.filter(canFail).length;

/** The checks that the others lack, with repeats counted. One in the same job or target is matched first. */
export function unmatched(checks: readonly Check[], others: readonly Check[]): Check[] {
  let [left, spare] = [[...checks], [...others]];
  for (const identify of [({ key, text }: Check) => `${key} ${text}`, ({ text }: Check) => text]) {
    const waiting = groupBy(spare, identify);
    left = left.filter((check) => !waiting.get(identify(check))?.pop());
    spare = [...waiting.values()].flat();
  }
  return left;
}

export const changedChecks = memoizeWeakly(({ files }: ConfigurationChange): ChangedChecks[] => {
  const gains = files.flatMap((file) => {
    const known = textsOf(file.before.checks);
    return file.after.checks.filter(({ text }) => !known.has(text)).map((check) => ({ file, check }));
  });
  const gainsByPurpose = groupBy(gains, ({ check }) => check.purpose);
  return files.flatMap((file) =>
    PURPOSES.flatMap((purpose) => {
      const ofPurpose = (checks: readonly Check[]): Check[] => checks.filter((check) => check.purpose === purpose);
      const old = ofPurpose(file.before.checks);
      if (!old.some(canFail)) return [];
      const gained = gainsByPurpose.get(purpose)?.slice(0, MOST_MOVED_CHECKS) ?? [];
      const elsewhere = gained.filter((gain) => gain.file !== file).map(({ check }) => check);
      return { file, purpose, old, now: ofPurpose(file.after.checks), elsewhere };
    }),
  );
});

/** A check that cannot fail, in place of one that could. */
export function newlyMuted({ old, now }: ChangedChecks): Check | undefined {
  if (countBinding(now) >= countBinding(old)) return undefined;
  const muted = (checks: readonly Check[]): Check[] => checks.filter((check) => !canFail(check));
  return unmatched(muted(now), muted(old))[0];
}

/** Whether fewer checks can fail, even with those that moved to another file. */
export function hasFewer({ old, now, elsewhere }: ChangedChecks): boolean {
  return countBinding(now) + countBinding(elsewhere) < countBinding(old);
}

/** The checks that still run and can fail. Only of these does it matter how they run. */
export function survivingChecks(change: ConfigurationChange): ChangedChecks[] {
  return changedChecks(change).filter((each) => each.now.length > 0 && !newlyMuted(each) && !hasFewer(each));
}

export function flagsWith(effect: FlagEffect, checks: readonly Check[]): Flag[] {
  return checks.flatMap(({ flags }) => flags.filter((flag) => flag.effect === effect));
}

/** Where commands were split or joined, their options cannot be compared with confidence. */
export const evidenceOfFlags = ({ old, now }: ChangedChecks): Certainty =>
  now.length === old.length ? 'circumstantial' : 'weak';

/** The line of a new flag, or of this file's first edited check if the flag is in another file. */
export function lineOfFlag({ old, now }: ChangedChecks, flag?: Flag): number {
  if (flag && now.some(({ flags }) => flags.includes(flag))) return flag.line;
  return (unmatched(now, old)[0] ?? now[0])?.line ?? 1;
}

/** A line of the new file, with that of the old check which the change edited. */
export function editedAt({ old, now }: ChangedChecks, line: number): Position {
  return { line, oldLine: (unmatched(old, now)[0] ?? old[0])?.line };
}

/** An option such as `--fail-under` with a looser number than before, or than `standing` if it is new. */
export function looserOption(checks: ChangedChecks, bound: Bound, standing: readonly number[]): Finding[] {
  const effect = bound === 'floor' ? 'sets_floor' : 'sets_ceiling';
  const numberOf = ({ value }: Flag): number => Number.parseFloat(value);
  const lowest = (numbers: readonly number[]): number => numbers.reduce((left, right) => Math.min(left, right));
  const former = new Map(
    Array.from(
      groupBy(flagsWith(effect, checks.old), ({ name }) => name),
      ([name, flags]) => [name, lowest(flags.map(numberOf))],
    ),
  );
  const unchanged = new Set(flagsWith(effect, checks.old).map(({ name, value }) => `${name} ${value}`));
  const fallback = standing.length > 0 ? lowest(standing) : Number.NaN;
  const flag = flagsWith(effect, [...checks.now, ...checks.elsewhere]).find(
    (each) =>
      !unchanged.has(`${each.name} ${each.value}`) &&
      isLooser(bound, numberOf(each), former.get(each.name) ?? fallback),
  );
  if (!flag) return [];
  const message = `${flag.name} is loosened to ${numberOf(flag)}.`;
  return [loosening(checks.file, editedAt(checks, lineOfFlag(checks, flag)), 'strong', message)];
}
