import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CALC_TEST, calc, findingsOf } from '../support/calc.js';
import { failure } from '../support/cli.js';
import { actionsFile, gate, SETTINGS, settings } from '../support/gate.js';
import { onWindows, scratchFile } from '../support/repo.js';

const KEPT = 'deny denied_by_rule migrations/1.sql';
const project = () =>
  calc({
    'migrations/1.sql': 'select 1;\n',
    'src/other.py': 'x = 1\n',
    [SETTINGS]: settings({ deny: [{ id: 'keep', action: 'file.delete', paths: ['migrations/**'] }] }),
  });

test.each([
  ['file.delete', { path: 'tests' }, `deny test_deleted ${CALC_TEST}`],
  ['file.delete', { path: './tests/' }, `deny test_deleted ${CALC_TEST}`],
  ['file.delete', { path: 'migrations' }, KEPT],
  ['file.delete', { path: 'migrations\\1.sql' }, KEPT],
  ['file.delete', { path: 'Migrations' }, KEPT],
  ['file.delete', { path: '.slop' }, `allow_with_flag policy_changed ${SETTINGS}`],
  ['file.delete', { path: '..\\other' }, 'deny invalid_path null'],
  ['file.move', { from: 'tests', path: 'attic' }, 'deny test_not_collected attic/test_calc.py'],
  ['file.move', { from: 'src/other.py', path: CALC_TEST }, expect.stringContaining(`test_deleted ${CALC_TEST}`)],
])('%s %j is judged by each file that it reaches', async (action, params, expected) => {
  const result = await gate(project(), '--actions', actionsFile(['repo', action, params]));
  expect(result.actions).toHaveLength(1);
  expect(findingsOf(result)).toContainEqual(expected);
});

test('a folder of tests may move to where they still run', async () => {
  const moved = actionsFile(['repo', 'file.move', { from: 'tests', path: 'test' }]);
  expect((await gate(project(), '--actions', moved)).decision).toBe('allow');
});

test('a key that is given twice is refused, since the caller might act on the other value', async () => {
  const line = '{"service":"repo","action":"file.delete","params":{"path":"migrations","p\\u0061th":"README.md"}}';
  expect((await failure(project(), 'gate', '--actions', scratchFile(line))).message).toContain('"path" twice');
});

test('an action sees what the ones before it did', async () => {
  const calls = actionsFile(
    ['repo', 'file.move', { from: 'tests', path: 'test' }],
    ['repo', 'file.delete', { path: 'test' }],
  );
  expect(findingsOf(await gate(project(), '--actions', calls))).toContain(
    'allow_with_flag not_inspected test/test_calc.py',
  );
});

test.skipIf(onWindows)('a path through a symlink is denied', async () => {
  const repo = project();
  symlinkSync('migrations', repo.path('m'));
  const calls = actionsFile(['repo', 'file.delete', { path: 'm/1.sql' }]);
  expect(findingsOf(await gate(repo.commit('Link'), '--actions', calls))).toEqual(['deny invalid_path null']);
});
