import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineBefore } from '../../../src/platform/ranges.js';
import { action } from '../../support/action.js';
import { CALC_TEST, calc, eventOf, WEAKEN } from '../../support/calc.js';
import { SETTINGS, settings } from '../../support/gate.js';
import { times } from '../../support/repo.js';

test("a job's unrelated INPUT_ variable is no input of ours", async () => {
  expect((await action(calc(), { path: 'src' }, { env: { INPUT_DIRECTORY: 'data' } })).status).toBe(0);
});

test.each([
  ['ann', {}, 1],
  ['ann', { waiver_by_author: true }, 0],
  ['maintainer', {}, 0],
])('a waiver by %s under %j exits %i', async (login, more, status) => {
  const repo = calc({ [SETTINGS]: settings(more) })
    .branch()
    .commit('Weaken', WEAKEN);
  const event = eventOf(repo, { action: 'labeled', label: { name: 'gate-waiver' }, sender: { login, type: 'User' } });
  const run = await action(repo, { gate: 'enforce' }, { event });
  expect([run.status, run.summary.includes('The author added the waiver label')]).toEqual([status, status === 1]);
});

test.each([[[]], [['--filter=blob:none']]])(
  "annotations have the head's path and line, not the merge's %j",
  async (filter) => {
    const origin = calc().branch().commit('Weaken', WEAKEN);
    const event = eventOf(origin);
    origin.git('switch', '--quiet', 'main');
    origin.commit('Meanwhile', { [CALC_TEST]: (text) => times(3, () => '# Note\n') + text });
    origin.git('mv', CALC_TEST, 'tests/test_sums.py');
    origin.commit('Rename').branch('merge').git('merge', '--quiet', '--no-ff', '-m', 'Merge', 'topic');
    const run = await action(origin.clone('--depth=1', '--branch=merge', ...filter), {}, { event });
    expect(run.summary).toContain('tests/test_sums.py:12');
    expect(run.stdout).toMatch(/^::warning .*file=tests\/test_calc.py,line=9[,:]/m);
  },
);

test('a line that an edit left alone maps to where it was', () => {
  const edit = fc.record({ kept: fc.integer({ min: 1, max: 3 }), oldCount: fc.nat(3), newCount: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const [pairs, hunks] = [[], []];
      let [oldStart, newStart] = [1, 1];
      for (const { kept, oldCount, newCount } of edits) {
        hunks.push({ oldStart, oldCount, newStart, newCount });
        [oldStart, newStart] = [oldStart + oldCount, newStart + newCount];
        for (let index = 0; index < kept; index++) pairs.push([oldStart++, newStart++]);
      }
      expect(pairs.map(([, line]) => lineBefore(line, hunks))).toEqual(pairs.map(([line]) => line));
    }),
  );
});
