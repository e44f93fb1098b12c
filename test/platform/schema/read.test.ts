import { Type } from '@sinclair/typebox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ActionFormat, GateSettingsFormat } from '../../../src/gate/schema.js';
import { format } from '../../../src/platform/schema/compile.js';
import {
  boundedList,
  boundedText,
  closed,
  count,
  ifAbsent,
  ifNullish,
  matching,
  nullish,
  oneOf,
  recordOf,
  text,
} from '../../../src/platform/schema/parts.js';
import { faultsIn, readAs, readJsonAs } from '../../../src/platform/schema/read.js';

const Shelf = format(
  closed({
    name: boundedText(3),
    kind: nullish(oneOf(['open', 'shut'])),
    size: Type.Optional(Type.Union([count, Type.Literal('any')], { $comment: 'must be a count or any' })),
    books: ifNullish(boundedList(Type.Object({ title: text, copies: ifAbsent(count, 1) }), 0, 2), []),
    loans: Type.Optional(recordOf(count, matching(/^[^A-Z]+$/, 'must be lower case'))),
  }),
);

test('every fault is told at once, in one line with its place', () => {
  const shelf = {
    kind: 'ajar',
    size: -1,
    books: [{ title: 7 }, {}, { title: '' }],
    loans: { Ann: 1, 'a/~\n': [] },
    x: 1,
  };
  expect(faultsIn(Shelf, shelf).sort()).toEqual([
    'books: must have 0 to 2 items',
    'books[0].title: must be a string; got 7',
    'books[1].title: missing',
    'kind: must be one of open, shut; got "ajar"',
    'loans.Ann: the name must be lower case',
    'loans.a/~\n: must be a whole number; got a list',
    'name: missing',
    'size: must be a count or any',
    'x: unknown field; the fields are name, kind, size, books, loans',
  ]);
});

test('of a huge value only the first fault is told', () => {
  expect(faultsIn(Shelf, { books: Array(20_000).fill({}) })).toEqual(['name: missing']);
});

test('a fault shows no secret and no long value', () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const faults = faultsIn(Shelf, { name: 'a', kind: token, [token]: 1, books: 'x'.repeat(5000) });
  expect(faults).toHaveLength(3);
  for (const fault of faults) {
    expect(fault).not.toContain('a1B2');
    expect(fault.length).toBeLessThan(120);
  }
});

test('reading gives a copy in the order of the schema, with defaults and without unknown fields', () => {
  const written = '{"books":[{"isbn":1,"title":"t"}],"kind":null,"name":"a"}';
  const given = JSON.parse(written);
  expect(JSON.stringify(readAs(Shelf, given))).toBe('{"name":"a","kind":null,"books":[{"title":"t","copies":1}]}');
  expect(JSON.stringify(given)).toBe(written);
});

test('null counts as absent, and no two values share a default', () => {
  readAs(Shelf, { name: 'a' }).books.push({});
  expect(readAs(Shelf, { name: 'a', books: null }).books).toEqual([]);
});

test('a length counts code points', () => {
  expect(faultsIn(Shelf, { name: '😀😀😀' })).toEqual([]);
  expect(faultsIn(Shelf, { name: 'abcd' })).toEqual(['name: must have at most 3 characters']);
});

test('__proto__ and constructor are keys like any other', () => {
  const keys = '"__proto__":{"polluted":true},"constructor":1';
  const { params } = readJsonAs(ActionFormat, `{"service":"a","action":"b","params":{${keys}}}`);
  expect(JSON.stringify(params)).toBe(`{${keys}}`);
  expect(params.polluted).toBeUndefined();
  expect(faultsIn(Shelf, JSON.parse(`{"name":"a",${keys}}`))).toEqual([
    expect.stringMatching(/^__proto__: unknown field/),
    expect.stringMatching(/^constructor: unknown field/),
  ]);
});

test('a value is refused exactly when it has a fault to tell', () => {
  const fields = ['registry', 'scope', 'deny', 'advisor', 'waiver_label', 'advisor_unavailable'];
  const settings = fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 3 }), { maxKeys: 2 });
  fc.assert(
    fc.property(settings, (given) => {
      const value = { schema_version: 1, ...given };
      expect(readAs(GateSettingsFormat, value) === undefined).toBe(faultsIn(GateSettingsFormat, value).length > 0);
    }),
  );
});
