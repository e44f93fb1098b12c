import type { ValueOf } from '../../platform/schema/format.js';
import { KIB } from '../../platform/text.js';
import type { Action } from '../../rules/support/action.js';
import type { OpinionFormat } from './schema.js';

export const DECIDE_ROUTE = '/v1/decide';
export const MOST_REQUEST_BYTES = 16 * KIB;
export const MOST_REPLY_BYTES = 64 * KIB;

export type Opinion = ValueOf<typeof OpinionFormat>;

/** An agent can say anything about its own task, so neither side lets a back end see the claim. */
export function withoutTaskClaim({ service, action, params: { task: _, ...params } }: Action): Action {
  return { service, action, params };
}
