import type { WrittenAssignment } from './assignment.js';
import { isAboutNothing, operands, type Test } from './model.js';
import type { ReadingPlace } from './scope.js';
import { findOutside, type Tokens } from './tokens.js';

// Some checks put their failure on a list, and one assertion at the end finds that list empty.

const PUTS_ON_LIST =
  /^(?:\w+ \. )?(\w*(?:[eE]rr(?:or)?s|[pP]roblems|[fF]ailures|[mM]ismatches|[mM]issing|wrong|bad|diffs?)) (?:\. (?:append|push|add) \(|= append \()/;

const KEEPS_FUNCTION = /^(?:\w+ \. )?(\w+) (?:\. (?:append|push|add) \(|= append \( [\w .]+ ,) …/;
const ONLY_FUNCTIONS = /^:?= (\[|(\w+ \. )?(of|asList|listOf) \() …( , …)*( ,)? [\])]$/;
const SIZE = /^(size|length)$/;

/** The list on which a statement puts a function, whose checks count only once something runs it. */
export const keeperIn = (opening: string): string | undefined => KEEPS_FUNCTION.exec(opening)?.[1];

/** The name that a test gives to a list of nothing but functions. A name from outside the test may be run by a hook. */
export function listOfFunctions(assignment: WrittenAssignment | undefined, outside: Tokens): string | undefined {
  const name = assignment?.targets.at(-1);
  const isOwn =
    name !== undefined && (assignment?.declares || (assignment?.left.length ?? 0) > 1) && !name.startsWith('.');
  return isOwn && ONLY_FUNCTIONS.test(outside.slice(findOutside(outside, ['=', ':='])[0]).join(' ')) ? name : undefined;
}

/** Any other use of such a list may run what is on it, unless it only asks for its size. */
export function useLists(tokens: Tokens, { test, reading }: ReadingPlace): void {
  const waiting = test && reading.scopes.get(test)?.waiting;
  if (!waiting?.size) return;
  tokens.forEach((token, index) => {
    const isSized = tokens[index - 2] === 'len' || (tokens[index + 1] === '.' && SIZE.test(tokens[index + 2] ?? ''));
    if (!isSized) waiting.delete(token);
  });
}

/** The name of the list that a statement puts a failure on. */
export const collectorIn = (opening: string): string | undefined => PUTS_ON_LIST.exec(opening)?.[1];

/** The checks that fill a list stand for the one that reports it, and without that one they cannot fail. */
export function settleCollected(test: Test): void {
  for (const list of new Set(test.checks.flatMap(({ collector }) => collector ?? []))) {
    const readers = test.checks.filter(
      (check) => !check.collector && !check.defect && operands(check.written).includes(list),
    );
    const isReported = readers.length > 0 && readers.every(({ written }) => isAboutNothing(written));
    if (readers.length === 0) for (const check of test.checks) if (check.collector === list) check.defect = 'swallowed';
    // A list that the test expects to hold something is a result like any other.
    const dropped = new Set(
      isReported ? readers : readers.length > 0 ? test.checks.filter(({ collector }) => collector === list) : [],
    );
    test.checks = test.checks.filter((check) => !dropped.has(check));
  }
}
