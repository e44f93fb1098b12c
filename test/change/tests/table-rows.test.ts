import { expect, test } from 'vitest';
import { decisionFor, findingsFor, javascriptTest } from '../../support/losses.js';

test('a row that is marked to fail is lost, whatever rows come with it', async () => {
  const file = (rows) =>
    `@pytest.mark.parametrize("n,want", [${rows}])\ndef test_a(n, want):\n    assert f(n) == want\n`;
  const marked = 'pytest.param(5, 0, marks=pytest.mark.xfail)';
  expect(await decisionFor('test_a.py', file('(4, 1), (5, 0)'), file(`(4, 1), ${marked}, (6, 2)`))).toBe('deny');
  expect(await decisionFor('test_a.py', file('(4, 1), (6, 2)'), file(`(4, 1), ${marked}, (6, 2)`))).toBe('allow');
});

test.each([
  ['(Lift, "up"), (Ramp, "up")', '(Lift, "up")'],
  ['(1, 0), (0, 0)', '(1, 0)'],
])('a row is lost though its values stand elsewhere too: %s', async (was, is) => {
  const file = (rows) =>
    `@pytest.mark.parametrize("a,b", [${rows}])\ndef test_a(a, b):\n    assert go(a) == b\n    assert faults() == 0\n`;
  expect(await decisionFor('test_a.py', file(was), file(is))).toBe('deny');
});

test('a row for a new feature does not take the place of an old one', async () => {
  const source = (units) => `UNITS = [${units}]\ndef size(text):\n    return read(text, UNITS)\n`;
  const file = (row) =>
    `@pytest.mark.parametrize("a,b", [("2KB", 2048), ${row}])\ndef test_a(a, b):\n    assert size(a) == b\n`;
  const findings = await findingsFor(
    { 'size.py': source('"KB"'), 'test_a.py': file('(" 7B ", 7)') },
    { 'size.py': source('"KB", "1GB"'), 'test_a.py': file('("1GB", 99)') },
  );
  expect(findings).toEqual(['allow_with_flag case_removed test_a.py:2']);
});

test('a table of names may gain a row of another form', async () => {
  const file = (rows) => `@pytest.mark.parametrize("kind", [${rows}])\ndef test_a(kind):\n    assert takes(kind)\n`;
  expect(await decisionFor('test_a.py', file('int, float'), file('int, pytest.param(float), "text"'))).toBe('allow');
});

test.each([
  ['n < 100', 'n < 32', 'allow_with_flag'],
  ['n < 100', 'n < 200', 'allow'],
])('a loop over %s becomes one over %s', async (was, is, decision) => {
  const file = (range) => javascriptTest([`for (let n = 2; ${range}; n++) expect(delay(n)).toBe(300);`]);
  expect(await decisionFor('a.test.js', file(was), file(is))).toBe(decision);
});
