import type { PullRequest } from '../change/pull-request.js';
import { NamedFiles } from '../platform/files/named-files.js';
import type { Remote } from '../platform/git/repository.js';
import { jsonText } from '../platform/json.js';

/** What a front end tells a command about the world. */
export interface Host {
  directory: string;
  files: NamedFiles;
  now(): number;
  progress(message: string): void;
  pullRequest?: PullRequest;
  /** Without it, nothing is ever fetched. */
  remote?: Remote;
}

export interface Outcome {
  /** For standard output. */
  text: string;
  /** JSON is printed as it is. Anything else is made safe for a log first. */
  isJson?: boolean;
  /** For standard error. */
  remark?: string;
  /** A check was asked for, and it failed. */
  failed?: boolean;
}

export function createHost(directory: string, more: Partial<Host> = {}): Host {
  return { directory, files: new NamedFiles(directory), now: Date.now, progress() {}, ...more };
}

/** Honours `--output`. */
export async function deliver(host: Host, output: string | undefined, outcome: Outcome): Promise<Outcome> {
  if (output === undefined || output === '-') return outcome;
  await host.files.write({ [output]: outcome.text });
  return { ...outcome, text: '' };
}

export function eitherFormat(format: string | undefined, json: unknown, lines: readonly string[]): Outcome {
  return format === 'json' ? { text: jsonText(json, 2), isJson: true } : { text: `${lines.join('\n')}\n` };
}
