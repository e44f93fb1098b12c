import { parseArgs } from 'node:util';
import { type OptionTable, parseOptions, usageError } from '../../jobs/options.js';
import { messageOf } from '../../platform/errors.js';
import { NAME, VERSION } from '../../platform/product.js';
import type { Command } from './commands.js';
import { commandHelp, overview } from './help.js';

export type Invocation =
  { text: string } | { command: Command; folders: string[]; options: object; operands: string[] };

const GLOBAL = {
  repo: { type: 'string', short: 'C', multiple: true },
  'error-format': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const;

function parseStrictly(args: string[], table: OptionTable, name: string) {
  const own = Object.entries(table).map(([key, { form }]) => [
    key,
    { type: form === 'switch' ? 'boolean' : 'string', multiple: true },
  ]);
  try {
    return parseArgs({ args, options: { ...(Object.fromEntries(own) as object), ...GLOBAL }, allowPositionals: true });
  } catch (error) {
    throw usageError(`${messageOf(error).split(/\.\s/)[0]}.`, `See ${NAME} ${name} --help.`);
  }
}

export function wantsJsonErrors(args: string[]): boolean {
  return parseArgs({ args, options: GLOBAL, strict: false }).values['error-format'] === 'json';
}

export function parseInvocation(args: string[], commands: Record<string, Command>): Invocation {
  const { values: global, positionals: words } = parseArgs({ args, options: GLOBAL, strict: false });
  if (global.version) return { text: `${NAME} ${VERSION}\n` };
  const name = [words.slice(0, 2).join(' '), words[0] ?? ''].find((each) => Object.hasOwn(commands, each)) ?? '';
  const command = commands[name];
  if (!command && (global.help || words.length === 0 || words[0] === 'help')) return { text: overview(commands) };
  if (!command)
    throw usageError(
      `There is no command "${words.slice(0, 2).join(' ')}".`,
      `Use one of ${Object.keys(commands).join(', ')}.`,
    );
  if (global.help) return { text: commandHelp(name, command) };
  const { values, positionals } = parseStrictly(args, command.options, name);
  if (![undefined, 'json', 'text'].includes(values['error-format']))
    throw usageError('--error-format is text or json.', 'Give one of them.');
  const operands = positionals.slice(name.split(' ').length);
  const required = command.operands.filter((operand) => !operand.startsWith('['));
  if (operands.length < required.length || operands.length > command.operands.length) {
    throw usageError(
      `${name} takes ${command.operands.join(' ') || 'no arguments, only options'}.`,
      `See ${NAME} ${name} --help.`,
    );
  }
  const given = values as Record<string, (string | boolean)[] | undefined>;
  const options = parseOptions(
    command.options,
    (key) => (given[key] ?? []).map(String),
    (key) => `--${key}`,
  );
  return { command, folders: values.repo ?? [], options, operands };
}
