import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { nameOf } from '../../../change/settings/keys.js';
import type { Setting } from '../../../change/settings/model.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoizeWeakly } from '../../../platform/collections.js';

// A rule that gets a new name, or moves between twin lists such as `ignore` and `extend-ignore`, is the same rule.

const EXTENDING = /^extend/;
const TWINS = fromAllLanguages(({ tools }) => tools?.twinLists).map((names) => names.split(' '));

const SUCCESSORS = new Map(fromAllLanguages(({ tools }) => Object.entries(tools?.successors ?? {})));

/** The rules or switches that do the job of one which its tool has replaced. None for a retired one. */
export const successorsOf = (name: string): string[] | undefined => SUCCESSORS.get(name)?.split(' ').filter(Boolean);

const listOf = (name: string): string =>
  TWINS.find((names) => names.includes(name))?.[0] ?? name.replace(EXTENDING, '');

const entryOf = ({ key, value }: Setting): string => `${key} ${value}`;
const listedAs = ({ key, value }: Setting): string => `${listOf(nameOf(key))} ${value}`;

const entriesGivenUp = memoizeWeakly(({ before, after }: ConfigurationFile) => {
  const kept = new Set(after.settings.map(entryOf));
  return new Map(before.settings.filter((each) => !kept.has(entryOf(each))).map((each) => [listedAs(each), each]));
});

/** Whether the change also takes the added rule out of the twin of its new list. */
export function comesFromTwinList(file: ConfigurationFile, added: Setting): boolean {
  const former = entriesGivenUp(file).get(listedAs(added));
  return former !== undefined && nameOf(former.key) !== nameOf(added.key);
}
