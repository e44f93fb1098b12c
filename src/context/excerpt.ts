import type { Edit } from '../change/edit.js';
import type { Definition } from '../languages/syntax/definitions.js';
import { unlessEmpty } from '../platform/collections.js';
import { contentId, sha256 } from '../platform/digest.js';
import { addedLines, linesOf, removedLines, toRanges } from '../platform/ranges.js';
import type { SourceFile } from '../repository/source-file.js';
import type { Excerpt } from './schema.js';
import { outlineEntry } from './selection.js';

/** What is shown of one file. */
export interface Chosen extends Pick<Excerpt, 'roles' | 'part' | 'status' | 'from' | 'notes' | 'changed_lines_cut'> {
  file: SourceFile;
  atBase?: boolean;
  reasons: string[];
  lines: ReadonlySet<number>;
  outline?: ReadonlySet<Definition>;
  edit?: Edit;
  /** Lines of the edit's old version. */
  removed?: ReadonlySet<number>;
  /** Changed lines are clipped only past this many characters. */
  longestChanged?: number;
}

function changesOf({ edit, lines, removed, longestChanged }: Chosen): Pick<Excerpt, 'added' | 'removed'> {
  if (!edit) return {};
  const removals = edit.hunks.flatMap((hunk) =>
    toRanges(removedLines(hunk).filter((line) => removed?.has(line))).map((range) => ({
      before_line: hunk.newStart,
      base_line: range.start,
      text: linesOf(range)
        .map((line) => `${edit.before.shown(line, longestChanged)}\n`)
        .join(''),
    })),
  );
  const added = edit.hunks.flatMap(addedLines).filter((line) => lines.has(line));
  return { added: unlessEmpty(toRanges(added)), removed: unlessEmpty(removals) };
}

export function toExcerpt(selection: Chosen): Excerpt {
  const { file, edit, roles, reasons, atBase, part, status, from, notes, changed_lines_cut } = selection;
  const spans = toRanges(selection.lines);
  const lines = spans.flatMap(linesOf);
  const changes = changesOf(selection);
  const added = new Set(changes.added?.flatMap(linesOf));
  const longestAt = (line: number): number | undefined => (added.has(line) ? selection.longestChanged : undefined);
  const text = lines.map((line) => `${file.shown(line, longestAt(line))}\n`).join('');
  const returnedBytes = Buffer.byteLength(text);
  const hasOutline = Boolean(selection.outline?.size);
  const outline = hasOutline ? file.definitions().filter((definition) => selection.outline?.has(definition)) : [];
  return {
    id: contentId('excerpt', file.path, file.sha256(), returnedBytes, ...(part && part > 1 ? [part] : [])),
    part,
    roles,
    path: file.path,
    revision: atBase ? 'base' : undefined,
    selection_reasons: reasons,
    notes,
    status,
    from,
    line_range: { start: lines[0] ?? 1, end: lines.at(-1) ?? 1 },
    spans,
    content_sha256: file.sha256(),
    excerpt_sha256: sha256(text),
    original_bytes: file.bytes.length,
    returned_bytes: returnedBytes,
    truncated:
      changed_lines_cut !== undefined ||
      file.lines.some((line, index) =>
        selection.lines.has(index + 1) ? file.isClipped(index + 1, longestAt(index + 1)) : line !== '',
      ),
    outline: unlessEmpty(outline.map(outlineEntry)),
    outline_omitted: (hasOutline && file.definitions().length - outline.length) || undefined,
    ...changes,
    changed_lines_cut,
    redactions: unlessEmpty([
      ...lines.flatMap((line) => file.redactionRules(line, longestAt(line)).map((rule) => ({ line, rule }))),
      ...[...(selection.removed ?? [])].flatMap(
        (line) =>
          edit?.before.redactionRules(line, selection.longestChanged).map((rule) => ({ base_line: line, rule })) ?? [],
      ),
    ]),
    text,
    trust: 'untrusted_repository_content',
  };
}
