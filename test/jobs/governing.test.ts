import { expect, test } from 'vitest';
import { action } from '../support/action.js';
import { calc, eventOf, findingsOf, WEAKEN } from '../support/calc.js';
import { cli, context, failure, ok } from '../support/cli.js';
import { actionsFile, gate, SETTINGS, settings } from '../support/gate.js';
import { swap } from '../support/repo.js';

const GUIDANCE = 'policy/team/policies/guidance.md';
const BROKEN = 'schema_version: 1\ndenny: []\n';
const MERGE = () => actionsFile(['github', 'pulls.merge', {}]);
const NO_MERGES = settings({ deny: [{ id: 'no-merges', action: 'pulls.merge' }] });

async function withPack(more = {}) {
  const repo = calc(more);
  await ok(repo, 'policy', 'init', 'policy/team');
  await ok(repo, 'policy', 'add', 'policy/team');
  return repo.commit('Add a pack');
}

test.each([
  [{ action: 'delete' }, 'file.delete'],
  [{ service: 'gihub' }, 'no service is called gihub'],
  [{ service: 'github', action: 'file.delete' }, 'no action is called'],
  [{ action: 'pulls.merge', paths: ['src'] }, 'no action that writes a file'],
  [{ paths: [] }, 'paths are empty'],
  [{ paths: ['!src/**'] }, 'negation'],
  [{ paths: ['db\\migrations\\**'] }, 'forward slashes'],
])('the deny rule %j can match nothing, and is refused', async (rule, cause) => {
  const repo = calc({ [SETTINGS]: settings({ deny: [{ id: 'dead', ...rule }] }) });
  expect(await failure(repo, 'gate', '--actions', MERGE())).toMatchObject({
    code: 'gate_settings_invalid',
    text: expect.stringContaining(cause),
  });
  expect(await ok(repo, 'doctor')).toContain('Gate settings: invalid');
});

test.each(['*a*a*a*a*a*a*a*b', '+(a|aa)b', '*(*a)b', '{a,b}'.repeat(20)])(
  'the glob %s is refused for its cost',
  async (glob) => {
    const repo = calc({ [SETTINGS]: settings({ risky_paths: ['**/?(*.)+(spec|test).[jt]s?(x)', glob] }) });
    expect(await failure(repo, 'gate', '--actions', MERGE())).toMatchObject({
      code: 'glob_too_costly',
      message: expect.stringContaining(glob.slice(0, 20)),
    });
  },
);

test('gate.yml is read, two settings files are refused, and uncommitted settings draw a remark', async () => {
  const repo = calc().write({ '.slop/gate.yml': NO_MERGES });
  expect((await cli(repo, 'gate', '--ephemeral', '--actions', MERGE())).stderr).toContain('not in force');
  expect((await gate(repo.commit('Settle'), '--actions', MERGE())).decision).toBe('deny');
  expect(
    (await failure(repo.commit('Twin', { [SETTINGS]: settings() }), 'gate', '--actions', MERGE())).message,
  ).toContain('twin');
});

test.each([
  [SETTINGS, BROKEN, settings()],
  ['.slop/config.yaml', 'history: 3\n', 'history: {}\n'],
  [GUIDANCE, (text) => `${text}More.\n`, swap('More.\n', '')],
])(
  'a change that breaks %s is denied, and the one that repairs it is flagged and passes',
  async (path, broken, repaired) => {
    const repo = (await withPack()).branch('break').commit('Break', { [path]: broken });
    expect(findingsOf(await gate(repo))).toContain(`deny settings_broken ${path}`);
    repo.git('branch', '--force', 'main');
    repo.branch('bystander').commit('Other work', { 'README.md': 'Other\n' });
    const blocked = await action(repo, { gate: 'enforce' }, { event: eventOf(repo) });
    expect([blocked.status, blocked.summary.includes('On the base branch')]).toEqual([2, true]);
    repo.commit('Repair', { [path]: repaired });
    const passed = await action(repo, { gate: 'enforce' }, { event: eventOf(repo) });
    expect(passed.status, passed.stdout).toBe(0);
    expect(findingsOf(passed.json('gate-path'))).toContain(`allow_with_flag settings_repaired ${path}`);
  },
);

test('a repair is still judged by the built-in rules', async () => {
  const repo = calc({ [SETTINGS]: BROKEN })
    .branch()
    .commit('Repair', { [SETTINGS]: settings(), ...WEAKEN });
  expect((await gate(repo)).decision).toBe('deny');
});

test("the scan's settings come from the base, so a change cannot rank itself", async () => {
  const edit = {
    'src/calc.py': (text) => `${text}x = 1\n`,
    '.slop/config.yaml': 'inventory:\n  ignore_globs: ["src/**"]\n',
  };
  expect(
    (await context(calc().branch().commit('Hide', edit), '--changed')).candidates[0].observed_facts.tokens,
  ).toBeGreaterThan(0);
});

test('hidden and ignored files in a pack are harmless, and its Unicode form does not count', async () => {
  const repo = await withPack({ '.gitignore': '*.bak\n' });
  const manifest = 'policy/team/git-slop-policy.yaml';
  repo.write({ [manifest]: swap('Team rules', 'Règles'.normalize('NFC')) });
  await ok(repo, 'policy', 'lock');
  repo.write({
    [manifest]: (text) => text.normalize('NFD'),
    'policy/team/.DS_Store': '\0\0Bud1',
    'policy/team/old.bak': 'x',
  });
  expect(await ok(repo, 'policy', 'lock', '--check')).toContain('current');
  expect((await failure(repo.write({ 'policy/team/stray.md': 'x' }), 'policy', 'list')).text).toContain(
    'stray.md is not declared',
  );
});

test.each(['push', 'pull_request'])('packs and gate settings outside a sparse checkout hold on a %s', async (name) => {
  const origin = await withPack({ [SETTINGS]: settings({ deny: [{ id: 'frozen', paths: ['src/**'] }] }) });
  origin.branch().commit('Edit', { 'src/calc.py': (text) => `${text}x = 1\n`, ...WEAKEN });
  const sparse = () => {
    const clone = origin.clone('--filter=blob:none', '--sparse', '--branch=topic');
    clone.git('sparse-checkout', 'set', 'src');
    return clone;
  };
  const inputs =
    name === 'push' ? { path: 'src', actions: actionsFile(['repo', 'file.delete', { path: 'src/calc.py' }]) } : {};
  const run = await action(sparse(), inputs, { event: { ...eventOf(origin), name } });
  expect(run.json('context-path').policies.packs.map(({ id }) => id)).toContain('local.team');
  expect(findingsOf(run.json('gate-path'))).toEqual([
    'deny denied_by_rule src/calc.py',
    ...(name === 'push' ? [] : ['deny assertion_tautological tests/test_calc.py']),
  ]);
  // The command line opens no connection, so it can only refuse.
  expect((await failure(sparse(), 'advise', '--path', 'src')).code).toBe('file_unavailable');
});
