import { LIKENESS, type Likeness, likenessOf } from './likeness.js';
import type { Secret } from './secret.js';

/** Long enough for a token as the password. The bound keeps the time linear. */
const MOST_USERINFO_LENGTH = 2048;
/** A URL of any scheme, and Oracle's `jdbc:oracle:thin:user/password@host`. */
const AUTHORITY_START = /:\/\/|:\\\/\\\/|:(?:thin|oci):/g;
/** Go's drivers take `user:password@tcp(host)`, with no scheme. */
const DRIVER_ADDRESS = /@(?:tcp|unix)\(/g;
const URL_END = /[\s"'`]|:\/\//;
const HOST_END = /[/?#,;]/;
const PORT = /^\d{1,5}[/?#,;]/;
const BEFORE_USER = ' \t\n"\'`(';

function judged(text: string, start: number, end: number, asked: Likeness): Secret[] {
  return likenessOf(text.slice(start, end)) >= asked ? [{ start, end, rule: 'url' }] : [];
}

function userinfoAt(text: string, start: number, separator: string): Secret[] {
  const window = text.slice(start, start + MOST_USERINFO_LENGTH);
  const url = window.slice(0, URL_END.exec(window)?.index);
  // The user may be a mail address, so the search starts at the password, unless what looks like one is a port.
  const passwordStart = url.indexOf(separator) + 1;
  const afterPassword = PORT.test(url.slice(passwordStart)) ? -1 : url.indexOf('@', passwordStart);
  const isInAuthority = !HOST_END.test(url.slice(0, Math.max(0, passwordStart - 1)));
  const firstAt = afterPassword >= 0 && isInAuthority ? afterPassword : url.indexOf('@');
  if (firstAt < 0) return [];
  // The password may hold an `@` of its own, so the host begins after the last one.
  const hostEnd = HOST_END.exec(url.slice(firstAt))?.index ?? url.length;
  const userinfo = url.slice(0, url.lastIndexOf('@', firstAt + hostEnd));
  const split = userinfo.indexOf(separator);
  const user = split < 0 ? userinfo : userinfo.slice(0, split);
  const password = userinfo.slice(user.length + 1);
  if (HOST_END.test(user) || user.startsWith('[') || PORT.test(password)) return [];
  const asked = password.includes('/') ? LIKENESS.mixed : LIKENESS.label;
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
