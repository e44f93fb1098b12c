import type { Judgement, JudgeRequest } from './gate/judge-change.js';
import { judgeChange } from './gate/judge-change.js';
import type { Host } from './host.js';
import { appendToLedger } from './ledger/stored.js';
import { openWorkspace } from './workspace.js';

export interface GateRequest extends JudgeRequest {
  /** Without it, a change is judged only where there is no actions file. */
  base?: string;
  scope?: string;
  /** Write nothing to the ledger. */
  ephemeral: boolean;
}

/** Judges, and records the decision in the repository's ledger. */
export async function runGate(host: Host, request: GateRequest): Promise<Judgement> {
  const { base, scope, actionsFile } = request;
  const workspace = await openWorkspace(host, {
    base,
    scope,
    changed: base !== undefined || actionsFile === undefined,
  });
  const judgement = await judgeChange(host, workspace, request);
  const entries = request.ephemeral ? [] : await appendToLedger(host, workspace.repository, judgement);
  const ledger_head = entries.findLast((entry) => entry.type === 'receipt')?.hash;
  return { ...judgement, result: { ...judgement.result, ledger_head } };
}
