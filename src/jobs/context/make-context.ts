import { policiesOf, readPacks } from '../../advice/policy/resolve.js';
import type { SettingsEdit } from '../../change/settings-edit.js';
import { buildContext } from '../../context/build.js';
import type { Unread } from '../../context/change/files.js';
import { gatherEvidence } from '../../context/evidence/gather.js';
import type { CommandsWith, Dossier, Evidence } from '../../context/evidence/types.js';
import { toCandidate } from '../../context/plan/candidates.js';
import { type Survey, selectSlices } from '../../context/plan/slices.js';
import type { Context } from '../../context/schema.js';
import type { SealedContext } from '../../context/seal.js';
import { sha256 } from '../../platform/digest.js';
import { isWithin } from '../../platform/paths.js';
import { type History, readHistory } from '../../repository/history/history.js';
import type { Hotspots } from '../../repository/hotspots/hotspots.js';
import { contentChanged, staleReport } from '../../repository/hotspots/report/freshness.js';
import type { Inventory } from '../../repository/inventory.js';
import { type Neighbourhood, NO_NEIGHBOURS } from '../../repository/symbols/model.js';
import { editedPolicyFile, readGoverning } from '../governing.js';
import type { Host } from '../host.js';
import type { Workspace } from '../workspace.js';
import { openWorkspace, started } from '../workspace.js';
import { planChange } from './change-plan.js';
import { loadHotspots } from './hotspots.js';
import type { ContextRequest } from './request.js';
import { withDefaults } from './request.js';
import { checkNamedPaths, describeSelector } from './selector.js';

const IN_DEPTH_TOKENS = 6000;

export interface BuiltContext extends SealedContext {
  /** For a change, its first source files. */
  dossiers: readonly Dossier[];
  neighbourhood: Neighbourhood;
  history: History;
  /** What to run to test a change. */
  commands: readonly string[];
  commandsWith?: CommandsWith;
  notes: readonly string[];
  /** The changed files of which the context shows nothing. */
  unread: readonly Unread[];
  /** What the change does to the policies, where it breaks or repairs them. */
  settingsEdit?: SettingsEdit;
  /** New source, tests and checks that git does not track yet, and that were therefore not read. */
  untracked: readonly string[];
}

function surveyOf(hotspots: Hotspots, inventory: Inventory, scope: string): Survey {
  const paths = inventory.paths.filter((path) => isWithin(scope, path));
  return { hotspots, paths, kindOf: inventory.kind, listedKindOf: inventory.listedKind };
}

/** Git can be told to overlook an edit, so each file that we use is checked against the report itself. */
function checkDigests({ dossiers, testFiles, guidance }: Evidence, hotspots: Hotspots, { worktree }: Inventory): void {
  if (hotspots.origin.source === 'scan') return;
  const used = [
    ...dossiers.flatMap(({ subjects }) => subjects),
    ...testFiles.values(),
    ...guidance.filter(({ atBase }) => !atBase),
  ];
  const changed = used.filter(({ file }) => {
    const expected = hotspots.facts(file.path)?.contentSha256 ?? file.sha256();
    return expected !== file.sha256() && expected !== sha256(worktree.readOnDisk(file.path));
  });
  if (changed.length > 0) throw staleReport([contentChanged(changed.map(({ file }) => file.path))]);
}

function describeReport({ origin }: Hotspots, { repository, scope }: Workspace): Context['report'] {
  const narrowest = isWithin(origin.scope, scope) ? scope : origin.scope;
  return {
    source: origin.source,
    schema_version: origin.schemaVersion,
    sha256: origin.sha256,
    canonical_sha256: origin.canonicalSha256,
    repository_id: origin.repositoryId,
    head_sha: repository.head,
    worktree_clean: origin.worktreeClean,
    worktree_state_digest: origin.worktreeStateDigest,
    scope: { path: narrowest === '.' ? null : narrowest },
  };
}

export function workspaceFor(host: Host, { selector, scope, base }: ContextRequest): Promise<Workspace> {
  return openWorkspace(host, { scope, base, changed: selector.kind === 'changed' });
}

/** Hotspots, then candidates, then evidence, then the budget. It reads the repository and writes nothing. */
export async function makeContext(
  host: Host,
  workspace: Workspace,
  request: ContextRequest,
  proposal?: string,
): Promise<BuiltContext> {
  const { repository, scope, base } = workspace;
  let { selector } = request;
  const pendingHistory = started(readHistory(repository, base?.commit ?? repository.head));
  const review =
    workspace.change &&
    started(import('./change-context.js').then(({ startReview }) => startReview(host, workspace, request)));
  const hotspots = await loadHotspots(host, workspace, request);
  const [inventory, change] = await Promise.all([workspace.inventory, workspace.change]);
  inventory.review(change?.files.map(({ path }) => path) ?? []);
  if (selector.kind === 'path') selector = { kind: 'path', paths: checkNamedPaths(selector.paths, inventory, scope) };
  const packs = await readGoverning(host, workspace, { read: readPacks, editedAmong: editedPolicyFile });
  const policies = policiesOf(
    packs.value,
    packs.edit?.effect === 'repairs' ? [] : request.policies,
    change?.files.flatMap(({ path, oldPath }) => [path, oldPath]) ?? [],
  );
  const survey = surveyOf(hotspots, inventory, scope);
  const changePlan = change && (await planChange(survey, inventory, change, scope));
  const slices =
    selector.kind === 'changed' ? (changePlan?.slices ?? []) : selectSlices(survey, selector, request.mostSlices);
  const candidates = slices.map((slice, rank) => toCandidate(survey, slice, rank === 0 ? proposal : undefined));
  const isAboutOne = !change && slices.filter(({ secondary }) => !secondary).length === 1 && slices[0]?.kind === 'file';
  const inDepth = isAboutOne && withDefaults(request.limits).tokens >= IN_DEPTH_TOKENS;
  const evidence = await gatherEvidence(candidates, {
    inventory,
    hotspots,
    history: pendingHistory,
    change,
    scope,
    trusted: await workspace.trusted,
    inDepth,
  });
  checkDigests(evidence, hotspots, inventory);
  const inputs = {
    report: describeReport(hotspots, workspace),
    selector: describeSelector(selector, request.mostSlices, base),
    policies,
    evidence,
  };
  const sealed =
    change && changePlan && review
      ? await (await review)({ ...inputs, change, plan: changePlan })
      : { ...buildContext({ ...inputs, limits: withDefaults(request.limits) }), unread: [] };
  return {
    ...sealed,
    dossiers: evidence.dossiers,
    neighbourhood: evidence.neighbourhood ?? NO_NEIGHBOURS,
    history: await pendingHistory,
    commands: evidence.commands,
    commandsWith: evidence.commandsWith,
    notes: hotspots.notes,
    untracked: changePlan?.untracked ?? [],
    settingsEdit: packs.edit,
  };
}
