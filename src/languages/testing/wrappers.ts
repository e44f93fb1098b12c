import type { Fate } from './dialect.js';
import { bodyOf, parameterNames } from './grammar.js';
import { worse } from './marks.js';
import type { Test } from './model.js';
import type { Helper } from './names.js';
import { inner, underFate } from './place.js';
import type { ReadingPlace } from './scope.js';
import { takesPart } from './tables.js';
import { LOGS, opening, type Tokens } from './tokens.js';
import { read } from './walk.js';

// Decorators, context managers and helpers that take a callback decide what becomes of the checks that they are given.

const CALL = /^(\. (run|call|apply|execute|invoke|get|accept) )?\(/;

/** How a helper gets the code that it wraps: as the argument at an index, as some argument, or as the block that it opens. */
type Handover = number | 'argument' | 'block';

/** Reads a helper as part of `trial`, to see under what it runs the code that it is given. */
function fateInside({ file, node, names }: Helper, trial: Test, place: ReadingPlace, handover: Handover): Fate {
  const { syntax, statements } = file.dialect;
  const nested = node.descendantsOfType([node.type, ...syntax.closures.types]);
  const taker = typeof handover === 'number' ? parameterNames(node, file)[handover] : undefined;
  const given = new Set(taker ? [taker] : nested.flatMap((each) => parameterNames(each, file)));
  const runsGivenCode = (tokens: Tokens): boolean =>
    tokens[0] === 'yield' ||
    tokens.some(
      (token, index) => given.has(token) && tokens[index - 1] !== '.' && CALL.test(opening(tokens, index + 1)),
    );
  const isAsyncWrapper = file.tokens.of(node).includes('await');
  const takesAsync = trial.tokens.includes('async') && trial.tokens.includes('await');
  const defects: ReadingPlace['defect'][] = [];
  let failsItself = false;
  let actsOnCondition = false;
  let runsForAll = false;
  const observe = (tokens: Tokens, { defect, guards }: ReadingPlace): void => {
    actsOnCondition ||= guards > 0 && !LOGS.test(opening(tokens));
    const floats = statements.isDeferred !== undefined && isAsyncWrapper && given.has(tokens[0] ?? '');
    if (runsGivenCode(tokens)) defects.push(defect ?? (floats && takesAsync ? 'unawaited' : undefined));
    runsForAll ||= runsGivenCode(tokens) && !(guards > 0 && trial.loops.some((table) => takesPart(table)));
    failsItself ||= statements.fails.test(opening(tokens));
  };
  const start = {
    guards: 0,
    under: [],
    defect: undefined,
    isInClosure: false,
    returns: undefined,
    firstCheckOfRow: undefined,
  };
  read(
    bodyOf(node),
    inner(place, { ...start, file, names: names.inner(), stack: [...place.stack, node], test: trial, observe }),
  );
  if (defects.length === 0) {
    if (handover === 'block') return 'runs';
    const body = new Set(file.tokens.of(bodyOf(node)));
    const last = taker ?? parameterNames(node, file).at(-1);
    return last && !body.has(last) && !body.has('arguments') ? 'unreachable' : 'runs';
  }
  // One that retries, or that gathers failures, catches them too, and fails in the end.
  const isLost =
    defects.every(Boolean) && !failsItself && !(actsOnCondition && trial.checks.some(({ defect }) => !defect));
  return (isLost && defects[0]) || (runsForAll ? 'runs' : 'conditional');
}

/** The place of the code that a helper wraps. What the helper skips, the test skips. */
export function wrappedBy(helper: Helper, place: ReadingPlace, handover: Handover = 'argument'): ReadingPlace {
  const { test } = place;
  if (!test || place.observe) return place;
  const trial: Test = { ...test, collection: 'runs', checks: [], steps: [], loops: [], rows: [], mocks: [] };
  const fate = fateInside(helper, trial, place, handover);
  test.collection = worse(test.collection, trial.collection);
  return fate === 'runs' ? place : { ...place, ...underFate(place, fate) };
}
