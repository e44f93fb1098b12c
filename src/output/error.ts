import type { AdvisorError } from '../platform/errors.js';
import { blocks, bullets, code, prose, visible } from '../platform/markdown.js';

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
