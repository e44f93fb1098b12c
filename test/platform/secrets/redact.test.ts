import { rules } from '@secretlint/secretlint-rule-preset-recommend';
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
  ['DB_PASSWORD=§', ['Xk9(', 'Lm2!qz7'].join('')],
  ['DB_PASSWORD=§', ['Summer(', '2024!'].join('')],
  ['password = "§"', `;${SHORT}`],
  ['password = "§"', ['$uper', 'S3cretPw9'].join('')],
  ['DB_PASSWORD=§', ['$uper', 'S3cretPw9'].join('')],
  ['password = "§"', ['Xk9{mQ2}', 'vLp7Rt4z'].join('')],
  ['password = "§"', `${SHORT}...Lm`],
  ['password: §', `Lm***${SHORT}`],
  ['postgres://app:§@db.invalid/x', ['$uper', 'S3cretPw9'].join('')],
  ['postgres://app:§@db.invalid/x', ['Xk9@mQ2', '#vLp7Rt4z'].join('')],
  ['postgres://bob:§@db/x', ['12345#', 'Xk9Lm'].join('')],
  ['https://bob:§@example.test/@scope/name', SHORT],
  ['Pwd={§};', ['Xk9;', 'mQ2vLp7Rt4z'].join('')],
  ['token=§ next', LONG.repeat(500)],
])('%j hides a value of its own kind', (form, value) => {
  expect(blanked(fill(form, value))).toBe(form);
});

test('each part of a joined string is hidden', () => {
  const joined = `privateKey =\n${'  "§" +\n'.repeat(40)}  "§";`;
  expect(blanked(joined.replaceAll('§', LONG))).toBe(joined);
  expect(blanked(`token = ("${LONG}"\n  "${SHORT}")`)).toBe('token = ("§"\n  "§")');
});

test('each line of a block is hidden, and the block ends with its indentation', () => {
  expect(blanked(`a:\n  secret_key: |\n    ${LONG}\n\n    tail\n  host: db1`)).toBe(
    'a:\n  secret_key: |\n    §\n\n    §\n  host: db1',
  );
});

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const SAMPLES = 2000;
const PIECE_LENGTH = 4;
// Drawn from whole numbers, since fast-check's own strings lean to edge cases and a rate needs an even draw.
const passwords = (without) => {
  const alphabet = PRINTABLE.filter((character) => !without.includes(character));
  const characters = fc.array(fc.nat(alphabet.length - 1), { minLength: 16, maxLength: 16 });
  const samples = fc.sample(fc.noBias(characters), { seed: 1, numRuns: SAMPLES });
  return samples.map((indices) => indices.map((index) => alphabet[index]).join(''));
};

test.each([
  ['DB_PASSWORD=§', ''],
  ['export API_TOKEN=§', ''],
  ['  password: §', ''],
  ['password = § # old', ''],
  ['spring.datasource.password=§', ''],
  ['- name: DB_PASSWORD\n  value: §', ''],
  ['secret_key: |\n  §', ''],
  ['mysql --password=§ app', ''],
  ['curl -u admin:§ example.test', ''],
  ['postgres://app:§@db.invalid/x', ''],
  ['url = "postgres://app:§@db.invalid/x"', '"\\'],
  ['"Server=db;Password=§;Encrypt=true"', '"\\;'],
  ['Driver={SQL};Pwd={§};', '}'],
  ['password = "§"', '"\\'],
  ["connect(password='§')", "'\\"],
  ['{"apiKey": "§"}', '"\\'],
  ['if token == "§":', '"\\'],
  ['<password>§</password>', '<'],
])('no piece of 199 in 200 random passwords survives in %j', (form, without) => {
  const survivors = passwords(without).filter((password) => {
    const result = blanked(fill(form, password));
    const pieces = Array.from(password.slice(PIECE_LENGTH - 1), (_, at) => password.slice(at, at + PIECE_LENGTH));
    return pieces.some((piece) => result.includes(piece) && !form.includes(piece));
  });
  expect(survivors.length, survivors.join('\n')).toBeLessThan(SAMPLES / 200);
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

// The test that most texts fail has to know every rule, so an upgrade that adds one must fail here.
test("each of secretlint's rules is reached", () => {
  const of = (length) => LONG.repeat(9).slice(0, length);
  const tokens = {
    aws: `AK${'IA'}${of(16).toUpperCase()}`,
    npm: `npm_${of(36)}`,
    slack: `xox${'b'}-12-${of(24)}`,
    openai: `sk-${of(20)}T3Blb${'kFJ'}${of(20)}`,
    anthropic: `sk-ant-api03-${of(93)}AA`,
    groq: `gsk_${of(52)}`,
    huggingface: `hf_${'Zq'.repeat(17)}`,
    linear: `lin_api_${of(40)}`,
    notion: `ntn_${'1'.repeat(11)}${of(35)}`,
    sendgrid: `SG.${of(22)}.${of(43)}`,
    shopify: `shpat_${of(32)}`,
    github: `github_pat_${of(82)}`,
    gitlab: `glpat-${of(20)}`,
    grafana: `glc_${of(40)}`,
    '1password': `ops_${btoa(JSON.stringify({ a: of(92) }))}`,
    'hashicorp-vault': `hvs.${of(95)}`,
    vercel: `vcp_${of(24)}`,
    databricks: `dapi${'a1'.repeat(16)}`,
    docker: `dckr_pat_${of(27)}`,
    figma: `figd_${of(40)}`,
  };
  for (const [rule, token] of Object.entries(tokens)) expect(redact(`see ${token} .`)).toBe(`see [REDACTED ${rule}] .`);
  const foundOtherwise = ['gcp', 'privatekey', 'basicauth', 'database-connection-string', 'filter-comments'];
  const known = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''));
  expect(known.sort()).toEqual([...Object.keys(tokens), ...foundOtherwise].sort());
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

test('a record names its value, in JSON as in text', () => {
  const records = (value) => [
    { name: 'DB_PASSWORD', value },
    { password: { value, kind: 'utf8mb4' } },
    { Cookie: `session=${value}` },
    { name: 'DB_HOST', value: 'db1x.internal' },
  ];
  const expected = records('[REDACTED credential]');
  expect(redactValue(records(SHORT))).toEqual(expected);
  expect(JSON.parse(redact(JSON.stringify(records(SHORT))))).toEqual(expected);
  expect(redactValue({ value: SHORT, key: 'password' }).value).toBe('[REDACTED credential]');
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
