import { TooInvolved } from './budget.js';
import { claim, claimsOf, comparison, equality } from './conditions.js';
import { type Claim, STRENGTH } from './model.js';
import { chainOf, findOutside, isLiteral, type Link, numberOf, type Tokens } from './tokens.js';

// The assertion libraries of five languages, by what their matchers claim. Names are lower case, without their prefix.

/** Each matcher of a chain reads the whole subject again. */
const MOST_MATCHERS = 500;
const FLUENT_START = /^(expect|expectTypeOf|assertThat\w*|assertWithMessage|then|verify|Expect)$/;
const ASSERT_OBJECT = /^_?(assert|require|Assert|Assertions|is|a|r|req|must|s|suite)$/;
const ASSERT_NAME = /^(debug_|prop_)?(assert|Assert)\w*!?$/;
const NODE_ASSERTION = /^((not)?([dD]eep)?([sS]trict)?[eE]qual|ok|throws|rejects)$/;
const CHECKING_NAME =
  /^_?(assert|check|expect|verify|ensure|must|should|want|require|validate_?\w*result)[A-Z_]|^eqnice/i;
const GOMEGA = /^(To|ToNot|NotTo|Should|ShouldNot)$/;
const BROAD_ERROR = /^(Error|Exception|BaseException|Throwable|RuntimeException)$/;
const CONNECTIVE =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|same|does|deep|own|nested|ordered|all|any|resolves|eventually|soft|poll|as|describedAs|withFailMessage|using\w+|message|should)$/;

type Reader = (subject: Tokens, args: Tokens[], holds: boolean, name: string) => Claim[];

const fixed =
  (value: string): Reader =>
  (subject, _, holds) =>
    equality(subject, [value], holds);
const plain =
  (relation: string, strength: number): Reader =>
  (subject, args, holds) => [claim(holds ? relation : `not ${relation}`, strength, subject, args[0])];

const close: Reader = (subject, [expected = [], ...rest], _, name) => {
  const given = numberOf(rest[0]);
  // These two take a number of decimal places, where the others take a distance.
  const takesPlaces = name === 'tobecloseto' || (name === 'assertalmostequal' && rest[0]?.[0] !== 'delta');
  const tolerance = takesPlaces ? 10 ** -(given ?? (name === 'tobecloseto' ? 2 : 7)) / 2 : given;
  if (String(subject) === String(expected)) return equality(subject, expected);
  return [claim('equal', STRENGTH.exact, subject, expected, tolerance)];
};

