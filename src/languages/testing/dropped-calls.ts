import type { Node } from 'web-tree-sitter';
import type { WrittenAssignment } from './assignment.js';
import type { Fate } from './dialect.js';
import { isAsync } from './helpers.js';
import type { Helper } from './names.js';
import type { ReadingPlace } from './scope.js';
import { isName, type Link, type Tokens } from './tokens.js';

// A statement may name a helper or an assertion and still never run it, or never wait for it.

const WAITS = /^(await|return|yield)$/;

interface Statement {
  node: Node;
  tokens: Tokens;
  assignment?: WrittenAssignment;
  links: readonly Link[];
  /** The helper that it calls. */
  called?: Helper;
}

/** A test that says how many assertions it makes waits for all of them. */
const isCounted = ({ test }: ReadingPlace): boolean =>
  ['plan', 'assertions'].some((word) => test?.vocabulary.has(word));

/** As in `self.check_total`, without brackets. A property runs all the same, and a decorator may make one. */
function isOnlyNamed(tokens: Tokens, { file, node }: Helper): boolean {
  const mayBeProperty = node.previousNamedSibling?.type === 'decorator' || node.firstChild?.type === 'get';
  const isNameAlone = tokens.every((token) => token === '.' || isName(token));
  return isNameAlone && !mayBeProperty && !file.dialect.syntax.callsWithoutBrackets;
}

/** Undefined where it runs as any other does. */
export function fateOfStatement(
  { node, tokens, assignment, links, called }: Statement,
  place: ReadingPlace,
): Fate | undefined {
  const { statements, syntax } = place.file.dialect;
  const isResultDropped = assignment
    ? String(assignment.targets) === '_' && !tokens.includes('await')
    : syntax.roleOf(node) === 'expression' && !WAITS.test(tokens[0] ?? '');
  if (!isResultDropped) return undefined;
  if (called && (isOnlyNamed(tokens, called) || statements.isLazy?.(called))) return 'unreachable';
  const isDeferred = statements.isDeferred && (called ? isAsync(called) : statements.isDeferred(links));
  return isDeferred && !tokens.includes('done') && !isCounted(place) ? 'unawaited' : undefined;
}
