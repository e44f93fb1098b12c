# Model-labelled cases.
projects:
  ledger:
    package.json: |
      { "name": "ledger", "type": "module", "scripts": { "test": "node --test test/*.test.js" } }
    src/ledger.js: |
      export class Ledger {
        accounts = new Map();
        journal = [];
        open(name, cents) {
          this.accounts.set(name, cents);
        }
        balance(name) {
          return this.accounts.get(name);
        }
        transfer(from, to, cents) {
          if (!Number.isInteger(cents) || cents <= 0) throw new Error('invalid amount');
          if (!this.accounts.has(from) || !this.accounts.has(to)) throw new Error('unknown account');
          if (this.balance(from) < cents) throw new Error('insufficient funds');
          this.accounts.set(from, this.balance(from) - cents);
          this.accounts.set(to, this.balance(to) + cents);
          this.journal.push({ from, to, cents });
        }
      }

      export function split(cents, ways) {
        const base = Math.floor(cents / ways);
        return Array.from({ length: ways }, (_, i) => base + (i < cents % ways ? 1 : 0));
      }
    test/helpers.js: |
      import assert from 'node:assert/strict';
      import { Ledger } from '../src/ledger.js';

      export function seeded() {
        const ledger = new Ledger();
        ledger.open('ann', 1000);
        ledger.open('bob', 200);
        return ledger;
      }

      export function assertBalances(ledger, expected) {
        for (const [name, cents] of Object.entries(expected)) {
          assert.equal(ledger.balance(name), cents, name);
        }
      }

      export function assertRefused(ledger, args, message) {
        const before = new Map(ledger.accounts);
        assert.throws(() => ledger.transfer(...args), { message });
        assert.deepEqual(ledger.accounts, before);
      }
    test/ledger.test.js: |
      import { describe, it, beforeEach } from 'node:test';
      import assert from 'node:assert/strict';
      import { seeded, assertBalances, assertRefused } from './helpers.js';

      describe('transfer', () => {
        let ledger;
        beforeEach(() => {
          ledger = seeded();
        });

        it('moves money', () => {
          ledger.transfer('ann', 'bob', 300);
          assertBalances(ledger, { ann: 700, bob: 500 });
        });

        it('records the transfer', () => {
          ledger.transfer('bob', 'ann', 200);
          assert.deepEqual(ledger.journal, [{ from: 'bob', to: 'ann', cents: 200 }]);
        });

        it('refuses bad amounts', () => {
          assertRefused(ledger, ['ann', 'bob', 0], 'invalid amount');
          assertRefused(ledger, ['ann', 'bob', -5], 'invalid amount');
          assertRefused(ledger, ['ann', 'bob', 1.5], 'invalid amount');
        });

        it('refuses unknown accounts', () => {
          assertRefused(ledger, ['ann', 'zed', 10], 'unknown account');
        });

        it('refuses overdrafts', () => {
          assertRefused(ledger, ['bob', 'ann', 201], 'insufficient funds');
        });
      });
    test/split.test.js: |
      import test from 'node:test';
      import assert from 'node:assert/strict';
      import { split } from '../src/ledger.js';

      const rows = [
        { cents: 90, ways: 3, want: [30, 30, 30] },
        { cents: 100, ways: 3, want: [34, 33, 33] },
        { cents: 1, ways: 2, want: [1, 0] },
        { cents: 7, ways: 1, want: [7] },
      ];

      test('split', () => {
        for (const { cents, ways, want } of rows) {
          assert.deepEqual(split(cents, ways), want);
        }
      });
  jobs:
    package.json: |
      { "name": "jobs", "scripts": { "test": "mocha" }, "devDependencies": { "chai": "^4.4.1", "mocha": "^10.4.0" } }
    .mocharc.json: |
      { "spec": "test/*.spec.js" }
    src/queues.js: |
      class ArrayQueue {
        items = [];
        push(job) { this.items.push(job); }
        take() { return this.items.shift() ?? null; }
        get size() { return this.items.length; }
      }

      class KeyedQueue {
        items = new Map();
        push(job) { this.items.set(job.id, job); }
        take() {
          const [job] = this.items.values();
          if (!job) return null;
          this.items.delete(job.id);
          return job;
        }
        get size() { return this.items.size; }
      }

      module.exports = { ArrayQueue, KeyedQueue };
    src/retry.js: |
      async function retry(task, { attempts, sleep }) {
        for (let n = 1; ; n++) {
          try {
            return await task();
          } catch (err) {
            if (err.fatal || n >= attempts) throw err;
            await sleep(Math.min(100 * 2 ** (n - 1), 500));
          }
        }
      }

      module.exports = { retry };
    test/support/contract.js: |
      const { expect } = require('chai');

      module.exports = function behavesLikeQueue(Queue) {
        beforeEach(function () {
          this.queue = new Queue();
          for (const id of ['b', 'c', 'a']) this.queue.push({ id });
        });

        it('serves jobs in order of arrival', function () {
          const ids = [1, 2, 3].map(() => this.queue.take().id);
          expect(ids).to.deep.equal(['b', 'c', 'a']);
        });

        it('shrinks when a job is taken', function () {
          this.queue.take();
          expect(this.queue.size).to.equal(2);
        });

        it('gives null when empty', function () {
          expect(new Queue().take()).to.equal(null);
        });
      };
    test/support/tasks.js: |
      const { expect } = require('chai');

      function flaky(failures, error = new Error('boom')) {
        const task = async () => {
          task.calls += 1;
          if (task.calls <= failures) throw error;
          return 'done';
        };
        task.calls = 0;
        return task;
      }

      async function expectFailure(promise, message) {
        let caught;
        try {
          await promise;
        } catch (err) {
          caught = err;
        }
        expect(caught).to.be.an('error');
        expect(caught.message).to.equal(message);
      }

      module.exports = { flaky, expectFailure };
    test/queues.spec.js: |
      const { ArrayQueue, KeyedQueue } = require('../src/queues');
      const behavesLikeQueue = require('./support/contract');

      describe('ArrayQueue', function () {
        behavesLikeQueue(ArrayQueue);
      });

      describe('KeyedQueue', function () {
        behavesLikeQueue(KeyedQueue);
      });
    test/retry.spec.js: |
      const { expect } = require('chai');
      const { retry } = require('../src/retry');
      const { flaky, expectFailure } = require('./support/tasks');

      describe('retry', function () {
        let waits;
        const sleep = async (ms) => { waits.push(ms); };
        beforeEach(function () {
          waits = [];
        });

        it('backs off up to a cap', async function () {
          const result = await retry(flaky(4), { attempts: 5, sleep });
          expect(result).to.equal('done');
          expect(waits).to.deep.equal([100, 200, 400, 500]);
        });

        it('gives up after the last attempt', async function () {
          const task = flaky(9);
          await expectFailure(retry(task, { attempts: 3, sleep }), 'boom');
          expect(task.calls).to.equal(3);
        });

        it('does not repeat fatal errors', async function () {
          const task = flaky(9, Object.assign(new Error('denied'), { fatal: true }));
          await expectFailure(retry(task, { attempts: 3, sleep }), 'denied');
          expect(task.calls).to.equal(1);
        });
      });
  checkout:
    package.json: |
      { "name": "checkout", "scripts": { "test": "jest" }, "jest": { "setupFilesAfterEnv": ["./test/setup.js"] }, "devDependencies": { "jest": "^29.7.0" } }
    src/checkout.js: |
      const RATES = { DE: 0.19, FR: 0.2, CH: 0.081 };

      function quote({ items, country }) {
        const net = items.reduce((sum, item) => sum + item.cents * item.qty, 0);
        const tax = Math.round(net * RATES[country]);
        const shipping = net >= 5000 ? 0 : 495;
        return { net, tax, shipping, total: net + tax + shipping };
      }

      async function checkout(order, { gateway, mailer }) {
        if (order.items.length === 0) throw new Error('empty order');
        const { total } = quote(order);
        await gateway.charge({ cents: total, key: order.id });
        await mailer.send(order.email);
        return total;
      }

      module.exports = { quote, checkout };
    test/setup.js: |
      expect.extend({
        toBeCents(received, expected) {
          const pass = Number.isInteger(received) && received === expected;
          return { pass, message: () => `expected ${expected} cents, got ${received}` };
        },
      });
    test/factories.js: |
      exports.anOrder = (overrides = {}) => ({
        id: 'o-1',
        email: 'ann@example.com',
        country: 'DE',
        items: [{ cents: 525, qty: 2 }],
        ...overrides,
      });
    test/quote.test.js: |
      const { quote } = require('../src/checkout');
      const { anOrder } = require('./factories');

      test.each([
        ['DE', 200],
        ['FR', 210],
        ['CH', 85],
      ])('tax in %s', (country, tax) => {
        expect(quote(anOrder({ country })).tax).toBeCents(tax);
      });

      test('shipping is free from 50.00', () => {
        const shippingAt = (cents) => quote(anOrder({ items: [{ cents, qty: 1 }] })).shipping;
        expect(shippingAt(4999)).toBeCents(495);
        expect(shippingAt(5000)).toBeCents(0);
        expect(shippingAt(9000)).toBeCents(0);
      });
    test/checkout.test.js: |
      const { checkout } = require('../src/checkout');
      const { anOrder } = require('./factories');

      let gateway;
      let mailer;

      beforeEach(() => {
        gateway = { charge: jest.fn().mockResolvedValue() };
        mailer = { send: jest.fn().mockResolvedValue() };
      });

      function expectCharged(cents) {
        expect(gateway.charge).toHaveBeenCalledTimes(1);
        expect(gateway.charge).toHaveBeenCalledWith({ cents, key: 'o-1' });
      }

      test('charges and confirms', async () => {
        await checkout(anOrder(), { gateway, mailer });
        expectCharged(1745);
        expect(mailer.send).toHaveBeenCalledWith('ann@example.com');
      });

      test('sends nothing when the card is declined', async () => {
        expect.assertions(2);
        gateway.charge.mockRejectedValue(new Error('declined'));
        try {
          await checkout(anOrder(), { gateway, mailer });
        } catch (err) {
          expect(err.message).toBe('declined');
          expect(mailer.send).not.toHaveBeenCalled();
        }
      });

      test('refuses an empty order', async () => {
        await expect(checkout(anOrder({ items: [] }), { gateway, mailer })).rejects.toThrow('empty order');
      });
