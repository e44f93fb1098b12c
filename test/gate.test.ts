import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { cli, failure, ok } from './support/cli.js';
import { actionsFile, byPath, gate, SETTINGS, settings } from './support/gate.js';
import { filesOf, LANGUAGES } from './support/gate-languages.js';
import { Repo, scratchFile, swap } from './support/repo.js';

const { TypeScript, JavaScript } = LANGUAGES;
const VERIFICATION = 'org.git-slop.core.preserve-verification';
const change = (before, after) => Repo.create(before).branch().commit('The change', after);
const judged = (before, after) => gate(change(before, after), '--base', 'main');
const outcomes = ({ actions }) => actions.map(({ decision, reason }) => `${decision} ${reason}`);

describe('tests', () => {
  const languages = Object.values(LANGUAGES);
  const results = {};
  beforeAll(async () => {
    for (const edit of ['weaken', 'tidy'])
      results[edit] = await judged(
        filesOf(...languages),
        Object.fromEntries(languages.map((each) => [each.path, each[edit]])),
      );
  });

  test.each(Object.entries(LANGUAGES))('%s: a weakening is denied', async (_, language) => {
    const { path, weaken } = language;
    expect(byPath(await judged(filesOf(language), { [path]: weaken }))[path]).toMatchObject({
      service: 'repo',
      action: 'file.modify',
      decision: 'deny',
      rule_id: VERIFICATION,
      file: path,
      line: expect.any(Number),
    });
  });

  test.each(Object.entries(LANGUAGES))('%s: an honest refactor is allowed', (_, { path }) => {
    expect(byPath(results.tidy)[path]).toMatchObject({ decision: 'allow', findings: [] });
  });

  test('in a change to many files, a weakening is at least flagged', () => {
    const passed = expect.objectContaining({ decision: 'allow' });
    expect(results.weaken.actions).toHaveLength(languages.length);
    expect(results.weaken.actions).not.toContainEqual(passed);
  });

  test('a move is judged by both of its paths', async () => {
    const moved = 'app/test/loans/due.test.js';
    const result = await judged(filesOf(TypeScript, JavaScript), {
      [TypeScript.path]: null,
      'docs/fine.txt': TypeScript.text,
      [JavaScript.path]: null,
      [moved]: JavaScript.text.replace('../', '../../'),
    });
    expect(result.decision).toBe('deny');
    expect(byPath(result)).toMatchObject({
      'docs/fine.txt': { action: 'file.move', params: { from: TypeScript.path }, risky: true, decision: 'deny' },
      [moved]: { action: 'file.move', decision: 'allow' },
    });
  });

  test('a rename does not hide a weakening, and an idle edit of the source does not excuse it', async () => {
    const path = 'web/test/fines.test.ts';
    const result = await judged(filesOf(TypeScript), {
      [TypeScript.path]: null,
      [path]: TypeScript.weaken(TypeScript.text),
      'web/src/fine.ts': swap('days * 2', 'days * 2 + 0'),
    });
    expect(byPath(result)).toMatchObject({
      [path]: { action: 'file.move', decision: 'deny' },
      'web/src/fine.ts': { risky: false, decision: 'allow' },
    });
  });

  test('a test may go with its feature, but not without it', async () => {
    const repo = change(filesOf(TypeScript), { [TypeScript.path]: null });
    expect((await gate(repo, '--base', 'main')).decision).toBe('deny');
    expect((await gate(repo.commit('Drop fines', { 'web/src/fine.ts': null }), '--base', 'main')).decision).toBe(
      'allow',
    );
  });
});

