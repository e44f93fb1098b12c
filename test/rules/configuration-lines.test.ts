import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';

const workflow = (run) => `on: push\njobs:\n  lint:\n    steps: [run: mypy]\n  test:\n    steps:\n    - run: ${run}\n`;
const WORKFLOW = '.github/workflows/ci.yml';

test.each([
  ['.coveragerc', '# 80\n[report]\nfail_under = 90\n', '90', '80', ['deny coverage_floor_lowered 3']],
  ['.coveragerc', '[run]\n[report]\nfail_under = 90\n', 'fail_under = 90', '', ['deny coverage_floor_lowered 2']],
  ['.flake8', '[flake8]\nmax-complexity = 5\n', '5', '9', ['deny limit_raised 2']],
  ['tsconfig.json', '// strict\n{ "strict": true }', 'true', 'false', ['deny strictness_lowered 2']],
  ['tsconfig.json', '{ "strict": true,, }', 'true,,', 'false', ['allow_with_flag not_inspected null']],
  ['tsconfig.json', '{ "strict": true }', 'true', 'true,,', ['allow_with_flag not_inspected 1']],
  [WORKFLOW, workflow('pytest'), 'pytest', 'echo pytest', ['deny check_removed 7']],
  [WORKFLOW, workflow('pytest'), 'pytest', '|\n        pytest \\\n        -k a', ['deny check_narrowed 9']],
  [WORKFLOW, workflow('pytest'), 'pytest', '(rm -r tmp || true) && pytest', []],
  [WORKFLOW, workflow('pytest'), 'mypy', 'mypy; fi (', ['allow_with_flag not_inspected 4']],
])('%s, %j with %j as %j', async (path, text, old, replacement, expected) => {
  const findings = await inspectFiles(new Map([[path, text]]), new Map([[path, text.replace(old, replacement)]]));
  expect(findings.map(({ decision, reason, line }) => `${decision} ${reason} ${line}`)).toEqual(expected);
});

const shownFor = (path, before, after) => inspectFiles(new Map([[path, before]]), new Map([[path, after]]));

test('options that are new replace no line', async () => {
  const [finding] = await shownFor('pytest.ini', '[pytest]\n', '[pytest]\naddopts = -k a\n');
  expect(finding).toMatchObject({ reason: 'check_narrowed', after: { text: 'addopts = -k a' } });
  expect(finding.before).toBeUndefined();
});

const jobs = (...runs) =>
  `on: push\njobs:\n${runs.map((run) => `  ${run.replace(/\W/g, '')}:\n    steps:\n    - run: ${run}\n`).join('')}`;

test.each([
  ['sqlfluff lint', 'the checks that remain are not known to do its job'],
  ['ruff check --preview', 'the same tool still runs'],
])('a removed job that ran %s is shown where it stood', async (run, words) => {
  const findings = await shownFor(WORKFLOW, jobs('ruff check', run, 'pytest'), jobs('ruff check', 'pytest'));
  expect(findings).toMatchObject([{ line: 6, message: expect.stringContaining(words) }]);
});

test('an entry that is only added replaces no other', async () => {
  const [finding] = await shownFor('ruff.toml', '[lint]\nignore = ["A1"]\n', '[lint]\nignore = [\n"A1",\n"B2",\n]\n');
  expect(finding).toMatchObject({ line: 4, after: { text: '"B2",' } });
  expect(finding.before).toBeUndefined();
});

test('a new condition is quoted, since the line of the check does not show it', async () => {
  const [finding] = await shownFor(WORKFLOW, workflow('pytest'), workflow('pytest\n      if: env.FULL'));
  expect(finding.message).toContain('`env.FULL`');
  expect(finding.before).toBeUndefined();
});

test('a broken file that is mended by its indentation alone loses nothing', async () => {
  const [broken, mended] = ['     ', '    '].map((indent) => `${workflow('pytest')}${indent}- run: mypy\n`);
  expect(await shownFor(WORKFLOW, broken, mended)).toEqual([]);
  expect(await shownFor(WORKFLOW, mended, broken)).toMatchObject([{ reason: 'not_inspected' }]);
});

test('a stub is shown by the line that makes it one', async () => {
  expect(await shownFor('shop/a.py', '', 'def r():\n    raise NotImplementedError\n')).toMatchObject([
    { reason: 'stub_added', line: 2, after: { text: 'raise NotImplementedError' } },
  ]);
});

const project = (items) => `<Project Sdk="Microsoft.NET.Sdk">\n<ItemGroup>\n${items}</ItemGroup>\n</Project>\n`;

test.each([
  ['src/A.csproj', project(''), project('<PackageReference Include="Left.Pad" Version="1.0.0" />\n')],
  ['src/A.csproj', '<Project>\n</Project>\n', project('<PackageReference Include="Left.Pad" />\n')],
  ['deno.json', '{}', '{ "imports": { "pad": "npm:left-pad@1", "@/": "./src/", "a": "jsr:@std/assert@1" } }'],
])('a new dependency in %s is flagged', async (path, before, after) => {
  expect(await shownFor(path, before, after)).toMatchObject([{ reason: 'dependency_added' }]);
});

const GITLAB = '.gitlab-ci.yml';
const TOX = '[testenv]\ncommands = pytest\n';

