import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandLine } from '../../src/languages/project.js';
import { context } from '../support/cli.js';
import { runBlock } from '../support/commands.js';
import { onWindows, Repo } from '../support/repo.js';

test.each([
  [
    'pkg/a/x.ts',
    { 'package.json': '{"scripts":{"test":"turbo test"}}', 'pnpm-lock.yaml': '', 'pkg/a/package.json': '{}' },
    'pnpm test',
  ],
  [
    'pkg/a b/x.ts',
    { 'package.json': '{"packageManager":"yarn@4"}', 'pkg/a b/package.json': '{"scripts":{"test":"mocha"}}' },
    "cd 'pkg/a b' && yarn test",
  ],
  ['x.js', { 'package.json': '{"scripts":{"test":"echo Error: no test specified"}}' }, undefined],
  [
    'app/x.py',
    { 'pyproject.toml': '[tool.pytest]', 'uv.lock': '', 'tests/test_x.py': 'def test_x(): pass' },
    'uv run pytest tests/test_x.py',
  ],
  [
    'app/x.py',
    {
      'pyproject.toml': '[dependency-groups]\nlint = ["ruff"]\nunit = [\n  "pytest>=8",\n]\n',
      'uv.lock': '',
      'tests/test_x.py': 'def test_x(): pass',
    },
    'uv run --group unit pytest tests/test_x.py',
  ],
  [
    'app/x.py',
    {
      'pyproject.toml': '[dependency-groups]\nunit = ["pytest>=8"]\nold = [{ include-group = "unit" }]\n',
      'uv.lock': '',
    },
    'uv run --group unit pytest',
  ],
  ['macros/src/x.rs', { 'Cargo.toml': '[workspace]\n', 'macros/Cargo.toml': '[package]\n' }, 'cargo test --workspace'],
  ['net/x.go', { 'go.mod': '', 'net/x_test.go': 'func TestX() {}' }, 'go test ./net'],
  ['core/src/main/X.java', { 'pom.xml': '', mvnw: '', 'core/pom.xml': '' }, './mvnw test'],
  ['x.c', { Makefile: 'check: all\n' }, 'make check'],
  ['x.go', { 'go.mod': '', '.slop/config.yaml': 'verification:\n  commands: [just check]\n' }, 'just check'],
])('the command for %s exists', async (path, files, command) => {
  expect((await context(Repo.create({ ...files, [path]: '\n' }), '--path', path)).candidates[0].verification?.[0]).toBe(
    command,
  );
});

const TESTS = {
  js: () => "test('adds', () => {});\n",
  py: () => 'def test_adds():\n    pass\n',
  go: () => 'func TestAdds(t *testing.T) {}\n',
  rs: () => '#[test]\nfn adds() {}\n',
  rb: () => "it 'adds' do\nend\n",
  java: (name) => `class ${name} {\n  @Test\n  void adds() {}\n}\n`,
  cs: (name) => `class ${name} {\n  [Fact]\n  public void Adds() {}\n}\n`,
  php: (name) => `<?php\nclass ${name} {\n  public function testAdds() {}\n}\n`,
};

/** The commands for a change that adds these test files. */
function commandsFor(files, ...tests) {
  const textOf = (path) => TESTS[path.split('.').at(-1)](path.split('/').at(-1).split('.')[0]);
  return runBlock(Repo.create(files).write(Object.fromEntries(tests.map((path) => [path, textOf(path)]))));
}

const manifest = (scripts, more = {}) => ({ 'package.json': JSON.stringify({ scripts, ...more }) });
const numbered = (count, pathOf) => Array.from({ length: count }, (_, index) => pathOf(index));
const A = 'test/a.test.js';

