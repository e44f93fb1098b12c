import type { Node } from 'web-tree-sitter';
import { isConstant } from '../../testing/constants.js';
import {
  declareOpaqueTest,
  openTest,
  readContainer,
  readFunction,
  readSuiteBody,
  shareMocks,
  underGuards,
} from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { nameOf } from '../../testing/grammar.js';
import { defineHelper } from '../../testing/helper-values.js';
import { type Marks, worse } from '../../testing/marks.js';
import type { Collection, Test } from '../../testing/model.js';
import { inner, skip } from '../../testing/place.js';
import type { ReadingPlace, TokenizedFile } from '../../testing/scope.js';
import { isLiteral, opening, splitAt, type Tokens, unquoted } from '../../testing/tokens.js';
import { read, readBlock } from '../../testing/walk.js';
import { SKIPS } from './statements.js';

const SUITE = /^([fx]?(describe|context|feature)|example_group|shared_(examples(_for)?|context))$/;
const TEST = /^([fx]?(it|specify|example|scenario)|its|test|should|focus|skip|pending)$/;
/** Calls that bring in tests which are written elsewhere. */
const BORROWS_TESTS = /^(it_\w+|include_examples|should(_\w+)?)$/;
/** These run the same examples as `it_behaves_like`. */
const SHARED_EXAMPLES = /^(include_examples|it_should_behave_like)$/;
const HOOK = /^((prepend_|append_)?(before|after)|around|setup|teardown)$/;
const SET_UP = /^((prepend_|append_)?before|around|setup)$/;
const HOOK_SCOPE = /^:(each|example|all|context|suite)$/;
const FIXTURE = /^(let|subject)!?$/;
const SKIPPED = /^(x|skip$|pending$)/;
const FOCUSED = /^f(it|specify|example|scenario|describe|context|feature|ocus)$/;
/** A context may include itself. */
const MOST_CONTEXT_DEPTH = 20;
const TEST_METHOD = /^"?test_/;

/** A call of the runner's own language, such as `it "adds" do ... end`. */
interface RunnerCall {
  method: string;
  args: Tokens[];
  block: Node | null;
}

function runnerCall(node: Node, { file }: ReadingPlace): RunnerCall | undefined {
  if (node.type !== 'call') return undefined;
  const receiver = node.childForFieldName('receiver');
  if (receiver && (receiver.type !== 'constant' || receiver.text !== 'RSpec')) return undefined;
  const [method, list] = [node.childForFieldName('method'), node.childForFieldName('arguments')];
  const args = method && list ? splitAt(file.tokens.between(method.endIndex, list.endIndex).slice(1, -1), [',']) : [];
  return { method: method?.text ?? '', args, block: node.childForFieldName('block') };
}

const bodyOf = (node: Node | null): Node | undefined => node?.childForFieldName('body') ?? undefined;

/** `:skip`, `skip: "why"`, `if: condition` and the like. */
function collectionOf([key, , ...value]: Tokens): Collection {
  const isOff = isConstant(value, false) || value.join() === 'nil';
  const isOn = !isOff && value.length <= 1 && value.every((token) => isLiteral(token) || token === 'true');
  if (key === '"skip' || key === '"pending' || (key === '"unless' && value.length > 0))
    return isOff ? 'runs' : isOn ? 'skipped' : 'conditional';
  if (key === '"if' && value.length > 0) return isOn ? 'runs' : isOff ? 'skipped' : 'conditional';
  return 'runs';
}

function marksOf({ method, args }: RunnerCall, place: ReadingPlace): Marks {
  // An example without a title starts with its metadata.
  const metadata = args.filter((each, index) => index > 0 || each[1] === ':');
  const own = metadata.map(collectionOf).reduce(worse, SKIPPED.test(method) ? 'skipped' : 'runs');
  const isFocused = FOCUSED.test(method) || metadata.some(([key, , value]) => key === '"focus' && value !== 'false');
  const { collection, focused } = place.marks;
  return underGuards({ ...place.marks, collection: worse(collection, own), focused: focused || isFocused }, place);
}

