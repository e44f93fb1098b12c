import { promptDocument, renderPrompt } from '../../advice/prompt.js';
import { adviseOutcome, buildAndCache, renderPage } from '../../jobs/advise.js';
import type { BuiltContext } from '../../jobs/context.js';
import type { AdviseOptions } from '../../jobs/flags.js';
import { deliver, type Host } from '../../jobs/host.js';
import type { Workspace } from '../../jobs/workspace.js';
import { changeRows, isHotspot } from '../../output/change-rows.js';
import { reasonWords } from '../../output/receipt.js';
import { rankBy } from '../../platform/collections.js';
import { jsonText } from '../../platform/json.js';
import type { Annotation, Results } from './results.js';

const MOST_ANNOTATIONS = 3;

function hotspotAnnotations({ context, dossiers }: BuiltContext): Annotation[] {
  if (context.selector.kind !== 'changed') return [];
  const rows = changeRows(dossiers.filter(isHotspot)).filter(({ line }) => line !== undefined);
  return rankBy(rows, ({ concerns }) => concerns.length)
    .slice(0, MOST_ANNOTATIONS)
    .map(({ dossier, path, line, name, concerns }): Annotation => {
      const { facts } = dossier.candidate;
      const sentences = [
        `This file scores ${facts?.score}${facts?.reasonCodes.length ? ` (${reasonWords(facts.reasonCodes)})` : ''}.`,
        concerns.length > 0 && `${name}: ${concerns.join('; ')}.`,
        dossier.tests[0] ? `Tested by ${dossier.tests[0].path}.` : 'No test was found.',
      ];
      return {
        level: 'notice',
        title: 'Changed hotspot',
        message: sentences.filter(Boolean).join(' '),
        file: path,
        line,
      };
    });
}

export async function contextStep(
  host: Host,
  workspace: Workspace,
  options: AdviseOptions,
  results: Results,
): Promise<void> {
  const built = await buildAndCache(host, workspace, options);
  const { context } = built;
  results.head = workspace.repository.head;
  results.addFile('context.json', built.text, 'context-path');
  results.addFile('receipt.md', renderPage(built), 'receipt-path');
  if (context.candidates.length > 0) {
    const prompt = renderPrompt(context);
    results.addFile('prompt.json', jsonText(prompt, 2), 'prompt-path');
    results.addFile('prompt.md', promptDocument(prompt), 'prompt-markdown-path');
  }
  Object.assign(results.outputs, {
    'context-digest': context.context_digest,
    'context-tokens': context.limits.estimated_context_tokens,
    'candidate-count': context.candidates.length,
    'excerpt-count': context.repository_excerpts.length,
    truncated: context.limits.truncated,
    source: context.report.source,
  });
  results.pages.push((links) => renderPage(built, links));
  results.annotations.push(...hotspotAnnotations(built));
  if (options.output !== undefined) await deliver(host, options.output, adviseOutcome(built, options));
}
