import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appendSegment } from '../../../src/platform/state/segments.js';
import { calc } from '../../support/calc.js';
import { ok } from '../../support/cli.js';
import { actionsFile, parseLines } from '../../support/gate.js';
import { Repo, scratch } from '../../support/repo.js';

const record = (repo, action) => ok(repo, 'gate', '--actions', actionsFile(['github', action, {}]));
const recorded = async (repo, ...args) =>
  parseLines(await ok(repo, 'export', ...args)).flatMap(({ action }) => action ?? []);
const ADOPTED = { '.slop/config.yaml': '{}\n', '.slop/.gitignore': '/advice/\n' };

function linkedTo(repo) {
  const linked = new Repo(join(scratch(), 'side'));
  repo.git('worktree', 'add', '--quiet', linked.dir);
  return linked;
}

test('a writer that is overtaken goes on after the other, and erases nothing', () => {
  const folder = scratch();
  const seen = [];
  appendSegment(folder, (last) => {
    if (seen.push(last) === 1) appendSegment(folder, () => 'quick');
    return `slow, after ${last}`;
  });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    'quick',
    'slow, after quick',
  ]);
});

test.each([{}, ADOPTED])('receipts outlive the worktree that wrote them %#', async (files) => {
  const repo = calc(files);
  const linked = linkedTo(repo);
  await record(repo, 'pulls.get');
  await record(linked, 'pulls.merge');
  repo.git('worktree', 'remove', linked.dir);
  expect(await recorded(repo)).toEqual(['pulls.get', 'pulls.merge']);
});

test('adopting .slop does not start a second chain', async () => {
  const repo = calc();
  await record(repo, 'pulls.get');
  await record(repo.commit('Adopt', ADOPTED), 'pulls.merge');
  expect(await recorded(repo)).toEqual(['pulls.get', 'pulls.merge']);
});

test("a chain that 0.1.0 began in a linked worktree goes on, and is moved out of the worktree's reach", async () => {
  const [repo, earlier] = [calc(), calc()];
  const linked = linkedTo(repo);
  await record(earlier, 'issues.get');
  cpSync(earlier.path('.git/git-slop'), repo.path('.git/worktrees/side/git-slop'), { recursive: true });
  await record(repo, 'pulls.get');
  expect(await recorded(linked)).toEqual(['issues.get']);
  await record(linked, 'pulls.merge');
  repo.git('worktree', 'remove', linked.dir);
  const [, name] = /export --worktree (side-\w+)/.exec(await ok(repo, 'doctor'));
  expect(await recorded(repo, '--worktree', name)).toEqual(['issues.get', 'pulls.merge']);
  expect(await recorded(repo)).toEqual(['pulls.get']);
});

test('two such chains under one worktree name are both kept, by a run in the main worktree', async () => {
  const repo = calc();
  for (const action of ['issues.get', 'pulls.list']) {
    const [earlier, linked] = [calc(), linkedTo(repo)];
    await record(earlier, action);
    cpSync(earlier.path('.git/git-slop'), repo.path('.git/worktrees/side/git-slop'), { recursive: true });
    await record(repo, 'pulls.get');
    repo.git('worktree', 'remove', linked.dir);
  }
  const names = (await ok(repo, 'doctor')).match(/side-\w+/g);
  const chains = await Promise.all(names.map((name) => recorded(repo, '--worktree', name)));
  expect(chains.sort()).toEqual([['issues.get'], ['pulls.list']]);
});

test("the main worktree's branch does not choose the chain", async () => {
  const repo = calc().commit('Adopt', ADOPTED);
  const linked = linkedTo(repo);
  await record(linked, 'pulls.get');
  repo.git('switch', '--quiet', '--detach', 'HEAD~1');
  await record(linked, 'pulls.merge');
  expect(await recorded(linked)).toEqual(['pulls.get', 'pulls.merge']);
});

test('doctor reports a damaged ledger', async () => {
  const repo = calc();
  await record(repo, 'pulls.get');
  expect(await ok(repo, 'doctor')).toContain('Ledger: 1 receipt');
  repo.write({ '.git/git-slop/ephemeral/advice/ledger/000000000001.jsonl': '' });
  expect(await ok(repo, 'doctor')).toMatch(/Ledger: invalid.*\n.*damaged/);
});
