import type { Language } from '../language.js';

export const php: Language = {
  name: 'php',
  family: 'php',
  grammars: [{ name: 'php', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-php.wasm', extensions: ['php'] }],
};
