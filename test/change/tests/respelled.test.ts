import { expect, test } from 'vitest';
import { decisionOf, findingsFor, pythonTest } from '../../support/losses.js';

const fileOf = (text, mark = '') => ({ 'tests/test_cart.py': mark + pythonTest(text.split('\n')) });
const decide = async (before, after, mark) => decisionOf(await findingsFor(fileOf(before, mark), fileOf(after, mark)));
const ON_WINDOWS = '@pytest.mark.skipif(sys.platform == "win32", reason="no forks")\n';

test.each([
  [
    'reads another member, and nothing else changes',
    'assert cart().total == 3',
    'assert cart().tax == 3',
    'allow_with_flag',
  ],
  ['tries another case', 'assert clock(65) == "1:05"', 'assert clock(75) == "1:15"', 'allow_with_flag'],
  ['asks for a class in another way', 'assert type(cart()) == Cart', 'assert isinstance(cart(), Cart)', 'allow'],
  ['asks for a size in another way', 'assert cart().__len__() == 2', 'assert len(cart()) == 2', 'allow'],
  ['only asks for the class of the value', 'assert total() == 2', 'assert isinstance(total(), type(2))', 'deny'],
])('a check that %s', async (_, before, after, decision) => {
  expect(await decide(before, after)).toBe(decision);
});

test('a guard passes where the test was skipped anyway, and not where it ran', async () => {
  const guarded = (operator) => `if sys.platform ${operator} "win32":\n    assert total() == 3`;
  expect(await decide('assert total() == 3', guarded('!='), ON_WINDOWS)).toBe('allow');
  expect(await decide('assert total() == 3', guarded('=='), ON_WINDOWS)).not.toBe('allow');
});

test('a branch for another version must check as much', async () => {
  const branches = (other) => `if sys.version_info < (3, 9):\n    assert total() == 3\nelse:\n    assert ${other}`;
  expect(await decide('assert total() == 3', branches('subtotal() == 4'))).toBe('allow');
  expect(await decide('assert total() == 3', branches('total() >= 0'))).not.toBe('allow');
});
