import { type Complaint, MOST_FAULTS, refuse } from '../platform/complaint.js';
import { AdvisorError } from '../platform/errors.js';
import { jsonLines } from '../platform/json.js';
import { parseUnambiguousJson } from '../platform/parse-json.js';
import { faultsIn, readAs } from '../platform/schema/read.js';
import { grouped } from '../platform/text.js';
import type { Action } from '../rules/support/action.js';
import { fileActionOf } from './catalog.js';
import { ActionFormat } from './schema.js';

const MOST_ACTIONS = 10_000;

/** One bad line refuses them all, so that nothing is recorded for a request that was not understood. */
export function parseProposals(text: string, subject: string): Action[] {
  const complaint: Complaint = {
    code: 'actions_invalid',
    subject,
    remedy: 'Give one JSON object on each line, with service, action and params.',
  };
  const actions: Action[] = [];
  const faults: string[] = [];
  let count = 0;
  for (const [number, line] of jsonLines(text)) {
    if (++count > MOST_ACTIONS)
      throw new AdvisorError(
        'input_too_large',
        `${subject} has over ${grouped(MOST_ACTIONS)} actions.`,
        'Split the file.',
      );
    const value = parseUnambiguousJson(line, { ...complaint, subject: `Line ${number} of ${subject}` });
    const action = readAs(ActionFormat, value);
    if (action) actions.push(action);
    else if (faults.length < MOST_FAULTS)
      faults.push(...faultsIn(ActionFormat, value).map((fault) => `line ${number}, ${fault}`));
  }
  if (faults.length > 0) throw refuse(complaint, 'holds actions that cannot be judged', faults);
  return actions;
}

/** GitHub takes content in Base64, in which neither redaction nor an advisor would find anything. */
export function withPlainContent(action: Action): Action {
  const { content } = action.params;
  const isEncoded = action.service === 'github' && typeof content === 'string' && /^[A-Za-z0-9+/=\n]+$/.test(content);
  return isEncoded && fileActionOf(action)
    ? { ...action, params: { ...action.params, content: Buffer.from(content, 'base64').toString() } }
    : action;
}
