import type { Dossier } from '../context/evidence/types.js';
import type { Context } from '../context/schema.js';
import { blocks, code, fenced, link, prose, table, visible } from '../platform/markdown.js';
import { plural } from '../platform/text.js';
import { fileLink, type Page } from './page.js';
import { provenance, sourceName } from './provenance.js';

const REASONS: Record<string, string> = {
  critical_token_cost: 'very large',
  high_token_cost: 'large',
  old_file: 'old',
  high_revision_frequency: 'changed often',
  high_relative_churn: 'much rewritten',
  old_and_volatile: 'old and still volatile',
};

export function reasonWords(codes: readonly string[]): string {
  const telling = codes.filter((each) => each !== 'old_file' || !codes.includes('old_and_volatile'));
  return telling.map((each) => REASONS[each] ?? prose(each)).join(', ');
}

export function commandBlock(commands: readonly string[]): string {
  return fenced(commands.map(visible).join('\n'), 'sh');
}

function row({ candidate, tests }: Dossier, index: number, page: Page): string[] {
  const { facts, paths, kind } = candidate;
  const [test] = tests;
  const tie = kind === 'relationship' || kind === 'cluster' ? code(candidate.subject) : '';
  return [
    String(index + 1),
    paths.map((path) => fileLink(page, path)).join(', '),
    facts ? `${facts.score} (${prose(facts.slopBand)})` : 'none',
    [reasonWords(facts?.reasonCodes ?? []), tie].filter(Boolean).join(', ') || 'none',
    candidate.disposition,
    test ? (test.signals.includes('inline') ? 'in the same file' : fileLink(page, test.path)) : 'none found',
  ];
}

export function nothingToDo(context: Context): string {
  if (context.selector.kind !== 'changed') return `Nothing to refactor: ${sourceName(context)} lists no costly code.`;
  const touches = `touches ${plural(context.change?.files ?? 0, 'file')} and no source code.`;
  return context.candidates.length > 0 ? `This change ${touches}` : `Nothing to review: this change ${touches}`;
}

export function renderReceipt(context: Context, dossiers: readonly Dossier[], page: Page): string {
  if (dossiers.length === 0) return nothingToDo(context);
  return blocks(
    `## slop-advisor: ${plural(dossiers.length, 'candidate')} from ${sourceName(context)}`,
    table(
      ['Rank', 'Path', 'Score', 'Reasons', 'Disposition', 'Test'],
      dossiers.map((dossier, index) => row(dossier, index, page)),
    ),
    provenance(context, page),
    page.artifactUrl && `${link('Download the context', page.artifactUrl)}.`,
    page.command && `For the full JSON:\n\n${commandBlock([page.command])}`,
  );
}
