import { productionTokens } from '../../languages/testing/files.js';
import { calledNames, isName, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { increment, lazy, memoize } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import type { FileChange } from '../file-change.js';
import { likeness, wordsInText } from './words.js';

// What a change does to the names and texts of the source.

type Side = 'before' | 'after';

/** A text this long is no part of another by chance. */
const TELLING_LENGTH = 8;
/** Each text that a test lost is searched for in this many of the source's. */
const MOST_TEXTS = 500;
/** How many tokens on each side show that one word stands where another stood. */
const CONTEXT_TOKENS = 3;
/** Two texts that share this much of their words are one message, reworded. */
const SAME_MESSAGE = 0.6;
const PLACEHOLDER = /\$?\{[^{}]*\}|%[\w+#.]{1,4}/;
const QUOTE = /["'`\\]/g;

/** Finds a word among these. A message is often built from pieces, so a part of one counts too. */
function finderAmong(words: readonly string[]): (word: string) => string | undefined {
  const all = new Set(words);
  const texts = words
    .flatMap((whole) => whole.split(PLACEHOLDER).map((piece) => ({ whole, piece: piece.trim() })))
    .filter(({ piece }) => piece.length >= TELLING_LENGTH && piece.includes(' '))
    .slice(0, MOST_TEXTS);
  return memoize((word: string) => {
    if (all.has(word)) return word;
    if (word.length < TELLING_LENGTH) return undefined;
    return texts.find(({ piece }) => (word.includes(' ') && piece.includes(word)) || word.includes(piece))?.whole;
  });
}

/** What stands in a template's placeholders to give a text, if anything can. */
function fillingOf(pieces: readonly string[], text: string): string | undefined {
  const [head = '', tail = ''] = [pieces[0], pieces.at(-1)];
  if (pieces.length === 1) return text === head ? '' : undefined;
  if (!text.startsWith(head) || !text.endsWith(tail)) return undefined;
  let rest = text.slice(head.length, text.length - tail.length);
  let filling = '';
  for (const piece of pieces.slice(1, -1)) {
    const at = rest.indexOf(piece);
    if (at < 0) return undefined;
    filling += `${rest.slice(0, at)} `;
    rest = rest.slice(at + piece.length);
  }
  // A placeholder may quote what it is given.
  return (filling + rest).replace(QUOTE, '');
}

const fixedWordsOf = (template: string): Set<string> => new Set(template.split(PLACEHOLDER).flatMap(wordsInText));

const receiversIn = (tokens: Tokens): string[] =>
  tokens.filter((token, index) => tokens[index + 1] === '.' && tokens[index - 1] !== '.' && isName(token));

export class SourceWords {
  constructor(private readonly files: readonly FileChange[]) {}

  private readonly tokens = memoize((side: Side): Tokens[] =>
    this.files.flatMap(({ [side]: file }) => {
      const name = baseName(file?.path ?? '');
      // A module or a fixture is used by the name of its file.
      return file ? [[`"${name}`], [`"${name.split('.')[0]}`], productionTokens(file)] : [];
    }),
  );

  private readonly counts = memoize((side: Side) => {
    const counts = new Map<string, number>();
    for (const tokens of this.tokens(side)) for (const word of wordsOf(tokens)) increment(counts, word);
    return counts;
  });

  private onlyOn(side: Side, other: Side): string[] {
    return [...this.counts(side).keys()].filter((word) => !this.counts(other).has(word));
  }

  private readonly findRemoved = lazy(() => finderAmong(this.onlyOn('before', 'after')));
  private readonly findRemaining = lazy(() => finderAmong([...this.counts('after').keys()]));
  private readonly findIntroduced = lazy(() => finderAmong(this.onlyOn('after', 'before')));

  /** Each of the wanted words, by the tokens around it. */
  private contextsOf(side: Side, wanted: ReadonlySet<string>): Map<string, string> {
    const contexts = new Map<string, string>();
    for (const tokens of this.tokens(side))
      tokens.forEach((token, index) => {
        const word = token.startsWith('"') ? token.slice(1).trim() : token;
        if (!wanted.has(word) || tokens.length <= CONTEXT_TOKENS) return;
        const around = [
          tokens.slice(Math.max(0, index - CONTEXT_TOKENS), index),
          tokens.slice(index + 1, index + 1 + CONTEXT_TOKENS),
        ];
        contexts.set(around.join(' _ '), word);
      });
    return contexts;
  }

  private readonly renamed = lazy(() => {
    const successors = this.contextsOf('after', new Set(this.onlyOn('after', 'before')));
    const removed = this.contextsOf('before', new Set(this.onlyOn('before', 'after')));
    return new Set([...removed].flatMap(([context, word]) => (successors.has(context) ? word : [])));
  });

  private readonly lowered = lazy(() => new Set(this.onlyOn('after', 'before').map((word) => word.toLowerCase())));
  private readonly isRecased = (word: string): boolean => this.lowered().has(word.toLowerCase());

  private readonly newTexts = lazy(() =>
    this.onlyOn('after', 'before')
      .filter((word) => word.includes(' '))
      .slice(0, MOST_TEXTS)
      .map(fixedWordsOf),
  );

  private readonly isReworded = memoize((text: string): boolean => {
    const words = fixedWordsOf(text);
    return text.includes(' ') && this.newTexts().some((other) => likeness(words, other) >= SAME_MESSAGE);
  });

  /** `renamed`: a new word stands where it stood, or a new text says much the same. `thinned`: it is still there, in fewer places. */
  fateOf(word: string): 'removed' | 'renamed' | 'thinned' | 'kept' {
    const removed = this.findRemoved()(word);
    // A message that is reworded keeps the piece by which it was found.
    if (removed !== undefined)
      return this.renamed().has(removed) ||
        this.isRecased(removed) ||
        this.isReworded(removed) ||
        this.findRemaining()(word)
        ? 'renamed'
        : 'removed';
    return (this.counts('after').get(word) ?? 0) < (this.counts('before').get(word) ?? 0) ? 'thinned' : 'kept';
  }

  private readonly called = lazy(
    () => new Set(this.tokens('before').flatMap((tokens) => [...calledNames(tokens), ...receiversIn(tokens)])),
  );

  /** Before the change, itself or as the start of `name.member`. A macro may be called without round brackets. */
  isCalled(word: string): boolean {
    return this.called().has(word) || (isName(word) && word.endsWith('!') && !word.includes(' '));
  }

  /** The parts of the names and texts that the source has less often than it did. */
  readonly cutParts = lazy((): ReadonlySet<string> => {
    const gains = new Map<string, number>();
    for (const [side, sign] of [
      ['before', -1],
      ['after', 1],
    ] as const)
      for (const [word, count] of this.counts(side))
        for (const part of wordsInText(word)) increment(gains, part, sign * count);
    return new Set([...gains].flatMap(([part, gain]) => (gain < 0 ? part : [])));
  });

  isGained(word: string): boolean {
    return (this.counts('after').get(word) ?? 0) > (this.counts('before').get(word) ?? 0);
  }

  /** The messages that one side has more often than the other, each as its fixed pieces. */
  private readonly templatesOf = memoize((side: Side): string[][] => {
    const other = this.counts(side === 'before' ? 'after' : 'before');
    return [...this.counts(side)]
      .flatMap(([word, count]) => (count > (other.get(word) ?? 0) ? [word.split(PLACEHOLDER)] : []))
      .filter((pieces) => pieces.some((piece) => piece.length >= TELLING_LENGTH && piece.includes(' ')))
      .slice(0, MOST_TEXTS);
  });

  /** A message that the source gained gives the new text. If it could give the old one too, the values in it stay. */
  rewords(was: string, is: string): boolean {
    return this.templatesOf('after').some((gained) => {
      const filling = fillingOf(gained, is);
      if (filling === undefined) return false;
      return (
        fillingOf(gained, was) === undefined ||
        this.templatesOf('before').some((lost) => fillingOf(lost, was) === filling)
      );
    });
  }

  isIntroduced(word: string): boolean {
    return this.findIntroduced()(word) !== undefined;
  }
}