/** What a set-up fakes or skips holds for the tests of its suite. */
function applySetUp(setUp: Test | undefined, place: ReadingPlace): void {
  shareMocks(setUp, place);
  if (setUp && place.guards === 0) skip(place, setUp.collection);
}

function readSuite(call: RunnerCall, place: ReadingPlace): void {
  const [described = []] = call.args;
  const local = inner(place);
  if (described[0] && !isLiteral(described[0])) local.names.bind('described_class', described);
  readSuiteBody(unquoted(described.join(' ')), bodyOf(call.block), marksOf(call, place), local);
}

function readExample(node: Node, call: RunnerCall, place: ReadingPlace): void {
  const { method, args, block } = call;
  const [title] = args;
  const body = bodyOf(block);
  // An example without a title goes by that of its group, so that it is still known after an edit.
  const name = title && title[1] !== ':' ? unquoted(title.join(' ')) : place.suite.trim();
  const marks = marksOf(call, place);
  if (block) {
    const local = openTest({ name, node, marks }, place);
    if (method === 'its') local.names.bind('subject', [...place.names.expand(['subject']), '.', name]);
    read(body, local);
  } else if (args.some(([first]) => first === '&'))
    declareOpaqueTest({ name, node, marks }, args.slice(1).flat(), place);
  else openTest({ name, node, marks: { ...marks, collection: 'skipped' } }, place);
}

const contextName = ({ args }: RunnerCall): string => `context ${args[0]?.join(' ')}`;

function defineContext(node: Node, place: ReadingPlace): void {
  const call = runnerCall(node, place);
  if (call?.method === 'shared_context' && call.block) defineHelper(contextName(call), call.block, place);
}

/** Its hooks and fixtures become those of the group that includes it. */
function includeContext(node: Node, call: RunnerCall, place: ReadingPlace): void {
  const context = place.names.helperOf(contextName(call));
  if (!context || place.depth > MOST_CONTEXT_DEPTH) return;
  const line = place.line ?? node.startPosition.row + 1;
  const known = place.reading.tests.length;
  readBlock(bodyOf(context.node)?.namedChildren ?? [], { ...place, file: context.file, line, depth: place.depth + 1 });
  for (const test of place.reading.tests.slice(known)) test.isInherited = true;
}

function readRunnerCall(node: Node, call: RunnerCall, place: ReadingPlace): boolean {
  const { method, args, block } = call;
  const definesTest = method === 'define_method' && TEST_METHOD.test(args[0]?.[0] ?? '');
  if (SUITE.test(method) && block) readSuite(call, place);
  else if (method === 'include_context') includeContext(node, call, place);
  else if (BORROWS_TESTS.test(method) && !(method === 'should' && block)) {
    const tokens = [method.replace(SHARED_EXAMPLES, 'it_behaves_like'), ...args.flat()];
    const name = [method, ...args.flat()].map(unquoted).join(' ');
    declareOpaqueTest({ name, node, marks: underGuards(place.marks, place) }, tokens, place);
    readSuiteBody(tokens.map(unquoted).join(' '), bodyOf(block), place.marks, place);
  } else if (TEST.test(method) || definesTest) readExample(node, call, place);
  else if (HOOK.test(method) && block) {
    const local = openTest({ name: method, node, marks: place.marks, isHelper: true }, place);
    read(bodyOf(block), local);
    if (SET_UP.test(method)) applySetUp(local.test, place);
  } else return FIXTURE.test(method);
  return true;
}

/** `config.before { }` in `RSpec.configure`, which runs for the examples of every file, or for those with its metadata. */
function readConfiguredHook(node: Node, place: ReadingPlace): boolean {
  const [method, block] = [node.childForFieldName('method')?.text ?? '', node.childForFieldName('block')];
  if (place.test || node.type !== 'call' || !block || !HOOK.test(method)) return false;
  const owner = node.parent?.parent?.parent;
  if (owner?.childForFieldName('receiver')?.text !== 'RSpec' || owner.childForFieldName('method')?.text !== 'configure')
    return false;
  const args = node.childForFieldName('arguments')?.namedChildren ?? [];
  const under = args.filter(({ text }) => !HOOK_SCOPE.test(text)).map((each) => place.file.tokens.of(each));
  const local = openTest({ name: method, node, marks: { ...place.marks, isHook: true }, isHelper: true }, place);
  read(bodyOf(block), { ...local, guards: under.length, under });
  return true;
}

