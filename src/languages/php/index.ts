import { ANNOTATIONS, ATTRIBUTES, NAMED_FUNCTIONS, TEST_CLASS_FILE, TITLED_CALLS } from '../conventions.js';
import type { Language } from '../language.js';
import { hasModifier } from '../syntax/modifiers.js';
import { idioms } from './idioms.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

export const php: Language = {
  name: 'php',
  family: 'php',
  grammars: [
    {
      name: 'php',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-php.wasm',
      extensions: ['php'],
      outline: {
        function: ['function_definition', 'method_declaration'],
        type: ['class_declaration', 'interface_declaration', 'enum_declaration', 'trait_declaration'],
        isPrivate: ({ node }) => hasModifier(node, 'private'),
      },
    },
  ],
  files: { checkConfig: [/^(phpunit|psalm|\.?phpcs|phpstan)(\.dist)?\.(xml|neon)(\.dist)?$/, /^composer\.json$/] },
  lines: {
    imports: /^[ \t]*(?:use|require\w*)\b[^\n]{1,300}|\brequire\(\s*['"][^'"\n]{1,300}/gm,
    preamble: /^\s*(use\b|require)/,
    decorator: /^\s*#\[/,
  },
  layout: { plainImport: /^use\b|^require(?:_once)?[ (]['"][^'"$]+['"]\)?;$/ },
  testForms: { fileName: TEST_CLASS_FILE, styles: [NAMED_FUNCTIONS, ATTRIBUTES, ANNOTATIONS, TITLED_CALLS] },
  testCommand,
  programs: {
    checks: {
      type: ['phpstan', 'psalm'],
      lint: ['phpcs', 'php-cs-fixer', 'pint'],
      test: ['phpunit', 'pest', 'paratest', 'artisan test'],
    },
    taskRunners: ['composer'],
    packageManagers: ['composer'],
  },
  tools,
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
  tests: { load: async () => (await import('./tests/index.js')).dialect },
};
