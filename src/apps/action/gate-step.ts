import { mergeTarget } from '../../change/pull-request.js';
import { entriesFor } from '../../gate/ledger/chain.js';
import { exportLedger } from '../../gate/ledger/export.js';
import { readKey } from '../../gate/ledger/signing.js';
import type { GateResult, Waiver } from '../../gate/schema.js';
import { type Judgement, judgeChange } from '../../jobs/gate/judge-change.js';
import type { Host } from '../../jobs/host.js';
import type { Workspace } from '../../jobs/workspace.js';
import { errorText } from '../../output/error.js';
import { gateRows, renderGate } from '../../output/gate.js';
import { AdvisorError, asAdvisorError } from '../../platform/errors.js';
import { jsonText } from '../../platform/json.js';
import { blocks, prose } from '../../platform/markdown.js';
import { redact } from '../../platform/secrets/redact.js';
import type { Labelling } from './event.js';
import type { Inputs } from './inputs.js';
import type { Annotation, Results } from './results.js';

/** The runner shows ten of each level for a step. */
const MOST_ANNOTATIONS = 8;

export interface GateRequest {
  host: Host;
  inputs: Inputs;
  enforce: boolean;
  workspace(): Promise<Workspace>;
  /** The label that this very event added, if it is such an event. */
  labelling(): Labelling | undefined;
}

function annotationsOf(result: GateResult, stops: boolean): Annotation[] {
  return gateRows(result)
    .slice(0, MOST_ANNOTATIONS)
    .map(({ decision, reason, message, file, line }) => ({
      level: decision !== 'deny' ? 'notice' : stops ? 'error' : 'warning',
      title: `Gate: ${reason}`,
      message,
      file: file ?? undefined,
      line: line ?? undefined,
    }));
}

/** A checkout by branch name can be ahead of the event, as in a re-run, and the label does not cover what came after it. */
async function waiverFor(
  { labelling, host: { pullRequest } }: GateRequest,
  { repository }: Workspace,
  { result, settings, remarks }: Judgement,
): Promise<Waiver | undefined> {
  const event = result.decision === 'deny' ? labelling() : undefined;
  if (event?.label.toLowerCase() !== settings.waiver_label.toLowerCase()) return undefined;
  const { byAuthor, ...label } = event;
  // An agent usually works with its author's token.
  if (byAuthor && !settings.waiver_by_author) {
    remarks.push(
      'The author added the waiver label, which does not count. Someone else must remove it and add it again.',
    );
    return undefined;
  }
  const isLabelled = repository.head === label.commit || (pullRequest && (await mergeTarget(repository, pullRequest)));
  return isLabelled ? label : undefined;
}

function record(
  { host, inputs, enforce }: GateRequest,
  { result: judged, provenance, settings, remarks }: Judgement,
  waiver: Waiver | undefined,
  results: Results,
): AdvisorError | undefined {
  const key = inputs['signing-key'] ? readKey(inputs['signing-key'], 'private') : undefined;
  // A runner is gone after the job, so each run's ledger is a chain of its own.
  const entries = entriesFor({ ...judged, waiver }, provenance, new Date(host.now()).toISOString(), undefined);
  const ledger = exportLedger(entries, { records: true, key });
  const result = { ...judged, waiver, ledger_head: ledger.head };
  const stops = enforce && result.decision === 'deny' && !waiver;
  results.addFile('gate.json', jsonText(result), 'gate-path');
  results.addFile('ledger.jsonl', ledger.text, 'ledger-path');
  Object.assign(results.outputs, {
    'gate-decision': result.decision,
    'gate-waived': waiver !== undefined,
    'ledger-head': ledger.head,
  });
  results.annotations.push(...annotationsOf(result, stops));
  if (result.decision === 'allow') results.closingWords = [renderGate(result).trim(), ...remarks.map(prose)].join(' ');
  else results.pages.push((links) => blocks(renderGate(result, links).trim(), ...remarks.map(prose)));
  if (!stops) return undefined;
  return new AdvisorError(
    'change_denied',
    'The gate denies this change.',
    `Undo what it lists, or have ${settings.waiver_by_author ? 'a maintainer' : 'a maintainer other than the author'} add the label ${settings.waiver_label}.`,
  );
}

/** Returns the error that must fail the step, once everything else has run. In report mode there never is one. */
export async function gateStep(request: GateRequest, results: Results): Promise<AdvisorError | undefined> {
  try {
    const workspace = await request.workspace();
    results.head = workspace.repository.head;
    const { actions: actionsFile, 'advisor-url': advisorUrls } = request.inputs;
    const judgement = await judgeChange(request.host, workspace, { actionsFile, advisorUrls });
    return record(request, judgement, await waiverFor(request, workspace, judgement), results);
  } catch (thrown) {
    const error = asAdvisorError(thrown);
    const text = redact(errorText(error));
    results.outputs['gate-decision'] = request.enforce ? 'deny' : 'allow_with_flag';
    if (request.enforce) return error;
    results.pages.push(() => `### The gate could not look at this change\n\n${prose(text)}`);
    results.annotations.push({ level: 'warning', title: 'Gate: not_inspected', message: text });
    return undefined;
  }
}
