import { partOf } from '../context/prompt/change.js';
import { type Message, messagesFor } from '../context/prompt/messages.js';
import type { Context, ContextCandidate } from '../context/schema.js';
import { blocks, fenced } from '../platform/markdown.js';
import { answerSchemaFor } from './asked-answer.js';

export interface Prompt {
  /** A large change is asked about in several prompts. */
  part: number;
  parts: number;
  /** The trust zone of each message, in order. */
  zones: string[];
  messages: Omit<Message, 'zone'>[];
  answer_schema: object;
}

export const partCount = ({ change }: Context): number => change?.parts ?? 1;

export function candidatesOfPart(context: Context, part: number): ContextCandidate[] {
  return context.candidates.filter((candidate) => partOf(candidate) === part);
}

/** Asks about candidates of one part; by default, about all those of the first. */
export function renderPrompt(
  context: Context,
  candidates: readonly ContextCandidate[] = candidatesOfPart(context, 1),
): Prompt {
  const part = partOf(candidates[0] ?? {});
  const messages = messagesFor(context, candidates, part);
  return {
    part,
    parts: partCount(context),
    zones: messages.map(({ zone }) => zone),
    messages: messages.map(({ role, content }) => ({ role, content })),
    answer_schema: answerSchemaFor(context, candidates),
  };
}

/** The same as one document, for an agent that takes a single text. */
export function promptDocument({ zones, messages }: Prompt): string {
  return `${blocks(...messages.map(({ role, content }, index) => `# ${zones[index]}\n\n${role === 'system' ? content : fenced(content)}`))}\n`;
}
