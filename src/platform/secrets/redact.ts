import { namedSecrets } from './named.js';
import { askedByName } from './names.js';
import { privateKeys } from './private-keys.js';
import type { Secret } from './secret.js';
import { urlSecrets } from './urls.js';
import { secretIn } from './values.js';
import { vendorTokens } from './vendors.js';

/** Where two finds start together, the earlier finder names the rule. */
const FINDERS = [vendorTokens, privateKeys, urlSecrets, namedSecrets];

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

/** A value is often known for a secret only by the key that holds it. */
function redactUnder(key: string, value: unknown): unknown {
  if (typeof value === 'string') {
    const text = redact(value);
    const asked = askedByName(key);
    const secret = asked !== undefined && secretIn(text, { start: 0, end: text.length }, asked);
    return secret ? blankSecrets(text, 0, [{ ...secret, rule: 'credential' }]) : text;
  }
  if (Array.isArray(value)) return value.map((item) => redactUnder(key, item));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [redact(name), redactUnder(name, member)]));
}

/** Redacts every string of a JSON value. */
export function redactValue<T>(value: T): T {
  return redactUnder('', value) as T;
}
