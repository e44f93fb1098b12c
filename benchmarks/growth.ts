import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from '../src/apps/cli/main.js';
import { readContent } from '../src/change/content.js';
import { inspectChange } from '../src/gate/inspect.js';
import { useAssetsIn } from '../src/platform/files/assets.js';
import { SourceFile } from '../src/repository/source-file.js';
import { type Files, type Shape, SOURCE_SHAPES, TEST_SHAPES } from './growth-shapes.js';
import { DIST, git, positionals, scratch } from './harness.js';

// CPU time for awkward inputs at a size and at three times that size. Linear growth is a ratio of about 3 or less.
// Usage: growth.ts [WORD...], which keeps the rows whose name has every word, as in `growth.ts changed python`.

const FACTOR = 3;
/** Nearer to the square of the factor than noise explains. */
const SUSPECT_RATIO = 5;
/** Below this, compiling and collecting garbage outweigh the work. */
const LEAST_TELLING_MS = 300;

/** Prepares a run, which is not timed, and returns it. */
type Job = (before: Files, after: Files) => () => Promise<unknown>;

const gate: Job = (before, after) => {
  const paths = Object.keys(after);
  const fileOf = (side: Files, path: string): SourceFile | undefined =>
    side[path] === undefined ? undefined : new SourceFile(path, Buffer.from(side[path]));
  return async () => {
    const files = paths.map((path) => ({
      status: 'modified' as const,
      path,
      oldPath: path,
      before: fileOf(before, path),
      after: fileOf(after, path),
    }));
    return inspectChange(await readContent(files, { paths, textOf: (path) => after[path], isGenerated: () => false }));
  };
};

function advise(selector: (path: string) => string[]): Job {
  return (before, after) => {
    const directory = scratch();
    git(directory, 'init', '--quiet');
    for (const files of [before, after]) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(directory, path)), { recursive: true });
        writeFileSync(join(directory, path), text);
      }
      git(directory, 'add', '--all');
      git(directory, 'commit', '--quiet', '--allow-empty', '--message=Step');
    }
    const args = ['advise', ...selector(Object.keys(after)[0] ?? ''), '--context-only', '--ephemeral'];
    return async () => {
      if ((await run(args, { directory, out: () => {}, err: console.error })) !== 0) process.exitCode = 1;
    };
  };
}

/** Git's own time is left out. */
async function cpuMs(job: Job, { files }: Shape, size: number): Promise<number> {
  const work = job(...files(size));
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const JOBS: [string, Job, Shape[]][] = [
  ['gate', gate, TEST_SHAPES],
  ['advise --changed', advise(() => ['--changed', '--base', 'HEAD~1']), [...SOURCE_SHAPES, ...TEST_SHAPES]],
  ['advise --path', advise((path) => ['--path', path]), SOURCE_SHAPES],
];

useAssetsIn(join(DIST, 'assets'));
console.log('| Input | N | ms at N | ms at 3N | Ratio |\n|---|---|---|---|---|');
for (const [command, job, shapes] of JOBS) {
  for (const shape of shapes) {
    const name = `${command}, ${shape.name}`;
    if (!positionals.every((word) => name.includes(word))) continue;
    const small = await cpuMs(job, shape, shape.size);
    const large = await cpuMs(job, shape, FACTOR * shape.size);
    const ratio = large / Math.max(1, small);
    const remark = ratio > SUSPECT_RATIO && large > LEAST_TELLING_MS ? ' (not linear)' : '';
    console.log(`| ${name} | ${shape.size} | ${small} | ${large} | ${ratio.toFixed(1)}${remark} |`);
  }
}
