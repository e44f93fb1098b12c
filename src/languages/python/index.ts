import { BARE_ASSERTS, NAMED_FUNCTIONS } from '../conventions.js';
import type { Language, TestStyle } from '../language.js';
import { idioms } from './idioms.js';
import { countIndentationErrors } from './indentation.js';
import { outline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

const PYTEST_MARKS: TestStyle = { sign: /@(py|unit)test/, opener: /^\s*@pytest\.mark/ };

export const python: Language = {
  name: 'python',
  family: 'python',
  grammars: [
    {
      name: 'python',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm',
      extensions: ['py', 'pyi'],
      outline,
      overlookedErrors: countIndentationErrors,
      commentRuns: { mark: '#', mayEndLiteral: /"""|'''/ },
    },
  ],
  files: {
    generated: /_pb2(_grpc)?\.pyi?$/i,
    checkConfig: [
      /^(pyproject\.toml|setup\.cfg|tox\.(ini|toml)|noxfile\.py|\.?pytest\.(ini|toml)|\.coveragerc)$/,
      /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json)$/,
    ],
    manifests: ['pyproject.toml'],
    tooling: ['setup.py', 'noxfile.py'],
    vendoredFolders: ['site-packages'],
    folderModules: ['init'],
  },
  lines: {
    imports: /^[ \t]*(?:import|from)\b[^\n]{1,300}/gm,
    preamble: /^\s*(import\b|from \S+ import)/,
    decorator: /^\s*@/,
  },
  keywords: { withEffect: ['elif', 'except', 'None', 'True', 'False'], withoutEffect: ['pass'] },
  testForms: {
    fileName: /^(tests|conftest)\.py$/,
    supportFileName: /conftest\.py$/,
    styles: [NAMED_FUNCTIONS, PYTEST_MARKS, BARE_ASSERTS],
  },
  layout: {
    lists: ['tuple', 'expression_list', 'tuple_pattern', 'pattern_list', 'with_clause', 'import_from_statement'],
    tuples: ['tuple', 'expression_list', 'tuple_pattern', 'pattern_list', 'subscript'],
    importedNames: (statement) => statement.childrenForFieldName('name'),
    quotesAreAlike: true,
  },
  testCommand,
  programs: {
    checks: {
      type: ['mypy', 'pyright', 'basedpyright', 'ty check', 'pyrefly check'],
      lint: ['ruff', 'flake8', 'pylint', 'bandit'],
      coverage: ['coverage report'],
      test: ['pytest', 'py.test', 'unittest', 'hatch test'],
    },
    testRunners: ['tox', 'nox'],
    packageManagers: ['pip', 'pip3', 'uv', 'pipx', 'poetry', 'conda'],
    scriptExtensions: ['py'],
  },
  tools,
  tests: {
    librarySign: /^(import|from) (pytest|unittest)\b/m,
    load: async () => (await import('./tests/index.js')).dialect,
  },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
