import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../platform/collections.js';
import { defineHelper } from './helper-values.js';
import { fieldName, OWN_RECEIVER } from './names.js';
import type { ReadingPlace, TokenizedFile } from './scope.js';
import { viewsTable } from './tables.js';
import { findOutside, isName, opening, splitAt, type Tokens, unwrap } from './tokens.js';

const SIGNS = ['=', ':='];
const UPDATING = /^[-+*/|%]$/;
const EMPTY_COLLECTION =
  /^(vec! )?\[ \]$|^(\[ \] [\w. *]+ )?\{ \}$|^(new )?(list|dict|set|Map|Set|Vec :: new) \( \)$|^make \(/;
const FILLING = /^[[+<|]$/;
/** Each captures the name of the list that a statement sorts in place. */
const SORTS_IN_PLACE =
  /^(\w+) \. sort(?:_unstable|!)? \( \)|^(?:sort|slices|Collections|Arrays) \. (?:[sS]ort|Strings|Ints) \( (\w+) \)/;
const EXPORTS = 'exports';
const NAMED_FUNCTION = /^(?:async )?function (\w+) \(/;

export interface WrittenAssignment {
  /** All that stands before the type or the sign. */
  left: Tokens;
  /** The names that it binds. There are none where it writes into something. */
  targets: Tokens;
  value: Tokens;
  /** It makes new names, and so leaves alone those of the blocks around it. */
  declares: boolean;
  /** As in `count += 1`. */
  updates: boolean;
}

/** Undefined for any other statement. */
export function assignmentIn(tokens: Tokens, { dialect }: TokenizedFile): WrittenAssignment | undefined {
  const { declarators, targetsOf } = dialect.statements;
  const [equals] = findOutside(tokens, SIGNS);
  if (!equals) return undefined;
  const updates = UPDATING.test(tokens[equals - 1] ?? '');
  const left = tokens.slice(0, Math.min(equals - (updates ? 1 : 0), findOutside(tokens, [':'])[0] ?? equals));
  const isDeclarator = (token: string): boolean => declarators?.test(token) ?? false;
  const declares = tokens[equals] === ':=' || left.some(isDeclarator);
  const written = { left, value: unwrap(tokens.slice(equals + 1)), declares, updates };
  const [owner = '', , member = ''] = left.slice(-3);
  if (left.at(-2) === '.') {
    if (owner === EXPORTS) return { ...written, targets: [member] };
    // A function that is a module's whole export is imported under its own name, as a rule.
    if (member === EXPORTS) return { ...written, targets: NAMED_FUNCTION.exec(opening(written.value))?.slice(1) ?? [] };
    return { ...written, targets: left.length === 3 && OWN_RECEIVER.test(owner) ? [fieldName(member)] : [] };
  }
  if (left.at(-1) === ']' && !declares) return { ...written, targets: [] };
  return { ...written, targets: targetsOf?.(left) ?? left.filter((token) => isName(token) && !isDeclarator(token)) };
}

/** Makes the function that an assignment stores known as a helper. Undefined if it stores something else. */
export function defineStored(
  { targets: [name], value }: WrittenAssignment,
  [closure]: readonly Node[],
  place: ReadingPlace,
): { name: string; node: Node } | undefined {
  const tokens = place.file.tokens.of(closure);
  if (!closure || !name || !isName(name) || tokens.length < value.length - 1) return undefined;
  // It may be called at any time, so nothing is known of the flags that it sets.
  for (const written of tokens.filter((_, index) => tokens[index + 1] === '='))
    if (place.test?.locals.has(written)) place.names.forget(written, place.names);
  defineHelper(name, closure, place);
  return { name, node: closure };
}

/** The names that something in a file may write into. */
const filledNamesIn = memoizeWeakly((all: Tokens): ReadonlySet<string> => {
  const isWrittenTo = (_: string, index: number): boolean =>
    all[index + 1] === '.' ? !viewsTable(all[index + 2] ?? '') : FILLING.test(all[index + 1] ?? '');
  return new Set(all.filter(isWrittenTo));
});

/** Returns what the targets now hold. */
export function bindTargets({ targets, value, declares, updates }: WrittenAssignment, place: ReadingPlace): Tokens {
  const { names, test, reading } = place;
  const held = names.expand(value);
  // An import names something that is written elsewhere.
  if (value[0] === 'require') return held;
  reading.budget.spendTokens(targets.length * held.length);
  const outermost = test && reading.scopes.get(test)?.names;
  const parts = targets.length > 1 ? splitAt(value, [',']).map((part) => names.expand(part)) : [];
  // With one value for several targets, each gets its place in it, so that a result and its error stay apart.
  const heldBy = (index: number): Tokens =>
    (parts.length === targets.length && parts[index]) || (index === 0 ? held : [...held, '.', `_${index}`]);
  targets.forEach((name, index) => {
    test?.locals.add(name);
    // Whether this block runs is not known, so neither is what the name holds after it.
    if (outermost && !declares && place.stack.length <= 1 && names.bindingOf(name)) names.forget(name, outermost);
    else if (!declares && place.guards > 0 && names.bindingOf(name)?.isArgument) names.forget(name, outermost ?? names);
    // Outside a test, the code that fills a table may stand anywhere.
    const startsEmpty = !test && EMPTY_COLLECTION.test(opening(held)) && filledNamesIn(place.file.tokens.all).has(name);
    if (updates && names.bindingOf(name)) names.forget(name, outermost ?? names);
    if (updates || startsEmpty) names.forget(name, names);
    else names.bind(name, heldBy(index), test?.steps.length);
  });
  return held;
}

/** A list that starts empty, or a counter, is there to be filled. Once a step uses it, its first value says nothing. */
export function forgetAccumulators(step: Tokens, { names, test, reading }: ReadingPlace): void {
  const outermost = (test && reading.scopes.get(test)?.names) ?? names;
  step.forEach((token, index) => {
    const name = step[index - 1] === '.' ? fieldName(token) : token;
    const held = isName(token) ? names.bindingOf(name)?.tokens : undefined;
    if (!held || held.at(-1) === token) return;
    const isCounted = UPDATING.test(step[index + 1] ?? '') && step[index + 1] === step[index + 2];
    // After `table[key] = value`, a map no longer holds what its literal says.
    const isOverwritten = index === 0 && step[1] === '[' && held[0] === '{' && findOutside(step, SIGNS).length > 0;
    if (isCounted || isOverwritten || EMPTY_COLLECTION.test(opening(held)) || step[index - 1] === '&')
      names.forget(name, outermost);
  });
}

/** After `got.sort()`, the name holds what `sorted(got)` would. */
export function noteSorting(step: Tokens, { names, test }: ReadingPlace): void {
  const [, own, given = own] = SORTS_IN_PLACE.exec(opening(step)) ?? [];
  if (given) names.bind(given, ['sorted', '(', ...names.expand([given]), ')'], test?.steps.length);
}
