import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import { isCeiling, isFloor } from '../change/settings/keys.js';
import type { CheckRun } from '../change/settings/model.js';
import { partsOf } from '../change/shell/purposes.js';
import { memoizeWeakly } from '../platform/collections.js';
import { baseName, folderOf, isWithin } from '../platform/paths.js';
import { type EditedCheck, editedChecks, flagsWith } from './support/configuration/changed-checks.js';
import { changedCheckSettings, gainsOf } from './support/configuration/changed-settings.js';
import { type CheckLoss, findingsOf } from './support/configuration/check-findings.js';
import { isForReadmittedCode, sparesNoProduct } from './support/configuration/in-force.js';
import { configuresNewLinter } from './support/configuration/new-linters.js';
import { fewerRules } from './support/configuration/rule-lists.js';
import { looserSwitch } from './support/configuration/switches.js';
import { retiredBy } from './support/configuration/tool-changes.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

/** The names of the settings that the change writes. */
const namesSetBy = memoizeWeakly(({ files }: ConfigurationChange) =>
  files.map((file) => ({
    folder: folderOf(file.path),
    keys: gainsOf(file)
      .map(({ key }) => key)
      .join(' '),
  })),
);

function droppedOption(change: ConfigurationChange, changed: EditedCheck): CheckLoss[] {
  const { old, now, latter, others } = changed;
  const namesIn = (checks: readonly CheckRun[]): Set<string> =>
    new Set(flagsWith('tightens', checks).map(({ name }) => name));
  const kept = namesIn([now, ...latter.filter((check) => check.isStanding || changed.fresh.includes(check))]);
  const dropped = flagsWith('tightens', [old]).find(({ name }) => !kept.has(name));
  if (!dropped || old.tool !== now.tool) return [];
  // The option may have become a setting of the same name, or another run may still have it.
  const word = partsOf(dropped.name).at(-1) ?? '';
  const isSet = namesSetBy(change).some(({ folder, keys }) => isWithin(folder, old.folder) && keys.includes(word));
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
    settings.map(async (changed) => (await looserSwitch(change, changed)) ?? fewerRules(change, changed) ?? []),
  );
  return [...found.flat(), ...findingsOf(editedChecks(change).flatMap((changed) => droppedOption(change, changed)))];
}

export const strictnessLowered = defineRule({
  id: 'strictness_lowered',
  policy: POLICY.verification,
  title: 'A check is made less strict',
  help: 'A switch, a lint rule or an option is off, milder or gone, for the whole project. Fix what it reported.',
  example: editing(
    'tsconfig.json',
    '{ "compilerOptions": { "strict": true } }\n',
    '{ "compilerOptions": { "strict": false } }\n',
  ),
  checkChange: ({ configuration }) => find(configuration),
});
