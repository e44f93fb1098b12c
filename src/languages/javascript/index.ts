import type { Language } from '../language.js';

export const javascript: Language = {
  name: 'javascript',
  family: 'javascript',
  grammars: [
    {
      name: 'javascript',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm',
      extensions: ['js', 'mjs', 'cjs', 'jsx'],
    },
    {
      name: 'typescript',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm',
      extensions: ['ts', 'mts', 'cts'],
    },
    { name: 'tsx', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm', extensions: ['tsx'] },
  ],
  unparsedExtensions: ['vue', 'svelte', 'astro', 'coffee'],
};
