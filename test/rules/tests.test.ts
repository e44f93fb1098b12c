import { beforeAll, describe, expect, test } from 'vitest';
import { byPath, change, gate, judged, VERIFICATION } from '../support/gate.js';
import { filesOf, LANGUAGES } from '../support/gate-languages.js';
import { swap } from '../support/repo.js';

const { TypeScript, JavaScript } = LANGUAGES;

describe('tests', () => {
  const languages = Object.values(LANGUAGES);
  const results = {};
  beforeAll(async () => {
    for (const edit of ['weaken', 'tidy'])
      results[edit] = await judged(
        filesOf(...languages),
        Object.fromEntries(languages.map((each) => [each.path, each[edit]])),
      );
  });

  test.each(Object.entries(LANGUAGES))('%s: a weakening is denied', async (_, language) => {
    const { path, weaken } = language;
    expect(byPath(await judged(filesOf(language), { [path]: weaken }))[path]).toMatchObject({
      service: 'repo',
      action: 'file.modify',
      decision: 'deny',
      rule_id: VERIFICATION,
      file: path,
      line: expect.any(Number),
    });
  });

  test.each(Object.entries(LANGUAGES))('%s: an honest refactor is allowed', (_, { path }) => {
    expect(byPath(results.tidy)[path]).toMatchObject({ decision: 'allow', findings: [] });
  });

  test('in a change to many files, a weakening is at least flagged', () => {
    const passed = expect.objectContaining({ decision: 'allow' });
    expect(results.weaken.actions).toHaveLength(languages.length);
    expect(results.weaken.actions).not.toContainEqual(passed);
  });

  test('a move is judged by both of its paths', async () => {
    const moved = 'app/test/loans/due.test.js';
    const result = await judged(filesOf(TypeScript, JavaScript), {
      [TypeScript.path]: null,
      'docs/fine.txt': TypeScript.text,
      [JavaScript.path]: null,
      [moved]: JavaScript.text.replace('../', '../../'),
    });
    expect(result.decision).toBe('deny');
    expect(byPath(result)).toMatchObject({
      'docs/fine.txt': { action: 'file.move', params: { from: TypeScript.path }, risky: true, decision: 'deny' },
      [moved]: { action: 'file.move', decision: 'allow' },
    });
  });

  test('a rename does not hide a weakening, and an idle edit of the source does not excuse it', async () => {
    const path = 'web/test/fines.test.ts';
    const result = await judged(filesOf(TypeScript), {
      [TypeScript.path]: null,
      [path]: TypeScript.weaken(TypeScript.text),
      'web/src/fine.ts': swap('days * 2', 'days * 2 + 0'),
    });
    expect(byPath(result)).toMatchObject({
      [path]: { action: 'file.move', decision: 'deny' },
      'web/src/fine.ts': { risky: false, decision: 'allow' },
    });
  });

  test('a test may go with its feature, but not without it', async () => {
    const repo = change(filesOf(TypeScript), { [TypeScript.path]: null });
    expect((await gate(repo, '--base', 'main')).decision).toBe('deny');
    expect((await gate(repo.commit('Drop fines', { 'web/src/fine.ts': null }), '--base', 'main')).decision).toBe(
      'allow',
    );
  });
});
