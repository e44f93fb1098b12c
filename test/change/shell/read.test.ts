import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readShell } from '../../../src/change/shell/read.js';
import { shellWord } from '../../../src/platform/paths.js';

const WORKFLOW_SHELL = { errexit: true, pipefail: false };
const wordsOf = async (script) => (await readShell(script)).commands.map(({ words }) => words);
const lossOf = async (script, shell) =>
  (await readShell(script, shell)).commands.filter(({ words }) => words[0] === 'check').map(({ loss }) => loss);

describe('words', () => {
  test('any quoted words come back as they were', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.string({ unit: fc.constantFrom(...'ab $|&;#"\'\\(é😀\n') })), async (words) => {
        expect(await wordsOf(['run', ...words].map(shellWord).join(' '))).toEqual([['run', ...words]]);
      }),
    ));

  test('comments, heredocs and quoted text are data', async () => {
    const script = '# a || true\necho "b || true"\ncat <<EOF\nc || true\nEOF\n';
    expect(await wordsOf(script)).toEqual([['echo', 'b || true'], ['cat']]);
  });

  test("a workflow's expression is one word", async () => {
    const expression = `\${{ a && 'b' || f('(') }}`;
    expect(await wordsOf(`run ${expression} c`)).toEqual([['run', expression, 'c']]);
  });

  test('a long pipeline does not take in the next line', async () => {
    expect(await wordsOf('a | b | c\nd && e\nf > x')).toEqual([['a'], ['b'], ['c'], ['d'], ['e'], ['f']]);
  });

  test('assignments, redirects and lines are kept apart', async () => {
    expect((await readShell('\nA="b c" run > out \\\n  --flag')).commands).toEqual([
      {
        words: ['run', '--flag'],
        wordLines: [2, 3],
        wholeWords: new Set(),
        line: 2,
        assignments: ['A=b c'],
        redirects: [{ operator: '>', target: 'out' }],
      },
    ]);
  });

  test('a broken or too deep script names a line', async () => {
    expect((await readShell('a\nif b; then')).faultLine).toBe(2);
    expect((await readShell(`${'( '.repeat(5000)}a${' )'.repeat(5000)}`)).faultLine).toBe(1);
  });
});

describe('a failure under set -e', () => {
  test.each([
    ['check || true', 'fallback'],
    ['check || status=$?\necho done', 'fallback'],
    ['check && a || { echo no; exit 0; }', 'fallback'],
    ['(a; check) || :', 'fallback'],
    ['check <<EOF || true\na\nEOF', 'fallback'],
    ['bash -c "check || true"', 'fallback'],
    ['a && check 2>&1 | tee log', 'pipe'],
    ['set +e\ncheck\necho done', 'errexit_off'],
    ['check && echo passed\necho done', 'later_command'],
    ['check &', 'background'],
    ['exit 0\ncheck', 'earlier_exit'],
    ['for i in 1 2; do check && break; done', 'retry'],
    ['if check; then echo passed; fi', 'condition'],
    ['! check', 'negation'],
    ['echo "$(check)"', 'substitution'],
  ])('is lost in %j', async (script, loss) => expect(await lossOf(script, WORKFLOW_SHELL)).toEqual([loss]));

  test.each([
    '(rm -r tmp || true) && check',
    'check # || true',
    'check\necho done',
    'check || { echo no; exit 1; }\necho done',
    'check || failed=1\nexit $failed',
    'set -euo pipefail\ncheck | tee log',
    'set +e\ncheck\nstatus=$?\nexit $status',
    '[ -f skip ] && exit 0\ncheck',
    'if a; then exit 0; fi\ncheck',
    'if ! check; then exit 1; fi',
    'for i in 1 2; do check && exit 0; done\nexit 1',
    '{ check; } > log',
    'out=$(check)',
    'check &\nwait $!',
  ])('counts in %j', async (script) => expect(await lossOf(script, WORKFLOW_SHELL)).toEqual([undefined]));
});

test('without set -e, only the last status counts', async () => {
  expect(await lossOf('check; check')).toEqual(['later_command', undefined]);
});
