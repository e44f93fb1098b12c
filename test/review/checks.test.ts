import { describe, expect, test } from 'vitest';
import { isFix } from '../../src/repository/history/history.js';
import { ok } from '../support/cli.js';
import { pageOf } from '../support/page.js';
import { Repo, swap } from '../support/repo.js';

describe('a function that no test reaches', () => {
  const START = {
    'shop/price.py':
      'def total(items):\n    return sum(items)\n\n\ndef _cents(n):\n    return n * 100\n\n\ndef refund(n):\n    return -_cents(n)\n',
    'tests/test_price.py': 'from shop.price import total\n\n\ndef test_total():\n    assert total([1]) == 1\n',
  };
  const edit = { 'shop/price.py': swap('n * 100', 'n * 10') };

  test('is named with all that leads to it', async () => {
    expect(await pageOf(START, edit)).toContain(
      '### No test names `_cents`, or the code that leads to it (`refund`)\n\n- note `shop/price.py:5`\n',
    );
  });

  test.each([
    [
      'discount',
      'for a in n:\n        if a:\n            return a',
      /^### No test names `discount`, and no other code here names it\n/,
    ],
    ['discount', 'if n:\n        return n', /^No findings.*<summary>Uses of.*No test names `discount`\./s],
    ['discount', 'return n', /^No findings[^\n]*\n$/],
    ['test_speed', 'for a in n:\n        if a:\n            return a', /^No findings[^\n]*\n$/],
  ])('a new one that nothing uses leads the page, unless it is plain: %s, %j', async (name, body, page) => {
    const added = `\n\ndef ${name}(n):\n    ${body}\n`;
    expect(await pageOf(START, { 'shop/price.py': (text) => text + added })).toMatch(page);
  });

  test.each([
    ['a test names its caller in a string', { 'tests/test_cli.py': 'def test_cli(run):\n    assert run("refund")\n' }],
    ['a manifest names its caller', { 'pyproject.toml': '[project.scripts]\nback = "shop.price:refund"\n' }],
    ['its own project has no tests', { 'shop/pyproject.toml': '' }],
    ['its caller is in a table', { 'shop/routes.py': 'from shop.price import refund\n\nROUTES = [refund]\n' }],
    ['its caller has another name', { 'shop/__init__.py': 'from shop.price import refund as back\n' }],
    [
      'its caller is decorated',
      { 'shop/price.py': START['shop/price.py'].replace('def refund', '@route\ndef refund') },
    ],
    [
      'a public method calls it',
      { 'shop/web.py': 'class View(Base):\n    def get(self):\n        return refund(1)\n' },
    ],
  ])('nothing is said where %s', async (_, files) => {
    expect(await pageOf({ ...START, ...files }, edit)).toMatch(/^No findings/);
  });

  test('one that is only moved or annotated is not named', async () => {
    const refund = 'def refund(n):\n    return -_cents(n)\n';
    const moved = { 'shop/price.py': swap(refund, ''), 'shop/back.py': `from shop.price import _cents\n${refund}` };
    expect(await pageOf(START, moved)).toMatch(/^No findings/);
    expect(await pageOf(START, { 'shop/price.py': swap('refund(n)', 'refund(n: int)') })).toMatch(/^No findings/);
  });

  test('one that leads to another is named once', async () => {
    const page = await pageOf(START, { ...edit, 'shop/back.py': 'def undo(n):\n    return _cents(n) + 1\n' });
    expect(page.match(/`undo`/g)).toHaveLength(1);
  });

  test('nothing is said where its test is not tracked yet', async () => {
    const repo = Repo.create(START).write({ ...edit, 'tests/test_new.py': 'def test_it():\n    assert refund(1)\n' });
    expect(await ok(repo, 'advise', '--changed', '--base', 'HEAD', '--ephemeral')).toMatch(/^No findings/);
  });

  test('nothing is said in a repository without tests', async () => {
    expect(await pageOf({ 'shop/price.py': START['shop/price.py'] }, edit)).toMatch(/^No findings/);
  });
});

