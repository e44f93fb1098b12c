import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { PullRequest } from '../change/pull-request.js';
import { jsonText } from '../core/json.js';
import { writeOutput } from '../system/files.js';
import { askGit, literally } from '../system/git.js';
import { usageError } from './options.js';

/** What a front end tells a command about the world. */
export interface Host {
  directory: string;
  now(): number;
  progress(message: string): void;
  pullRequest?: PullRequest;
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

export function hostPath(host: Host, path: string): string {
  return path === '-' ? path : resolve(host.directory, path);
}

async function isTracked(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const real = realpathSync(path);
  return Boolean(await askGit(dirname(real), ['ls-files', '--', literally(basename(real))]));
}

/** Honours `--output`. */
export async function deliver(host: Host, output: string | undefined, outcome: Outcome): Promise<Outcome> {
  if (output === undefined || output === '-') return outcome;
  const path = hostPath(host, output);
  if (await isTracked(path))
    throw usageError(`The output ${output} is a tracked file, and would be overwritten.`, 'Name another file.');
  writeOutput(path, outcome.text);
  return { ...outcome, text: '' };
}

export function eitherFormat(format: string | undefined, json: unknown, lines: readonly string[]): Outcome {
  return format === 'json' ? { text: jsonText(json, 2), isJson: true } : { text: `${lines.join('\n')}\n` };
}
