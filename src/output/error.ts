import type { AdvisorError } from '../platform/errors.js';
import { blocks, bullets, code, logSafe, prose, visible } from '../platform/markdown.js';
import { redact } from '../platform/secrets/redact.js';

/** One line for the cause, one for each detail, and one for the remedy. */
export function errorText({ code: name, message, details, remedy }: AdvisorError): string {
  const lines = [`${name}: ${message}`, ...details.filter(Boolean).map((detail) => `  - ${detail}`), remedy];
  return lines.map(visible).join('\n');
}

export function errorPage({ code: name, message, details, remedy }: AdvisorError): string {
  return blocks(
    `### slop-advisor stopped: ${code(name)}`,
    prose(message),
    bullets(details.filter(Boolean).map(prose)),
    prose(remedy),
  );
}

/** The error's stack, then that of each cause, with secrets redacted. */
export function stackText(error: unknown): string {
  const chain = new Set([error]);
  // A set visits what is added on the way, once, so a cycle ends.
  for (const each of chain) if (each instanceof Error && each.cause !== undefined) chain.add(each.cause);
  const stacks = Array.from(chain, (each) => (each instanceof Error && each.stack) || String(each));
  return redact(stacks.join('\nCaused by: '));
}

export function errorForLog(error: AdvisorError, { withStack = false } = {}): string {
  return logSafe([redact(errorText(error)), ...(withStack ? [stackText(error)] : [])].join('\n'));
}

export function errorJson(error: AdvisorError, { withStack = false } = {}): object {
  const { code: name, message, details, remedy } = error;
  const stack = withStack ? stackText(error) : undefined;
  return { error: { code: name, message: redact(message), details: details.map(redact), remedy, stack } };
}
