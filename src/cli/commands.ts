import * as flags from '../commands/flags.js';
import type { Host, Outcome } from '../commands/host.js';
import type { OptionTable, Parsed } from '../commands/options.js';

export interface Command {
  summary: string;
  /** Names of the arguments that follow the command. One in brackets may be left out. */
  operands: readonly string[];
  options: OptionTable;
  run(host: Host, options: never, operands: string[]): Promise<Outcome>;
}

type Run<T extends OptionTable> = (host: Host, options: Parsed<T>, operands: string[]) => Outcome | Promise<Outcome>;

/** A command's code loads only when it runs, which keeps start-up short. */
function command<T extends OptionTable>(
  summary: string,
  options: T,
  load: () => Promise<Run<T>>,
  operands: string[] = [],
): Command {
  return { summary, operands, options, run: async (...args) => (await load())(...args) };
}

export const COMMANDS: Record<string, Command> = {
  advise: command(
    'Build a context and print its receipt',
    flags.ADVISE,
    async () => (await import('../commands/advise.js')).advise,
  ),
  schema: command(
    'Print the JSON Schema of a format',
    {},
    async () => (await import('../commands/schemas.js')).schema,
    ['NAME'],
  ),
};
