import { groupBy } from '../../platform/collections.js';
import { blocks, visible } from '../../platform/markdown.js';
import { splitLines } from '../../platform/text.js';
import type { ChangeOverview, Context, ContextCandidate, Excerpt, Gap, Intent } from '../schema.js';
import { rowsOf, TIGHT } from './rows.js';

/** The names of files that are not shown take at most about this many characters. The context has them all. */
export const MOST_NAMES_LENGTH = 900;

export const partOf = ({ part = 1 }: { part?: number }): number => part;
const quoted = (text: string): string => visible(JSON.stringify(text));

function intentText({ title, description, subjects = [] }: Intent): string {
  const lines = [...(title ? [title] : []), ...splitLines(description ?? ''), ...subjects];
  return `What the author says of the change:\n${lines.map((line) => `| ${visible(line)}`).join('\n')}`;
}

export function candidateLine({ id, observed_facts, history }: ContextCandidate): string {
  const partners = history?.partners?.map(({ path }) => quoted(path));
  const habit = partners ? `; usually changes with ${partners.join(', ')}, which this change leaves alone` : '';
  return `${id} ${observed_facts.scope_paths.map(quoted).join(', ')}${habit}`;
}

export function changeFacts({ change }: Context, candidates: readonly ContextCandidate[], part: number): string {
  const { intent, parts = 1, commands } = change ?? {};
  return blocks(
    parts > 1 &&
      `This is part ${part} of ${parts}. The other parts hold the rest of the change, and are reviewed apart.`,
    intent && intentText(intent),
    `Candidates:\n${candidates.map(candidateLine).join('\n')}`,
    commands && `Verification commands: ${commands.map(quoted).join(', ')}`,
  );
}

export function fileHeading({
  path,
  status,
  from,
  roles,
  changed_lines_cut,
}: Pick<Excerpt, 'path' | 'status' | 'from' | 'roles' | 'changed_lines_cut'>): string {
  const state = from
    ? `renamed from ${quoted(from)}`
    : (status ?? (roles.includes('guidance') ? 'guidance' : 'context'));
  return `File ${quoted(path)} (${state}${changed_lines_cut ? `; ${changed_lines_cut} changed lines not shown` : ''})`;
}

export function findingLine({
  decision,
  path,
  line,
  message,
}: Omit<NonNullable<ChangeOverview['findings']>[number], 'part'>): string {
  return `* ${decision === 'deny' ? 'denied' : 'flagged'}, ${visible(path)}${line ? `:${line}` : ''}: ${visible(message)}`;
}

function gapsText(gaps: readonly Gap[]): string {
  let length = 0;
  const named = gaps.filter(({ path }) => {
    length += quoted(path).length + 2;
    return length <= MOST_NAMES_LENGTH;
  });
  const groups = Array.from(
    groupBy(named, ({ reason }) => reason),
    ([reason, each]) => `${each.map(({ path }) => quoted(path)).join(', ')} (${reason})`,
  );
  return `Not shown: ${[...groups, ...(named.length < gaps.length ? [`${gaps.length - named.length} more files`] : [])].join('; ')}`;
}

/** The diff, then what the gate found in it, then the code around it, then what is missing. */
export function changeText({ change, repository_excerpts, missing_evidence }: Context, part: number): string {
  const inPart = <T extends { part?: number }>(items: readonly T[] = []): T[] =>
    items.filter((item) => partOf(item) === part);
  const block = (excerpt: Excerpt): string => [fileHeading(excerpt), ...rowsOf(excerpt, TIGHT)].join('\n');
  const isDiff = ({ added, removed }: Excerpt): boolean => Boolean(added ?? removed);
  const excerpts = inPart(repository_excerpts);
  const findings = inPart(change?.findings);
  const places = inPart(change?.not_shown).map(({ path, line }) => `${visible(path)}:${line}`);
  const gaps = missing_evidence.filter(
    ({ path, reason }) => path !== '.' && path !== 'candidate-context' && reason !== 'changed_lines_cut',
  );
  return blocks(
    ...excerpts.filter(isDiff).map(block),
    findings.length > 0 && `The gate, which is code and no model, found:\n${findings.map(findingLine).join('\n')}`,
    ...excerpts.filter((excerpt) => !isDiff(excerpt)).map(block),
    places.length > 0 && `Related code that did not fit: ${places.join(', ')}`,
    gaps.length > 0 && gapsText(gaps),
  );
}
