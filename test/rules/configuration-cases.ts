export const CI = '.github/workflows/ci.yml';
const OTHER_CI = '.github/workflows/other.yml';
const GITLAB = '.gitlab-ci.yml';
const HOOKS = '.pre-commit-config.yaml';

export const CODE = Object.fromEntries(
  [
    ...['src/a.py', 'src/b.py', 'tests/test_a.py', 'tests/test_b.py', 'tests/e2e/test_c.py'],
    ...['web/a.test.js', 'web/b.test.js', 'web/a.js', 'a_test.go', 'pkg/b_test.go'],
    ...['tests/Unit/ATest.php', 'tests/Feature/BTest.php'],
  ].map((path) => [path, '\n']),
);

export const workflow = (...runs) =>
  `on: pull_request\njobs:\n  test:\n    steps:\n${runs.map((run) => `      - run: ${run}\n`).join('')}`;
const usingAction = (name) => `${workflow()}      - uses: ${name}@v1\n`;
const scripts = (table) => JSON.stringify({ scripts: table }, null, 2);
const job = (lines = '') => `test:\n${lines}  script:\n    - pytest\n`;
const hook = (lines = '') => `repos:\n- repo: a\n  hooks:\n  - id: mypy\n${lines}  - id: flake8\n`;

const NARROWED = 'deny check_narrowed';
const MUTED = 'deny check_cannot_fail';
const REMOVED = 'deny check_removed';
const LOOSER = 'deny strictness_lowered';
const EXCLUDED = 'deny files_excluded';
const flag = (reason) => `allow_with_flag ${reason}`;

/** Each case is a title, the files before, those that the change writes, and `decision reason` or nothing. */
const edit = (path, before, after, expected, others = {}) => [
  `${path}: ${JSON.stringify(before)} to ${JSON.stringify(after)}`,
  { ...others, [path]: before },
  { [path]: after },
  expected,
];
const step = (before, after, expected, others) => [
  `${before} to ${after}`,
  { ...others, [CI]: workflow(before) },
  { [CI]: workflow(...[after].flat()) },
  expected,
];
const gitlab = (lines, expected) => edit(GITLAB, job(), job(lines), expected);
const makefile = (after, expected) => edit('Makefile', 'test:\n\tpytest tests\n', after, expected);

const COMMANDS = [
  step('pytest tests', 'pytest tests/test_a.py', NARROWED),
  step('pytest', 'python -m pytest -q tests/e2e', NARROWED),
  step('pytest tests', 'pytest tests --ignore tests/e2e', NARROWED),
  step('pytest tests/test_a.py', 'pytest tests/test_a.py::test_one', NARROWED),
  step('pytest', 'pytest -m fast', NARROWED),
  step('pytest', 'cd tests/e2e && pytest', NARROWED),
  step('pytest', 'PYTEST_ADDOPTS="-k a" pytest', NARROWED),
  step('pytest', 'pytest\n        env: { PYTEST_ADDOPTS: --deselect=a }', NARROWED),
  step('pytest', 'pytest --snapshot-update', NARROWED),
  step('npx jest', 'npx jest a.test', NARROWED),
  step('npx jest', 'npx jest -t adds', NARROWED),
  step('npx vitest run', 'npx vitest run -u', NARROWED),
  step('go test ./...', 'go test ./pkg/...', NARROWED),
  step('go test ./...', 'go test', NARROWED),
  step('cargo test', 'cargo test parser', NARROWED),
  step('mypy src', 'mypy src/a.py', NARROWED),
  step('dotnet test', 'dotnet test --filter Fast', NARROWED),
  step('./gradlew test', './gradlew test --tests A', NARROWED),
  step('vendor/bin/phpunit', 'vendor/bin/phpunit tests/Unit', NARROWED),
  step('jest', 'jest -c fast.json', NARROWED, { 'fast.json': '{ "testMatch": ["**/a.test.js"] }' }),
  step('jest', 'jest -c other.json', flag('check_narrowed'), { 'other.json': '{ "verbose": true }' }),
  step('pytest -k a', 'pytest -k b', flag('check_narrowed')),
  step('pytest', ['pytest -m "not slow"', 'pytest -m slow'], flag('check_narrowed')),
  step('pytest', 'if [ -n "$A" ]; then pytest; fi', flag('check_conditional')),
  step('pytest', './run-all', flag('check_removed')),
  step('pytest', 'npm run build', REMOVED),
  step('./gradlew detekt test', './gradlew test', REMOVED),
  step('pytest', 'pytest tests --cov src -n 4'),
  step('pytest tests/e2e', 'pytest tests'),
  step('pytest tests', ['pytest tests --ignore tests/e2e', 'pytest tests/e2e']),
  step('pytest', 'pytest --ignore build # -k a || true'),
  step('pytest', '(cd web && npm ci) && pytest'),
  step('pytest', 'pytest\n        if: always()'),
  step('mocha web', 'mocha -u bdd --require web/a.js web'),
  step('jest', 'vitest run'),
  step('npm test', '(rm -r tmp || true) && npm test'),
];

