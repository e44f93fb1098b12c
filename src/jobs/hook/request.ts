import { type Base, resolveBase } from '../../change/base.js';
import type { Repository } from '../../platform/git/repository.js';
import { baseOfWork } from '../gate/work-so-far.js';

export interface HookRequest {
  base?: string;
  advisorUrls: readonly string[];
  /** Store nothing, not even receipts. */
  ephemeral: boolean;
}

export function baseFor(repository: Repository, request: HookRequest): Promise<Base | undefined> {
  return request.base === undefined ? baseOfWork(repository) : resolveBase(repository, request.base);
}

/** For storing, whose failure must not undo a denial. */
export async function failureOf(work: () => unknown): Promise<unknown> {
  try {
    await work();
    return undefined;
  } catch (error) {
    return error;
  }
}
