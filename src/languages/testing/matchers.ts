import { claim, claimsOf, comparison, emptiness, equality, sizeOf } from './conditions.js';
import { type Claim, isNegated, kindOfClaim, relationIf, SOME_TOLERANCE, STRENGTH } from './model.js';
import { isLiteral, JOINS, numberOf, type Tokens } from './tokens.js';

// The words that assertion libraries share, by what they claim. Names are lower case, without their prefix and their underscores.

const BROAD_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException)$/;
const ANY_ERROR = /^\w*(Error|Exception|Throwable)$/;
const DETAIL = /^["\p{L}]/u;
const ERROR_LABEL = /^(class|match|expected(Exceptions)?|message|instanceOf|new)$/;
const QUOTES_TEXT = /^(escape|compile|quote|RegExp)$/;
const INCLUSIVE_FLOOR = /equal|least|gte/;
const INCLUSIVE_CEILING = /equal|most|lte/;
const FINAL_BANG = /!$/;
const ASSERT_PREFIX = /^(debug|prop)?assert/;
const VERB_PREFIX = /^(tohavebeen|tohave|tobe|to|is|has|does)(?!$)/;
const NEGATION = /^(no(?=throw)|not|ne$)/;
const DOES = /^does/;
/** The arguments of a project's own `toHaveTotal(a, b)` hold no message. */
const OWN_MATCHER = /^to[A-Z]/;
const NAMES_EQUALITY = /eq|same|^(be|is)$/;
const TAKES_ALL_ARGUMENTS = /exactly|calledwith|oncewith|^of$/;
/** In a chain, each argument of these is something that must be there. */
export const LISTS_PARTS = /property$|entry$|anyorder$|only$|keys$/i;
const IN_ANY_ORDER = /anyorder$|only$|keys$/;

type Reader = (subject: Tokens, args: Tokens[], holds: boolean, name: string) => Claim[];

const fixed =
  (value: string): Reader =>
  (subject, _, holds) =>
    equality(subject, [value], holds);
const plain =
  (relation: string, strength: number): Reader =>
  (subject, args, holds) => [claim(relationIf(holds, relation), strength, subject, args[0])];

/** The arguments are left out, since they only hold a message. */
const exists: Reader = (subject, _, holds) => [claim(relationIf(holds, 'exists'), STRENGTH.exists, subject)];

const opposite =
  (read: Reader): Reader =>
  (subject, args, holds, name) =>
    read(subject, args, !holds, name);

/** A condition is read as under `assert`. Of any other value, it says little more than that there is one. */
const truthy: Reader = (subject, args, holds, name) =>
  claimsOf(subject, holds).flatMap((each) =>
    kindOfClaim(each) === 'true' && !each.isOfBoolean
      ? exists(each.subject, args, !isNegated(each), name).map((weaker) => ({ ...weaker, isOfTruth: true }))
      : each,
  );

const joined = (args: readonly Tokens[]): Tokens => args.flatMap((each) => [...each, ',']).slice(0, -1);

export const inOneOrder = (args: readonly Tokens[]): Tokens[] =>
  args.toSorted((left, right) => (String(left) < String(right) ? -1 : 1));

/** Equality within a tolerance. */
export function closeness(subject: Tokens, expected: Tokens, tolerance: number | undefined): Claim[] {
  if (String(subject) === String(expected)) return equality(subject, expected);
  return [claim('equal', STRENGTH.exact, subject, expected, tolerance)];
}

/** The tolerance of a comparison to a number of decimal places. */
export const toPlaces = (places: number): number => 10 ** -places / 2;

const close: Reader = (subject, [expected = [], distance]) =>
  closeness(subject, expected, numberOf(distance) ?? SOME_TOLERANCE);

export function throwing(subject: Tokens, about: Tokens): Claim {
  const isBroad = (token: string, index: number): boolean =>
    BROAD_ERROR.test(token) && !JOINS.includes(about[index - 1] ?? '');
  // Beside a type that takes in every error, another says nothing.
  const takesAll = about.some(isBroad);
  // A module's name and a call such as `re.escape` only lead to what is said.
  const leadsOn = (token: string, next = ''): boolean =>
    JOINS.includes(next) || (next === '(' && QUOTES_TEXT.test(token));
  const details = about.filter(
    (token, index) =>
      DETAIL.test(token) &&
      !ERROR_LABEL.test(token) &&
      !(takesAll && ANY_ERROR.test(token)) &&
      !(leadsOn(token, about[index + 1]) && about[index + 2] !== 'class'),
  );
  const strength = details.length === 0 ? STRENGTH.exists : details.some(isLiteral) ? STRENGTH.exact : STRENGTH.partial;
  return claim('throws', strength, subject, details);
}

function claimsOfOrder(
  small: Tokens,
  large: Tokens,
  { holds, orEqual }: { holds: boolean; orEqual: boolean },
): Claim[] {
  return [holds ? comparison(small, large, orEqual) : comparison(large, small, !orEqual)];
}

const MATCHERS: [RegExp, Reader][] = [
  [
    /^called(exactly)?oncewith$/,
    (subject, args, holds) => [...equality(sizeOf(subject), ['1'], holds), ...equality(subject, joined(args), holds)],
  ],
  [
    /^(calledwith|anycall)$/,
    (subject, args, holds) => equality(subject, joined(args), holds).map((each) => ({ ...each, isOfAnyCall: true })),
  ],
  [/closeto|almostequal|indelta|inepsilon|approx|allclose|within$|(relative|absdiff)eq/, close],
  [
    /^(throws?|throwerror|raises|raisesregex|rejects|rejected(with)?|panics\w*|throwsexactly)$/,
    (subject, args, holds) => [holds ? throwing(subject, args.flat()) : claim('not throws', STRENGTH.exists, subject)],
  ],
  [/^(true|ok|truef|that|)$/, (subject, _, holds) => claimsOf(subject, holds)],
  [/^(false|notok|falsef)$/, (subject, _, holds) => claimsOf(subject, !holds)],
  [/^(null|nil|none|undefined|noerror|iferror)$/, fixed('null')],
  [/^error$/, opposite(fixed('null'))],
  [/^(defined|exists?|present)$/, exists],
  [/^called$/, (subject, _, holds) => [emptiness(subject, !holds)]],
  [/^blank$/, opposite(exists)],
  [/^truthy$/, truthy],
  [/^falsy$/, opposite(truthy)],
  [/^empty$/, (subject, _, holds) => [emptiness(subject, holds)]],
  [
    /^zero$/,
    (subject, _, holds) => [claim(holds ? 'empty' : 'exists', holds ? STRENGTH.exact : STRENGTH.exists, subject)],
  ],
  [
    /^(greater|above|least|gte?$|positive|after)/,
    (subject, [limit = ['0']], holds, name) =>
      claimsOfOrder(limit, subject, { holds, orEqual: INCLUSIVE_FLOOR.test(name) }),
  ],
  [
    /^(less|below|most|lte?$|negative|before)/,
    (subject, [limit = ['0']], holds, name) =>
      claimsOfOrder(subject, limit, { holds, orEqual: INCLUSIVE_CEILING.test(name) }),
  ],
  [/^(?!same).*instance|^(a|an|type|typeof|oneof|between)$/, plain('type', STRENGTH.bound)],
  [
    /^(length|lengthof|len|size|callcount|calledtimes|calledonce)$/,
    (subject, [size = ['1']], holds) => equality(sizeOf(subject), size, holds),
  ],
  [
    /anyorder|elementsmatch|countequal|members|matchobject|subset|^(contains?|includes?|match(es)?|like|regexp?|in|property|keys?|starts?with|ends?with)(equal|only|key|entry|f)?$|^contains?(all|any|entr|value)|containing|(start|end)ingwith|substring|errorcontains/,
    (subject, args, holds, name) => [
      claim(
        relationIf(holds, 'contains'),
        STRENGTH.partial,
        subject,
        LISTS_PARTS.test(name) ? joined(IN_ANY_ORDER.test(name) ? inOneOrder(args) : args) : args[0],
      ),
    ],
  ],
];

/** What a matcher claims, by the words in its name. One with unknown words claims equality. */
export function readMatcher(name: string, subject: Tokens, args: Tokens[], holds: boolean): Claim[] {
  const lower = name.toLowerCase().replace(FINAL_BANG, '');
  const bare = lower.replaceAll('_', '').replace(ASSERT_PREFIX, '').replace(VERB_PREFIX, '');
  const negation = NEGATION.exec(bare === 'noerror' ? '' : bare.replace(DOES, ''));
  const core = bare.replace(DOES, '').slice(negation?.[0].length ?? 0) || (negation ? 'equal' : '');
  const positive = holds !== Boolean(negation);
  const listsNothing = core === 'containsexactly' && args.flat().length === 0;
  const reader = MATCHERS.find(([pattern]) => pattern.test(listsNothing ? 'empty' : core))?.[1];
  if (reader) return reader(subject, args, positive, lower);
  if (args.length === 0) return [{ ...claim(relationIf(positive, core), STRENGTH.partial, subject), isGuessed: true }];
  return equality(
    subject,
    TAKES_ALL_ARGUMENTS.test(core) || (OWN_MATCHER.test(name) && !core.includes('equal'))
      ? joined(args)
      : (args[0] ?? []),
    positive,
  ).map((each) => (NAMES_EQUALITY.test(core) || TAKES_ALL_ARGUMENTS.test(core) ? each : { ...each, isGuessed: true }));
}
