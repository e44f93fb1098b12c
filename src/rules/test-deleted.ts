import type { FileChange } from '../change/file-change.js';
import { mayBeNoTest } from '../change/tests/unread.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

/** Its tests could not be read, so they may live on elsewhere. */
function wholeFile(file: FileChange): Finding {
  const place = { path: file.path, line: 1 };
  return { place, message: 'A test file is deleted.', evidence: 'weak', isUnsure: mayBeNoTest(file) };
}

export const testDeleted = defineRule({
  id: 'test_deleted',
  policy: POLICY.verification,
  title: 'A test is deleted',
  help: 'Nothing else makes its checks. Keep it, move its assertions into another test, or remove the code that it tested in the same change.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6

def test_tax():
    assert tax(100) == 20
`,
    `def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) => [
    ...lossFindings(
      change,
      'test_deleted',
      'drops',
      'is deleted',
      'is not here as it was, and no other test is known to make all its checks',
    ),
    ...lossFindings(change, 'test_disinherited', 'drops', 'is no longer inherited here'),
    ...change.tests.deletedUnread.map(wholeFile),
  ],
});
