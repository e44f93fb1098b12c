import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { nameOf } from '../../../change/settings/keys.js';
import type { Setting } from '../../../change/settings/model.js';
import { memoizeWeakly } from '../../../platform/collections.js';

// A rule that seems to enter or leave a list, and is only written otherwise.

const EXTENDING = /^extend/;
/** Codes such as `E501` and `E5011`, and short names, are alike without being related. */
const LONG_NAME = /^[a-z_-]{5,40}$/;
const MOST_EXTRA_LETTERS = 2;
/** Each lost name is held against each new one. A change that adds more rewrites the list. */
const MOST_NEW_NAMES = 50;

const entryOf = ({ key, value }: Setting): string => `${key} ${value}`;
const listedAs = ({ key, value }: Setting): string => `${nameOf(key).replace(EXTENDING, '')} ${value}`;

const entriesGivenUp = memoizeWeakly(({ before, after }: ConfigurationFile) => {
  const kept = new Set(after.settings.map(entryOf));
  return new Map(before.settings.filter((each) => !kept.has(entryOf(each))).map((each) => [listedAs(each), each]));
});

/** Whether it comes from the list that its own extends, or the reverse, as from `ignore` to `extend-ignore`. */
export function comesFromTwinList(file: ConfigurationFile, added: Setting): boolean {
  const former = entriesGivenUp(file).get(listedAs(added));
  return former !== undefined && nameOf(former.key) !== nameOf(added.key);
}

function hasLettersOf(longer: string, shorter: string): boolean {
  let found = 0;
  for (const letter of longer) if (letter === shorter[found]) found++;
  return found === shorter.length && longer.length - found <= MOST_EXTRA_LETTERS;
}

/** Whether a new name differs by a letter or two: a misspelling is mended, or a tool gives way to its offshoot. */
export function isRespelled({ value: old }: Setting, added: readonly Setting[]): boolean {
  const isAlike = ({ value }: Setting): boolean =>
    LONG_NAME.test(value) && (hasLettersOf(old, value) || hasLettersOf(value, old));
  return LONG_NAME.test(old) && added.slice(0, MOST_NEW_NAMES).some(isAlike);
}
