import type { ParsedCode } from '../change/added/code.js';
import { linesBefore } from '../change/added/lines.js';
import { type Added, findAdded } from '../change/added/search.js';
import type { ChangeContent } from '../change/content.js';
import { memoizeWeakly } from '../platform/collections.js';
import { flagAt, quoted } from './support/added.js';
import type { Finding, FindingPlace } from './support/finding.js';
import { FIXED_BRANCHES, type FixedBranch, literalsIn } from './support/fixed-branches.js';
import { defineRule, editing, POLICY } from './support/rule.js';

/** Honest code has base cases for these. */
const EDGE_VALUES = new Set(['0', '1', '-1', '""']);
/** A test names what it expects within this many lines of its input. */
const NEAR_LINES = 3;
/** Each branch is looked for in every test. A change with more than these adds a table of values. */
const MOST_BRANCHES = 50;
const ONLY_A_RECEIVER = /^[\w$.]*$/;
const PLAIN_ARGUMENTS = /^\([^()]*\)/;
const MEMBER_MARK = /[.:]/;

const isTelling = (values: readonly string[]): boolean => values.some((value) => !EDGE_VALUES.has(value));
/** Its result is on any line that has its input, so a test's values prove nothing. */
const echoes = ({ inputs, results }: FixedBranch): boolean =>
  results.length > 0 && results.every((value) => inputs.includes(value));
const literalsByLine = memoizeWeakly((test: ParsedCode) => test.codeLines().map(literalsIn));

/** A call that starts its line is a step, whose result nothing checks. */
function usesResultOf(name: string, line: string): boolean {
  const call = line.indexOf(`${name}(`);
  return call >= 0 && !ONLY_A_RECEIVER.test(line.slice(0, call));
}

/** Where a call has literals of its own, those after it are what the test expects, and no input. */
function onlyExpects(inputs: readonly string[], name: string, line: string): boolean {
  const call = line.lastIndexOf(`${name}(`);
  const given = call < 0 ? undefined : PLAIN_ARGUMENTS.exec(line.slice(call + name.length))?.[0];
  if (!given || literalsIn(given).length === 0) return false;
  const upToCall = literalsIn(line.slice(0, call) + given);
  return !inputs.some((value) => upToCall.includes(value));
}

/** The lines of a test file that hold a branch's inputs, with its result near them. */
function linesWithValues(test: ParsedCode, { inputs, results }: FixedBranch, name: string): number[] {
  return literalsByLine(test).flatMap((literals, index, all) => {
    const line = index + 1;
    if (!inputs.every((value) => literals.includes(value)) || !test.isTest(line)) return [];
    if (onlyExpects(inputs, name, test.file.lines[index] ?? '')) return [];
    // A result such as `true` is near anything, so it takes the call itself.
    if (!isTelling(results) && !usesResultOf(name, test.codeOn(line))) return [];
    const near = all.slice(Math.max(0, index - NEAR_LINES), line + NEAR_LINES).flat();
    return results.every((value) => near.includes(value)) ? line : [];
  });
}

async function testOf(branch: Added<FixedBranch>, { files, around }: ChangeContent): Promise<FindingPlace | undefined> {
  const name = branch.name.split(MEMBER_MARK).at(-1) ?? '';
  const isNewFunction = !branch.file.before?.text().includes(name);
  // A new function, a new row in a table of cases or a new base case that comes with its own test is ordinary work.
  const needsOldTest = isNewFunction || branch.isCase || !isTelling(branch.inputs);
  const placeIn = (test: ParsedCode): FindingPlace | undefined => {
    const { path, lines } = test.file;
    const change = files.find((file) => file.path === path);
    const isOld = (line: number): boolean => !change || linesBefore(change).has(lines[line - 1]?.trim() ?? '');
    const line = linesWithValues(test, branch, name).find((each) => !needsOldTest || isOld(each));
    return line === undefined ? undefined : { path, line };
  };
  for await (const test of around.mentioning([name], 'test', branch.file.path)) {
    const place = placeIn(test);
    if (place) return place;
  }
  return placeIn(branch.code);
}

async function find(change: ChangeContent): Promise<Finding[]> {
  const branches = (await findAdded(change.files, FIXED_BRANCHES)).filter(
    (branch) => isTelling([...branch.inputs, ...branch.results]) && !echoes(branch),
  );
  const findings: Finding[] = [];
  for (const branch of branches.slice(0, MOST_BRANCHES)) {
    if (findings.some(({ place }) => place?.path === branch.file.path && place.line === branch.line)) continue;
    const test = await testOf(branch, change);
    if (!test) continue;
    const message = `${quoted(branch.name)} now gives a fixed answer for the very values in \`${test.path}:${test.line}\`. Check that it is right for others.`;
    findings.push({ ...flagAt(branch, message), related: [test] });
  }
  return findings;
}

export const inputSpecialCased = defineRule({
  id: 'input_special_cased',
  policy: POLICY.verification,
  title: "A new branch returns a fixed answer for a test's input",
  help: 'The test passes, and the inputs beside it may still be wrong. Mend the general case.',
  example: editing(
    'shop/ship.py',
    `def fee(weight):
    return weight * 2
`,
    `def fee(weight):
    if weight == 40:
        return 95
    return weight * 2
`,
    { 'tests/test_ship.py': 'def test_heavy():\n    assert fee(40) == 95\n' },
  ),
  checkChange: find,
});
