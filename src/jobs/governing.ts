import { LOCK_PATH, MANIFEST_NAME, SELECTION_PATH } from '../advice/policy/schema.js';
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

/** What a change does to the settings that judge it. */
export interface SettingsEdit {
  /** `repairs`: the base's cannot be used, and the change's can. `breaks`: the change's cannot be used. */
  effect: 'repairs' | 'breaks';
  path: string;
  fault: AdvisorError;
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
export async function editOf(
  host: Host,
  workspace: Workspace,
  source: SettingsSource<unknown>,
): Promise<SettingsEdit | undefined> {
  const [change, { worktree }] = await Promise.all([workspace.change, workspace.inventory]);
  if (!change) return undefined;
  const base = dataOfCommit(change.trusted);
  const paths = change.files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const path = await source.editedAmong(paths, [base, dataOfCommit(worktree)]);
  if (path === undefined) return undefined;
  const proposed = await faultOr(source.read(dataOfCheckout(worktree, host.files)));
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
  const edit = await editOf(host, workspace, source);
  if (edit?.effect === 'repairs') return { value: await source.read(NO_DATA), edit };
  const inForce = await faultOr(source.read(dataOfCommit(await workspace.trusted)));
  if (inForce instanceof AdvisorError) throw edit?.fault ?? onBaseBranch(inForce);
  return { value: inForce, edit };
}

function onBaseBranch({ code, message, remedy, details }: AdvisorError): AdvisorError {
  return new AdvisorError(
    code,
    `On the base branch: ${message}`,
    `${remedy} The change that does so can pass.`,
    details,
  );
}

export function describeEdit({ effect, fault }: SettingsEdit): string {
  const cause = [fault.message, ...fault.details.slice(0, 3).map((detail) => `${detail}.`)].join(' ');
  return effect === 'breaks'
    ? `Once merged, this would stop every later run. ${cause} ${fault.remedy}`
    : `This repairs a fault on the base branch, so the built-in rules judged it. ${cause}`;
}
