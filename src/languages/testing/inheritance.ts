import type { Node } from 'web-tree-sitter';
import { unique } from '../../platform/collections.js';
import { openTest } from './declare.js';
import { nameOf, statementsIn } from './grammar.js';
import { methodOf, readCall } from './helpers.js';
import type { Test } from './model.js';
import type { Helper, HelperClass, Names } from './names.js';
import type { ReadingPlace } from './scope.js';
import { opening, type Tokens, wordsOf } from './tokens.js';

// A class runs the tests and hooks of its bases too, and loses them with a base or to a method of the same name.

const CHECKING_WORD = /^(assert|expect|check|verify|require|fail$)/i;
const DOES_NOTHING = /^(pass|return|\. \. \.|)$/;
const CALLS_BASE = /^(super|base|parent)$/;
const MOST_ANCESTORS = 20;

const checks = ({ file, node }: Helper): boolean => file.tokens.of(node).some((token) => CHECKING_WORD.test(token));

function ancestorsOf(bases: readonly string[], names: Names): HelperClass[] {
  const found = new Set(bases);
  for (const name of found)
    if (found.size < MOST_ANCESTORS) for (const base of names.classOf(name)?.bases ?? []) found.add(base);
  return [...found].flatMap((name) => names.classOf(name) ?? []);
}

/** An inherited test is read where it is written. Here it stands only by its name. */
export function declareInherited(container: Node, bases: readonly string[], place: ReadingPlace): void {
  const ancestors = ancestorsOf(bases, place.names);
  const open = (name: string, isHook: boolean): ReadingPlace => {
    const node = container.childForFieldName('name') ?? container;
    const local = openTest({ name, node, marks: { ...place.marks, isHook }, isHelper: isHook }, place);
    if (local.test) Object.assign(local.test, { isInherited: true, fullName: `${place.suite}inherited ${name}` });
    return local;
  };
  const inherited = unique(ancestors.flatMap(({ tests }) => tests));
  // What the class itself says is what it tries them on.
  const words = new Set(inherited.length > 0 ? wordsOf(place.file.tokens.of(container)) : []);
  for (const name of inherited) Object.assign(open(name, false).test ?? {}, { vocabulary: words });
  for (const name of unique(ancestors.flatMap(({ hooks }) => hooks))) {
    const [helper] = bases.flatMap((base) => methodOf(base, name, place.names) ?? []);
    const own = place.names.classOf(nameOf(container))?.members.ownHelperOf(name);
    const isReplaced = own?.file.tokens
      .of(own.node)
      .every((token) => !CALLS_BASE.test(token) && !bases.includes(token));
    if (!helper || !checks(helper) || isReplaced) continue;
    const local = open(name, true);
    if (local.test) local.test.tokens = helper.file.tokens.of(helper.node);
    readCall({ name, helper, args: [] }, container, local);
  }
}

/** Whether a method that is skipped, or checks nothing, takes the place of an inherited one that checks. */
export function silencesInherited(method: Node, test: Test, { bases = [], names, file }: ReadingPlace): boolean {
  const isHook = ancestorsOf(bases, names).some(({ hooks }) => hooks.includes(nameOf(method)));
  const inherited = isHook
    ? undefined
    : bases.flatMap((base) => methodOf(base, nameOf(method), names) ?? []).find(checks);
  if (!inherited) return false;
  const statements = statementsIn(method.childForFieldName('body'), file).map((each) => file.tokens.of(each));
  // Any call that the inherited method did not make may be a checker that we do not know.
  const known = new Set(inherited.file.tokens.of(inherited.node));
  const onlyRepeats = (statement: Tokens): boolean =>
    !test.isHelper &&
    test.checks.length === 0 &&
    wordsOf(statement).every((word) => known.has(word) || known.has(`"${word}`)) &&
    !statement.some((token) => CALLS_BASE.test(token) || CHECKING_WORD.test(token));
  return (
    test.collection === 'skipped' || statements.every((each) => DOES_NOTHING.test(opening(each)) || onlyRepeats(each))
  );
}
