import { MOST_LISTED_APART } from '../gate/publish.js';
import type { PublishedFinding, RelatedPlace } from '../gate/schema.js';
import { groupBy, rankBy, unique } from '../platform/collections.js';
import { blocks, code, fenced, visible } from '../platform/markdown.js';
import { redact } from '../platform/secrets/redact.js';
import { listSome, plural, shorten } from '../platform/text.js';
import type { ReviewFinding } from '../review/check.js';
import { fileLink, lineLink, type Page } from './page.js';
import { sentences } from './sentences.js';

const MOST_ITEMS = 30;
export const MOST_NAMED_PLACES = 10;
/** More would only repeat the path. */
const MOST_LINES_OF_A_FILE = 3;
/** A longer line of code scrolls out of a comment's width several times over. */
const MOST_CODE_LENGTH = 240;

export type Position = Pick<RelatedPlace, 'file' | 'line'>;
export type PlaceLink = (place: Position) => string;

/** A finding of the gate or of the review, as a list shows it. */
export interface Item extends Position, Pick<PublishedFinding, 'reason' | 'message' | 'unsure' | 'related'> {
  /** `broken` and `note` are the review's. */
  level: 'deny' | 'broken' | 'flag' | 'note';
  before?: { text: string };
  after?: { text: string };
  caller?: { text: string };
  /** What stands in place of the file, for an action that writes none. */
  action?: string;
}

/** The most harmful first. */
export const LEVELS: readonly Item['level'][] = ['broken', 'deny', 'flag', 'note'];

export function positionText({ file, line }: Position): string {
  return line ? `${file}:${line}` : `${file}`;
}

/** Each once, and without the finding's own. */
export function otherPlaces(finding: Position & { related?: readonly Position[] }): Position[] {
  const places = new Map(finding.related?.map(({ file, line }) => [positionText({ file, line }), { file, line }]));
  places.delete(positionText(finding));
  const inFiles = [...places.values()].filter(({ file }) => file !== null);
  // The order of the files is by importance.
  return [...groupBy(inFiles, ({ file }) => file).values()].flatMap((ofFile) =>
    rankBy(ofFile, ({ line }) => -(line ?? 0)),
  );
}

export function reviewItem({
  check,
  evidence,
  place,
  message,
  before,
  after,
  caller,
  related = [],
}: ReviewFinding): Item {
  return {
    level: evidence === 'strong' ? 'broken' : 'note',
    reason: check,
    file: place?.path ?? null,
    line: place?.line ?? null,
    message: redact(message),
    before,
    after,
    caller,
    related: related.map(({ path, line }) => ({ file: path, line: line ?? null })),
  };
}

/** Many findings of one rule, even in several files, are one sweeping edit, and one item. */
export function withSweepsJoined(items: readonly Item[]): Item[] {
  const kinds = groupBy(items, (item) =>
    item.level === 'deny' || item.level === 'flag' ? item.level + item.reason : item,
  );
  return items.flatMap((item) => {
    const [first, ...repeats] = kinds.get(item.level + item.reason) ?? [];
    if (repeats.length < MOST_LISTED_APART) return item;
    const places = repeats.flatMap(({ file, line, message, related = [] }) => [{ file, line, message }, ...related]);
    return item === first ? { ...item, related: [...(item.related ?? []), ...places] } : [];
  });
}

function codeBlock({ before, after, caller }: Item): string | undefined {
  const shown = (sign: string, side: Item['before']): string[] =>
    side ? [`${sign} ${shorten(visible(side.text.replaceAll('\t', ' ')), MOST_CODE_LENGTH)}`] : [];
  const lines = before?.text === after?.text ? shown(' ', after) : [...shown('-', before), ...shown('+', after)];
  if (caller) lines.push(...(lines.length > 0 ? ['  …'] : []), ...shown(' ', caller));
  return lines.length > 0 ? fenced(lines.join('\n'), 'diff') : undefined;
}

/** A deleted test has its line in the old file, where a link would lead to other code. */
export function linkerFor({ reason, before }: Item, placeLink: PlaceLink): PlaceLink {
  return reason === 'test_deleted' && before ? (place) => `${code(positionText(place))} on the base` : placeLink;
}

function itemText(item: Item, placeLink: PlaceLink): string {
  const { level, reason, file, message, action = '', related = [] } = item;
  const where = file === null ? code(action) : placeLink(item);
  const others = otherPlaces(item);
  const otherMessages = unique(related.flatMap((each) => each.message ?? []));
  // Several places may share a message, and several messages a place.
  const alike = otherMessages.length > 0 ? `And ${Math.max(others.length, otherMessages.length)} more like it` : 'Also';
  const isInOneFile = others.length > MOST_LINES_OF_A_FILE && others.every((other) => other.file === file);
  const listed = others.length > 0 ? ` at ${listSome(others.map(placeLink), MOST_NAMED_PLACES)}` : '';
  const places = isInOneFile && otherMessages.length > 0 ? ' in this file' : listed;
  const label = level === 'deny' || level === 'broken' ? `**${level}**` : level;
  // A gate's reason is the key by which a team weighs it or turns it off.
  const key = level === 'deny' || level === 'flag' ? ` (${code(reason)})` : '';
  const lines = [
    `- ${label} ${where}${message && `: ${sentences(message)}`}${key}`,
    codeBlock(item),
    (places || otherMessages.length > 0) && `${alike}${places}.`,
  ];
  return lines.filter(Boolean).join('\n').replaceAll('\n', '\n  ');
}

/** A `deleted` file has no page to link to. */
export function placeLinker(links: Partial<Page>, deleted: ReadonlySet<string | null>): PlaceLink {
  return ({ file, line }) => {
    if (file === null || deleted.has(file)) return code(positionText({ file, line }));
    return line ? lineLink(links, file, line) : fileLink(links, file);
  };
}

export function itemList(items: readonly Item[], links: Partial<Page>, deleted: ReadonlySet<string | null>): string {
  const placeLink = placeLinker(links, deleted);
  const rest = items.length - MOST_ITEMS;
  const list = items.slice(0, MOST_ITEMS).map((item) => itemText(item, linkerFor(item, placeLink)));
  return blocks(...list, rest > 0 && `And ${plural(rest, 'more finding')}. The gate's JSON has all of its own.`);
}
