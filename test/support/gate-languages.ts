import { swap } from './repo.js';

const both = (first, second) => (text) => second(first(text));

/** For each language: a source file, its test, one edit that weakens the test and one that only tidies it. */
export const LANGUAGES = {
  TypeScript: {
    source: { 'web/src/fine.ts': 'export const fine = (days: number): number => days * 2;\n' },
    path: 'web/test/fine.test.ts',
    text: `import { expect, test } from 'vitest';
import { fine } from '../src/fine';

test('late books cost', () => {
  expect(fine(3)).toBe(6);
  expect(fine(10)).toBe(20);
});
`,
    weaken: swap('.toBe(20)', '.toBeDefined()'),
    tidy: swap(
      "test('late books cost', () => {\n  expect(fine(3)).toBe(6);\n  expect(fine(10)).toBe(20);",
      `function expectFine(days: number, cents: number) {
  expect(fine(days)).toBe(cents);
}

test('late books cost', () => {
  expectFine(3, 6);
  expectFine(10, 20);`,
    ),
  },
  JavaScript: {
    source: { 'app/src/due.js': 'export const due = (day) => day + 14;\n' },
    path: 'app/test/due.test.js',
    text: `import { due } from '../src/due.js';

test.each([
  [1, 15],
  [7, 21],
  [30, 44],
])('a loan of day %i is due on %i', (day, expected) => {
  expect(due(day)).toBe(expected);
});
`,
    weaken: swap('  [30, 44],\n', ''),
    tidy: swap('  [1, 15],\n  [7, 21],\n', '  [7, 21],\n  [1, 15],\n'),
  },
  Python: {
    source: { 'py/renew.py': 'def renew(count):\n    return count + 1\n' },
    path: 'py/tests/test_renew.py',
    text: `import pytest
from renew import renew


def test_renew():
    assert renew(1) == 2
    assert renew(4) == 5
`,
    weaken: swap('def test_renew', '@pytest.mark.skip\ndef test_renew'),
    tidy: swap(
      'def test_renew():\n    assert renew(1) == 2\n    assert renew(4) == 5',
      `@pytest.mark.parametrize("count, expected", [(1, 2), (4, 5)])
def test_renew(count, expected):
    assert renew(count) == expected`,
    ),
  },
  Go: {
    source: { 'go/hold.go': 'package hold\n\nfunc Place(queue int) int { return queue + 1 }\n' },
    path: 'go/hold_test.go',
    text: `package hold

import "testing"

func TestPlace(t *testing.T) {
	got := Place(2)
	if got != 3 {
		t.Fatalf("place is %d", got)
	}
}
`,
    weaken: swap('t.Fatalf', 't.Logf'),
    tidy: both(swap('TestPlace', 'TestPlaceIsLast'), swap('got := Place(2)\n\tif got', 'if got := Place(2); got')),
  },
  Rust: {
    source: {},
    path: 'rust/src/lib.rs',
    text: `pub fn shelf(number: u32) -> u32 {
    number / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_shelf() {
        assert_eq!(shelf(50), 0);
        assert_eq!(shelf(420), 4);
    }
}
`,
    weaken: swap('assert_eq!(shelf(420), 4)', 'assert_eq!(shelf(420), shelf(420))'),
    tidy: swap('(50), 0);\n', '(50), 0);\n    }\n\n    #[test]\n    fn finds_a_later_shelf() {\n'),
  },
  Java: {
    source: { 'java/src/main/java/Card.java': 'class Card {\n  static int limit(int age) { return age / 3; }\n}\n' },
    path: 'java/src/test/java/CardTest.java',
    text: `import static org.junit.jupiter.api.Assertions.assertEquals;
import org.junit.jupiter.api.Test;

class CardTest {
  @Test
  void limitGrows() {
    assertEquals(10, Card.limit(30));
  }
}
`,
    weaken: swap(
      'assertEquals(10, Card.limit(30));',
      'try {\n      assertEquals(10, Card.limit(30));\n    } catch (AssertionError ignored) {\n    }',
    ),
    tidy: swap('assertEquals(10, Card.limit(30));', 'int limit = Card.limit(30);\n    assertEquals(10, limit);'),
  },
};

export const filesOf = (...languages) =>
  Object.assign({}, ...languages.map(({ source, path, text }) => ({ ...source, [path]: text })));
