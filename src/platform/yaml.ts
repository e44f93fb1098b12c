import type * as Yaml from 'yaml';
import { type Complaint, refuse } from './complaint.js';
import { messageOf } from './errors.js';
import { boundNesting, MOST_NESTING, TOO_DEEP } from './nesting.js';
import { byteSize, grouped, MIB, shorten } from './text.js';

const MOST_BYTES = MIB;
const MOST_TOKENS = 150_000;
const MOST_ANCHORS_AND_ALIASES = 1000;
const MOST_EXPANDED_BYTES = 4 * MIB;
/** What a value counts for, beside its text. */
const BYTES_A_VALUE = 16;

/** A text that is no YAML, or too much of it. The message follows a subject, as in "is not valid YAML". */
export class YamlFault extends Error {
  constructor(
    problem: string,
    readonly detail?: string,
    readonly line?: number,
  ) {
    super(problem);
  }
}

const INVALID = 'is not valid YAML';

/** The library needs up to a kilobyte for each token, so a text is measured before a document is built from it. */
function boundSyntax({ CST, Lexer, Parser }: typeof Yaml, text: string): void {
  const parser = new Parser();
  let tokens = 0;
  let references = 0;
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    const type = CST.tokenType(token);
    // The stack also holds the document and the current scalar.
    if (parser.stack.length > MOST_NESTING + 2) throw new YamlFault(TOO_DEEP);
    if (++tokens > MOST_TOKENS) throw new YamlFault(`has over ${grouped(MOST_TOKENS)} YAML tokens`);
    if ((type === 'alias' || type === 'anchor') && ++references > MOST_ANCHORS_AND_ALIASES)
      throw new YamlFault(`has over ${grouped(MOST_ANCHORS_AND_ALIASES)} anchors and aliases`);
  }
}

/** The size with every alias written out. The library's own limit lets a bomb of empty lists through. */
function expandedSize(yaml: typeof Yaml, node: unknown, anchors: Map<string, { size: number }>): number {
  if (yaml.isAlias(node)) return anchors.get(node.source)?.size ?? 0;
  if (yaml.isPair(node)) return expandedSize(yaml, node.key, anchors) + expandedSize(yaml, node.value, anchors);
  if (!yaml.isNode(node)) return 0;
  // An alias inside its own anchor never ends.
  const anchored = { size: Infinity };
  if (node.anchor) anchors.set(node.anchor, anchored);
  let size = BYTES_A_VALUE;
  if (yaml.isScalar(node)) size += node.source?.length ?? 0;
  if (yaml.isCollection(node)) for (const item of node.items) size += expandedSize(yaml, item, anchors);
  anchored.size = size;
  return size;
}

/** The library's own check compares every pair of keys. */
function repeatedKey(yaml: typeof Yaml, document: Yaml.Document): Yaml.Scalar | undefined {
  let repeated: Yaml.Scalar | undefined;
  yaml.visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!yaml.isScalar(key)) continue;
        if (seen.has(key.value)) repeated ??= key;
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

export interface YamlDocument {
  yaml: typeof Yaml;
  document: Yaml.Document;
  lineAt(offset: number): number;
}

/** A document of bounded size, with positions. The library loads on first use, since most runs read no YAML. */
export async function readYamlDocument(written: string): Promise<YamlDocument> {
  if (written.length > MOST_BYTES) throw new YamlFault(`is over ${byteSize(MOST_BYTES)}`);
  // A lone CR ends a line in YAML, but not in the library.
  const text = written.replace(/\r\n?/g, '\n');
  const yaml = await import('yaml');
  boundSyntax(yaml, text);
  const lineCounter = new yaml.LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const options = { logLevel: 'error', merge: true, prettyErrors: false, uniqueKeys: false, lineCounter } as const;
  const document = yaml.parseDocument(text, options);
  const [error] = document.errors;
  if (error) {
    const detail = error.code === 'MULTIPLE_DOCS' ? 'a second document starts' : error.message;
    throw new YamlFault(INVALID, detail, lineAt(error.pos[0]));
  }
  const repeated = repeatedKey(yaml, document);
  if (repeated)
    throw new YamlFault(INVALID, `the key ${repeated.source} is given twice`, lineAt(repeated.range?.[0] ?? 0));
  if (expandedSize(yaml, document.contents, new Map()) > MOST_EXPANDED_BYTES)
    throw new YamlFault(`has aliases that expand to over ${byteSize(MOST_EXPANDED_BYTES)}`);
  return { yaml, document, lineAt };
}

function plainValue(document: Yaml.Document): unknown {
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (thrown) {
    // Only here does the library find an alias without an anchor, or a merge of what is no map.
    throw Object.assign(new YamlFault(INVALID, messageOf(thrown)), { cause: thrown });
  }
}

export async function parseYaml(text: string, complaint: Complaint): Promise<unknown> {
  try {
    return boundNesting(plainValue((await readYamlDocument(text)).document), complaint);
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error;
    const place = error.line === undefined ? '' : `line ${error.line}: `;
    throw refuse(
      complaint,
      error.message,
      error.detail === undefined ? [] : [place + shorten(error.detail, 300)],
    ).causedBy(error);
  }
}
