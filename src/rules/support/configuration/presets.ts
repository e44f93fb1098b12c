import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import type { Configuration, Setting } from '../../../change/settings/model.js';
import { quoted } from '../../../change/settings/quoted.js';
import { partsOf } from '../../../change/shell/purposes.js';
import { isManifest } from '../../../languages/kind.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import type { Finding } from '../finding.js';
import { addedLinesOf } from './added-lines.js';
import { gainsOf, without } from './changed-settings.js';
import { isNoProduct } from './in-force.js';
import { loosening, positionOfRemoved } from './loosening.js';
import { toolOf } from './tool-changes.js';

// A linter's preset that goes, with nothing in its place.

const LINTERS = fromAllLanguages(({ tools }) => tools?.presets);
/** They say nothing about where a preset comes from. */
const FILLERS = ['plugin', 'config', 'configs', 'flatconfigs', 'flat'];
const MILDEST = 'recommended';
const IMPORTS = /\bimport[ {(]|\brequire\(/;

const wordsOf = ({ value }: Setting): string[] => partsOf(value).filter((word) => !FILLERS.includes(word));

/** Another of the same plugin may hold it, unless that one is the mildest. */
const mayHold = (other: Setting, preset: Setting): boolean =>
  wordsOf(other)[0] === wordsOf(preset)[0] && wordsOf(other).at(-1) !== MILDEST;

/** A preset may be written out rule by rule. Only one such as `plugin:name/all` says whose rules it has. */
const mayComeFrom = ({ key }: Setting, preset: Setting): boolean =>
  !preset.value.startsWith('plugin:') || key.includes(wordsOf(preset)[0] ?? '');

/** Whether the project stops depending on what the preset is named after, such as a framework. */
function goesWithItsSubject({ files }: ConfigurationChange, preset: Setting): boolean {
  const has = ({ settings }: Configuration): boolean =>
    settings.some(({ key }) => key.endsWith(`dependencies.${wordsOf(preset)[0]}`));
  return files.some(({ path, before, after }) => isManifest(path) && has(before) && !has(after));
}

export function lostPresets(change: ConfigurationChange): Finding[] {
  return LINTERS.flatMap(({ program, withoutRules }) => {
    const ownIn = ({ path }: ConfigurationFile, settings: readonly Setting[]): Setting[] =>
      settings.filter(({ key }) => toolOf(path, key).startsWith(program));
    const presetsIn = (file: ConfigurationFile, { settings }: Configuration): Setting[] =>
      ownIn(file, settings).filter(({ key, value }) => key.endsWith('extends') && !withoutRules.test(value));
    // Another preset, or settings from another module, may do its job.
    const bringsRules = (file: ConfigurationFile): boolean =>
      without(presetsIn(file, file.after), presetsIn(file, file.before)).length > 0 ||
      (toolOf(file.path, '') === program && addedLinesOf(file.change).some(({ text }) => IMPORTS.test(text)));
    if (change.files.some(bringsRules)) return [];
    const newRules = change.files
      .flatMap((file) => ownIn(file, gainsOf(file)))
      .filter(({ value }) => value === 'error');
    return change.files.flatMap((file) => {
      const kept = presetsIn(file, file.after);
      const lost = without(presetsIn(file, file.before), kept).find(
        (preset) =>
          !preset.scope?.every(isNoProduct) &&
          !kept.some((other) => mayHold(other, preset)) &&
          !newRules.some((rule) => mayComeFrom(rule, preset)) &&
          !goesWithItsSubject(change, preset),
      );
      // Where the linter itself goes, `check_removed` speaks.
      const isSetUp = isManifest(file.path) ? ownIn(file, file.after.settings).length > 0 : file.status === 'edited';
      if (!lost || !isSetUp) return [];
      const message = `The preset ${quoted(lost.value)} is removed, and nothing takes its place.`;
      return loosening(file, positionOfRemoved(file, lost), 'weak', message);
    });
  });
}