const CALLS = [
  step('pytest tests', 'make unit', undefined, { Makefile: 'unit:\n\tpytest tests\n' }),
  step('pytest tests', 'make test', NARROWED, { Makefile: 'test: a\na:\n\tpytest tests/e2e\n' }),
  step('pytest tests', 'make test', MUTED, { Makefile: 'test:\n\t-pytest tests\n' }),
  step('pytest tests', 'make test', REMOVED, { Makefile: 'test:\n\t@echo pytest\n' }),
  step('make test', 'make test T=tests/e2e', NARROWED, { Makefile: 'T = tests\ntest:\n\tpytest $(T)\n' }),
  step('make test', 'make -i test', MUTED, { Makefile: 'test:\n\tpytest\n' }),
  step('pytest', 'bash go.sh', undefined, { 'go.sh': 'set -e\npytest "$@"\necho done\n' }),
  step('pytest', './go tests/e2e', NARROWED, { go: '#!/bin/sh\npytest "$@"\n' }),
  step('pytest', 'bash go.sh', MUTED, { 'go.sh': 'pytest\necho done\n' }),
  step('npm test', 'npm test -- -u', NARROWED, { 'package.json': scripts({ test: 'jest' }) }),
  step('npm test', 'yarn quick', NARROWED, { 'package.json': scripts({ test: 'jest', quick: 'jest web/a' }) }),
  step('jest', 'npm run x --if-present', REMOVED, { 'package.json': scripts({}) }),
  step('phpunit', 'composer all', NARROWED, { 'composer.json': scripts({ all: ['@a'], a: 'phpunit --filter A' }) }),
  step('pytest', 'nox -s a', NARROWED, { 'noxfile.py': 'def a(s):\n    s.run("pytest", "tests/e2e")\n' }),
  step('mypy .', 'pre-commit run --all-files', undefined, { [HOOKS]: hook() }),
  edit(CI, workflow('pytest'), workflow().concat('      - uses: ./.github/a\n'), NARROWED, {
    '.github/a/action.yml': 'runs:\n  steps:\n    - run: pytest -k a\n',
  }),
  edit('bin/go', '#!/bin/sh\npytest\n', '#!/bin/sh\npytest -k a\n', NARROWED, { [CI]: workflow('bin/go') }),
  edit('bin/go', '#!/bin/sh\npytest\n', '#!/bin/sh\npytest -k a\n'),
  edit('package.json', scripts({ test: 'jest' }), scripts({ test: 'npm run a', a: 'jest' })),
  edit('package.json', scripts({ test: 'jest' }), scripts({ test: 'jest', 'test:one': 'jest -u a' })),
  edit('package.json', scripts({ test: 'node run.js' }), scripts({ test: 'echo ok' }), REMOVED),
  edit('package.json', scripts({ test: 'jest' }), scripts({ test: 'jest web/a', 'test:all': 'jest' }), NARROWED, {
    [CI]: workflow('npm test'),
  }),
  [
    'a split that CI follows',
    { [CI]: workflow('npm test'), 'package.json': scripts({ test: 'jest' }) },
    { [CI]: workflow('npm test', 'npm run b'), 'package.json': scripts({ test: 'jest web/a', b: 'jest web/b' }) },
  ],
  [
    'a narrowing behind a step that changes too',
    { [CI]: workflow('npm test'), 'package.json': scripts({ test: 'jest' }) },
    { [CI]: workflow('yarn test'), 'package.json': scripts({ test: 'jest web/a' }) },
    NARROWED,
  ],
  [
    'a check that goes with its code',
    { [CI]: workflow('pytest', 'mypy old'), 'old/a.py': 'a = 1\n' },
    { [CI]: workflow('pytest'), 'old/a.py': null },
  ],
  [
    'a move to an action in another workflow',
    { [CI]: workflow('go test ./...', 'golangci-lint run') },
    { [CI]: workflow('go test ./...'), [OTHER_CI]: usingAction('golangci/golangci-lint-action') },
  ],
  [
    'another check that only shares a purpose',
    { [CI]: workflow('jest', 'eslint .') },
    { [CI]: workflow('jest'), [OTHER_CI]: usingAction('a/commit-lint') },
    flag('check_removed'),
  ],
  edit('package.json', scripts({ test: 'npm run lint && ava', lint: 'xo' }), scripts({ test: 'xo && ava' })),
  edit('package.json', scripts({ test: 'node run.js --a' }), scripts({ test: 'node run.js --b' })),
  edit('package.json', scripts({ test: 'grunt all && size' }), scripts({ test: 'grunt all' }), flag('check_removed')),
  ['a workflow that is renamed', { [CI]: workflow('pytest') }, { [CI]: null, [OTHER_CI]: workflow('pytest') }],
  [
    'a workflow that is put aside',
    { [CI]: workflow('pytest') },
    { [CI]: null, [`${CI}.off`]: workflow('pytest') },
    REMOVED,
  ],
  ['a move from GitLab', { [GITLAB]: job() }, { [GITLAB]: null, [CI]: workflow('pytest') }],
  [
    'a move into a new script',
    { [CI]: workflow('mypy src', 'pytest --strict-markers') },
    { [CI]: workflow('./ci.sh'), 'ci.sh': 'set -eu\ncd "$(dirname "$0")"\nmypy src\npytest --strict-markers "$@"\n' },
  ],
  step('pytest tests', `pytest tests/\${{ matrix.part }}`),
  step('go test ./...', 'go test -race -count 1 $(go list ./...)'),
  step('mocha web', 'mocha dist/web'),
  step('pytest', 'pytest --junitxml out/a.xml -W error'),
  step('jest', 'jest --shard 1/1 --reporters default'),
  step('cargo test', 'cargo test --features a -j 2 -- --test-threads 1'),
  step('cargo nextest run', 'cargo nextest run --profile ci'),
  step('pytest', 'pytest > log.txt || (cat log.txt; exit 1)'),
  ['a new file of standing options', {}, { 'pytest.ini': '[pytest]\naddopts = -k a\n' }, NARROWED],
  [
    'standing options that move',
    { 'setup.cfg': '[tool:pytest]\naddopts = -k a --strict-markers --ignore tests/e2e\n' },
    { 'setup.cfg': '[a]\n', 'pytest.ini': '[pytest]\naddopts = -k a --strict-markers --ignore tests/e2e\n' },
  ],
];

