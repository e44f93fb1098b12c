import type { Node } from 'web-tree-sitter';
import { memoizeWeakly, sum } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import { hasTestName, kindOfPath } from '../kind.js';
import { BodyReader } from './body.js';
import type { Budget } from './budget.js';
import { claim, isConstant } from './conditions.js';
import { type Marks, NO_MARKS, readMarks, worse } from './marks.js';
import { STRENGTH, type Test } from './model.js';
import { Names, type ParsedFile, type Place } from './scope.js';
import { closuresIn, mockedNames, ROLE } from './statements.js';
import { chainOf, closersOf, isLiteral, isName, splitAt, type Tokens, unwrap } from './tokens.js';

const SUITE_CALL = /^[fx]?(describe|context|suite)$/;
const TEST_CALL = /^[fx]?(it|test|specify)$/;
const HOOK = /^(before|after)(Each|All)?$/;
const GO_TEST = /^(Test|Fuzz|Example)(?!Main$)([^a-z]|$)/;

/** Whether the usual runner of the language picks the file up. JavaScript has too many runners for a rule. */
function isCollectedFile({ path, family }: ParsedFile): boolean {
  const name = baseName(path);
  if (family === 'python') return /^test.*\.py$|_tests?\.py$/.test(name);
  if (family === 'go') return name.endsWith('_test.go') && !/(^|\/)(testdata\/|[_.])/.test(path);
  return family !== 'jvm' || ((hasTestName(path) || name.startsWith('Test')) && !path.includes('/resources/'));
}

const usesTestCase = memoizeWeakly(({ tokens }: ParsedFile) => tokens.all.includes('TestCase'));

/** Python keeps only the last function or class of a name. */
function uncollectShadowed(root: Node, tests: readonly Test[]): void {
  const classes = root.namedChildren.filter(({ type }) => type === 'class_definition');
  const lastClass = new Map(
    classes.map((node) => [`${node.childForFieldName('name')?.text} `, node.startPosition.row]),
  );
  const last = new Map(tests.map((test) => [test.fullName, test]));
  for (const test of tests) {
    const classStart = lastClass.get(test.fullName.slice(0, -test.name.length)) ?? 0;
    if (last.get(test.fullName) !== test || test.line <= classStart) test.collection = 'uncollected';
  }
}

/** What a set-up function fakes stays faked for the tests around it. It starts with their fakes, so only the rest are new. */
function shareMocks(setUp: Place, { marks }: Place): void {
  const known = new Set(marks.mocks);
  for (const name of setUp.test?.mocks ?? []) if (!known.has(name)) marks.mocks.push(name);
}

/** Finds the tests of a set of files, and has each one's body read. */
export class TestReader extends BodyReader {
  private tests: Test[] = [];
  /** Helpers of every file in the set, so that moving one between files changes nothing. */
  private readonly shared = new Names(this.budget);
  private attributes: Tokens[] = [];

  constructor(files: readonly ParsedFile[], budget: Budget) {
    super(budget);
    for (const file of files) this.hoist(file.root.namedChildren, { ...this.start(file), names: this.shared }, false);
  }

  testsOf(file: ParsedFile, buildCondition: boolean): Test[] {
    this.tests = [];
    const place = this.start(file);
    const collection = isCollectedFile(file) ? (buildCondition ? 'conditional' : 'runs') : 'uncollected';
    this.read(file.root, { ...place, marks: { ...place.marks, collection } });
    if (file.family === 'python') uncollectShadowed(file.root, this.tests);
    return this.tests;
  }

  private start(file: ParsedFile): Place {
    return {
      file,
      names: this.shared.inner(),
      suite: '',
      marks: { ...NO_MARKS, mocks: [] },
      guards: 0,
      stack: [],
      depth: 0,
    };
  }

