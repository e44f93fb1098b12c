import { fromAllLanguages } from '../../languages/registry.js';
import { programName } from './purposes.js';
import { type SimpleUnit, simpleUnitsIn, type Unit } from './syntax.js';

// What the later programs of a pipe do with a failure of an earlier one, whose own status the shell drops.

export type PipedVerdict = 'kept' | 'lost' | 'unknown';

const REPORTERS = fromAllLanguages(({ tools }) => tools?.reporters);
const COPYING = ['tee', 'cat'];
/** Their status says nothing of whether the text that they read tells of a failure. */
const TEXT_TOOLS = new Set([
  ...COPYING,
  ...': true echo printf read head tail grep egrep fgrep rg sed awk cut tr sort uniq wc'.split(' '),
  ...'less more column nl ts fold gzip'.split(' '),
]);
const SETS_STATUS = /\bexit\b|\b[qQ] ?[1-9]/;
/** As in `go run` and `go tool`. */
const LAUNCHING_VERBS = ['run', 'tool'];

function programOf({ words }: SimpleUnit): string {
  const isLaunched = LAUNCHING_VERBS.includes(words[1]?.text ?? '') && !TEXT_TOOLS.has(words[0]?.text ?? '');
  return programName(words[isLaunched ? 2 : 0]?.text ?? '');
}

function verdictOf(unit: SimpleUnit): PipedVerdict {
  const [program, words] = [programOf(unit), unit.words.map(({ text }) => text)];
  if (TEXT_TOOLS.has(program)) {
    const isScripted = ['awk', 'sed'].includes(program) && words.some((word) => SETS_STATUS.test(word));
    return isScripted ? 'unknown' : 'lost';
  }
  const reporter = REPORTERS.find((each) => each.program === program);
  if (!reporter) return 'unknown';
  const { option } = reporter;
  return !option || words.some((word) => word.endsWith(option)) ? 'kept' : 'lost';
}

/** What becomes of a failure at the start of a pipe. */
export function verdictThrough([, ...readers]: readonly Unit[]): PipedVerdict {
  const last = readers.at(-1);
  const verdicts = last ? simpleUnitsIn(last).map(verdictOf) : [];
  if (verdicts.every((verdict) => verdict === 'lost')) return 'lost';
  if (last?.kind !== 'simple' || verdicts[0] !== 'kept') return 'unknown';
  // A filter on the way may take out the lines that tell of the failure.
  const isWhole = readers.slice(0, -1).every((unit) => unit.kind === 'simple' && COPYING.includes(programOf(unit)));
  return isWhole ? 'kept' : 'unknown';
}
