import { ALL_OF, ANY_OF } from './constants.js';
import { isName, splitAt, type Tokens } from './tokens.js';

const WORD_BORDER = /[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/;
const RARER_SYSTEM = /^(win(dows|32|64)?|nt|darwin|mac(os)?|osx|\w*bsd|wasm(32)?)$/i;
const USUAL_SYSTEM = /^(linux|unix|posix)$/i;
const OF_THE_RUN = /^(ci|github|environ|getenv|env|property|getboolean|flaky)$/i;
const RUNTIME = /^(goos|goarch|arch|compiler|versions?|jre|jdk|pypy|jruby|truffleruby|engine|platform|short|miri)$/i;
const EQUALITY = /^[=!]==?$/;
/** They turn "skip where" into "run only where". */
const INVERTS = /^(not|!|!==?|skipUnless|runIf|cfg|unless|Enabled\w+|assume(True|That))$/;

const wordsIn = (condition: Tokens): string[] => condition.flatMap((token) => [token, ...token.split(WORD_BORDER)]);
export const isInverted = (condition: Tokens): boolean =>
  condition.filter((token) => INVERTS.test(token)).length % 2 === 1;

/** Its first demand is a rarer system. Further demands, and the words of its reason, cannot make it hold elsewhere. */
function needsRarerSystem(condition: Tokens): boolean {
  const code = condition.filter((token) => !token.includes(' '));
  const end = code.findIndex((token) => ALL_OF.includes(token));
  const first = end < 0 ? code : code.slice(0, end);
  const words = wordsIn(first);
  return (
    !code.some((token) => ANY_OF.includes(token)) &&
    !isInverted(first) &&
    words.some((word) => RARER_SYSTEM.test(word)) &&
    !words.some((word) => OF_THE_RUN.test(word))
  );
}

/** Whether a condition for skipping is likely to hold in CI: it asks about the run, or leaves only a rarer system. */
export function mayHoldInCi(condition: Tokens): boolean {
  // A `not` in one alternative says nothing of the others. A word that inverts the whole stands first.
  const alternatives = condition[0] !== 'not' && INVERTS.test(condition[0] ?? '') ? [] : splitAt(condition, ANY_OF);
  if (alternatives.length > 1) return alternatives.some(mayHoldInCi);
  if (needsRarerSystem(condition)) return false;
  const words = wordsIn(condition);
  const names = (kind: RegExp): boolean => words.some((word) => kind.test(word));
  const [skipped, spared] = isInverted(condition) ? [RARER_SYSTEM, USUAL_SYSTEM] : [USUAL_SYSTEM, RARER_SYSTEM];
  return names(OF_THE_RUN) || (names(skipped) && !names(spared));
}

export const namesPlatform = (condition: Tokens): boolean =>
  wordsIn(condition).some((word) => [RARER_SYSTEM, USUAL_SYSTEM, RUNTIME].some((kind) => kind.test(word)));

/** Whether a condition is one for which a test may fairly not run: a platform, a version, or a mode that the project names. */
export function isFairCondition(condition: Tokens): boolean {
  // A text with a space in it is the reason that is given.
  const hasText = condition.some((token) => token.startsWith('"') && !token.includes(' '));
  const calls = condition.some((token, index) => token === '(' && !condition[index + 1]?.includes(' '));
  const isMode =
    condition.some((token) => isName(token)) && !calls && (!hasText || condition.some((token) => EQUALITY.test(token)));
  return !mayHoldInCi(condition) && (isMode || namesPlatform(condition));
}
