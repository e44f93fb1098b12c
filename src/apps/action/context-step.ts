import { candidatesOfPart, partCount, promptDocument, renderPrompt } from '../../advice/prompt.js';
import { advise } from '../../jobs/context/advise.js';
import type { Host } from '../../jobs/host.js';
import type { Workspace } from '../../jobs/workspace.js';
import { hotspotAnnotations } from '../../output/annotations.js';
import { renderContext } from '../../output/context.js';
import { jsonText } from '../../platform/json.js';
import type { AdviseOptions } from '../shared/advise-flags.js';
import { adviseRequest, contextCommand } from '../shared/advise-flags.js';
import { adviseOutcome } from '../shared/advise-outcome.js';
import { deliver } from '../shared/outcome.js';
import type { Results } from './results.js';

export async function contextStep(
  host: Host,
  workspace: Workspace,
  options: AdviseOptions,
  results: Results,
): Promise<void> {
  const built = await advise(host, workspace, adviseRequest(options));
  const command = contextCommand(options, workspace.base);
  const { context } = built;
  results.head = workspace.repository.head;
  results.addFile('context.json', built.text, 'context-path');
  results.addFile('receipt.md', renderContext(built, { command }), 'receipt-path');
  const parts = context.candidates.length > 0 ? partCount(context) : 0;
  for (let part = 1; part <= parts; part++) {
    const prompt = renderPrompt(context, candidatesOfPart(context, part));
    const isFirst = part === 1;
    const name = isFirst ? 'prompt' : `prompt-${part}`;
    results.addFile(`${name}.json`, jsonText(prompt, 2), isFirst ? 'prompt-path' : undefined);
    results.addFile(`${name}.md`, promptDocument(prompt), isFirst ? 'prompt-markdown-path' : undefined);
  }
  Object.assign(results.outputs, {
    'prompt-parts': parts,
    'context-digest': context.context_digest,
    'context-tokens': context.limits.estimated_context_tokens,
    'candidate-count': context.candidates.length,
    'excerpt-count': context.repository_excerpts.length,
    truncated: context.limits.truncated,
    source: context.report.source,
  });
  results.pages.push((links) => renderContext(built, { command, ...links }));
  results.annotations.push(...hotspotAnnotations(context, built.dossiers, built.reaches));
  if (options.output !== undefined) await deliver(host, options.output, adviseOutcome(built, options, command));
}