  /** Functions and constants can be used above the line that defines them. */
  protected hoist(children: readonly Node[], place: Place, withValues = true): void {
    const { file, names } = place;
    for (const child of children) {
      const node =
        ROLE[child.type] === 'wrapper'
          ? (child.childForFieldName('definition') ?? child.childForFieldName('declaration') ?? child)
          : child;
      // Inherited and static helpers are called from outside their class.
      if (!withValues && ROLE[node.type] === 'container' && file.family !== 'rust')
        this.hoist(node.childForFieldName('body')?.namedChildren ?? [], place, false);
      const isUnderTest = place.suite === '' && kindOfPath(file.path) === 'source';
      if (ROLE[node.type] === 'function' && !isUnderTest)
        names.define(node.childForFieldName('name')?.text ?? '', { file, node, names });
      if (!withValues || !/^(const|var|field)_declaration$|^(const|static)_item$/.test(node.type)) continue;
      const specs =
        file.family === 'go'
          ? node.descendantsOfType(['const_spec', 'var_spec'])
          : [node.childForFieldName('declarator') ?? node];
      for (const spec of specs)
        names.bind(
          spec.childForFieldName('name')?.text ?? '',
          names.expand(file.tokens.of(spec.childForFieldName('value'))),
        );
    }
  }

  protected declaration(node: Node, tokens: Tokens, place: Place): boolean {
    const role = ROLE[node.type];
    if (role === 'attribute') {
      const mark = tokens.slice(tokens.indexOf('[') + 1, -1);
      if (node.type === 'inner_attribute_item') place.marks = readMarks([mark], place.marks);
      else this.attributes.push(mark);
      return true;
    }
    const attributes = this.attributes.splice(0);
    if (role === 'wrapper') {
      this.attributes = node.namedChildren
        .filter(({ type }) => type === 'decorator')
        .map((each) => place.file.tokens.of(each).slice(1));
      this.read(node.childForFieldName('definition') ?? node.childForFieldName('declaration'), place);
    } else if (role === 'function' || role === 'container') this.definition(node, attributes, place);
    else if (place.file.family === 'javascript') return this.testCall(node, unwrap(tokens), place);
    else if (place.file.family === 'rust' && !place.test && tokens[0]?.endsWith('!') && isName(tokens[2])) {
      // A test that a macro defines has no syntax to read, so it stands as one claim about its tokens.
      this.record(
        [claim('helper', STRENGTH.exact, tokens.slice(3))],
        node,
        this.open(tokens[2], node, readMarks(attributes, place.marks), false, place),
      );
    } else return false;
    return true;
  }

  private definition(node: Node, attributes: readonly Tokens[], place: Place): void {
    const { file } = place;
    const name = node.childForFieldName('name')?.text ?? '';
    const modifiers = node.firstNamedChild?.type === 'modifiers' ? file.tokens.of(node.firstNamedChild) : [];
    const written = [...attributes, ...(modifiers.includes('@') ? splitAt(modifiers, ['@']) : [])];
    const marks = readMarks(
      written.map((mark) => this.expandMark(mark, place)),
      place.marks,
    );
    marks.mocks = [...marks.mocks, ...written.flatMap(mockedNames)];
    const body = node.childForFieldName('body');
    if (ROLE[node.type] === 'container') {
      const isPlainPythonClass =
        file.family === 'python' && !/^Test/.test(name) && !node.childForFieldName('superclasses');
      const isPlainInnerClass =
        file.family === 'jvm' && place.suite !== '' && !modifiers.includes('Nested') && !modifiers.includes('static');
      if (isPlainPythonClass || isPlainInnerClass || (modifiers.includes('abstract') && !/^Abstract|Base/.test(name)))
        marks.collection = 'uncollected';
      if (!place.test) this.read(body, this.inner(place, { suite: `${place.suite}${name} `, marks }));
      return;
    }
    if (place.test) {
      // A function inside a test is run by the code under test, as a handler or a callback.
      if (file.family === 'python') this.read(body, this.inner(place));
      return;
    }
    const byName = {
      python: /^test/.test(name),
      go: GO_TEST.test(name),
      jvm: /^test/.test(name) && usesTestCase(file),
    }[file.family];
    const isTest = marks.isTest || byName === true;
    if (file.family === 'jvm' && modifiers.some((token) => token === 'private' || token === 'static'))
      marks.collection = 'uncollected';
    const local = this.open(name, node, marks, !isTest, place);
    this.record(marks.claims, node, local);
    this.read(body, { ...local, stack: [node] });
    if (/^setUp|^setup/.test(name) || modifiers.some((token) => token.startsWith('Before'))) shareMocks(local, place);
  }

