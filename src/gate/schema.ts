import { type Static, Type } from '@sinclair/typebox';
import { format } from '../platform/schema/compile.js';
import {
  about,
  boundedList,
  boundedText,
  closed,
  digest,
  ifAbsent,
  ifNullish,
  matching,
  nullable,
  oneOf,
  recordOf,
  share,
  text,
} from '../platform/schema/parts.js';
import { AREAS } from '../repository/areas.js';
import { DECISIONS } from './decision.js';
import { RESERVED_ACTION, RESERVED_SERVICE } from './reserved-names.js';

const name = matching(/^[A-Za-z0-9][\w.:/-]{0,99}$/, 'must be up to 100 letters, digits and . : / - _');
const nameOtherThan = (reserved: RegExp, complaint: string) =>
  Type.Unsafe<string>({ ...name, allOf: [{ not: { type: 'string', pattern: reserved.source }, $comment: complaint }] });
const service = nameOtherThan(RESERVED_SERVICE, 'the service advisor is reserved');
const action = nameOtherThan(RESERVED_ACTION, 'actions that start with decision: are reserved');
const globs = boundedList(boundedText(256), 0, 500);
/** Every key is kept as it was sent, even `__proto__`, since the digest and the advisor must cover it. */
const params = recordOf(Type.Unknown());

export const ActionFormat = format(closed({ service, action, params: ifAbsent(params, {}) }));

const DenyRuleSchema = {
  ...closed({
    id: name,
    service: Type.Optional(service),
    action: Type.Optional(action),
    paths: Type.Optional(globs),
    message: Type.Optional(boundedText(500)),
  }),
  anyOf: [{ required: ['service'] }, { required: ['action'] }, { required: ['paths'] }],
  $comment: 'needs a service, an action or paths',
};

const GateSettingsSchema = closed({
  schema_version: Type.Literal(1),
  registry: ifNullish(boundedList(closed({ service, action, risky: ifAbsent(Type.Boolean(), false) }), 0, 2000), []),
  risky_paths: ifNullish(globs, []),
  scope: ifNullish(about(globs, 'If any are given, a write outside them is denied.'), []),
  deny: ifNullish(boundedList(DenyRuleSchema, 0, 500), []),
  waiver_label: ifAbsent(boundedText(50), 'gate-waiver'),
  waiver_by_author: ifAbsent(about(Type.Boolean(), "Whether a pull request's own author may waive its denial."), false),
  advisor: ifAbsent(
    closed({
      confidence_threshold: ifAbsent(share, 0.8),
      risk_threshold: ifAbsent(share, 0.5),
      timeout_ms: ifAbsent(Type.Integer({ minimum: 1, maximum: 60_000 }), 150),
    }),
    {},
  ),
  advisor_unavailable: ifAbsent(oneOf(['allow_with_flag', 'deny']), 'allow_with_flag'),
});

export const GateSettingsFormat = format(GateSettingsSchema);

export const ADVISOR_OUTCOMES = ['off', 'not_asked', 'agreed', 'escalated', 'unavailable', 'input_rejected'] as const;
const decision = oneOf(DECISIONS);
const place = { rule_id: nullable(text), file: nullable(text), line: nullable(Type.Number()) };

const JudgedSchema = Type.Object({
  service: text,
  action: text,
  params,
  risky: Type.Boolean(),
  area: Type.Optional(oneOf(AREAS)),
  decision,
  reason: text,
  ...place,
  deterministic_decision: decision,
  advisor: oneOf(ADVISOR_OUTCOMES),
  findings: Type.Array(Type.Object({ decision, reason: text, ...place, message: text })),
});

export const WaiverSchema = Type.Object({ label: text, actor: text, commit: text });

const GateResultSchema = Type.Object({
  schema_version: Type.Literal(1),
  decision,
  deterministic_decision: decision,
  base: nullable(text),
  head: nullable(text),
  actions: Type.Array(JudgedSchema),
  waiver: Type.Optional(WaiverSchema),
  ledger_head: Type.Optional(digest),
});

export const GateResultFormat = format(GateResultSchema);

export type GateSettings = Static<typeof GateSettingsSchema>;
export type Judged = Static<typeof JudgedSchema>;
export type Waiver = Static<typeof WaiverSchema>;
export type GateResult = Static<typeof GateResultSchema>;
export type AdvisorOutcome = (typeof ADVISOR_OUTCOMES)[number];
