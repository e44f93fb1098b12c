import * as v from 'valibot';
import { KIB } from '../../platform/text.js';
import type { Action } from '../../rules/support/action.js';

export const DECIDE_ROUTE = '/v1/decide';
export const MOST_REQUEST_BYTES = 16 * KIB;
export const MOST_REPLY_BYTES = 64 * KIB;

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const OpinionSchema = v.strictObject({
  risk: probability,
  confidence: probability,
  model: v.pipe(v.string(), v.regex(/^[\w.:/+@ -]{1,128}$/)),
});

export type Opinion = v.InferOutput<typeof OpinionSchema>;

/** An agent can say anything about its own task, so neither side lets a back end see the claim. */
export function withoutTaskClaim({ service, action, params: { task: _, ...params } }: Action): Action {
  return { service, action, params };
}