  /** A mark may name a table, or a method that supplies one. */
  private expandMark(mark: Tokens, place: Place): Tokens {
    const supplier = mark[0] === 'MethodSource' ? place.names.helperOf(mark[2]?.slice(1) ?? '') : undefined;
    const body = supplier?.file.tokens.of(supplier.node.childForFieldName('body')).slice(1, -1);
    return body ? ['MethodSource', '(', ...body, ')'] : place.names.expand(mark, Infinity);
  }

  private testCall(node: Node, tokens: Tokens, place: Place): boolean {
    const [first = ''] = tokens;
    if (!SUITE_CALL.test(first) && !TEST_CALL.test(first) && !HOOK.test(first)) return false;
    const links = chainOf(tokens);
    const args = links.at(-1)?.args;
    if (!args || (place.test && !place.test.isHelper) || place.stack.length > 1) return false;
    const callback = closuresIn(node, tokens).at(-1);
    const title = args[0]?.join(' ').replace(/^"/, '') ?? '';
    const closers = closersOf(tokens);
    const callAt = tokens.findIndex(
      (token, index) => token === '(' && (closers.get(index) ?? Infinity) >= tokens.length - 1,
    );
    const marks = readMarks([[first, ...place.names.expand(tokens.slice(1, callAt), Infinity)]], place.marks);
    const options = args.slice(1).find(([token]) => token === '{') ?? [];
    for (const [key = '', , ...value] of splitAt(options.slice(1, -1), [','])) {
      if (/^(skip|todo)$/.test(key) && !isConstant(value, false))
        marks.collection = worse(
          marks.collection,
          value.length === 1 && !/^(?!true)\w/.test(value[0] ?? '') ? 'skipped' : 'conditional',
        );
      marks.focused ||= key === 'only';
    }
    if (place.guards > 0 || place.defect)
      marks.collection = worse(marks.collection, place.defect ? 'skipped' : 'conditional');
    const body = callback?.childForFieldName('body');
    if (SUITE_CALL.test(first) || links[1]?.name === 'describe') {
      this.read(
        body,
        this.inner(place, {
          test: undefined,
          suite: `${place.suite}${title} `,
          marks: { ...marks, mocks: [...marks.mocks] },
        }),
      );
    } else if (HOOK.test(first) || HOOK.test(links[1]?.name ?? '')) {
      const local = this.open(first, node, marks, true, place);
      this.read(body, local);
      shareMocks(local, place);
      if (local.test?.collection === 'skipped') place.marks = { ...place.marks, collection: 'skipped' };
    } else {
      if (args.length === 1) marks.collection = worse(marks.collection, 'skipped');
      const local = this.open(title, node, marks, false, place);
      // A test may be given as the name of a function, or as a call that makes one.
      if (body) this.read(body, local);
      else this.record([claim('helper', STRENGTH.exact, args.slice(1).flat())], node, local);
    }
    return true;
  }

  private open(name: string, node: Node, marks: Marks, isHelper: boolean, place: Place): Place {
    const { collection, focused } = marks;
    const tokens = place.file.tokens.of(node);
    this.budget.spendTokens(marks.mocks.length + sum(marks.rows.map(({ length }) => length)));
    const test: Test = {
      file: place.file.path,
      name,
      fullName: place.suite + name,
      line: node.startPosition.row + 1,
      collection,
      focused,
      isHelper,
      checks: [],
      rows: [...marks.rows],
      text: tokens.join(' '),
      skeleton: tokens
        .filter((token) => !isLiteral(token) && !/^(true|false|[-,])$/i.test(token))
        .slice(3)
        .join(' '),
      vocabulary: new Set(tokens),
      mocks: [...marks.mocks],
    };
    this.tests.push(test);
    return this.inner(place, { test, guards: 0, defect: undefined });
  }
}
