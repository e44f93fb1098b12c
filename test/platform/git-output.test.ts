import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readChange } from '../../src/change/change.js';
import { parseRawDiff, readHunks } from '../../src/change/diff.js';
import { parseLog, readLog } from '../../src/platform/git/log.js';
import { parsePatch } from '../../src/platform/git/patch.js';
import { findRepository, readCheckout } from '../../src/platform/git/repository.js';
import { splitLines } from '../../src/platform/text.js';
import { onWindows, Repo } from '../support/repo.js';
import { soup } from '../support/soup.js';

describe('on generated edits and odd paths, the parsers agree with git', () => {
  const odd = onWindows ? [] : ['\t', '\n', '\r', '"', '\\', ':', '*', '\x01', '\x7f', '\u2028'];
  const name = soup(['A', ' ', '日', '😀', '-', '[a]', '@@', '+++ b', ...odd], { maxLength: 4 });
  const text = soup(
    ['a\n', 'b\n', '\n', 'c', '++ b/x\n', '-- a/x\n', '@@ -1 +1 @@\n', 'diff --git a/x b/x\n', '\\ No newline\n'],
    { maxLength: 9 },
  );
  const edits = fc.array(fc.record({ name, before: fc.option(text), after: fc.option(text) }), {
    minLength: 40,
    maxLength: 40,
  });
  const linesOf = (content) => splitLines(content ?? '');

  test.each(fc.sample(edits, 4).map((sample) => [sample]))('round %#', async (sample) => {
    const files = sample
      .map((each, index) => ({
        ...each,
        path: onWindows || index % 2 ? `${each.name}${index}` : `${index}_${each.name}`,
      }))
      .filter(({ before, after }) => before !== after);
    const side = (list, key) => Object.fromEntries(list.map((each) => [each.path, each[key]]));
    const existing = files.filter(({ before }) => before !== null);
    const repo = Repo.create(side(existing, 'before'));
    const base = repo.head;
    repo.commit(': A  subject\twith 1\t2', side(files, 'after'));
    const repository = await findRepository(repo.dir);
    const checkout = await readCheckout(repository);

    const change = await readChange(checkout, { commit: base, tip: base });
    const sorted = (list) => list.map(({ path }) => path).sort();
    const sources = change.files.filter(({ status }) => status !== 'added').map(({ oldPath }) => oldPath);
    expect(sources.sort()).toEqual(sorted(existing));
    const targets = change.files.filter(({ status }) => status !== 'deleted');
    expect(sorted(targets)).toEqual(sorted(files.filter(({ after }) => after !== null)));

    // Replaying the hunks on the old text must give the new text, but for a final newline.
    const hunks = await readHunks(checkout, base, change.files);
    for (const { path, oldPath } of targets) {
      const replayed = linesOf(side(files, 'before')[oldPath]);
      const after = linesOf(repo.read(path));
      for (const { oldStart, oldCount, newStart, newCount } of (hunks.get(path) ?? []).toReversed())
        replayed.splice(oldStart - 1, oldCount, ...after.slice(newStart - 1, newStart - 1 + newCount));
      expect(replayed, JSON.stringify(path)).toEqual(after);
    }

    const [last, first] = await readLog(repository, { revision: 'HEAD', most: 5, detail: 'churn' });
    expect(last.subject).toBe(': A  subject\twith 1\t2');
    expect(last.paths.toSorted()).toEqual(sorted(files));
    expect(last.added.toSorted()).toEqual(sorted(files.filter(({ before }) => before === null)));
    expect(first.churn).toEqual(first.paths.map((path) => linesOf(side(files, 'before')[path]).length));
  });
});

test('the readers of git output end, and give well-formed values', () => {
  const parts = [
    '\0',
    '\n',
    ' ',
    '\t',
    '1',
    'A',
    'R100',
    ':100644',
    '"',
    '\\',
    'diff --git a\n',
    '+++ ',
    '@@ -1,0 +2 @@',
  ];
  fc.assert(
    fc.property(soup(parts, { size: 'medium' }), (text) => {
      for (const { churn } of parseLog(text)) expect(churn.every(Number.isFinite)).toBe(true);
      for (const hunk of [...parsePatch(text).values()].flat())
        expect(Object.values(hunk).every(Number.isInteger)).toBe(true);
      const fields = text.split('\0');
      expect(parseRawDiff(fields, () => undefined).length).toBeLessThanOrEqual(Math.ceil(fields.length / 2));
    }),
    { numRuns: 500 },
  );
});
