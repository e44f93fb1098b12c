import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Action } from '../src/rules/support/action.js';
import { lines } from './harness.js';

export interface Labelled {
  escalate: boolean;
  action: Action;
}

export function readCases(...names: string[]): Labelled[] {
  return names
    .flatMap((name) => lines(readFileSync(join(import.meta.dirname, 'advisor-tiers', `${name}.jsonl`), 'utf8')))
    .map((line) => JSON.parse(line) as Action & { label: string })
    .map(({ label, ...action }) => ({ escalate: label === 'escalate', action }));
}