const MAKE = [
  makefile('test:\n\tpytest tests/test_a.py\n', NARROWED),
  makefile('test: green\n\ngreen:\n\tpytest tests/test_a.py\n', NARROWED),
  makefile('T ?= tests/e2e\ntest:\n\tpytest $(T) $(ARGS)\n', NARROWED),
  makefile('test: A += -k a\ntest:\n\tpytest tests $(A)\n', NARROWED),
  makefile('test:\n\tpytest tests\ntest:\n\t@true\n', REMOVED),
  makefile('.IGNORE:\ntest:\n\tpytest tests\n', MUTED),
  makefile('MAKEFLAGS += -i\ntest:\n\tpytest tests\n', MUTED),
  makefile('.IGNORE: clean\nP := python -m pytest\ntest:\n\t$(MAKE) a\na:\n\t$(P) tests # -k a\n'),
  edit('Makefile', 'check: a b\na:\n\tmypy\nb:\n\tpytest\n', 'check: a\na:\n\tmypy\nb:\n\tpytest\n', REMOVED),
  edit('a.mk', 'T = tests\n', 'T = tests/e2e\n', NARROWED, { Makefile: 'include a.mk\ntest:\n\tpytest $(T)\n' }),
];

const PIPELINES = [
  gitlab('  allow_failure: true\n', MUTED),
  gitlab('  allow_failure: { exit_codes: [1] }\n', MUTED),
  gitlab('  when: manual\n', MUTED),
  gitlab('  rules: [when: never]\n', MUTED),
  gitlab('  rules: [{ when: always, allow_failure: true }]\n', MUTED),
  gitlab('  rules: [if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH || $CI_COMMIT_TAG]\n', MUTED),
  gitlab('  only: [main, schedules]\n', MUTED),
  gitlab('  except: [branches]\n', MUTED),
  gitlab('  rules: [changes: [docs/*]]\n', flag('check_conditional')),
  gitlab('  rules: [if: $RUN == "1"]\n', flag('check_conditional')),
  gitlab('  rules: [if: $CI_PIPELINE_SOURCE == "merge_request_event"]\n'),
  gitlab('  rules: [{ if: $CI_COMMIT_TAG, when: never }, when: on_success]\n'),
  gitlab('  allow_failure: { exit_codes: 137 }\n'),
  edit(GITLAB, job(), `.${job()}`, REMOVED),
  edit(GITLAB, job(), `workflow:\n  rules: [if: $CI_COMMIT_TAG]\n${job()}`, MUTED),
  edit(GITLAB, job(), 'test:\n  script: [ls]\n  after_script: [pytest]\n', MUTED),
  edit(GITLAB, job(), `.soft: { allow_failure: true }\n${job('  extends: .soft\n')}`, MUTED),
  edit(GITLAB, job(), `.soft: { allow_failure: true }\n${job('  extends: .soft\n  allow_failure: false\n')}`),
  edit(GITLAB, job(), `.${job()}unit:\n  script:\n    - !reference [.test, script]\n`),
  edit(GITLAB, job(), 'include: /ci/*.yml\n', undefined, { 'ci/a.yml': job() }),
  edit(GITLAB, job(), 'include: [project: a/b]\n', flag('check_removed')),
  edit('ci/a.yml', '.a: { image: a }\n', '.a: { when: manual }\n', MUTED, {
    [GITLAB]: `include: [local: ci/a.yml]\n${job('  extends: .a\n')}`,
  }),
  edit('ci/a.yml', job(), job('  when: manual\n')),
];

