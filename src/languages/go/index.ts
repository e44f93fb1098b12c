import type { Language } from '../language.js';

export const go: Language = {
  name: 'go',
  family: 'go',
  grammars: [{ name: 'go', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm', extensions: ['go'] }],
};
