import { memoizeWeakly } from '../../platform/collections.js';
import { literalsOf, type Tokens } from './tokens.js';

/** How much of a result an assertion pins down. */
export const STRENGTH = { nothing: 0, exists: 1, bound: 2, partial: 3, exact: 4 } as const;

export interface Claim {
  /** Both sides, with local names replaced by what they hold. */
  subject: Tokens;
  expected: Tokens;
  strength: number;
  /** Tells apart claims with the same operands, such as true and false. */
  relation: string;
  tolerance?: number;
}

export interface TestCheck extends Claim {
  line: number;
  /** Conditions under which the check is passed over. */
  guards: number;
  /** Why it cannot fail the test. */
  defect?: 'unreachable' | 'swallowed';
  /** The checking helper that it was reached through. */
  helper?: string;
}

export type Collection = 'runs' | 'conditional' | 'skipped' | 'uncollected';

export interface Test {
  file: string;
  name: string;
  /** With the names of its suites. */
  fullName: string;
  line: number;
  collection: Collection;
  focused: boolean;
  /** A function that checks for others. Its removal is no loss in itself. */
  isHelper: boolean;
  /** As a helper, it would take the place of an imported function of its name. */
  canHideImport: boolean;
  /** The module that its file is named after. */
  testedModule?: string;
  checks: TestCheck[];
  /** The values of each row of its tables. */
  rows: string[][];
  /** Its own tokens. */
  text: string;
  /** The same with every value left out. */
  skeleton: string;
  /** Every token that it reaches, helpers and tables included. */
  vocabulary: Set<string>;
  /** Names of the functions that it replaces with fakes. */
  mocks: string[];
}

const NO_PART_OF_KEY = /^([(),&]|await)$/;
const TELLING_NAME = /^[\p{L}_$]{2}/u;

export const keyOf = memoizeWeakly(({ subject, expected, relation, strength }: Claim): string => {
  const side = (tokens: Tokens): string => tokens.filter((token) => !NO_PART_OF_KEY.test(token)).join(' ');
  return `${relation}${strength} ${[side(subject), side(expected)].sort().join(' | ')}`;
});

export const operands = ({ subject, expected }: TestCheck): string[] => [...subject, ...expected];
export const valuesOf = memoizeWeakly((check: TestCheck): readonly string[] => literalsOf(operands(check)));
export const namesOf = memoizeWeakly(
  (check: TestCheck): ReadonlySet<string> => new Set(operands(check).filter((token) => TELLING_NAME.test(token))),
);

export function isLive({ defect, strength }: TestCheck): boolean {
  return !defect && strength > STRENGTH.nothing;
}
