import { describe, expect, test } from 'vitest';
import { context, excerpt, expectTrueLines } from '../support/cli.js';
import { HOT, library, loans } from '../support/library.js';
import { Repo, swap, times } from '../support/repo.js';

describe('source', () => {
  test('shows the function that history keeps fixing, names the rest, and leaves imports for last', async () => {
    const built = await context(library(), '--path', HOT);
    const { text, outline } = excerpt(built, HOT);
    expect(text).toContain(loans(5).slice(loans(5).indexOf('export function overdueFine')));
    expect(text).not.toContain('Licensed');
    expect(outline).toHaveLength(111);
    expect(built.candidates[0].history).toMatchObject({
      commits: 5,
      fixes: 4,
      most_changed: [{ name: 'overdueFine', commits: 4, fixes: 4 }],
    });
  });

  test('history follows a function as later commits and uncommitted edits move it', async () => {
    const repo = library().commit('Add notes', { [HOT]: (text) => times(40, () => '// note\n') + text });
    repo.write({ [HOT]: (text) => times(25, () => '// draft\n') + text });
    expect((await context(repo)).candidates[0].history.most_changed).toEqual([
      { name: 'overdueFine', commits: 4, fixes: 4 },
    ]);
  });

  test('a huge function gets its signature and the window that changes', async () => {
    const body = times(900, (index) => `    total += step(${index}, rows[${index}])\n`);
    const repo = Repo.create({
      'big.py': `def tally(rows,\n          step):\n    total = 0\n${body}    return total\n`,
    });
    for (const next of ['1', '2'])
      repo.commit('Fix', { 'big.py': (text) => text.replace(/step\(700\d*,/, `step(700${next},`) });
    const shown = excerpt(await context(repo, '--max-context-tokens', '2500'), 'big.py');
    expect(shown.text).toMatch(/^def tally\(rows,\n {10}step\):\n[\s\S]*step\(7002,/);
    expectTrueLines(repo, shown);
  });

  test('a language without a grammar gets line windows', async () => {
    const repo = Repo.create({ 'deploy.sh': times(3000, (index) => `copy_file source${index} target${index}\n`) });
    repo.commit('Fix', { 'deploy.sh': swap('source2500 ', 'moved2500 ') });
    expect(excerpt(await context(repo), 'deploy.sh').text).toContain('moved2500');
  });
});

test('guidance is the nearest, and by paragraph', async () => {
  const files = {
    'src/AGENTS.md': 'Never round a fine.\n',
    'other/AGENTS.md': 'Unrelated.\n',
    'AGENTS.md': '',
    'README.md': '[![Tests](badge.svg)](ci)\n\nWelcome to the library.\n',
    'CONTRIBUTING.md': '# Conduct\n\nBe kind.\n\n## Testing\n\nAdd a test for each fine rule.\n',
  };
  const guidance = (await context(library({ files }))).repository_excerpts.filter(({ roles }) =>
    roles.includes('guidance'),
  );
  expect(guidance.map(({ path, text }) => [path, text])).toEqual([
    ['src/AGENTS.md', files['src/AGENTS.md']],
    ['CONTRIBUTING.md', '## Testing\n\nAdd a test for each fine rule.\n'],
  ]);
});
