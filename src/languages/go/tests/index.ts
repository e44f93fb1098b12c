import { unique } from '../../../platform/collections.js';
import { bindConstant, readFunction, shareMocks } from '../../testing/declare.js';
import type { Declarations, Statements, TestDialect } from '../../testing/dialect.js';
import { nameOf, receiverTypeOf, rolesByType } from '../../testing/grammar.js';
import { HOOK_NAME } from '../../testing/marks.js';
import { mockedBy } from '../../testing/mocks.js';
import type { Collection } from '../../testing/model.js';
import type { TokenizedFile } from '../../testing/scope.js';
import { isName, opening, type Tokens } from '../../testing/tokens.js';
import { placesOf } from '../../testing/tricks.js';
import { assertions } from './assertions.js';
import { readOutput } from './examples.js';
import { readGinkgoCall } from './ginkgo.js';
import { tricks } from './tricks.js';

const TEST_NAME = /^(Test|Fuzz|Example)(?!Main$)([^a-z]|$)/;
const SET_UP = /^set[uU]p/;
const FUNCTIONS = ['function_declaration', 'method_declaration'];
const PASSED_OVER = /(^|\/)(testdata\/|[_.])/;
const BUILD_CONDITION = /^\/\/\s*(go:build|\+build)\b/;
const NARROW_CONDITION = /^\/\/(?:go:| \+)build (?:!(?!go1)(\w+)|go1\.\d\d?)$/;
const BOOKKEEPING = /^\w+ \. (Helper|Parallel) \( \)$/;
const REPORTS = /^(Error|Fatal)f?$/;

function collectionOf({ path, root }: TokenizedFile): Collection {
  if (!path.endsWith('_test.go') || PASSED_OVER.test(path)) return 'uncollected';
  const hasCondition = root.namedChildren.some((node) => node.type === 'comment' && BUILD_CONDITION.test(node.text));
  return hasCondition ? 'conditional' : 'runs';
}

/** What keeps a file from the build, where that is an old version or one named tag. Any other tag may never be set. */
function exclusionsOf({ root }: TokenizedFile): Tokens[] {
  const tags = root.namedChildren.flatMap(({ type, text }) => {
    const found = type === 'comment' ? NARROW_CONDITION.exec(text) : null;
    return found ? (found[1] ?? 'version') : [];
  });
  return unique(tags).map((tag) => [tag]);
}

const declarations: Declarations = {
  finish(file, tests) {
    const exclusions = exclusionsOf(file);
    for (const test of tests) test.conditions.push(...exclusions);
  },
  read(node, tokens, place) {
    if (!FUNCTIONS.includes(node.type)) return readGinkgoCall(node, tokens, place);
    const name = nameOf(node);
    const isTest = TEST_NAME.test(name);
    // Methods of two types may share a name.
    const owner = isTest || HOOK_NAME.test(name) ? undefined : receiverTypeOf(node);
    const test = readFunction(node, { ...place.marks, isTest }, owner ? { ...place, suite: `${owner} ` } : place);
    if (name.startsWith('Example')) readOutput(node, { ...place, test });
    if (SET_UP.test(name)) shareMocks(test, place);
    return true;
  },
  hoist(node, place) {
    if (node.type !== 'const_declaration' && node.type !== 'var_declaration') return;
    const specs = node.namedChildren.flatMap((each) => (each.type === 'var_spec_list' ? each.namedChildren : each));
    for (const spec of specs.filter((each) => !each.isExtra && nameOf(each) !== '_')) {
      const type = spec.childForFieldName('type');
      // `var rec Recorder` is `rec := Recorder{}`.
      if (type && !spec.childForFieldName('value'))
        place.names.bind(nameOf(spec), [...place.file.tokens.of(type), '{', '}']);
      else bindConstant(spec, place);
    }
  },
  sharesMembers: false,
  // A second function of a name does not compile.
  canHideImport: () => false,
};

const statements: Statements = {
  fails:
    /^(?!(log|fmt|errors|logger|http|err|assert|require) \.)(\w+ \. )*((Error|Fatal)f?|Fail|FailNow|failf?|fatalf?|panic) \(/,
  returnsFailure: /^return (fmt \. Errorf|errors \. New) \(/,
  leaves: /^(return|continue|break)$/,
  skips: /^(\w+ \. )+(Skip|Skipf|SkipNow) \(|^Skip \( ("|fmt )/,
  read(_, tokens, place) {
    if (BOOKKEEPING.test(opening(tokens))) return true;
    // After a quiet `recover`, a panic passes over the rest of the test.
    const recovers = tokens[0] === 'defer' && placesOf(tokens, ['recover', '(']).length > 0;
    if (recovers && !tokens.some((token) => REPORTS.test(token))) place.guards++;
    return false;
  },
  declarators: /^(const|var)$/,
  mockedNames: mockedBy({ hint: /= func/, replacements: [/(?:^| \. )(\w+) :?= func \(/g] }),
};

export const dialect: TestDialect = {
  lexicon: { strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'], comments: ['comment'] },
  syntax: {
    roleOf: rolesByType({
      block: ['source_file', 'block', 'statement_list', 'labeled_statement'],
      branch: ['if_statement'],
      choice: ['expression_switch_statement', 'type_switch_statement', 'select_statement'],
      loop: ['for_statement'],
      function: FUNCTIONS,
      expression: ['expression_statement'],
      ignored: ['comment', 'import_declaration', 'package_clause', 'type_declaration'],
    }),
    closures: { types: ['func_literal'], marks: new Set(['func']) },
    arms: { types: ['expression_case', 'type_case', 'communication_case'], defaults: ['default_case'] },
    parameterName: (parameter) => parameter.find(isName) ?? '',
  },
  files: { collectionOf, sharesFolder: true, appliesToOthers: /setup|main_test/i, testSuffix: /_test\.go$/ },
  declarations,
  statements,
  assertions,
  tricks,
};
