import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { habitsOf, pipelineOf } from '../../../change/settings/entries.js';
import { ancestorsOf, baseName, folderOf, inFolder, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import type { ChangedSetting } from './changed-settings.js';
import { canRead, scopeOf } from './scope.js';
import { SETTINGS_NAMES, toolOf } from './tool-changes.js';

/** A test of whether a file is lost to a setting's tool by being left out there. */
export async function lostIfLeftOut(
  change: ConfigurationChange,
  { file, key }: ChangedSetting,
): Promise<(path: string) => boolean> {
  const { checkout, checkoutBefore } = change;
  const tool = toolOf(file.path, key);
  const runsIn = async (side: typeof checkout) =>
    [...(await pipelineOf(side)), ...(await habitsOf(side))]
      .flatMap(({ checks }) => checks)
      .filter((check) => check.tool === tool && check.purpose !== 'test');
  const runs = await runsIn(checkoutBefore);
  if (runs.length === 0 && (await runsIn(checkout)).length > 0) return () => false;
  const scopes = await Promise.all(runs.map((check) => scopeOf(change, check, 'before')));
  // Where the commands do not name their paths, the settings alone decide.
  const isKnown = runs.length > 0 && runs.every(({ operands }) => operands.some(({ mayBeValue }) => !mayBeValue));
  const isOwnProject = (path: string): boolean =>
    SETTINGS_NAMES.some(({ program }) => program === tool) &&
    ancestorsOf(path).some(
      (folder) => !isWithin(folder, folderOf(file.path)) && checkoutBefore.file(inFolder(folder, baseName(file.path))),
    );
  return (path) =>
    areaOf(path) !== 'check_config' &&
    canRead(checkoutBefore, tool, path) &&
    !isOwnProject(path) &&
    (!isKnown || scopes.some(({ files }) => files.has(path)));
}
