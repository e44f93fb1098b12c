import { ATTRIBUTES, NAMED_FUNCTIONS } from '../conventions.js';
import type { Language, TestStyle } from '../language.js';
import { idioms } from './idioms.js';
import { outline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

/** `proptest! {`, or a project's own macro that writes a test. */
const TEST_MACROS: TestStyle = { sign: /\b(?=\w*test|assert_\w)\w+!/, opener: /^\s*(?=\w*test)\w+!\s*[({]/ };

export const rust: Language = {
  name: 'rust',
  family: 'rust',
  grammars: [
    {
      name: 'rust',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm',
      extensions: ['rs'],
      outline,
    },
  ],
  files: {
    checkConfig: [/^(cargo|\.?clippy|\.?tarpaulin|nextest|deny)\.toml$/],
    manifests: ['Cargo.toml'],
    folderModules: ['mod', 'lib'],
  },
  lines: { imports: /^[ \t]*use\b[^\n]{1,300}/gm, preamble: /^\s*use\b/, decorator: /^\s*#\[/ },
  keywords: { withoutEffect: ['mut', 'pub'] },
  testForms: {
    // A `test.rs` is as often a crate's public module for its users' tests.
    fileName: /^tests\.rs$/,
    styles: [ATTRIBUTES, TEST_MACROS, NAMED_FUNCTIONS],
    inline: { sign: /^[ \t]*#\[cfg\(test\)\]\s*(pub\S* )?mod \w+ \{/m, module: 'tests' },
  },
  layout: {
    groups: ['block', 'or_pattern'],
    tuples: ['tuple_pattern', 'tuple_type'],
    importedNames: (statement) =>
      statement.text.includes('*') ? [] : (statement.descendantsOfType('use_list')[0] ?? statement).namedChildren,
  },
  testCommand,
  programs: {
    checks: {
      type: ['cargo check', 'cross check', 'hack check'],
      lint: ['clippy'],
      test: ['nextest', 'cargo test', 'cross test', 'hack test', 'miri test'],
    },
    packageManagers: ['cargo', 'rustup'],
  },
  tools,
  tests: {
    inSourceFiles: true,
    librarySign: /\bassert(_eq|_ne)?!/,
    load: async () => (await import('./tests/index.js')).dialect,
  },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
