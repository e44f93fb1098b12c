import type { Terminal } from '../shared/command-line.js';
import { runAsProcess, runCommandLine } from '../shared/command-line.js';
import { COMMANDS } from './commands/index.js';

/** Returns the exit status. */
export function run(args: string[], terminal: Terminal): Promise<number> {
  return runCommandLine(args, terminal, COMMANDS);
}

export function main(): Promise<void> {
  return runAsProcess(COMMANDS);
}
