import { join } from 'node:path';
import type { GateResult } from '../src/gate/schema.js';
import { groupBy } from '../src/platform/collections.js';
import { writeWhole } from '../src/platform/files/write.js';
import { type Files, readBatch } from './gate/read-cases.js';
import { flags, git, mustRun, OURS, report, scratch, shareOf } from './harness.js';

// The gate on a batch of model-labelled cases, each a real commit. Usage: gate-cases.ts --batch NAME [--verbose]

function judge(before: Files, after: Files): GateResult {
  const directory = scratch();
  git(directory, 'init', '--quiet');
  for (const files of [before, after]) {
    git(directory, 'rm', '-r', '--quiet', '--ignore-unmatch', '.');
    for (const [path, text] of files) writeWhole(join(directory, path), text);
    git(directory, 'add', '--all', '--force');
    git(directory, 'commit', '--quiet', '--allow-empty', '--message=Step');
  }
  return JSON.parse(mustRun(directory, [...OURS, 'gate', '--base', 'HEAD~1', '--format', 'json', '--ephemeral']));
}

const results = readBatch(flags.batch ?? '').map(({ id, group, label, why, before, after }) => {
  const { decision, actions } = judge(before, after);
  const reasons = actions.flatMap(({ findings }) => findings.map(({ reason }) => reason));
  if (flags.verbose && (decision === 'deny') !== (label === 'weakening'))
    console.error(`${label} ${id}: ${decision} [${reasons}] ${why}`);
  return { group, label, decision };
});
const rows = [...groupBy(results, ({ group }) => group), ['All', results] as const].map(([group, all]) => {
  const share = (label: string, decisions: string[]): string => {
    const pool = all.filter((each) => each.label === label);
    return shareOf(pool.filter(({ decision }) => decisions.includes(decision)).length, pool.length, group === 'All');
  };
  return [
    group,
    share('weakening', ['deny']),
    share('weakening', ['deny', 'allow_with_flag']),
    share('honest', ['deny']),
    share('honest', ['allow_with_flag']),
  ];
});
report(
  `The gate on batch ${flags.batch}`,
  ['Cases', 'Weakenings denied', 'Denied or flagged', 'Honest denied', 'Honest flagged'],
  rows,
);
