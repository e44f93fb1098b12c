import { type OUTSIDE, type Term, UNKNOWN } from '../../languages/symbols/terms.js';
import type { Entity, ParsedFile } from './parsed-file.js';

export type TermOf<Kind extends Term['is']> = Extract<Term, { is: Kind }>;
/** A term, with the file whose scopes its parts are read in. */
type Placed<Kind extends Term['is']> = TermOf<Kind> & { parsed: ParsedFile };

export interface Module {
  is: 'module';
  paths: readonly string[];
  specifier: string;
  importer: ParsedFile;
}

/** Every place where it could be was read, and it is in none. */
export const ABSENT = { is: 'absent' } as const;

export type Meaning =
  | Entity
  | Module
  | Placed<'shape'>
  | Placed<'signature'>
  | Placed<'list'>
  | typeof OUTSIDE
  | typeof UNKNOWN
  | typeof ABSENT;

/** What a change removed is not found, so that a search goes on for what may have taken its place. */
export function isFound(meaning: Meaning): boolean {
  return meaning.is === 'entity'
    ? !meaning.parsed.isOld
    : meaning.is !== 'unknown' && meaning.is !== 'absent' && meaning.is !== 'outside';
}

/** What two places say together. So a use was left behind for certain only if nothing else can serve it now. */
export function combined(first: Meaning, second: Meaning = ABSENT): Meaning {
  if (isFound(first) || second.is === 'absent') return first;
  if (isFound(second) || first.is === 'absent') return second;
  return first.is === second.is ? first : UNKNOWN;
}

export function firstFound<T>(sources: Iterable<T>, lookUp: (source: T) => Meaning): Meaning {
  let result: Meaning = ABSENT;
  for (const source of sources) {
    result = combined(result, lookUp(source));
    if (isFound(result)) break;
  }
  return result;
}
