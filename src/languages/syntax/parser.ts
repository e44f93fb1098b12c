import type { Node, Parser, Tree } from 'web-tree-sitter';
import { lazy, memoize, unique } from '../../platform/collections.js';
import { tuneEngine } from '../../platform/engine.js';
import { readAsset, readCompressedAsset, requireAsset } from '../../platform/files/assets.js';
import { embeddingOf, type Grammar, grammarOf, parsingOf } from '../registry.js';
import { blank, keepOnly } from './blank.js';
import { rangesToParse } from './comment-runs.js';
import { RecentTrees } from './recent-trees.js';

const parsers = new Map<Grammar, Parser>();
const recentTrees = new RecentTrees();

const runtime = lazy(async () => {
  tuneEngine();
  const treeSitter = requireAsset<typeof import('web-tree-sitter')>('web-tree-sitter.cjs');
  await treeSitter.Parser.init({ wasmBinary: readAsset('web-tree-sitter.wasm') });
  return treeSitter;
});

export const loadGrammar = memoize(async (grammar: Grammar): Promise<void> => {
  const [wasm, { Language, Parser }] = await Promise.all([readCompressedAsset(`${grammar}.wasm`), runtime()]);
  const language = await Language.load(wasm);
  parsers.set(grammar, new Parser().setLanguage(language));
});

/** Loads the grammars of these files, and no others. `withSyntaxTree` needs that done. */
export async function loadGrammars(paths: readonly string[]): Promise<void> {
  const grammars = paths.flatMap((path) => grammarOf(path) ?? embeddingOf(path)?.grammars ?? []);
  for (const grammar of unique(grammars)) await loadGrammar(grammar);
}

/** Ordinary code needs a small part of each limit. They are counted, not timed, so that every machine agrees. */
const FREE_STEPS = 1000;
const CHARACTERS_PER_CHECK = 10;
/** The parser fetches 5,000 characters at a time, and fetches again whenever it goes back. */
const CHARACTERS_PER_FETCH = 25;

/** The caller must delete it. Undefined for text that takes the parser many times the usual work, as broken text can. */
export function parse(grammar: Grammar, text: string, earlier?: Tree): Tree | undefined {
  const parser = parsers.get(grammar);
  if (!parser) throw new Error(`the ${grammar} grammar is used before loadGrammars`);
  let checksLeft = FREE_STEPS + text.length / CHARACTERS_PER_CHECK;
  let fetchesLeft = FREE_STEPS + text.length / CHARACTERS_PER_FETCH;
  const fetchFrom = (index: number): string => {
    fetchesLeft--;
    return text.slice(index);
  };
  const tree = parser.parse(fetchFrom, earlier, {
    includedRanges: rangesToParse(grammar, text),
    progressCallback: () => checksLeft-- < 0 || fetchesLeft < 0,
  });
  if (!tree) parser.reset();
  return tree ?? undefined;
}

export interface Syntax {
  tree: Tree;
  grammar: Grammar;
  /** What the parser read: the file's text, with spaces in place of what is not for the grammar. */
  code: string;
}

function codeOf(path: string, text: string): Omit<Syntax, 'tree'> | undefined {
  const embedded = embeddingOf(path)?.codeIn(text);
  if (embedded) return { grammar: embedded.grammar, code: keepOnly(text, embedded.spans) };
  const grammar = grammarOf(path);
  return grammar ? { grammar, code: blank(text, parsingOf(grammar).parsing.obstacles?.(text) ?? []) } : undefined;
}

/** The caller must delete the tree. */
export function parseFile(path: string, text: string): Syntax | undefined {
  const source = codeOf(path, text);
  if (!source) return undefined;
  const { grammar, code } = source;
  const tree = recentTrees.treeOf(`${grammar} ${path}`, code, (earlier) => parse(grammar, code, earlier));
  return tree && { ...source, tree };
}

export function withSyntaxTree<T>(path: string, text: string, read: (root: Node, syntax: Syntax) => T): T | undefined {
  const syntax = parseFile(path, text);
  try {
    return syntax && read(syntax.tree.rootNode, syntax);
  } finally {
    syntax?.tree.delete();
  }
}
