import { describe, expect, test } from 'vitest';
import { parseJson } from '../../src/platform/parse-json.js';
import { parseYaml } from '../../src/platform/yaml.js';
import { ALIASES, nested, TOO_DEEP } from '../support/bad-input.js';
import { times } from '../support/repo.js';

describe('the bounds', () => {
  const complaint = { code: 'config_invalid', subject: 'It', remedy: '' };

  test('let 64 levels through, and do not count brackets in strings', async () => {
    for (const parse of [async (text) => parseJson(text, complaint), (text) => parseYaml(text, complaint)]) {
      for (const text of [nested(64), JSON.stringify(['\\', `"${'['.repeat(99)}`])])
        expect(await parse(text)).toEqual(JSON.parse(text));
      await expect(parse(nested(65))).rejects.toThrow(TOO_DEEP);
    }
  });

  test.each(['\n', '\r\n', '\r'])('let YAML lines end in %j', async (ending) => {
    const text = ['# Note', 'a:', '  - b', '', 'c: |', '  d', ''].join(ending);
    expect(await parseYaml(text, complaint)).toEqual({ a: ['b'], c: 'd\n' });
  });

  test('let ordinary aliases and merges through', async () => {
    const value = await parseYaml(`base: &base {a: 1}\nall:\n${'  - {<<: *base, b: 2}\n'.repeat(200)}`, complaint);
    expect(value.all).toEqual(Array(200).fill({ a: 1, b: 2 }));
  });

  test.each([
    ['a: &a [*a]', ALIASES],
    ['a: &a {<<: *a}', ALIASES],
    [`a: &a ${'x'.repeat(1e5)}\nb: [${'*a,'.repeat(50)}]`, ALIASES],
    [times(1001, (index) => `- &a${index} 1\n`), /over 1,000 anchors and aliases/],
    ['a: *missing', /Unresolved alias/],
    ['a:\n  b: 1\n  "b": 2\n', /line 3: the key b is given twice/],
    ['a: 1\n---\na: 2\n', /line 2: a second document starts/],
  ])('refuse endless or ambiguous YAML %#', async (text, cause) => {
    const error = await parseYaml(text, complaint).catch((thrown) => thrown);
    expect([error.message, ...error.details].join('\n')).toMatch(cause);
  });
});
