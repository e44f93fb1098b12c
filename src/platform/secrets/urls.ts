import { LIKENESS, type Likeness, likenessOf } from './likeness.js';
import { quoteBefore } from './literals.js';
import { isNoise } from './noise.js';
import type { Secret } from './secret.js';

/** Long enough for a token as the password. The bound keeps the time linear. */
const MOST_USERINFO_LENGTH = 2048;
/** A URL of any scheme, and Oracle's `jdbc:oracle:thin:user/password@host`. */
const AUTHORITY_START = /:\/\/|:\\\/\\\/|:(?:thin|oci):/g;
/** Go's drivers take `user:password@tcp(host)`, with no scheme. */
const DRIVER_ADDRESS = /@(?:tcp|unix)\(/g;
const URL_END = /\s|:\/\//;
const NOT_IN_USER = /[/?#,;"'`]|^\[/;
/** A port and what follows it in a URL without credentials: a path or a query. */
const PORT_AND_PATH = /^\d{1,5}(?:\/[\w.~%-]{0,80}(?:\/|$)|\/[a-z]{3}|[?#;](?:$|[\w-]{1,40}=|\/))/;
/** Or a further host, or the end of a string. */
const PORT_IN_LIST = /^\d{1,5}[,"'`)\]>\\]/;
const SELDOM_IN_PASSWORD = /[/"'`]/;
/** What follows the `@` that ends the credentials, where a later `@` belongs to a path or a query. */
const HOST_AND_MORE = /^(?:[a-z\d.-]{2,255}|\[[\da-f:]{2,45}\]|\$?\{\w{1,40}\})(?::\d{1,5})?[/?#,;"'`)\]]/;
const BEFORE_USER = ' \t\n"\'`(';

function judged(text: string, start: number, end: number, asked: Likeness): Secret[] {
  return likenessOf(text.slice(start, end)) >= asked ? [{ start, end, rule: 'url' }] : [];
}

/** A password may hold an `@` of its own, so the host begins after the last one that no host and path precede. */
function endOfUserinfo(url: string, from: number): number {
  const [first = '', ...parts] = url.slice(from).split('@');
  if (parts.length === 0) return 0;
  const host = parts.slice(0, -1).findIndex((part) => HOST_AND_MORE.test(part) && !isNoise(part));
  return from + [first, ...parts.slice(0, host)].join('@').length;
}

function userinfoAt(text: string, start: number, separator: string): Secret[] {
  const window = text.slice(start, start + MOST_USERINFO_LENGTH);
  const word = window.slice(0, URL_END.exec(window)?.index);
  if (!word.includes('@')) return [];
  const quote = quoteBefore(text, start);
  const url = quote ? (word.split(quote, 1)[0] ?? '') : word;
  // The user may be a mail address, so the search for the host starts at the password.
  const split = url.indexOf(separator);
  const hasPassword = split >= 0 && url.includes('@', split) && !NOT_IN_USER.test(url.slice(0, split));
  const userinfo = url.slice(0, endOfUserinfo(url, hasPassword ? split : 0));
  const user = hasPassword ? url.slice(0, split) : userinfo;
  const password = userinfo.slice(user.length + 1);
  if (NOT_IN_USER.test(user) || PORT_AND_PATH.test(password)) return [];
  if (PORT_IN_LIST.test(password) && !isNoise(password)) return [];
  const asked = SELDOM_IN_PASSWORD.test(password) ? LIKENESS.mixed : LIKENESS.label;
  return [
    // A token is often sent as the user.
    ...judged(text, start, start + user.length, LIKENESS.random),
    ...judged(text, start + user.length + 1, start + userinfo.length, asked),
  ];
}

/** The credentials before the host of a URL. Those in a query have names, and are found by them. */
export function urlSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { 0: opening, index } of text.matchAll(AUTHORITY_START)) {
    secrets.push(...userinfoAt(text, index + opening.length, opening.endsWith('/') ? ':' : '/'));
  }
  let earliest = 0;
  for (const { index } of text.matchAll(DRIVER_ADDRESS)) {
    let start = index;
    while (start > earliest && !BEFORE_USER.includes(text.charAt(start - 1))) start--;
    const userinfo = text.slice(start, index);
    const colon = userinfo.indexOf(':');
    if (colon >= 0 && !userinfo.includes('://'))
      secrets.push(...judged(text, start + colon + 1, index, LIKENESS.label));
    earliest = index;
  }
  return secrets;
}
