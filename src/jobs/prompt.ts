import { promptDocument, renderPrompt } from '../advice/prompt.js';
import { jsonText } from '../platform/json.js';
import { readContextFile } from './context-file.js';
import type { PROMPT } from './flags.js';
import { deliver, type Host, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

export async function prompt(host: Host, options: Parsed<typeof PROMPT>): Promise<Outcome> {
  const context = await readContextFile(host, options.context);
  const { candidates } = context;
  const chosen = candidates.filter(
    ({ id }, index) => options.candidate === id || options.candidate === String(index + 1),
  );
  if (options.candidate && chosen.length === 0) {
    throw usageError(
      `There is no candidate ${options.candidate}.`,
      `Give a rank, or one of ${candidates.map(({ id }) => id).join(', ')}.`,
    );
  }
  const rendered = renderPrompt(context, options.candidate ? chosen : candidates);
  return deliver(
    host,
    options.output,
    (options.format ?? 'json') !== 'json'
      ? { text: promptDocument(rendered) }
      : { text: jsonText(rendered, 2), isJson: true },
  );
}
