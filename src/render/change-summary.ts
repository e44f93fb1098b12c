import { redact } from '../code/secrets.js';
import type { Dossier } from '../context/evidence/types.js';
import type { Context } from '../context/schema.js';
import { groupBy, sum, unique } from '../core/collections.js';
import { baseName } from '../core/paths.js';
import { listSome, plural } from '../core/text.js';
import { type ChangeRow, changeRows, isHotspot } from './change-rows.js';
import { blocks, bullets, code, folded, link, prose, table } from './markdown.js';
import { provenance, sourceName } from './provenance.js';
import { commandBlock, nothingToDo, reasonWords } from './receipt.js';
import { fileLink, type Setting } from './setting.js';
import { fitsInSentence, renderUnread } from './unread.js';

const MOST_ROWS = 10;
const MOST_ROWS_OF_ONE_FILE = 4;
const MOST_PARTNERS = 5;
const MOST_COMMANDS = 3;

function testsCell({ tests }: Dossier, setting: Setting): string {
  const cells = tests.map(({ path, signals }) => {
    if (signals.includes('inline')) return 'in the same file';
    return fileLink(setting, path, code(baseName(path))) + (signals.includes('changed') ? ' (changed)' : '');
  });
  return cells.join(', ') || 'none found';
}

function placeOf({ path, name, lines, isRemoved }: ChangeRow, setting: Setting): string {
  const label = code(name ?? path);
  return isRemoved ? `${label} (removed)` : fileLink(setting, path, label, lines);
}

function cells(row: ChangeRow, alongside: readonly ChangeRow[], isFirstOfFile: boolean, setting: Setting): string[] {
  const { dossier, path, name, concerns } = row;
  const { facts } = dossier.candidate;
  const place = [row, ...alongside].map((each) => placeOf(each, setting)).join(', ');
  const reasons = reasonWords(facts?.reasonCodes ?? []);
  const ofFile = isHotspot(dossier) ? `hotspot, score ${facts?.score}${reasons && `: ${reasons}`}` : '';
  const status = { added: 'new file', renamed: 'renamed', deleted: '', modified: '' }[
    dossier.changedFile?.status ?? 'modified'
  ];
  return [
    name === undefined ? place : `${place} in ${code(isFirstOfFile ? path : baseName(path))}`,
    [...concerns, ...(isFirstOfFile ? [ofFile, status] : [])].filter(Boolean).join('; '),
    isFirstOfFile ? testsCell(dossier, setting) : '',
  ];
}

function changeTable(rows: readonly ChangeRow[], setting: Setting): string {
  const byFile = [...groupBy(rows, ({ path }) => path).values()];
  // Definitions with nothing to say about them share a row, which would otherwise be empty.
  const groups = byFile
    .flatMap((ofFile) => {
      const listed = ofFile.slice(0, MOST_ROWS_OF_ONE_FILE);
      const [notable, plain] = [true, false].map((wanted) =>
        listed.filter(({ concerns }) => concerns.length > 0 === wanted),
      );
      return [...(notable ?? []).map((row) => [row]), plain ?? []].flatMap(([row, ...alongside], index) =>
        row ? { row, alongside, isFirst: index === 0 } : [],
      );
    })
    .slice(0, MOST_ROWS);
  const shown = groups.map(({ row, alongside, isFirst }) => cells(row, alongside, isFirst, setting));
  const more = rows.length - sum(groups.map(({ alongside }) => 1 + alongside.length));
  return blocks(
    table(['Changed', 'Why it matters', 'Tests'], shown),
    more > 0 && `And ${plural(more, 'more changed definition')}.`,
  );
}

function partnerLines(dossiers: readonly Dossier[], setting: Setting): string[] {
  const all = dossiers.flatMap(({ partners, candidate }) =>
    partners.map((partner) => ({ ...partner, source: candidate.subject })),
  );
  return [...groupBy(all, ({ path }) => path).values()].flatMap((each) =>
    each
      .slice(0, 1)
      .map(
        ({ path, together, of, source }) =>
          `${fileLink(setting, path)}: ${together} of ${of} commits to ${code(baseName(source))}`,
      ),
  );
}