test.each([
  [{ test: 'vitest' }, `npm test -- --run ${A}`],
  [{ test: 'vitest run --coverage' }, `npx vitest run ${A}`],
  [{ test: 'cross-env X=1 jest' }, `npm test -- --runTestsByPath ${A}`],
  [{ test: 'cross-env X="a b" jest --coverage' }, `X='a b' npx jest --runTestsByPath ${A}`],
  [{ test: 'npm run lint && mocha', lint: 'eslint .' }, `npx mocha ${A}`],
  [{ test: 'mocha && eslint .' }, `npx mocha ${A}`],
  [{ test: 'nyc --reporter=text mocha -r ./setup.js "test/**/*.js"' }, `npx mocha -r ./setup.js ${A}`],
  [{ test: 'npm run build && mocha test/*.js', build: 'rollup -c' }, `npm run build && npx mocha ${A}`],
  [{ pretest: 'rollup -c', test: 'mocha test/' }, `npm run pretest && npx mocha ${A}`],
  [{ test: 'rollup -c && mocha' }, `npm test -- ${A}`],
  [{ test: 'npm run unit -- --bail', unit: 'mocha' }, `npx mocha --bail ${A}`],
  [{ test: 'run-s lint unit', lint: 'xo', unit: 'node --test test/*.test.js' }, `node --test ${A}`],
  [{ test: 'mocha test/ && mocha examples/' }, `npx mocha ${A}`],
  [
    { test: 'vitest run && vitest run -c e2e.ts' },
    `(set -- ${A} && npx vitest run --passWithNoTests "$@" && npx vitest run -c e2e.ts --passWithNoTests "$@")`,
  ],
  [{ test: 'tsc && mocha dist/test/*.js' }, 'npm test'],
  [{ test: 'rollup -c && mocha test/*.js' }, 'npm test'],
  [{ test: 'mocha $FLAGS | tee log' }, 'npm test'],
  [{ test: 'node run-tests.js' }, 'npm test'],
  [{ test: 'npm test && npm test' }, 'npm test'],
])('the scripts %j give %s', async (scripts, command) => {
  expect(await commandsFor(manifest(scripts), A)).toEqual([command]);
});

test.each([
  [manifest({ test: 'vitest run' }), [A, 'test/a.bench.js'], `npm test -- ${A}`],
  [{ 'pytest.ini': '', 'tests/requirements.txt': 'pytest' }, ['tests/test_a.py'], 'pytest tests/test_a.py'],
])('beside %j, the files %j are run as their runner takes them', async (files, tests, command) => {
  expect(await commandsFor(files, ...tests)).toEqual([command]);
});

