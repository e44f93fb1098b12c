import { keysEnding } from '../../../change/settings/keys.js';
import type { Configuration, Setting } from '../../../change/settings/model.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import type { Finding } from '../finding.js';
import { type ChangedSetting, positionOf } from './changed-settings.js';
import { loosening } from './loosening.js';

export type Bound = 'floor' | 'ceiling';

const USUAL = fromAllLanguages(({ tools }) => tools?.usualBounds).map((each) => ({
  ...each,
  has: keysEnding(each.keys),
}));

const numberOf = ({ value }: Setting): number => (value === 'max' ? Infinity : Number.parseFloat(value));
const shown = (setting: Setting): string => (numberOf(setting) === Infinity ? 'max' : String(numberOf(setting)));
export const isLooser = (bound: Bound, now: number, was: number): boolean =>
  bound === 'floor' ? now < was : now > was;

function loosest(bound: Bound, settings: readonly Setting[]): Setting | undefined {
  if (settings.length === 0) return undefined;
  return settings.reduce((found, each) => (isLooser(bound, numberOf(each), numberOf(found)) ? each : found));
}

/** The value that holds on a side which has the tool's settings, and leaves this one unset. */
function unset({ key, was, now }: ChangedSetting, { settings }: Configuration): Setting | undefined {
  const [usual, written] = [USUAL.find(({ has }) => has(key)), was[0] ?? now[0]];
  if (!usual || !written || settings.length === 0) return undefined;
  const isOther = settings.some((each) => each.key === usual.unless?.key && each.value === 'true');
  return { ...written, value: (isOther && usual.unless?.value) || usual.value };
}

/** A numeric bound that is gone, or that lets more through. Of several under one key, the loosest counts. */
export function looserBound(changed: ChangedSetting, bound: Bound): Finding[] {
  const { file, name } = changed;
  const [gone, written] = [loosest(bound, changed.was), loosest(bound, changed.now)];
  const [was, now] = [gone ?? unset(changed, file.before), written ?? unset(changed, file.after)];
  if (!was || Number.isNaN(numberOf(was))) return [];
  if (now && !isLooser(bound, numberOf(now), numberOf(was))) return [];
  const message = now ? `${name} goes from ${shown(was)} to ${shown(now)}.` : `${name} of ${shown(was)} is removed.`;
  return [loosening(file, positionOf(changed, written, gone), 'strong', message)];
}
