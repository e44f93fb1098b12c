import { setFlagsFromString } from 'node:v8';
import type { Node, Parser, Tree } from 'web-tree-sitter';
import { lazy, memoize, unique } from '../core/collections.js';
import { importAsset, readAsset } from '../system/assets.js';
import { type Grammar, grammarOf, type LoadableGrammar } from './language.js';

const parsers = new Map<LoadableGrammar, Parser>();

const runtime = lazy(async () => {
  // Optimizing a grammar's giant lexer costs more time and memory than a run ever wins back.
  setFlagsFromString('--liftoff-only');
  const treeSitter = await importAsset<typeof import('web-tree-sitter')>('web-tree-sitter.js');
  await treeSitter.Parser.init({ wasmBinary: readAsset('web-tree-sitter.wasm') });
  return treeSitter;
});

export const loadGrammar = memoize(async (grammar: LoadableGrammar): Promise<void> => {
  const { Language, Parser } = await runtime();
  const language = await Language.load(readAsset(`${grammar}.wasm`));
  parsers.set(grammar, new Parser().setLanguage(language));
});

/** Loads the grammars of these files, and no others. `withSyntaxTree` needs that done. */
export async function loadGrammars(paths: readonly string[]): Promise<void> {
  for (const grammar of unique(paths.map(grammarOf))) if (grammar) await loadGrammar(grammar);
}

/** The caller must delete it. Undefined for text so broken that recovery takes many times the usual number of steps. */
export function parse(grammar: LoadableGrammar, text: string): Tree | undefined {
  const parser = parsers.get(grammar);
  if (!parser) throw new Error(`the ${grammar} grammar was not loaded`);
  // Steps are counted, not timed, so the result is the same on every machine.
  let checksLeft = 1000 + text.length / 10;
  const tree = parser.parse(text, null, { progressCallback: () => checksLeft-- < 0 });
  if (!tree) parser.reset();
  return tree ?? undefined;
}

export function withSyntaxTree<T>(
  path: string,
  text: string,
  read: (root: Node, grammar: Grammar) => T,
): T | undefined {
  const grammar = grammarOf(path);
  const tree = grammar && parse(grammar, text);
  try {
    return grammar && tree && read(tree.rootNode, grammar);
  } finally {
    tree?.delete();
  }
}
