import { REPOSITORY_SERVICE } from '../gate/catalog.js';
import { groupRepeats } from '../gate/publish.js';
import type { Remark } from '../gate/remark.js';
import type { AdvisorOutcome, GateResult, GateSettings, Judged, PublishedFinding, Waiver } from '../gate/schema.js';
import { groupBy, rankBy } from '../platform/collections.js';
import { AdvisorError } from '../platform/errors.js';
import { blocks, code, prose } from '../platform/markdown.js';
import { allOf, plural } from '../platform/text.js';
import { POLICY } from '../rules/support/rule.js';
import { errorText } from './error.js';
import { type Item, itemList } from './items.js';
import type { Page, Section } from './page.js';

const ADVISOR_MESSAGES: Partial<Record<AdvisorOutcome, string>> = {
  escalated: 'The advisor asks for a person to look at this.',
  unsure: 'The advisor is not sure that this is harmless.',
  unavailable: 'The advisor could not be reached in time.',
  input_rejected: 'This is too large or too odd for the advisor to read.',
};

/** A reader of a pull request may never have heard of it. */
export const WHAT_THE_GATE_IS =
  "The gate is slop-advisor's set of rules against weakened tests and other unsafe changes.";

const VERBS = [
  ['deny', 'deny'],
  ['allow_with_flag', 'flag'],
  ['allow', 'allow'],
] as const;

export type Row = PublishedFinding & { of: Judged };

export interface GateReport {
  result: GateResult;
  remarks: readonly Remark[];
  /** Only where a label can lift the denial. */
  howToWaive?: string;
}

/** An error says why the gate could not look. */
export type GateOutcome = GateReport | AdvisorError;

/** What the advisor added stands in a row of its own. */
export function rowsOfAction(of: Judged): Row[] {
  const { decision, reason, rule_id, file, line } = of;
  const advised =
    decision !== of.deterministic_decision
      ? [{ decision, reason, rule_id, file, line, message: ADVISOR_MESSAGES[of.advisor] ?? '' }]
      : [];
  return [...advised, ...of.findings].map((each) => ({ ...each, of }));
}

/** Denials first. A finding that several actions have is one row. */
export function gateRows({ actions }: GateResult): Row[] {
  return rankBy(groupRepeats(actions.flatMap(rowsOfAction)), ({ decision }) => Number(decision === 'deny'));
}

/** Within one decision, what weakens a test or a check comes first. */
export function gateItems(result: GateResult): Item[] {
  const byPolicy = rankBy(gateRows(result), ({ rule_id }) => Number(rule_id === POLICY.verification));
  return rankBy(byPolicy, ({ decision }) => Number(decision === 'deny')).map((row) => ({
    ...row,
    level: row.decision === 'deny' ? 'deny' : 'flag',
    action: `${row.of.service} ${row.of.action}`,
  }));
}

export function deletedFiles({ actions }: GateResult): Set<string | null> {
  return new Set(actions.filter(({ action }) => action === 'file.delete').map(({ file }) => file));
}

function advisorLine({ actions }: GateResult): string | false {
  if (actions.every(({ advisor }) => advisor === 'off')) return false;
  const asked = groupBy(
    actions.filter(({ advisor }) => advisor !== 'not_asked'),
    ({ advisor }) => advisor,
  );
  const outcomes = Array.from(asked, ([outcome, each]) => `${each.length} ${outcome.replace('_', ' ')}`);
  return `Second opinion from the advisor: ${outcomes.join(', ') || 'not needed'}.`;
}

export function gateLine(result: GateResult): string {
  const { actions } = result;
  if (actions.length === 0) return 'There was nothing to judge.';
  const kinds = groupBy(actions, ({ service }) => (service === REPOSITORY_SERVICE ? 'file change' : 'proposed call'));
  const judged = Array.from(kinds, ([kind, each]) => plural(each.length, kind));
  const byDecision = groupBy(actions, (each) => each.deterministic_decision);
  const counts = VERBS.flatMap(([decision, verb]) => {
    const count = byDecision.get(decision)?.length;
    return count ? `${verb} ${count}` : [];
  });
  return [`Of ${allOf(judged)}, the gate's rules ${allOf(counts)}.`, advisorLine(result)].filter(Boolean).join(' ');
}

export function waiverLine({ actor, label, commit }: Waiver): string {
  return `${code(actor)} waived it with the label ${code(label)}, for ${code(commit.slice(0, 12))} only.`;
}

export function renderGate(result: GateResult, links: Partial<Page> = {}): string {
  const items = gateItems(result);
  if (items.length === 0) return `The gate allows this. ${gateLine(result)}\n`;
  const { waiver } = result;
  return `${blocks(
    `### The gate ${result.decision === 'deny' ? 'denies' : 'flags'} this${waiver ? ', and the denial is waived' : ''}`,
    itemList(items, links, deletedFiles(result)),
    `${WHAT_THE_GATE_IS} ${gateLine(result)}`,
    waiver && waiverLine(waiver),
  )}\n`;
}

/** `quote` marks the label up for the page that shows it. */
export function howToWaive({ waiver_label, waiver_by_author }: GateSettings, quote = code): string {
  const who = waiver_by_author ? 'a maintainer' : 'a maintainer other than the author';
  return `If the change is right, ${who} can waive the denial by adding the label ${quote(waiver_label)} to its pull request. That holds until the next push.`;
}

export function remarkText(remark: Remark): string {
  switch (remark.kind) {
    case 'outside_scope':
      return `Not judged: ${plural(remark.files, 'changed file')} outside ${remark.scope}.`;
    case 'ignored':
      return `Not judged: ${plural(remark.files, 'changed file')} that the settings ignore.`;
    case 'uncommitted_settings':
      return `${remark.path} has edits that are not committed, and they are not in force.`;
    case 'waiver_by_author':
      return 'The author added the waiver label, which does not count. Someone else must remove it and add it again.';
    case 'waiver_by_bot':
      return 'A bot added the waiver label, which does not count. A person must remove it and add it again.';
    case 'waiver_outdated':
      return 'The waiver label was not added for this commit and this base. Remove it and add it again.';
    case 'waiver_unchecked':
      return `GitHub could not be asked for an earlier waiver (${remark.cause}). That needs pull-requests: read. Without it, only the run that the label starts is waived.`;
  }
}

export const NO_CHANGE_TO_JUDGE = 'The gate had no change to judge.';

/** For a summary that has no page of the change to hold its findings. Where the gate allows, it is one line. */
export function gateSection(outcome: GateOutcome, links: Partial<Page>): Section {
  if (outcome instanceof AdvisorError) return { markdown: gateFailureSection(outcome), hasFindings: true };
  const { result, remarks, howToWaive } = outcome;
  const parts = [renderGate(result, links).trim(), ...remarks.map(remarkText).map(prose)];
  const hasFindings = result.decision !== 'allow';
  return { markdown: hasFindings ? blocks(...parts, howToWaive) : parts.join(' '), hasFindings };
}

export function gateFailureSection(error: AdvisorError): string {
  return `### The gate could not look at this change\n\n${prose(errorText(error))}\n\n${WHAT_THE_GATE_IS}`;
}
