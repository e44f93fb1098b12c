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

const severity = oneOf(['deny', 'flag', 'off']);

const GateSettingsSchema = closed({
  schema_version: Type.Literal(1),
  registry: ifNullish(boundedList(closed({ service, action, risky: ifAbsent(Type.Boolean(), false) }), 0, 2000), []),
  risky_paths: ifNullish(globs, []),
  scope: ifNullish(about(globs, 'If any are given, a write outside them is denied.'), []),
  deny: ifNullish(boundedList(DenyRuleSchema, 0, 500), []),
  severity: ifNullish(about(recordOf(severity), 'What follows from a finding, by its reason.'), {}),
  ignore: ifNullish(about(globs, 'Files whose content is not judged.'), []),
  waiver_label: ifAbsent(boundedText(50), 'gate-waiver'),
  waiver_by_author: ifAbsent(about(Type.Boolean(), "Whether a pull request's own author may waive its denial."), false),
  advisor: ifAbsent(
    closed({
      confidence_threshold: ifAbsent(share, 0.8),
      risk_threshold: ifAbsent(share, 0.5),
      timeout_ms: ifAbsent(Type.Integer({ minimum: 1, maximum: 60_000 }), 150),
      when_unsure: ifAbsent(about(oneOf(['escalate', 'flag']), 'What follows when no tier is confident.'), 'escalate'),
    }),
    {},
  ),
  advisor_unavailable: ifAbsent(oneOf(['allow_with_flag', 'deny']), 'allow_with_flag'),
});

export const GateSettingsFormat = format(GateSettingsSchema);

export const ADVISOR_OUTCOMES = [
  'off',
  'not_asked',
  'agreed',
  'escalated',
  'unsure',
  'unavailable',
  'input_rejected',
] as const;
const decision = oneOf(DECISIONS);
const position = { file: nullable(text), line: nullable(Type.Number()) };
const place = { rule_id: nullable(text), ...position };
const codeLine = Type.Object({ file: text, line: Type.Number(), text: about(text, 'Redacted and clipped.') });
const sides = { before: Type.Optional(codeLine), after: Type.Optional(codeLine) };

const RelatedPlaceSchema = Type.Object({
  ...position,
  message: Type.Optional(about(text, "Only where it differs from the finding's.")),
  ...sides,
});

const FindingSchema = Type.Object({
  decision,
  reason: text,
  ...place,
  message: text,
  unsure: Type.Optional(
    about(Type.Boolean(), 'Nothing may be lost: the code could not be compared, or the change may explain it.'),
  ),
  ...sides,
  related: Type.Optional(about(Type.Array(RelatedPlaceSchema), 'Its repeats, and other places that show it.')),
});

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
  findings: Type.Array(FindingSchema),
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
export type Severity = Static<typeof severity>;
export type PublishedFinding = Static<typeof FindingSchema>;
export type RelatedPlace = Static<typeof RelatedPlaceSchema>;
export type Judged = Static<typeof JudgedSchema>;
export type Waiver = Static<typeof WaiverSchema>;
export type GateResult = Static<typeof GateResultSchema>;
export type AdvisorOutcome = (typeof ADVISOR_OUTCOMES)[number];
