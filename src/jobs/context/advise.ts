import { type AdvisorError, isSystemError } from '../../platform/errors.js';
import { cacheContext } from '../../platform/state/context-cache.js';
import { stateFolder } from '../../platform/state/folder.js';
import type { Review } from '../../review/review.js';
import type { Host } from '../host.js';
import type { Workspace } from '../workspace.js';
import type { BuiltContext } from './make-context.js';
import { makeContext } from './make-context.js';
import type { ContextRequest } from './request.js';
import type { GatePreview } from './review-change.js';

export interface AdviseRequest extends ContextRequest {
  /** Keep no state in the repository. */
  ephemeral: boolean;
}

export interface Advised extends BuiltContext {
  /** Why the context could not be cached, which fails nothing. */
  cacheFault?: Error;
}

/** With what the page of a change says beside its context. */
export interface Reviewed extends Advised {
  review?: Review;
  /** What the gate's rules say, or why its settings do not load. */
  gate?: GatePreview | AdvisorError;
}

/** Only a page needs this, so a run that prints the context alone does not pay for it. */
export async function withReview(host: Host, workspace: Workspace, advised: Advised): Promise<Reviewed> {
  const change = await workspace.change;
  if (!change) return advised;
  const { previewGate, reviewChange } = await import('./review-change.js');
  const review = await reviewChange(workspace, change, advised);
  const commands = (review.brokenUses.length > 0 && advised.commandsWith?.(review.brokenUses)) || advised.commands;
  return { ...advised, commands, review, gate: await previewGate(host, workspace) };
}

/** Builds a context and caches it. */
export async function advise(host: Host, workspace: Workspace, request: AdviseRequest): Promise<Advised> {
  const built = await makeContext(host, workspace, request);
  if (request.ephemeral || built.context.candidates.length === 0) return built;
  try {
    cacheContext(stateFolder(workspace.repository), built.context.context_digest, built.text);
    return built;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return { ...built, cacheFault: error };
  }
}
