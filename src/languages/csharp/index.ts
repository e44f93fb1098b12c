import type { Language } from '../language.js';

export const csharp: Language = {
  name: 'csharp',
  family: 'csharp',
  grammars: [{ name: 'c-sharp', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm', extensions: ['cs'] }],
};
