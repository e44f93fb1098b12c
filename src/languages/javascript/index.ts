import { BARE_ASSERTS, NAMED_FUNCTIONS, TITLED_CALLS } from '../conventions.js';
import type { Language, LineComments } from '../language.js';
import { COMPONENTS } from './components.js';
import { idioms } from './idioms.js';
import { typedObstacles, untypedObstacles } from './obstacles.js';
import { typedOutline, untypedOutline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

const commentRuns: LineComments = { mark: '//', mayEndLiteral: /`|\*\// };

/** With TypeScript. */
export const javascript: Language = {
  name: 'javascript',
  family: 'javascript',
  grammars: [
    {
      name: 'javascript',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm',
      extensions: ['js', 'mjs', 'cjs', 'jsx'],
      outline: untypedOutline,
      obstacles: untypedObstacles,
      commentRuns,
    },
    {
      name: 'typescript',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm',
      extensions: ['ts', 'mts', 'cts'],
      outline: typedOutline,
      obstacles: typedObstacles,
      commentRuns,
    },
    {
      name: 'tsx',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm',
      extensions: ['tsx'],
      outline: typedOutline,
      obstacles: typedObstacles,
      commentRuns,
    },
  ],
  embeddings: COMPONENTS,
  unparsedExtensions: ['coffee'],
  files: {
    generated: /[.-]min\.m?js$|\.bundle\.js$/i,
    locks: ['npm-shrinkwrap.json', 'bun.lockb'],
    manifests: ['package.json'],
    vendoredFolders: ['node_modules', 'bower_components', '.yarn'],
    checkConfig: [
      /^(ts|js)config(\..+)?\.json$|^package\.json$|^deno\.jsonc?$|^biome\.jsonc?$|^\.oxlintrc\.json$/,
      /^(jest|vitest|vite|playwright|cypress|eslint|karma|ava|nyc|stylelint)\.(conf|config|workspace|setup)(\.\w+)*\.([mc]?[jt]s|json)$/,
      /^\.(eslintrc|mocharc|nycrc|c8rc|stylelintrc)(\.\w+)?$/,
    ],
    folderModules: ['index'],
    localImportPrefix: /^(@@?|~~?|#|\$lib)\//,
  },
  lines: {
    imports: /^[ \t]*(?:import|require)\b[^\n]{1,300}|\b(?:from|require\(|import\()\s*['"][^'"\n]{1,300}/gm,
    preamble: /^\s*(import\b|require\b|(const|var|let) .*require\()/,
    decorator: /^\s*@/,
  },
  keywords: { withoutEffect: ['export'] },
  testForms: {
    // Cypress's tests, and tests of types.
    fileName: /[._-](cy|(test|tst|spec|cy|e2e)-d)\.\w+$/,
    styles: [TITLED_CALLS, NAMED_FUNCTIONS, BARE_ASSERTS],
  },
  layout: {
    groups: ['parenthesized_type', 'union_type', 'intersection_type', 'formal_parameters', 'required_parameter'],
    lists: ['object_type', 'interface_body', 'class_body', 'statement_block', 'program'],
    // `(a?.b).c` throws where `a?.b.c` gives undefined.
    needsBrackets: (group) =>
      group.text.includes('?.') && /^(member|subscript|call|non_null)_expression/.test(group.parent?.type ?? ''),
    // A bundler reads these, to know what it may leave out.
    pragma: /[@#]__(PURE|NO_SIDE_EFFECTS)__/,
    plainImport: /^import\b(?!\s*[(.])|^(?:(?:const|var|let) [\w$\s{},:]+= ?)?require\(['"][^'"]+['"]\);?$/,
    importedNames: (statement) => {
      const [holder] = statement.descendantsOfType(['import_clause', 'variable_declarator']);
      const parts = holder?.namedChildren.filter(({ type }) => type !== 'call_expression') ?? [];
      return parts.flatMap((part) => (/^(named_imports|object_pattern)$/.test(part.type) ? part.namedChildren : part));
    },
    quotesAreAlike: true,
  },
  testCommand,
  programs: {
    checks: {
      type: ['tsc', 'tsgo', 'vue-tsc'],
      lint: ['eslint', 'standard', 'xo', 'biome', 'oxlint'],
      coverage: ['check-coverage'],
      test: ['jest', 'vitest', 'mocha', 'ava', 'playwright test'],
    },
    taskRunners: ['npm', 'pnpm', 'yarn', 'bun', 'deno', 'turbo', 'nx', 'lerna', 'run-s', 'run-p', 'npm-run-all'],
    packageManagers: ['npm', 'pnpm', 'yarn', 'bun', 'playwright'],
    scriptExtensions: ['js', 'mjs', 'cjs', 'ts'],
  },
  tools,
  tests: {
    librarySign:
      /["'](vitest|chai|@jest\/globals|@playwright\/test|node:test|(node:)?assert(\/strict)?)["']|\bexpect\(/,
    load: async () => (await import('./tests/index.js')).dialect,
  },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
