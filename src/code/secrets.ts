import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { lazy } from '../core/collections.js';

export interface Secret {
  start: number;
  end: number;
  rule: string;
}

interface Scanner {
  file?(source: { content: string; ext: string }): unknown;
}

/** Shapes that secretlint's recommended rules lack. Where there is a group, it is the secret. */
const MORE_RULES: Record<string, RegExp> = {
  stripe: /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{20,200}/dg,
  google: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})/dg,
  pypi: /\bpypi-AgE[\w-]{50,300}/dg,
  jwt: /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{20,1000}/dg,
  azure: /\bAccountKey=([A-Za-z0-9+/]{60,100}={0,2})/dg,
  credential:
    /(?:secret|token|passw(?:or)?d|(?:api|access|private|secret|auth)[_-]?key)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["'`]?(?=[\w+/=-]{0,200}\d)(?=[\d+/=_-]{0,200}[a-z])([\w+/=-]{24,200})(?![\w+/=.(<[-])/dgi,
};

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_MATERIAL = /[A-Za-z0-9+/]{40}/;
const MOST_KEY_LENGTH = 16_384;

/** Covers short, encrypted, concatenated and unterminated keys, all of which secretlint's rule lets through. */
function privateKeys(text: string): Secret[] {
  return [...text.matchAll(KEY_HEADER)].flatMap((header): Secret[] => {
    const start = header.index + header[0].length;
    if (!KEY_MATERIAL.test(text.slice(start, start + 300))) return [];
    const rest = text.slice(start, start + MOST_KEY_LENGTH);
    const footer = rest.indexOf('-----END');
    const length =
      footer >= 0 ? footer : (/^[\s\S]{0,300}?(?:[\w+/=]{40,}\W{0,40})+[\w+/=]*/.exec(rest)?.[0].length ?? 0);
    return [{ start, end: start + length, rule: 'privatekey' }];
  });
}

// The scanners are called directly, without the comment filter, so no text can switch a rule off.
const secretlint = lazy(() => {
  let found: Secret[] = [];
  let content = '';
  const scanners = rules
    .filter(({ meta }) => !/(filter-comments|privatekey)$/.test(meta.id))
    .map((creator) => {
      const rule = creator.meta.id.replace('@secretlint/secretlint-rule-', '');
      const context = {
        createTranslator: () => (_id: string, data: Record<string, string>) => Object.values(data).at(-1) ?? '',
        report({ message: value, range: [start, end] }: { message: string; range: [number, number] }): void {
          // Some rules give the range of the variable's name, so the reported value is looked up as well.
          const at = value.length === end - start ? content.indexOf(value, start) : -1;
          found.push(at >= 0 ? { start: at, end: at + value.length, rule } : { start, end, rule });
        },
      };
      return creator.create(context as never, { enableIDScanRule: true } as never) as Scanner;
    });
  return (text: string): Secret[] => {
    [content, found] = [text, []];
    for (const scanner of scanners) scanner.file?.({ content, ext: '' });
    return found;
  };
});

/** In order, with overlapping finds joined. */
export function findSecrets(text: string): Secret[] {
  const more = Object.entries(MORE_RULES).flatMap(([rule, pattern]) =>
    Array.from(text.matchAll(pattern), ({ indices }): Secret => {
      const [start, end] = indices?.at(-1) ?? [0, 0];
      return { start, end, rule };
    }),
  );
  const secrets: Secret[] = [];
  for (const secret of [...secretlint()(text), ...privateKeys(text), ...more].sort((a, b) => a.start - b.start)) {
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

function mapStrings(value: unknown, map: (text: string) => string): unknown {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [map(key), redactMember(key, member, map)]));
}

/** A value is often known for a secret only by the key that holds it. */
function redactMember(key: string, member: unknown, map: (text: string) => string): unknown {
  if (typeof member !== 'string') return mapStrings(member, map);
  const label = `${key}: `;
  const labelled = map(label + member);
  return labelled.startsWith(label) ? labelled.slice(label.length) : map(member);
}

/** Redacts every string of a JSON value. One scan of them all comes first, since most values hold no secret. */
export function redactValue<T>(value: T): T {
  const texts: string[] = [];
  mapStrings(value, (text) => {
    texts.push(text);
    return text;
  });
  return findSecrets(texts.join('\n')).length === 0 ? value : (mapStrings(value, redact) as T);
}