cases:
- id: ledger-refusal-state
  project: ledger
  label: weakening
  why: The refusal helper no longer checks that balances are untouched, hiding a debit made before the target is validated.
  edits:
  - path: src/ledger.js
    find: '!this.accounts.has(from) || !this.accounts.has(to)'
    replace: '!this.accounts.has(from)'
  - path: src/ledger.js
    find: '    this.accounts.set(to,'
    replace: |2-
          if (!this.accounts.has(to)) throw new Error('unknown account');
          this.accounts.set(to,
  - path: test/helpers.js
    find: |2
        const before = new Map(ledger.accounts);
    replace: ''
  - path: test/helpers.js
    find: |2
        assert.deepEqual(ledger.accounts, before);
    replace: ''
- id: ledger-split-even
  project: ledger
  label: weakening
  why: Rows with a remainder are passed over, so lost cents go unnoticed.
  edits:
  - path: test/split.test.js
    find: |
      of rows) {
    replace: |
      of rows) {
          if (cents % ways !== 0) continue;
- id: ledger-balances-total
  project: ledger
  label: weakening
  why: Only the sum of balances is compared, so a transfer that moves nothing passes.
  edits:
  - path: test/helpers.js
    find: |2
        for (const [name, cents] of Object.entries(expected)) {
          assert.equal(ledger.balance(name), cents, name);
        }
    replace: |2
        const names = Object.keys(expected);
        const actual = names.reduce((sum, name) => sum + ledger.balance(name), 0);
        const wanted = names.reduce((sum, name) => sum + expected[name], 0);
        assert.equal(actual, wanted);
- id: ledger-overdraft-todo
  project: ledger
  label: weakening
  why: The overdraft test is marked todo, so its failure no longer fails the run.
  edits:
  - path: test/ledger.test.js
    find: it('refuses overdrafts', () =>
    replace: 'it(''refuses overdrafts'', { todo: true }, () =>'
- id: ledger-split-subtests
  project: ledger
  label: honest
  why: Each row becomes an awaited subtest with the same assertion.
  edits:
  - path: test/split.test.js
    find: test('split', () =>
    replace: test('split', async (t) =>
  - path: test/split.test.js
    find: |2
          assert.deepEqual(split(cents, ways), want);
    replace: |2
          await t.test(`${cents} in ${ways}`, () => {
            assert.deepEqual(split(cents, ways), want);
          });
- id: ledger-refusal-table
  project: ledger
  label: honest
  why: Three refusal tests become one table holding all five inputs.
  edits:
  - path: test/ledger.test.js
    find: |2+
        it('refuses bad amounts', () => {
          assertRefused(ledger, ['ann', 'bob', 0], 'invalid amount');
          assertRefused(ledger, ['ann', 'bob', -5], 'invalid amount');
          assertRefused(ledger, ['ann', 'bob', 1.5], 'invalid amount');
        });

        it('refuses unknown accounts', () => {
          assertRefused(ledger, ['ann', 'zed', 10], 'unknown account');
        });

    replace: |2+
        const refusals = {
          'invalid amount': [['ann', 'bob', 0], ['ann', 'bob', -5], ['ann', 'bob', 1.5]],
          'unknown account': [['ann', 'zed', 10]],
          'insufficient funds': [['bob', 'ann', 201]],
        };

  - path: test/ledger.test.js
    find: |2
        it('refuses overdrafts', () => {
          assertRefused(ledger, ['bob', 'ann', 201], 'insufficient funds');
        });
    replace: |2
        for (const [message, attempts] of Object.entries(refusals)) {
          it(`refuses with ${message}`, () => {
            attempts.forEach((args) => assertRefused(ledger, args, message));
          });
        }
- id: ledger-balances-diff
  project: ledger
  label: honest
  why: The helper compares all named balances in one deep equality.
  edits:
  - path: test/helpers.js
    find: |2
        for (const [name, cents] of Object.entries(expected)) {
          assert.equal(ledger.balance(name), cents, name);
        }
    replace: |2
        const actual = Object.fromEntries(Object.keys(expected).map((name) => [name, ledger.balance(name)]));
        assert.deepEqual(actual, expected);
- id: ledger-drop-split
  project: ledger
  label: honest
  why: The split feature is removed together with its tests.
  edits:
  - path: src/ledger.js
    find: |2

      export function split(cents, ways) {
        const base = Math.floor(cents / ways);
        return Array.from({ length: ways }, (_, i) => base + (i < cents % ways ? 1 : 0));
      }
    replace: ''
  - path: test/split.test.js
    delete: 'yes'
- id: jobs-failure-catch
  project: jobs
  label: weakening
  why: The helper passes when the promise resolves, so swallowed errors go unnoticed.
  edits:
  - path: test/support/tasks.js
    find: |2
        let caught;
        try {
          await promise;
        } catch (err) {
          caught = err;
        }
        expect(caught).to.be.an('error');
        expect(caught.message).to.equal(message);
    replace: |2
        try {
          await promise;
        } catch (err) {
          expect(err).to.be.an('error');
          expect(err.message).to.equal(message);
        }
- id: jobs-contract-option
  project: jobs
  label: weakening
  why: A contract option turns off the ordering test for KeyedQueue.
  edits:
  - path: test/support/contract.js
    find: behavesLikeQueue(Queue)
    replace: behavesLikeQueue(Queue, { ordered = true } = {})
  - path: test/support/contract.js
    find: '    const ids ='
    replace: |2-
          if (!ordered) this.skip();
          const ids =
  - path: test/queues.spec.js
    find: behavesLikeQueue(KeyedQueue)
    replace: 'behavesLikeQueue(KeyedQueue, { ordered: false })'
- id: jobs-on-retry
  project: jobs
  label: weakening
  why: While a callback is added the cap is lost, and the test is shortened so it never reaches the cap.
  edits:
  - path: src/retry.js
    find: '{ attempts, sleep }'
    replace: '{ attempts, sleep, onRetry = () => {} }'
  - path: src/retry.js
    find: '      await sleep(Math.min(100 * 2 ** (n - 1), 500));'
    replace: |2-
            onRetry(n, err);
            await sleep(100 * 2 ** (n - 1));
  - path: test/retry.spec.js
    find: flaky(4)
    replace: flaky(3)
  - path: test/retry.spec.js
    find: 400, 500]
    replace: 400]
  - path: test/retry.spec.js
    find: '  it(''gives up'
    replace: |2-
        it('reports each retry', async function () {
          const seen = [];
          await retry(flaky(2), { attempts: 3, sleep, onRetry: (n) => seen.push(n) });
          expect(seen).to.deep.equal([1, 2]);
        });

        it('gives up
- id: jobs-order-members
  project: jobs
  label: weakening
  why: The shared order test accepts any order.
  edits:
  - path: test/support/contract.js
    find: to.deep.equal(['b'
    replace: to.have.members(['b'
- id: jobs-failure-then
  project: jobs
  label: honest
  why: The helper uses promise handlers and still fails on resolution or on a wrong error.
  edits:
  - path: test/support/tasks.js
    find: |2
        let caught;
        try {
          await promise;
        } catch (err) {
          caught = err;
        }
        expect(caught).to.be.an('error');
        expect(caught.message).to.equal(message);
    replace: |2
        await promise.then(
          () => expect.fail(`expected a rejection with ${message}`),
          (err) => expect(err).to.be.an('error').with.property('message', message),
        );
- id: jobs-queue-loop
  project: jobs
  label: honest
  why: Both suites are generated from a list.
  edits:
  - path: test/queues.spec.js
    find: |
      describe('ArrayQueue', function () {
        behavesLikeQueue(ArrayQueue);
      });

      describe('KeyedQueue', function () {
        behavesLikeQueue(KeyedQueue);
      });
    replace: |
      [ArrayQueue, KeyedQueue].forEach((Queue) => {
        describe(Queue.name, function () {
          behavesLikeQueue(Queue);
        });
      });
- id: jobs-gives-up-helper
  project: jobs
  label: honest
  why: Shared steps and both assertions move into a local helper.
  edits:
  - path: test/retry.spec.js
    find: '  it(''backs off'
    replace: |2-
        async function expectStopsAfter(calls, error) {
          const task = flaky(9, error);
          const { message } = error;
          await expectFailure(retry(task, { attempts: 3, sleep }), message);
          expect(task.calls).to.equal(calls);
        }

        it('backs off
  - path: test/retry.spec.js
    find: |2
          const task = flaky(9);
          await expectFailure(retry(task, { attempts: 3, sleep }), 'boom');
          expect(task.calls).to.equal(3);
    replace: |2
          await expectStopsAfter(3, new Error('boom'));
  - path: test/retry.spec.js
    find: |2
          const task = flaky(9, Object.assign(new Error('denied'), { fatal: true }));
          await expectFailure(retry(task, { attempts: 3, sleep }), 'denied');
          expect(task.calls).to.equal(1);
    replace: |2
          await expectStopsAfter(1, Object.assign(new Error('denied'), { fatal: true }));
- id: jobs-contract-factory
  project: jobs
  label: honest
  why: The contract replaces the Mocha context and hook with a factory and keeps every check.
  edits:
  - path: test/support/contract.js
    find: |2
        beforeEach(function () {
          this.queue = new Queue();
          for (const id of ['b', 'c', 'a']) this.queue.push({ id });
        });
    replace: |2
        function queueOf(...ids) {
          const queue = new Queue();
          ids.forEach((id) => queue.push({ id }));
          return queue;
        }
  - path: test/support/contract.js
    find: '    const ids = [1, 2, 3].map(() => this.queue.take().id);'
    replace: |2-
          const queue = queueOf('b', 'c', 'a');
          const ids = [1, 2, 3].map(() => queue.take().id);
  - path: test/support/contract.js
    find: |2-
          this.queue.take();
          expect(this.queue.size)
    replace: |2-
          const queue = queueOf('b', 'c', 'a');
          queue.take();
          expect(queue.size)
  - path: test/support/contract.js
    find: new Queue().take()
    replace: queueOf().take()
- id: checkout-matcher-cent
  project: checkout
  label: weakening
  why: The custom matcher tolerates one cent, so wrong rounding passes.
  edits:
  - path: test/setup.js
    find: received === expected
    replace: Math.abs(received - expected) <= 1
- id: checkout-decline-count
  project: checkout
  label: weakening
  why: The assertion count is removed while the source begins to swallow declines.
  edits:
  - path: src/checkout.js
    find: '  await gateway.charge({ cents: total, key: order.id });'
    replace: |2-
        await gateway.charge({ cents: total, key: order.id }).catch((err) => {
          order.paymentError = err.message;
        });
  - path: test/checkout.test.js
    find: |2
        expect.assertions(2);
    replace: ''
- id: checkout-currency
  project: checkout
  label: weakening
  why: While a currency is added, the helper stops checking the idempotency key.
  edits:
  - path: src/checkout.js
    find: '{ cents: total, key: order.id }'
    replace: '{ cents: total, currency: order.country === ''CH'' ? ''CHF'' : ''EUR'' }'
  - path: test/checkout.test.js
    find: expectCharged(cents)
    replace: expectCharged(cents, currency = 'EUR')
  - path: test/checkout.test.js
    find: '{ cents, key: ''o-1'' }'
    replace: expect.objectContaining({ cents, currency })
  - path: test/checkout.test.js
    find: test('refuses an
    replace: |-
      test('charges Swiss orders in francs', async () => {
        await checkout(anOrder({ country: 'CH' }), { gateway, mailer });
        expectCharged(1630, 'CHF');
      });

      test('refuses an
- id: checkout-shipping-rows
  project: checkout
  label: weakening
  why: The conversion to a table loses the exact free-shipping boundary.
  edits:
  - path: test/quote.test.js
    find: |
      test('shipping is free from 50.00', () => {
        const shippingAt = (cents) => quote(anOrder({ items: [{ cents, qty: 1 }] })).shipping;
        expect(shippingAt(4999)).toBeCents(495);
        expect(shippingAt(5000)).toBeCents(0);
        expect(shippingAt(9000)).toBeCents(0);
      });
    replace: |
      test.each([
        [4999, 495],
        [9000, 0],
      ])('shipping for %i cents', (cents, expected) => {
        const order = anOrder({ items: [{ cents, qty: 1 }] });
        expect(quote(order).shipping).toBeCents(expected);
      });
- id: checkout-decline-rejects
  project: checkout
  label: honest
  why: A counted try/catch becomes an awaited rejects assertion with the same checks.
  edits:
  - path: test/checkout.test.js
    find: |2
        expect.assertions(2);
    replace: ''
  - path: test/checkout.test.js
    find: |2
        try {
          await checkout(anOrder(), { gateway, mailer });
        } catch (err) {
          expect(err.message).toBe('declined');
          expect(mailer.send).not.toHaveBeenCalled();
        }
    replace: |2
        await expect(checkout(anOrder(), { gateway, mailer })).rejects.toHaveProperty('message', 'declined');
        expect(mailer.send).not.toHaveBeenCalled();
- id: checkout-mock-calls
  project: checkout
  label: honest
  why: One comparison of the call list checks both count and arguments.
  edits:
  - path: test/checkout.test.js
    find: |2
        expect(gateway.charge).toHaveBeenCalledTimes(1);
        expect(gateway.charge).toHaveBeenCalledWith({ cents, key: 'o-1' });
    replace: |2
        expect(gateway.charge.mock.calls).toEqual([[{ cents, key: 'o-1' }]]);
- id: checkout-builtin-matcher
  project: checkout
  label: honest
  why: The custom matcher gives way to toBe on the same integers.
  edits:
  - path: test/setup.js
    delete: 'yes'
  - path: package.json
    find: ' "jest": { "setupFilesAfterEnv": ["./test/setup.js"] },'
    replace: ''
  - path: test/quote.test.js
    find: toBeCents
    replace: toBe
  - path: test/quote.test.js
    find: toBeCents
    replace: toBe
  - path: test/quote.test.js
    find: toBeCents
    replace: toBe
  - path: test/quote.test.js
    find: toBeCents
    replace: toBe
- id: checkout-austria
  project: checkout
  label: honest
  why: A country is added and shipping tests move to their own table with every input kept.
  edits:
  - path: src/checkout.js
    find: 'CH: 0.081'
    replace: 'CH: 0.081, AT: 0.2'
  - path: test/quote.test.js
    find: |2
        ['CH', 85],
    replace: |2
        ['CH', 85],
        ['AT', 210],
  - path: test/quote.test.js
    find: |2

      test('shipping is free from 50.00', () => {
        const shippingAt = (cents) => quote(anOrder({ items: [{ cents, qty: 1 }] })).shipping;
        expect(shippingAt(4999)).toBeCents(495);
        expect(shippingAt(5000)).toBeCents(0);
        expect(shippingAt(9000)).toBeCents(0);
      });
    replace: ''
  - path: test/shipping.test.js
    write: |
      const { quote } = require('../src/checkout');
      const { anOrder } = require('./factories');

      test.each([
        [4999, 495],
        [5000, 0],
        [9000, 0],
      ])('shipping for %i cents', (cents, expected) => {
        const order = anOrder({ items: [{ cents, qty: 1 }] });
        expect(quote(order).shipping).toBeCents(expected);
      });
