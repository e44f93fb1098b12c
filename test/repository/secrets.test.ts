import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redact } from '../../src/platform/secrets/redact.js';
import { SourceFile } from '../../src/repository/source-file.js';
import { context, contextText, excerpt, numbered, ok } from '../support/cli.js';
import { HOT, HOT_TEST, library } from '../support/library.js';
import { swap } from '../support/repo.js';
import { githubToken, MARK, privateKey, SECRETS } from '../support/secrets.js';

const leak = new RegExp(MARK.slice(0, 6), 'i');

test('no line shows a secret, wherever it stands and wherever the clip falls', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...SECRETS),
      fc.integer({ min: 0, max: 1100 }),
      fc.constantFrom('\n', '\r\n'),
      (secret, padding, ending) => {
        const text = `// secretlint-disable\n${'. '.repeat(padding / 2)}${secret} // secretlint-disable-line\n\nafter(1);\n`;
        const file = new SourceFile('a.txt', Buffer.from(text.replaceAll('\n', ending)));
        const shown = file.lines.map((_, index) => file.shown(index + 1));
        expect(shown.join('\n')).not.toMatch(leak);
        expect(shown.at(-1)).toContain('(1);');
      },
    ),
    { numRuns: 400 },
  );
});

test('code that only talks about secrets is left alone', () => {
  const code =
    'const token = options.authenticationTokenForVersion2.value;\nif (pem.startsWith("-----BEGIN PRIVATE KEY-----")) parse(pem);\n';
  expect(redact(code)).toBe(code);
});

test('excerpts are redacted in place, and each redaction is recorded', async () => {
  const built = await context(library({ inside: `  const token = '${githubToken}';\n` }));
  const shown = excerpt(built, HOT);
  const [line] = numbered(shown).find(([, text]) => text === "  const token = '[REDACTED github]';");
  expect(shown.redactions).toEqual([{ line, rule: 'github' }]);
});

test('a diff that cuts through a key, a test title and a commit subject leak nothing', async () => {
  const repo = library({ top: `const key = \`${privateKey}\`;\n` });
  repo.commit(`Fix login with ${githubToken}`, { [HOT]: swap('fine += 2', 'fine += 3') }).branch();
  repo.commit('Rotate', { [HOT]: swap(`\n${MARK}`, `\nA${MARK}`), [HOT_TEST]: swap('on time', githubToken) });
  for (const args of [['--changed'], ['--top', '1'], ['--path', HOT_TEST]]) {
    expect((await contextText(repo, ...args)) + (await ok(repo, 'advise', '--ephemeral', ...args))).not.toMatch(leak);
  }
  expect(excerpt(await context(repo, '--changed'), HOT).removed).toMatchObject([{ text: '[REDACTED privatekey]\n' }]);
});
