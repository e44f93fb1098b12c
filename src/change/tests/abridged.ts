import type { Node } from 'web-tree-sitter';
import { isDecorator, leadsDefinition, lineShapesOf } from '../../languages/lines.js';
import { languageOf } from '../../languages/registry.js';
import { isPlainImport } from '../../languages/syntax/code-tokens.js';
import { type Definition, lineage } from '../../languages/syntax/definitions.js';
import { isTestCase } from '../../languages/test-forms.js';
import { type LineRange, linesOf } from '../../platform/ranges.js';
import { SourceFile } from '../../repository/source-file.js';
import type { FileChange } from '../file-change.js';
import { canUse, holdsHelpers } from './unchanged-files.js';

// A shortcut for speed. Most changes edit a few tests of a long file, and nothing that its other tests depend on. Those
// other tests cannot lose a check, so they are blanked before the file is read. In any doubt, the file stays whole.

/** The cost is the number of edited tests and new helpers, times the size of their file. */
const MOST_EDITED_DEFINITIONS = 100;
/** The cost is the square of the number of changed files. */
const MOST_FILES = 100;
/** The types of syntax nodes that may wrap a definition, and of those that are one. A call is one in `it('…', …)`. */
const WRAPPER = /^(expression_statement|export_statement|lexical_declaration|variable_declaration)$/;
const DEFINITION = /^call|(definition|declaration|declarator|item|method|class|module)$/;
const WORD = /[\p{L}\p{N}_$]+/gu;
const LIST_MARKS = /[\s(){},;]/g;

interface Case extends Definition {
  text: string;
}

interface Side {
  file: SourceFile;
  cases: Case[];
}

/** The tree numbers its lines differently after a stray CR, and a syntax error may hide where a test ends. */
const parses = (file: SourceFile): boolean =>
  file.syntax()?.hasError === false && !file.lines.some((line) => line.includes('\r'));

/** The smallest syntax node that covers all the text on these lines. */
function nodeOn(file: SourceFile, { start, end }: LineRange): Node | undefined {
  const [first = '', last = ''] = [file.lines[start - 1], file.lines[end - 1]];
  const from = { row: start - 1, column: first.length - first.trimStart().length };
  return file.syntax()?.descendantForPosition(from, { row: end - 1, column: last.trimEnd().length }) ?? undefined;
}

const fillsLines = ({ lines }: SourceFile, node: Node, { start, end }: LineRange): boolean =>
  lines
    .slice(start - 1, end)
    .join('\n')
    .trim() === node.text.trim();

/** Whole lines are blanked, so a definition must not share one with other code, as in `}); return;`. */
function hasOwnLines(file: SourceFile, { start, nameLine, end }: Definition): boolean {
  let node = nodeOn(file, { start: nameLine, end });
  // Some grammars leave decorators outside the node that they decorate.
  const isDecorated = start < nameLine && isDecorator(lineShapesOf(file.path), file.lines[start - 1] ?? '');
  if (isDecorated ? (node?.startPosition.row ?? 0) < start - 1 : !node || !fillsLines(file, node, { start, end }))
    return false;
  while (node && WRAPPER.test(node.type)) node = node.namedChildCount === 1 ? node.namedChildren[0] : undefined;
  return DEFINITION.test(node?.type ?? '');
}

function sideOf(file: SourceFile): Side {
  const { path, lines } = file;
  const isCase = (each: Definition): boolean =>
    isTestCase(path, lines, each) &&
    !lineage(each.parent).some(({ kind }) => kind === 'function') &&
    hasOwnLines(file, each);
  const cases = file.definitions().filter(isCase);
  return { file, cases: cases.map((each) => ({ ...each, text: lines.slice(each.start - 1, each.end).join('\n') })) };
}

function casesNotIn(other: Side, { cases }: Side): Case[] {
  const texts = new Set(other.cases.map(({ text }) => text));
  return cases.filter(({ text }) => !texts.has(text));
}

function linesWithout({ lines }: SourceFile, ranges: readonly LineRange[]): string[] {
  const gone = new Set(ranges.flatMap(linesOf));
  return lines.map((line, index) => (gone.has(index + 1) ? '' : line));
}

function withComments(file: SourceFile, { start, end }: LineRange): LineRange {
  // Only the tree can tell a comment from a line that has code after one.
  const isComment = (line: number): boolean =>
    leadsDefinition(lineShapesOf(file.path), file.lines[line - 1] ?? '') &&
    !!nodeOn(file, { start: line, end: line })?.type.includes('comment');
  while (start > 1 && isComment(start - 1)) start--;
  return { start, end };
}

interface Import extends LineRange {
  /** Each name as it is written, with its alias, and a key that also says where it comes from. */
  bindings: { written: string; key: string }[];
}

