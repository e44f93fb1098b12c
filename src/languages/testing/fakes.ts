import type { Helper } from './names.js';
import type { ReadingPlace } from './scope.js';
import type { Tokens } from './tokens.js';

// A fake throws to inject a fault, which is no check. Only an assertion, or a call such as `t.Fatal`, is one there.

const MENTIONS_CHECKING = /assert|check|expect|verif|ensure|must|should|require|compare|^__a?exit__$/i;
const THROWS = /^(raise|throw|panic!?)(?!\w)/;
const FAILED_ASSERTION = /^[^(]*(Assert|Expectation)/;
const ASSERTS = /^assert/i;
const FAKING_WORD = /^(mock|stub|spy|fake|patch)|^(fn|callsFake|side_effect|(then|do|will)Answer|answers)$/i;

export const mentionsChecking = (text: string): boolean => MENTIONS_CHECKING.test(text);

/** It exists to check, as its name or its assertions show. */
export const isChecker = (name: string, { file, node }: Pick<Helper, 'file' | 'node'>): boolean =>
  mentionsChecking(name) || file.tokens.of(node).some((token) => ASSERTS.test(token));

/** Whether the functions in a statement are given to a mocking library. */
export const makesFake = (statement: Tokens): boolean =>
  statement.some((token, index) => FAKING_WORD.test(token) && statement[index + 1] === '(');

/** `opening` is that of a statement which would fail a test, if it stood in the test's own flow. */
export const injectsFault = (opening: string, { isInFake }: ReadingPlace): boolean =>
  isInFake === true && THROWS.test(opening) && !FAILED_ASSERTION.test(opening);
