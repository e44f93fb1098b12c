import { LIKENESS, type Likeness } from './likeness.js';
import { matchAt, type Span } from './secret.js';

/** What joins a name to its value. */
export interface Link {
  /** The offset just after it. */
  end: number;
  /** The likeness that it asks of a value in quotes. */
  quoted: Likeness;
  /** And of one without. Absent where that could only be code. */
  bare?: Likeness;
  /** Matches the rest of a value without quotes, where such a value may hold spaces. */
  rest?: RegExp;
  /** What the value lies in, if not in an expression of its own. */
  within?: 'arguments' | 'element';
}

const { words, mixed, random } = LIKENESS;
/** Enough to see the indentation, or the call that a name is passed to. */
const LOOK_BEHIND = 48;

/** The end of the string, subscript or call that holds the name, and the marks that may follow a declared name. */
const CLOSERS = /(?:\\?["'`])?[\])]{0,2}(?:\[\w{0,20}\]|\(\))?(?:[?!](?=:))?/y;
const SPACES = /[ \t]*/y;
const DECLARED_TYPE = /(?:(?:As )?String|\[\]byte|text|\{ get; (?:set; |init; )?\})[ \t]{1,40}(?=[=:])/iy;
/** A name and its value as two fields of a record: in XML, a property list or a container's environment. */
const VALUE_FIELD =
  /(?:,|<\/\w{1,10}>)?\s{0,80}(?:["']?(?:value|default|defaultValue)["']? {0,4}[:=]|<(?:value|string)>)/iy;
const OPERATOR = /[=!]==?|=>|:[=-]|::|<-|(?:\|\||\?\?|[?+])=|\|\||\?[?:]|[=:,({>]|(?:or|is|by)\b|\.\w{2,16}\(/iy;
const FALLBACK_CALL = /^\.(?:unwrap_or|or_?else|getOrElse|or\(|default)/i;

const OPENS_NAME = /(?:["'`]|[( ]:)$/;
const STORING_CALL = /(?:env|fetch|put|set|property|define|default)\w{0,12}[( ]["':]$/i;
const SETTER = /(?:^|\.)(?:set|with)[A-Z_]/i;
const TAKES_CREDENTIAL = /(?:^|\.)[a-z_]+$|auth|cred|secret$|password$|^[^.]{0,10}key$/i;
const STARTS_LINE = /(?:^|\n)[ \t#-]{0,48}$/;
const STARTS_ARGUMENT = /(?:[?&;]|-e |ENV |ARG |export |set )$/;
const TAKES_NEXT_WORD = /^-|^(?:bearer|basic|password|requirepass)$/i;
const REST_OF_LINE = /(?: [^\s#"'`]+){0,20}/y;
const REST_OF_FIELD = /(?: [^\s;="'`]+){1,20}(?=;)/y;
const PROPERTY_NAME = /^[a-z._-]+$/;
const UPPER_CASE = /^[A-Z\d_]+$/;

interface Place {
  name: string;
  before: string;
  closers: string;
  /** Whether a space precedes the operator, as it does in code and seldom in settings. */
  isSpaced: boolean;
}

/** A plain word without quotes is a value in a settings file or a command, and a variable anywhere else. */
function askedOfBare(operator: string, { name, before, isSpaced }: Place): Likeness {
  const isSetting = STARTS_LINE.test(before) || STARTS_ARGUMENT.test(before) || UPPER_CASE.test(name);
  return !isSpaced && operator !== '=>' && (isSetting || name.startsWith('-')) ? words : mixed;
}

function restOfBare(operator: string, before: string): RegExp | undefined {
  if (operator === ':' && STARTS_LINE.test(before)) return REST_OF_LINE;
  return operator === '=' && before.endsWith(';') ? REST_OF_FIELD : undefined;
}

function meaningOf(operator: string, place: Place): Omit<Link, 'end'> | undefined {
  const { name, before, closers, isSpaced } = place;
  switch (operator.toLowerCase()) {
    case '=':
    case ':':
    case ':=':
    case ':-':
    case '?=':
    case '=>':
      return { quoted: words, bare: askedOfBare(operator, place), rest: restOfBare(operator, before) };
    case '<-':
    case '||':
    case '??':
    case '?:':
    case '||=':
    case '??=':
      return { quoted: words };
    case ',':
      if (!OPENS_NAME.test(before)) return undefined;
      return { quoted: STORING_CALL.test(before) ? words : mixed };
    case '(':
      if (isSpaced || closers) return undefined;
      if (SETTER.test(name)) return { quoted: words, within: 'arguments' };
      return { quoted: TAKES_CREDENTIAL.test(name) ? mixed : random, within: 'arguments' };
    case '{':
      if (closers.endsWith(')')) return { quoted: mixed };
      // C++'s initialiser, or a block that the name labels, as in Terraform.
      return closers === '"' || !isSpaced ? { quoted: words, within: 'arguments' } : undefined;
    case '>':
      return isSpaced ? undefined : { quoted: words, within: 'element' };
    case 'is':
      return { quoted: mixed, bare: random };
    case '::':
      return undefined;
    case '': {
      if (!isSpaced || closers) return undefined;
      const isProperty = STARTS_LINE.test(before) && PROPERTY_NAME.test(name);
      const takesWord = isProperty || TAKES_NEXT_WORD.test(name) || STARTS_ARGUMENT.test(before);
      return { quoted: UPPER_CASE.test(name) ? words : mixed, bare: takesWord ? mixed : random };
    }
    default:
      if (!operator.startsWith('.')) return { quoted: mixed };
      return FALLBACK_CALL.test(operator) ? { quoted: words, within: 'arguments' } : undefined;
  }
}

export function linkAfter(text: string, name: Span): Link | undefined {
  const closers = matchAt(CLOSERS, text, name.end);
  let at = name.end + closers.length;
  const field = matchAt(VALUE_FIELD, text, at);
  const before = text.slice(Math.max(0, name.start - LOOK_BEHIND), name.start);
  if (field)
    return { end: at + field.length, quoted: words, bare: mixed, within: field.endsWith('>') ? 'element' : undefined };
  const spaces = matchAt(SPACES, text, at);
  at += spaces.length;
  at += matchAt(DECLARED_TYPE, text, at).length;
  const operator = matchAt(OPERATOR, text, at);
  const meaning = meaningOf(operator, {
    name: text.slice(name.start, name.end),
    before,
    closers,
    isSpaced: spaces !== '',
  });
  return meaning && { end: at + operator.length, ...meaning };
}
