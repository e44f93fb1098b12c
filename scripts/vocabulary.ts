import { Tiktoken } from 'tiktoken';
import o200k from 'tiktoken/encoders/o200k_base.json' with { type: 'json' };
import { CLASS, CLASS_BITS } from '../src/platform/tokens/split.js';
import { packVocabulary } from '../src/platform/tokens/vocabulary.js';

const CODE_POINTS = 0x110000;
/** Later entries win, so a newline is not just a space. */
const PATTERNS: [keyof typeof CLASS, string][] = [
  ['upper', '[\\p{Lu}\\p{Lt}]'],
  ['lower', '\\p{Ll}'],
  ['caseless', '[\\p{Lm}\\p{Lo}]'],
  ['mark', '\\p{M}'],
  ['number', '\\p{N}'],
  ['space', '\\s'],
  ['newline', '[\\r\\n]'],
];

const encoder = o200k as unknown as { bpe_ranks: string };
const encodedTokens = encoder.bpe_ranks.trim().split(' ').slice(2);

/** Asks tiktoken's own regex engine: text that its split pattern does not match is dropped from the encoding. */
function classRanges(): number[] {
  const points = Array.from({ length: CODE_POINTS }, (_, point) => point).filter(
    (point) => point < 0xd800 || point > 0xdfff,
  );
  const everything = points.map((point) => String.fromCodePoint(point)).join('');
  const singleBytes = `! 0 ${encodedTokens.slice(0, 256).join(' ')}`;
  const classes = new Uint8Array(CODE_POINTS);
  for (const [name, pattern] of PATTERNS) {
    const matcher = new Tiktoken(singleBytes, {}, pattern);
    const matched = Buffer.from(matcher.decode(matcher.encode_ordinary(everything))).toString();
    for (const character of matched) classes[character.codePointAt(0) ?? 0] = CLASS[name];
    matcher.free();
  }
  return [...classes].flatMap((value, point) =>
    point === 0 || value !== classes[point - 1] ? (point << CLASS_BITS) | value : [],
  );
}

export function buildVocabulary(): Buffer {
  return packVocabulary(
    encodedTokens.map((token) => Buffer.from(token, 'base64')),
    classRanges(),
  );
}
