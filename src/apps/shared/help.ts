import { NAME } from '../../platform/product.js';
import type { Command, Commands } from './command.js';
import type { OptionTable } from './options.js';

type Row = readonly [string, string];

const widthOf = (rows: readonly Row[]): number => Math.min(36, Math.max(...rows.map(([left]) => left.length)));

function columns(rows: readonly Row[], width = widthOf(rows)): string {
  const padded = (left: string): string =>
    left.length > width ? `${left}\n  ${' '.repeat(width)}` : left.padEnd(width);
  return rows.map(([left, right]) => `  ${padded(left)}  ${right}\n`).join('');
}

function optionsHelp(options: OptionTable): string {
  const shown = Object.entries(options).filter(([, { help }]) => help !== '');
  return columns(shown.map(([name, { argument, help }]) => [`--${name} ${argument ?? ''}`, help]));
}

export function commandHelp(name: string, { summary, operands = [] }: Command, options: OptionTable): string {
  return `${summary}.\n\nUsage: ${[NAME, name, ...operands].join(' ')} [options]\n\n${optionsHelp(options)}`;
}

const GLOBAL_OPTIONS: Row[] = [
  ['-C DIR', 'Run as if started in DIR'],
  ['--error-format json', 'Print errors as JSON'],
  ['--debug', "Print an error's stack and its causes"],
  ['--help, --version', "Add --help to a command for that command's options"],
];

export function overview(commands: Commands): string {
  const groups = new Map<string, Row[]>();
  for (const [name, { summary, operands = [], heading = 'Commands' }] of Object.entries(commands))
    groups.set(heading, [...(groups.get(heading) ?? []), [[name, ...operands].join(' '), summary]]);
  groups.set('Options of every command', GLOBAL_OPTIONS);
  const width = widthOf([...groups.values()].flat());
  const sections = Array.from(groups, ([heading, rows]) => `${heading}:\n${columns(rows, width)}`);
  return [`Usage: ${NAME} COMMAND [options]\n`, ...sections].join('\n');
}
