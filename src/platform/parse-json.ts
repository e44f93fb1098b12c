import { type Complaint, refuse } from './complaint.js';
import { messageOf } from './errors.js';
import { MOST_NESTING, TOO_DEEP } from './nesting.js';
import { grouped, shorten } from './text.js';

const MOST_JSON_VALUES = 5_000_000;

export function closingQuote(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text[before] === '\\') before--;
    if ((quote - before) % 2 === 1) return quote;
  }
  return text.length;
}

/** Measured on the text, since a bracket of one byte parses to an object of some fifty. */
function boundJson(text: string, complaint: Complaint): void {
  let depth = 0;
  let values = 0;
  for (let position = 0; position < text.length; position++) {
    const character = text[position];
    if (character === '"') position = closingQuote(text, position);
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      values++;
      if (++depth > MOST_NESTING) throw refuse(complaint, TOO_DEEP);
    }
  }
  if (values > MOST_JSON_VALUES) throw refuse(complaint, `has over ${grouped(MOST_JSON_VALUES)} values`);
}

export function parseJson(text: string, complaint: Complaint): unknown {
  boundJson(text, complaint);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser quotes the text around the fault, which may be part of a secret. So it is not kept as a cause.
    throw refuse(complaint, 'is not valid JSON', [messageOf(error).replace(/, (\.\.\.)?".*$/s, '')]);
  }
}

/** The first key that one object of a valid JSON text gives twice. */
function repeatedKey(text: string): string | undefined {
  const open: Set<string>[] = [];
  let [start, end] = [0, 0];
  for (let position = 0; position < text.length; position++) {
    const character = text[position];
    if (character === '"') {
      start = position;
      position = closingQuote(text, position);
      end = position + 1;
    } else if (character === '{') open.push(new Set());
    else if (character === '}') open.pop();
    else if (character === ':') {
      const key: string = JSON.parse(text.slice(start, end));
      if (open.at(-1)?.has(key)) return key;
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}

/** For text that another program acts on. Parsers differ over a repeated key, so we might judge one value and it use the other. */
export function parseUnambiguousJson(text: string, complaint: Complaint): unknown {
  const value = parseJson(text, complaint);
  const key = repeatedKey(text);
  if (key !== undefined) throw refuse(complaint, `gives the key ${JSON.stringify(shorten(key, 100))} twice`);
  return value;
}
