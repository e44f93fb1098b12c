import { BARE_ASSERTS, NAMED_FUNCTIONS, TITLED_CALLS } from '../conventions.js';
import type { Language } from '../language.js';
import { idioms } from './idioms.js';
import { outline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

export const ruby: Language = {
  name: 'ruby',
  family: 'ruby',
  grammars: [
    {
      name: 'ruby',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-ruby.wasm',
      extensions: ['rb', 'rake'],
      outline,
    },
  ],
  files: { checkConfig: [/^\.(rubocop\.yml|rspec)$|^rakefile$/] },
  lines: {
    // Rack's `use` names the middleware that a file loads.
    imports: /^[ \t]*(?:require\w*|use|using)\b[^\n]{1,300}|\brequire\(\s*['"][^'"\n]{1,300}/gm,
    preamble: /^\s*(require|use\b|using\b)/,
  },
  testForms: { styles: [TITLED_CALLS, NAMED_FUNCTIONS, BARE_ASSERTS] },
  layout: {
    groups: ['parenthesized_statements'],
    lists: ['argument_list', 'method_parameters'],
    plainImport: /^require(?:_relative)?[ (]['"][^'"#]+['"]\)?$/,
    pragma: /^# ?frozen_string_literal:/,
  },
  testCommand,
  programs: {
    checks: { lint: ['rubocop'], test: ['rspec'] },
    taskRunners: ['rake'],
    withDefaultGoal: ['rake'],
    packageManagers: ['gem', 'bundle'],
  },
  tools,
  tests: { load: async () => (await import('./tests/index.js')).dialect },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
