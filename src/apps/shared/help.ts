import { NAME } from '../../platform/product.js';
import type { Command, Commands } from './command.js';
import type { OptionTable } from './options.js';

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.min(30, Math.max(...rows.map(([left]) => left.length)));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

function optionsHelp(options: OptionTable): string {
  const shown = Object.entries(options).filter(([, { help }]) => help !== '');
  return columns(shown.map(([name, { argument, help }]) => [`--${name} ${argument ?? ''}`, help]));
}

export function commandHelp(name: string, { summary, operands = [] }: Command, options: OptionTable): string {
  return `${summary}.\n\nUsage: ${[NAME, name, ...operands].join(' ')} [options]\n\n${optionsHelp(options)}`;
}

export function overview(commands: Commands): string {
  const rows = Object.entries(commands).map(
    ([name, { summary, operands = [] }]) => [[name, ...operands].join(' '), summary] as const,
  );
  const global = columns([
    ['-C DIR', 'Run as if started in DIR'],
    ['--error-format json', 'Print errors as JSON'],
    ['--debug', "Print an error's stack and its causes"],
    ['--help, --version', "Add --help to a command for that command's options"],
  ]);
  return `Usage: ${NAME} COMMAND [options]\n\n${columns(rows)}\n${global}`;
}
