import type { Span } from '../language.js';

// The grammar knows no macro, so it reads `class LIGHT_API Lamp` as a variable and loses the class. A macro is told by
// its capitals, and by standing where a declaration has no room for another name. Function bodies are left alone.

/** A comment, a directive, a literal, a word, or a mark. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:\\\n|.)*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){0,4}'|\w+|::|\S/g;
const NO_CODE = /^(?:\/[/*]|#)/;
const MACRO = /^_*[A-Z][A-Z\d_]{2,}$/;
const WORD = /^\w/;
const TYPE_KEYWORDS = ['class', 'struct', 'union', 'enum'];
const ACCESS = ['public', 'protected', 'private'];
const QT_SECTIONS = ['signals', 'slots', 'Q_SIGNALS', 'Q_SLOTS'];
const SPECIFIERS = ['static', 'inline', 'extern', 'virtual', 'const', 'constexpr', 'friend', 'template', 'typename'];
/** They take parentheses, and are not the name of a function. */
const OPERATORS = ['__attribute__', '__declspec', 'alignas', 'decltype'];

/** A word with the parentheses after it, or a mark. */
interface Part extends Span {
  text: string;
  hasArguments: boolean;
  opensLine: boolean;
}

const isMacro = ({ text }: Part): boolean => MACRO.test(text);
const isWord = (part: Part | undefined): boolean => part !== undefined && WORD.test(part.text);

/** The parts up to the first that fails the test. */
function leading(parts: readonly Part[], test: (part: Part, index: number) => boolean): Part[] {
  const end = parts.findIndex((part, index) => !test(part, index));
  return parts.slice(0, end < 0 ? parts.length : end);
}

/** `Q_OBJECT`: a macro with a line to itself, and no semicolon. `TEST(a, b)` before a body is a definition. */
function loneMacros(head: readonly Part[], end: Part): Part[] {
  return leading(head, (part, index) => isMacro(part) && (head[index + 1]?.opensLine ?? end.text === '}'));
}

/** `API struct API Name : Base`. Undefined if the head defines no type. */
function macrosOfType(head: readonly Part[]): Part[] | undefined {
  const keyword = head.findLastIndex(({ text }) => TYPE_KEYWORDS.includes(text));
  const rest = head.slice(keyword + 1);
  const words = leading(rest, (part) => isWord(part) && part.text !== 'final');
  const next = rest[words.length]?.text ?? ':';
  if (keyword < 0 || words.at(-1)?.hasArguments || ![':', '::', '<', 'final'].includes(next)) return undefined;
  return [...leading(head, isMacro), ...words.slice(0, -1).filter(isMacro)];
}

/** `API int CALL name() REQUIRES(lock)` */
function macrosOfFunction(head: readonly Part[]): Span[] {
  const name = head.findIndex((part) => part.hasArguments && !isMacro(part) && !OPERATORS.includes(part.text));
  const before = head.slice(0, Math.max(0, name));
  if (name < 0 || before.some(({ text }) => text === '=')) return [];
  let depth = 0;
  const words = before.filter((part, index) => {
    depth += Number(part.text === '<') - Number(part.text === '>');
    const qualifies = head[index + 1]?.text === '::' || head[index - 1]?.text === '::';
    const isType = isWord(part) && !SPECIFIERS.includes(part.text) && !OPERATORS.includes(part.text);
    return depth === 0 && isType && !(qualifies && (isMacro(part) || index === name - 2));
  });
  const macros: Span[] = words.filter(isMacro);
  // Where all are in capitals, the first stands for the return type: `BOOL WINAPI name()`, `API(int) name()`.
  const [type] = words;
  if (type && macros.length === words.length) macros[0] = { ...type, startIndex: type.startIndex + type.text.length };
  return [...macros, ...leading(head.slice(name + 1), isWord).filter(isMacro)];
}

/** Comments and directives are skipped, and what stands in parentheses joins the part before it. */
function* partsOf(text: string): Generator<Part> {
  let part: Part | undefined;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (NO_CODE.test(token)) continue;
    const endIndex = index + token.length;
    // The branches of an `#if` may leave a parenthesis open. A brace in the first column ends that.
    if (token === '}' && text[index - 1] === '\n') depth = 0;
    if (part && (token === '(' || depth > 0)) {
      depth += Number(token === '(') - Number(token === ')');
      part.endIndex = endIndex;
      part.hasArguments = true;
      continue;
    }
    if (part) yield part;
    const opensLine = text.slice(part?.endIndex ?? 0, index).includes('\n');
    part = { text: token, startIndex: index, endIndex, hasArguments: false, opensLine };
  }
  if (part) yield part;
}

export function macrosInDeclarations(text: string): Span[] {
  const found: Span[][] = [];
  let head: Part[] = [];
  let bodyDepth = 0;
  for (const part of partsOf(text)) {
    if (bodyDepth > 0) {
      if (part.text === '{') bodyDepth++;
      else if (part.text === '}') bodyDepth = text[part.startIndex - 1] === '\n' ? 0 : bodyDepth - 1;
      continue;
    }
    const last = head.at(-1);
    const isLabel = part.text === ':' && last && [...ACCESS, ...QT_SECTIONS].includes(last.text);
    if (!isLabel && !['{', '}', ';'].includes(part.text)) {
      head.push(part);
      continue;
    }
    const lone = loneMacros(head, part);
    const rest = head.slice(lone.length);
    const ofType = part.text === '{' ? macrosOfType(rest) : undefined;
    found.push(lone, ofType ?? macrosOfFunction(rest));
    if (isLabel && QT_SECTIONS.includes(last.text))
      found.push(ACCESS.includes(head.at(-2)?.text ?? '') ? [last] : [last, part]);
    const holdsValues = rest.some(
      (each) => each.text === 'enum' || (!ofType && (each.hasArguments || each.text === '=')),
    );
    if (part.text === '{' && holdsValues) bodyDepth = 1;
    head = [];
  }
  return found.flat();
}
