import type { Advice } from '../advice/schema.js';
import { makeContext } from '../commands/context.js';
import { readContextFile } from '../commands/context-file.js';
import type { AdviseOptions } from '../commands/flags.js';
import type { Host } from '../commands/host.js';
import { usageError } from '../commands/options.js';
import { adviceFiles, judgeAnswerFiles, keepAdvice } from '../commands/validate.js';
import { validateArtifact } from '../commands/validate-artifact.js';
import type { Workspace } from '../commands/workspace.js';
import { jsonText } from '../core/json.js';
import { renderAdvice } from '../render/advice.js';
import type { Inputs } from './inputs.js';
import type { Results } from './results.js';

type Request = { host: Host; inputs: Inputs; options: AdviseOptions; workspace(): Promise<Workspace> };

/** Without the context input, the same inputs build the same context again. */
async function judge({ host, inputs, options, workspace }: Request, results: Results): Promise<Advice> {
  const artifact = options['validate-artifact'];
  if (artifact && inputs.response.length > 0)
    throw usageError('response and validate-artifact exclude each other.', 'Give one of them.');
  if (artifact) return validateArtifact(host, artifact, options);
  const context = inputs.context
    ? await readContextFile(host, inputs.context)
    : (await makeContext(host, await workspace(), options)).context;
  results.addFile('context.json', jsonText(context), 'context-path');
  const advice = await judgeAnswerFiles(host, context, inputs.response, inputs.model);
  if (!options.ephemeral) await keepAdvice(host, advice);
  return advice;
}

/** A verdict never fails the job. An invalid answer does, by throwing. */
export async function adviceStep(request: Request, results: Results): Promise<void> {
  const advice = await judge(request, results);
  const files = adviceFiles(advice);
  results.head = advice.report.head_sha;
  results.addFile('advice.json', files['advice.json'], 'advice-path');
  results.addFile('advice.md', files['advice.md'], 'advice-markdown-path');
  Object.assign(results.outputs, {
    verdict: advice.evaluation.aggregate_verdict,
    'context-digest': advice.context.digest,
  });
  results.pages.push((links) => renderAdvice(advice, links));
}
