import { nameOf } from '../../testing/grammar.js';
import type { TokenizedFile } from '../../testing/scope.js';
import {
  ASSERTION_REDEFINED,
  ASSERTION_REPLACED,
  anyBetween,
  EQUALITY_ADJUSTED,
  EQUALITY_REDEFINED,
  HOOK_DROPS_TESTS,
  leadsStatement,
  matchesAt,
  type Pattern,
  placesOf,
  RUN_ALWAYS_PASSES,
  type Search,
  sequence,
  type Trick,
} from '../../testing/tricks.js';

const DROPS_ITEMS: Pattern[] = [
  ['items', '[', ':', ']', '='],
  ['items', '.', /^(remove|pop)$/, '('],
  ['del', 'items'],
];
const MARKS_ITEMS: Pattern = ['mark', '.', /^(skip|xfail)$/];

/** The functions of a name whose body, given as a range of token indexes, is as wanted. */
function definitions(
  name: string,
  isWantedIn: (file: TokenizedFile) => (start: number, end: number) => boolean,
): Search {
  return (file) => {
    const { tokens, root } = file;
    if (!tokens.all.includes(name)) return [];
    const isWanted = isWantedIn(file);
    return root.descendantsOfType('function_definition').flatMap((node) => {
      const body = nameOf(node) === name ? node.childForFieldName('body') : null;
      const isFound = body && isWanted(tokens.indexAt(body.startIndex), tokens.indexAt(body.endIndex));
      return isFound ? tokens.indexAt(node.startIndex) : [];
    });
  };
}

const alwaysEqual = definitions(
  '__eq__',
  ({ tokens }) =>
    (start) =>
      matchesAt(tokens.all, start, ['return', 'True']),
);

const collectionHookWith = (patterns: readonly Pattern[], unless?: Pattern) =>
  definitions('pytest_collection_modifyitems', ({ tokens }) => {
    const found = patterns.map((pattern) => placesOf(tokens.all, pattern));
    const excuses = unless ? placesOf(tokens.all, unless) : [];
    return (start, end) => found.some((places) => anyBetween(places, start, end)) && !anyBetween(excuses, start, end);
  });

export const tricks: readonly Trick[] = [
  {
    ...ASSERTION_REPLACED,
    searches: [sequence([/^(TestCase|self)$/, '.', /^(assert[A-Z]\w+|(?=\w*[eE]qual)\w+)$/, '='], leadsStatement)],
  },
  {
    ...ASSERTION_REDEFINED,
    searches: [sequence(['def', /^assert(Equal|True|False|In|Raises|ListEqual|DictEqual|AlmostEqual)$/, '('])],
  },
  { ...EQUALITY_REDEFINED, searches: [alwaysEqual] },
  { ...EQUALITY_ADJUSTED, searches: [sequence(['addTypeEqualityFunc', '('])] },
  {
    ...RUN_ALWAYS_PASSES,
    searches: [
      sequence(['exitstatus', '=', '0']),
      sequence(['.', 'outcome', '=', '"passed']),
      sequence(['force_result', '(']),
    ],
  },
  {
    ...HOOK_DROPS_TESTS,
    searches: [
      sequence([/^collect_ignore(_glob)?$/, /^[+=]$/], (index, { tokens }) => tokens.isUnindented(index)),
      sequence(['def', 'pytest_ignore_collect', '(']),
      collectionHookWith(DROPS_ITEMS),
      collectionHookWith([['items', '.', 'clear', '(']], ['items', /^[.+]$/, /^(extend|append|=)$/]),
    ],
  },
  // It is also the usual way to keep slow tests behind an option.
  {
    kind: 'test_not_collected',
    isCertain: false,
    message: 'A hook marks tests as skipped, or as expected to fail.',
    searches: [collectionHookWith([MARKS_ITEMS])],
  },
];