export function throwing(subject: Tokens, about: Tokens): Claim {
  const details = about.filter(
    (token) => /^["\p{L}]/u.test(token) && !/^(class|match|expected)$/.test(token) && !BROAD_ERROR.test(token),
  );
  const strength = details.length === 0 ? STRENGTH.exists : details.some(isLiteral) ? STRENGTH.exact : STRENGTH.partial;
  return claim('throws', strength, subject, details);
}

const MATCHERS: [RegExp, Reader][] = [
  [/closeto|almostequal|indelta|inepsilon|approx|allclose|within$|(relative|abs_diff)_eq/, close],
  [
    /^(throws?|throwerror|raises|raisesregex|rejects|rejected(with)?|panics\w*|throwsexactly)$/,
    (subject, args, holds) => [holds ? throwing(subject, args.flat()) : claim('runs', STRENGTH.exists, subject)],
  ],
  [/^(true|ok|truef|that|)$/, (subject, _, holds) => claimsOf(subject, holds)],
  [/^(false|notok|falsef)$/, (subject, _, holds) => claimsOf(subject, !holds)],
  [/^(null|nil|none|undefined|noerror|iferror)$/, fixed('null')],
  [/^(defined|truthy|falsy|exists?|error|present|called|blank)$/, plain('exists', STRENGTH.exists)],
  [
    /^(empty|zero)$/,
    (subject, _, holds) => [claim(holds ? 'empty' : 'exists', holds ? STRENGTH.exact : STRENGTH.exists, subject)],
  ],
  [
    /^(greater|above|least|gte?$|positive|after)/,
    (subject, [limit = ['0']], _, name) => [comparison(limit, subject, /equal|least|gte/.test(name))],
  ],
  [
    /^(less|below|most|lte?$|negative|before)/,
    (subject, [limit = ['0']], _, name) => [comparison(subject, limit, /equal|most|lte/.test(name))],
  ],
  [/instance|^(a|an|type|typeof|oneof|between)$/, plain('type', STRENGTH.bound)],
  [
    /^(length|lengthof|len|size|calledtimes|calledonce)$/,
    (subject, [size = ['1']], holds) => equality(['len', '(', ...subject, ')'], size, holds),
  ],
  [
    /anyorder|elementsmatch|countequal|members|matchobject|subset|^(contains?|includes?|match(es)?|regexp?|in|property|keys?|starts?with|ends?with)(equal|only|key|entry|f)?$|containing|substring|errorcontains/,
    (subject, args, holds) => [claim(holds ? 'contains' : 'lacks', STRENGTH.partial, subject, args[0])],
  ],
];

function read(name: string, subject: Tokens, args: Tokens[], holds: boolean): Claim[] {
  const lower = name.toLowerCase().replace(/!$/, '');
  const bare = lower
    .replace(/^(debug_|prop_)?assert_?/, '')
    .replace(/^(tohavebeen|tohave|tobe|to|is|has|does)(?!$)/, '')
    .replace('called_once', 'calledonce');
  const negation = /^(not_?|no(?=t)|ne$)/.exec(bare === 'noerror' ? '' : bare.replace(/^does/, ''));
  const core = bare.replace(/^does/, '').slice(negation?.[0].length ?? 0) || (negation ? 'equal' : '');
  const positive = holds !== Boolean(negation);
  const reader = MATCHERS.find(([pattern]) => pattern.test(core))?.[1];
  if (reader) return reader(subject, args, positive, lower);
  // JUnit takes a tolerance as a third argument of its equality.
  const delta =
    name === 'assertEquals' && args[1] && !args[1].some((token) => token.startsWith('"'))
      ? numberOf(args[1])
      : undefined;
  if (delta !== undefined) return [claim('equal', STRENGTH.exact, subject, args[0], delta)];
  if (args.length === 0) return [claim(`${core}${positive}`, STRENGTH.partial, subject)];
  return equality(
    subject,
    /exactly|calledwith|called_with|oncewith|^of$/.test(core)
      ? args.flatMap((each) => [...each, ',']).slice(0, -1)
      : (args[0] ?? []),
    positive,
  );
}

/** Gomega passes its matcher as an argument. */
function matcherCall(tokens: Tokens, subject: Tokens, holds: boolean): Claim[] {
  const { name = '', args = [] } = chainOf(tokens).at(-1) ?? {};
  return read(name.replace(/^(Be|Have)/, ''), subject, args, holds);
}

function fluent(links: readonly Link[], start: number, subject: Tokens): Claim[] {
  if (links.length - start > MOST_MATCHERS) throw new TooInvolved();
  const claims: Claim[][] = [];
  const opener = links[start]?.name ?? '';
  let holds = true;
  let about = subject;
  let throws = /Thrown|Exception/.test(opener);
  for (const { name, args } of links.slice(start + 1)) {
    if (name === 'catch' || name === 'then') break;
    if (name === 'type' && !args) return [claim('type', STRENGTH.exact, about)];
    if (name === 'not') holds = false;
    else if (!args && /^(include|contain)s?$/.test(name)) continue;
    else if (name === 'rejects') throws = true;
    else if (name === 'extracting' || name === 'that') about = [...about, ...(args?.flat() ?? [])];
    else if (/^using\w*Comparator/.test(name) && args?.flat().at(-1) === '0')
      return [claim('same', STRENGTH.nothing, about)];
    else if (CONNECTIVE.test(name) && !(args && /^(be|is)$/.test(name))) continue;
    else if (!args && /^to[A-Z]/.test(name)) return [claim('uncalled', STRENGTH.nothing, about)];
    else if (throws && /instanceof/i.test(name)) claims.push([throwing(about, args?.flat() ?? [])]);
    else if (GOMEGA.test(name) && args?.[0]) claims.push(matcherCall(args[0], about, !name.includes('Not')));
    else if (name === 'toBe' || name === 'is') claims.push(equality(about, args?.[0] ?? [], holds));
    else claims.push(read(name, about, args ?? [], holds));
  }
  if (claims.length > 0) return claims.flat();
  return [throws ? throwing(about, []) : claim('uncalled', STRENGTH.nothing, about)];
}

/** `assertEqual(a, b)` and its kin. A leading test handle or JUnit 4 message is not an operand. */
function direct(name: string, given: Tokens[]): Claim[] {
  const isMessage =
    given.length === (/Equals|Same/.test(name) ? 3 : /^assert(True|False|(Not)?Null)$/.test(name) ? 2 : 0) &&
    given[0]?.[0]?.startsWith('"') &&
    !given.at(-1)?.[0]?.startsWith('"');
  const isHandle = /^(t|tb|b|tt|s\.T\(\)|suite\.T\(\))$/.test(given[0]?.join('') ?? '') && /^[A-Z]/.test(name);
  const [first = [], ...rest] = given.slice(isMessage || isHandle ? 1 : 0);
  if (/^assert(Throws|Raises)/.test(name))
    return [
      throwing(
        rest.filter(([token]) => !token?.startsWith('"')).flat(),
        name.includes('Regex') ? [...first, ...(rest[0] ?? [])] : first,
      ),
    ];
  if (/^assert(Not)?In$/.test(name)) return read(name, rest[0] ?? [], [first], true);
  return read(name, first, rest, true);
}

/** Undefined for a call that is not an assertion. */
export function assertionOf(links: readonly Link[], tokens: Tokens): Claim[] | undefined {
  const start = links.findIndex(({ args }) => args);
  const firstCalled = links[start]?.name ?? '';
  const opener = FLUENT_START.test(firstCalled) && (firstCalled !== 'then' || start === 0) ? links[start] : undefined;
  if (opener?.name === 'verify' && links[start + 1]) return equality(tokens.slice(0, 3), tokens.slice(3));
  // Rust's `expect` unwraps, and a request builder's takes the expected value.
  const isMethod = opener?.name === 'expect' && start > 0 && !/^(chai|t|ctx|context)$/.test(links[0]?.name ?? '');
  if (opener && !isMethod && opener.name !== 'verify') {
    const [subject = [], matcher] = opener.args ?? [];
    return matcher && opener.name === 'assertThat' ? equality(subject, matcher) : fluent(links, start, subject);
  }
  if (links[0]?.name === 'expect' && /^(soft|poll|element)$/.test(links[1]?.name ?? '')) {
    const given = links[1]?.args?.[0] ?? [];
    return fluent(links, 1, given.slice((findOutside(given, ['=>'])[0] ?? -1) + 1));
  }
  const should = links.findIndex(({ name }) => name === 'should');
  if (should > 0) return fluent(links, should, tokens.slice(0, tokens.indexOf('should') - 1));
  const place = links.findLastIndex(({ name, args }) => args && ASSERT_NAME.test(name) && name !== 'assertAll');
  const named = links[place];
  if (named?.args && /^assert_(not_)?(called|any_call|awaited|has_calls)/.test(named.name))
    return read(named.name, tokens.slice(0, tokens.indexOf(named.name)), named.args, true);
  if (named?.args && place === links.length - 1) return direct(named.name, named.args);
  const last = links.at(-1);
  if (links.length === 1 && last?.args && NODE_ASSERTION.test(last.name)) return direct(last.name, last.args);
  const owner = links.at(-2)?.name ?? '';
  const isOwned =
    /^(assert|require|Assert|Require|Assertions|strict)$/.test(owner) ||
    (links.length === 2 && (ASSERT_OBJECT.test(owner) || owner === 't') && KNOWN_METHOD.test(last?.name ?? ''));
  if (last?.args && isOwned && !/^(New|ObjectsAre\w+)$/.test(last.name))
    return last.name === 'is' ? equality(last.args[0] ?? [], last.args[1] ?? []) : direct(last.name, last.args);
  const request = links.filter(({ name, args }, index) => name === 'expect' && args && index > 1);
  if (request.length > 0 && tokens.includes('request')) {
    if (request.length > MOST_MATCHERS) throw new TooInvolved();
    const subject = tokens.slice(0, tokens.indexOf('expect') - 1);
    return request.flatMap(({ args = [] }) =>
      equality(
        subject,
        args.filter((each) => (each.join() !== 'done' && !each.includes('{')) || each[0] === '{').flat(),
      ),
    );
  }
  return undefined;
}

const KNOWN_METHOD =
  /^((Not|No)?(Equal\w*|Nil|Error\w*|Contains|Empty|Zero|Panics)|True|False|Len|InDelta|ElementsMatch|Greater\w*|Less\w*|is|not|ok|notOk|true|false|truthy|falsy|same|match|throws|rejects|(strict|deep|not)?[eE]qual|deepStrictEqual|strictSame)$/;

/** A helper from a file that the change does not touch is taken at its name. */
export function opaqueAssertion(links: readonly Link[]): Claim[] | undefined {
  const last = links.at(-1);
  const isChecking =
    last?.args &&
    links.length <= 2 &&
    (CHECKING_NAME.test(last.name) || (last.args.length > 2 && String(last.args[0]) === 't')) &&
    last.name !== 'assertAll';
  return isChecking ? [claim('helper', STRENGTH.exact, [last.name], last.args?.flat())] : undefined;
}
