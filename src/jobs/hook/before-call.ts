import { readFileSync, statSync } from 'node:fs';
import { holds, isAgentSettings, isGuarded } from '../../change/commands/guarded.js';
import { isInRepository, placeOf, realPathOf } from '../../change/commands/places.js';
import { asOneStep } from '../../gate/before-call.js';
import { FILE_ACTIONS, REPOSITORY_SERVICE, SHELL_ACTION } from '../../gate/catalog.js';
import { createJudge, type Judge } from '../../gate/judge.js';
import type { GateResult } from '../../gate/schema.js';
import { writeWhole } from '../../platform/files/write.js';
import type { GitFolders } from '../../platform/git/on-disk.js';
import { findRepository, readCheckout } from '../../platform/git/repository.js';
import { fieldsOf, tryGit } from '../../platform/git/run.js';
import { MOST_FILE_BYTES } from '../../platform/git/tree.js';
import { Worktree } from '../../platform/git/worktree.js';
import { ancestorsOf } from '../../platform/paths.js';
import { Inventory } from '../../repository/inventory.js';
import type { Action } from '../../rules/support/action.js';
import { decideActions, parseAdvisorUrls } from '../gate/decide.js';
import { actionsOfProposals } from '../gate/proposals.js';
import { settingsAt } from '../gate/work-so-far.js';
import { createHost } from '../host.js';
import { appendToLedger } from '../ledger/stored.js';
import { isUnwatched, type WatchList, watchListPath } from './glance.js';
import { baseFor, failureOf, type HookRequest } from './request.js';
import type { FileEdit, ToolCall } from './tools.js';

export interface CallJudgement {
  /** Absent where the call touches nothing that is watched. */
  result?: GateResult;
  /** What kept the decision from being stored. The decision stands all the same. */
  failure?: unknown;
}

function actionsOfEdit(
  { path: given, movesTo, change }: FileEdit,
  { checkout: { root }, entries }: Worktree,
): Action[] {
  const absolute = realPathOf(given);
  const [from, path] = [placeOf(root, absolute), placeOf(root, realPathOf(movesTo ?? given))];
  // A folder that git tracks as one entry is a submodule, and so another repository.
  const isOurs = (place: string): boolean =>
    holds('.git', place) ? isGuarded(place) : !ancestorsOf(place).some((folder) => entries.has(folder));
  const isJudged = (place: string): boolean => (isInRepository(place) ? isOurs(place) : isAgentSettings(place));
  const onFile = (action: string, params: Action['params']): Action[] => [
    { service: REPOSITORY_SERVICE, action, params },
  ];
  if (change === 'delete' || !isJudged(path)) return isJudged(from) ? onFile(FILE_ACTIONS.deleted, { path: from }) : [];
  const stats = statSync(absolute, { throwIfNoEntry: false });
  const isReadable = stats?.isFile() && stats.size <= MOST_FILE_BYTES;
  const content = change(isReadable ? readFileSync(absolute, 'utf8') : '');
  const written = content === undefined ? { path } : { path, content };
  if (from !== path && isJudged(from)) return onFile(FILE_ACTIONS.renamed, { ...written, from });
  return onFile(stats && from === path ? FILE_ACTIONS.modified : FILE_ACTIONS.added, written);
}

function actionsOf(call: ToolCall, worktree: Worktree): Action[] {
  if (call.kind === 'github') return call.actions;
  if (call.kind === 'edits') return call.edits.flatMap((edit) => actionsOfEdit(edit, worktree));
  const place = placeOf(worktree.checkout.root, realPathOf(call.directory));
  return [{ ...SHELL_ACTION, params: { command: call.command, cwd: isInRepository(place) ? place : call.directory } }];
}

/** `scope` is about what a commit would show, so it spares an edit of an ignored file, as it does a command's. */
async function sparingIgnored(judge: Judge, edits: readonly Action[], root: string): Promise<Judge> {
  const paths = edits.flatMap(({ params }) => [params.path, params.from]).filter((path) => typeof path === 'string');
  const options = { input: `${paths.filter(isInRepository).join('\0')}\0`, asConfigured: true };
  const unversioned = new Set(fieldsOf((await tryGit(root, ['check-ignore', '-z', '--stdin'], options)).stdout));
  return { ...judge, inspect: (resolved) => judge.inspect({ ...resolved, unversioned }) };
}

/** `staleStamp` is given where the stored watch list is out of date. It was taken before the settings are read. */
export async function judgeCall(
  call: ToolCall,
  folders: GitFolders,
  request: HookRequest,
  staleStamp: string | undefined,
): Promise<CallJudgement> {
  const repository = await findRepository(folders.root);
  const base = await baseFor(repository, request);
  const settings = await settingsAt(repository, base);
  let failure: unknown;
  if (staleStamp !== undefined) {
    const { scope, deny, risky_paths, registry } = settings;
    const list: WatchList = { stamp: staleStamp, scope, deny, risky_paths, registry };
    if (!request.ephemeral) failure = await failureOf(() => writeWhole(watchListPath(folders), JSON.stringify(list)));
    if (await isUnwatched(call, folders.root, list, request)) return { failure };
  }

  const [checkout, judge] = await Promise.all([readCheckout(repository), createJudge(settings)]);
  const inventory = await Inventory.of(new Worktree(checkout));
  const proposed = actionsOf(call, inventory.worktree);
  const isScopedEdit = call.kind === 'edits' && settings.scope.length > 0;
  const inspector = isScopedEdit ? await sparingIgnored(judge, proposed, checkout.root) : judge;
  const inspected = await actionsOfProposals(proposed, inventory, inspector, { base, reweigh: asOneStep });
  const decided = await decideActions(inspected, {
    judge,
    settings,
    urls: parseAdvisorUrls(request.advisorUrls),
    change: undefined,
    overlooked: checkout.overlooked,
    base: base?.commit ?? null,
    head: repository.head,
  });
  const record = (): unknown => appendToLedger(createHost(folders.root), repository, decided);
  return { result: decided.result, failure: request.ephemeral ? undefined : await failureOf(record) };
}
