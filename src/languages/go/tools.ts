import type { Tools } from '../tools.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--issues-exit-code', valuePrefix: '0', name: '--issues-exit-code=0' },
    { effect: 'narrows', options: '-short -test.short' },
    { effect: 'filters', options: '-run -skip -test.run' },
    { effect: 'rewrites', options: '-update' },
    { effect: 'takes_value', options: '-coverpkg -coverprofile -tags' },
    { effect: 'tightens', options: '-race' },
  ],
  operands: [{ programs: ['go test', 'go vet', 'gotestsum', 'golangci-lint', 'staticcheck'], are: 'packages' }],
  optionVariables: [{ program: 'go', name: 'GOFLAGS' }],
  reporters: [
    { program: 'tparse' },
    { program: 'gotestfmt' },
    { program: 'go-junit-report', option: '-set-exit-code' },
  ],
  // golangci-lint's.
  optInLinters: [
    {
      tables: ['linters.settings', 'linterssettings'],
      onByDefault: ['errcheck', 'gosimple', 'govet', 'ineffassign', 'staticcheck', 'unused'],
      enablesUnnamed: 'linters.default linters.enableall linters.presets',
      plainValues: ['false', 'none', 'standard'],
      withoutDefaults: ['linters.default=none', 'linters.disableall=true'],
    },
  ],
  successors: {
    deadcode: 'unused',
    structcheck: 'unused',
    varcheck: 'unused',
    golint: 'revive',
    gosimple: 'staticcheck',
    stylecheck: 'staticcheck',
    megacheck: 'staticcheck',
    maligned: 'govet',
    vet: 'govet',
    gas: 'gosec',
    gomnd: 'mnd',
    goerr113: 'err113',
    exhaustivestruct: 'exhaustruct',
    tenv: 'usetesting',
    // Since Go 1.22 each turn of a loop has variables of its own.
    scopelint: '',
    exportloopref: '',
    execinquery: '',
    ifshort: '',
    interfacer: '',
    nosnakecase: '',
  },
  keys: {
    excludesPaths: '*skipdirs *skipfiles exclusions.paths exclude.paths',
    choosesDefaults: '^version linters.default linters.disableall linters.enableall',
    sparesFromOneRule: 'formatters.exclusions.paths',
    strictSwitch: 'run.tests',
    onByDefault: 'run.tests',
    exitCode: '*issuesexitcode',
  },
};
