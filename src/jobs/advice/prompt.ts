import type { Prompt } from '../../advice/prompt.js';
import { renderPrompt } from '../../advice/prompt.js';
import { usageError } from '../../platform/errors.js';
import { readContextFile } from '../context/context-file.js';
import type { Host } from '../host.js';

export interface PromptRequest {
  contextFile: string;
  /** An id or a rank. Without it, the prompt covers every candidate. */
  candidate?: string;
}

export async function makePrompt(host: Host, { contextFile, candidate }: PromptRequest): Promise<Prompt> {
  const context = await readContextFile(host, contextFile);
  if (!candidate) return renderPrompt(context);
  const chosen = context.candidates.filter(({ id }, index) => candidate === id || candidate === String(index + 1));
  if (chosen.length > 0) return renderPrompt(context, chosen);
  const ids = context.candidates.map(({ id }) => id);
  throw usageError(`There is no candidate ${candidate}.`, `Give a rank, or one of ${ids.join(', ')}.`);
}
