import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import { fileChangeOf } from '../../change/file-change.js';
import type { SettingsEdit } from '../../change/settings-edit.js';
import { type ChangeVersion, readVersions } from '../../change/versions.js';
import { FILE_ACTIONS, REPOSITORY_SERVICE } from '../../gate/catalog.js';
import type { Judge } from '../../gate/judge.js';
import type { WeighedFinding } from '../../gate/weigh.js';
import { sum } from '../../platform/collections.js';
import { sha256 } from '../../platform/digest.js';
import { MOST_FILE_BYTES } from '../../platform/git/tree.js';
import { isWithin } from '../../platform/paths.js';
import { MIB } from '../../platform/text.js';
import { affectsChecks } from '../../repository/areas.js';
import { governs } from '../../repository/governs.js';
import type { Inventory } from '../../repository/inventory.js';
import { type ActionWithFiles, withFindings } from './inspected.js';

const MOST_TOTAL_BYTES = 256 * MIB;

export interface ChangeToJudge {
  change: Change;
  inventory: Inventory;
  scope: string;
  /** On a runner, files that git does not list were left by earlier steps, and are no part of the pull request. */
  isLocal: boolean;
  judge: Judge;
  settingsEditsOf(version: ChangeVersion): Promise<SettingsEdit[]>;
}

/** One action for each changed file. Its params name the content by digest, and hold none of it. */
async function actionsOfVersion(
  version: ChangeVersion,
  { change, inventory, scope, judge, settingsEditsOf }: ChangeToJudge,
): Promise<ActionWithFiles[]> {
  const { worktree } = inventory;
  const concernsScope = ({ path, oldPath }: ChangedFile): boolean =>
    [path, oldPath].some((each) => isWithin(scope, each) || governs(each, scope));
  const changed = version.files.filter(concernsScope);
  const sizeOf = ({ path }: ChangedFile): number => Math.min(MOST_FILE_BYTES, Number(worktree.sizeOf(path)) || 0);
  const isHuge = sum(changed.map(sizeOf)) > MOST_TOTAL_BYTES;
  const toRead = isHuge ? [] : changed;
  const [olds, news] = await Promise.all([
    change.oldFiles.openAll(toRead.flatMap(({ status, oldPath }) => (status === 'added' ? [] : oldPath))),
    version.openAll(toRead.flatMap(({ status, path }) => (status === 'deleted' ? [] : path))),
  ]);
  const actions = changed.map(({ status, path, oldPath }) => {
    const deleted = status === 'deleted';
    const blob = version.blobOf(path);
    const params = {
      path,
      from: status === 'renamed' ? oldPath : undefined,
      old_blob: change.before.entries.get(oldPath)?.oid,
      new_blob: blob,
      new_sha256: blob || deleted ? undefined : sha256(worktree.readFile(path)),
    };
    const action = FILE_ACTIONS[status];
    return {
      action: { service: REPOSITORY_SERVICE, action, params: JSON.parse(JSON.stringify(params)) },
      writes: [{ action, path, from: oldPath }],
      version: version.version,
      files: [
        isHuge
          ? { status, path, oldPath, obstacle: 'the change is over 256 MiB' }
          : fileChangeOf({ status, path, oldPath }, status === 'added' ? undefined : olds.get(oldPath), news.get(path)),
      ],
    };
  });
  return withFindings(actions, inventory, judge, await settingsEditsOf(version));
}

const keyOf = ({ place, rule, message }: WeighedFinding, decision: string): string =>
  `${decision} ${rule.id} ${place?.path} ${message}`;

/** The worktree's actions, and then those of the index and the commit that hold a finding which the worktree hides. */
export async function actionsOfChange(request: ChangeToJudge): Promise<ActionWithFiles[]> {
  const { change, inventory, isLocal } = request;
  const hasStaged = inventory.worktree.checkout.staged.size > 0;
  const actions: ActionWithFiles[] = [];
  const reported = new Set<string>();
  for (const version of await readVersions(change, inventory, isLocal ? affectsChecks : undefined)) {
    const found = await actionsOfVersion(version, request);
    // What is staged will follow the commit. Denying the commit would stop a hook from letting its own repair through.
    const isSuperseded = version.version === 'commit' && hasStaged;
    const label = version.version === 'index' ? 'As staged' : 'As committed';
    for (const action of found) {
      const hidden = action.findings
        .map((each): WeighedFinding => (isSuperseded ? { ...each, decision: 'allow_with_flag' } : each))
        .filter((each) => !reported.has(keyOf(each, each.decision)) && !reported.has(keyOf(each, 'deny')))
        .map((each) => ({ ...each, message: `${label}: ${each.message}` }));
      if (version.version === 'worktree') actions.push(action);
      else if (hidden.length > 0) actions.push({ ...action, findings: hidden });
    }
    for (const each of found.flatMap(({ findings }) => findings)) reported.add(keyOf(each, each.decision));
  }
  return actions;
}