test("an example's own tests are asked for", async () => {
  const example =
    'fn top() -> u8 { 1 }\n#[cfg(test)]\nmod tests {\n  use super::*;\n  #[test]\n  fn tops() { assert_eq!(top(), 1); }\n}\n';
  const repo = Repo.create({ 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': '' });
  expect(await runBlock(repo.write({ 'examples/demo.rs': example }))).toEqual(['cargo test --examples']);
});

const PYTEST = { 'pytest.ini': '' };
const JAVA_TESTS = ['a/src/test/java/ATest.java', 'b/c/src/test/java/BTest.java'];

test.each([
  [
    { ...manifest({ test: 'vitest run' }), 'pnpm-lock.yaml': '', 'p/package.json': '{}' },
    [`p/${A}`],
    `pnpm test p/${A}`,
  ],
  [{ ...manifest({ test: 'mocha test' }), 'yarn.lock': '', 'test/x': '' }, [A], `yarn mocha ${A}`],
  [
    manifest({ test: 'jest' }, { jest: { coverageThreshold: {} } }),
    [A],
    `npm test -- --coverage=false --runTestsByPath ${A}`,
  ],
  [PYTEST, ['tests/test_a b.py', '-x/test_$(c).py'], "pytest './-x/test_$(c).py' 'tests/test_a b.py'"],
  [{ 'tox.ini': '[pytest]\naddopts = --cov --cov-fail-under=90\n' }, ['test_a.py'], 'pytest --no-cov test_a.py'],
  [{ 'pytest.ini': '[pytest]\ntestpaths = tests\n' }, ['tests/test_a.py', 'bench/test_b.py'], 'pytest tests/test_a.py'],
  [{ 'pyproject.toml': '[tool.pytest]\ntestpaths = [\n  "tests/",\n]\n' }, ['bench/test_b.py'], 'pytest'],
  [PYTEST, numbered(13, (index) => `tests/${index % 2 ? 'a' : 'b'}/test_${index}.py`), 'pytest tests/a tests/b'],
  [PYTEST, numbered(13, (index) => `tests/in${index}/test_it.py`), 'pytest'],
  [{ 'go.mod': '' }, ['a_test.go', 'net/a_test.go', 'net/b_test.go'], 'go test . ./net'],
  [{ 'c/Cargo.toml': '' }, ['c/tests/a.rs', 'c/tests/b/main.rs'], 'cd c && cargo test --test=a --test=b'],
  [{ 'Cargo.toml': '', 'src/lib.rs': '' }, ['src/a/tests.rs'], 'cargo test --lib'],
  [{ 'Cargo.toml': '[[test]]\nname = "all"\n' }, ['tests/a.rs'], 'cargo test'],
  [{ 'pom.xml': '<module>' }, JAVA_TESTS, "mvn test '-Dtest=ATest,BTest' -Dsurefire.failIfNoSpecifiedTests=false"],
  [
    { gradlew: '', 'settings.gradle': "include 'a', ':b:c'" },
    JAVA_TESTS,
    './gradlew :a:test --tests ATest :b:c:test --tests BTest',
  ],
  [{ gradlew: '', 'settings.gradle': "include 'a'" }, JAVA_TESTS, './gradlew test'],
  [
    { 'All.sln': '' },
    ['tests/ATests.cs', 'tests/BTests.cs'],
    "dotnet test All.sln --filter 'FullyQualifiedName~ATests|FullyQualifiedName~BTests'",
  ],
  [{ Gemfile: '' }, ['spec/a_spec.rb', 'spec/b_spec.rb'], 'bundle exec rspec spec/a_spec.rb spec/b_spec.rb'],
  [{ 'phpunit.xml': '' }, ['tests/ATest.php', 'tests/BTest.php'], "vendor/bin/phpunit --filter 'ATest|BTest'"],
  [{ 'composer.json': '{"scripts":{"test":"phpunit"}}' }, ['tests/ATest.php'], 'composer test -- --filter ATest'],
  [
    { 'phpunit.xml': '', 'composer.json': '{"require-dev":{"symfony/phpunit-bridge":"^5"}}' },
    ['tests/ATest.php'],
    'vendor/bin/simple-phpunit --filter ATest',
  ],
  [
    { 'pytest.ini': '[pytest]\npython_files =\n  check_*.py\n  test_*.py\n' },
    ['tests/check_a.py', 'tests/latest_cases.py'],
    'pytest tests/check_a.py',
  ],
])('%j and %j give %s', async (files, tests, command) => {
  expect(await commandsFor(files, ...tests)).toEqual([command]);
});

test('each project has one command, and none leaves the shell in its folder', async () => {
  const files = { 'api/go.mod': '', ...PYTEST };
  expect(await commandsFor(files, 'api/a/a_test.go', 'api/b/b_test.go', 'test_c.py')).toEqual([
    '(cd api && go test ./a ./b)',
    'pytest test_c.py',
  ]);
});

test('an abstract test class runs through its subclasses, so it is not named', async () => {
  const repo = Repo.create({ 'pom.xml': '' }).write({ [JAVA_TESTS[0]]: `abstract ${TESTS.java('ATest')}` });
  expect(await runBlock(repo)).toEqual(['mvn test']);
});

test.skipIf(onWindows)('a shell gives each word back as it was', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a \'"\\$*~#;&|(){}[]!=\n'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const printed = execFileSync('sh', ['-c', commandLine('printf', '%s\\0', ...words)], { encoding: 'utf8' });
      expect(printed.split('\0').slice(0, -1)).toEqual(words);
    }),
    { seed: 1, numRuns: 30 },
  );
});

