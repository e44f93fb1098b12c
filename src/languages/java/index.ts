import type { Language } from '../language.js';

export const java: Language = {
  name: 'java',
  family: 'jvm',
  grammars: [{ name: 'java', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm', extensions: ['java'] }],
};
