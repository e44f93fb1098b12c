import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import { isCeiling, isFloor, nameOf } from '../change/settings/keys.js';
import type { CheckRun } from '../change/settings/model.js';
import { partsOf } from '../change/shell/purposes.js';
import { memoizeWeakly } from '../platform/collections.js';
import { baseName, folderOf, isWithin } from '../platform/paths.js';
import { type EditedCheck, editedChecks, flagsWith } from './support/configuration/changed-checks.js';
import { changedCheckSettings, gainsOf } from './support/configuration/changed-settings.js';
import { type CheckLoss, findingsOf } from './support/configuration/check-findings.js';
import { hadCoverageFloor, isForReadmittedCode, limitedTo, sparesNoProduct } from './support/configuration/in-force.js';
import { configuresNewLinter } from './support/configuration/new-linters.js';
import { lostPresets } from './support/configuration/presets.js';
import { fewerRules } from './support/configuration/rule-lists.js';
import { looserSwitch } from './support/configuration/switches.js';
import { isLeftOver, retiredBy, toolOf } from './support/configuration/tool-changes.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

/** A switch that lies deeper than `tool.NAME.switch` may be for some modules only. */
const MOST_LEVELS = 3;
const MEASURES_COVERAGE = '--coverage';

/** The names of the settings that the change writes. */
const namesSetBy = memoizeWeakly(({ files }: ConfigurationChange) =>
  files.map((file) => ({
    folder: folderOf(file.path),
    keys: gainsOf(file)
      .map(({ key }) => key)
      .join(' '),
    switches: gainsOf(file)
      .filter((setting) => limitedTo(setting).length === 0)
      .flatMap(({ key, value }) =>
        value.toLowerCase() === 'true' && key.split('.').length <= MOST_LEVELS
          ? `${toolOf(file.path, key)} ${nameOf(key)}`
          : [],
      ),
  })),
);

async function droppedOption(change: ConfigurationChange, changed: EditedCheck): Promise<CheckLoss[]> {
  const { old, now, latter, others } = changed;
  const namesIn = (checks: readonly CheckRun[]): Set<string> =>
    new Set(flagsWith('tightens', checks).map(({ name }) => name));
  const kept = namesIn([now, ...latter.filter((check) => check.isStanding || changed.fresh.includes(check))]);
  const near = namesSetBy(change).filter(({ folder }) => isWithin(folder, old.folder));
  const isSwitchNow = (name: string): boolean =>
    near.some(({ switches }) => switches.includes(`${old.tool} ${partsOf(name).join('')}`));
  const lost = flagsWith('tightens', [old]).filter(({ name }) => !kept.has(name) && !isSwitchNow(name));
  const hadFloor = lost.some(({ name }) => name === MEASURES_COVERAGE) && (await hadCoverageFloor(change));
  const dropped = lost.find(({ name }) => name !== MEASURES_COVERAGE || hadFloor);
  if (!dropped || old.tool !== now.tool) return [];
  // The option may have become a setting of the same name, or another run may still have it.
  const word = partsOf(dropped.name).at(-1) ?? '';
  const isSet = near.some(({ keys }) => keys.includes(word));
  const message = `A check loses ${dropped.name}${isSet ? ', for which a new setting may stand' : ''}.`;
  return [{ changed, evidence: isSet || namesIn(others).has(dropped.name) ? 'weak' : 'strong', message }];
}

const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml'];

/** Its manifest is deleted too, and no code is left that the settings could have checked. */
function goesWithItsProject({ files, code }: ConfigurationChange, { path, status }: ConfigurationFile): boolean {
  const folder = folderOf(path);
  const isItsManifest = (file: ConfigurationFile): boolean =>
    file.status === 'deleted' && folderOf(file.path) === folder && MANIFESTS.includes(baseName(file.path));
  return (
    status === 'deleted' &&
    folder !== '.' &&
    files.some(isItsManifest) &&
    !code().some((each) => isWithin(folder, each))
  );
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const gone = new Set(change.files.filter((file) => goesWithItsProject(change, file)));
  const isRetired = await retiredBy(change);
  const settings = changedCheckSettings(change)
    .filter(({ file, key }) => !gone.has(file) && !isRetired(file, key) && !isFloor(key) && !isCeiling(key))
    .filter((changed) => !configuresNewLinter(changed) && !isForReadmittedCode(changed) && !sparesNoProduct(changed));
  const found = await Promise.all(
    settings.map(async (changed) => {
      const finding = (await looserSwitch(change, changed)) ?? fewerRules(change, changed);
      return finding && !(await isLeftOver(change, changed.file, changed.key)) ? finding : [];
    }),
  );
  const options = await Promise.all(editedChecks(change).map((changed) => droppedOption(change, changed)));
  return [...found.flat(), ...lostPresets(change), ...findingsOf(options.flat())];
}

export const strictnessLowered = defineRule({
  id: 'strictness_lowered',
  policy: POLICY.verification,
  title: 'A check is made less strict',
  help: 'A switch, a lint rule, a preset or an option is off, milder or gone, for the whole project. Fix what it reported.',
  example: editing(
    'tsconfig.json',
    '{ "compilerOptions": { "strict": true } }\n',
    '{ "compilerOptions": { "strict": false } }\n',
  ),
  checkChange: ({ configuration }) => find(configuration),
});