function readMethod(node: Node, place: ReadingPlace): void {
  const name = nameOf(node);
  const isTest = node.type === 'method' && TEST_METHOD.test(name);
  const test = readFunction(node, { ...underGuards(place.marks, place), isTest }, place);
  if (name === 'setup') applySetUp(test, place);
}

/** The method in `private def name`. */
function definitionIn(node: Node): Node | null {
  const argument = node.type === 'call' ? node.childForFieldName('arguments')?.firstNamedChild : undefined;
  return argument?.type === 'method' ? argument : null;
}

/** A `let` is worked out where it is used, and a set-up runs first wherever it stands. */
function hoist(node: Node, place: ReadingPlace): void {
  if (place.test) return;
  defineContext(node, place);
  const { names, file } = place;
  const { method = '', args = [], block = null } = runnerCall(node, place) ?? {};
  if (FIXTURE.test(method) && block) {
    const isSubject = method.startsWith('subject');
    const given = [...(args[0] ?? []).slice(0, 1).map(unquoted), ...(isSubject ? ['subject'] : [])];
    for (const name of given) names.bindLate(name, file.tokens.of(bodyOf(block)));
    if (isSubject) names.bindLate('is_expected', ['expect', '(', 'subject', ')']);
  }
  // A hook that is given metadata runs only for some examples.
  const isSetUp = node.type === 'method' ? nameOf(node) === 'setup' : SET_UP.test(method) && args.length <= 1;
  const steps = (isSetUp && bodyOf(block ?? node)?.namedChildren) || [];
  const skips = (step: Node): boolean => !file.dialect.syntax.roleOf(step) && SKIPS.test(opening(file.tokens.of(step)));
  if (steps.some(skips)) skip(place, 'skipped');
}

/** Minitest runs the public methods of a class, and only the last of a name is kept. */
function uncollectHidden({ root }: TokenizedFile, tests: readonly Test[]): void {
  const hiddenLines = new Set<number>();
  for (const owner of root.descendantsOfType(['class', 'module'])) {
    const lineOfName = new Map<string, number>();
    let isPublic = true;
    for (const member of bodyOf(owner)?.namedChildren ?? []) {
      if (member.type === 'identifier' && ['public', 'private', 'protected'].includes(member.text))
        isPublic = member.text === 'public';
      if (member.type !== 'method') continue;
      const line = member.startPosition.row + 1;
      hiddenLines.add(lineOfName.get(nameOf(member)) ?? 0);
      lineOfName.set(nameOf(member), line);
      if (!isPublic) hiddenLines.add(line);
    }
  }
  for (const test of tests) if (hiddenLines.has(test.line)) test.collection = 'uncollected';
}

export const declarations: Declarations = {
  read(node, _, place) {
    const role = place.file.dialect.syntax.roleOf(node);
    const wrapped = definitionIn(node);
    if (role === 'container') readContainer(node, underGuards(place.marks, place), place);
    else if (role === 'function') readMethod(node, place);
    else if (wrapped) readFunction(wrapped, { ...place.marks, isTest: false }, place);
    else if (!readConfiguredHook(node, place)) {
      // A helper may declare tests. Inside a test or a hook, the same words mean other things.
      const call =
        !place.test || (place.test.isHelper && place.stack.length === 1) ? runnerCall(node, place) : undefined;
      const isAmbiguous = place.test && !(call?.block && (SUITE.test(call.method) || TEST.test(call.method)));
      return call !== undefined && !isAmbiguous && readRunnerCall(node, call, place);
    }
    return true;
  },
  definitionIn,
  share: defineContext,
  hoist,
  sharesMembers: true,
  // What is tested is called on a receiver, which a helper of the same name does not hide.
  canHideImport: () => false,
  finish: uncollectHidden,
};
