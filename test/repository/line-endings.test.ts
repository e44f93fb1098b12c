import { describe, expect, test } from 'vitest';
import { context, excerpt, expectTrueLines } from '../support/cli.js';
import { expectHotFunction } from '../support/hot-function.js';
import { HOT, library } from '../support/library.js';
import { swap } from '../support/repo.js';

describe('line endings and lengths', () => {
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\ufeff${text}`],
    ['no final newline', (text) => text.trimEnd()],
  ])('%s', async (_, save) => {
    const repo = library({ save });
    for (const each of (await expectHotFunction(repo)).repository_excerpts) expectTrueLines(repo, each);
    const changed = excerpt(await context(repo.write({ [HOT]: swap('fine += 4;', 'fine += 41;') }), '--changed'), HOT);
    expect(changed).toMatchObject({
      removed: [{ text: '  if (days > 30) fine += 4;\n' }],
      added: [{ start: 1108, end: 1108 }],
    });
  });

  test('a 2 MB line is clipped, and control strings stay text', async () => {
    const built = await expectHotFunction(
      library({ inside: `  const stop = '<|endoftext|>${'z'.repeat(2_000_000)}';\n` }),
    );
    expect(excerpt(built, HOT).text).toMatch(/<\|endoftext\|>z+\[CLIPPED \d+ characters\]/);
  });
});
