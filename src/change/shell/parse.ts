import type { Node } from 'web-tree-sitter';
import { SHELL_GRAMMAR } from '../../languages/registry.js';
import { loadGrammar, parse } from '../../languages/syntax/parser.js';
import { MOST_NESTING } from '../../platform/nesting.js';
import type { Block, CommandChain, CompoundUnit, Pipeline, SimpleUnit, Unit } from './syntax.js';
import { maskExpressions, maskPlaceholders, unquote } from './words.js';

/** The grammar groups these wrongly around a redirect, so they are laid flat and grouped again by their operators. */
const SEQUENCES = new Set(['list', 'pipeline', 'negated_command', 'redirected_statement', 'heredoc_redirect']);
const COMMANDS = new Set(['command', 'declaration_command', 'unset_command', 'variable_assignments']);
const SUBSTITUTIONS = new Set(['command_substitution', 'process_substitution']);
const DATA = new Set(['heredoc_body', 'herestring_redirect']);
const IGNORED = new Set(['comment', 'heredoc_start', 'heredoc_end', 'file_descriptor']);
const STATUS_VARIABLES = new Set(['?', 'PIPESTATUS']);
const COMPOUNDS = new Map<string, CompoundUnit['kind']>([
  ['compound_statement', 'group'],
  ['ERROR', 'group'],
  ['subshell', 'subshell'],
  ['function_definition', 'function'],
  ['if_statement', 'branching'],
  ['case_statement', 'branching'],
  ['for_statement', 'branching'],
  ['c_style_for_statement', 'branching'],
  ['while_statement', 'branching'],
]);
const CLAUSES = new Set(['elif_clause', 'else_clause', 'case_item', 'do_group']);
const CONDITION_KEYWORDS = new Set(['if', 'elif', 'while', 'until']);
const LINE_END = /(?:^|[^\\])\n/;

const isStatement = (type: string): boolean =>
  SEQUENCES.has(type) ||
  COMMANDS.has(type) ||
  COMPOUNDS.has(type) ||
  type === 'test_command' ||
  type === 'variable_assignment';

interface Source {
  script: string;
  /** Where a part was too deeply nested to read. */
  tooDeepAt?: number;
}

/** Collects the statements of one block, in the order in which they are written. */
class BlockBuilder {
  readonly block: Block = [];
  private chain: CommandChain | undefined;
  private pipeline: Pipeline | undefined;
  private command: SimpleUnit | undefined;
  private operator: Pipeline['after'];
  private wordEnd = 0;

  constructor(
    private readonly source: Source,
    private readonly depth: number,
  ) {}