/** The imports that have lines of their own and spell out the names that they bind. Any other counts as code. */
function importsIn(file: SourceFile): Import[] {
  const importedNames = languageOf(file.path)?.layout?.importedNames;
  return (file.syntax()?.namedChildren ?? []).flatMap((statement) => {
    const { text, startIndex, startPosition, endPosition } = statement;
    const lines = { start: startPosition.row + 1, end: endPosition.row + 1 };
    const isImport = isPlainImport(file.path, text) && fillsLines(file, statement, lines);
    const names = (isImport && importedNames?.(statement)) || [];
    const [first, last] = [names[0], names.at(-1)];
    if (!first || !last) return [];
    const origin = text.slice(0, first.startIndex - startIndex) + text.slice(last.endIndex - startIndex);
    const source = origin.replace(LIST_MARKS, '');
    return {
      ...lines,
      bindings: names.map(({ type, text: written }) => ({ written, key: `${source} ${type} ${written}` })),
    };
  });
}

/**
 * Whether the two versions are the same outside some definitions and the comments above those. Their imports may differ
 * only in names that one of the versions does not use.
 */
function haveSameFrame(...versions: { file: SourceFile; except: readonly Definition[] }[]): boolean {
  const sides = versions.map(({ file, except }) => {
    const imports = importsIn(file);
    return { file, except, imports, words: new Set(linesWithout(file, imports).join('\n').match(WORD)) };
  });
  const isUsed = (word: string): boolean => sides.every(({ words }) => words.has(word));
  const frames = sides.map(({ file, except, imports }) => {
    const lines = linesWithout(file, [...imports, ...except.map((each) => withComments(file, each))]);
    for (const { start, bindings } of imports)
      lines[start - 1] = bindings
        .flatMap(({ written, key }) => (written.match(WORD)?.some(isUsed) ? key : []))
        .sort()
        .join('\n');
    return lines.filter((line) => line.trim()).join('\n');
  });
  return new Set(frames).size === 1;
}

/** New suites and top-level helpers, whose names the old file does not hold, so that no old test can mean them. */
function newcomersIn({ file, cases }: Side, before: SourceFile): Definition[] {
  const suites = new Set(cases.flatMap(({ parent }) => lineage(parent)));
  const oldNames = new Set(before.definitions().map(({ name }) => name));
  // A runner reads some values by their names, such as `pytestmark`.
  const isInert = (each: Definition): boolean => suites.has(each) || (!each.parent && each.kind !== 'value');
  return file
    .definitions()
    .filter((each) => isInert(each) && !oldNames.has(each.name))
    .slice(0, MOST_EDITED_DEFINITIONS)
    .filter((each) => !before.text().includes(each.name) && hasOwnLines(file, each));
}

interface Abridged {
  change: FileChange;
  /** Some test of the old file is left to be read. */
  replacesTests: boolean;
}

/** Undefined where the change edits more of the file than its tests. */
function abridge(change: FileChange): Abridged | undefined {
  const { before, after } = change;
  if (!before || !after) return !before && !holdsHelpers(change.path) ? { change, replacesTests: false } : undefined;
  // A file's name may decide whether its tests run.
  if (before.path !== after.path || ![before, after].every(parses)) return undefined;
  const [old, now] = [sideOf(before), sideOf(after)];
  const [replaced, written] = [casesNotIn(now, old), casesNotIn(old, now)];
  const edited = [...replaced, ...written];
  // The checks of a removed test may have moved to any other test, so all of them must be read.
  const names = new Set(written.map(({ name }) => name));
  if (edited.length > MOST_EDITED_DEFINITIONS || replaced.some(({ name }) => !names.has(name))) return undefined;
  const fresh = [...written, ...newcomersIn(now, before)];
  if (!haveSameFrame({ file: before, except: replaced }, { file: after, except: fresh })) return undefined;
  // A test may call another, or hide one of the same name.
  const isApart = ({ name, text }: Case): boolean =>
    !edited.some((each) => each.name === name || text.includes(each.name) || each.text.includes(name));
  const shortened = ({ file, cases }: Side): SourceFile => {
    const apart = cases.filter(isApart);
    return apart.length > 0 ? new SourceFile(file.path, Buffer.from(linesWithout(file, apart).join('\n'))) : file;
  };
  const sides = { before: shortened(old), after: shortened(now) };
  if (!Object.values(sides).every(parses)) return undefined;
  return { change: { ...change, ...sides }, replacesTests: !old.cases.every(isApart) };
}

export interface Abridgement {
  changed: readonly FileChange[];
  /** No old test is left, so the helpers of other files do not matter. */
  onlyAddsTests: boolean;
}

/**
 * The same test files, with blank lines in place of the tests that the change cannot affect. Undefined where that
 * spares nothing.
 */
export function abridged(changes: readonly FileChange[]): Abridgement | undefined {
  if (changes.length > MOST_FILES) return undefined;
  const alone = changes.map(abridge);
  const reworked = changes.filter((_, index) => !alone[index]);
  const isReached = ({ after }: FileChange): boolean =>
    reworked.some(({ path, oldPath }) => after && (canUse(after, path) || canUse(after, oldPath)));
  const shorter = changes.map((change, index) => (isReached(change) ? undefined : alone[index]));
  if (!shorter.some(Boolean)) return undefined;
  return {
    changed: changes.map((change, index) => shorter[index]?.change ?? change),
    onlyAddsTests: shorter.every((each) => each?.replacesTests === false),
  };
}
