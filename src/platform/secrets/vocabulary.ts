const WORD = /[A-Z]?[a-z]+|[A-Z]{1,64}(?![a-z])|\d+/g;

/** The words and numbers of a name in any style, in lower case. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A value made of these words alone stands in for a secret. */
export const STAND_INS = wordSet(`
  access admin api auth bar baz bearer change changeit changeme client credential credentials dummy example fake foo
  here hidden insert key masked me my mypassword new old pass passphrase passwd password passwords placeholder private
  pw pwd redacted replace root sample secret secrets some test the todo token tokens user username value with your`);

/** Words of messages and settings, which people seldom put in a password. */
export const ORDINARY = wordSet(`
  a already always an and any are at auto be been blank by can cannot confirm current default disabled empty enabled
  enter error false field for from has id if in include incorrect inherit input invalid is it missing must name never
  nil no none not null of off omit on optional or please read required reset same should text that this to too true
  undefined unknown use valid was when write wrong yes`);

/** Types, encodings and algorithms, whose names mix letters and digits as a password does. */
export const TECHNICAL = wordSet(`
  aes argon array ascii base basic bcrypt bool boolean buffer byte bytes char digest ecdsa ed es float hex hmac hs http
  int integer iso latin md number oauth object pbkdf pkcs rfc rs rsa scrypt sha str string tls uint utf uuid varchar`);