function judgement(
  context: Context,
  dossiers: readonly Dossier[],
  rows: readonly ChangeRow[],
  partners: number,
  { unread = [], settingsNotes = [] }: Setting,
): string | undefined {
  const hotspots = dossiers.filter(isHotspot).length;
  const delicate = rows.filter(({ concerns }) => concerns.length > 0).length;
  const isCut =
    context.change?.source_files !== context.candidates.length ||
    unread.some(({ isCode, reason }) => isCode && reason.startsWith('context_')) ||
    context.missing_evidence.some(
      ({ path, reason }) => reason === 'changed_lines_cut' && rows.some((row) => row.path === path),
    );
  const unreadable = unread.filter(({ isCode, reason }) => isCode && reason.startsWith('file_')).length;
  const findings = [
    unreadable > 0 && `has ${plural(unreadable, 'code file')} that could not be read`,
    hotspots > 0 && `edits ${plural(hotspots, 'hotspot')}`,
    hotspots === 0 && delicate > 0 && `edits ${plural(delicate, 'long or often changed definition')}`,
    partners > 0 && `leaves ${plural(partners, 'usual partner')} untouched`,
    isCut && 'is too large for one context',
    (context.policies.changed_paths || settingsNotes.length > 0) && 'edits policy files',
  ].filter(Boolean);
  return findings.length > 0 ? `This change ${findings.join(', ').replace(/, (?!.*,)/, ' and ')}` : undefined;
}

/** The page for a pull request. It helps to review the change and proposes nothing more. */
export function renderChangeSummary(context: Context, dossiers: readonly Dossier[], setting: Setting): string {
  const rows = changeRows(dossiers);
  const partners = partnerLines(dossiers, setting);
  const headline = judgement(context, dossiers, rows, partners.length, setting);
  const download = setting.artifactUrl && `${link('Download the context', setting.artifactUrl)}.`;
  const unread = renderUnread(setting.unread ?? []);
  const withUnread = (sentences: (string | undefined)[]): string =>
    [sentences.filter(Boolean).join(' '), unread]
      .filter(Boolean)
      .join(fitsInSentence(setting.unread ?? []) ? ' ' : '\n\n');
  if (!headline && dossiers.length === 0) return withUnread([nothingToDo(context)]);
  if (!headline) {
    const shallow = context.missing_evidence.some(({ reason }) => reason === 'history_shallow')
      ? ' (history is shallow)'
      : '';
    const quiet = `A quiet change: ${plural(dossiers.length, 'source file')} and no hotspot, by ${sourceName(context)}${shallow}.`;
    return withUnread([quiet, download]);
  }
  const commands = unique(dossiers.flatMap((dossier) => dossier.commands))
    .slice(0, MOST_COMMANDS)
    .map(redact);
  const policyFiles = context.policies.changed_paths;
  const held = `The context holds ${context.candidates.length} of ${plural(context.change?.source_files ?? 0, 'changed source file')}.`;
  return blocks(
    `### ${prose(headline)}`,
    rows.length > 0 && changeTable(rows, setting),
    partners.length > 0 && `**Usually changed too, but not here**\n\n${bullets(partners.slice(0, MOST_PARTNERS))}`,
    policyFiles && `**Policy files changed:** ${listSome(policyFiles.map(code), 5)}. The base branch's policies apply.`,
    ...(setting.settingsNotes ?? []).map(prose),
    unread,
    commands.length > 0 && `**Run**\n\n${commandBlock(commands)}`,
    context.change?.source_files !== context.candidates.length && held,
    download,
    folded('Provenance', blocks(provenance(context, setting), setting.command && commandBlock([setting.command]))),
  );
}
