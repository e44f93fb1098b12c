import { execFileSync } from 'node:child_process';

const BIG_BUFFER = 1 << 30;

/** Throws, with the command's standard error, when it fails. */
export function run(directory: string, [program = '', ...args]: readonly string[], input = ''): string {
  return execFileSync(program, args, { cwd: directory, input, encoding: 'utf8', maxBuffer: BIG_BUFFER, stdio: 'pipe' });
}

export function git(directory: string, ...args: string[]): string {
  return run(directory, ['git', '-c', 'core.quotePath=false', ...args]);
}

export function checkOut(directory: string, commit: string): void {
  git(directory, 'checkout', '--quiet', '--force', '--detach', commit);
}

export function required(value: string | undefined, flag: string): string {
  if (value === undefined) throw new Error(`Pass --${flag}.`);
  return value;
}
