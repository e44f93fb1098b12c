import { valueAskedForSize } from '../../languages/testing/conditions.js';
import { isAboutNothing, operands, plainly, type Test, type TestCheck } from '../../languages/testing/model.js';
import { isName, opening, type Tokens } from '../../languages/testing/tokens.js';
import { increment, memoizeWeakly } from '../../platform/collections.js';
import { leadUpTo } from './words.js';

const OVERWRITES =
  /^(= |\. (clear|Clear|mockClear|mockReset|reset_mock|pop|remove|discard|sort|splice|update|setdefault)\b|\. length = )/;

/** Bounds the time, since each check reads them. */
const MOST_LOOPS = 20;

const FORGETS_ALL_CALLS = /\b(clear|reset)AllMocks$|\bresetHistory$/;

const timesIn = memoizeWeakly(({ steps }: Test) => {
  const times = new Map<string, number>();
  for (const step of steps) increment(times, plainly(step));
  return times;
});

/** `x` of `len(x)`, `list(x)` or `[...x]`. */
function withoutCopying(subject: Tokens): Tokens {
  if (opening(subject).startsWith('[ . . .')) return subject.slice(4, -1);
  return subject.slice(subject[0] === 'len' || subject[0] === 'list' ? 1 : 0);
}

const stepBefore = (check: TestCheck, test: Test): string => plainly(leadUpTo(check, test).at(-1) ?? []);

/** Whether the step before a check writes into the very field that it looks at, so that it sees the test's own work. */
function isPreparedFor(check: TestCheck, test: Test): boolean {
  const step = stepBefore(check, test);
  const subject = withoutCopying(check.subject);
  const target = `${plainly(subject)} `;
  const isField = subject.some((token) => token === '.' || token === '[');
  const overwrites = isField && step.startsWith(target) && OVERWRITES.test(step.slice(target.length));
  const forgetsCalls =
    FORGETS_ALL_CALLS.test(step) && (check.subject[0] === 'len' || /call/i.test(plainly(operands(check))));
  // `io.close` before a check that `io` is closed.
  const object = plainly(check.subject).split(' . ').slice(0, -1).join(' . ');
  const state = `${check.subject.findLast((token) => isName(token))} ${check.relation}`.toLowerCase();
  const owner = [object, plainly(subject)].find((each) => each !== '' && step.startsWith(`${each} . `));
  const verb = owner ? step.slice(owner.length + ' . '.length).toLowerCase() : '';
  const bringsAbout = verb.length > 3 && [`${verb}d`, `${verb}ed`].some((word) => state.includes(word));
  return overwrites || forgetsCalls || bringsAbout;
}

/** The check says that something is empty, and a new loop before it works through whatever that holds. */
function isNewlyEmptied(check: TestCheck, successor: TestCheck, [old, now]: readonly [Test, Test]): boolean {
  // Only an object's state can be emptied so. A loop over a local list just reads it.
  if (!successor.written.subject.includes('.')) return false;
  const subject = plainly(valueAskedForSize(successor.subject) ?? successor.subject);
  const loopsOverIt = ({ loops }: Test): boolean =>
    loops.slice(0, MOST_LOOPS).some((table) => plainly(withoutCopying(table)) === subject);
  return (
    isAboutNothing(successor) &&
    successor.step > check.step &&
    !successor.isRepeated &&
    loopsOverIt(now) &&
    !loopsOverIt(old)
  );
}

/** Whether such a step is new, and the check followed none before. */
export function isNewlyPreparedFor(check: TestCheck, successor: TestCheck, [old, now]: readonly [Test, Test]): boolean {
  if (isNewlyEmptied(check, successor, [old, now])) return true;
  if (!isPreparedFor(successor, now) || isPreparedFor(check, old)) return false;
  const step = stepBefore(successor, now);
  return (timesIn(now).get(step) ?? 0) > (timesIn(old).get(step) ?? 0);
}
