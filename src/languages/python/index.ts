import type { Language } from '../language.js';

export const python: Language = {
  name: 'python',
  family: 'python',
  grammars: [
    { name: 'python', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm', extensions: ['py', 'pyi'] },
  ],
};
