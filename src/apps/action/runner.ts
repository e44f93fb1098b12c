import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { EOL } from 'node:os';
import type { Annotation } from './results.js';

// GitHub's workflow commands. @actions/core writes the same, but loads an HTTP stack that adds a sixth to a run.

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

export function annotate({
  level,
  message,
  ...place
}: Pick<Annotation, 'level' | 'message'> & Partial<Annotation>): void {
  const properties = Object.entries(place).flatMap(([name, value]) =>
    value ? `${name}=${escaped(String(value), /[%\r\n:,]/g)}` : [],
  );
  process.stdout.write(`::${[level, properties.join(',')].join(' ').trim()}::${escaped(message, /[%\r\n]/g)}${EOL}`);
}

function appendTo(path: string | undefined, lines: readonly string[]): void {
  if (path) appendFileSync(path, lines.map((line) => line + EOL).join(''));
}

/** The delimiter is random, so no value can end itself and set another output. */
export function setOutputs(outputs: Record<string, string | number | boolean>): void {
  const delimiter = randomUUID();
  appendTo(
    process.env.GITHUB_OUTPUT,
    Object.entries(outputs).flatMap(([name, value]) => [`${name}<<${delimiter}`, String(value), delimiter]),
  );
}

export function writeSummary(markdown: string): void {
  appendTo(process.env.GITHUB_STEP_SUMMARY, [markdown]);
}