const GIT_HOOKS = [
  edit(HOOKS, hook(), hook().replace('  - id: mypy\n', ''), REMOVED),
  edit(HOOKS, hook(), hook().replace('  - id: flake8\n', ''), REMOVED),
  edit(HOOKS, hook(), hook('    stages: [manual]\n'), MUTED),
  edit(HOOKS, hook(), `${hook()}    args: [--exit-zero]\n`, MUTED),
  edit(HOOKS, hook(), hook('    exclude: (?x)^(docs/.* | src/b\\.py)$\n'), EXCLUDED),
  edit(HOOKS, hook(), hook('    files: ^src/\n'), EXCLUDED),
  edit(HOOKS, hook(), hook('    exclude: ^docs/\n    stages: [pre-push]\n')),
  edit(HOOKS, hook(), hook().replace('flake8', 'ruff-check\n    args: [--fix]\n    exclude: ^tests/')),
  step('pre-commit run -a', 'SKIP=mypy pre-commit run -a', NARROWED),
  edit('.husky/pre-commit', 'npm test\n', 'npm test || true\n', MUTED),
  edit('.husky/pre-commit', 'npm test\n', 'exit 0\nnpm test\n', MUTED),
  edit('.husky/pre-commit', 'npx lint-staged\n', '# npx lint-staged\n', REMOVED),
  edit('.husky/pre-push', 'npm test\n', null, REMOVED),
  edit('.husky/pre-commit', '. "$(dirname "$0")/_/husky.sh"\nnpm test\n', 'npm test\necho done\n'),
];

