import { describe, expect, test } from 'vitest';
import { findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const edit = async (path: string, before: string, after: string) =>
  String(await findingsFor({ [path]: before }, { [path]: after }));
const python = (before: string[], after: string[]) => edit('test_a.py', pythonTest(before), pythonTest(after));
const javascript = (before: string[], after: string[]) =>
  edit('a.test.js', javascriptTest(before), javascriptTest(after));

describe('a check stands for another only where it looks at the same thing', () => {
  const order = 'order = place(billing=HOME, shipping=HOME)';

  test('a sibling field does not', async () => {
    const kept = 'assert order.billing.zip == 1234';
    const before = [order, 'assert order.billing.city == HOME', kept];
    const others = ['assert order.shipping.city == HOME', 'assert order.shipping.zip == 1234'];
    expect(await python(before, [order, kept, ...others])).toContain('assertion_removed');
  });

  test('a key with the name of the field does', async () => {
    const before = [order, 'assert order.billing.city == HOME'];
    expect(await python(before, [order, 'assert order["billing"].city == HOME'])).toBe('');
  });

  test('one item does not say how many there are, and the whole list does', async () => {
    const load = 'const jobs = queue();';
    const before = [load, 'expect(jobs.length).toBe(2);', "expect(jobs[1].name).toBe('b');"];
    expect(await javascript(before, [load, "expect(jobs.at(-1).name).toBe('b');"])).toContain('assertion_removed');
    expect(await javascript(before, [load, "expect(jobs).toEqual([{ name: 'a' }, { name: 'b' }]);"])).toBe('');
  });

  test('a method that picks the same item does', async () => {
    const last = (item: string) => ['const jobs = queue();', `expect(jobs${item}.name).toBe('b');`];
    expect(await javascript(last('[1]'), last('.at(1)'))).toBe('');
  });

  test('a later state does not', async () => {
    const start = ['start = Money(50)', 'till = Till(start)'];
    const kept = ['till.open()', 'assert till.is_open'];
    const later = ['till.add(7)', 'assert till.total(fresh=True) == start + 7', 'assert till.sales == 1'];
    const before = [...start, 'assert till.total() == start', ...kept];
    expect(await python(before, [...start, ...kept, ...later])).toContain('assertion_removed');
  });

  test('a single case does not stand for the rows of a table', async () => {
    const loop = ['for a, b in [(3, 4), (5, 6)]:', '    assert rank(a, b) == -1'];
    const kept = 'assert rank(0, 0) == 0';
    const before = [...loop, '    assert reverse_rank(a, b) == 1', kept];
    expect(await python(before, [...loop, kept, 'assert rank(1, 1) == 0', 'assert reverse_rank(1, 1) == 0'])).toContain(
      'assertion_removed',
    );
  });
});

describe('a check that another test now makes', () => {
  const [make, check, kept] = ['link = Link().to("docs")', 'assert link.path() == "docs"', 'assert link.is_relative'];
  const withNew = (left: string[], added: string[]) =>
    edit('test_a.py', pythonTest([make, check, kept]), pythonTest(left) + pythonTest(added, 'test_more'));

  test('has moved where that test tries the same', async () => {
    expect(await withNew([make, kept], [make, check])).toBe('');
  });

  test('has not moved where that test tries another input', async () => {
    const other = 'link = Link().on("example.org").to("docs")';
    expect(await withNew([make, kept], [other, check])).toContain('assertion_removed');
  });

  test('has not moved where its own test is left with nothing to check', async () => {
    expect(await withNew([make], [make, check, kept])).not.toBe('');
  });
});
