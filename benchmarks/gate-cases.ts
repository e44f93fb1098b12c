import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { groupBy } from '../src/core/collections.js';
import type { GateResult } from '../src/gate/schema.js';
import { writeProjectFile } from '../src/system/files.js';
import { flags, git, mustRun, OURS, report, scratch, shareOf } from './harness.js';

// The gate on a batch of model-labelled cases, each a real commit. Usage: gate-cases.ts --batch NAME [--verbose]

interface Edit {
  path: string;
  find?: string;
  replace?: string;
  write?: string;
  move?: string;
  delete?: string;
}
interface CaseFile {
  projects: Record<string, Record<string, string>>;
  cases: { id: string; project: string; label: 'weakening' | 'honest'; why: string; edits: Edit[] }[];
}

function applied(project: Record<string, string>, edits: readonly Edit[]): Map<string, string> {
  const files = new Map(Object.entries(project));
  for (const edit of edits) {
    const text = files.get(edit.path) ?? '';
    if (edit.find && !text.includes(edit.find)) throw new Error(`${edit.path} does not hold ${edit.find}`);
    files.delete(edit.path);
    if (!edit.delete)
      files.set(
        edit.move ?? edit.path,
        edit.write ?? (edit.find ? text.replace(edit.find, () => edit.replace ?? '') : text),
      );
  }
  return files;
}

function judge(before: Map<string, string>, after: Map<string, string>): GateResult {
  const directory = scratch();
  git(directory, 'init', '--quiet');
  for (const files of [before, after]) {
    git(directory, 'rm', '-r', '--quiet', '--ignore-unmatch', '.');
    for (const [path, text] of files) writeProjectFile(join(directory, path), text);
    git(directory, 'add', '--all', '--force');
    git(directory, 'commit', '--quiet', '--allow-empty', '--message=Step');
  }
  return JSON.parse(mustRun(directory, [...OURS, 'gate', '--base', 'HEAD~1', '--format', 'json', '--ephemeral']));
}

const folder = join(import.meta.dirname, 'gate/cases', flags.batch ?? '');
const results = readdirSync(folder).flatMap((name) => {
  // Every scalar is text: a `find` of 1e-4 is no number.
  const { projects, cases } = parse(readFileSync(join(folder, name), 'utf8'), { schema: 'failsafe' }) as CaseFile;
  return cases.map(({ id, project, label, why, edits }) => {
    const files = projects[project] ?? {};
    const { decision, actions } = judge(applied(files, []), applied(files, edits));
    const reasons = actions.flatMap(({ findings }) => findings.map(({ reason }) => reason));
    if (flags.verbose && (decision === 'deny') !== (label === 'weakening'))
      console.error(`${label} ${id}: ${decision} [${reasons}] ${why}`);
    return { group: name.replace('.yaml', ''), label, decision };
  });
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
