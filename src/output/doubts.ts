import { blocks, bullets, folded, prose } from '../platform/markdown.js';
import { plural } from '../platform/text.js';
import { WHAT_THE_GATE_IS } from './gate.js';
import { type Item, linkerFor, otherPlaces, type PlaceLink } from './items.js';

const MOST_LISTED = 10;
/** A message about a test starts with its title. */
const TITLE = /^".*"(?= )/;

/** A flag that can point at no changed line gives a reader nothing to check. */
const showsNoEdit = ({ before, after }: Item): boolean => before !== undefined && before.text === after?.text;
const isUnsure = (item: Item): boolean => item.level === 'flag' && (item.unsure === true || showsNoEdit(item));

/** The flags that may be about no loss at all. */
export const doubtsAmong = (items: readonly Item[]): Item[] => items.filter(isUnsure);

/** Only where to look. What was lost there, if anything, is a guess. */
export function doubtFold(doubts: readonly Item[], placeLink: PlaceLink): string | false {
  const byPlace = new Map(doubts.map((item) => [linkerFor(item, placeLink)(item), TITLE.exec(item.message)?.[0]]));
  const listed = [...byPlace].slice(0, MOST_LISTED);
  const all = new Set(doubts.flatMap((item) => [item, ...otherPlaces(item)].map(linkerFor(item, placeLink))));
  const rest = all.size - listed.length;
  const body = blocks(
    `${WHAT_THE_GATE_IS} It cannot tell whether these check as much as they did.`,
    bullets(listed.map(([place, title]) => (title ? `${place} ${prose(title)}` : place))),
    rest > 0 && `The gate's JSON has ${plural(rest, 'more place')}.`,
  );
  return doubts.length > 0 && folded('Edits that may weaken a check', body);
}
