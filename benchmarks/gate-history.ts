import { join } from 'node:path';
import { judgeChange } from '../src/jobs/gate/judge-change.js';
import { createHost } from '../src/jobs/host.js';
import { openWorkspace } from '../src/jobs/workspace.js';
import { useAssetsIn } from '../src/platform/files/assets.js';
import { DIST, flags, git, lines, report, repositories, run, shareOf } from './harness.js';

// The gate on the last commits merged into real repositories. Every denial is printed, to be read.
// Usage: gate-history.ts [--commits N] [--verbose] REPOSITORY...

useAssetsIn(join(DIST, 'assets'));
const options = { advisorUrls: [] };
const tallies: [string, string[]][] = [];
for (const { name, directory } of repositories()) {
  const host = createHost(directory);
  const decisions: string[] = [];
  // Each first-parent step is one merged change, whether it was squashed or not.
  for (const commit of lines(
    git(directory, 'rev-list', '--first-parent', '--min-parents=1', `--max-count=${flags.commits ?? 200}`, 'HEAD'),
  )) {
    // A mirror that leaves out large files cannot check out every commit.
    if (run(directory, ['git', 'checkout', '--quiet', '--force', '--detach', commit]).status !== 0) continue;
    const { result } = await judgeChange(host, await openWorkspace(host, { changed: true, base: 'HEAD~1' }), options);
    const { decision, actions } = result;
    decisions.push(decision);
    if (decision === 'allow' || (decision !== 'deny' && !flags.verbose)) continue;
    const [first] = actions.flatMap(({ findings }) => findings).filter((each) => each.decision === decision);
    console.error(
      `${decision} ${name} ${git(directory, 'log', '-1', '--format=%h %s').trim().slice(0, 70)} | ${first?.reason} ${first?.file}:${first?.line} ${first?.message}`,
    );
  }
  tallies.push([name, decisions]);
}
tallies.push(['All', tallies.flatMap(([, decisions]) => decisions)]);
report(
  'The gate on merged commits',
  ['Repository', 'Denied', 'Flagged'],
  tallies.map(([name, all]) => [
    name,
    ...['deny', 'allow_with_flag'].map((wanted) =>
      shareOf(all.filter((each) => each === wanted).length, all.length, name === 'All'),
    ),
  ]),
);
