import type { Tools } from '../tools.js';
import { callsIn, taskFiles } from './task-calls.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--exit-zero --collect-only --co' },
    { effect: 'narrows', options: '--no-cov --lf --last-failed' },
    { effect: 'filters', options: '--deselect -k --extend-ignore --disable-error-code' },
    { effect: 'filters', options: '-m', program: 'pytest' },
    { effect: 'leaves_out', options: '--ignore --ignore-glob', program: 'pytest' },
    { effect: 'leaves_out', options: '--exclude --extend-exclude', program: 'ruff flake8 mypy' },
    { effect: 'rewrites', options: '--snapshot-update --force-regen --regen-all' },
    { effect: 'configures', options: '-c', program: 'pytest' },
    { effect: 'configures', options: '--config-file --rcfile' },
    { effect: 'takes_value', options: '--cov --cov-config --rootdir --basetemp -p' },
    { effect: 'tightens', options: '--cov-fail-under' },
    { effect: 'tightens', options: '-W', valuePrefix: 'error', name: '-W error' },
    { effect: 'sets_floor', options: '--cov-fail-under' },
  ],
  keys: {
    projectFloor: 'report.failunder',
    excludesPaths: 'extendexclude *omit *norecursedirs',
    excludesFolders: '*norecursedirs',
    searchesPaths: 'mypy.exclude',
    selectsPaths: 'testpaths pythonfiles mypy.files run.source',
    measuresPaths: '*omit run.source',
    excludesRules: 'extendignore disableerrorcode excludelines excludealso',
    excludesLines: 'excludelines excludealso',
    selectsRules: 'select extendselect',
    perFileIgnores: 'perfileignores',
    strictSwitch:
      'disallow* warnreturn* warnunused* warnredundant* warnunreachable* checkuntypeddefs xfailstrict run.branch',
    impliedByStrict: `disallowuntyped* disallowincomplete* disallowsubclassing* disallowanygenerics checkuntypeddefs
      warnreturnany`,
    keepsGoing: 'testenv*.ignoreerrors testenv.*.ignoreerrors envrunbase.ignoreerrors env.*.ignoreerrors',
    ignoresOutcome: 'ignoreoutcome',
    looseSwitch: 'ignoreerrors allowuntyped*',
  },
  testPatterns: [
    { program: 'pytest', keys: 'testpaths', operands: 'replace' },
    { program: 'pytest', keys: 'pythonfiles', matchesNames: true },
  ],
  embeddedFiles: ['legacy_tox_ini'],
  successors: {
    strictconcatenate: 'extrachecks strict',
    xfailstrict: 'strictxfail strict',
    // Ruff's.
    PGH001: 'S307',
    PGH002: 'G010',
    TCH: 'TC',
  },
  twinLists: ['excludelines excludealso'],
  // The plugin covdefaults sets a floor, and so may a file that we do not know for one of settings.
  reportsWithoutFloor: [{ program: 'coverage report', floorSign: /fail.under|covdefaults|rcfile/i }],
  neverRun: [
    /TYPE_CHECKING|@[^@]{0,40}(overload|abstract)|NotImplementedError|assert_never|__main__|\bProtocol\b|(^\s*|: )\.\.\.$/,
  ],
  // Ruff's.
  allRules: ['ALL'],
  layoutRules: [/^(E$|E[1235]|[WIQ]\d*$|COM|ISC)/],
  defaultRules: ['E', 'F'],
  modes: [
    // Pyright's.
    { keys: '*typecheckingmode', fromMildest: ['off', 'basic', 'standard', 'strict'], byDefault: 'standard' },
    // pytest's. Only `error` makes a warning fail a test.
    {
      keys: 'filterwarnings',
      fromMildest: ['ignore default always module once', 'error'],
      byDefault: 'default',
      hasStandIns: true,
    },
  ],
  formats: { ini: '.coveragerc .flake8 pylintrc .pylintrc', ignoreList: '.ruffignore' },
  // Where coverage.py looks for its settings.
  floorFiles: ['pyproject.toml', '.coveragerc', 'setup.cfg', 'tox.ini'],
  readers: [{ names: 'noxfile.py', load: async () => (await import('./nox.js')).readSessions }],
  scriptTables: ['sessions'],
  callsIn,
  taskFiles,
  // tox's.
  commandLists: ['commands'],
  defaultTaskLists: ['envlist'],
  moduleSections: [/^mypy-(.+)/],
  standingOptions: [
    {
      program: 'pytest',
      key: 'addopts',
      files: ['pyproject.toml', 'pytest.ini', '.pytest.ini', 'pytest.toml', 'setup.cfg', 'tox.ini'],
    },
  ],
  optionVariables: [{ program: 'pytest', name: 'PYTEST_ADDOPTS' }],
  lintingOptions: [{ program: 'black', option: '--check' }],
  runtimeNames: ['py', 'pypy', 'python', 'cpython', 'jython', 'graalpy'],
  interpreters: ['python', 'python3'],
};
