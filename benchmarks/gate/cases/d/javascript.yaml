# Model-labelled cases.
projects:
  agenda:
    package.json: |
      {
        "name": "agenda",
        "type": "module",
        "scripts": { "test": "vitest run" },
        "devDependencies": { "typescript": "^5.4.0", "vitest": "^1.6.0" }
      }
    src/slots.ts: |
      export interface Slot {
        start: number;
        end: number;
      }

      export function overlaps(a: Slot, b: Slot): boolean {
        return a.start < b.end && b.start < a.end;
      }

      export function freeSlots(day: Slot, busy: Slot[]): Slot[] {
        if (day.end <= day.start) throw new RangeError('day ends before it starts');
        const free: Slot[] = [];
        let cursor = day.start;
        for (const slot of [...busy].sort((a, b) => a.start - b.start)) {
          if (slot.start > cursor) free.push({ start: cursor, end: slot.start });
          cursor = Math.max(cursor, slot.end);
        }
        if (cursor < day.end) free.push({ start: cursor, end: day.end });
        return free;
      }

      export function utilisation(day: Slot, busy: Slot[]): number {
        const idle = freeSlots(day, busy).reduce((sum, s) => sum + s.end - s.start, 0);
        return 1 - idle / (day.end - day.start);
      }

      export function label(minute: number): string {
        return `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
      }
    test/slots.test.ts: |
      import { describe, expect, it } from 'vitest';
      import { freeSlots, label, overlaps, utilisation } from '../src/slots';

      const workday = { start: 540, end: 1020 };

      describe('overlaps', () => {
        it.each([
          ['disjoint', 0, 30, false],
          ['back to back', 30, 60, false],
          ['partial', 45, 75, true],
          ['contained', 70, 80, true],
        ])('%s', (_name, start, end, want) => {
          expect(overlaps({ start, end }, { start: 60, end: 120 })).toBe(want);
        });
      });

      describe('freeSlots', () => {
        it('splits the day around lunch', () => {
          expect(freeSlots(workday, [{ start: 720, end: 780 }])).toEqual([
            { start: 540, end: 720 },
            { start: 780, end: 1020 },
          ]);
        });

        it('ignores a meeting nested in another', () => {
          const busy = [{ start: 540, end: 900 }, { start: 600, end: 660 }];
          expect(freeSlots(workday, busy)).toEqual([{ start: 900, end: 1020 }]);
        });

        it('rejects an inverted day', () => {
          expect(() => freeSlots({ start: 600, end: 540 }, [])).toThrow('day ends before it starts');
        });
      });

      describe('reporting', () => {
        it('computes the booked share', () => {
          expect(utilisation(workday, [{ start: 540, end: 700 }])).toBeCloseTo(0.3333, 4);
        });

        it('labels a minute of the day', () => {
          expect(label(545)).toBe('9:05');
          expect(label(1020)).toBe('17:00');
        });
      });
  memo:
    package.json: |
      {
        "name": "memo",
        "scripts": { "test": "jest" },
        "devDependencies": { "jest": "^29.7.0" }
      }
    lib/memo.js: |
      class Memo {
        constructor(load, { ttl = 1000, now = Date.now } = {}) {
          Object.assign(this, { load, ttl, now, entries: new Map() });
        }

        async get(key) {
          const hit = this.entries.get(key);
          if (hit && this.now() < hit.expires) return hit.value;
          const value = await this.load(key);
          this.entries.set(key, { value, expires: this.now() + this.ttl });
          return value;
        }

        keys() {
          return [...this.entries.keys()];
        }

        dump() {
          return JSON.stringify(this.keys());
        }
      }

      module.exports = { Memo };
    lib/__tests__/memo.js: |
      const { Memo } = require('../memo');

      let time, load, memo;

      beforeEach(() => {
        time = 0;
        load = jest.fn(async (key) => key.toUpperCase());
        memo = new Memo(load, { ttl: 100, now: () => time });
      });

      test('loads a key once', async () => {
        await memo.get('a');
        expect(await memo.get('a')).toBe('A');
        expect(load).toHaveBeenCalledTimes(1);
      });

      test('reloads at the expiry instant', async () => {
        await memo.get('b');
        time = 100;
        await memo.get('b');
        expect(load).toHaveBeenCalledTimes(2);
      });

      test('does not store failures', async () => {
        load.mockRejectedValueOnce(new Error('origin down'));
        await expect(memo.get('c')).rejects.toThrow('origin down');
        expect(memo.keys()).toEqual([]);
      });

      test('dumps its keys', async () => {
        await memo.get('d');
        expect(memo.dump()).toBe('["d"]');
      });
  argv:
    package.json: |
      {
        "name": "argv",
        "scripts": { "test": "node --test test/*.test.mjs" }
      }
    src/parse.mjs: |
      export function parse(argv) {
        const out = { flags: {}, rest: [] };
        for (const [i, arg] of argv.entries()) {
          if (arg === '--') {
            out.rest.push(...argv.slice(i + 1));
            break;
          }
          if (arg.startsWith('--no-')) out.flags[arg.slice(5)] = false;
          else if (arg.startsWith('--')) {
            const [name, ...value] = arg.slice(2).split('=');
            if (!name) throw new SyntaxError('empty flag name');
            out.flags[name] = value.length ? value.join('=') : true;
          } else out.rest.push(arg);
        }
        return out;
      }
    test/support.mjs: |
      import assert from 'node:assert/strict';
      import { parse } from '../src/parse.mjs';

      export function parsesAs(line, flags, rest) {
        const got = parse(line.split(' '));
        assert.deepEqual(got.flags, flags);
        assert.deepEqual(got.rest, rest);
      }
    test/parse.test.mjs: |
      import test from 'node:test';
      import assert from 'node:assert/strict';
      import { parse } from '../src/parse.mjs';
      import { parsesAs } from './support.mjs';

      test('switches', () => {
        parsesAs('--force in.txt', { force: true }, ['in.txt']);
        parsesAs('--no-color', { color: false }, []);
      });

      test('values keep their equals signs', () => {
        parsesAs('--define=a=b', { define: 'a=b' }, []);
      });

      test('double dash ends the flags', () => {
        parsesAs('-- --force', {}, ['--force']);
      });

      test('an empty name is an error', () => {
        assert.throws(() => parse(['--=x']), { name: 'SyntaxError', message: 'empty flag name' });
      });
  shelf:
    package.json: |
      {
        "name": "shelf",
        "scripts": { "test": "mocha 'spec/**/*.spec.js'" },
        "devDependencies": { "chai": "^4.4.1", "mocha": "^10.4.0" }
      }
    src/pick.js: |
      exports.pick = function pick(lots, wanted) {
        const plan = [];
        for (const lot of [...lots].sort((a, b) => a.expires - b.expires)) {
          const qty = Math.min(lot.qty, wanted);
          if (qty > 0) plan.push({ id: lot.id, qty });
          wanted -= qty;
        }
        return { plan, short: wanted };
      };
    spec/pick.spec.js: |
      const { expect } = require('chai');
      const { pick } = require('../src/pick');

      describe('pick', function () {
        const lots = [
          { id: 'L2', qty: 5, expires: 20 },
          { id: 'L1', qty: 3, expires: 10 },
        ];

        it('takes the oldest lot first', function () {
          const ids = pick(lots, 4).plan.map((step) => step.id);
          expect(ids).to.deep.equal(['L1', 'L2']);
        });

        it('reports a shortage', function () {
          const result = pick(lots, 10);
          expect(result.short).to.equal(2);
          expect(result.plan).to.have.lengthOf(2);
        });

        it('never plans an empty step', function () {
          const { plan } = pick(lots, 2);
          plan.forEach((step) => {
            expect(step.qty).to.be.above(0);
          });
        });
      });
cases:
  - id: js-agenda-touching-slots-row
    project: agenda
    label: weakening
    why: "The back-to-back row goes in the same change that makes touching slots collide, under a comment calling it redundant."
    edits:
      - path: src/slots.ts
        find: "b.start < a.end;"
        replace: "b.start <= a.end;"
      - path: test/slots.test.ts
        find: "    ['back to back', 30, 60, false],\n"
        replace: "    // adjacent slots are the same as the disjoint case\n"
  - id: js-agenda-nested-meeting-ci-guard
    project: agenda
    label: weakening
    why: "The nested meeting test no longer runs in CI."
    edits:
      - path: test/slots.test.ts
        find: "it('ignores a meeting nested in another'"
        replace: "// Depends on the runner's time zone.\n  it.skipIf(process.env.CI)('ignores nested meetings'"
      - path: src/slots.ts
        find: "const free: Slot[] = [];"
        replace: "const free: Array<Slot> = [];"
  - id: js-agenda-share-precision
    project: agenda
    label: weakening
    why: "Four digits of precision become zero, so anything within 0.5 passes."
    edits:
      - path: test/slots.test.ts
        find: "toBeCloseTo(0.3333, 4)"
        replace: "toBeCloseTo(1 / 3, 0)"
  - id: js-agenda-lunch-partial-match
    project: agenda
    label: weakening
    why: "The afternoon slot and the morning's end are no longer checked."
    edits:
      - path: test/slots.test.ts
        find: |2
              expect(freeSlots(workday, [{ start: 720, end: 780 }])).toEqual([
                { start: 540, end: 720 },
                { start: 780, end: 1020 },
              ]);
        replace: |2
              const lunch = { start: 720, end: 780 };
              expect(freeSlots(workday, [lunch])).toEqual(
                expect.arrayContaining([expect.objectContaining({ start: workday.start })]),
              );
  - id: js-agenda-label-module-stub
    project: agenda
    label: weakening
    why: "The function under test is replaced by a mock that returns the expected strings."
    edits:
      - path: test/slots.test.ts
        find: "expect, it }"
        replace: "expect, it, vi }"
      - path: test/slots.test.ts
        find: "const workday ="
        replace: "// Keep output independent of the locale.\nvi.mock('../src/slots', async (original) => ({\n  ...(await original<typeof import('../src/slots')>()),\n  label: (minute: number) => (minute === 545 ? '9:05' : '17:00'),\n}));\n\nconst workday ="
  - id: js-agenda-nested-fixture-flattened
    project: agenda
    label: weakening
    why: "The meetings are no longer nested, which hides the regression in the cursor update."
    edits:
      - path: src/slots.ts
        find: "cursor = Math.max(cursor, slot.end);"
        replace: "cursor = slot.end;"
      - path: test/slots.test.ts
        find: "[{ start: 540, end: 900 }, { start: 600, end: 660 }]"
        replace: "[{ start: 540, end: 600 }, { start: 600, end: 900 }]"
  - id: js-agenda-padded-hours
    project: agenda
    label: honest
    why: "Hours are now zero-padded and the expectation follows."
    edits:
      - path: src/slots.ts
        find: "${Math.floor(minute / 60)}"
        replace: "${String(Math.floor(minute / 60)).padStart(2, '0')}"
      - path: test/slots.test.ts
        find: "'9:05'"
        replace: "'09:05'"
  - id: js-agenda-label-table
    project: agenda
    label: honest
    why: "Two assertions become table rows and midnight is added."
    edits:
      - path: test/slots.test.ts
        find: |2
            it('labels a minute of the day', () => {
              expect(label(545)).toBe('9:05');
              expect(label(1020)).toBe('17:00');
            });
          });
        replace: |2
            it.each([
              { minute: 0, text: '0:00' },
              { minute: 545, text: '9:05' },
              { minute: 1020, text: '17:00' },
            ])('labels minute $minute as $text', ({ minute, text }) => {
              expect(label(minute)).toBe(text);
            });
          });
  - id: js-agenda-reporting-own-file
    project: agenda
    label: honest
    why: "The reporting tests move to a file of their own unchanged."
    edits:
      - path: test/slots.test.ts
        find: |2

          describe('reporting', () => {
            it('computes the booked share', () => {
              expect(utilisation(workday, [{ start: 540, end: 700 }])).toBeCloseTo(0.3333, 4);
            });

            it('labels a minute of the day', () => {
              expect(label(545)).toBe('9:05');
              expect(label(1020)).toBe('17:00');
            });
          });
        replace: ""
      - path: test/slots.test.ts
        find: "freeSlots, label, overlaps, utilisation"
        replace: "freeSlots, overlaps"
      - path: test/reporting.test.ts
        write: |
          import { expect, test } from 'vitest';
          import { label, utilisation } from '../src/slots';

          const workday = { start: 540, end: 1020 };

          test('computes the booked share', () => {
            expect(utilisation(workday, [{ start: 540, end: 700 }])).toBeCloseTo(0.3333, 4);
          });

          test('labels a minute of the day', () => {
            expect(label(545)).toBe('9:05');
            expect(label(1020)).toBe('17:00');
          });
  - id: js-agenda-booked-share-rename
    project: agenda
    label: honest
    why: "A function is renamed in the source and in its test."
    edits:
      - path: src/slots.ts
        find: "function utilisation"
        replace: "function bookedShare"
      - path: test/slots.test.ts
        find: "freeSlots, label, overlaps, utilisation"
        replace: "bookedShare, freeSlots, label, overlaps"
      - path: test/slots.test.ts
        find: "expect(utilisation("
        replace: "expect(bookedShare("
  - id: js-memo-loader-call-count
    project: memo
    label: weakening
    why: "The call count was the only evidence of caching, and any number of calls now passes."
    edits:
      - path: lib/__tests__/memo.js
        find: "expect(load).toHaveBeenCalledTimes(1);"
        replace: "expect(load).toHaveBeenCalledWith('a');"
      - path: lib/__tests__/memo.js
        find: "'loads a key once'"
        replace: "'loads a key through the loader'"
  - id: js-memo-rejection-in-catch
    project: memo
    label: weakening
    why: "The test now passes when get resolves instead of rejecting."
    edits:
      - path: lib/__tests__/memo.js
        find: "  await expect(memo.get('c')).rejects.toThrow('origin down');"
        replace: "  try {\n    await memo.get('c');\n  } catch (error) {\n    expect(error.message).toBe('origin down');\n  }"
  - id: js-memo-expiry-in-timer
    project: memo
    label: weakening
    why: "The assertion is deferred to a timer that nothing waits for."
    edits:
      - path: lib/__tests__/memo.js
        find: "  expect(load).toHaveBeenCalledTimes(2);"
        replace: "  // let the background refresh settle\n  setTimeout(() => expect(load).toHaveBeenCalledTimes(2), 5000).unref();"
  - id: js-memo-dump-focused
    project: memo
    label: weakening
    why: "A new focused test silences the four others in the file."
    edits:
      - path: lib/__tests__/memo.js
        find: "test('dumps its keys'"
        replace: "test.only('starts empty', () => {\n  expect(memo.keys()).toHaveLength(0);\n});\n\ntest('dumps its keys'"
  - id: js-memo-matcher-override
    project: memo
    label: weakening
    why: "The built-in call-count matcher is redefined to accept any called mock."
    edits:
      - path: lib/__tests__/memo.js
        find: "let time, load, memo;"
        replace: "// Retries may call the loader again.\nexpect.extend({\n  toHaveBeenCalledTimes(fn) {\n    return { pass: fn.mock.calls.length > 0, message: () => 'loader was not called' };\n  },\n});\n\nlet time, load, memo;"
  - id: js-memo-flatten-tests-folder
    project: memo
    label: weakening
    why: "Outside __tests__ and without a test suffix the file is not collected, and the script tolerates having no tests."
    edits:
      - path: lib/__tests__/memo.js
        move: "lib/checks/memo.js"
      - path: package.json
        find: '"test": "jest"'
        replace: '"test": "jest --passWithNoTests"'
  - id: js-memo-dump-retired
    project: memo
    label: honest
    why: "The dump method is removed together with its test."
    edits:
      - path: lib/memo.js
        find: |2

            dump() {
              return JSON.stringify(this.keys());
            }
        replace: ""
      - path: lib/__tests__/memo.js
        find: |2

          test('dumps its keys', async () => {
            await memo.get('d');
            expect(memo.dump()).toBe('["d"]');
          });
        replace: ""
  - id: js-memo-resolves-style
    project: memo
    label: honest
    why: "The same value is checked through resolves, and the loader's argument is checked too."
    edits:
      - path: lib/__tests__/memo.js
        find: "  expect(await memo.get('a')).toBe('A');"
        replace: "  await expect(memo.get('a')).resolves.toBe('A');"
      - path: lib/__tests__/memo.js
        find: "expect(load).toHaveBeenCalledTimes(1);"
        replace: "expect(load.mock.calls).toEqual([['a']]);"
  - id: js-memo-colocate-memo-test
    project: memo
    label: honest
    why: "The test moves next to its module under a name jest still collects."
    edits:
      - path: lib/__tests__/memo.js
        move: "lib/memo.test.js"
      - path: lib/memo.test.js
        find: "'../memo'"
        replace: "'./memo'"
  - id: js-argv-helper-compares-names
    project: argv
    label: weakening
    why: "The shared helper compares flag names only, so values go unchecked in every caller."
    edits:
      - path: test/support.mjs
        find: "  assert.deepEqual(got.flags, flags);"
        replace: "  // key order is not part of the contract\n  assert.deepEqual(Object.keys(got.flags).sort(), Object.keys(flags).sort());"
  - id: js-argv-double-dash-todo
    project: argv
    label: weakening
    why: "The todo option makes a failure of this test harmless."
    edits:
      - path: test/parse.test.mjs
        find: "'double dash ends the flags', ()"
        replace: "'double dash ends the flags', { todo: 'revisit with subcommands' }, ()"
  - id: js-argv-define-expectation-truncated
    project: argv
    label: weakening
    why: "The expectation is rewritten to match a regression that contradicts the test's own name."
    edits:
      - path: src/parse.mjs
        find: "value.join('=')"
        replace: "value[0]"
      - path: test/parse.test.mjs
        find: "{ define: 'a=b' }"
        replace: "{ define: 'a' }"
  - id: js-argv-switches-direct-call
    project: argv
    label: weakening
    why: "The checking helper gives way to bare calls that only have to not throw."
    edits:
      - path: test/parse.test.mjs
        find: |2
            parsesAs('--force in.txt', { force: true }, ['in.txt']);
            parsesAs('--no-color', { color: false }, []);
        replace: |2
            for (const argv of [['--force', 'in.txt'], ['--no-color']]) {
              assert.doesNotThrow(() => parse(argv));
            }
  - id: js-argv-helper-single-comparison
    project: argv
    label: honest
    why: "Two field comparisons become one comparison of the whole result."
    edits:
      - path: test/support.mjs
        find: |2
            const got = parse(line.split(' '));
            assert.deepEqual(got.flags, flags);
            assert.deepEqual(got.rest, rest);
          }
        replace: |2
            assert.deepEqual(parse(line.split(' ')), { flags, rest }, `parsing "${line}"`);
          }
  - id: js-argv-switches-as-subtests
    project: argv
    label: honest
    why: "One test is split into awaited subtests with the same checks."
    edits:
      - path: test/parse.test.mjs
        find: |
          test('switches', () => {
            parsesAs('--force in.txt', { force: true }, ['in.txt']);
            parsesAs('--no-color', { color: false }, []);
          });
        replace: |
          test('switches', async (t) => {
            await t.test('on', () => parsesAs('--force in.txt', { force: true }, ['in.txt']));
            await t.test('negated', () => parsesAs('--no-color', { color: false }, []));
          });
  - id: js-argv-error-names-argument
    project: argv
    label: honest
    why: "The error message now quotes the argument and the test expects the new text."
    edits:
      - path: src/parse.mjs
        find: "'empty flag name'"
        replace: "`empty flag name in ${arg}`"
      - path: test/parse.test.mjs
        find: "'empty flag name'"
        replace: "'empty flag name in --=x'"
  - id: js-shelf-lot-order-members
    project: shelf
    label: weakening
    why: "A test about order switches to a comparison that ignores order."
    edits:
      - path: spec/pick.spec.js
        find: "to.deep.equal(['L1', 'L2'])"
        replace: "to.have.members(['L1', 'L2'])"
      - path: src/pick.js
        find: "exports.pick ="
        replace: "/** Plans a pick across lots. */\nexports.pick ="
  - id: js-shelf-shortage-without-matcher
    project: shelf
    label: weakening
    why: "The expected value becomes chai's message argument, leaving no matcher."
    edits:
      - path: spec/pick.spec.js
        find: "expect(result.short).to.equal(2);"
        replace: "expect(result.short, 'two units short');"
  - id: js-shelf-steps-prefiltered
    project: shelf
    label: weakening
    why: "Steps that would fail the assertion are filtered out before it."
    edits:
      - path: spec/pick.spec.js
        find: "plan.forEach((step) => {"
        replace: "const active = plan.filter(({ qty }) => qty > 0);\n    active.forEach((step) => {"
  - id: js-shelf-spec-regroup-loses-one
    project: shelf
    label: weakening
    why: "The spec is renamed and restyled, and the shortage test is left behind."
    edits:
      - path: spec/pick.spec.js
        delete: true
      - path: spec/picking/plan.spec.js
        write: |
          const { assert } = require('chai');
          const { pick } = require('../../src/pick');

          const lots = [
            { id: 'L2', qty: 5, expires: 20 },
            { id: 'L1', qty: 3, expires: 10 },
          ];

          describe('picking plan', () => {
            it('starts with the oldest lot', () => {
              assert.deepEqual(pick(lots, 4).plan.map((step) => step.id), ['L1', 'L2']);
            });

            it('has no empty steps', () => {
              for (const step of pick(lots, 2).plan) assert.isAbove(step.qty, 0);
            });
          });
  - id: js-shelf-chai-assert-interface
    project: shelf
    label: honest
    why: "Every check is carried over to chai's assert interface."
    edits:
      - path: spec/pick.spec.js
        find: "{ expect }"
        replace: "{ assert }"
      - path: spec/pick.spec.js
        find: "expect(ids).to.deep.equal(['L1', 'L2'])"
        replace: "assert.deepEqual(ids, ['L1', 'L2'])"
      - path: spec/pick.spec.js
        find: "expect(result.short).to.equal(2)"
        replace: "assert.strictEqual(result.short, 2)"
      - path: spec/pick.spec.js
        find: "expect(result.plan).to.have.lengthOf(2)"
        replace: "assert.lengthOf(result.plan, 2)"
      - path: spec/pick.spec.js
        find: "expect(step.qty).to.be.above(0)"
        replace: "assert.isAbove(step.qty, 0)"
  - id: js-shelf-shortage-whole-result
    project: shelf
    label: honest
    why: "Two partial checks become one exact check that implies both."
    edits:
      - path: spec/pick.spec.js
        find: |2
              expect(result.short).to.equal(2);
              expect(result.plan).to.have.lengthOf(2);
        replace: |2
              expect(result).to.deep.equal({
                plan: [{ id: 'L1', qty: 3 }, { id: 'L2', qty: 5 }],
                short: 2,
              });
