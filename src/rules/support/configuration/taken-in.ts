import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import { pathFrom } from '../../../change/settings/checkout.js';
import { usualChecksOf } from '../../../change/settings/entries.js';
import type { CheckRun } from '../../../change/settings/model.js';
import { familyOfTool } from '../../../change/shell/purposes.js';
import { isManifest } from '../../../languages/kind.js';
import { familyOf } from '../../../languages/registry.js';
import { baseName, folderOf, inFolder, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import { canFail } from './changed-checks.js';
import { type ChangedSetting, valuesOf } from './changed-settings.js';
import { coverageOf } from './reach.js';
import { canRead, scopeOf } from './scope.js';
import { programOf, SETTINGS_NAMES, toolOf } from './tool-changes.js';

async function manifestValuesIn(checkout: ConfigurationChange['checkout'], folder: string): Promise<string[]> {
  const manifests = [...checkout.paths()].filter((path) => isManifest(path) && folderOf(path) === folder);
  const outlines = await Promise.all(manifests.map((path) => checkout.outline(path)));
  return outlines.flatMap((outline) => valuesOf(outline?.settings ?? []));
}

/** The folders below a file that have a namesake of it, which a command runs or the file refers to. */
async function projectsBelow(
  { checkout, checkoutBefore }: ConfigurationChange,
  { path, after }: ConfigurationFile,
  tool: string,
): Promise<string[]> {
  const [home, name] = [folderOf(path), baseName(path)];
  const runs = (await usualChecksOf(checkout)).filter((check) => check.tool === tool);
  // A task may reach the tool through a launcher that we cannot follow.
  const [was = [], now = []] = await Promise.all(
    [checkoutBefore, checkout].map((side) => manifestValuesIn(side, home)),
  );
  const kept = new Set(now);
  const commands = was.filter((value) => kept.has(value)).map((value) => value.split(' '));
  const named = [
    ...commands.flatMap((words) => (words.includes(tool) ? words.map((word) => pathFrom(home, word)) : [])),
    ...runs.filter(canFail).flatMap(({ folder, words }) => [folder, ...words.map((word) => pathFrom(folder, word))]),
    ...after.settings.filter(({ key }) => key.startsWith('references.')).map(({ value }) => pathFrom(home, value)),
  ];
  return named
    .map((each) => (baseName(each) === name ? folderOf(each) : each))
    .filter((folder) => !isWithin(folder, home) && checkout.paths().has(inFolder(folder, name)));
}

async function sparedByHook(change: ConfigurationChange, { origin }: CheckRun): Promise<Set<string>> {
  const settings = (await change.checkoutBefore.outline(origin.path))?.settings ?? [];
  const patterns = valuesOf(settings.filter(({ key }) => key === `${origin.key}.exclude`));
  return new Set((await Promise.all(patterns.map(coverageOf(change, '.')))).flat());
}

/** A test of whether a file is lost to a setting's tool by being left out there. */
export async function lostIfLeftOut(
  change: ConfigurationChange,
  { file, key }: ChangedSetting,
): Promise<(path: string) => boolean> {
  const { checkout, checkoutBefore } = change;
  const tool = toolOf(file.path, key);
  const runsIn = async (side: typeof checkout) =>
    (await usualChecksOf(side)).filter((check) => check.tool === tool && check.purpose !== 'test');
  const runs = await runsIn(checkoutBefore);
  if (runs.length === 0 && (await runsIn(checkout)).length > 0) return () => false;
  const scopes = await Promise.all(runs.map((check) => scopeOf(change, check, 'before')));
  // A hook hands its tool only the files that the hook's own patterns let through.
  const sparedByHooks = await Promise.all(runs.map((check) => sparedByHook(change, check)));
  // Where the commands do not name their paths, the settings alone decide.
  const isKnown = runs.length > 0 && runs.every(({ operands }) => operands.some(({ mayBeValue }) => !mayBeValue));
  const hasProjects = SETTINGS_NAMES.some(({ program }) => program === tool);
  const projects = hasProjects ? await projectsBelow(change, file, tool) : [];
  return (path) =>
    areaOf(path) !== 'check_config' &&
    canRead(checkoutBefore, tool, path) &&
    (familyOfTool(programOf(tool)) ?? familyOf(path)) === familyOf(path) &&
    !(runs.length > 0 && sparedByHooks.every((spared) => spared.has(path))) &&
    !projects.some((folder) => isWithin(folder, path)) &&
    (!isKnown || scopes.some(({ files }) => files.has(path)));
}
