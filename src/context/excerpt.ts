import { unlessEmpty } from '../platform/collections.js';
import { contentId, sha256 } from '../platform/digest.js';
import { toRanges } from '../platform/ranges.js';
import { addedLines, removedLines } from './pieces/change.js';
import { linesOf } from './pieces/piece.js';
import type { Excerpt } from './schema.js';
import { outlineEntry, type Selection } from './selection.js';

function changesOf(selection: Selection): Pick<Excerpt, 'added' | 'removed' | 'changed_lines_cut'> {
  const { edit } = selection.offer;
  if (!edit) return {};
  const added = edit.hunks.flatMap(addedLines);
  const shown = added.filter((line) => selection.lines.has(line));
  const removed = edit.hunks.flatMap((hunk) =>
    toRanges(removedLines(hunk).filter((line) => selection.removed.has(line))).map((range) => ({
      before_line: hunk.newStart,
      base_line: range.start,
      text: linesOf(range)
        .map((line) => `${edit.before.shown(line)}\n`)
        .join(''),
    })),
  );
  const cut = added.length - shown.length + edit.hunks.flatMap(removedLines).length - selection.removed.size;
  return { added: unlessEmpty(toRanges(shown)), removed: unlessEmpty(removed), changed_lines_cut: cut || undefined };
}

export function toExcerpt(selection: Selection): Excerpt {
  const { file, edit, roles, reasons, atBase } = selection.offer;
  const spans = toRanges(selection.lines);
  const lines = spans.flatMap(linesOf);
  const text = lines.map((line) => `${file.shown(line)}\n`).join('');
  const returnedBytes = Buffer.byteLength(text);
  const hasOutline = selection.outline.size > 0;
  const outline = hasOutline ? file.definitions().filter((definition) => selection.outline.has(definition)) : [];
  const changes = changesOf(selection);
  return {
    id: contentId('excerpt', file.path, file.sha256(), returnedBytes),
    roles,
    path: file.path,
    revision: atBase ? 'base' : undefined,
    selection_reasons: reasons,
    line_range: { start: lines[0] ?? 1, end: lines.at(-1) ?? 1 },
    spans,
    content_sha256: file.sha256(),
    excerpt_sha256: sha256(text),
    original_bytes: file.bytes.length,
    returned_bytes: returnedBytes,
    truncated:
      changes.changed_lines_cut !== undefined ||
      file.lines.some((line, index) => (selection.lines.has(index + 1) ? file.isClipped(index + 1) : line !== '')),
    outline: unlessEmpty(outline.map(outlineEntry)),
    outline_omitted: (hasOutline && file.definitions().length - outline.length) || undefined,
    ...changes,
    redactions: unlessEmpty([
      ...lines.flatMap((line) => file.redactionRules(line).map((rule) => ({ line, rule }))),
      ...[...selection.removed].flatMap(
        (line) => edit?.before.redactionRules(line).map((rule) => ({ base_line: line, rule })) ?? [],
      ),
    ]),
    text,
    trust: 'untrusted_repository_content',
  };
}