  addStatement(statement: Node): void {
    this.endChain();
    // A long chain is a deep tree, so this does not recurse.
    const pending = [statement];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const { type } = node;
      if (SEQUENCES.has(type)) for (const child of node.children.toReversed()) pending.push(child);
      else if (node.isNamed) this.addPart(node, type);
      else this.addOperator(type);
    }
  }

  addOperator(operator: string): void {
    if (operator === '&' && this.chain) this.chain.inBackground = true;
    else if (operator === '!') this.openPipeline().isNegated = true;
    else if (operator === '|' || operator === '|&') this.command = undefined;
    else if (operator === '&&' || operator === '||') {
      this.operator = operator;
      this.pipeline = undefined;
      this.command = undefined;
    }
  }

  /** For the words in the head of a `for` or a `case`, which are no command but may run some. */
  addData(node: Node): void {
    const command = this.openCommand(node);
    const pending = [node];
    for (let part = pending.pop(); part; part = pending.pop()) {
      const { type } = part;
      if (SUBSTITUTIONS.has(type)) command.substitutions.push(blockOf(part.children, this.source, this.depth + 1));
      else if (type.endsWith('variable_name')) command.readsStatus ||= STATUS_VARIABLES.has(part.text);
      else if (type !== 'word') for (const child of part.namedChildren.toReversed()) pending.push(child);
    }
  }

  private addPart(node: Node, type: string): void {
    const kind = COMPOUNDS.get(type);
    if (kind) {
      // What does not parse is no reader of the command before it, as a second unit of its pipeline would be.
      if (type === 'ERROR' && this.command) this.addOperator('&&');
      this.openPipeline().units.push(compoundOf(node, kind, this.source, this.depth + 1));
      this.command = undefined;
    } else if (COMMANDS.has(type)) {
      for (const child of node.children) {
        if (child.isNamed) this.addPart(child, child.type);
        else this.addWord(child);
      }
    } else if (type === 'test_command') {
      this.addWord(node.firstChild ?? node);
      this.openCommand(node).expression = node.text;
      this.addData(node);
    } else if (type === 'file_redirect') this.addRedirect(node);
    else if (DATA.has(type)) this.addData(node);
    else if (!IGNORED.has(type)) this.addWord(node);
  }

  private addWord(node: Node): void {
    const { script } = this.source;
    // After a pipeline of three, the grammar can take the next line for more arguments.
    if (this.command && LINE_END.test(script.slice(this.wordEnd, node.startIndex))) this.endChain();
    const command = this.openCommand(node);
    const text = unquote(node, script);
    if (node.type === 'variable_assignment' && command.words.length === 0) command.assignments.push(text);
    else command.words.push({ text, offset: node.startIndex });
    this.wordEnd = node.endIndex;
    this.addData(node);
  }

  private addRedirect(node: Node): void {
    const [target, ...laterWords] = node.childrenForFieldName('destination');
    if (!target) return;
    // The redirect of a compound command is kept on a wordless command before it, so that the pipeline ends as it did.
    const compound = this.command ? undefined : this.pipeline?.units.pop();
    const operator = node.children.find((child) => !child.isNamed)?.type ?? '';
    this.openCommand(node).redirects.push({ operator, target: unquote(target, this.source.script) });
    this.addData(target);
    if (compound) this.pipeline?.units.push(compound);
    this.wordEnd = target.endIndex;
    for (const word of laterWords) this.addWord(word);
  }

  private openPipeline(): Pipeline {
    if (!this.chain) {
      this.chain = { pipelines: [], inBackground: false };
      this.block.push(this.chain);
    }
    if (!this.pipeline) {
      this.pipeline = { after: this.operator, isNegated: false, units: [] };
      this.chain.pipelines.push(this.pipeline);
    }
    return this.pipeline;
  }

  private openCommand({ startIndex }: Node): SimpleUnit {
    if (!this.command) {
      const parts = { words: [], assignments: [], redirects: [], substitutions: [] };
      this.command = { kind: 'simple', offset: startIndex, ...parts, readsStatus: false };
      this.openPipeline().units.push(this.command);
    }
    return this.command;
  }

  private endChain(): void {
    this.chain = undefined;
    this.pipeline = undefined;
    this.command = undefined;
    this.operator = undefined;
  }
}

function blockOf(nodes: readonly Node[], source: Source, depth: number): Block {
  if (depth > MOST_NESTING) {
    source.tooDeepAt ??= nodes[0]?.startIndex;
    return [];
  }
  const builder = new BlockBuilder(source, depth);
  for (const node of nodes) {
    const { type } = node;
    if (isStatement(type)) builder.addStatement(node);
    else if (type === '&') builder.addOperator(type);
    else if (node.isNamed && !IGNORED.has(type)) builder.addData(node);
  }
  return builder.block;
}

function compoundOf(node: Node, kind: CompoundUnit['kind'], source: Source, depth: number): Unit {
  const conditions: Node[][] = [];
  let part: Node[] = [];
  const bodies = [part];
  const startPart = (parts: Node[][]): void => {
    part = [];
    parts.push(part);
  };
  for (const child of node.children) {
    const isClause = CLAUSES.has(child.type);
    if (isClause) startPart(bodies);
    for (const each of isClause ? child.children : [child]) {
      if (CONDITION_KEYWORDS.has(each.type)) startPart(conditions);
      else if (each.type === 'then') startPart(bodies);
      else part.push(each);
    }
  }
  const blocksOf = (parts: Node[][]): Block[] =>
    parts.map((nodes) => blockOf(nodes, source, depth)).filter((block) => block.length > 0);
  const name = kind === 'function' ? node.childForFieldName('name')?.text : undefined;
  return { kind, name, conditions: blocksOf(conditions), bodies: blocksOf(bodies) };
}

export interface ParsedScript {
  block: Block;
  /** Where the first part starts that could not be read. The block holds what could. */
  faultOffset?: number;
}

export async function parseScript(script: string): Promise<ParsedScript> {
  await loadGrammar(SHELL_GRAMMAR);
  const tree = parse(SHELL_GRAMMAR, `${maskPlaceholders(maskExpressions(script))}\n`);
  if (!tree) return { block: [], faultOffset: 0 };
  try {
    const { rootNode } = tree;
    const source: Source = { script };
    const block = blockOf(rootNode.children, source, 0);
    const broken = rootNode.hasError ? (rootNode.children.find((child) => child.hasError) ?? rootNode) : undefined;
    return { block, faultOffset: broken?.startIndex ?? source.tooDeepAt };
  } finally {
    tree.delete();
  }
}
