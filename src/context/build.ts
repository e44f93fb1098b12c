import { sum } from '../platform/collections.js';
import { AdvisorError } from '../platform/errors.js';
import { countTokens } from '../platform/files/assets.js';
import { grouped, plural } from '../platform/text.js';
import { Allocation } from './allocate.js';
import { bindingReason, costOf } from './budget.js';
import { compose, type Frame, frameOf, type Request } from './compose.js';
import type { Dossier } from './evidence/types.js';
import { type Offer, offersFor } from './offers.js';
import { addedLines, removedLines } from './pieces/change.js';
import { roughTokens } from './pieces/piece.js';
import { costliestText, type SealedContext, seal } from './seal.js';
import { EXCERPT_OVERHEAD, Selection } from './selection.js';

export const MOST_TOKENS = 32_768;
/** Several candidates are compacted rather than leave less than this share of the budget for code. */
const SMALLEST_CODE_SHARE = 0.25;
/** A changed file stays a candidate only if there is room for this much of its change. */
const CHANGE_TOKENS_WORTH_KEEPING = 700;
const WORTH_ANOTHER_ROUND = 120;

interface Plan {
  frame: Frame;
  offers: Offer[];
  /** The context without any excerpt. */
  bare: string;
  room: number;
}

function planOf(request: Request, dossiers: readonly Dossier[], compact: boolean): Plan {
  const { limits } = request;
  const frame = frameOf(request, { dossiers, compact, cutReason: 'context_token_budget' });
  const offers = offersFor(request.evidence, dossiers);
  const bare = costliestText(
    compose(
      request,
      frame,
      offers.map((offer) => new Selection(offer, limits)),
    ),
  );
  return {
    frame: { ...frame, cutReason: bindingReason(bare, limits) },
    offers,
    bare,
    room: limits.tokens - costOf(bare, limits),
  };
}

function roomWanted(request: Request, dossiers: readonly Dossier[]): number {
  if (!request.change) return dossiers.length > 1 ? request.limits.tokens * SMALLEST_CODE_SHARE : 0;
  const costs = dossiers.flatMap(({ subjects }) =>
    subjects.map(({ file, edit }) => {
      const { hunks = [], before = file } = edit ?? {};
      const lines = roughTokens(file, hunks.flatMap(addedLines)) + roughTokens(before, hunks.flatMap(removedLines));
      return EXCERPT_OVERHEAD + Math.min(CHANGE_TOKENS_WORTH_KEEPING, lines + 30 * hunks.length);
    }),
  );
  return sum(costs);
}

function tooSmall({ limits }: Request, { bare, frame }: Plan): AdvisorError {
  const [tokens, bytes] = [countTokens(bare), Buffer.byteLength(bare)];
  // The limits are part of the text, so a larger one can take a little more room.
  const needs = [
    ...(tokens > limits.tokens ? [`--max-context-tokens ${tokens + 2}`] : []),
    ...(bytes > limits.bytes ? [`--max-context-bytes ${bytes + 8}`] : []),
  ];
  const fewer = 'select fewer candidates, or fewer rules with --policy';
  return new AdvisorError(
    'budget_too_small',
    `The rules and ${plural(frame.dossiers.length, 'candidate')} take ${grouped(tokens)} tokens before any code.`,
    tokens + 2 > MOST_TOKENS
      ? `No limit is that high: ${fewer}.`
      : `Pass at least ${needs.join(' and ')}, or ${fewer}.`,
  );
}

/** Details go before changed lines do. Of a large change, the lowest-ranked files go next. */
function choosePlan(request: Request): Plan {
  const all = request.evidence.dossiers;
  const full = planOf(request, all, false);
  if (full.room >= roomWanted(request, all)) return full;
  let plan = planOf(request, all, true);
  while (request.change && plan.frame.dossiers.length > 1 && plan.room < roomWanted(request, plan.frame.dossiers)) {
    plan = planOf(request, plan.frame.dossiers.slice(0, -1), true);
  }
  if (plan.room < 0) throw tooSmall(request, plan);
  return plan;
}

/** The limits hold on the exact bytes returned. */
export function buildContext(request: Request): SealedContext {
  const { limits } = request;
  const { frame, offers, room } = choosePlan(request);
  const allocation = new Allocation(offers, limits, room);
  allocation.spend(room);
  // Prices leave out some bookkeeping, so the whole is measured: topped up once, then trimmed until it fits.
  for (let round = 0; ; round++) {
    const draft = compose(request, frame, allocation.selections);
    const spare = limits.tokens - costOf(costliestText(draft), limits);
    if (round === 0 && spare > WORTH_ANOTHER_ROUND && draft.limits.truncated) allocation.spend(spare);
    else if (spare >= 0 || !allocation.release(-spare)) return seal(draft);
  }
}
