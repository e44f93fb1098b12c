import type { Excerpt } from '../context/schema.js';
import { groupBy } from '../platform/collections.js';
import { visible } from '../platform/markdown.js';
import { contains, linesBetween } from '../platform/ranges.js';
import { splitLines } from '../platform/text.js';

function row(label: string, mark: string, text: string): string {
  return `${label.padStart(4)}${mark}|${text.split('\t').map(visible).join('\t')}`;
}

/** Numbered lines with the change marked. Each starts with our own prefix, so none can pass for a heading of the prompt. */
export function promptExcerpt(excerpt: Excerpt): string {
  const { id, path, roles, spans, added = [], removed = [], outline, outline_omitted, changed_lines_cut } = excerpt;
  const texts = excerpt.text.split('\n');
  const kept = spans
    .flatMap(({ start, end }) => linesBetween(start, end))
    .map((line, index) => ({ line, text: texts[index] ?? '' }));
  const keptAt = new Map(kept.map(({ line, text }) => [line, text]));
  const removedAt = groupBy(removed, ({ before_line }) => before_line);
  const rows: string[] = [];
  let next = 1;
  for (const line of [...new Set([...keptAt.keys(), ...removedAt.keys()])].sort((left, right) => left - right)) {
    if (line > next) rows.push('   …');
    for (const { text } of removedAt.get(line) ?? []) rows.push(...splitLines(text).map((each) => row('', '-', each)));
    const text = keptAt.get(line);
    if (text !== undefined)
      rows.push(row(String(line), added.some((range) => contains(range, line)) ? '+' : ' ', text));
    next = text === undefined ? line : line + 1;
  }
  const facts = [
    roles.join(' and '),
    excerpt.truncated ? 'in part' : 'whole',
    changed_lines_cut && `${changed_lines_cut} changed lines not shown`,
  ];
  const definitions =
    outline && `Definitions: ${visible(outline.join(', '))}${outline_omitted ? `, and ${outline_omitted} more` : ''}`;
  return [`File ${JSON.stringify(path)} (${facts.filter(Boolean).join('; ')}), cite as ${id}`, definitions, ...rows]
    .filter(Boolean)
    .join('\n');
}
