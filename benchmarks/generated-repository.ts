import { execFileSync } from 'node:child_process';
import { git, scratch } from './harness.js';

const WORDS = 'order price stock route token queue batch cache limit retry label frame shard quota trace'.split(' ');
const COMMITS = 300;
const LAST_COMMIT_SECONDS = 1_790_000_000;

/** A fixed sequence, so that every run measures the same repository. */
function randomNumbers(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

function moduleText(index: number, revision: number): string {
  const next = randomNumbers(index);
  const word = (): string => `${WORDS[next(WORDS.length)]}${next(900)}`;
  const functions = Array.from({ length: index % 97 === 1 ? 120 : 2 + next(8) }, (_, place) => {
    const steps = Array.from(
      { length: 2 + next(6) },
      () => `  if (input.${word()} > ${next(99)}) total += input.${word()};\n`,
    );
    return `export function step${place}(input) {\n  let total = ${place === 0 ? revision : 0};\n${steps.join('')}  return total;\n}\n`;
  });
  return functions.join('\n');
}

export function testText(index: number, tests: number, matcher = 'toBe'): string {
  const cases = Array.from(
    { length: tests },
    (_, place) =>
      `test('case ${place} of ${index}', () => {\n  expect(step0({ size: ${place}, id: ${index} })).${matcher}(${place});\n});\n`,
  );
  return `import { step0 } from './module${index}.js';\n${cases.join('')}`;
}

export function pathOf(index: number, suffix = ''): string {
  return `packages/part${Math.floor(index / 100)}/src/module${index}${suffix}.js`;
}

/** Every fifth file is a test. A few large modules change often. */
export function generateRepository(files: number): string {
  const directory = scratch();
  const modules = files * 0.8;
  const next = randomNumbers(files);
  const write = (path: string, text: string): string => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
  const commit = (revision: number, writes: string[]): string =>
    `commit refs/heads/main\ncommitter Benchmark <benchmark@example.invalid> ${LAST_COMMIT_SECONDS - (COMMITS - revision) * 86_400} +0000\ndata 6\nChange\n${writes.join('')}`;
  const first = Array.from(
    { length: modules },
    (_, index) =>
      write(pathOf(index), moduleText(index, 0)) +
      (index % 4 === 1 ? write(pathOf(index, '.test'), testText(index, 5)) : ''),
  );
  const later = Array.from({ length: COMMITS }, (_, revision) =>
    commit(
      revision + 1,
      [1 + 97 * next(Math.min(8, modules / 97)), next(modules), next(modules)].map((index) =>
        write(pathOf(index), moduleText(index, revision + 1)),
      ),
    ),
  );
  git(directory, 'init', '--quiet', '--initial-branch=main');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: directory, input: commit(0, first) + later.join('') });
  git(directory, 'reset', '--quiet', '--hard');
  return directory;
}
