import type { Test, TestCheck } from '../../languages/testing/model.js';
import { isLiteral, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { sidesOf } from './successor.js';
import { isOfStyle, lacking, wordsOfTest } from './words.js';

const membersOf = ({ written }: TestCheck): Tokens =>
  sidesOf(written).given.filter((_, index, tokens) => tokens[index - 1] === '.');
const inputsOf = (check: TestCheck): Tokens => sidesOf(check).given.filter(isLiteral);
const outcomeOf = (check: TestCheck): string => String(literalsOf(sidesOf(check).wanted));

/** As `result.a` and `result.b` do. What `result` holds may name both. */
export function readsOtherField(left: TestCheck, right: TestCheck): boolean {
  const [ours, theirs] = [sidesOf(left.written).given, sidesOf(right.written).given];
  return (
    ours.at(-2) === '.' && ours.at(-1) !== theirs.at(-1) && String(ours.slice(0, -1)) === String(theirs.slice(0, -1))
  );
}

/** A check of the same form reads another member, or expects another result of another input. So the old case is gone. */
export function isOfOtherCase(check: TestCheck, successor: TestCheck, [old, now]: readonly [Test, Test]): boolean {
  const isUnknownTo = (test: Test, tokens: Tokens): boolean =>
    !lacking(wordsOf(tokens), wordsOfTest(test)).every(isOfStyle);
  const trades = (partsOf: (each: TestCheck) => Tokens): boolean =>
    isUnknownTo(now, partsOf(check)) && isUnknownTo(old, partsOf(successor));
  const hasSameForm =
    check.relation === successor.relation && check.library === successor.library && check.helper === successor.helper;
  const asksOther = trades(inputsOf) || readsOtherField(check, successor);
  return hasSameForm && (trades(membersOf) || (asksOther && outcomeOf(check) !== outcomeOf(successor)));
}