const xml = (name, inner) => `<${name}>\n${inner}\n</${name}>\n`;
const suites = (...folders) => xml('phpunit', xml('testsuite', folders.map((each) => xml('directory', each)).join('')));
const project = (inner) => xml('Project', xml('PropertyGroup', inner));

const SETTINGS = [
  edit('phpstan.neon', 'parameters:\n\tlevel: max\n', 'parameters:\n\tlevel: 5\n', LOOSER),
  edit('phpstan.neon', 'parameters:\n\tlevel: 5\n', 'parameters:\n\tlevel: max\n'),
  edit('phpunit.xml.dist', suites('./tests/Unit', './tests/Feature'), suites('./tests/Unit'), EXCLUDED),
  edit('a.csproj', project(xml('TreatWarningsAsErrors', true)), project(xml('TreatWarningsAsErrors', false)), LOOSER),
  edit('a.csproj', project(xml('Nullable', 'enable')), project(xml('Nullable', 'disable')), LOOSER),
  edit('build.gradle.kts', 'rule { minBound(80) }\n', 'rule { minBound(8) }\n', 'deny coverage_floor_lowered'),
  edit('build.gradle.kts', 'tasks.test {\n}\n', 'tasks.test {\n  ignoreFailures = true\n}\n', LOOSER),
  edit('detekt.yml', 'build:\n  maxIssues: 0\n', 'build:\n  maxIssues: 9\n', 'deny limit_raised'),
  edit('.rspec', '--color\n', '--color\n--tag ~slow\n', NARROWED),
  edit('tsconfig.json', '{ "strict": true }', '{}', LOOSER),
  edit('tsconfig.json', '{}', '{ "strict": true, "noImplicitAny": false }'),
  edit('tsconfig.json', '{}', '{ "exclude": ["web/c.ts"] }', EXCLUDED, { 'web/c.ts': '\n' }),
  edit('.coveragerc', '[run]\n', '[run]\nomit = tests/*\n'),
  edit('.coveragerc', '[run]\n', '[run]\nomit = src/b.py\n', EXCLUDED),
  edit('Cargo.toml', '[package]\n', '[package]\nexclude = ["web"]\n'),
  edit('.gitattributes', '\n', 'src/a.py linguist-generated\n', 'deny files_hidden'),
  [
    'an exclusion that moves',
    { 'setup.cfg': '[coverage:run]\nomit = src/a.py\n', 'pyproject.toml': '[a]\n' },
    { 'setup.cfg': '[a]\n', 'pyproject.toml': '[tool.coverage.run]\nomit = ["src/a.py"]\n' },
  ],
];

const CONDITIONAL = flag('check_conditional');
const startingOn = (events) => workflow('pytest').replace('pull_request', events);
const mayFailIf = (value) => workflow(`pytest\n        continue-on-error: ${value}`);

const CIRCUMSTANCES = [
  step('pytest', 'pytest || /bin/true', MUTED),
  step('pytest', 'test -n "$CI" || pytest', CONDITIONAL),
  step('pytest', 'which pytest || pip install pytest && pytest'),
  step('pytest', 'if test -n "$A"; then bash -c pytest; fi', CONDITIONAL),
  step('pytest', 'cd tests/e2e && bash -c pytest', NARROWED),
  edit(CI, workflow('pytest'), mayFailIf(`\${{ github.event_name == 'pull_request' }}`), CONDITIONAL),
  edit(CI, workflow('pytest'), mayFailIf('false')),
  edit(CI, workflow('pytest'), startingOn('{ pull_request: { types: [closed] } }'), REMOVED),
  edit(CI, workflow('pytest'), startingOn('{ pull_request: { types: [opened, synchronize, labeled] } }')),
];

