import { lazy } from '../platform/collections.js';
import { extensionOf } from '../platform/paths.js';
import { cpp } from './cpp/index.js';
import { csharp } from './csharp/index.js';
import { dart } from './dart/index.js';
import { elixir } from './elixir/index.js';
import { go } from './go/index.js';
import { groovy } from './groovy/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import { kotlin } from './kotlin/index.js';
import type { Embedding, Language, Parsing } from './language.js';
import { other } from './other/index.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';
import { scala } from './scala/index.js';
import { shell } from './shell/index.js';
import { swift } from './swift/index.js';

export const LANGUAGES: readonly Language[] = [
  cpp,
  csharp,
  dart,
  elixir,
  go,
  groovy,
  java,
  javascript,
  kotlin,
  other,
  php,
  python,
  ruby,
  rust,
  scala,
  shell,
  swift,
];

/** The name of a tree-sitter grammar. */
export type Grammar = string;

/** The grammar of commands. */
export const SHELL_GRAMMAR: Grammar = 'bash';

/** A grammar, with the pack that it is from. */
export function parsingOf(grammar: Grammar): { language: Language; parsing: Parsing } {
  for (const language of LANGUAGES) {
    const parsing = language.grammars?.find(({ name }) => name === grammar);
    if (parsing) return { language, parsing };
  }
  throw new Error(`no language has the ${grammar} grammar`);
}

/** One list from all packs. */
export function fromAllLanguages<T>(pick: (language: Language) => readonly T[] | undefined): T[] {
  return LANGUAGES.flatMap((language) => pick(language) ?? []);
}

const byExtension = lazy(() => {
  const readers = new Map<string, { language: Language; parsing?: Parsing; embedding?: Embedding }>();
  for (const language of LANGUAGES) {
    for (const extension of language.unparsedExtensions ?? []) readers.set(extension, { language });
    for (const parsing of language.grammars ?? [])
      for (const extension of parsing.extensions) readers.set(extension, { language, parsing });
    for (const embedding of language.embeddings ?? [])
      for (const extension of embedding.extensions) readers.set(extension, { language, embedding });
  }
  return readers;
});

/** Undefined for a file that is not code. */
export function languageOf(path: string): Language | undefined {
  return byExtension().get(extensionOf(path))?.language;
}

/** The grammar that reads all of a file. */
export function grammarOf(path: string): Grammar | undefined {
  return byExtension().get(extensionOf(path))?.parsing?.name;
}

export function embeddingOf(path: string): Embedding | undefined {
  return byExtension().get(extensionOf(path))?.embedding;
}

export function isCode(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** Files of one family can test each other. */
export function familyOf(path: string): string {
  return languageOf(path)?.family ?? extensionOf(path);
}
