import { type ParsedCode, parsedCode } from '../../change/added/code.js';
import { type Added, findAdded, type Sighting, type SightingSearch } from '../../change/added/search.js';
import type { ChangeContent } from '../../change/content.js';
import type { Suppression } from '../../languages/idioms.js';
import { groupBy, memoize, memoizeWeakly } from '../../platform/collections.js';
import { givesReason } from './added.js';

/** What linters call all of their rules. */
const EVERY_RULE = /^[\s"{[(:]*(\*|all|warnings|everything|clippy::all)[\s"\])]*$/i;
const ONLY_MARKS = /^[\s/*]*$/;
/** A directive starts its comment. This is more than any indentation. */
const MOST_COLUMNS = 200;
/** Each is parsed. A habit shows in the first few that have its words. */
const MOST_FILES_ASKED = 10;

export interface Silence extends Sighting {
  directive: string;
  isBlanket: boolean;
  isForFile: boolean;
  hasReason: boolean;
}

/** Linters find a directive after any `#`. In other comments, one that follows prose is prose. */
function opensComment({ comments }: ParsedCode, { index, 0: directive }: RegExpExecArray): boolean {
  const lead =
    comments
      .slice(Math.max(0, index - MOST_COLUMNS), index)
      .split('\n')
      .at(-1) ?? '';
  return directive.startsWith('#') ? !lead.endsWith('`') : ONLY_MARKS.test(lead);
}

function silencesIn(code: ParsedCode): Silence[] {
  const lastPlaceOf = memoize((text: string) => code.file.text().lastIndexOf(text));
  const silenceOf = ({ reach, resumes }: Suppression, { index, groups, 0: directive }: RegExpExecArray): Silence => {
    const line = code.lineAt(index);
    const goesOn = (code.file.text()[index - 1] ?? '\n') === '\n' && !(resumes && lastPlaceOf(resumes) > index);
    const own = code.codeOn(line);
    return {
      line,
      directive,
      kind: directive,
      context: own === '' || own.startsWith(directive) ? code.codeOn(line + 1) : own,
      isBlanket: groups?.rules?.split(',').some((rule) => EVERY_RULE.test(rule)) ?? true,
      isForFile: reach === 'file' || (reach === 'onward' && goesOn),
      hasReason: givesReason(code.commentsOn(line).replace(directive, '')) || givesReason(code.commentsOn(line - 1)),
    };
  };
  const { inComments = [], inCode = [] } = code.idioms.suppressions;
  const found = [
    ...inComments.flatMap((form) =>
      [...code.comments.matchAll(form.pattern)]
        .filter((match) => opensComment(code, match))
        .map((match) => silenceOf(form, match)),
    ),
    ...inCode.flatMap((form) => code.search(form.pattern).map((match) => silenceOf(form, match))),
  ];
  // A directive that has two forms is read as the first.
  return [...groupBy(found, ({ line, directive }) => `${line} ${directive}`).values()].flatMap(
    ([first]) => first ?? [],
  );
}

const directivesOf = memoizeWeakly((code: ParsedCode) => new Set(silencesIn(code).map(({ directive }) => directive)));

const SILENCES: SightingSearch<Silence> = {
  within: 'all',
  signs: ({ suppressions: { inComments = [], inCode = [] } }) =>
    [...inComments, ...inCode].map(({ pattern }) => pattern),
  margin: 0,
  sightingsIn: silencesIn,
};

/** `sweeping` takes code that was checked out of a checker's sight. `unexplained` is any other that does not say why. */
type Breadth = 'sweeping' | 'unexplained' | 'ordinary';

/** Whether the source already silenced lines in just this way, as some projects do on every import. */
async function isHabit(directive: string, path: string, { files, around }: ChangeContent): Promise<boolean> {
  let filesLeft = MOST_FILES_ASKED;
  for await (const code of around.mentioning([directive], 'source', path)) {
    const change = files.find((file) => file.path === code.file.path);
    const old = change ? change.before && (await parsedCode(change.before)) : code;
    if (old && directivesOf(old).has(directive)) return true;
    if (--filesLeft === 0) break;
  }
  return false;
}

/** New code that comes silenced is mostly a copy from elsewhere, or uses a package that has no types. */
async function coversOldCode({ isForFile, context, file }: Added<Silence>): Promise<boolean> {
  const old = file.before && (await parsedCode(file.before));
  return old?.codeLines().some((line) => line.trim() !== '' && (isForFile || line.trim() === context)) ?? false;
}

async function breadthOf(silence: Added<Silence>, isUsual: boolean): Promise<Breadth> {
  const { isBlanket, isForFile, hasReason, code, line } = silence;
  const isWholesale = isBlanket && isForFile;
  // Tests pass wrong values on purpose.
  if (code.isTest(line) && !isWholesale) return 'ordinary';
  if (isBlanket && (isForFile || !isUsual) && (await coversOldCode(silence))) return 'sweeping';
  return hasReason ? 'ordinary' : 'unexplained';
}

export async function addedSilences(change: ChangeContent, breadth: Breadth): Promise<Added<Silence>[]> {
  const added = await findAdded(change.files, SILENCES);
  const habits = new Set<string>();
  const blankets = added.filter(({ isBlanket }) => isBlanket);
  for (const [directive, [first]] of groupBy(blankets, (each) => each.directive))
    if (first && (await isHabit(directive, first.file.path, change))) habits.add(directive);
  const breadths = await Promise.all(added.map((each) => breadthOf(each, habits.has(each.directive))));
  return added.filter((_, index) => breadths[index] === breadth);
}
