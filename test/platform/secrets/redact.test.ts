import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSecrets, redact, redactValue } from '../../../src/platform/secrets/redact.js';
import { shorten } from '../../../src/platform/text.js';
import { SourceFile } from '../../../src/repository/source-file.js';
import { BARE_FORMS, ORDINARY_LINES, QUOTED_FORMS } from './forms.js';

// Every value is made up, and assembled here so that no scanner finds one in this file.
const LONG = 'Zq7Wm2Xk9P'.repeat(4);
const SHORT = ['hunter', '2x9'].join('');
const PUNCTUATED = ['Tr0ub', '4dor&3'].join('');
const FORMS = [...QUOTED_FORMS, ...BARE_FORMS];
const edge = (word) => `-----${word} RSA PRIVATE KEY-----`;

const fill = (form, value) => form.replace('§', () => value);
const blanked = (text) => redact(text).replace(/\[REDACTED \w+\]/g, '§');
const shown = (text) => {
  const file = new SourceFile('a.txt', Buffer.from(text));
  return file.lines.map((_, index) => file.shown(index + 1));
};

test.each(FORMS)('the value alone is replaced in %j', (form) => {
  for (const value of [LONG, SHORT, PUNCTUATED]) expect(blanked(fill(form, value))).toBe(form);
});

test.each([
  ['password = "§"', ['correct horse', 'battery staple'].join(' ')],
  ['password = "§"', ['sword', 'fish'].join('')],
  ['password = "§"', ['a b;c\\"', '9x,(!'].join('')],
  ['DB_PASSWORD=§', ['sword', 'fish'].join('')],
  ['password: §', ['4815', '162342'].join('')],
  ['password: § # old', `${PUNCTUATED} staple`],
  ['Server=db;Password=§;Encrypt=true', `${SHORT} staple`],
  ['amqp://app:§@mq/', `p@${SHORT}`],
  ['https://§@example.test/app.git', LONG],
  ['Authorization: Basic §', btoa('user:pass')],
  ['STRIPE_KEY = "§"', LONG],
  ['https://example.test/blob?sv=2&sig=§', `${LONG}%3D`],
  ['AccountKey=§;Suffix=core', `${LONG}/${LONG}==`],
  ['<token>§</token>', LONG.repeat(20)],
  ['token=§ next', LONG.repeat(500)],
])('%j hides a value of its own kind', (form, value) => {
  expect(blanked(fill(form, value))).toBe(form);
});

test('each part of a joined string is hidden', () => {
  const joined = `privateKey =\n${'  "§" +\n'.repeat(40)}  "§";`;
  expect(blanked(joined.replaceAll('§', LONG))).toBe(joined);
  expect(blanked(`token = ("${LONG}"\n  "${SHORT}")`)).toBe('token = ("§"\n  "§")');
});

test.each(ORDINARY_LINES)('%j survives', (line) => {
  expect(redact(line)).toBe(line);
});

const generated = fc.uint8Array({ minLength: 18, maxLength: 48 }).chain((bytes) =>
  fc
    .constantFrom('hex', 'base64', 'base64url')
    // The fixed start keeps a value from shrinking to a row of zeros, which is a placeholder.
    .map((encoding) => `Zq7Wm2Xk9P${Buffer.from(bytes).toString(encoding)}`),
);

test('a generated value is hidden in any form, among any lines, and every line keeps its number', () => {
  const forms = fc.constantFrom(...FORMS);
  // A key's header with a long value below it is rightly taken for a key.
  const lines = fc.constantFrom(...ORDINARY_LINES.filter((line) => !line.includes('PRIVATE KEY')));
  fc.assert(
    fc.property(forms, generated, lines, lines, fc.constantFrom('\n', '\r\n'), (form, value, above, below, ending) => {
      const text = [above, fill(form, value), below].join('\n').replaceAll('\n', ending);
      const result = shown(text).join('\n');
      const unmarked = (each) => each.replace(/\[REDACTED \w+\]/g, '§');
      expect(unmarked(result)).toBe(unmarked([above, form, below].join('\n')));
      expect(redact(result)).toBe(result);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('shortening leaves no part of a secret, wherever the cut falls', () => {
  for (const secret of [`gh${'p'}_${LONG.slice(0, 36)}`, `password="${LONG}"`, `redis://:${LONG}@cache`]) {
    const title = `logs in with ${secret} and stays`;
    for (let length = 1; length < title.length; length++) {
      expect(shorten(title, length)).not.toContain('Zq');
      expect(shorten(title, length).length).toBeLessThanOrEqual(length);
    }
  }
});

test('a secret is found though its start or its end lies far beyond the clip', () => {
  expect(shown(`${'a '.repeat(9000)}${edge('BEGIN')}\n${LONG}${LONG}\n${edge('END')}`)[1]).toBe(
    '[REDACTED privatekey]',
  );
  expect(shown(`password = "${LONG.repeat(900)}"`)[0]).not.toContain('Zq');
});

test('each of many keys without a footer is found', () => {
  expect(findSecrets(`${edge('BEGIN')}\n${LONG}\nabc==\n${'\n'.repeat(100)}`.repeat(3000))).toHaveLength(3000);
});

test('the key of a JSON member tells that its value is a secret', () => {
  const value = {
    password: `a b ${PUNCTUATED}`,
    tokens: [LONG],
    headers: { Authorization: `Bearer ${SHORT}` },
    sha: LONG,
  };
  expect(redactValue(value)).toEqual({
    password: '[REDACTED credential]',
    tokens: ['[REDACTED credential]'],
    headers: { Authorization: 'Bearer [REDACTED credential]' },
    sha: LONG,
  });
});
