import type { Language } from '../language.js';

export const rust: Language = {
  name: 'rust',
  family: 'rust',
  grammars: [{ name: 'rust', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm', extensions: ['rs'] }],
};
