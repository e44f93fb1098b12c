import { LIKENESS, type Likeness } from './likeness.js';
import { wordSet, wordsOf } from './vocabulary.js';

/** Every secret's name holds one of these, so one quick search finds the few places worth a closer look. */
export const NAME_STEM = /pass|pw|secret|token|key|auth|cred|bearer|basic|sig|salt|pepper|identified|cookie/gi;

/** Nouns that mean little but a secret. */
const CERTAIN = wordSet('password passwd passphrase passcode secret');
/** Nouns that other trades use too: a lexer has tokens, and a compiler has passes. */
const LIKELY = wordSet(`
  pass pw pwd token auth authorization credential credentials creds bearer identified requirepass
  apikey accesskey secretkey privatekey authkey masterkey appkey storepass keypass`);
const POSSIBLE = wordSet('key keys tokens secrets passwords basic sig signature salt pepper');
/** These make a doubtful noun one step more certain, as in `api_key` and `db_pass`. */
const QUALIFIERS = wordSet(`
  access account admin api app auth client consumer crypto database db encrypt encryption ftp hmac jwt license mail
  master mysql private proxy redis root secret service shared signing smtp subscription user`);
/** These leave the meaning as it was, as in `secret_key_base` and `password_prod`. */
const NEUTRAL_ENDINGS = wordSet(`
  b base bytes confirm confirmation default dev hex live local new old plain prod production raw staging str string test
  text val value`);
/** A name that ends in one of these describes a secret and does not hold it. */
const DESCRIBING_ENDINGS = wordSet(`
  algorithm alphabet arn chars charset class dir endpoint env error field file fingerprint format id ids label length
  message method name names param path pattern prefix re ref regex type uri url`);
const NOT_SECRET = wordSet('public pub publishable cache primary foreign sort partition idempotency socket websocket');
const NUMBER = /^\d/;
/** Such as `PGPASSWORD` and `authtoken`. */
const JOINED_NOUN = /(?:password|passwd|secret|token|apikey)$/;

function askedByNoun(word: string, before: string): Likeness | undefined {
  const noun = JOINED_NOUN.exec(word)?.[0] ?? word;
  if (CERTAIN.has(noun) || (noun === 'key' && before === 'secret')) return LIKENESS.words;
  const isQualified = QUALIFIERS.has(before);
  if (LIKELY.has(noun)) return isQualified && noun.startsWith('p') ? LIKENESS.words : LIKENESS.mixed;
  if (POSSIBLE.has(noun)) return isQualified ? LIKENESS.mixed : LIKENESS.random;
  return undefined;
}

/** The likeness that a value needs to count as a secret under this name. Nothing, if it is no secret's name. */
export function askedByName(name: string): Likeness | undefined {
  const words = wordsOf(name);
  const last = words.findLastIndex((word) => !NEUTRAL_ENDINGS.has(word) && !NUMBER.test(word));
  const [noun = '', before = ''] = [words[last], words[last - 1]];
  if (DESCRIBING_ENDINGS.has(noun) || NOT_SECRET.has(before)) return undefined;
  const asked = askedByNoun(noun, before);
  if (asked !== undefined) return asked;
  // The noun may come first, as in `password_for_admin`; such a name tells less.
  const inner = wordsOf(name.slice(name.lastIndexOf('.') + 1)).map((word, index, all) =>
    askedByNoun(word, all[index - 1] ?? ''),
  );
  if (inner.includes(LIKENESS.words)) return QUALIFIERS.has(noun) ? LIKENESS.mixed : LIKENESS.random;
  return inner.includes(LIKENESS.mixed) ? LIKENESS.random : undefined;
}
