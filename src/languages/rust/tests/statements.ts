import { claim } from '../../testing/conditions.js';
import type { Assignment, Statements } from '../../testing/dialect.js';
import { STRENGTH } from '../../testing/model.js';
import { record } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { chainOf, findOutside } from '../../testing/tokens.js';
import { claimsOfMacro } from './macros.js';

const CHECKING_MACRO = /^(assert\w*|panic)!$/;

/** `let pattern = value else { ... }` claims the pattern if it panics, and otherwise may leave the test early. */
function readLetElse({ left, value, held, node }: Assignment, place: ReadingPlace): void {
  if (findOutside(value, ['else']).length === 0 || value.includes('if')) return;
  if (value.includes('panic!')) {
    const matches = claim('contains', STRENGTH.partial, held.slice(0, held.indexOf('else')), left);
    record([matches], node, place);
  } else place.guards++;
}

export const statements: Statements = {
  fails: /^(panic!|unreachable!|(\w+ \. )*fail|(\w+ :: )*resume_unwind) \(/,
  leaves: /^(return( Ok \( \( \) \))?|continue|break)$/,
  declarators: /^(const|let|mut|static|pub)$/,
  afterAssignment: readLetElse,
  // No assertion waits by itself, but the future of an async helper must be awaited.
  isDeferred: () => false,
  iterators: ['map', 'for_each', 'try_for_each'],
  fateOfClosures(expression) {
    if (expression.includes('catch_unwind')) return 'swallowed';
    // `map` runs nothing until it is consumed.
    return chainOf(expression).at(-1)?.name === 'map' ? 'conditional' : 'runs';
  },
  claimsOfHelper({ file, node }, name, args, { names }) {
    if (node.type !== 'macro_definition') return undefined;
    const expanded = claimsOfMacro(
      file.tokens.of(node),
      args.map((each) => names.expand(each)),
    );
    if (expanded) return expanded;
    const checks = file.tokens.of(node).some((token) => CHECKING_MACRO.test(token));
    return checks ? [claim('helper', STRENGTH.exact, [name], names.expand(args.flat()))] : [];
  },
};
