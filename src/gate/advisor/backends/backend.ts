import type { Action } from '../../../rules/support/action.js';
import type { Opinion } from '../protocol.js';

export type Backend = (action: Action) => Opinion | Promise<Opinion>;

/** A back end's refusal, with the status that tells the client whether to escalate (4xx) or to count an outage (5xx). */
export class BackendRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Sides {
  /** What the action brings about: its name, its params, and the lines that it adds. */
  added: string;
  removed: string;
}

function describe(value: unknown): string {
  if (value === null || typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.map(describe).join(', ') || 'none';
  return Object.entries(value)
    .map(([key, member]) => `${key}: ${describe(member)}`)
    .join('\n');
}

export function sidesOf({ action, params }: Action): Sides {
  const { diff, ...rest } = params;
  if (typeof diff !== 'string') return { added: `${action}\n${describe(params)}`, removed: '' };
  const lines = diff.split('\n');
  const without = (sign: string): string =>
    lines
      .filter((line) => !line.startsWith(sign))
      .map((line) => line.replace(/^[-+]\s*/, ''))
      .join('\n');
  return {
    added: `${action}\n${describe(rest)}\n${without('-')}`,
    removed: lines.flatMap((line) => (line.startsWith('-') ? line.slice(1).trim() : [])).join('\n'),
  };
}