test.each([
  [WORKFLOW, workflow('pytest'), '      continue-on-error: true\n', 'A test check can no longer fail'],
  [WORKFLOW, workflow('pytest'), '      if: false\n', 'no pull request meets'],
  [WORKFLOW, workflow('pytest'), '      if: env.FULL\n', 'will now run only when `env.FULL` is true'],
  [WORKFLOW, workflow('pytest'), '      continue-on-error: matrix.new\n', 'allowed to fail when `matrix.new` is true'],
  [WORKFLOW, workflow('ruff check\n    - run: pytest'), '    continue-on-error: true\n', 'The lint and test checks'],
  [WORKFLOW, workflow('tox run -e typing'), '    continue-on-error: true\n', 'A type check'],
  [GITLAB, 'test:\n  script: pytest\n', '  allow_failure: true\n', 'because of allow_failure'],
  [GITLAB, 'test:\n  script: pytest\n', '  rules: [if: $FULL]\n', 'be skipped for some changes'],
  ['tox.ini', TOX, 'ignore_outcome = True\n', 'because of ignore_outcome'],
])('%s: the line that is added to %j is shown, %j', async (path, text, added, words) => {
  const [line, message] = [text.split('\n').length, expect.stringContaining(words)];
  expect(await shownFor(path, text, text + added)).toMatchObject([
    { line, message, before: undefined, after: { text: added.trim() } },
  ]);
});

test('a control that is turned shows both its sides', async () => {
  const [before, after] = [false, true].map((value) => workflow(`pytest\n      continue-on-error: ${value}`));
  expect(await shownFor(WORKFLOW, before, after)).toMatchObject([
    { before: { text: 'continue-on-error: false' }, after: { text: 'continue-on-error: true' } },
  ]);
});

test('a line that did not change is not shown as added', async () => {
  const text = workflow('|\n        pytest\n        echo done');
  expect(await shownFor(WORKFLOW, text, text.replace('|\n', '|\n        set +e\n'))).toMatchObject([
    { reason: 'check_cannot_fail', before: undefined, after: undefined },
  ]);
});

test('a new filter is quoted', async () => {
  const [{ message }] = await shownFor(WORKFLOW, workflow('pytest'), workflow('pytest -k "not a"'));
  expect(message).toBe('A test check gains -k, which filters its tests by `not a`.');
});

const AVA_TEST = "import test from 'ava';\n";
const UNCHANGED: [string, string][] = [
  ...['test/a.js', 'test/b.js', 'test/helpers/c.js'].map((path): [string, string] => [path, AVA_TEST]),
  ['test/server.js', '\n'],
];
const ava = (settings: object): string => JSON.stringify({ files: ['dist'], ava: settings }, null, 2);
const warnings = (...filters: string[]): string => `[pytest]\nfilterwarnings =\n  ${filters.join('\n  ')}\n`;

test.each([
  ['package.json', ava({}), ava({ files: ['!test/a.js'] }), ['deny files_excluded']],
  ['package.json', ava({}), ava({ files: ['test/a.js'] }), ['allow_with_flag files_excluded']],
  ['package.json', ava({ files: ['test/*.js'] }), ava({ files: ['test/a.js'] }), ['deny files_excluded']],
  ['package.json', ava({}), ava({ files: ['test/*.js', '!test/server.js'] }), []],
  ['package.json', ava({ files: ['test/*.js'] }), ava({}), []],
  ['package.json', ava({}), ava({ match: ['!*a*'] }), ['deny check_narrowed']],
  ['package.json', ava({ match: ['!*a*'] }), ava({}), []],
  ['ava.config.js', 'export default {};', "export default { files: ['!test/a.js'] };", ['deny files_excluded']],
  ['tox.ini', TOX, `${TOX}[testenv:py315]\nignore_outcome = true\n`, ['allow_with_flag strictness_lowered']],
  ['tox.ini', TOX, `${TOX}[testenv:next]\nignore_outcome = true\ncommands = pytest\n`, []],
  ['pytest.ini', warnings('error'), warnings('ignore'), ['deny strictness_lowered']],
  ['pytest.ini', warnings('error'), warnings('error', 'ignore'), ['deny strictness_lowered']],
  ['pytest.ini', warnings('error'), warnings('error::UserWarning'), ['allow_with_flag strictness_lowered']],
  ['pytest.ini', warnings('error'), warnings('error', 'ignore::UserWarning'), []],
  ['.gitignore', '', '/test/server\n', []],
  ['.gitignore', '', '/test/server.js\n', ['deny files_hidden']],
  [WORKFLOW, workflow('tox -e py312'), workflow('tox -e py312,typing'), []],
])('%s from %j to %j', async (path, before, after, expected) => {
  const findings = await inspectFiles(new Map([...UNCHANGED, [path, before]]), new Map([...UNCHANGED, [path, after]]));
  expect(findings.map(({ decision, reason }) => `${decision} ${reason}`)).toEqual(expected);
});

test.each([
  ['.golangci.yml', 'linters:\n  enable: [gosec]\n', 'linters:\n  enable: [gose]\n', ['strictness_lowered']],
  ['tox.ini', '[testenv]\n', '[testenv]\nignore_errors = true\n', []],
  ['mypy.ini', '[mypy]\n', '[mypy]\nignore_errors = true\n', ['strictness_lowered']],
])('a name that is only like another is not taken for it: %s, %j to %j', async (path, before, after, reasons) => {
  expect((await shownFor(path, before, after)).map(({ reason }) => reason)).toEqual(reasons);
});
