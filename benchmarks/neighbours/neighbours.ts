import { linesOf } from './diff.js';
import type { Answer, Definition, Identifier, Question, Span } from './oracles/protocol.js';

/** Tests, their data, and code that only shows or measures the product. */
const NOT_SOURCE_FOLDER =
  /(^|\/)(tests?(_\w+)?|__\w*tests\w*__|[\w-]+-tests?|testdata|fixtures|e2e|playground|examples?|docs|benchmarks)\//;
const TEST_FILE = /(_test\.(go|py)|(^|\/)(test_\w*|conftest)\.py|\.(test|test-d|spec|bench)\.\w+)$/;

export interface Site {
  path: string;
  line: number;
}

export interface Neighbours {
  used: Definition[];
  /** Only changed definitions that have a site. */
  callers: { definition: Definition; sites: Site[] }[];
}

/** What is cached for one commit, against its first parent. */
export interface Truth extends Neighbours {
  commit: string;
  /** Neither figure counts lock files or generated files. */
  changedLines: number;
  added: Record<string, number[]>;
  generated: string[];
  identifiers: Identifier[];
}

export function isSource(path: string): boolean {
  return !NOT_SOURCE_FOLDER.test(path) && !TEST_FILE.test(path);
}

export function uniqueBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

const keyOf = ({ path, start, name }: Definition): string => `${path}:${start}:${name}`;
const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** An edit in a method changes the method, not its class. An edit in a nested function changes the outer one too. */
function changedDefinitions({ changes }: Question, enclosing: readonly Definition[]): Definition[] {
  return uniqueBy(enclosing, keyOf).filter((definition) => {
    if (definition.kind !== 'type') return true;
    const members = enclosing.filter(
      (other) => other.path === definition.path && other.kind === 'method' && holds(definition, other),
    );
    return changes[definition.path]?.edits.some(
      (edit) => holds(definition, edit) && !members.some((member) => holds(member, edit)),
    );
  });
}

function refersTo({ role, targets }: Identifier, definition: Definition): boolean {
  if (definition.constructs && role === 'call' && targets.map(keyOf).includes(keyOf(definition.constructs)))
    return true;
  return targets.some((target) => target.kind !== 'other' && keyOf(target) === keyOf(definition));
}

export function neighboursOf(question: Question, { enclosing, identifiers }: Answer): Neighbours {
  const isAdded = ({ path, line }: Site): boolean => question.changes[path]?.added.includes(line) ?? false;
  const uses = identifiers.filter(({ path, role }) => isSource(path) && (role === 'call' || role === 'use'));
  const used = uses
    .filter(isAdded)
    .flatMap(({ targets }) => targets.slice(0, 1))
    .filter((target) => target.kind !== 'other' && !linesOf(target).every((line) => isAdded({ ...target, line })));
  const callers = changedDefinitions(question, enclosing).map((definition) => {
    const sites = uses.filter((use) => !isAdded(use) && refersTo(use, definition));
    const distinct = uniqueBy(sites, ({ path, line }) => `${path}:${line}`);
    return { definition, sites: distinct.map(({ path, line }) => ({ path, line })) };
  });
  return { used: uniqueBy(used, keyOf), callers: callers.filter(({ sites }) => sites.length > 0) };
}
