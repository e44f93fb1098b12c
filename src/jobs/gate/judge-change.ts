import type { SettingsEdit } from '../../change/settings-edit.js';
import type { ChangeVersion } from '../../change/versions.js';
import { staysIgnored } from '../../gate/ignore.js';
import { createJudge, type Judge } from '../../gate/judge.js';
import { parseProposals } from '../../gate/proposals.js';
import type { Remark } from '../../gate/remark.js';
import type { GateSettings } from '../../gate/schema.js';
import { isSettingsFile, readGateSettings } from '../../gate/settings.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { namesIn } from '../../platform/state/folder.js';
import { MIB } from '../../platform/text.js';
import type { Inventory } from '../../repository/inventory.js';
import {
  editedDetectorConfig,
  editedPolicyFile,
  readGoverning,
  type SettingsSource,
  settingsEditOf,
} from '../governing.js';
import type { Host } from '../host.js';
import type { Workspace } from '../workspace.js';
import { actionsOfChange } from './changed-files.js';
import { type Decided, decideActions, parseAdvisorUrls } from './decide.js';
import type { ActionWithFiles } from './inspected.js';
import { actionsOfProposals } from './proposals.js';
import { baseOfWork, settingsAt } from './work-so-far.js';

export interface JudgeRequest {
  /** JSON Lines of an agent's proposed tool calls. */
  actionsFile?: string;
  advisorUrls: readonly string[];
}

export interface Judgement extends Decided {
  settings: GateSettings;
  remarks: Remark[];
}

const GATE_SETTINGS: SettingsSource<GateSettings> = {
  read: readGateSettings,
  editedAmong: async (paths) => paths.find(isSettingsFile),
};

/** Policies and the scan's settings do not steer the gate, but a change that breaks them stops every later review. */
const ALL_SETTINGS: SettingsSource<unknown>[] = [
  GATE_SETTINGS,
  {
    read: async (files) => (await import('../../advice/policy/resolve.js')).readPacks(files),
    editedAmong: editedPolicyFile,
  },
  {
    read: async (files) => (await import('../../repository/hotspots/scan/config.js')).readDetectorConfig(files),
    editedAmong: editedDetectorConfig,
  },
];

async function readSettings(host: Host, workspace: Workspace): Promise<GateSettings> {
  const { trusted, repository } = workspace;
  if (trusted) return (await readGoverning(host, workspace, GATE_SETTINGS)).value;
  return settingsAt(repository, await baseOfWork(repository));
}

interface Inspection {
  settings: GateSettings;
  judge: Judge;
  changed: ActionWithFiles[];
}

async function inspect(host: Host, workspace: Workspace, isLocal: boolean): Promise<Inspection> {
  const [settings, inventory, change] = await Promise.all([
    readSettings(host, workspace),
    workspace.inventory,
    workspace.change,
  ]);
  const judge = await createJudge(settings);
  const settingsEditsOf = async (version: ChangeVersion): Promise<SettingsEdit[]> => {
    const edits = await Promise.all(ALL_SETTINGS.map((source) => settingsEditOf(host, workspace, source, version)));
    return edits.filter((edit) => edit !== undefined);
  };
  const { scope } = workspace;
  const changed = change ? await actionsOfChange({ change, inventory, scope, isLocal, judge, settingsEditsOf }) : [];
  return { settings, judge, changed };
}

const inspections = memoizeWeakly((_: Workspace) => new Map<string, Promise<Inspection>>());

/** The rules' findings in the change. The gate and the context of one run share them. */
export function inspectWorkspace(host: Host, workspace: Workspace, files: 'tracked' | 'all'): Promise<Inspection> {
  const inspection = inspections(workspace).get(files) ?? inspect(host, workspace, files === 'all');
  inspections(workspace).set(files, inspection);
  return inspection;
}

/** Settings that are only in the worktree do not count, which their author must not be left to guess. */
function uncommittedSettings({ worktree }: Inventory): Remark[] {
  return namesIn(worktree.absolute('.slop'))
    .map((name) => `.slop/${name}`)
    .filter((path) => isSettingsFile(path) && (!worktree.entries.has(path) || worktree.checkout.dirty.has(path)))
    .map((path) => ({ kind: 'uncommitted_settings', path }));
}

/** Actions, then the deterministic checks, then the advisor for what they let through. It writes nothing. */
export async function judgeChange(
  host: Host,
  workspace: Workspace,
  { actionsFile, advisorUrls }: JudgeRequest,
): Promise<Judgement> {
  const urls = parseAdvisorUrls(advisorUrls);
  const proposals = actionsFile
    ? parseProposals(await host.files.readText(actionsFile, 'actions file', 16 * MIB), actionsFile)
    : [];
  const [{ settings, judge, changed }, inventory, change] = await Promise.all([
    inspectWorkspace(host, workspace, host.pullRequest ? 'tracked' : 'all'),
    workspace.inventory,
    workspace.change,
  ]);
  const [{ worktree }, { base, repository }] = [inventory, workspace];
  for (const { path } of changed.flatMap(({ files }) => files))
    if (!worktree.entries.has(path)) host.files.protect(worktree.absolute(path));
  const inspected = [
    ...changed,
    ...(proposals.length > 0 ? await actionsOfProposals(proposals, inventory, judge, { base }) : []),
  ];
  const { result, provenance } = await decideActions(inspected, {
    judge,
    settings,
    urls,
    change,
    overlooked: worktree.checkout.overlooked,
    base: base?.commit ?? null,
    head: repository.head,
  });
  const judgedPaths = new Set(changed.map(({ action }) => action.params.path));
  const outside = change?.files.filter(({ path }) => !judgedPaths.has(path)).length ?? 0;
  const remarks = uncommittedSettings(inventory);
  const ignored = inspected.flatMap(({ files }) => files).filter((file) => staysIgnored(file, judge.isIgnored));
  if (ignored.length > 0) remarks.unshift({ kind: 'ignored', files: new Set(ignored.map(({ path }) => path)).size });
  if (outside > 0) remarks.unshift({ kind: 'outside_scope', files: outside, scope: workspace.scope });
  return { result, provenance, settings, remarks };
}
