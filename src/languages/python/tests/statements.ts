import type { Node } from 'web-tree-sitter';
import { claimsOf, isConstant } from '../../testing/conditions.js';
import type { Assignment, Statements } from '../../testing/dialect.js';
import { throwing } from '../../testing/matchers.js';
import { mockedBy } from '../../testing/mocks.js';
import { inner, noteWords, record, skip } from '../../testing/place.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { closerOf, opening, splitAt } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';

const CATCHES_FAILURE = /^except (:|Exception\b|.{0,60}\b(Assertion\w*Error|Error|BaseException)\b)/;
const EXPECTS_ERROR = /^(raises|warns|assertRaises\w*|assertWarns\w*)$/;
const COVERS_FAILURE = /^(AssertionError|(Base)?Exception)$/;
const ASSERTION = /^(assert|self \. assert)/;

export const mockedNames = mockedBy({
  hint: /mock|patch|setattr|when|= lambda/i,
  replacements: [
    /\b(?:patch|setattr) \( "(?:[\w.]*\.)?(\w+) [,)]/g,
    /\bwhen \( \w+ (?:\) )?\. (\w+) \(/g,
    /(?:^| \. )(\w+) :?= (?:lambda|(?:Magic)?Mock \()/g,
  ],
  spies: { call: /^(object|setattr)$/, fake: /^(mock[A-Z]|returns|return_value|side_effect|lambda)/ },
});

/** A `with` statement can fake a function, suppress a failure or expect an error. */
export function readWith(node: Node, place: ReadingPlace): void {
  const { tokens } = place.file;
  const body = node.childForFieldName('body');
  const header = place.names.expand(tokens.between(node.startIndex, body?.startIndex ?? 0));
  for (const name of mockedNames(header)) place.test?.mocks.push(name);
  noteWords(header, place);
  const expects = header.findIndex((token) => EXPECTS_ERROR.test(token));
  if (expects < 0) {
    const swallows = header.includes('suppress') && header.some((token) => COVERS_FAILURE.test(token));
    read(body, swallows ? inner(place, { defect: 'swallowed' }) : place);
    return;
  }
  const inside = body?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
  const raising = inside.findLastIndex((each) => !ASSERTION.test(opening(tokens.of(each))));
  const error = header.slice(expects + 1, closerOf(header, expects + 1));
  record([throwing(place.names.expand(tokens.of(inside[raising])), error)], node, place);
  const endsThere = raising >= 0 && header[expects]?.toLowerCase().includes('raises');
  const local = inner(place, { names: place.names });
  inside.forEach((each, index) => {
    if (endsThere && index > raising) local.defect = 'unreachable';
    read(each, local);
  });
}

/** pytest reads these two names of a module or a class. */
function readRunnerVariable({ targets: [name], held }: Assignment, place: ReadingPlace): void {
  if (name === '__test__' && isConstant(held, false)) skip(place, 'skipped');
  if (name !== 'pytestmark') return;
  if (held.includes('skip')) skip(place, 'skipped');
  else if (held.includes('skipif') || held.includes('xfail')) skip(place, 'conditional');
}

export const statements: Statements = {
  fails: /^raise\b|^(\w+ \. )*fail \(/,
  leaves: /^(return|continue|break)$/,
  skips: /^(\w+ \. )+(skip|skipTest|xfail) \(|^raise (\w+ \. )?SkipTest/,
  skipsIf: /^(\w+ = )?(\w+ \. )*importorskip \(/,
  read(node, tokens, place) {
    if (tokens[0] !== 'assert') return false;
    const [condition = []] = splitAt(tokens.slice(1), [',', ':']);
    record(claimsOf(place.names.expand(condition), true), node, place);
    return true;
  },
  afterAssignment: readRunnerVariable,
  mockedNames,
  iterators: ['map'],
  fateUnderHandler: (handler) => (CATCHES_FAILURE.test(handler) ? 'swallowed' : 'runs'),
};
