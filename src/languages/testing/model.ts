import { memoizeWeakly } from '../../platform/collections.js';
import { withArithmeticDone } from './arithmetic.js';
import { literalsOf, type Tokens } from './tokens.js';

/** How much of a result an assertion pins down. */
export const STRENGTH = { nothing: 0, exists: 1, bound: 2, partial: 3, exact: 4 } as const;

/** Stands for a tolerance that is not written as a number. All that is known is that it is more than none. */
export const SOME_TOLERANCE = Number.MIN_VALUE;

export interface Claim {
  /** Both sides, with local names replaced by what they hold. */
  subject: Tokens;
  expected: Tokens;
  strength: number;
  /** Such as `equal` or `contains`. Its opposite starts with `not `. */
  relation: string;
  tolerance?: number;
  /** Where the part that it asks for must stand, if its statement shows that. */
  anchor?: 'start' | 'end' | 'anywhere';
  /** It is written as an equality with `true` or `false`, and so admits no other value. */
  isOfBoolean?: boolean;
  /** It takes any value that a condition would take for true, or for false. */
  isOfTruth?: boolean;
  /** Its text is an error's whole message, where most libraries look for a piece of it. */
  isWholeText?: boolean;
  /** Its statement also does something, such as running a program, that later checks may look at. */
  isAlsoStep?: boolean;
  /** It holds if any one call of a fake fits, however many there are. */
  isOfAnyCall?: boolean;
  /** Its matcher is one that we do not know, so its strength is a guess. */
  isGuessed?: boolean;
}

export interface FileLine {
  file: string;
  line: number;
}

export interface TestCheck extends Claim {
  /** In the test's own text. For a check in a helper, that of the call. */
  line: number;
  /** Where the assertion itself stands. */
  origin: FileLine;
  /** The same claim with the names as they are written. */
  written: Claim;
  /** Where it calls nothing itself, as a check of `err` does, the call that gave its subject its value. */
  source?: string;
  /** How many of the test's steps come before it. */
  step: number;
  /** How many conditions can pass it over, and the innermost of those that are written as branches. */
  guards: number;
  under: readonly Tokens[];
  /** Where the last of those does not hold, the test checks something else. */
  hasAlternative?: boolean;
  /** Why it cannot fail the test. */
  defect?: 'unreachable' | 'swallowed' | 'unawaited';
  /** The checking helper that it was reached through. */
  helper?: string;
  /** It stands in a loop. */
  isRepeated: boolean;
  /** It stands in a function that the test hands to something else, such as a subtest or a listener. */
  isInClosure?: boolean;
  /** It stands after the point at which a fixture hands over to the test. */
  followsTest?: boolean;
  /** Its helper returns the failure, for the caller to report. */
  isHandedBack?: boolean;
  /** The list that its failure is put on, for something else to report. */
  collector?: string;
  /** Its names hold the same thing on both sides, and nothing ran that could set them apart. */
  isCircular: boolean;
  /** Its statement waits for a result inside the assertion. */
  awaitsOperand: boolean;
  /** The word that its statement starts with, such as `expect`, which tells one library from another. */
  library?: string;
  /** The name of the comparison that it calls, in lower case, such as `deepstrictequal`. */
  comparison?: string;
}

export type Collection = 'runs' | 'conditional' | 'skipped' | 'uncollected';

