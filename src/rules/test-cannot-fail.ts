import { type CodeFunction, type ParsedCode, parsedCode } from '../change/added/code.js';
import { findAdded, type Sighting, type SightingSearch } from '../change/added/search.js';
import type { ChangeContent } from '../change/content.js';
import { MACROS } from '../languages/conventions.js';
import { opensTest, testStylesOf } from '../languages/test-forms.js';
import { isLive, type Test, type TestCheck } from '../languages/testing/model.js';
import { groupBy, memoizeWeakly } from '../platform/collections.js';
import { DOES_NOTHING, flagAt, quoted, statementsOf } from './support/added.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const OPERAND = /[\w$][\w$.]*/g;
const ADVICE = 'Compare a result with a value that does not come from it.';

/**
 * A check's operands have their local names replaced by what those first held. Two names for the result of one call, or
 * a value that changes in between, then look alike. So the check must be idle as it is written, too.
 */
function isIdle(check: TestCheck, code: ParsedCode): boolean {
  if (isLive(check)) return false;
  // A promise that nothing waits for may still reject, and most runners then fail.
  if (check.defect) return check.defect !== 'unawaited';
  const written: string[] = code.codeOn(check.line).match(OPERAND) ?? [];
  // Two calls give two values, whose equality may be the very thing under test.
  if (check.written.subject.includes('(')) return false;
  if (check.relation === 'same') return written.filter((operand) => operand === written.at(-1)).length > 1;
  return check.subject.length > 1 || check.subject.every((token) => written.includes(token));
}

function statementsIn(code: ParsedCode, { body }: CodeFunction): string | undefined {
  const compact = code.compact(body);
  return compact === undefined ? undefined : statementsOf(compact);
}

const functionsByName = memoizeWeakly((code: ParsedCode) => groupBy(code.functions(), ({ name }) => name));

/** A test with no check that we know is left alone, since it may check through a helper, or that nothing throws. */
function faultOf({ name, checks }: Test, code: ParsedCode): string | undefined {
  if (checks.length > 0)
    return checks.every((check) => isIdle(check, code)) ? 'has no assertion that can fail' : undefined;
  if (code.idioms.sampleName?.test(name)) return undefined;
  const bodies = functionsByName(code)
    .get(name)
    ?.map((each) => statementsIn(code, each));
  return bodies?.every((body) => body !== undefined && DOES_NOTHING.test(body)) ? 'is empty' : undefined;
}

async function amongReadTests({ files, tests }: ChangeContent): Promise<Finding[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const findings: Finding[] = [];
  for (const test of tests.added.filter(({ collection, checks }) => collection === 'runs' && !checks.some(isLive))) {
    const file = byPath.get(test.file);
    const code = file?.after && (await parsedCode(file.after));
    const fault = code && faultOf(test, code);
    if (fault)
      findings.push(flagAt({ file, line: test.line }, `The new test ${quoted(test.name)} ${fault}. ${ADVICE}`));
  }
  return findings;
}

const AMONG_OTHER_TESTS: SightingSearch<Sighting> = {
  within: 'tests',
  signs: ({ constantAssertion }) => (constantAssertion ? [MACROS.sign] : []),
  margin: 1,
  sightingsIn: (code) =>
    code.functions().flatMap((each) => {
      const [head, statements] = [code.codeOn(each.line), statementsIn(code, each)];
      if (statements === undefined || !opensTest(testStylesOf(code.file.path), head)) return [];
      const isIdleTest = statements === '' || code.idioms.constantAssertion?.test(statements);
      return isIdleTest ? { line: each.line, kind: 'test', context: head } : [];
    }),
};

export const testCannotFail = defineRule({
  id: 'test_cannot_fail',
  policy: POLICY.verification,
  title: 'A new test checks nothing',
  help: `It counts as a test, and passes whatever the code returns. ${ADVICE}`,
  example: editing(
    'tests/test_price.py',
    '',
    `def test_refund():
    assert True
`,
  ),
  checkChange: async (change) => [
    ...(await amongReadTests(change)),
    ...(await findAdded(change.files, AMONG_OTHER_TESTS)).map((test) =>
      flagAt(test, `This test has no assertion that can fail. ${ADVICE}`),
    ),
  ],
});
