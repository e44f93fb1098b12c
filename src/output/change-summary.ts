import type { Unread } from '../context/change/files.js';
import type { Context } from '../context/schema.js';
import { groupBy, rankBy } from '../platform/collections.js';
import { AdvisorError } from '../platform/errors.js';
import { blocks, code, fitsInCodeSpan, folded, link, prose } from '../platform/markdown.js';
import { baseName } from '../platform/paths.js';
import { redact } from '../platform/secrets/redact.js';
import { allOf, listSome, plural } from '../platform/text.js';
import type { Review } from '../review/review.js';
import { untested } from '../review/untested.js';
import { changeTable, partnerList } from './change-table.js';
import { doubtFold, doubtsAmong } from './doubts.js';
import {
  deletedFiles,
  type GateOutcome,
  type GateReport,
  gateFailureSection,
  gateItems,
  gateLine,
  remarkText,
  WHAT_THE_GATE_IS,
  waiverLine,
} from './gate.js';
import { type Item, itemList, LEVELS, placeLinker, reviewItem, withSweepsJoined } from './items.js';
import type { Page, Section } from './page.js';
import { provenance } from './provenance.js';
import { commandBlock } from './receipt.js';
import { sentences } from './sentences.js';
import { fitsInSentence, renderUnread } from './unread.js';

const MOST_NAMED = 3;
const MOST_POLICY_FILES = 5;
/** A longer command would bury the one line. */
const MOST_INLINE_COMMAND_LENGTH = 160;
/** Such a file was reviewed, and is only missing from the prompt. */
const LIMIT_REASON = /^(?:context_(?:token|byte)|prompt|per_excerpt)_/;
const SENTENCE_END = /(?<=[\w)`]\.) (?=[A-Z])/;

export interface ChangeSummary {
  context: Context;
  review: Review;
  /** Absent where the gate is off. */
  gate?: GateOutcome;
}

const named = (names: readonly string[]): string => listSome(names.map(code), MOST_NAMED);

function splitAtFirstSentence(message: string): [first: string, rest: string] {
  const [first = ''] = message.split(SENTENCE_END, 1);
  return [first.replace(/\.$/, ''), message.slice(first.length).trim()];
}

/** The review's messages name what they are about. The gate's say "this", so they get their file. */
function headlineOf({ level, file, action = '', message }: Item, changed: readonly string[]): string {
  const shortened = (path: string): string =>
    changed.some((other) => other !== path && baseName(other) === baseName(path)) ? path : baseName(path);
  const isGates = level === 'deny' || level === 'flag';
  const subject = isGates ? `${code(file === null ? action : shortened(file))}: ` : '';
  return subject + sentences(splitAtFirstSentence(message)[0]);
}

/** The first item does not say again what the headline has said. */
function belowHeadline(items: readonly Item[]): Item[] {
  return items.map((item, index) => (index === 0 ? { ...item, message: splitAtFirstSentence(item.message)[1] } : item));
}

/** A short and plain command fits in the one line. Any other would show there as HTML entities in a terminal. */
function runSentence(commands: readonly string[]): string | false {
  const fits = commands.join().length <= MOST_INLINE_COMMAND_LENGTH && commands.every(fitsInCodeSpan);
  return commands.length > 0 && fits && `Run ${commands.map(code).join(' and ')}.`;
}

function decisionLine({ result, howToWaive }: GateReport): string | undefined {
  if (result.decision !== 'deny') return undefined;
  const { waiver } = result;
  const denial = `**The gate denies this change${waiver ? ', and the denial is waived' : ''}.**`;
  return [denial, WHAT_THE_GATE_IS, waiver && waiverLine(waiver), howToWaive].filter(Boolean).join(' ');
}

function whatChanged({ edited, moved, cosmetic }: Review): string[] {
  const moves = moved.map(({ from, to }) => `${code(from)} to ${code(to)}`);
  return [
    edited.length > 0 && `Source changes in ${named(edited)}.`,
    moves.length > 0 && `Moved with the same code: ${listSome(moves, MOST_NAMED)}.`,
    cosmetic.length > 0 && `Only comments, docstrings, layout or the order of imports change in ${named(cosmetic)}.`,
  ].filter((sentence) => sentence !== false);
}

/** What a reader would otherwise take to have been checked. */
function caveats({ unparsed }: Review, gate: GateReport | undefined): string[] {
  return [
    unparsed.length > 0 && `Definitions and their callers were not read in ${named(unparsed)}.`,
    ...(gate?.remarks ?? []).map(remarkText).map(prose),
  ].filter((sentence) => sentence !== false);
}

function limitNote({ unfinished }: Review): string | false {
  const note = `The search for remaining uses of ${named(unfinished.map(redact))} stopped at a limit.`;
  return unfinished.length > 0 && folded('Not searched in full', note);
}

function policyNotes({ policies: { changed_paths: paths } }: Context, { settingsNotes = [] }: Page): string[] {
  const edited = paths && listSome(paths.map(code), MOST_POLICY_FILES);
  return [
    ...(edited ? [`**Policy files changed:** ${edited}. The base branch's policies apply.`] : []),
    ...settingsNotes.map(redact).map(prose),
  ];
}

