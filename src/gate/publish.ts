import { groupBy, rankBy, unlessEmpty } from '../platform/collections.js';
import { redact } from '../platform/secrets/redact.js';
import type { Code } from '../rules/support/finding.js';
import { DECISIONS } from './decision.js';
import type { PublishedFinding, RelatedPlace } from './schema.js';
import type { WeighedFinding } from './weigh.js';

/** Up to this many findings of one reason in an action are each worth reading. More are one sweeping edit. */
export const MOST_LISTED_APART = 3;

const publishedCode = (code: Code | undefined): PublishedFinding['before'] =>
  code && { file: code.path, line: code.line, text: code.text };

function published(finding: WeighedFinding): PublishedFinding {
  const { decision, rule, policy, place, message, before, after, related = [], isUnsure } = finding;
  return {
    decision,
    reason: rule.id,
    rule_id: policy ?? rule.policy,
    file: place?.path ?? null,
    line: place?.line ?? null,
    message: redact(message),
    unsure: isUnsure || undefined,
    before: publishedCode(before),
    after: publishedCode(after),
    related: unlessEmpty(related.map(({ path, line }) => ({ file: path, line: line ?? null }))),
  };
}

const kindOf = ({ decision, reason, rule_id, unsure }: PublishedFinding): string =>
  `${decision} ${reason} ${rule_id} ${unsure}`;

/** The first finding, with the others as its related places. Each keeps its own code, and its message where that differs. */
function merged<F extends PublishedFinding>([first, ...repeats]: readonly F[]): F[] {
  if (!first) return [];
  const places = repeats.flatMap(({ file, line, message, before, after, related = [] }): RelatedPlace[] => {
    const own = message === first.message ? undefined : message;
    return [{ file, line, message: own, before, after }, ...related.map((each) => ({ message: own, ...each }))];
  });
  return [{ ...first, related: unlessEmpty([...(first.related ?? []), ...places]) }];
}

/** Joins the findings that say the same thing of different places. */
export function groupRepeats<F extends PublishedFinding>(findings: readonly F[]): F[] {
  const keyOf = (each: F): string | F => (each.file === null ? each : `${kindOf(each)} ${each.message}`);
  return [...groupBy(findings, keyOf).values()].flatMap(merged);
}

/** One edited line, such as a mark on a module, may cost several tests the same. */
const groupByEdit = (findings: readonly PublishedFinding[]): PublishedFinding[] =>
  [...groupBy(findings, (each) => (each.after ? `${each.after.file}:${each.after.line}` : each)).values()].flatMap(
    merged,
  );

/** One action's findings as gate.json holds them: denials first, repeats grouped, and none left out. */
export function publishFindings(weighed: readonly WeighedFinding[]): PublishedFinding[] {
  const ranked = rankBy(weighed, ({ decision }) => DECISIONS.indexOf(decision)).map(published);
  return [...groupBy(ranked, kindOf).values()].flatMap((ofKind) =>
    ofKind.length > MOST_LISTED_APART ? merged(ofKind) : groupByEdit(groupRepeats(ofKind)),
  );
}
