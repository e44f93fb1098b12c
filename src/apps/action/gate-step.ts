import { mergeTarget } from '../../change/pull-request.js';
import { entriesFor } from '../../gate/ledger/chain.js';
import { exportLedger } from '../../gate/ledger/export.js';
import { readKey } from '../../gate/ledger/signing.js';
import type { Waiver } from '../../gate/schema.js';
import type { Judgement } from '../../jobs/gate/judge-change.js';
import { judgeChange } from '../../jobs/gate/judge-change.js';
import type { Host } from '../../jobs/host.js';
import type { Workspace } from '../../jobs/workspace.js';
import { gateAnnotations, gateFailureAnnotation } from '../../output/annotations.js';
import { gateFailureSection, gateSection } from '../../output/gate.js';
import { AdvisorError, asAdvisorError } from '../../platform/errors.js';
import { jsonText } from '../../platform/json.js';
import { judgeRequest } from '../shared/flags.js';
import type { Labelling } from './event.js';
import type { Inputs } from './inputs.js';
import type { Results } from './results.js';

export interface GateStep {
  host: Host;
  inputs: Inputs;
  enforce: boolean;
  workspace(): Promise<Workspace>;
  /** The label that this very event added, if it is such an event. */
  labelling(): Labelling | undefined;
}

/** A checkout by branch name can be ahead of the event, as in a re-run, and the label does not cover what came after it. */
async function waiverFor(
  { labelling, host: { pullRequest } }: GateStep,
  { repository }: Workspace,
  { result, settings, remarks }: Judgement,
): Promise<Waiver | undefined> {
  const event = result.decision === 'deny' ? labelling() : undefined;
  if (event?.label.toLowerCase() !== settings.waiver_label.toLowerCase()) return undefined;
  const { byAuthor, ...label } = event;
  // An agent usually works with its author's token.
  if (byAuthor && !settings.waiver_by_author) {
    remarks.push({ kind: 'waiver_by_author' });
    return undefined;
  }
  const isLabelled = repository.head === label.commit || (pullRequest && (await mergeTarget(repository, pullRequest)));
  return isLabelled ? label : undefined;
}

function record(
  { host, inputs, enforce }: GateStep,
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
  results.annotations.push(...gateAnnotations(result, { stops }));
  if (result.decision === 'allow') results.closingWords = gateSection(result, remarks);
  else results.pages.push((links) => gateSection(result, remarks, links));
  if (!stops) return undefined;
  return new AdvisorError(
    'change_denied',
    'The gate denies this change.',
    `Undo what it lists, or have ${settings.waiver_by_author ? 'a maintainer' : 'a maintainer other than the author'} add the label ${settings.waiver_label}.`,
  );
}

/** Returns the error that must fail the step, once everything else has run. In report mode there never is one. */
export async function gateStep(request: GateStep, results: Results): Promise<AdvisorError | undefined> {
  try {
    const workspace = await request.workspace();
    results.head = workspace.repository.head;
    const judgement = await judgeChange(request.host, workspace, judgeRequest(request.inputs));
    return record(request, judgement, await waiverFor(request, workspace, judgement), results);
  } catch (thrown) {
    const error = asAdvisorError(thrown);
    results.errors.add(error);
    results.outputs['gate-decision'] = request.enforce ? 'deny' : 'allow_with_flag';
    if (request.enforce) return error;
    results.pages.push(() => gateFailureSection(error));
    results.annotations.push(gateFailureAnnotation(error));
    return undefined;
  }
}
