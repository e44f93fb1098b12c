import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';
import { spansMatching } from '../syntax/blank.js';
import { idioms } from './idioms.js';
import { outline } from './outline.js';
import { tools } from './tools.js';

/** The grammar takes the start of a name such as `in1` for the keyword. Without its first letter, it is a name. */
const STARTS_AS_KEYWORD = /(?<![\w$])(?=(?:in|as)[\d_])[ia]/g;

/** The grammar is older than strings such as `$$"..."`. A string that only ends in dollars is left alone. */
const DOLLARS_BEFORE_STRING = /(?<=[\s(=,])\${2,4}(?="[^\s),;.])/g;

export const kotlin: Language = {
  name: 'kotlin',
  family: 'jvm',
  grammars: [
    {
      name: 'kotlin',
      wasm: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
      extensions: ['kt'],
      outline,
      obstacles: spansMatching(STARTS_AS_KEYWORD, DOLLARS_BEFORE_STRING),
    },
  ],
  files: { layoutFolders: ['kotlin'], checkConfig: [/^detekt(-config)?\.ya?ml$/] },
  programs: { checks: { lint: ['detekt', 'ktlint', 'ktlintcheck'] } },
  tools,
  testForms: { fileName: TEST_CLASS_FILE },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
  tests: { load: async () => (await import('./tests/index.js')).dialect },
};
