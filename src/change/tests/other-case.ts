import type { Test, TestCheck } from '../../languages/testing/model.js';
import { calledNames, closerOf, isLiteral, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { sidesOf } from './claims.js';
import { isOfStyle, lacking, wordsOfClaim, wordsOfTest } from './words.js';

const ACCESSOR = /^(get|is)(?=[A-Z])|(?<=\w)\?$/;
const INDEX = /^\d+$/;

/** A field may be a name in one style, a string or a getter in another. */
export const plainName = (name: string): string => name.replace(ACCESSOR, '').toLowerCase();

const membersOf = ({ written }: TestCheck): Tokens =>
  sidesOf(written).given.filter((_, index, tokens) => tokens[index - 1] === '.');
const inputsOf = (check: TestCheck): Tokens => sidesOf(check).given.filter(isLiteral);
const outcomeOf = (check: TestCheck): string => String(literalsOf(sidesOf(check).wanted));

/** The name from which a check's subject starts, and the members and keys that lead on from it. Arguments are left out. */
const pathOf = memoizeWeakly(({ written }: TestCheck): Tokens => {
  const { given } = sidesOf(written);
  const path = given.slice(0, 1);
  for (let index = 1; index < given.length; index++) {
    const [token, next = ''] = [given[index], given[index + 1]];
    if (token === '.') path.push(given[++index] ?? '');
    else if (token === '[' || token === '(') {
      const end = closerOf(given, index);
      if (token === '[' && end === index + 2 && isLiteral(next)) path.push(...literalsOf([next]));
      index = end;
    } else return [];
  }
  return path;
});

/** The two names at which paths from one root part, as `b` and `c` in `form.b.data` and `form.c.data`. A whole and its part have none. */
function forkOf(left: TestCheck, right: TestCheck): [string, string] | undefined {
  const [ours, theirs] = [pathOf(left), pathOf(right)];
  const place = ours.findIndex((name, index) => plainName(name) !== plainName(theirs[index] ?? name));
  const [was, is] = [ours[place], theirs[place]];
  if (place < 1 || was === undefined || is === undefined) return undefined;
  // A path may skip a link, and a getter, a matcher or a helper may be given the field as an argument.
  const names = (check: TestCheck, name: string): boolean =>
    [...wordsOfClaim(check.helper ? check : check.written)].some((word) => plainName(word) === plainName(name));
  if (names(right, was) || names(left, is)) return undefined;
  // A method may pick the item that an index did.
  if (INDEX.test(was) !== INDEX.test(is) && !isOfStyle(was)) return undefined;
  // Two methods that give the same result may be one under two names.
  const endsInCall = ({ written }: TestCheck, name: string): boolean =>
    calledNames(sidesOf(written).given).at(-1) === name;
  return endsInCall(left, was) && endsInCall(right, is) && outcomeOf(left) === outcomeOf(right) ? undefined : [was, is];
}

/** What their common root holds may name both fields, so the names of the two checks do not tell them apart. */
export const readsOtherField = (left: TestCheck, right: TestCheck): boolean => forkOf(left, right) !== undefined;

/** Its successor reads another member, or expects another result of another input. So the old case is gone. */
export function isOfOtherCase(check: TestCheck, successor: TestCheck, [old, now]: readonly [Test, Test]): boolean {
  const isUnknownTo = (test: Test, tokens: Tokens): boolean =>
    !lacking(wordsOf(tokens), wordsOfTest(test)).every(isOfStyle);
  const trades = (partsOf: (each: TestCheck) => Tokens): boolean =>
    isUnknownTo(now, partsOf(check)) && isUnknownTo(old, partsOf(successor));
  const hasSameForm =
    check.relation === successor.relation && check.library === successor.library && check.helper === successor.helper;
  const expectsOther = outcomeOf(check) !== outcomeOf(successor);
  const [field] = forkOf(check, successor) ?? [];
  // A field that the test still names was not renamed. A size is asked for in many ways.
  if (field !== undefined && !isOfStyle(field) && (expectsOther || wordsOfTest(now).has(field))) return true;
  return hasSameForm && (trades(membersOf) || ((trades(inputsOf) || field !== undefined) && expectsOther));
}
