import { expect, test } from 'vitest';
import { CALC, CALC_TEST, calc, findingsOf, WEAKEN } from '../support/calc.js';
import { CLI, cli, context, excerpt, runNode, scopes } from '../support/cli.js';
import { gate, SETTINGS, settings } from '../support/gate.js';

const DENIAL = `deny assertion_tautological ${CALC_TEST}`;
const RESTORE = { [CALC_TEST]: CALC[CALC_TEST] };
const found = async (repo, ...args) => findingsOf(await gate(repo, '--base', 'main', ...args));

test('a weakening that is staged or committed counts, though the worktree hides it', async () => {
  const repo = calc().branch().write(WEAKEN);
  repo.git('add', '--all');
  expect(await found(repo.write(RESTORE))).toEqual([DENIAL]);
  repo.git('commit', '--quiet', '--message=Weaken');
  const { actions } = await gate(repo, '--base', 'main');
  expect(actions.flatMap(({ findings }) => findings)).toMatchObject([
    { decision: 'deny', message: expect.stringMatching(/^As committed: /) },
  ]);
});

test('a staged repair is only flagged, so that a pre-commit hook lets it through', async () => {
  const repo = calc().branch().commit('Weaken', WEAKEN).write(RESTORE);
  repo.git('add', '--all');
  expect(await found(repo)).toEqual([DENIAL.replace('deny', 'allow_with_flag')]);
});

test('a finding that every version has is reported once', async () => {
  const repo = calc().branch().commit('Weaken', WEAKEN).write({ 'README.md': 'Staged\n' });
  repo.git('add', '--all');
  expect(await found(repo.write({ 'README.md': 'Edited\n' }))).toEqual([DENIAL]);
});

test.each(['--assume-unchanged', '--skip-worktree'])('%s hides nothing on either side', async (flag) => {
  const [edited, restored] = [calc().branch(), calc().branch().commit('Weaken', WEAKEN)];
  for (const repo of [edited, restored]) repo.git('update-index', flag, CALC_TEST);
  expect(await found(edited.write(WEAKEN))).toEqual([DENIAL]);
  expect(await found(restored.write(RESTORE))).toEqual([DENIAL]);
});

test('untracked tests and configuration are judged, and other untracked files are not', async () => {
  const repo = calc().branch().write({ 'notes.txt': 'x\n', 'src/scratch.py': 'x = 1\n' });
  expect((await gate(repo, '--base', 'main')).actions).toEqual([]);
  repo.write({ 'tests/conftest.py': 'collect_ignore = ["test_calc.py"]\n' });
  expect(await found(repo)).toEqual(['deny test_not_collected tests/conftest.py']);
});

test('a tag does not shadow the base branch, and a base that only origin has is found', async () => {
  const repo = calc()
    .branch()
    .commit('Weaken', { ...WEAKEN, 'src/calc.py': (text) => `${text}# End\n` });
  const clone = repo.clone('--branch=topic');
  expect(scopes(await context(clone, '--base', 'main'))).toEqual(['src/calc.py']);
  for (const [each, tag] of [
    [repo, 'main'],
    [clone, 'origin/main'],
  ]) {
    each.git('tag', tag);
    expect(findingsOf(await gate(each, '--base', tag))).toEqual([DENIAL]);
  }
  expect(findingsOf(await gate(repo))).toEqual([DENIAL]);
});

test("--scope judges the configuration that governs the folder, and not another package's", async () => {
  const floors = (value) =>
    Object.fromEntries(
      ['', 'web/', 'api/'].map((folder) => [`${folder}.coveragerc`, `[report]\nfail_under = ${value}\n`]),
    );
  const repo = calc(floors(90)).branch().commit('Lower', floors(50));
  expect(await found(repo, '--scope', 'web')).toEqual([
    'deny coverage_floor_lowered .coveragerc',
    'deny coverage_floor_lowered web/.coveragerc',
  ]);
  expect((await cli(repo, 'gate', '--ephemeral', '--scope', 'web')).stderr).toBe(
    'Not judged: 1 changed file outside web.\n',
  );
});

test('a denial exits 1 although its reader has left', async () => {
  const repo = calc().branch().commit('Weaken', WEAKEN);
  const run = runNode([CLI, 'gate', '--enforce', '--ephemeral'], { cwd: repo.dir });
  run.child.stdout.destroy();
  expect((await run).status).toBe(1);
});

test('a deny rule, and settings that do not load, count in the commit too', async () => {
  const frozen = settings({ deny: [{ id: 'frozen', paths: ['db'] }] });
  const repo = calc({ [SETTINGS]: frozen })
    .branch()
    .commit('Both', { 'db/new.sql': 'select 1;\n', [SETTINGS]: 'denny: []\n' });
  expect(await found(repo.write({ 'db/new.sql': null, [SETTINGS]: frozen }))).toEqual(
    expect.arrayContaining(['deny denied_by_rule db/new.sql', `deny settings_broken ${SETTINGS}`]),
  );
});

test('an ignore rule does not hide a conftest.py, and an installed package is no part of the change', async () => {
  const hook = 'collect_ignore = ["test_calc.py"]\n';
  const repo = calc().branch().write({
    'env/lib/site-packages/x/conftest.py': hook,
    'tests/conftest.py': hook,
    '.git/info/exclude': '/tests/conftest.py\n',
  });
  expect(await found(repo)).toEqual(['deny test_not_collected tests/conftest.py']);
});

test('a tag does not shadow a base that only origin has', async () => {
  const clone = calc().branch().commit('Weaken', WEAKEN).clone('--branch=topic');
  clone.git('tag', 'main');
  expect(await found(clone)).toEqual([DENIAL]);
  expect(findingsOf(await gate(clone, '--base', 'HEAD~1'))).toEqual([DENIAL]);
});

test('a changed file outside a sparse checkout is shown', async () => {
  const repo = calc()
    .branch()
    .commit('Edit', { 'src/calc.py': (text) => `${text}x = 1\n` });
  repo.git('sparse-checkout', 'set', 'tests');
  expect(excerpt(await context(repo, '--changed'), 'src/calc.py').added).toEqual([{ start: 7, end: 7 }]);
});
