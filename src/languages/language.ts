/** A tree-sitter grammar. */
export interface Parsing {
  /** Unique among grammars. It names the asset, too. */
  name: string;
  /** The wasm file, as a path under `node_modules`. */
  wasm: string;
  /** The files that it parses. */
  extensions: readonly string[];
}

/**
 * All that we know of one language. A pack is the folder `languages/<name>`, whose `index.ts` exports one of these, and
 * a line in `registry.ts`. Every run loads every pack, so a pack does no work when it is imported.
 */
export interface Language {
  name: string;
  /** Files of one family can import and test each other. Without one, each extension is a family of its own. */
  family?: string;
  grammars?: readonly Parsing[];
  /** Extensions that no grammar reads. Such code gets line windows in place of definitions. */
  unparsedExtensions?: readonly string[];
}
