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
