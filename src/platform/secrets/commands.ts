import { LIKENESS, likenessOf, MOST_JUDGED_LENGTH } from './likeness.js';
import { wholeLiteral, wholeStringAt, wordAt } from './literals.js';
import type { Secret } from './secret.js';

const USER_FLAG = / (?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,80}:/;
const JOINED_FLAG = / -p/;
const SPACED_FLAG = / -p ?/;
/** A short flag means a password only to the program that takes it. */
const PASSWORD_FLAGS: Record<string, RegExp> = {
  curl: USER_FLAG,
  mysql: JOINED_FLAG,
  mariadb: JOINED_FLAG,
  mongo: SPACED_FLAG,
  sshpass: SPACED_FLAG,
  'docker login': SPACED_FLAG,
  'redis-cli': / -a /,
};
const PROGRAM = /(curl|mysql|mariadb|mongo|sshpass|docker login|redis-cli)(?:dump|admin|sh|\.exe)?(?= )/g;
const COMMAND_END = /[^\\\r]\r?\n| [|&]|; /;

/** The passwords in command lines, where no name tells them. */
export function commandSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { 0: called, 1: program = '', index } of text.matchAll(PROGRAM)) {
    const offset = index + called.length;
    if (offset < (secrets.at(-1)?.end ?? 0)) continue;
    const rest = text.slice(offset, offset + MOST_JUDGED_LENGTH);
    const flag = PASSWORD_FLAGS[program]?.exec(rest.slice(0, COMMAND_END.exec(rest)?.index));
    if (!flag) continue;
    const at = offset + flag.index + flag[0].length;
    const value = wholeStringAt(text, at) ?? wordAt(text, at);
    if (likenessOf(text.slice(value.start, value.end)) >= LIKENESS.words)
      secrets.push({ start: value.start, end: wholeLiteral(value).end, rule: 'credential' });
  }
  return secrets;
}
