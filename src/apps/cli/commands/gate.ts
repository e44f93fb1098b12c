import { runGate } from '../../../jobs/gate.js';
import type { Host } from '../../../jobs/host.js';
import { remarkText, renderGate } from '../../../output/gate.js';
import { jsonText } from '../../../platform/json.js';
import { EPHEMERAL, FORMAT, JUDGING, judgeRequest, OUTPUT, SCOPE } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import { text, toggle } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { deliver } from '../../shared/outcome.js';

export const options = {
  base: text('REF', 'Judge the change since this base (default: as for advise --changed, or none with --actions)'),
  ...SCOPE,
  ...JUDGING,
  enforce: toggle('Exit 1 on a denial'),
  ...FORMAT,
  ...OUTPUT,
  ...EPHEMERAL,
};

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  const { base, scope, ephemeral } = given;
  const { result, remarks } = await runGate(host, { ...judgeRequest(given), base, scope, ephemeral });
  return deliver(host, given.output, {
    ...(given.format === 'json' ? { text: jsonText(result), isJson: true } : { text: renderGate(result) }),
    remark: remarks.map(remarkText).join('\n'),
    failed: given.enforce && result.decision === 'deny',
  });
}
