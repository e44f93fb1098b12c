import { extensionOf } from '../platform/paths.js';

const EXTENSIONS = {
  typescript: 'ts mts cts',
  tsx: 'tsx',
  javascript: 'js mjs cjs jsx',
  python: 'py pyi',
  go: 'go',
  rust: 'rs',
  java: 'java',
  ruby: 'rb rake',
  php: 'php',
  'c-sharp': 'cs',
  cpp: 'c h cc cpp cxx hh hpp hxx',
};

/** The languages that we parse, by the name of their tree-sitter grammar. */
export type Grammar = keyof typeof EXTENSIONS;
export const GRAMMARS = Object.keys(EXTENSIONS) as Grammar[];

/** Commands are parsed with this grammar, by name. No file is, so a script stays plain text in a context. */
export const SHELL_GRAMMAR = 'bash';
export type LoadableGrammar = Grammar | typeof SHELL_GRAMMAR;

const GRAMMAR_BY_EXTENSION = new Map(
  GRAMMARS.flatMap((grammar) => EXTENSIONS[grammar].split(' ').map((extension) => [extension, grammar] as const)),
);

/** Code that gets line windows in place of definitions. */
const OTHER_CODE = new Set(
  `kt kts scala groovy clj cljs swift m mm dart ex exs erl hs ml mli fs vb lua pl pm r jl nim zig cr d elm v sv vhd sol
  sh bash zsh fish ps1 psm1 bat sql vue svelte astro coffee pyx cu f90 f asm s el lisp scm rkt tcl gd tf nix`.split(
    /\s+/,
  ),
);

export function grammarOf(path: string): Grammar | undefined {
  return GRAMMAR_BY_EXTENSION.get(extensionOf(path));
}

export function isCode(path: string): boolean {
  return grammarOf(path) !== undefined || OTHER_CODE.has(extensionOf(path));
}

/** Files of one family can test each other. */
export function familyOf(path: string): string {
  const extension = extensionOf(path);
  if (/^([mc]?[jt]sx?|vue|svelte|astro|coffee)$/.test(extension)) return 'javascript';
  if (/^(java|kt|scala|groovy)$/.test(extension)) return 'jvm';
  if (/^exs?$/.test(extension)) return 'elixir';
  return grammarOf(path) ?? extension;
}
