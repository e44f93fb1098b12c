import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { check, type Parameters } from 'recheck';
import { Language, type Node, Parser } from 'web-tree-sitter';

// Fails unless recheck finds every regular expression to run in linear time. Usage: check-regexps.ts [FOLDER]

/** Stands in for a part of a pattern that is known only at run time. */
const SAMPLE = 'sample';
/** The fuzzer is bounded by counted steps and not by the clock, so a busy machine gives the same verdicts. */
const SETTINGS: Parameters = {
  randomSeed: 1,
  seedingTimeout: null,
  incubationTimeout: null,
  attackTimeout: null,
  // A proof takes seconds past these sizes, so larger expressions go to the fuzzer.
  maxPatternSize: 40,
  maxNFASize: 2000,
  maxIteration: 3,
  // Many times what a safe expression takes. A wide repeat that can start again inside itself reaches it, and fails.
  timeout: 15_000,
};

type Constants = ReadonlyMap<string, Node | null>;

interface Expression {
  place: string;
  /** Undefined where nothing of it is known before run time. */
  source: string | undefined;
  flags: string;
}

const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

function constantsOf(root: Node): Constants {
  const declarations = root.namedChildren
    .map((statement) => field(statement, 'declaration') ?? statement)
    .filter((statement) => field(statement, 'kind')?.text === 'const');
  return new Map(
    declarations.flatMap(({ namedChildren }) =>
      namedChildren.map((each) => [field(each, 'name')?.text ?? '', each.childForFieldName('value')] as const),
    ),
  );
}

/** The text that an expression stands for, as far as the constants of its file tell. */
function textOf(node: Node | null | undefined, constants: Constants): string | undefined {
  const part = (inner: Node | null | undefined): string => textOf(inner, constants) ?? SAMPLE;
  const template = ({ namedChildren }: Node, read: (text: string) => string): string =>
    namedChildren
      .map((each) => (each.type === 'template_substitution' ? part(each.firstNamedChild) : read(each.text)))
      .join('');
  switch (node?.type) {
    case 'string':
    case 'number':
      return String(runInNewContext(node.text));
    case 'regex':
      return field(node, 'pattern')?.text;
    case 'template_string':
      return template(node, (text) => runInNewContext(`\`${text}\``));
    case 'identifier':
      return textOf(constants.get(node.text), constants);
    case 'member_expression':
      return field(node, 'property')?.text === 'source' ? textOf(field(node, 'object'), constants) : undefined;
    case 'binary_expression':
      return field(node, 'operator')?.text === '+' ? part(field(node, 'left')) + part(field(node, 'right')) : undefined;
    case 'call_expression': {
      const [callee, given] = [field(node, 'function'), field(node, 'arguments')];
      if (given && callee?.text === 'String.raw') return template(given, (text) => text);
      const receiver = field(callee, 'object');
      const list = constants.get(receiver?.text ?? '') ?? receiver;
      if (list?.type !== 'array' || field(callee, 'property')?.text !== 'join') return undefined;
      const items = list.namedChildren.filter(({ type }) => type !== 'comment');
      return items.map(part).join(textOf(given?.firstNamedChild, constants) ?? ',');
    }
    default:
      return undefined;
  }
}

function expressionsIn(path: string, parser: Parser): Expression[] {
  const root = parser.parse(readFileSync(path, 'utf8'))?.rootNode;
  if (!root || root.hasError) throw new Error(`${path} does not parse, so its expressions cannot be found.`);
  const constants = constantsOf(root);
  return root.descendantsOfType(['regex', 'new_expression', 'call_expression']).flatMap((node) => {
    const place = `${path}:${node.startPosition.row + 1}`;
    if (node.type === 'regex')
      return { place, source: textOf(node, constants), flags: field(node, 'flags')?.text ?? '' };
    if ((field(node, 'constructor') ?? field(node, 'function'))?.text !== 'RegExp') return [];
    const [source, flags] = field(node, 'arguments')?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
    return { place, source: textOf(source, constants), flags: textOf(flags, constants) ?? '' };
  });
}

async function faultOf({ source, flags }: Expression): Promise<string | undefined> {
  if (source === undefined) return 'the pattern is known only at run time, so it cannot be checked';
  // recheck does not know the `d` flag, which changes only what a match reports.
  const result = await check(source, flags.replace('d', ''), SETTINGS);
  if (result.status === 'safe') return undefined;
  const cause =
    result.status === 'vulnerable'
      ? `takes ${result.complexity.summary} time on ${result.attack.pattern}`
      : `could not be checked (${result.error.kind})`;
  return `/${source}/${flags} ${cause}`;
}

await Parser.init();
const grammar = fileURLToPath(import.meta.resolve('@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm'));
const parser = new Parser().setLanguage(await Language.load(grammar));
const folder = process.argv[2] ?? 'src';
const expressions = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .sort()
  .flatMap((name) => expressionsIn(join(folder, name), parser));
let unsafe = 0;
for (const expression of expressions) {
  const fault = await faultOf(expression);
  if (!fault) continue;
  console.error(`${expression.place} ${fault}`);
  unsafe++;
}
console.log(`${expressions.length} regular expressions checked, ${unsafe} unsafe.`);
process.exitCode = unsafe > 0 ? 1 : 0;