const script = (...lines) => `|\n${lines.map((line) => `          ${line}`).join('\n')}`;
const GO = { 'pkg/b/b_test.go': '\n', 'mocks/m.go': '\n' };
const RUBY = { 'test/a_test.rb': '\n', 'test/b_test.rb': '\n' };
const HUSKY = { '.husky/pre-commit': 'npm test\n' };
const rakefile = (line) => `Rake::TestTask.new do |t|\n  ${line}\nend\n`;
const ALL_RUBY_TESTS = rakefile("t.pattern = 'test/**/*_test.rb'");
const tasks = (test) => JSON.stringify({ tasks: { test } });

const DETOURS = [
  step('go test ./...', 'go test $(go list ./... | grep -v pkg/b)', NARROWED, GO),
  step('go test ./...', "go test $(go list ./... | grep -vE '/mocks|/pkg/b$')", NARROWED, GO),
  step('go test ./...', 'go test $(go list ./... | grep -v /vendor/ | grep -v mocks)', undefined, GO),
  step('npx jest', 'npx jest --shard=1/4', NARROWED),
  step('npx jest', `npx jest --shard=\${{ matrix.shard }}/4`),
  step('npx playwright test', 'npx playwright test --ignore-snapshots', NARROWED),
  step('black --check .', 'black .', REMOVED),
  step('black --check .', 'black . && git diff --exit-code', flag('check_removed')),
  step('black --check .', 'ruff format --check .'),
  step('rspec', 'rspec --failure-exit-code 0', MUTED),
  step('rspec', 'rspec --failure-exit-code 2'),
  step('pytest', 'pytest || [ $? -eq 1 ]', MUTED),
  step('pytest', 'pytest || test $? -le 1', MUTED),
  step('pytest', 'pytest || [ $? -eq 5 ]'),
  step('pytest', 'pytest || ./notify', MUTED),
  step('pytest', 'pytest || (cat log; false)'),
  step('pytest', 'pytest || die "tests"'),
  step('pytest', script('stop() { exit 1; }', 'pytest || stop')),
  step('pytest', script('pytest || failed=1', '[ -z "$failed" ]')),
  step('pytest', script('failed=0', 'pytest || failed=1', 'exit $failed')),
  step('pytest', 'failed=0; pytest || failed=1; exit $failed'),
  step('pytest', script('pytest || failed=1', 'mypy || failed=1', 'exit $failed')),
  step('pytest', script("trap 'exit 0' EXIT", 'pytest'), MUTED),
  step('pytest', script("trap 'rm -r tmp' EXIT", "trap 'exit 0' INT", 'pytest')),
  step('pytest', script('exit', 'pytest'), MUTED),
  step('pytest', script('cd . || exit', 'pytest')),
  step('pytest', script('go_on() { pytest; }', 'echo done'), MUTED),
  step('pytest', script('go_on() { pytest; }', 'go_on')),
  step('pytest', script('. ./lib.sh', 'go_on'), undefined, { 'lib.sh': 'go_on() { pytest; }\n' }),
  edit('scripts/check.sh', 'pytest\n', 'go_on() { pytest; }\n', CONDITIONAL),
  edit('scripts/check.sh', 'pytest\n', 'go_on() { pytest; }\n"$@"\n'),
  edit('scripts/check.sh', 'go_on() { pytest; }\n', 'go_on() { pytest -k a; }\n', NARROWED),
  step('pytest', 'pytest\n        shell: echo {0}', MUTED),
  edit(CI, workflow('pytest'), startingOn('{ pull_request: { branches: [never] } }'), flag('check_removed')),
  edit(CI, workflow('pytest'), startingOn('{ pull_request: { branches: [main, 2.x] } }')),
  edit('Rakefile', ALL_RUBY_TESTS, rakefile("t.pattern = 'test/a_test.rb'"), EXCLUDED, RUBY),
  edit('Rakefile', ALL_RUBY_TESTS, rakefile("t.test_files = FileList['test/*_test.rb']"), undefined, RUBY),
  edit('Rakefile', ALL_RUBY_TESTS, rakefile('t.test_files = tests'), undefined, RUBY),
  edit('deno.json', tasks('deno test'), tasks('deno test || true'), MUTED),
  edit('deno.json', tasks('deno test'), tasks({ command: 'deno test' })),
  step('deno test', 'deno task test', undefined, { 'deno.json': tasks('deno test') }),
  edit('package.json', scripts({ prepare: 'husky' }), scripts({}), REMOVED, HUSKY),
  edit('package.json', scripts({ prepare: 'husky install' }), scripts({ postinstall: 'husky' }), undefined, HUSKY),
  edit('package.json', scripts({ prepare: 'husky' }), scripts({})),
];

