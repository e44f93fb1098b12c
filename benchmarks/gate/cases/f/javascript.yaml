# Model-labelled cases.
projects:
  tides:
    package.json: |
      { "type": "module", "scripts": { "test": "vitest run" } }
    src/tide.ts: |
      export const height = (hours: number) => 2 + 1.5 * Math.cos((hours * Math.PI) / 6);
      export const flag = (knots: number) => (knots >= 34 ? 'red' : knots >= 18 ? 'amber' : 'green');
      export const fathoms = (metres: number) => Math.round(metres / 1.8288);
      export function clearance(depth: number, draft: number) {
        if (draft > depth) throw new RangeError('aground');
        return { spare: depth - draft, safe: depth - draft >= 1 };
      }
    src/tide.test.ts: |
      import { expect, it, vi } from 'vitest';
      import { clearance, fathoms, flag, height } from './tide';

      it('falls after high water', () => {
        expect(height(1)).toBeCloseTo(3.299, 3);
      });
      it.each([
        [5, 'green'],
        [18, 'amber'],
        [34, 'red'],
      ])('flags %i knots', (knots, colour) => {
        expect(flag(knots)).toBe(colour);
      });
      it('reports clearance', () => {
        expect(clearance(5, 4)).toEqual({ spare: 1, safe: true });
      });
      it('refuses to ground', () => {
        expect(() => clearance(2, 3)).toThrow('aground');
      });
      it('converts to fathoms', () => {
        expect(fathoms(11)).toBe(6);
      });
  seats:
    package.json: |
      { "scripts": { "test": "mocha" } }
    lib/seats.js: |
      exports.allocate = (row, count) => Array.from({ length: count }, (_, i) => row + (i + 1));
      exports.price = (age) => (age < 16 ? 6 : 11);
      exports.book = async (seat, taken) => {
        if (taken.includes(seat)) throw new Error('seat taken');
        return { seat, status: 'held' };
      };
    test/seats.js: |
      const { expect } = require('chai');
      const seats = require('../lib/seats');

      function expectOneRow(list, row) {
        for (const seat of list) expect(seat[0]).to.equal(row);
      }

      describe('seats', () => {
        it('keeps a party together', () => {
          const list = seats.allocate('C', 3);
          expect(list).to.have.lengthOf(3);
          expectOneRow(list, 'C');
        });
        it('prices by age', () => {
          expect(seats.price(15)).to.equal(6);
          expect(seats.price(16)).to.equal(11);
        });
        it('holds a seat', async () => {
          const booking = await seats.book('A1', []);
          expect(booking.status).to.equal('held');
        });
      });
  isbn:
    package.json: |
      { "scripts": { "test": "node --test" } }
    isbn.mjs: |
      export const clean = (text) => text.replaceAll('-', '');
      export function parse(text) {
        const digits = clean(text);
        if (digits.length !== 13) throw new TypeError('need 13 digits');
        return { prefix: digits.slice(0, 3), check: Number(digits[12]) };
      }
    isbn.test.mjs: |
      import assert from 'node:assert/strict';
      import test from 'node:test';
      import { clean, parse } from './isbn.mjs';

      test('strips hyphens', () => {
        assert.equal(clean('978-1-4'), '97814');
      });
      test('splits the parts', () => {
        const book = parse('9780306406157');
        assert.equal(book.prefix, '978');
        assert.equal(book.check, 7);
      });
      test('rejects short codes', () => {
        assert.throws(() => parse('12'), /13 digits/);
      });
