import { NAMED_FUNCTIONS } from '../conventions.js';
import type { Language } from '../language.js';
import { spansMatching } from '../syntax/blank.js';
import { idioms } from './idioms.js';
import { outline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

/** Since Go 1.26, `new` may be given a value, and the grammar knows only a type there. Without the word, the rest parses. */
const NEW_OF_VALUE =
  /\bnew(?<!(?:\.|func |\) )new)(?=\((?:["'`\d!&-]|[\w.[\]]{1,80}(?<!struct|interface|func|chan)(?: [-+*/%=!<>]|[({]|\]\.)))/g;

export const go: Language = {
  name: 'go',
  family: 'go',
  grammars: [
    {
      name: 'go',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm',
      extensions: ['go'],
      outline,
      obstacles: spansMatching(NEW_OF_VALUE),
    },
  ],
  files: {
    generated: /\.pb\.go$/i,
    locks: ['go.sum'],
    checkConfig: [/^(\.golangci\.\w+|\.testcoverage\.ya?ml)$/],
    layoutFolders: ['pkg', 'internal'],
  },
  lines: { imports: /^[ \t]*import\b[^\n]{1,300}/gm, preamble: /^\s*(import|package)\b/ },
  testForms: { styles: [NAMED_FUNCTIONS] },
  layout: {
    groups: ['parenthesized_type'],
    importedNames: (statement) =>
      statement.descendantsOfType(['dot', 'blank_identifier']).length > 0
        ? []
        : statement.descendantsOfType('import_spec'),
    pragma: /^\/\/(go:| \+build )/,
  },
  testCommand,
  programs: {
    checks: {
      lint: ['golangci-lint', 'staticcheck', 'go vet'],
      coverage: ['go-test-coverage'],
      test: ['gotestsum', 'go test'],
    },
    packageManagers: ['go'],
  },
  tools,
  tests: { librarySign: /"testing"/, load: async () => (await import('./tests/index.js')).dialect },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
