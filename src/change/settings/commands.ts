import { type Flag, flagsOf } from '../shell/flags.js';
import { operandKindOf, operandsOf } from '../shell/operands.js';
import { type CommandRole, familyOfTool, roleOfCommand } from '../shell/purposes.js';
import type { ShellCommand } from '../shell/read.js';
import type { Variables } from '../shell/variables.js';
import type { CheckRun, Placement } from './model.js';

/** What is known of a command before its words are read. */
export type CommandSite = Pick<
  CheckRun,
  keyof Placement | 'folder' | 'origin' | 'quoted' | 'line' | 'callLines' | 'isStanding'
>;

/** An operand such as `tests/test_a.py::test_b` picks one test from a file. */
export const TEST_IN_FILE = '::';

const PART_OF_PATH = /[./$]/;

/** An option's value, such as `ignore::Warning`, starts with no path. */
const namesTestInFile = (text: string): boolean =>
  text.includes(TEST_IN_FILE) && PART_OF_PATH.test(text.slice(0, text.indexOf(TEST_IN_FILE)));

/** As in `$(go list ./... | grep -v mocks)`. */
const INVERTED_SEARCH = /\| ?e?grep (?:-E )?-E?vE? (?:-[Ee] )?["']?([^\s"'`]+)/g;
const ALTERNATIVE = /\\?\|/;
const NO_PART_OF_PATH = /[()^$]/g;

/** What a substitution takes out of the list that it gives a check. A package is named by its folder. */
function filteredOut(text: string, kind: string, line: number): Flag[] {
  return [...text.matchAll(INVERTED_SEARCH)].flatMap(([, search = '']) =>
    search.split(ALTERNATIVE).flatMap((written): Flag | [] => {
      const part = written.replace(NO_PART_OF_PATH, '');
      const start = part.startsWith('/') ? `**${part}` : `*${part}`;
      const value = `${start}${part.endsWith('/') ? '**' : kind === 'packages' ? '*/**' : '*'}`;
      return part === '' ? [] : { name: 'grep -v', effect: 'leaves_out', value, line };
    }),
  );
}

/** One for each of the command's purposes. */
export function checksOf(
  command: ShellCommand,
  { purposes, tool }: CommandRole,
  site: CommandSite,
  variables: Variables,
): CheckRun[] {
  const { words, line } = command;
  const options = flagsOf(command, variables, tool?.index);
  if (options.some(({ effect }) => effect === 'does_not_check')) return [];
  const kind = tool ? operandKindOf(tool.name) : 'other';
  const operands = tool && kind !== 'other' ? operandsOf(words.slice(tool.index + 1), options) : [];
  const byName = operands
    .filter(({ text, mayBeValue }) => (kind === 'names' ? !mayBeValue && !text.includes('$') : namesTestInFile(text)))
    .map(({ text }): Flag => ({ name: 'a filter by name', effect: 'filters', value: text, line }));
  const text = words.join(' ');
  return purposes.map((purpose) => ({
    ...site,
    mutedBy: options.find(({ effect }) => effect === 'mutes')?.name ?? site.mutedBy,
    purpose,
    words,
    text,
    tool: tool?.name ?? text,
    knownBy: tool ? 'program' : 'name',
    family: tool && familyOfTool(tool.name),
    flags: [...options, ...byName, ...filteredOut(text, kind, line)],
    operands: kind === 'names' ? [] : operands,
  }));
}

const BETWEEN_COMMANDS = /[\n;&|()`]/;
const BETWEEN_WORDS = /[\s"']+/;

/** A generous guess from the words alone, for a script that the grammar cannot read or need not. */
export function seemsToCheck(script: string): boolean {
  return script
    .replaceAll('\\\n', ' ')
    .split(BETWEEN_COMMANDS)
    .map((command) => command.split(BETWEEN_WORDS).filter((word) => word !== '' && !word.includes('=')))
    .some((words) => roleOfCommand(words).purposes.length > 0);
}