const CRATE = `[package]
name = "shop"

[dependencies]
serde = { version = "1", optional = true }
time = { version = "1", optional = true }

[features]
default = ["base"]
base = [
  "std", # Always.
]
std = []
a = ["dep:time"]
b = []

[[test]]
name = "slow"
required-features = ["b"]
`;
const RUST_TEST = '#[test]\nfn adds() {}\n';

test.each([
  ['feature = "a"', 'a'],
  ['all(unix,\n    feature = "b", feature = "a")', 'a,b'],
  ['any(windows, feature = "a", feature = "b")', 'a'],
  ['feature = "serde"', 'serde'],
  ['any(test, feature = "a")', undefined],
  ['not(feature = "a")', undefined],
  ['feature = "std"', undefined],
  ['feature = "time"', undefined],
  ['feature = "undeclared"', undefined],
])('a module under cfg(%s) takes the features %s', async (condition, features) => {
  const files = {
    'c/Cargo.toml': CRATE,
    'c/src/lib.rs': `#[cfg(${condition})]\n/// Carts.\npub mod cart;\n#[cfg(feature = "b")]\nmod other;\n`,
    'c/src/cart/mod.rs': 'mod tests;\n',
  };
  const [command] = await commandsFor(files, 'c/src/cart/tests.rs');
  expect(command.replaceAll("'", '')).toBe(`cd c && cargo test --lib${features ? ` --features=${features}` : ''}`);
});

test.each([
  ['tests/slow.rs', RUST_TEST, 'b'],
  ['tests/own.rs', `#![cfg(feature = "a")]\n${RUST_TEST}`, 'a'],
  ['tests/own.rs', `#[cfg(feature = "a")]\n${RUST_TEST}`, 'a'],
  ['tests/index/mod.rs', RUST_TEST, 'a'],
])('the features that gate %s are turned on, case %#', async (path, text, features) => {
  const repo = Repo.create({ 'Cargo.toml': CRATE, 'tests/all.rs': '#[cfg(feature = "a")]\nmod index;\n' });
  expect(await runBlock(repo.write({ [path]: text }))).toEqual([`cargo test --features=${features}`]);
});

test('a changed item is built for the tests of the rest of the change, and its neighbour is not', async () => {
  const lib = (value) => `#[cfg(feature = "a")]\nfn one() -> u8 { ${value} }\n#[cfg(feature = "b")]\nfn two() {}\n`;
  const repo = Repo.create({ 'Cargo.toml': CRATE, 'src/lib.rs': lib(1) });
  repo.write({ 'src/lib.rs': lib(2), 'tests/own.rs': RUST_TEST }).git('add', '--all');
  const { candidates } = await context(repo, '--changed', '--base', 'HEAD');
  expect(candidates[0].verification).toEqual(['cargo test --features=a']);
});

test('a helper among the tests is not handed to the runner', async () => {
  const repo = Repo.create({
    ...manifest({ test: 'vitest' }),
    'test/helper.js': 'export const make = () => 1;\n',
    [A]: "test('a', () => {});\n",
  });
  expect(JSON.stringify(await context(repo, '--path', A))).toContain(`npm test -- --run ${A}`);
  expect(JSON.stringify(await context(repo, '--path', 'test/helper.js'))).not.toContain('--run test/helper.js');
});

test('a Go package that holds only benchmarks is not named', async () => {
  const edits = { 'a/a_test.go': TESTS.go(), 'speed/a_test.go': 'func BenchmarkAdds(b *testing.B) {}\n' };
  expect(await runBlock(Repo.create({ 'go.mod': '' }).write(edits))).toEqual(['go test ./a']);
});

test.each([
  [{}, 'cargo test --features=b'],
  [{ 'tests/quick.rs': RUST_TEST }, 'cargo test'],
])('the whole suite takes the features that most of its targets require, case %#', async (more, command) => {
  const repo = Repo.create({ 'Cargo.toml': CRATE, 'src/lib.rs': 'fn a() {}\n', 'tests/slow.rs': RUST_TEST, ...more });
  expect(await runBlock(repo.write({ 'src/lib.rs': 'fn a() { b() }\n' }))).toEqual([command]);
});
