import { renderGate } from '../output/gate.js';
import { jsonText } from '../platform/json.js';
import type { GATE } from './flags.js';
import { judgeChange } from './gate/judge-change.js';
import { deliver, type Host, type Outcome } from './host.js';
import { appendToLedger } from './ledger.js';
import type { Parsed } from './options.js';
import { openWorkspace } from './workspace.js';

export async function gate(host: Host, options: Parsed<typeof GATE>): Promise<Outcome> {
  const workspace = await openWorkspace(host, {
    ...options,
    changed: options.base !== undefined || options.actions === undefined,
  });
  const judgement = await judgeChange(host, workspace, {
    actionsFile: options.actions,
    advisorUrls: options['advisor-url'],
  });
  const entries = options.ephemeral ? [] : await appendToLedger(host, workspace.repository, judgement);
  const result = { ...judgement.result, ledger_head: entries.findLast((entry) => entry.type === 'receipt')?.hash };
  const outcome = options.format === 'json' ? { text: jsonText(result), isJson: true } : { text: renderGate(result) };
  return deliver(host, options.output, {
    ...outcome,
    remark: judgement.remarks.join('\n'),
    failed: options.enforce && result.decision === 'deny',
  });
}
