import { commandSecrets } from './commands.js';
import { COOKIE_HEADER, cookiesAt } from './cookies.js';
import { VALUE_KEY } from './links.js';
import { namedSecrets } from './named.js';
import { askedByName } from './names.js';
import { privateKeys } from './private-keys.js';
import type { Secret } from './secret.js';
import { urlSecrets } from './urls.js';
import { secretIn } from './values.js';
import { vendorTokens } from './vendors.js';

/** Where two finds start together, the earlier finder names the rule. */
const FINDERS = [vendorTokens, privateKeys, urlSecrets, commandSecrets, namedSecrets];

/** In order, with overlapping finds joined. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const secret of FINDERS.flatMap((find) => find(text)).sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

/** Blanks the secrets in a part of the scanned text that begins at `offset`. A secret may run past either end. */
export function blankSecrets(part: string, offset: number, secrets: readonly Secret[]): string {
  let result = '';
  let position = 0;
  for (const { start, end, rule } of secrets) {
    result += `${part.slice(position, Math.max(0, start - offset))}[REDACTED ${rule}]`;
    position = end - offset;
  }
  return result + part.slice(position);
}

export function redact(text: string): string {
  return blankSecrets(text, 0, findSecrets(text));
}

/** The members of a record that may name its value. */
const NAME_KEY = /^(?:name|key|id|env|header|variable)$|[_a-z](?:name|key)$/i;

function redactNamed(name: string, text: string): string {
  const asked = askedByName(name);
  const secret = asked !== undefined && secretIn(text, { start: 0, end: text.length }, asked);
  const spans = secret ? [secret] : COOKIE_HEADER.test(name) ? cookiesAt(text, 0) : [];
  return blankSecrets(
    text,
    0,
    spans.map((span) => ({ ...span, rule: 'credential' })),
  );
}

/** A value is often known for a secret only by its name: the key that holds it, or the name of its record. */
function redactUnder(name: string, value: unknown): unknown {
  if (typeof value === 'string') return redactNamed(name, redact(value));
  if (Array.isArray(value)) return value.map((item) => redactUnder(name, item));
  if (value === null || typeof value !== 'object') return value;
  const members = Object.entries(value);
  const ownNames = members.flatMap(([key, member]) => (typeof member === 'string' && NAME_KEY.test(key) ? member : []));
  const recordName = ownNames.find((each) => askedByName(each) !== undefined || COOKIE_HEADER.test(each)) ?? name;
  return Object.fromEntries(
    members.map(([key, member]) => [redact(key), redactUnder(VALUE_KEY.test(key) ? recordName : key, member)]),
  );
}

/** Redacts every string of a JSON value. */
export function redactValue<T>(value: T): T {
  return redactUnder('', value) as T;
}
