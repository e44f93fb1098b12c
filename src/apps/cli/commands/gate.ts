import type { Judgement } from '../../../jobs/gate/judge-change.js';
import { runGate } from '../../../jobs/gate.js';
import type { Host } from '../../../jobs/host.js';
import { howToWaive, remarkText, renderGate } from '../../../output/gate.js';
import { sarifOf } from '../../../output/sarif.js';
import { jsonText } from '../../../platform/json.js';
import { EPHEMERAL, JUDGING, judgeRequest, OUTPUT, SCOPE } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import { choice, text, toggle } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { deliver } from '../../shared/outcome.js';

export const options = {
  base: text('REF', 'Judge the change since this base (default: as for advise --changed, or none with --actions)'),
  ...SCOPE,
  ...JUDGING,
  enforce: toggle('Exit 1 on a denial'),
  format: choice(['markdown', 'text', 'json', 'sarif'], undefined, 'What to print; markdown and text are the same'),
  ...OUTPUT,
  ...EPHEMERAL,
};

function rendered({ result, settings }: Judgement, format: Parsed<typeof options>['format']): Outcome {
  if (format === 'json') return { text: jsonText(result), isJson: true };
  if (format === 'sarif') return { text: jsonText(sarifOf(result)), isJson: true };
  // Against the last commit, as in a pre-commit hook, there is no pull request to label.
  const canBeWaived = result.decision === 'deny' && result.base !== null && result.base !== result.head;
  return { text: renderGate(result) + (canBeWaived ? `\n${howToWaive(settings)}\n` : '') };
}

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  const { base, scope, ephemeral } = given;
  const judgement = await runGate(host, { ...judgeRequest(given), base, scope, ephemeral });
  return deliver(host, given.output, {
    ...rendered(judgement, given.format),
    remark: judgement.remarks.map(remarkText).join('\n'),
    failed: given.enforce && judgement.result.decision === 'deny',
  });
}
