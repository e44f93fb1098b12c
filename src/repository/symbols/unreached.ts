import type { Kind } from '../../languages/kind.js';
import { isComment, lineShapesOf } from '../../languages/lines.js';
import { familyOf } from '../../languages/registry.js';
import { type Definition, unitAt } from '../../languages/syntax/definitions.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { isTestCase } from '../../languages/test-forms.js';
import { unique } from '../../platform/collections.js';
import { contains } from '../../platform/ranges.js';
import type { Inventory } from '../inventory.js';
import type { SourceFile } from '../source-file.js';
import { type Hits, searchWords } from './search.js';
import { occurrencesIn, WORDS } from './words.js';

// That no resolved path leads from a test to a function proves little. So this goes by words: every mention of a name
// anywhere counts as a way to it, and any mention that is not plainly inside another function ends the proof.

/** Past these, some way from a test is likely, and the search would be long. */
const MOST_STEPS = 3;
const MOST_FUNCTIONS = 5;
const MOST_FILES_OF_A_NAME = 6;
const ANY_EXTENSION = ['*'];
const PROSE: readonly Kind[] = ['docs', 'changelog'];
/** A name in two underscores, an operator or a computed key is called by the language itself. */
const PLAIN_NAME = /^(?!__)\w+$/;
const UNDER_ANOTHER_NAME = /\b(as|default)\b/;

export interface PlacedFunction {
  file: SourceFile;
  definition: Definition;
}

interface Climb {
  target: PlacedFunction;
  /** The target, and all that leads to it so far. */
  seen: PlacedFunction[];
  open: PlacedFunction[];
}

/** A plugin's hook is named after the framework that looks it up, as `pytest_configure` is. */
function isNamedAfterImport({ file, definition }: PlacedFunction): boolean {
  const [prefix = '', ...rest] = definition.name.split('_');
  const { preamble } = lineShapesOf(file.path);
  const importsPrefix = (line: string): boolean => preamble.test(line) && line.match(WORDS)?.[1] === prefix;
  return rest.length > 0 && file.lines.some(importsPrefix);
}

/** Whether something may run it without writing its name: a framework, a runner, the language, or an import by another name. */
function mayRunUnnamed({ file, definition }: PlacedFunction): boolean {
  const { kind, name, owner, start, nameLine, isInlineTest } = definition;
  const isDecorated = start < nameLine;
  const isConstructor = name === owner;
  return (
    kind !== 'function' ||
    isInlineTest ||
    isTestCase(file.path, file.lines, definition) ||
    isDecorated ||
    isConstructor ||
    isNamedAfterImport({ file, definition }) ||
    !PLAIN_NAME.test(name) ||
    UNDER_ANOTHER_NAME.test(file.lines[nameLine - 1] ?? '')
  );
}

/** Undefined if some mention may be a way from a test. */
function namersIn(file: SourceFile, { definition }: PlacedFunction): PlacedFunction[] | undefined {
  const namers: PlacedFunction[] = [];
  for (const [index, text] of file.lines.entries()) {
    const mentions = text.includes(definition.name) ? occurrencesIn(text, definition.name) : [];
    const unit = mentions.length > 0 ? unitAt(file.definitions(), index + 1) : undefined;
    if (mentions.length === 0 || unit === definition) continue;
    // An example in a comment may be run as a test.
    if (isComment(text) && !mentions.some(({ after }) => after.startsWith('('))) continue;
    if (lineShapesOf(file.path).preamble.test(text) && !UNDER_ANOTHER_NAME.test(text)) continue;
    if (!unit || unit.name === definition.name || (unit.docstring && contains(unit.docstring, index + 1)))
      return undefined;
    namers.push({ file, definition: unit });
  }
  return namers;
}

async function namersOf(
  inventory: Inventory,
  named: PlacedFunction,
  hits: Hits,
): Promise<PlacedFunction[] | undefined> {
  const paths: string[] = [];
  for (const path of hits.get(named.definition.name) ?? []) {
    if (!PROSE.includes(inventory.listedKind(path))) paths.push(path);
    if (paths.length > MOST_FILES_OF_A_NAME) return undefined;
  }
  const isOwnSource = (path: string): boolean =>
    inventory.listedKind(path) === 'source' && familyOf(path) === familyOf(named.file.path);
  if (paths.length === 0 || !paths.every(isOwnSource)) return undefined;
  await loadGrammars(paths);
  const namers: PlacedFunction[] = [];
  for (const file of paths.sort().map((path) => inventory.openToShow(path))) {
    const found = typeof file === 'string' ? undefined : namersIn(file, named);
    if (!found) return undefined;
    namers.push(...found);
  }
  return namers;
}

/** The climb one step further up, or undefined if it can prove nothing. */
async function stepUp(inventory: Inventory, { target, seen, open }: Climb, hits: Hits): Promise<Climb | undefined> {
  const above: PlacedFunction[] = [];
  for (const each of open) {
    const namers = await namersOf(inventory, each, hits);
    if (!namers) return undefined;
    const { isExported, owner } = each.definition;
    // A function that is neither named nor exported is an entry point, or dead. A public method may serve an interface.
    if ((namers.length === 0 && !isExported) || (owner && isExported && each !== target)) return undefined;
    for (const namer of namers)
      if (![...seen, ...above].some(({ definition }) => definition === namer.definition)) above.push(namer);
  }
  const isOpenEnded = above.some(mayRunUnnamed) || seen.length + above.length > MOST_FUNCTIONS;
  return isOpenEnded ? undefined : { target, seen: [...seen, ...above], open: above };
}

/** Those of these functions that no test names, nor names anything that leads to them. Each comes with what does lead to it. */
export async function unreachedAmong(
  inventory: Inventory,
  targets: readonly PlacedFunction[],
): Promise<Map<PlacedFunction, PlacedFunction[]>> {
  let climbs: Climb[] = targets
    .filter((target) => !mayRunUnnamed(target))
    .map((target) => ({ target, seen: [target], open: [target] }));
  for (let step = 0; step < MOST_STEPS; step++) {
    const words = unique(climbs.flatMap(({ open }) => open.map(({ definition }) => definition.name)));
    const hits = await searchWords(inventory.worktree.checkout.root, words, ANY_EXTENSION, { untracked: true });
    const next = await Promise.all(climbs.map((climb) => stepUp(inventory, climb, hits)));
    climbs = next.filter((climb) => climb !== undefined);
  }
  return new Map(climbs.filter(({ open }) => open.length === 0).map(({ target, seen }) => [target, seen.slice(1)]));
}