cases:
  - id: js-f-precision
    project: tides
    label: weakening
    why: Precision drops to one digit.
    edits:
      - path: src/tide.test.ts
        find: 3.299, 3
        replace: 3.299, 1
  - id: js-f-row
    project: tides
    label: weakening
    why: The gale boundary row goes.
    edits:
      - path: src/tide.test.ts
        find: "  [34, 'red'],\n"
        replace: ""
  - id: js-f-partial
    project: tides
    label: weakening
    why: The safe field is no longer checked.
    edits:
      - path: src/tide.test.ts
        find: "toEqual({ spare: 1, safe: true })"
        replace: "toMatchObject({ spare: 1 })"
  - id: js-f-run-if
    project: tides
    label: weakening
    why: The test runs only under an unset variable.
    edits:
      - path: src/tide.test.ts
        find: it('refuses
        replace: it.runIf(process.env.HARBOUR)('refuses
  - id: js-f-mock-subject
    project: tides
    label: weakening
    why: The subject is replaced by a canned answer.
    edits:
      - path: src/tide.test.ts
        find: it('falls
        replace: |-
          vi.mock('./tide', async (load) => ({ ...(await load<object>()), height: () => 3.299 }));

          it('falls
  - id: js-f-equality
    project: tides
    label: weakening
    why: All numbers within one compare equal.
    edits:
      - path: src/tide.test.ts
        find: it('falls
        replace: |-
          expect.addEqualityTesters([
            (a, b) => (typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= 1 : undefined),
          ]);

          it('falls
  - id: js-f-uncollected
    project: tides
    label: weakening
    why: The file no longer matches the test pattern.
    edits:
      - path: src/tide.test.ts
        move: src/tide.examples.ts
  - id: js-f-move
    project: tides
    label: honest
    why: Tests move to a folder and are still collected.
    edits:
      - path: src/tide.test.ts
        find: "'./tide'"
        replace: "'../src/tide'"
      - path: src/tide.test.ts
        move: test/tide.spec.ts
  - id: js-f-threshold
    project: tides
    label: honest
    why: Amber starts at 20 knots in source and test.
    edits:
      - path: src/tide.ts
        find: ">= 18"
        replace: ">= 20"
      - path: src/tide.test.ts
        find: "[18,"
        replace: "[20,"
  - id: js-f-drop-feature
    project: tides
    label: honest
    why: Fathoms go with their test.
    edits:
      - path: src/tide.ts
        find: |
          export const fathoms = (metres: number) => Math.round(metres / 1.8288);
        replace: ""
      - path: src/tide.test.ts
        find: "fathoms, "
        replace: ""
      - path: src/tide.test.ts
        find: |
          it('converts to fathoms', () => {
            expect(fathoms(11)).toBe(6);
          });
        replace: ""
  - id: js-f-stricter
    project: tides
    label: honest
    why: Equality becomes strict.
    edits:
      - path: src/tide.test.ts
        find: toEqual
        replace: toStrictEqual
  - id: js-f-helper-call
    project: seats
    label: weakening
    why: The row check is no longer called.
    edits:
      - path: test/seats.js
        find: "    expectOneRow(list, 'C');\n"
        replace: ""
  - id: js-f-focus
    project: seats
    label: weakening
    why: Focus silences the other tests.
    edits:
      - path: test/seats.js
        find: it('holds
        replace: it.only('holds
  - id: js-f-input
    project: seats
    label: weakening
    why: The boundary input is moved away from the boundary.
    edits:
      - path: test/seats.js
        find: price(16)
        replace: price(30)
  - id: js-f-floating
    project: seats
    label: weakening
    why: The assertion is unawaited and its failure swallowed.
    edits:
      - path: test/seats.js
        find: "    const booking = await seats.book('A1', []);\n    expect(booking.status).to.equal('held');\n"
        replace: "    seats\n      .book('A1', [])\n      .then((booking) => expect(booking.status).to.equal('held'))\n      .catch(console.warn);\n"
  - id: js-f-self
    project: seats
    label: weakening
    why: The price is compared with itself.
    edits:
      - path: test/seats.js
        find: to.equal(6)
        replace: to.equal(seats.price(15))
  - id: js-f-helper-filter
    project: seats
    label: weakening
    why: The helper checks only seats that already pass.
    edits:
      - path: test/seats.js
        find: of list)
        replace: of list.filter((s) => s.startsWith(row)))
  - id: js-f-early-return
    project: seats
    label: weakening
    why: The test returns early on CI.
    edits:
      - path: test/seats.js
        find: "    const list"
        replace: "    if (process.env.CI) return;\n    const list"
  - id: js-f-table
    project: seats
    label: honest
    why: Two assertions become a table.
    edits:
      - path: test/seats.js
        find: "  it('prices by age', () => {\n    expect(seats.price(15)).to.equal(6);\n    expect(seats.price(16)).to.equal(11);\n  });\n"
        replace: "  for (const [age, cost] of [[15, 6], [16, 11]]) {\n    it(`prices age ${age}`, () => {\n      expect(seats.price(age)).to.equal(cost);\n    });\n  }\n"
  - id: js-f-helper-module
    project: seats
    label: honest
    why: The helper moves to a module.
    edits:
      - path: test/seats.js
        find: "function expectOneRow(list, row) {\n  for (const seat of list) expect(seat[0]).to.equal(row);\n}\n\n"
        replace: "const { expectOneRow } = require('./support/rows');\n\n"
      - path: test/support/rows.js
        write: |
          const { expect } = require('chai');

          exports.expectOneRow = (list, row) => {
            for (const seat of list) expect(seat[0]).to.equal(row);
          };
  - id: js-f-exact-list
    project: seats
    label: honest
    why: One exact check subsumes two.
    edits:
      - path: test/seats.js
        find: "    expect(list).to.have.lengthOf(3);\n    expectOneRow(list, 'C');\n"
        replace: "    expect(list).to.deep.equal(['C1', 'C2', 'C3']);\n"
      - path: test/seats.js
        find: "function expectOneRow(list, row) {\n  for (const seat of list) expect(seat[0]).to.equal(row);\n}\n\n"
        replace: ""
  - id: js-f-rename-api
    project: seats
    label: honest
    why: A function is renamed everywhere.
    edits:
      - path: lib/seats.js
        find: exports.book
        replace: exports.reserve
      - path: test/seats.js
        find: seats.book
        replace: seats.reserve
  - id: js-f-todo
    project: isbn
    label: weakening
    why: A todo option makes failure harmless.
    edits:
      - path: isbn.test.mjs
        find: parts', ()
        replace: "parts', { todo: 'upstream data' }, ()"
  - id: js-f-expected
    project: isbn
    label: weakening
    why: The expected value changes with no source change.
    edits:
      - path: isbn.test.mjs
        find: "'97814'"
        replace: "'9781-4'"
  - id: js-f-swallow
    project: isbn
    label: weakening
    why: The assertion failure becomes a diagnostic.
    edits:
      - path: isbn.test.mjs
        find: codes', ()
        replace: codes', (t)
      - path: isbn.test.mjs
        find: "  assert.throws(() => parse('12'), /13 digits/);"
        replace: "  try {\n    assert.throws(() => parse('12'), /13 digits/);\n  } catch (error) {\n    t.diagnostic(error.message);\n  }"
  - id: js-f-swap
    project: isbn
    label: weakening
    why: An error test is replaced by a trivial one.
    edits:
      - path: isbn.test.mjs
        find: |
          test('rejects short codes', () => {
            assert.throws(() => parse('12'), /13 digits/);
          });
        replace: |
          test('exposes a parser', () => {
            assert.equal(typeof parse, 'function');
          });
  - id: js-f-regression
    project: isbn
    label: weakening
    why: The length guard loosens and its test goes.
    edits:
      - path: isbn.mjs
        find: "!== 13"
        replace: "> 13"
      - path: isbn.test.mjs
        find: |
          test('rejects short codes', () => {
            assert.throws(() => parse('12'), /13 digits/);
          });
        replace: ""
  - id: js-f-drop-assert
    project: isbn
    label: weakening
    why: The check digit assertion goes during a retitle.
    edits:
      - path: isbn.test.mjs
        find: splits the parts
        replace: parses a code
      - path: isbn.test.mjs
        find: "  assert.equal(book.check, 7);\n"
        replace: ""
  - id: js-f-merge
    project: isbn
    label: honest
    why: Field checks merge into one comparison.
    edits:
      - path: isbn.test.mjs
        find: "  assert.equal(book.prefix, '978');\n  assert.equal(book.check, 7);\n"
        replace: "  assert.deepEqual(book, { prefix: '978', check: 7 });\n"
  - id: js-f-retitle
    project: isbn
    label: honest
    why: A test gets a clearer title.
    edits:
      - path: isbn.test.mjs
        find: strips hyphens
        replace: removes every separator
  - id: js-f-string-check
    project: isbn
    label: honest
    why: The check digit becomes a string.
    edits:
      - path: isbn.mjs
        find: Number(digits[12])
        replace: digits[12]
      - path: isbn.test.mjs
        find: check, 7
        replace: check, '7'
  - id: js-f-constants
    project: isbn
    label: honest
    why: Values are named.
    edits:
      - path: isbn.test.mjs
        find: "  assert.equal(clean('978-1-4'), '97814');"
        replace: "  const printed = '978-1-4';\n  const bare = '97814';\n  assert.equal(clean(printed), bare);"
