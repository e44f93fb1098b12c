import type { Tools } from '../tools.js';
import { callsIn, DENO_FILES, taskFiles } from './task-calls.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--listTests' },
    {
      effect: 'narrows',
      options: '--invert --passWithNoTests --onlyChanged --changed --changedSince --onlyFailures --test-only',
    },
    {
      effect: 'filters',
      options:
        '--testNamePattern --test-name-pattern --test-skip-pattern --testPathPattern* --grep --grep-invert --fgrep',
    },
    { effect: 'filters', options: '-t --project --selectProjects --ignoreProjects', program: 'jest vitest playwright' },
    { effect: 'narrows', options: '--ignore-snapshots' },
    // A matrix, which runs every shard, fills in the number.
    { effect: 'filters', options: '--shard --test-shard', valuePattern: /^\d+\/(?!1$)\d+$/ },
    { effect: 'filters', options: '-g', program: 'mocha playwright' },
    { effect: 'filters', options: '-m --match', program: 'ava' },
    { effect: 'leaves_out', options: '--ignore-pattern --testPathIgnorePatterns' },
    { effect: 'leaves_out', options: '--exclude --ignore', program: 'vitest mocha' },
    { effect: 'rewrites', options: '--updateSnapshot --test-update-snapshots' },
    { effect: 'rewrites', options: '-u --update', program: 'jest vitest ava playwright' },
    { effect: 'configures', options: '-c', program: 'jest vitest eslint playwright' },
    { effect: 'configures', options: '-p --project', program: 'tsc' },
    {
      effect: 'takes_value',
      options: '--require -r --import --loader --reporter -R --ui -u --ext --file --rootDir --root',
    },
    { effect: 'tightens', options: '--max-warnings --check-coverage --coverage.* --forbid-only' },
    { effect: 'sets_floor', options: '--lines --branches --functions --statements' },
    { effect: 'sets_ceiling', options: '--max-warnings' },
  ],
  keys: {
    measureFloor: `^lines ^branches ^functions ^statements ^nyc.lines ^nyc.branches ^nyc.functions ^nyc.statements
      ^c8.lines ^c8.branches ^c8.functions ^c8.statements coverage.lines coverage.branches coverage.functions
      coverage.statements`,
    selectsPaths: 'testmatch testregex roots spec test.include coverage.include collectcoveragefrom',
    sparesOnlyTests: 'testpathignorepatterns',
    searchesPaths: '*pathignorepatterns',
    filtersTests: 'ava.match mocha*.grep mocha*.fgrep test.testnamepattern',
    choosesOtherPaths:
      'coverage* coverage.* collectcoveragefrom *deps.* overrides.* projects.*.* watch* transform* modulepath*',
    packsPaths: 'id.exclude filter.exclude *deps.exclude',
    measuresPaths: 'coverage.* coveragepath* collectcoveragefrom nyc.* c8.*',
    strictSwitch: `noimplicit* nounchecked* nounused* nofallthrough* exactoptional* useunknown* alwaysstrict checkjs
      noemitonerror checkcoverage collectcoverage forbidonly forbidpending linter.enabled rules.recommended
      coverage.enabled`,
    measuresCoverage: 'collectcoverage coverage.enabled',
    onByDefault: 'recommended',
    impliedByStrict: 'noimplicitany noimplicitthis useunknown* alwaysstrict',
    looseSwitch: 'passwithnotests allowonly nocheck dangerouslyignoreunhandlederrors suppressimplicitanyindexerrors',
  },
  testSelections: [{ keys: 'ava.files', sign: /["']ava["']/, helpers: /(^|\/)(_[^_]|(__)?helpers?(__)?\/)/ }],
  testPatterns: [
    { program: 'jest', keys: 'jest.testmatch' },
    { program: 'jest', keys: 'jest.roots' },
    { program: 'vitest', keys: 'vite*.test.include' },
    { program: 'mocha', keys: 'mocha*.spec', operands: 'add' },
    { program: 'ava', keys: 'ava.files', operands: 'replace' },
  ],
  presets: [
    { program: 'eslint', withoutRules: /prettier|stylistic|disable|eslint-?recommended$|\b(base|typescript)$/i },
  ],
  formats: {
    jsonOrYaml: '.eslintrc .mocharc .nycrc .c8rc .stylelintrc',
    ignoreList: '.eslintignore .biomeignore',
  },
  readers: [
    { names: '*.js *.mjs *.cjs *.ts *.mts *.cts', load: async () => (await import('./settings.js')).readSettings },
  ],
  settingsNames: [
    { program: 'tsc', name: 'tsconfig', passesOver: /\.[cm]?jsx?$/, unless: /(allow|check)Js"\s*:\s*true/ },
  ],
  scriptTables: ['scripts'],
  ownScriptTables: [{ table: 'tasks', files: DENO_FILES }],
  hookInstallers: [{ program: 'husky', folder: '.husky' }],
  callsIn,
  taskFiles,
  scriptHookPrefixes: ['pre', 'post'],
  hookTables: ['husky.hooks', 'lintstaged', 'simplegithooks'],
  operands: [{ programs: ['jest', 'vitest', 'playwright test'], are: 'parts_of_paths' }],
  testingOptions: ['node', 'tsx'].map((program) => ({ program, option: '--test' })),
  interpreters: ['node'],
};
