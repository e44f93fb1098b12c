import type { Language } from '../language.js';

export const ruby: Language = {
  name: 'ruby',
  family: 'ruby',
  grammars: [{ name: 'ruby', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-ruby.wasm', extensions: ['rb', 'rake'] }],
};
