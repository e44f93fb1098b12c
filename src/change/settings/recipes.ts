import type { CodeFile } from '../../languages/code-file.js';
import { type LinePiece, linesOf, logicalLines, textOfPieces } from '../../languages/settings/lines.js';
import { groupBy, memoize, rankBy } from '../../platform/collections.js';
import { MAKE_MUTING_OPTIONS } from '../shell/calls.js';
import { type ShellOptions, withOptions } from '../shell/failures.js';
import { PLAIN_SHELL } from '../shell/read.js';
import { expandText } from '../shell/variables.js';
import { keyUnder } from './flatten.js';
import { unrollLoops } from './make-loops.js';
import {
  EMPTY_OUTLINE,
  type Includes,
  NO_LINE,
  type Script,
  type SettingsOutline,
  type SettingsSection,
  type Task,
} from './model.js';
import { commandScript } from './scripts.js';

interface Recipe extends SettingsSection {
  names: string[];
  needs: string[];
  /** Its rule has two colons, or stands in a conditional, so it replaces no other recipe. */
  addsToOthers: boolean;
  /** Its logical lines. */
  commands: LinePiece[][];
}

/** How many conditionals each word opens. */
const CONDITIONALS = new Map(Object.entries({ ifeq: 1, ifneq: 1, ifdef: 1, ifndef: 1, else: 0, endif: -1 }));
const INCLUDING = new Set(['include', '-include', 'sinclude']);
const SHELL_VARIABLES = ['SHELL', '.SHELLFLAGS'];
/** It may follow `export` or `override`, or the targets for which it holds. */
const ASSIGNMENT =
  /^(?:(?<targets>[^:=#]+):(?![:=]) ?)?(?:(?:export|override) )?(?<name>[\w.-]+) ?(?<operator>:{0,3}|[?+!])= ?(?<value>.*)/;
const JUST_ASSIGNMENT = /^(?:\w+ )?[\w-]+ ?:=/;
/** Each target of a rule gets its own copy of the recipe. */
const MOST_TARGETS = 32;
const SPACES = /(?:\\\n|\s)+/g;
const NOT_A_TARGET = /[\s|()&]+/;
const NOT_IN_A_NAME = /[^\w.%/-]+/;
const NOT_IN_A_VARIABLE = /\W/;
const CLOSERS = new Map([
  ['(', ')'],
  ['{', '}'],
]);

/** Turns Make's `$(NAME ...)` into the shell's `${NAME}`, and `$$` into `$`. A call may span lines. */
function expandMake(pieces: readonly LinePiece[]): LinePiece[] {
  let call: { opener: string; depth: number } | undefined;
  return pieces.map(({ text, line }) => {
    let expanded = '';
    for (let at = 0; at < text.length; at++) {
      const character = text.charAt(at);
      if (call) {
        if (character === call.opener) call.depth++;
        if (character === CLOSERS.get(call.opener) && --call.depth === 0) call = undefined;
      } else if (character !== '$') expanded += character;
      else if (CLOSERS.has(text.charAt(++at))) {
        call = { opener: text.charAt(at), depth: 1 };
        const rest = text.slice(at + 1);
        expanded += `\${${rest.slice(0, Math.max(0, rest.search(NOT_IN_A_VARIABLE))) || '_'}}`;
      } else expanded += text[at] === '$' ? '$' : '$_';
    }
    return { text: expanded, line };
  });
}

/** Gives just's `{{ ... }}` the form of a workflow's expression, which the shell's reader takes for one word. */
const expandJust = (pieces: readonly LinePiece[]): LinePiece[] =>
  pieces.map(({ text, line }) => ({ text: text.replaceAll('{{', '${{'), line }));

const oneLine = (pieces: readonly LinePiece[]): string => textOfPieces(pieces).replace(SPACES, ' ').trim();
const withoutComment = (text: string): string => text.split('#')[0]?.trim() ?? '';
const namesIn = (text: string): string[] => text.split(NOT_A_TARGET).filter(Boolean);
const expandMakeText = (text: string): string => textOfPieces(expandMake([{ text, line: NO_LINE }]));

/** The rules, and the other statements. Both sides of a conditional count. */
function readRules(
  lines: readonly LinePiece[][],
  isAssignment: (content: string) => boolean,
): { recipes: Recipe[]; statements: string[] } {
  const recipes: Recipe[] = [];
  const statements: string[] = [];
  let recipe: Recipe | undefined;
  let conditionals = 0;
  for (const pieces of lines) {
    const [written, content] = [textOfPieces(pieces), oneLine(pieces)];
    const [first = '', second = ''] = content.split(NOT_IN_A_NAME).filter(Boolean);
    const step = written.startsWith('\t') ? undefined : CONDITIONALS.get(first);
    conditionals += content.startsWith('#') ? 0 : (step ?? 0);
    if (content === '' || step !== undefined) continue;
    if (recipe && (written.startsWith('\t') || (written.startsWith(' ') && !isAssignment(content))))
      recipe.commands.push(pieces);
    else if (!content.startsWith('#')) {
      const [head = '', ...command] = withoutComment(content).split(';');
      const colon = head.indexOf(':');
      const line = pieces[0]?.line ?? 1;
      const names =
        first === 'define'
          ? [second]
          : colon < 0 || isAssignment(content)
            ? []
            : namesIn(head.slice(0, colon)).slice(0, MOST_TARGETS);
      const needs = namesIn(expandMakeText(head.slice(head.lastIndexOf(':') + 1)));
      recipe =
        names.length > 0
          ? {
              key: keyUnder('targets', names[0] ?? ''),
              line,
              names,
              needs,
              addsToOthers: conditionals > 0 || head.includes('::'),
              commands: [],
            }
          : undefined;
      if (recipe) recipes.push(recipe);
      else statements.push(withoutComment(content));
      if (command.length > 0) recipe?.commands.push([{ text: command.join(';'), line }]);
    }
  }
  return { recipes, statements };
}

/** The logical lines of a Makefile, with those of each file that it includes in their place. */
async function linesWithIncluded(file: CodeFile, includes: Includes | undefined): Promise<LinePiece[][]> {
  const isFocus = !includes || includes.focus === file.path;
  const own = logicalLines(linesOf(file.text()).map((piece) => (isFocus ? piece : { ...piece, line: NO_LINE })));
  const parts: LinePiece[][][] = [];
  for (const pieces of own) {
    parts.push([pieces]);
    const [directive = '', ...patterns] = oneLine(pieces).split(' ');
    for (const pattern of INCLUDING.has(directive) ? patterns : [])
      for (const part of (await includes?.open(pattern)) ?? []) parts.push(await linesWithIncluded(part, includes));
  }
  return parts.flat();
}

/** The variables of each target that has its own, and under the empty name those of the file. */
function variablesOf(statements: readonly string[]): (target: string) => Map<string, string> {
  const of = memoize((_target: string) => new Map<string, string>());
  for (const statement of statements) {
    const { targets, name, operator, value = '' } = ASSIGNMENT.exec(statement)?.groups ?? {};
    for (const table of name ? (targets ? namesIn(targets).slice(0, MOST_TARGETS) : ['']).map(of) : []) {
      const former = table.get(name ?? '') ?? of('').get(name ?? '');
      if (operator === '?' && former !== undefined) continue;
      table.set(name ?? '', `${operator === '+' && former ? `${former} ` : ''}${expandMakeText(value)}`);
    }
  }
  return of;
}

/** Each line of a recipe runs in a shell of its own, unless the file says `.ONESHELL`. */
export async function readMakefile(file: CodeFile, includes?: Includes): Promise<SettingsOutline> {
  const { recipes, statements } = readRules(await linesWithIncluded(file, includes), (content) =>
    ASSIGNMENT.test(content),
  );
  const variablesFor = variablesOf(statements);
  const wordsOf = (name: string): string[] => variablesFor('').get(name)?.split(' ') ?? [];
  const shell = withOptions(PLAIN_SHELL, SHELL_VARIABLES.flatMap(wordsOf));
  const rulesByName = groupBy(
    recipes.flatMap((recipe) => recipe.names.map((name) => ({ name, recipe }))),
    ({ name }) => name,
  );
  const ignoring = rulesByName.get('.IGNORE')?.map(({ recipe }) => recipe.needs) ?? [];
  const ignored = new Set(ignoring.flat());
  const ignoresAll = ignoring.some((needs) => needs.length === 0);
  const muting = wordsOf('MAKEFLAGS').find((word) => MAKE_MUTING_OPTIONS.includes(word));
  const tasks = Array.from(rulesByName, ([name, rules]): Task => {
    const key = keyUnder('targets', name);
    const variables = [variablesFor(name), variablesFor('')];
    const mutedBy = ignoresAll || ignored.has(name) ? '.IGNORE' : muting && `make ${muting}`;
    // A later recipe for a target replaces the earlier, unless the rule has two colons.
    const withRecipe = rules.map(({ recipe }) => recipe).filter(({ commands }) => commands.length > 0);
    const commands = withRecipe
      .filter((recipe, index) => recipe.addsToOthers || index === withRecipe.length - 1)
      .flatMap((recipe) => recipe.commands);
    const expandList = (text: string): string => expandText(expandMakeText(text), variables);
    const scripts = commands.map((pieces) => ({
      ...commandScript(key, expandMake(unrollLoops(pieces, expandList)), shell),
      variables,
      mutedBy,
    }));
    const [first] = scripts;
    return {
      key,
      name,
      line: rules[0]?.recipe.line ?? 1,
      needs: rules.flatMap(({ recipe }) => recipe.needs).flatMap((need) => namesIn(expandText(need, variables))),
      scripts:
        rulesByName.has('.ONESHELL') && first
          ? [{ ...first, pieces: scripts.flatMap(({ pieces }) => pieces) }]
          : scripts,
    };
  }).filter(({ name }) => !name.startsWith('.'));
  const [goal] = wordsOf('.DEFAULT_GOAL');
  const hasIncludes = statements.some((statement) => INCLUDING.has(statement.split(' ')[0] ?? ''));
  return { ...outlineOf(rankBy(tasks, ({ name }) => Number(name === goal))), hasIncludes };
}

function outlineOf(tasks: Task[]): SettingsOutline {
  return { ...EMPTY_OUTLINE, tasks };
}

/** Each line of a recipe runs in a shell of its own, unless the recipe starts with `#!`. */
export function readJustfile(text: string): SettingsOutline {
  const { recipes, statements } = readRules(logicalLines(linesOf(text)), (content) => JUST_ASSIGNMENT.test(content));
  const shellSetting = statements.filter((statement) => statement.startsWith('set shell'));
  const shell: ShellOptions = withOptions(
    PLAIN_SHELL,
    shellSetting.flatMap((statement) => statement.split(NOT_IN_A_NAME)),
  );
  const scriptsOf = ({ key, commands }: Recipe): Script[] => {
    const firstLine = textOfPieces(commands[0] ?? []).trim();
    if (!firstLine.startsWith('#!')) return commands.map((pieces) => commandScript(key, expandJust(pieces), shell));
    return [commandScript(key, expandJust(commands.flat()), withOptions(PLAIN_SHELL, firstLine.split(' ')))];
  };
  // The words after a recipe's name are its parameters.
  return outlineOf(
    recipes.map((recipe) => ({
      key: recipe.key,
      line: recipe.line,
      name: recipe.names[0]?.replace('@', '') ?? '',
      needs: recipe.needs,
      scripts: scriptsOf(recipe),
    })),
  );
}
