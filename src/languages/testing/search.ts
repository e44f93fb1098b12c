// One regular expression for "this, and that soon after" reads the gap again for each start. These read the text once.

/** A function gives the offset of its first match, or -1, as `String.search` does. */
export type Search = RegExp | ((text: string) => number);

export function offsetOf(search: Search, text: string): number {
  return typeof search === 'function' ? search(text) : text.search(search);
}

export function either(...searches: Search[]): Search {
  return (text) => {
    const offsets = searches.map((search) => offsetOf(search, text)).filter((offset) => offset >= 0);
    return offsets.length > 0 ? Math.min(...offsets) : -1;
  };
}

/** A match at the start of a line, taken with the blank lines above it. `^\s*` would cost the square of their number. */
export function fromBlankLines(line: RegExp): Search {
  return (text) => {
    const offset = text.search(line);
    if (offset <= 0) return offset;
    const written = text.slice(0, offset).trimEnd().length;
    return written === 0 ? 0 : text.indexOf('\n', written) + 1 || offset;
  };
}

/** Finds the first opening whose distance to the next sequel is as wanted. Both expressions must be global. */
function byGap(opening: RegExp, sequel: RegExp, isWanted: (gap: number) => boolean): Search {
  return (text) => {
    const sequels = text.matchAll(sequel);
    let next = -1;
    for (const { index, 0: matched } of text.matchAll(opening)) {
      const end = index + matched.length;
      while (next < end) next = sequels.next().value?.index ?? Infinity;
      if (isWanted(next - end)) return index;
    }
    return -1;
  };
}

export function followedBy(opening: RegExp, sequel: RegExp, within: number): Search {
  return byGap(opening, sequel, (gap) => gap <= within);
}

export function notFollowedBy(opening: RegExp, sequel: RegExp, within: number): Search {
  return byGap(opening, sequel, (gap) => gap > within);
}