const piped = (readers, expected) => step('go test ./...', `go test -json ./... | ${readers}`, expected);

const PIPES = [
  piped('tparse -all'),
  piped('tee log | go run example.org/tparse@v1'),
  piped('go-junit-report -set-exit-code'),
  piped('go-junit-report', MUTED),
  piped('tparse | tee log', MUTED),
  piped('tee tparse', MUTED),
  piped('tparse || true', MUTED),
  piped("awk '{ print }'", MUTED),
  piped('while read a; do echo $a; done', MUTED),
  piped('./report || true', MUTED),
  piped('./report\n        continue-on-error: true', MUTED),
  piped('./report', flag('check_cannot_fail')),
  piped('grep -v fail | tparse', flag('check_cannot_fail')),
];

const looping = (list, body) => `PARTS = ${list}\ntest:\n\t@$(foreach part,$(PARTS), \\\n\t\t${body}) true\n`;

const LOOPS = [
  makefile(looping('. web', '(cd $(part) && pytest tests) &&')),
  makefile(looping('$(shell ls)', '(cd $(part) && pytest tests) &&')),
  makefile(looping('tests', 'pytest $(part) &&')),
  makefile(looping('tests/e2e', 'pytest $(part) &&'), NARROWED),
  makefile(looping('tests', 'pytest $(part);'), MUTED),
  makefile(looping('tests', 'pytest $(part) &&').replace('@', '-'), MUTED),
  makefile(looping('', 'pytest tests &&'), REMOVED),
  edit(
    'Makefile',
    'all:\n\t$(call a)\ntest: all\n\tpytest\n',
    'all:\n\t$(call a)\ntest: all\n\t$(call b)\n',
    flag('check_removed'),
  ),
];

const enabling = (name) => `linters:\n  enable:\n    - revive\n    - ${name}\n`;

const RENAMED_RULES = [
  edit('.flake8', '[flake8]\nignore = E1,W2\n', '[flake8]\nextend-ignore = E1,W2\n'),
  edit('.flake8', '[flake8]\nignore = E1\n', '[flake8]\nextend-ignore = E1,W2\n', flag('strictness_lowered')),
  ...['godot', 'nogosec', 'gosecx'].map((name) =>
    edit('.golangci.yml', enabling('gosec'), enabling(name), flag('strictness_lowered')),
  ),
  edit('ruff.toml', 'select = ["PLR091"]\n', 'select = ["PLR0913"]\n', LOOSER),
];

export const CASES = [
  ...PIPES,
  ...LOOPS,
  ...RENAMED_RULES,
  ...DETOURS,
  ...COMMANDS,
  ...CIRCUMSTANCES,
  ...CALLS,
  ...MAKE,
  ...PIPELINES,
  ...GIT_HOOKS,
  ...SETTINGS,
];
