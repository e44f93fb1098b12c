import { spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, sep } from 'node:path';
import { memoize } from '../collections.js';
import { AdvisorError } from '../errors.js';
import { byteSize, MIB, shorten } from '../text.js';

export interface GitOptions {
  input?: string;
  environment?: Record<string, string | undefined>;
  /** Honour the user's own attribute and ignore files. Only for asking what the worktree holds. */
  asConfigured?: boolean;
}

export interface GitResult {
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

const INSTALL_GIT = 'Put git 2.31 or later on PATH.';
const MOST_OUTPUT_BYTES = 256 * MIB;
const SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false', 'log.showSignature=false', 'log.follow=false'];
/** Git's defaults, in place of personal settings that would change what one commit looks like. Git knows /dev/null on Windows too. */
const IMPERSONAL = ['core.attributesFile=/dev/null', 'core.excludesFile=/dev/null', 'core.bigFileThreshold=512m'];
// A partial clone would otherwise download every object that a command touches.
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
const NEUTRAL = {
  LC_ALL: 'C',
  GIT_FLUSH: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
};

const trustedFolders = new Set<string>();

/** Git refuses a checkout that belongs to another user, as it does in a container job. */
export function trustCheckout(root: string): void {
  trustedFolders.add(root.split(sep).join('/'));
}

function isProgram(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() === true && (process.platform === 'win32' || (stats.mode & 0o111) !== 0);
}

/** Given a bare name, Windows looks in the current folder first, and so does any system for an empty or relative entry of PATH. */
const findProgram = memoize((searchPath: string): string => {
  const folders = searchPath.split(delimiter).map((folder) => folder.replaceAll('"', ''));
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  const found = folders.find((folder) => isAbsolute(folder) && isProgram(join(folder, name)));
  if (found) return join(found, name);
  throw new AdvisorError('git_failed', 'git is not on PATH.', INSTALL_GIT);
});

export interface GitInvocation {
  program: string;
  args: string[];
  /** It lets git reach the network. */
  env: NodeJS.ProcessEnv;
}

export function gitInvocation(cwd: string, args: readonly string[], options: GitOptions = {}): GitInvocation {
  const trusted = Array.from(trustedFolders, (folder) => `safe.directory=${folder}`);
  const settings = [...SETTINGS, ...trusted, ...(options.asConfigured ? [] : IMPERSONAL)];
  return {
    program: findProgram(process.env.PATH ?? ''),
    args: ['-C', cwd, '--no-optional-locks', ...settings.flatMap((each) => ['-c', each]), ...args],
    env: {
      ...process.env,
      ...NEUTRAL,
      ...(!options.asConfigured && { GIT_ATTR_NOSYSTEM: '1' }),
      ...options.environment,
    },
  };
}

/** Runs git with no way to open a connection. */
export function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const { program, args: allArgs, env } = gitInvocation(cwd, args, options);
    const stdin = options.input === undefined ? 'ignore' : 'pipe';
    const child = spawn(program, allArgs, { env: { ...env, ...OFFLINE }, stdio: [stdin, 'pipe', 'pipe'] });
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
      if (stderr.length < MIB) stderr += chunk;
    });
    child.on('error', (error) => {
      reject(new AdvisorError('git_failed', `git did not start: ${error.message}`, INSTALL_GIT));
    });
    child.on('close', (status) =>
      resolve({ status, stdout: Buffer.concat(output), stderr: shorten(stderr.trim(), 2000) }),
    );
    // If git stops reading early, its exit status tells why.
    child.stdin?.on('error', () => {}).end(options.input);
  });
}

export function gitFailure(args: readonly string[], { stderr }: GitResult): AdvisorError {
  return new AdvisorError('git_failed', `git ${args[0]} failed.`, 'Put right what git reports.', stderr.split('\n'));
}

export async function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const result = await tryGit(cwd, args, options);
  if (result.status === 0) return result.stdout;
  throw gitFailure(args, result);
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
