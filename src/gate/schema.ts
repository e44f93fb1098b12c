import * as v from 'valibot';
import { boundedList, boundedText, closed, DigestSchema } from '../platform/shape.js';
import { AREAS } from '../repository/areas.js';
import { DECISIONS } from './decision.js';

const name = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z0-9][\w.:/-]{0,99}$/, 'must be up to 100 letters, digits and . : / - _'),
);
// The ledger's own receipts use these, so nothing else may.
const service = v.pipe(
  name,
  v.check((value) => value.toLowerCase() !== 'advisor', 'the service advisor is reserved'),
);
const action = v.pipe(
  name,
  v.check((value) => !/^decision:/i.test(value), 'actions that start with decision: are reserved'),
);
const globs = boundedList(boundedText(256), 0, 500);
const share = (fallback: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);
const params = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value), 'must be an object'),
  v.looseObject({}),
);

export const ActionSchema = closed({ service, action, params: v.optional(params, {}) });

export const GateSettingsSchema = closed({
  schema_version: v.literal(1),
  registry: v.nullish(boundedList(closed({ service, action, risky: v.optional(v.boolean(), false) }), 0, 2000), []),
  risky_paths: v.nullish(globs, []),
  scope: v.nullish(v.pipe(globs, v.description('If any are given, a write outside them is denied.')), []),
  deny: v.nullish(
    boundedList(
      v.pipe(
        closed({
          id: name,
          service: v.optional(service),
          action: v.optional(action),
          paths: v.optional(globs),
          message: v.optional(boundedText(500)),
        }),
        v.check((rule) => Boolean(rule.service ?? rule.action ?? rule.paths), 'needs a service, an action or paths'),
      ),
      0,
      500,
    ),
    [],
  ),
  waiver_label: v.optional(boundedText(50), 'gate-waiver'),
  waiver_by_author: v.optional(
    v.pipe(v.boolean(), v.description("Whether a pull request's own author may waive its denial.")),
    false,
  ),
  advisor: v.optional(
    closed({
      confidence_threshold: share(0.8),
      risk_threshold: share(0.5),
      timeout_ms: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(60_000)), 150),
    }),
    {},
  ),
  advisor_unavailable: v.optional(v.picklist(['allow_with_flag', 'deny']), 'allow_with_flag'),
});

export const ADVISOR_OUTCOMES = ['off', 'not_asked', 'agreed', 'escalated', 'unavailable', 'input_rejected'] as const;
const decision = v.picklist(DECISIONS);
const place = { rule_id: v.nullable(v.string()), file: v.nullable(v.string()), line: v.nullable(v.number()) };

const JudgedSchema = v.object({
  service: v.string(),
  action: v.string(),
  params: v.record(v.string(), v.unknown()),
  risky: v.boolean(),
  area: v.optional(v.picklist(AREAS)),
  decision,
  reason: v.string(),
  ...place,
  deterministic_decision: decision,
  advisor: v.picklist(ADVISOR_OUTCOMES),
  findings: v.array(v.object({ decision, reason: v.string(), ...place, message: v.string() })),
});

export const WaiverSchema = v.object({ label: v.string(), actor: v.string(), commit: v.string() });

export const GateResultSchema = v.object({
  schema_version: v.literal(1),
  decision,
  deterministic_decision: decision,
  base: v.nullable(v.string()),
  head: v.nullable(v.string()),
  actions: v.array(JudgedSchema),
  waiver: v.optional(WaiverSchema),
  ledger_head: v.optional(DigestSchema),
});

export type GateSettings = v.InferOutput<typeof GateSettingsSchema>;
export type Judged = v.InferOutput<typeof JudgedSchema>;
export type Waiver = v.InferOutput<typeof WaiverSchema>;
export type GateResult = v.InferOutput<typeof GateResultSchema>;
export type AdvisorOutcome = (typeof ADVISOR_OUTCOMES)[number];
