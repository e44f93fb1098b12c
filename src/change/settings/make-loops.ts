import { type LinePiece, sliceOfPieces, textOfPieces } from '../../languages/settings/lines.js';

// Make's `$(foreach name,list,body)` writes its body once for each word, and the body often holds whole commands.

const LOOP = /\$([({])foreach\s+([\w.-]+)\s*,/;
const BETWEEN_WORDS = /[\s\\]+/;
/** Real recipes have a loop or two. These keep nested ones from multiplying. */
const MOST_LOOPS = 20;
const MOST_WORDS = 16;
const MOST_LENGTH = 4000;

/** The first `wanted` from `start` on that stands in no inner pair of these brackets. */
function indexOutside(text: string, start: number, wanted: string, [opener, closer]: string): number | undefined {
  for (let at = start, depth = 0; at < text.length && depth >= 0; at++) {
    if (depth === 0 && text[at] === wanted) return at;
    depth += Number(text[at] === opener) - Number(text[at] === closer);
  }
  return undefined;
}

function withWord(body: readonly LinePiece[], name: string, word: string): LinePiece[] {
  const references = [`$(${name})`, `\${${name}}`, ...(name.length === 1 ? [`$${name}`] : [])];
  const fill = (text: string): string => references.reduce((each, one) => each.split(one).join(word), text);
  // `$$` starts a variable of the shell.
  return body.map(({ text, line }) => ({ text: text.split('$$').map(fill).join('$$'), line }));
}

function unrollFirst(pieces: readonly LinePiece[], expand: (text: string) => string): LinePiece[] | undefined {
  const text = textOfPieces(pieces);
  const loop = text.length > MOST_LENGTH ? null : LOOP.exec(text);
  if (!loop) return undefined;
  const [head, opener, name = ''] = loop;
  const [brackets, start] = [opener === '(' ? '()' : '{}', loop.index + head.length];
  const comma = indexOutside(text, start, ',', brackets);
  const end = comma && indexOutside(text, comma, brackets.charAt(1), brackets);
  if (!comma || !end) return undefined;
  const list = expand(text.slice(start, comma));
  const words = list.split(BETWEEN_WORDS).filter(Boolean);
  const body = sliceOfPieces(pieces, comma + 1, end);
  const space = { text: ' ', line: body.at(-1)?.line ?? 1 };
  // Over a list that is not known, the body is read once, with its variable left open.
  const isKnown = !list.includes('$') && words.length <= MOST_WORDS;
  const rounds = isKnown ? words.flatMap((word) => [...withWord(body, name, word), space]).slice(0, -1) : body;
  return [...sliceOfPieces(pieces, 0, loop.index), ...rounds, ...sliceOfPieces(pieces, end + 1)];
}

/** `expand` fills in the variables of a loop's list, as far as they are known. */
export function unrollLoops(written: readonly LinePiece[], expand: (text: string) => string): readonly LinePiece[] {
  let pieces = written;
  for (let count = 0; count < MOST_LOOPS; count++) {
    const next = unrollFirst(pieces, expand);
    if (!next) break;
    pieces = next;
  }
  return pieces;
}