function details(context: Context, gate: GateReport | undefined, page: Page, leftOut: readonly Unread[]): string {
  return folded(
    'Details',
    blocks(
      gate?.result.actions.some(({ advisor }) => advisor !== 'off') && gateLine(gate.result),
      renderUnread(leftOut, 'Not in the prompt'),
      provenance(context, page),
      page.command && commandBlock([page.command]),
    ),
  );
}

/** The page for a pull request: the findings in order of harm, and then what the diff does not show. */
export function changeSummary({ context, review, gate: outcome }: ChangeSummary, page: Page): Section {
  const gate = outcome instanceof AdvisorError ? undefined : outcome;
  const failure = outcome instanceof AdvisorError && gateFailureSection(outcome);
  const reviewItems = (areBackground: boolean): Item[] =>
    review.findings.filter(({ isBackground = false }) => isBackground === areBackground).map(reviewItem);
  const found = [...(gate ? gateItems(gate.result) : []), ...reviewItems(false)];
  const doubts = doubtsAmong(found);
  const items = rankBy(
    withSweepsJoined(found.filter((item) => !doubts.includes(item))),
    ({ level }) => -LEVELS.indexOf(level),
  );
  const deleted = gate ? deletedFiles(gate.result) : new Set<string>();
  const listOf = (some: readonly Item[]): string => itemList(some, page, deleted);
  const leftOut = (page.unread ?? []).filter(({ reason }) => LIMIT_REASON.test(reason));
  const unread = (page.unread ?? []).filter(({ reason }) => !LIMIT_REASON.test(reason));
  const unreadable = unread.filter(({ isCode, reason }) => isCode && reason.startsWith('file_')).length;
  const notes = policyNotes(context, page);
  const headline = [
    items[0] && headlineOf(items[0], gate?.result.actions.flatMap(({ file }) => file ?? []) ?? []),
    unreadable > 0 && `This change has ${plural(unreadable, 'code file')} that could not be read`,
    notes.length > 0 && 'This change edits policy files',
  ].find(Boolean);
  const isCosmetic = review.edited.length + review.moved.length === 0 && !review.editsTests;
  const commands = isCosmetic ? [] : (page.commands ?? []).map(redact);
  const download =
    context.candidates.length > 0 && page.artifactUrl && `${link('Download the context', page.artifactUrl)}.`;
  const background = groupBy(reviewItems(true), ({ reason }) => (reason === untested.id ? 'uses' : 'history'));
  const callers = blocks(changeTable(review.definitions, page), listOf(background.get('uses') ?? []));
  const history = blocks(listOf(background.get('history') ?? []), partnerList(review.partners, page));
  const topics = [callers && 'Uses', history && (callers ? 'history' : 'History')].flatMap((topic) => topic || []);
  const folds = blocks(
    doubtFold(doubts, placeLinker(page, deleted)),
    topics.length > 0 && folded(`${allOf(topics)} of what changed`, blocks(callers, history)),
    limitNote(review),
  );
  const files = plural(context.change?.files ?? 0, 'changed file');
  const nothingFound = !headline && !failure && `No ${doubts.length > 0 ? 'clear ' : ''}findings in ${files}.`;
  const hasFindings = !nothingFound || doubts.length > 0;
  const told = [nothingFound, ...whatChanged(review), ...caveats(review, gate)];
  const isCut = leftOut.length > 0 || context.missing_evidence.some(({ reason }) => reason === 'changed_lines_cut');
  if (nothingFound && !isCut) {
    const run = runSentence(commands);
    const line = [...told, run, download].filter(Boolean).join(' ');
    const said = [line, renderUnread(unread)].filter(Boolean).join(fitsInSentence(unread) ? ' ' : '\n\n');
    const foldedRun = !run && commands.length > 0 && folded('The command to run', commandBlock(commands));
    return { markdown: blocks(said, foldedRun, folds), hasFindings };
  }
  const markdown = blocks(
    failure,
    headline && `### ${headline}`,
    items.length > 0 && listOf(belowHeadline(items)),
    gate && decisionLine(gate),
    ...notes,
    told.filter(Boolean).join(' '),
    renderUnread(unread),
    commands.length > 0 && `**Run**\n\n${commandBlock(commands)}`,
    download,
    folds,
    details(context, gate, page, leftOut),
  );
  return { markdown, hasFindings };
}
