import { unique } from '../platform/collections.js';
import { blocks, bullets, code, folded, prose, visible } from '../platform/markdown.js';
import { plural, shorten } from '../platform/text.js';
import { WHAT_THE_GATE_IS } from './gate.js';
import { type Item, linkerFor, otherPlaces, type PlaceLink } from './items.js';

const MOST_LISTED = 10;
const MOST_CODE_LENGTH = 100;
/** A message about a test starts with its title. */
const TITLE = /^".*"(?= )/;

/** A flag that can point at no changed line gives a reader nothing to check. */
const showsNoEdit = ({ before, after }: Item): boolean => before !== undefined && before.text === after?.text;
const isUnsure = (item: Item): boolean => item.level === 'flag' && (item.unsure === true || showsNoEdit(item));

/** The flags that may be about no loss at all. */
export const doubtsAmong = (items: readonly Item[]): Item[] => items.filter(isUnsure);

/** The test's title, or else the edited line. What was lost there, if anything, is a guess. */
function subjectOf({ message, before, after }: Item): string | undefined {
  const [title] = TITLE.exec(message) ?? [];
  if (title || before?.text === after?.text) return title && prose(title);
  const shown = ({ text }: { text: string }): string => code(shorten(visible(text), MOST_CODE_LENGTH));
  return after ? `now has ${shown(after)}` : before && `had ${shown(before)}`;
}

export function doubtFold(doubts: readonly Item[], placeLink: PlaceLink): string | false {
  const subjects = new Map(doubts.map((item) => [linkerFor(item, placeLink)(item), subjectOf(item)]));
  const others = doubts.flatMap((item) => otherPlaces(item).map(linkerFor(item, placeLink)));
  const places = unique([...subjects.keys(), ...others]);
  const rest = places.length - MOST_LISTED;
  const body = blocks(
    `${WHAT_THE_GATE_IS} The rules cannot tell whether the edits below check as much as before.`,
    bullets(places.slice(0, MOST_LISTED).map((place) => [place, subjects.get(place)].filter(Boolean).join(' '))),
    rest > 0 && `The gate's JSON has ${plural(rest, 'more place')}.`,
  );
  return doubts.length > 0 && folded('Edits that may weaken a check', body);
}
