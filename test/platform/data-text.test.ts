import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonLines } from '../../src/platform/json.js';
import { parseJson } from '../../src/platform/parse-json.js';
import { splitLines } from '../../src/platform/text.js';
import { parseYaml } from '../../src/platform/yaml.js';
import { skim } from '../../src/repository/hotspots/report/skim.js';
import { soup } from '../support/soup.js';

const COMPLAINT = { code: 'config_invalid', subject: 'It', remedy: '' };

test('JSON lines are numbered as an editor numbers them', () => {
  fc.assert(
    fc.property(soup(['{}', ' ', '\n', '\r\n']), (text) => {
      const numbered = splitLines(text).map((line, index) => [index + 1, line]);
      expect([...jsonLines(text)]).toEqual(numbered.filter(([, line]) => line.trim()));
    }),
  );
});

test('YAML is read or refused, and never breaks the reader', async () => {
  const parts = [
    'a',
    ': ',
    '- ',
    '? ',
    '\n',
    '  ',
    '[',
    ']',
    '{',
    '}',
    ',',
    '&a ',
    '*a ',
    '<<: ',
    '"',
    '|',
    '!!set ',
    '!!omap ',
    '---',
  ];
  await fc.assert(
    fc.asyncProperty(soup(parts), (text) =>
      parseYaml(text, COMPLAINT).then(
        () => true,
        ({ code }) => code === COMPLAINT.code,
      ),
    ),
    { numRuns: 1000 },
  );
});

test('bounded JSON reads as plain JSON does, and no cut-off report passes the skimmer', () => {
  fc.assert(
    fc.property(fc.record({ keep: fc.jsonValue(), drop: fc.jsonValue() }), fc.nat(), (value, place) => {
      const text = JSON.stringify(value);
      expect(parseJson(text, COMPLAINT)).toEqual(JSON.parse(text));
      const bytes = Buffer.from(text);
      expect(() => skim(bytes.subarray(0, place % bytes.length), { keep: true })).toThrow(SyntaxError);
    }),
    { numRuns: 300 },
  );
});
