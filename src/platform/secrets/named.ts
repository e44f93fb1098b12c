import { memoize } from '../collections.js';
import { COOKIE_HEADER, cookiesAt } from './cookies.js';
import { LIKENESS, MOST_JUDGED_LENGTH } from './likeness.js';
import { linkAfter } from './links.js';
import { askedByName, NAME_STEM } from './names.js';
import { matchAt, type Secret } from './secret.js';
import { valuesAfter } from './values.js';

/** Looks back from the end of a name. Only so much of it is read. */
const NAME_BEFORE = /(?<=([\w.-]{1,100}))/y;
/** A name that is only passed or read is given nothing. Most are, and this spares splitting them into words. */
const ONLY_USED = /(?:\(\))?\)?;|\.[A-Za-z_]{1,40}[^\w(]/y;
/**
 * What a random value has at the least: two odd places in one word, letters that spell nothing, or a scheme. Most
 * names are doubtful ones, such as `key`, with none of that nearby, and then no other expression is compiled or run.
 */
const MAYBE_RANDOM =
  /(?:[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z][a-z]?[A-Z]|\w[!@#$%^&*~])[^\s,]{0,12}(?:[A-Za-z]\d|\d[A-Za-z]|\d{3}|[A-Z]{2}|[a-z][A-Z][a-z]?[A-Z]|[!@#$%^&*~]\w)|[a-z][A-Z]{2}[\w+/-]{0,12}[a-z][A-Z]|[b-df-hj-np-tv-xz]{7}|(?:[Bb]earer|Basic|Token) \w/;
const REST_OF_NAME = /[\w-]*/y;

/** Finds each secret's name by its words, then what links it to a value, then judges the value. */
export function namedSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  const askedBy = memoize(askedByName);
  NAME_STEM.lastIndex = 0;
  while (NAME_STEM.test(text)) {
    const end = NAME_STEM.lastIndex + matchAt(REST_OF_NAME, text, NAME_STEM.lastIndex).length;
    NAME_STEM.lastIndex = end;
    if (matchAt(ONLY_USED, text, end)) continue;
    NAME_BEFORE.lastIndex = end;
    const name = NAME_BEFORE.exec(text)?.[1] ?? '';
    const holdsCookies = COOKIE_HEADER.test(name);
    const asked = askedBy(name);
    if (asked === undefined && !holdsCookies) continue;
    if (asked === LIKENESS.random && !MAYBE_RANDOM.test(text.slice(end, end + MOST_JUDGED_LENGTH))) continue;
    const link = linkAfter(text, { start: end - name.length, end });
    if (!link) continue;
    const cookies = holdsCookies ? cookiesAt(text, link.end) : [];
    for (const value of asked === undefined || cookies.length > 0 ? cookies : valuesAfter(text, link, asked)) {
      secrets.push({ ...value, rule: 'credential' });
      NAME_STEM.lastIndex = value.end;
    }
  }
  return secrets;
}
