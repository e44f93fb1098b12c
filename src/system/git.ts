import { spawn } from 'node:child_process';
import { AdvisorError } from '../core/errors.js';
import { byteSize, MIB, shorten } from '../core/text.js';

export interface GitOptions {
  input?: string;
  environment?: Record<string, string>;
  /** Extra variables for a command that may use the network. Without them, git cannot open a connection. */
  online?: Record<string, string>;
}

export interface GitResult {
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

const MOST_OUTPUT_BYTES = 256 * MIB;
const SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false', 'log.showSignature=false', 'log.follow=false'];
const GLOBAL_ARGUMENTS = ['--no-optional-locks', ...SETTINGS.flatMap((each) => ['-c', each])];
// A partial clone would otherwise download every object that a command touches.
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
const NEUTRAL = {
  LC_ALL: 'C',
  GIT_FLUSH: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

export function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, ...NEUTRAL, ...options.environment, ...(options.online ?? OFFLINE) };
    const stdin = options.input === undefined ? 'ignore' : 'pipe';
    const child = spawn('git', ['-C', cwd, ...GLOBAL_ARGUMENTS, ...args], { env, stdio: [stdin, 'pipe', 'pipe'] });
    const output: Buffer[] = [];
    let size = 0;
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      size += chunk.length;
      output.push(chunk);
      if (size <= MOST_OUTPUT_BYTES) return;
      child.stdout?.destroy();
      const message = `git ${args[0]} printed more than ${byteSize(MOST_OUTPUT_BYTES)}.`;
      reject(new AdvisorError('input_too_large', message, 'Narrow the run with --scope, or split the change.'));
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      stderr = shorten(stderr + chunk, 2000);
    });
    child.on('error', (error) => {
      reject(new AdvisorError('git_failed', `git did not start: ${error.message}`, 'Put git 2.31 or later on PATH.'));
    });
    child.on('close', (status) => resolve({ status, stdout: Buffer.concat(output), stderr: stderr.trim() }));
    // If git stops reading early, its exit status tells why.
    child.stdin?.on('error', () => {}).end(options.input);
  });
}

export async function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { status, stdout, stderr } = await tryGit(cwd, args, options);
  if (status === 0) return stdout;
  throw new AdvisorError('git_failed', `git ${args[0]} failed.`, 'Put right what git reports.', stderr.split('\n'));
}

/** The output of a query such as `merge-base`, or undefined where git has no answer. */
export async function askGit(cwd: string, args: readonly string[]): Promise<string | undefined> {
  const { status, stdout } = await tryGit(cwd, args);
  return status === 0 ? stdout.toString().trim() : undefined;
}

/** The fields of `-z` output. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1);
}

/** A path such as `[id]/page.tsx` is not a pattern. */
export function literally(path: string): string {
  return `:(literal)${path}`;
}
