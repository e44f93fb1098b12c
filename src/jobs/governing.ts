import { LOCK_PATH, MANIFEST_NAME, SELECTION_PATH } from '../advice/policy/schema.js';
import type { SettingsEdit } from '../change/settings-edit.js';
import type { ChangeVersion } from '../change/versions.js';
import { AdvisorError } from '../platform/errors.js';
import { type DataFiles, dataOfCheckout, dataOfCommit, NO_DATA } from '../platform/files/data-files.js';
import { DETECTOR_CONFIG_PATH, folderOf, isWithin } from '../platform/paths.js';
import type { Host } from './host.js';
import type { Workspace } from './workspace.js';

/** Something that a change is judged by, and how to tell whether the change edits it. */
export interface SettingsSource<T> {
  read(files: DataFiles): Promise<T>;
  /** The first of these paths that belongs to it. */
  editedAmong(paths: readonly string[], sides: readonly DataFiles[]): Promise<string | undefined>;
}

export interface Governing<T> {
  value: T;
  edit?: SettingsEdit;
}

export const editedPolicyFile: SettingsSource<unknown>['editedAmong'] = async (paths, sides) => {
  const manifests = await Promise.all(sides.map((files) => files.named(MANIFEST_NAME)));
  const folders = manifests.flat().map(folderOf);
  return paths.find(
    (path) => path === LOCK_PATH || path === SELECTION_PATH || folders.some((folder) => isWithin(folder, path)),
  );
};

export const editedDetectorConfig: SettingsSource<unknown>['editedAmong'] = async (paths) =>
  paths.find((path) => path === DETECTOR_CONFIG_PATH);

/** A fault of the files themselves. One of the clone or the machine says nothing about them. */
async function faultOr<T>(work: Promise<T>): Promise<T | AdvisorError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof AdvisorError && error.isFaultOfInput && error.code !== 'file_unavailable') return error;
    throw error;
  }
}

/** Undefined where the change leaves these settings alone, or edits them and they work on both sides. */
export async function settingsEditOf(
  host: Host,
  workspace: Workspace,
  source: SettingsSource<unknown>,
  version?: Pick<ChangeVersion, 'files' | 'tree'>,
): Promise<SettingsEdit | undefined> {
  const [change, { worktree }] = await Promise.all([workspace.change, workspace.inventory]);
  if (!change) return undefined;
  const base = dataOfCommit(change.trusted);
  const { files, tree } = version ?? { files: change.files };
  const paths = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const edited = await source.editedAmong(paths, [base, dataOfCommit(tree ?? worktree)]);
  if (edited === undefined) return undefined;
  const path = files.find(({ oldPath }) => oldPath === edited)?.path ?? edited;
  const proposed = await faultOr(source.read(tree ? dataOfCommit(tree) : dataOfCheckout(worktree, host.files)));
  if (proposed instanceof AdvisorError) return { effect: 'breaks', path, fault: proposed };
  const inForce = await faultOr(source.read(base));
  return inForce instanceof AdvisorError ? { effect: 'repairs', path, fault: inForce } : undefined;
}

/**
 * Reads settings from the base branch where there is one, so that a change cannot set its own rules. Where the base's
 * are broken, the change that repairs them is judged by the built-in ones, since nothing could be merged otherwise.
 */
export async function readGoverning<T>(
  host: Host,
  workspace: Workspace,
  source: SettingsSource<T>,
): Promise<Governing<T>> {
  if (!workspace.trusted)
    return { value: await source.read(dataOfCheckout((await workspace.inventory).worktree, host.files)) };
  const edit = await settingsEditOf(host, workspace, source);
  if (edit?.effect === 'repairs') return { value: await source.read(NO_DATA), edit };
  const inForce = await faultOr(source.read(dataOfCommit(await workspace.trusted)));
  if (inForce instanceof AdvisorError) throw edit?.fault ?? onBaseBranch(inForce);
  return { value: inForce, edit };
}

function onBaseBranch(fault: AdvisorError): AdvisorError {
  const { code, message, remedy, details } = fault;
  return new AdvisorError(
    code,
    `On the base branch: ${message}`,
    `${remedy} The change that does so can pass.`,
    details,
  ).causedBy(fault);
}