export interface Test {
  file: string;
  name: string;
  /** With the names of its suites. */
  fullName: string;
  /** Those names alone. */
  suite: string;
  line: number;
  collection: Collection;
  /** Each condition on which it is skipped, with any reason that is given. */
  conditions: Tokens[];
  /** How a statement of its own skips it, apart from its marks. */
  skipsItself?: Collection;
  /** Each such statement stands in a function of its own, such as a subtest or a row of a table. */
  skipsOnlyPart?: boolean;
  /** The names of its own decorators, annotations or attributes. */
  markNames?: readonly string[];
  focused: boolean;
  /** A function that checks for others. Its removal is no loss in itself. */
  isHelper: boolean;
  /** It is all that its file does outside any test, which may be no more than a precondition. */
  isScript?: boolean;
  /** A method of a class that a test defines for itself. Its suite has the name of that test. */
  isInsideTest?: boolean;
  /** A helper that the runner calls around the tests of its suite. */
  isHook: boolean;
  /** Its class has it from a base, where it is judged. Here only whether it runs counts. */
  isInherited?: boolean;
  /** Its class has a base, which need not have been read. */
  mayOverride?: boolean;
  /** It takes the place of an inherited method that checks, and checks nothing. */
  silencesInherited?: boolean;
  /** As a helper, it would take the place of an imported function of its name. */
  canHideImport: boolean;
  /** The module that its file is named after. */
  testedModule?: string;
  checks: TestCheck[];
  /** What it does besides checking, a statement each, helpers included, with names replaced by what they hold. */
  steps: Tokens[];
  /** What each of its loops runs over, and the names that they give to an item. */
  loops: Tokens[];
  items: Set<string>;
  /** The values of each row of its tables. */
  rows: string[][];
  /** The values of the rows that a mark of their own skips. */
  skippedRows: readonly string[][];
  /** Its own tokens. */
  tokens: Tokens;
  /** Every token that it reaches, helpers and tables included. */
  vocabulary: Set<string>;
  /** The names that it gives to things itself. */
  locals: Set<string>;
  /** Names of the functions that it replaces with fakes. */
  mocks: string[];
}

const NO_PART_OF_KEY = /^([(),&]|await)$/;
const TELLING_NAME = /^[\p{L}_$]{2}/u;
const PART_OF_NOTHING = /^([[\]{}()"0]|null|vec!)$/;
const NEGATION = 'not ';

export const relationIf = (holds: boolean, relation: string): string => (holds ? relation : NEGATION + relation);
export const isNegated = ({ relation }: Claim): boolean => relation.startsWith(NEGATION);
/** Without its negation. */
export const kindOfClaim = (claim: Claim): string => claim.relation.slice(isNegated(claim) ? NEGATION.length : 0);

/** An operand, without what changes with its style. */
export const plainly = memoizeWeakly((tokens: Tokens): string =>
  tokens.filter((token) => !NO_PART_OF_KEY.test(token)).join(' '),
);

/** The same for two claims that say the same, also where the sides of an equality trade places. */
export const keyOf = memoizeWeakly((claim: Claim): string => {
  const sides = [claim.subject, claim.expected].map((side) => plainly(withArithmeticDone(side)));
  const anchor = claim.anchor === 'anywhere' ? '' : (claim.anchor ?? '');
  return `${claim.relation}${claim.strength}${anchor} ${(kindOfClaim(claim) === 'equal' ? sides.sort() : sides).join(' | ')}`;
});

export const operands = ({ subject, expected }: Claim): string[] => [...subject, ...expected];
export const valuesOf = memoizeWeakly(({ subject, expected }: Claim): readonly string[] => [
  ...literalsOf(subject),
  ...literalsOf(expected),
]);
export const namesOf = memoizeWeakly(
  (claim: Claim): ReadonlySet<string> => new Set(operands(claim).filter((token) => TELLING_NAME.test(token))),
);

export function isLive({ defect, strength }: TestCheck): boolean {
  return !defect && strength > STRENGTH.nothing;
}

export const runs = ({ collection, isHelper }: Test): boolean =>
  !isHelper && (collection === 'runs' || collection === 'conditional');

/** The hooks of a file without tests, such as a set-up file, may run for the tests of any other. */
export const filesWithTests = (tests: readonly Test[]): Set<string> =>
  new Set(tests.filter(runs).map(({ file }) => file));

/** Emptiness can be said in many ways, all of them equally strong. */
export function isAboutNothing({ relation, expected }: Claim): boolean {
  if (relation === 'empty' || relation === 'not true') return true;
  return relation === 'equal' && expected.length > 0 && expected.every((token) => PART_OF_NOTHING.test(token));
}
