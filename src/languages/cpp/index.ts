import type { Language } from '../language.js';

export const cpp: Language = {
  name: 'cpp',
  family: 'cpp',
  grammars: [
    {
      name: 'cpp',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-cpp.wasm',
      extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
    },
  ],
};