describe('a function with a record of fixes', () => {
  const withHistory = (subjects) => {
    const repo = Repo.create({
      'fee.py': 'def fee(days):\n    due = 0\n    return due\n\n\ndef other():\n    return 1\n',
    });
    for (const [index, subject] of subjects.entries())
      repo.commit(subject, { 'fee.py': swap('    return due', `    due += days // ${index + 7}\n    return due`) });
    return repo.commit('Add a header', { 'fee.py': (text) => `import os\n\n\n${text}` });
  };
  const TWO = ['Fix the first week', 'Fix a leap day'];

  test('a rewritten line names the fix that wrote it', async () => {
    const repo = withHistory(TWO);
    const page = await pageOf(repo, { 'fee.py': swap('days // 7', 'days // 70') });
    expect(page).toContain(`That fix was ${repo.git('rev-parse', 'HEAD~2').slice(0, 8)}, "Fix the first week".`);
    expect(page).toMatch(/`fee.py:6`[\s\S]*- due \+= days \/\/ 7\n {2}\+ due \+= days \/\/ 70/);
  });

  test('only a fix of which nothing is left leads the page', async () => {
    expect(await pageOf(withHistory(TWO), { 'fee.py': swap('days // 7', 'days // 70') })).toMatch(/^No findings/);
    expect(await pageOf(withHistory(TWO), { 'fee.py': swap('    due += days // 7\n', '') })).toMatch(
      /^### This change removes a line of `fee` that a fix last touched/,
    );
  });

  test('nothing is said of a removed block of which a fix wrote little', async () => {
    const block = '    if days:\n        log(1)\n        log(2)\n        log(3)\n';
    const repo = withHistory(TWO)
      .commit('Add a log', { 'fee.py': swap('    due = 0\n', `    due = 0\n${block}`) })
      .commit('Fix the level', { 'fee.py': swap('log(2)', 'log(4)') });
    expect(await pageOf(repo, { 'fee.py': swap(block.replace('2', '4'), '') })).not.toContain('fix');
  });

  test('a removed line is placed where it stood', async () => {
    expect(await pageOf(withHistory(TWO), { 'fee.py': swap('    due += days // 8\n', '') })).toMatch(/`fee.py:[67]`/);
  });

  test('a line that moves to another function is not lost', async () => {
    const move = (text) => text.replace('    due += days // 7\n', '').replace('    return 1', '    due += days // 7');
    expect(await pageOf(withHistory(TWO), { 'fee.py': move })).toMatch(/^No findings[^\n]*\n$/);
  });

  test('a fix of the docstring does not count', async () => {
    const repo = withHistory(['Fix a crash']).commit('Fix the sum', { 'fee.py': swap('):\n', '):\n    """Sum."""\n') });
    expect(await pageOf(repo, { 'fee.py': swap('days // 7', 'days // 70') })).toMatch(/^No findings[^\n]*\n$/);
  });

  test('nothing is said of a rewrite that comes with a test', async () => {
    const edits = { 'fee.py': swap('days // 7', 'days // 70'), 'test_fee.py': 'def test_fee():\n    assert fee(1)\n' };
    expect(await pageOf(withHistory(TWO), edits)).not.toContain('fix');
  });

  test('nothing is said of a signature that a fix wrote', async () => {
    const repo = Repo.create({ 'fee.js': 'function fee(days) {\n  let due = 0;\n  return due;\n}\n' })
      .commit('Fix the rate', { 'fee.js': swap('(days)', '(days, rate)') })
      .commit('Fix the start', { 'fee.js': swap('= 0', '= 1') })
      .commit('Fix the sign', { 'fee.js': swap('return due', 'return -due + 1') });
    expect(await pageOf(repo, { 'fee.js': swap('rate', '_rate') })).not.toContain('fix');
  });

  test.each([
    ['a comment', swap('days // 7', 'days // 7  # A week.')],
    ['a line that no fix wrote', swap('due = 0', 'due = 1')],
    ["a parameter's name", (text) => text.replaceAll('days', 'span')],
    ['its neighbour', swap('return 1', 'return 2')],
  ])('nothing is said for an edit of %s', async (_, edit) => {
    expect(await pageOf(withHistory([...TWO, 'Fix a crash']), { 'fee.py': edit })).toMatch(/^No findings[^\n]*\n$/);
  });

  test.each(['fix typing', 'Fix type hints', 'fix(types): widen', 'fix flaky test', 'feat: add a bug report form'])(
    '"%s" is no fix',
    (subject) => expect(isFix(subject)).toBe(false),
  );
});

describe('a function that grows', () => {
  const go = (body) => ({ 'a.go': `package a\n\nfunc Run(n int) {\n${body}}\n` });
  const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');
  const steps = (count) => times(count, (index) => `\tn += ${index}\n`);

  test('by its code, and not by its comments', async () => {
    expect(await pageOf(go(steps(20)), go(steps(60)))).toMatch(/<details>.*`Run` grows from 22 to 62 lines/s);
    expect(await pageOf(go(steps(20)), go(steps(21) + times(60, () => '\t// Why.\n')))).not.toContain('grows');
    expect(await pageOf(go(steps(20) + times(60, () => '\t// Why.\n')), go(steps(60)))).not.toContain('grows');
    expect(await pageOf(go(steps(200)), go(steps(240)))).not.toContain('grows');
  });

  test('by its depth, to which an else-if adds nothing', async () => {
    const nested = (depth) => `${times(depth, (index) => `if n > ${index} {\n`)}n++\n${times(depth, () => '}\n')}`;
    expect(await pageOf(go(nested(2)), go(nested(5)))).toMatch(/`a.go:8`.*5 deep, up from 2/s);
    const chain = `if n > 0 {\n${times(6, (index) => `} else if n < ${index} {\n`)}}\n`;
    expect(await pageOf(go(nested(1)), go(chain))).not.toContain('nests');
  });
});

test('a new public method that no test names is folded away, since an operator may run it', async () => {
  const start = { 'src/lib.rs': 'pub struct Fee(u8);\n', 'tests/fee.rs': '#[test]\nfn works() {}\n' };
  const added =
    '\nimpl Neg for Fee {\n    fn neg(self) -> Fee {\n        if self.0 > 0 { Fee(0) } else { self }\n    }\n}\n';
  expect(await pageOf(start, { 'src/lib.rs': (text) => text + added })).toMatch(
    /^No findings.*<details>.*No test names `Fee.neg`/s,
  );
});

test("a plugin's hook is not called untested, and a changed function's own heading is not shown as new", async () => {
  const plugin = (value) => `import pytest\n\ndef pytest_configure(config):\n    config.level = ${value}\n`;
  const helper = (value) => `def level_of(config):\n    return config.level + ${value}\n`;
  const tests = { 'tests/test_a.py': 'def test_a():\n    assert run()\n' };
  expect(await pageOf({ ...tests, 'plugin.py': plugin(1) }, { 'plugin.py': plugin(2) })).toMatch(/^No findings/);
  const page = await pageOf({ ...tests, 'levels.py': helper(1) }, { 'levels.py': helper(2) });
  expect(page).toContain('```diff\n    def level_of(config):');
});
