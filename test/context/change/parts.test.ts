import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countTokens } from '../../../src/platform/files/assets.js';
import { calc } from '../../support/calc.js';
import { context, failure } from '../../support/cli.js';
import { promptsOf } from '../../support/prompts.js';
import { scratchFile } from '../../support/repo.js';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const padding = (name, count) => lines(count, (index) => `${name}_${index} = "some value ${index}"`);

test('every changed line is in a part, and no part is over its limit', async () => {
  const file = fc.record({
    size: fc.integer({ min: 1, max: 300 }),
    every: fc.integer({ min: 1, max: 9 }),
    type: fc.constantFrom('py', 'md', 'toml'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(file, { minLength: 1, maxLength: 6 }),
      fc.integer({ min: 2048, max: 6000 }),
      async (files, limit) => {
        const version = (age) =>
          Object.fromEntries(
            files.map(({ size, every, type }, place) => [
              `src/f${place}.${type}`,
              lines(size, (index) => `v${place}_${index} = "${index % every === 0 ? age : 'same'}"`),
            ]),
          );
        const prompts = await promptsOf(
          calc(version('old')).branch().commit('Edit', version('new')),
          '--max-prompt-tokens',
          limit,
        );
        for (const { messages } of prompts)
          expect(messages.reduce((total, { content }) => total + countTokens(content), 0)).toBeLessThanOrEqual(limit);
        const rows = new Set(prompts.flatMap(({ text }) => text.split('\n').map((row) => row.replace(/^\d+/, ''))));
        const changed = (age, mark) =>
          Object.values(version(age)).flatMap((text) =>
            text
              .split('\n')
              .filter((line) => line.includes(age))
              .map((line) => mark + line),
          );
        expect([...changed('old', '-'), ...changed('new', '+')].filter((row) => !rows.has(row))).toEqual([]);
      },
    ),
    { numRuns: 8 },
  );
});

test('files that call each other share a part', async () => {
  const repo = calc()
    .branch()
    .commit('Add', {
      'src/a.py': `from src.z import helper\n\n\ndef first():\n    return helper()\n${padding('a', 40)}`,
      'src/m.py': padding('m', 120),
      'src/n.py': padding('n', 120),
      'src/z.py': `def helper():\n    return 1\n${padding('z', 40)}`,
    });
  const built = await context(repo, '--changed', '--max-prompt-tokens', 3500);
  const partsOf = (path) =>
    built.repository_excerpts.filter((each) => each.path === path && each.added).map(({ part }) => part);
  expect(built.change.parts).toBeGreaterThan(1);
  expect(partsOf('src/a.py')).toHaveLength(1);
  expect(partsOf('src/z.py')).toEqual(partsOf('src/a.py'));
});

test('scattered edits lose context before they are split', async () => {
  const text = (age) => lines(400, (index) => `A sentence that is ${index % 8 === 0 ? age : 'kept'}, number ${index}.`);
  const built = await context(
    calc({ 'guide.md': text('old') })
      .branch()
      .commit('Edit', { 'guide.md': text('new') }),
    '--changed',
    '--max-prompt-tokens',
    4096,
  );
  expect(built.change.parts).toBe(1);
  expect(built.repository_excerpts[0].added).toHaveLength(50);
});

test('past the last part, every file is named', async () => {
  const paths = Array.from({ length: 80 }, (_, index) => `src/module${index}.py`);
  const repo = calc()
    .branch()
    .commit('Add', Object.fromEntries(paths.map((path) => [path, padding('name', 60)])));
  const { change, repository_excerpts, missing_evidence } = await context(
    repo,
    '--changed',
    '--max-prompt-tokens',
    2048,
  );
  const named = missing_evidence.filter(({ reason }) => reason === 'prompt_part_limit');
  expect([change.parts, named.length > 0]).toEqual([64, true]);
  expect(new Set([...repository_excerpts, ...named].map(({ path }) => path))).toEqual(new Set(paths));
});

test("the context's own limits bind a change only where they are given", async () => {
  const repo = calc()
    .branch()
    .commit('Add', { 'src/big.py': padding('name', 1500) });
  const [free, bound] = [
    await context(repo, '--changed'),
    await context(repo, '--changed', '--max-context-tokens', 4096),
  ];
  expect(free.limits).toMatchObject({ maximum_context_tokens: null, maximum_prompt_tokens: 8192 });
  expect(free.limits.estimated_context_tokens).toBeGreaterThan(8192);
  expect(bound.limits.estimated_context_tokens).toBeLessThanOrEqual(4096);
  expect(bound.missing_evidence).toContainEqual({ path: 'src/big.py', reason: 'changed_lines_cut' });
});

test('a part that does not exist is refused', async () => {
  const repo = calc().branch().commit('Add', { 'src/more.py': 'x = 1\n' });
  const saved = scratchFile(await context(repo, '--changed'));
  expect((await failure(repo, 'prompt', '--context', saved, '--part', 2)).text).toContain('This context has 1 part.');
});
