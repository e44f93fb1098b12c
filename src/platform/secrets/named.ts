import { memoize } from '../collections.js';
import { linkAfter } from './links.js';
import { askedByName, NAME_STEM } from './names.js';
import { matchAt, type Secret } from './secret.js';
import { valuesAfter } from './values.js';

/** Only this much of a name is read. */
const MOST_NAME_LENGTH = 100;
/** A name that is only passed or read is given nothing. Most are, and this spares splitting them into words. */
const ONLY_USED = /(?:\(\))?\)?;|\.[A-Za-z_]{1,40}[^\w(]/y;
const REST_OF_NAME = /[\w-]*/y;
const NAME_CHARACTER = /[\w.-]/;

/** Finds each secret's name by its words, then what links it to a value, then judges the value. */
export function namedSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  const askedBy = memoize(askedByName);
  NAME_STEM.lastIndex = 0;
  while (NAME_STEM.test(text)) {
    const end = NAME_STEM.lastIndex + matchAt(REST_OF_NAME, text, NAME_STEM.lastIndex).length;
    NAME_STEM.lastIndex = end;
    if (matchAt(ONLY_USED, text, end)) continue;
    let start = end;
    while (end - start < MOST_NAME_LENGTH && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
    const asked = askedBy(text.slice(start, end));
    const link = asked === undefined ? undefined : linkAfter(text, { start, end });
    if (asked === undefined || !link) continue;
    for (const value of valuesAfter(text, link, asked)) {
      secrets.push({ ...value, rule: 'credential' });
      NAME_STEM.lastIndex = value.end;
    }
  }
  return secrets;
}
