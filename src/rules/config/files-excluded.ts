import type { Setting } from '../../change/settings/model.js';
import { folderOf } from '../../platform/paths.js';
import { type ConfigurationChange, type Loosening, loosening } from './change.js';
import { type ChangedSetting, changedCheckSettings, positionOf, without } from './changed-settings.js';
import { excludesPaths, selectsPaths } from './keys.js';
import { type Covered, coveredOnlyBy } from './reach.js';

const negations = (patterns: readonly Setting[]): Setting[] => patterns.filter(({ value }) => value.startsWith('!'));

async function newlyLeftOut(change: ConfigurationChange, changed: ChangedSetting): Promise<Covered | undefined> {
  const { file, key, was, now } = changed;
  const folder = folderOf(file.path);
  if (excludesPaths(key)) return coveredOnlyBy(change, folder, without(now, was), was);
  // With no selection left, a tool takes everything.
  if (!selectsPaths(key) || now.length === 0) return undefined;
  return (
    (await coveredOnlyBy(change, folder, negations(without(now, was)), negations(was), ({ value }) =>
      value.slice(1),
    )) ?? coveredOnlyBy(change, folder, without(was, now), now)
  );
}

/** A check's patterns leave out a source file or a test that they took in before. */
export async function filesExcluded(change: ConfigurationChange): Promise<Loosening[]> {
  const found: Loosening[] = [];
  for (const changed of changedCheckSettings(change)) {
    const leftOut = await newlyLeftOut(change, changed);
    if (!leftOut) continue;
    const { file, name, was, now } = changed;
    const position = was.includes(leftOut.by)
      ? positionOf(changed, without(now, was)[0], leftOut.by)
      : positionOf(changed, leftOut.by);
    found.push(loosening(file, position, 'circumstantial', `${name} now leaves out ${leftOut.path}.`));
  }
  return found;
}
