import type { Remark } from '../gate/remark.js';
import type { AdvisorOutcome, GateResult, Judged } from '../gate/schema.js';
import { groupBy } from '../platform/collections.js';
import type { AdvisorError } from '../platform/errors.js';
import { blocks, code, prose, table } from '../platform/markdown.js';
import { redact } from '../platform/secrets/redact.js';
import { plural } from '../platform/text.js';
import { errorText } from './error.js';
import { fileLink, type Page } from './page.js';

const MOST_ROWS = 30;

const ADVISOR_MESSAGES: Partial<Record<AdvisorOutcome, string>> = {
  escalated: 'The advisor asks for a person to look at this.',
  unavailable: 'The advisor could not be reached in time.',
  input_rejected: 'This is too large or too odd for the advisor to read.',
};

export type Row = Judged['findings'][number] & { of: Judged };

/** Denials first. What the advisor added stands in a row of its own. */
export function gateRows({ actions }: GateResult): Row[] {
  const rows = actions.flatMap((of): Row[] => {
    const { decision, reason, rule_id, file, line } = of;
    const advised =
      decision !== of.deterministic_decision
        ? [{ decision, reason, rule_id, file, line, message: ADVISOR_MESSAGES[of.advisor] ?? '' }]
        : [];
    return [...advised, ...of.findings].map((each) => ({ ...each, of }));
  });
  return [...rows.filter(({ decision }) => decision === 'deny'), ...rows.filter(({ decision }) => decision !== 'deny')];
}

function advisorLine({ actions }: GateResult): string {
  if (actions.every(({ advisor }) => advisor === 'off')) return 'off';
  const asked = groupBy(
    actions.filter(({ advisor }) => advisor !== 'not_asked'),
    ({ advisor }) => advisor,
  );
  return (
    Array.from(asked, ([outcome, each]) => `${each.length} ${outcome.replace('_', ' ')}`).join(', ') || 'not needed'
  );
}

function gateLine(result: GateResult): string {
  const { actions } = result;
  const counts = `${plural(actions.length, 'action')}, ${actions.filter(({ risky }) => risky).length} risky`;
  return `Checks: ${code(result.deterministic_decision)} on ${counts}. Advisor: ${advisorLine(result)}.`;
}

export function renderGate(result: GateResult, links: Partial<Page> = {}): string {
  const rows = gateRows(result);
  if (rows.length === 0) return `The gate allows this. ${gateLine(result)}\n`;
  const cells = ({ decision, reason, file, line, message, of }: Row): string[] => {
    const label = code(file === null ? `${of.service} ${of.action}` : line ? `${file}:${line}` : file);
    const exists = file !== null && of.action !== 'file.delete';
    const where = exists
      ? fileLink({ notes: [], ...links }, file, label, line ? { start: line, end: line } : undefined)
      : label;
    return [decision === 'deny' ? '**deny**' : 'flag', where, prose(message), code(reason)];
  };
  const { waiver } = result;
  return `${blocks(
    `### The gate ${result.decision === 'deny' ? 'denies' : 'flags'} this${waiver ? ', and the denial is waived' : ''}`,
    table(['Decision', 'Where', 'What', 'Reason'], rows.slice(0, MOST_ROWS).map(cells)),
    rows.length > MOST_ROWS && `And ${plural(rows.length - MOST_ROWS, 'more finding')}, in the JSON.`,
    gateLine(result),
    waiver &&
      `${code(waiver.actor)} waived it with the label ${code(waiver.label)}, for ${code(waiver.commit.slice(0, 12))} only.`,
  )}\n`;
}

export function remarkText(remark: Remark): string {
  switch (remark.kind) {
    case 'outside_scope':
      return `Not judged: ${plural(remark.files, 'changed file')} outside ${remark.scope}.`;
    case 'uncommitted_settings':
      return `${remark.path} has edits that are not committed, and they are not in force.`;
    case 'waiver_by_author':
      return 'The author added the waiver label, which does not count. Someone else must remove it and add it again.';
  }
}

export const NO_CHANGE_TO_JUDGE = 'The gate had no change to judge.';

/** For a summary. Where the gate allows, it is one line. */
export function gateSection(result: GateResult, remarks: readonly Remark[], links: Partial<Page> = {}): string {
  const parts = [renderGate(result, links).trim(), ...remarks.map(remarkText).map(prose)];
  return result.decision === 'allow' ? parts.join(' ') : blocks(...parts);
}

export function gateFailureSection(error: AdvisorError): string {
  return `### The gate could not look at this change\n\n${prose(redact(errorText(error)))}`;
}
