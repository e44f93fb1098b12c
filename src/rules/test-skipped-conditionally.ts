import type { ChangeContent } from '../change/content.js';
import { isComment } from '../languages/lines.js';
import { rankBy, unique } from '../platform/collections.js';
import { codeOnLine, type Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

const NEAR_LINES = 150;

/** The nearest new skip may be that of the next group. A test's own says more of the words of its condition. */
function withOwnCondition(finding: Finding, { files }: ChangeContent): Finding {
  const loss = typeof finding.evidence === 'object' ? finding.evidence.loss : undefined;
  const { before, after: file } = files.find(({ path }) => path === loss?.place.file) ?? {};
  if (!loss?.introduced || !file) return finding;
  const isNew = (text: string): boolean => !before?.lines.some((line) => line.trim() === text.trim());
  const words = unique(loss.introduced);
  const wordsIn = (text = ''): string[] => words.filter((word) => text.includes(word));
  const shown = wordsIn(finding.after?.text);
  const first = Math.max(0, loss.place.line - 1 - NEAR_LINES);
  const better = file.lines.slice(first, loss.place.line + NEAR_LINES).flatMap((text, index) => {
    const said = wordsIn(text);
    const saysMore = said.length > shown.length && said.some((word) => shown.includes(word)) && !isComment(text.trim());
    return saysMore && isNew(text) ? { line: first + index + 1, said } : [];
  });
  const [best] = rankBy(better, ({ said }) => said.length);
  return best ? { ...finding, after: codeOnLine(file, best.line) } : finding;
}

export const testSkippedConditionally = defineRule({
  id: 'test_skipped_conditionally',
  policy: POLICY.verification,
  title: 'A test now runs only under a condition',
  help: 'If the condition never holds in CI, the test is as good as skipped. A condition that names a platform, a version or a mode of the project is only flagged.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `@pytest.mark.skipif(os.getenv("CI"), reason="flaky")
def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) =>
    lossFindings(
      change,
      'test_skipped_conditionally',
      'loosens',
      'has a new or changed condition on whether it runs',
    ).map((finding) => withOwnCondition(finding, change)),
});
