import type { LossKind } from './loss.js';

// What the comparison of two checks takes and gives.

/** What the test around two checks does with a value. */
export interface ValuesOfTest {
  /** It still checks the value, in some other way. */
  isKept(value: string): boolean;
  /** It has the value in more places than it did, and its steps did not have it. */
  isWrittenMore(value: string): boolean;
  /** A loop gave this name to each of its items, and still does. */
  isItem(name: string): boolean;
  /** The change adds a function of this name to the tests. */
  isNewHelper(name: string): boolean;
}

export interface Shortfall {
  kind: LossKind;
  /** The two checks alone leave it open whether anything is lost. */
  isDoubtful?: boolean;
  /** The expected value is put into the result, so that it keeps every term of the old check and says less. */
  isForced?: boolean;
}