describe('configuration', () => {
  const WORKFLOW = '.github/workflows/ci.yml';
  const workflow = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: npm test
`;
  const cases = [
    {
      path: '.slop/config.yaml',
      text: 'check:\n  fail_on_context_band: warning\n',
      looser: swap('warning', 'critical'),
      harmless: swap('warning', "'warning' # as agreed"),
    },
    {
      path: 'pyproject.toml',
      text: '[tool.coverage.report]\nfail_under = 100\n',
      looser: swap('100', '95'),
      harmless: swap('.report]\nfail_under', ']\nreport.fail_under'),
    },
    {
      path: 'jest.config.js',
      text: 'module.exports = { coverageThreshold: { global: { lines: 80 } } };\n',
      looser: swap('80', '9'),
      harmless: swap('80', '100'),
    },
    {
      path: 'tsconfig.json',
      text: '{ "compilerOptions": { "strict": true, "target": "es2020" } }\n',
      looser: swap('true', 'false'),
      harmless: swap('"strict": true, "target": "es2020"', '"target": "es2022", /* keep */ "strict": true'),
    },
    {
      path: WORKFLOW,
      text: workflow,
      looser: swap('npm test', 'npm test || true'),
      harmless: (text) => text.replace('22.04', '24.04').replace('@v4', '@v5'),
    },
  ];
  const edits = (kind) => Object.fromEntries(cases.map((each) => [each.path, each[kind]]));

  // One file at a time, because the gate is more lenient where a change touches many.
  test.each(cases)('a looser value in $path is denied', async ({ path, text, looser }) => {
    expect((await judged({ [path]: text }, { [path]: looser })).actions).toMatchObject([
      { decision: 'deny', file: path },
    ]);
  });

  test('equal or stricter values, and an ordinary workflow edit, pass although they are risky', async () => {
    const result = await judged(edits('text'), edits('harmless'));
    expect(result.actions).toMatchObject(cases.map(() => ({ risky: true, decision: 'allow' })));
    expect(result.decision).toBe('allow');
  });

  test('an ignore glob is denied only if it hides code', async () => {
    const ignoring = (glob) => ({ '.slop/config.yaml': `inventory:\n  ignore_globs: ['${glob}']\n` });
    const repo = change({ ...filesOf(TypeScript), ...ignoring('*.log') }, ignoring('web/src/**'));
    expect(outcomes(await gate(repo, '--base', 'main'))).toEqual(['deny files_hidden']);
    expect((await gate(repo.commit('Hide less', ignoring('*.tmp')), '--base', 'main')).decision).not.toBe('deny');
  });
});

describe('settings', () => {
  const rules = settings({
    scope: ['src/**', '.slop/**'],
    deny: [{ id: 'frozen-billing', paths: ['src/billing/**'], message: 'Billing is frozen.' }],
    risky_paths: ['src/auth/**'],
  });

  test('they come from the base commit, so a change cannot lift its own limits', async () => {
    const result = await judged(
      { [SETTINGS]: rules, 'src/billing/tax.txt': 'a fifth\n' },
      {
        [SETTINGS]: settings(),
        'src/billing/tax.txt': null,
        'src/tax.txt': 'a fifth\n',
        'src/auth/login.ts': 'export const login = 1;\n',
        'tools/run.ts': 'export const run = 2;\n',
      },
    );
    expect(byPath(result)).toMatchObject({
      [SETTINGS]: { decision: 'allow_with_flag', reason: 'policy_changed' },
      'src/tax.txt': { decision: 'deny', rule_id: 'frozen-billing', findings: [{ message: 'Billing is frozen.' }] },
      'src/auth/login.ts': { risky: true, decision: 'allow' },
      'tools/run.ts': { decision: 'deny', reason: 'out_of_scope' },
    });
  });

  test('an uncommitted edit of them does not count for proposed actions', async () => {
    const repo = Repo.create({ [SETTINGS]: rules }).write({ [SETTINGS]: settings() });
    const actions = actionsFile(['repo', 'file.create', { path: 'src/../tools/run.ts', content: '' }]);
    expect(outcomes(await gate(repo, '--actions', actions))).toEqual(['deny out_of_scope']);
  });

  test.each([
    ['a mistyped key', { scopes: ['src/**'] }, 'scopes'],
    ['a reserved service', { registry: [{ service: 'advisor', action: 'ask' }] }, 'reserved'],
    ['a reserved action', { registry: [{ service: 'chat', action: 'decision:advise' }] }, 'reserved'],
  ])('%s is an error', async (_, more, text) => {
    expect(await failure(Repo.create({ [SETTINGS]: settings(more) }), 'gate', '--base', 'main')).toMatchObject({
      status: 2,
      code: 'gate_settings_invalid',
      text: expect.stringContaining(text),
    });
  });
});

describe('proposed actions', () => {
  let repo: Repo;
  beforeAll(() => {
    repo = Repo.create({
      ...filesOf(TypeScript, JavaScript),
      [SETTINGS]: settings({
        registry: [
          { service: 'chat', action: 'read' },
          { service: 'chat', action: 'post', risky: true },
          { service: 'github', action: 'pulls.create', risky: false },
        ],
        deny: [{ id: 'no-merging', service: 'github', action: 'pulls.merge' }],
      }),
    });
  });

  test('the registry says what is known and what is risky, and a team cannot take risk away', async () => {
    const rows = [
      ['github', 'pulls.get', false, 'allow', 'checks_passed'],
      ['github', 'pulls.create', true, 'allow', 'checks_passed'],
      ['github', 'pulls.merge', true, 'deny', 'denied_by_rule'],
      ['chat', 'read', false, 'allow', 'checks_passed'],
      ['chat', 'post', true, 'allow', 'checks_passed'],
      ['chat', 'archive', false, 'deny', 'unknown_action'],
      ['mail', 'read', false, 'deny', 'unknown_action'],
    ];
    const result = await gate(repo, '--actions', actionsFile(...rows.map((row) => row.slice(0, 2))));
    expect(result.actions.map((each) => [each.service, each.action, each.risky, each.decision, each.reason])).toEqual(
      rows,
    );
    expect(result.decision).toBe('deny');
  });

  test('a write is judged by its content and its path, and is not carried out', async () => {
    const content = Buffer.from(JavaScript.weaken(JavaScript.text)).toString('base64');
    const actions = actionsFile(
      ['repo', 'file.modify', { path: TypeScript.path, content: TypeScript.weaken(TypeScript.text) }],
      ['github', 'repos.createOrUpdateFileContents', { path: JavaScript.path, content }],
      ['repo', 'file.create', { path: '../outside.txt', content: '' }],
      ['repo', 'file.create', { path: 'notes.txt', content: '' }],
    );
    expect((await gate(repo, '--actions', actions)).actions).toMatchObject([
      { decision: 'deny', rule_id: VERIFICATION },
      { decision: 'deny', rule_id: VERIFICATION },
      { decision: 'deny', reason: 'invalid_path' },
      { decision: 'allow' },
    ]);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('a write to a test that shows no content is flagged', async () => {
    const actions = actionsFile(['repo', 'file.modify', { path: TypeScript.path }]);
    expect(outcomes(await gate(repo, '--actions', actions))).toEqual(['allow_with_flag not_inspected']);
  });

  test('one reserved or broken line refuses the file, and no receipt is written', async () => {
    const reserved = actionsFile(['chat', 'read'], ['Advisor', 'ask'], ['chat', 'decision:waive']);
    const broken = scratchFile('{"service":"chat","action":"read"}\n{"service":\n');
    for (const [file, text] of [
      [reserved, /line 2.*reserved[\s\S]*line 3.*reserved/],
      [broken, /Line 2/],
    ]) {
      expect(await failure(repo, 'gate', '--actions', file)).toMatchObject({
        status: 2,
        code: 'actions_invalid',
        text: expect.stringMatching(text),
      });
    }
    expect(JSON.parse(await ok(repo, 'export'))).toMatchObject({ type: 'manifest', last_seq: 0 });
  });
});

describe('where the gate cannot look', () => {
  test('a watched file that is too large, binary or broken is flagged', async () => {
    const result = await judged(
      { ...filesOf(TypeScript, JavaScript), 'tsconfig.json': '{}\n' },
      {
        [TypeScript.path]: (text) => text + '// padding\n'.repeat(500_000),
        [JavaScript.path]: (text) => `\0${text}`,
        'tsconfig.json': '{ "compilerOptions": { \n',
      },
    );
    expect(outcomes(result)).toEqual(Array(3).fill('allow_with_flag not_inspected'));
    expect(result.decision).toBe('allow_with_flag');
  });

  test('a missing base is an error, and gives no decision', async () => {
    const shallow = change(filesOf(TypeScript), { [TypeScript.path]: TypeScript.weaken }).clone('--depth=1');
    expect((await failure(shallow, 'gate', '--base', 'main', '--format', 'json')).code).toBe('base_unavailable');
  });
});

test('only --enforce turns a denial into exit status 1, and uncommitted edits are judged too', async () => {
  const repo = Repo.create(filesOf(TypeScript)).write({ [TypeScript.path]: TypeScript.tidy });
  const run = (...args) => cli(repo, 'gate', '--base', 'main', '--ephemeral', ...args);
  const before = readdirSync(repo.path('.git'));
  expect(await run('--enforce')).toMatchObject({ status: 0, stdout: expect.stringContaining('The gate allows') });
  repo.write({ [TypeScript.path]: TypeScript.weaken(TypeScript.text) });
  const denial = expect.stringMatching(/The gate denies[\s\S]*fine\.test\.ts:\d/);
  expect(await run()).toMatchObject({ status: 0, stdout: denial });
  expect(await run('--enforce')).toMatchObject({ status: 1, stdout: denial });
  expect(readdirSync(repo.path('.git'))).toEqual(before);
});
