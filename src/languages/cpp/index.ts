import { BARE_ASSERTS, MACROS, NAMED_FUNCTIONS, TITLED_CALLS } from '../conventions.js';
import type { Language } from '../language.js';
import { idioms } from './idioms.js';
import { macrosInDeclarations } from './macros.js';
import { outline } from './outline.js';

/** With C. */
export const cpp: Language = {
  name: 'cpp',
  family: 'cpp',
  grammars: [
    {
      name: 'cpp',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-cpp.wasm',
      extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
      outline,
      obstacles: macrosInDeclarations,
    },
  ],
  files: { generated: /\.pb\.(cc|h)$/i },
  lines: {
    imports: /^[ \t]*(?:#include|import|using)\b[^\n]{1,300}/gm,
    preamble: /^\s*(#include|import|using)\b/,
    decorator: /^\s*\[/,
    directive: /^\s*#(include|endif)/,
  },
  layout: { plainImport: /^(?:#include|import)\b|^using [\w: ]+;$/ },
  testForms: { styles: [MACROS, NAMED_FUNCTIONS, TITLED_CALLS, BARE_ASSERTS] },
  programs: { checks: { test: ['ctest'] } },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
