import type { Dossier } from '../context/evidence/types.js';
import type { Context } from '../context/schema.js';
import { groupBy, sum } from '../platform/collections.js';
import { blocks, bullets, code, folded, link, prose, table } from '../platform/markdown.js';
import { baseName } from '../platform/paths.js';
import { redact } from '../platform/secrets/redact.js';
import { listSome, plural } from '../platform/text.js';
import { type ChangeRow, changeRows, isHotspot } from './change-rows.js';
import { fileLink, type Page } from './page.js';
import { provenance, sourceName } from './provenance.js';
import { commandBlock, nothingToDo, reasonWords } from './receipt.js';
import { fitsInSentence, renderUnread } from './unread.js';

const MOST_ROWS = 10;
const MOST_ROWS_OF_ONE_FILE = 4;
const MOST_PARTNERS = 5;
const LIMIT_REASON = /^(?:context|prompt|per_excerpt)_/;

function testsCell(row: ChangeRow, page: Page): string {
  const cells = row.tests.map(({ path, isCertain }) => {
    const place = path === row.path ? 'in the same file' : fileLink(page, path, code(baseName(path)));
    const isChanged = path !== row.path && page.changedPaths?.has(path);
    return `${isCertain ? '' : 'perhaps '}${place}${isChanged ? ' (changed)' : ''}`;
  });
  return cells.join(', ') || 'none found';
}

function placeOf({ path, name, lines, isRemoved }: ChangeRow, page: Page): string {
  const label = code(name ?? path);
  return isRemoved ? `${label} (removed)` : fileLink(page, path, label, lines);
}

function cells(row: ChangeRow, alongside: readonly ChangeRow[], isFirstOfFile: boolean, page: Page): string[] {
  const { dossier, path, name, concerns } = row;
  const { facts } = dossier.candidate;
  const place = [row, ...alongside].map((each) => placeOf(each, page)).join(', ');
  const reasons = reasonWords(facts?.reasonCodes ?? []);
  const ofFile = isHotspot(dossier) ? `hotspot, score ${facts?.score}${reasons && `: ${reasons}`}` : '';
  const status = { added: 'new file', renamed: 'renamed', deleted: '', modified: '' }[
    dossier.changedFile?.status ?? 'modified'
  ];
  return [
    name === undefined ? place : `${place} in ${code(isFirstOfFile ? path : baseName(path))}`,
    [...concerns, ...(isFirstOfFile ? [ofFile, status] : [])].filter(Boolean).join('; '),
    testsCell(row, page),
  ];
}

function changeTable(rows: readonly ChangeRow[], page: Page): string {
  const byFile = [...groupBy(rows, ({ path }) => path).values()];
  // Definitions with the same tests and nothing else to say about them share a row.
  const groups = byFile
    .flatMap((ofFile) => {
      const listed = ofFile.slice(0, MOST_ROWS_OF_ONE_FILE);
      const sharing = groupBy(listed, (row) => (row.concerns.length > 0 ? row : testsCell(row, page)));
      return [...sharing.values()].flatMap(([row, ...alongside], index) =>
        row ? { row, alongside, isFirst: index === 0 } : [],
      );
    })
    .slice(0, MOST_ROWS);
  const shown = groups.map(({ row, alongside, isFirst }) => cells(row, alongside, isFirst, page));
  const more = rows.length - sum(groups.map(({ alongside }) => 1 + alongside.length));
  return blocks(
    table(['Changed', 'Why it matters', 'Tests'], shown),
    more > 0 && `And ${plural(more, 'more changed definition')}.`,
  );
}

function partnerLines(dossiers: readonly Dossier[], page: Page): string[] {
  const all = dossiers.flatMap(({ partners, candidate }) =>
    partners.map((partner) => ({ ...partner, source: candidate.subject })),
  );
  return [...groupBy(all, ({ path }) => path).values()].flatMap((each) =>
    each
      .slice(0, 1)
      .map(
        ({ path, together, of, source }) =>
          `${fileLink(page, path)}: ${together} of ${of} commits to ${code(baseName(source))}`,
      ),
  );
}

function judgement(
  context: Context,
  dossiers: readonly Dossier[],
  rows: readonly ChangeRow[],
  partners: number,
  { unread = [], settingsNotes = [] }: Page,
): string | undefined {
  const hotspots = dossiers.filter(isHotspot).length;
  const delicate = rows.filter(({ concerns }) => concerns.length > 0).length;
  const isCut =
    unread.some(({ reason }) => LIMIT_REASON.test(reason)) ||
    context.missing_evidence.some(({ reason }) => reason === 'changed_lines_cut');
  const parts = context.change?.parts ?? 1;
  const unreadable = unread.filter(({ isCode, reason }) => isCode && reason.startsWith('file_')).length;
  const findings = [
    unreadable > 0 && `has ${plural(unreadable, 'code file')} that could not be read`,
    hotspots > 0 && `edits ${plural(hotspots, 'hotspot')}`,
    hotspots === 0 && delicate > 0 && `edits ${plural(delicate, 'long or often changed definition')}`,
    partners > 0 && `leaves ${plural(partners, 'usual partner')} untouched`,
    isCut ? 'is too large to show whole' : parts > 1 && `takes a prompt of ${parts} parts`,
    (context.policies.changed_paths || settingsNotes.length > 0) && 'edits policy files',
  ].filter(Boolean);
  return findings.length > 0 ? `This change ${findings.join(', ').replace(/, (?!.*,)/, ' and ')}` : undefined;
}

/** The page for a pull request. It helps to review the change and proposes nothing more. */
export function renderChangeSummary(context: Context, dossiers: readonly Dossier[], page: Page): string {
  const rows = changeRows(dossiers, page.reaches ?? []);
  const partners = partnerLines(dossiers, page);
  const headline = judgement(context, dossiers, rows, partners.length, page);
  const download = page.artifactUrl && `${link('Download the context', page.artifactUrl)}.`;
  const unread = renderUnread(page.unread ?? []);
  const withUnread = (sentences: (string | undefined)[]): string =>
    [sentences.filter(Boolean).join(' '), unread]
      .filter(Boolean)
      .join(fitsInSentence(page.unread ?? []) ? ' ' : '\n\n');
  const { commands = [] } = page;
  const run = commands.length > 0 && `**Run**\n\n${commandBlock(commands.map(redact))}`;
  if (!headline && dossiers.length === 0)
    return blocks(withUnread([nothingToDo(context), context.candidates.length > 0 ? download : undefined]), run);
  if (!headline) {
    const shallow = context.missing_evidence.some(({ reason }) => reason === 'history_shallow')
      ? ' (history is shallow)'
      : '';
    const quiet = `A quiet change: ${plural(dossiers.length, 'source file')} and no hotspot, by ${sourceName(context)}${shallow}.`;
    return withUnread([quiet, download]);
  }
  const policyFiles = context.policies.changed_paths;
  return blocks(
    `### ${prose(headline)}`,
    rows.length > 0 && changeTable(rows, page),
    partners.length > 0 && `**Usually changed too, but not here**\n\n${bullets(partners.slice(0, MOST_PARTNERS))}`,
    policyFiles && `**Policy files changed:** ${listSome(policyFiles.map(code), 5)}. The base branch's policies apply.`,
    ...(page.settingsNotes ?? []).map(prose),
    unread,
    run,
    download,
    folded('Provenance', blocks(provenance(context, page), page.command && commandBlock([page.command]))),
  );
}
