import { ANY_TEST_STYLE, TEST_CLASS_FILE } from '../conventions.js';
import type { Language, TestStyle } from '../language.js';
import { hasModifier } from '../syntax/modifiers.js';
import { idioms } from './idioms.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

const XUNIT: TestStyle = { sign: /\[(Fact|Theory)/, opener: /^\s*\[(Fact|Theory)/ };

export const csharp: Language = {
  name: 'csharp',
  family: 'csharp',
  grammars: [
    {
      name: 'c-sharp',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm',
      extensions: ['cs'],
      outline: {
        function: [
          'method_declaration',
          'constructor_declaration',
          'destructor_declaration',
          'local_function_statement',
        ],
        type: [
          'class_declaration',
          'interface_declaration',
          'enum_declaration',
          'struct_declaration',
          'record_declaration',
          'delegate_declaration',
        ],
        value: ['property_declaration'],
        isPrivate: ({ node }) => hasModifier(node, 'private'),
      },
    },
  ],
  files: { generated: /\.(g|designer)\.cs$/i, checkConfig: [/\.(csproj|runsettings)$|^directory\.build\.props$/] },
  lines: {
    imports: /^[ \t]*using\b[^\n]{1,300}/gm,
    preamble: /^\s*using\b/,
    decorator: /^\s*\[/,
    directive: /^\s*#endif/,
  },
  layout: { plainImport: /^using [\w. ]+;$/ },
  testForms: { fileName: TEST_CLASS_FILE, styles: [XUNIT, ...ANY_TEST_STYLE] },
  testCommand,
  programs: { checks: { lint: ['dotnet format'], test: ['dotnet test', 'dotnet vstest'] } },
  tools,
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
  tests: {
    librarySign: /^[ \t]*\[(Fact|Theory|Test|TestCase|TestMethod)\b/m,
    load: async () => (await import('./tests/index.js')).dialect,
  },
};
