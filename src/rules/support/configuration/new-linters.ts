import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { keysEnding, keysFor } from '../../../change/settings/keys.js';
import type { Configuration, Setting } from '../../../change/settings/model.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoizeWeakly } from '../../../platform/collections.js';
import type { ChangedSetting } from './changed-settings.js';

const selectsRules = keysFor('selectsRules');
const excludesRules = keysFor('excludesRules');
const OPT_IN_LINTERS = fromAllLanguages(({ tools }) => tools?.optInLinters);

/** The starts of the keys that configure a linter which the change first enables. */
const tablesOfNewLinters = memoizeWeakly(({ before, after }: ConfigurationFile): string[] => {
  const selectedIn = (settings: readonly Setting[]): Set<string> =>
    new Set(settings.filter(({ key }) => selectsRules(key)).map(({ value }) => value.toLowerCase()));
  const [was, now] = [selectedIn(before.settings), selectedIn(after.settings)];
  return OPT_IN_LINTERS.flatMap(({ tables, onByDefault, enablesUnnamed, plainValues }) => {
    const mayEnable = keysEnding(enablesUnnamed);
    if (before.settings.some(({ key, value }) => mayEnable(key) && !plainValues.includes(value))) return [];
    const linters = [...now].filter((name) => !was.has(name) && !onByDefault.includes(name));
    return tables.flatMap((table) => linters.map((name) => `${table}.${name}.`));
  });
});

/** The linters that run without being named, unless a file's settings turn them off. */
export const lintersOnByDefault = memoizeWeakly(({ settings }: Configuration): string[] =>
  OPT_IN_LINTERS.flatMap(({ onByDefault, withoutDefaults }) =>
    settings.some(({ key, value }) => withoutDefaults.includes(`${key}=${value}`))
      ? []
      : onByDefault.filter((name) => !settings.some(({ key, value }) => excludesRules(key) && value === name)),
  ),
);

/** Its exceptions spare nothing that was checked before. */
export const configuresNewLinter = ({ file, key }: ChangedSetting): boolean =>
  tablesOfNewLinters(file).some((table) => key.startsWith(table));
