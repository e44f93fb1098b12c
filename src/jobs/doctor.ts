import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readPacks } from '../advice/policy/resolve.js';
import { AdviceFormat } from '../advice/schema.js';
import { releaseDecision } from '../benchmark/release-gate.js';
import { receiptsIn } from '../gate/ledger/chain.js';
import { keptChainNames, ledgerFolder } from '../gate/ledger/folder.js';
import { readGateSettings } from '../gate/settings.js';
import { sum } from '../platform/collections.js';
import { AdvisorError } from '../platform/errors.js';
import { dataOfCheckout, dataOfCommit } from '../platform/files/data-files.js';
import { readInputText } from '../platform/files/read.js';
import { readCommitTree } from '../platform/git/commit-tree.js';
import { VERSION } from '../platform/product.js';
import { conform } from '../platform/schema/read.js';
import { type Complaint, parseJson } from '../platform/shape.js';
import { LATEST_FOLDER, leftovers } from '../platform/state/advice-runs.js';
import { namesIn, stateFolder } from '../platform/state/folder.js';
import { listRetained } from '../platform/state/retention.js';
import { byteSize, MIB, plural } from '../platform/text.js';
import { locateReport } from '../repository/hotspots/report/read.js';
import type { DOCTOR } from './flags.js';
import { eitherFormat, type Host, type Outcome } from './host.js';
import { loadHotspots } from './hotspots.js';
import { readStoredLedger } from './ledger.js';
import type { Parsed } from './options.js';
import { openWorkspace, type Workspace } from './workspace.js';

interface Diagnosis {
  state: string;
  problems: string[];
}

/** The doctor reports what other commands would refuse. */
async function examine(work: () => Promise<string> | string): Promise<Diagnosis> {
  try {
    return { state: await work(), problems: [] };
  } catch (error) {
    if (!(error instanceof AdvisorError)) throw error;
    return {
      state: error.code === 'stale_report' ? 'stale' : 'invalid',
      problems: [error.message, ...error.details, error.remedy],
    };
  }
}

async function reportState(host: Host, workspace: Workspace, given: string | undefined): Promise<string> {
  const report = locateReport(workspace.repository, given);
  await loadHotspots(host, workspace, { report, scan: false });
  return report ? 'current' : 'absent';
}

function latestState(state: string, head: string | null): string {
  const path = join(state, LATEST_FOLDER, 'advice.json');
  if (!existsSync(path)) return 'absent';
  const complaint: Complaint = { code: 'artifact_invalid', subject: path, remedy: 'The next validate replaces it.' };
  const advice = conform(AdviceFormat, parseJson(readInputText(path, 'advice', 8 * MIB), complaint), complaint);
  return advice.report.head_sha === head ? 'for_head' : 'stale';
}

/** Windows has no such permission bits. */
function readableByOthers(path: string): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || process.platform === 'win32') return [];
  return [
    ...(stats.mode & 0o077 ? [path] : []),
    ...namesIn(path).flatMap((name) => readableByOthers(join(path, name))),
  ];
}

export async function doctor(host: Host, options: Parsed<typeof DOCTOR>): Promise<Outcome> {
  const workspace = await openWorkspace(host, { changed: false });
  const folder = stateFolder(workspace.repository);
  const report = await examine(() => reportState(host, workspace, options.report));
  const { repository } = workspace;
  const files = dataOfCheckout((await workspace.inventory).worktree, host.files);
  const policies = await examine(async () => plural((await readPacks(files)).length, 'pack'));
  const gate_settings = await examine(async () => {
    const { deny } = await readGateSettings(files);
    // The gate itself reads the committed file.
    if (repository.head) await readGateSettings(dataOfCommit(await readCommitTree(repository, repository.head)));
    return plural(deny.length, 'deny rule');
  });
  const ledger = {
    ...(await examine(() => plural(receiptsIn(readStoredLedger(host, ledgerFolder(repository))).length, 'receipt'))),
    folder: ledgerFolder(repository),
    worktree_chains: keptChainNames(repository),
  };
  const latest = await examine(() => latestState(folder, workspace.repository.head));
  const retained = listRetained(folder);
  const runs = retained.filter(({ kind }) => kind === 'run').length;
  const available = report.problems.length + policies.problems.length === 0;
  const inference = releaseDecision();
  const state = {
    folder,
    runs,
    cached_contexts: retained.length - runs,
    bytes: sum(retained.map(({ bytes }) => bytes)),
    latest,
    readable_by_others: readableByOthers(folder),
    recovery: leftovers(folder),
  };
  const described = (label: string, { state: word, problems }: Diagnosis): string[] => [
    `${label}: ${word === 'for_head' ? 'for head' : word}`,
    ...problems.map((problem) => `  ${problem}`),
  ];
  return eitherFormat(
    options.format,
    {
      version: VERSION,
      report,
      policies,
      gate_settings,
      ledger,
      context: { available, model_required: false },
      inference,
      state,
    },
    [
      ...described('git-slop report', report),
      ...described('Policies', policies),
      ...described('Gate settings', gate_settings),
      ...described('Ledger', { ...ledger, state: `${ledger.state}, in ${ledger.folder}` }),
      ...ledger.worktree_chains.map((name) => `  A worktree's own chain: export --worktree ${name}`),
      `Context: ${available ? `available from ${report.state === 'absent' ? 'the built-in scan' : 'the report'}` : 'blocked by the above'}; no model is needed`,
      `Inference: ${inference.status}; see ${inference.decision_url}`,
      `State: ${plural(runs, 'run')} and ${plural(state.cached_contexts, 'cached context')}, ${byteSize(state.bytes)}, in ${folder}`,
      ...described('Latest advice', latest),
      `Permissions: ${state.readable_by_others.length > 0 ? `${plural(state.readable_by_others.length, 'path')} open to others; run chmod -R go= on the state folder` : 'private'}`,
      `Recovery: ${state.recovery.length > 0 ? 'a write was interrupted; the next validate or prune --yes repairs it' : 'nothing pending'}`,
    ],
  );
}
