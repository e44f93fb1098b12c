import { definitionAt } from '../../languages/syntax/definitions.js';
import { isTestCase } from '../../languages/test-forms.js';
import { groupBy, rankBy, unique } from '../../platform/collections.js';
import { lengthOf, linesBetween } from '../../platform/ranges.js';
import type { CodeSymbol, Edge, Neighbourhood, Use } from '../../repository/symbols/model.js';
import { wholeLines } from '../pieces/piece.js';
import type { Anchor, MakeNeighbour, Neighbour } from './neighbour.js';

/** How much of a definition tells what it does. */
const HEAD_LINES = 12;
const MOST_DECORATOR_LINES = 4;
const MOST_SITES = 3;
const MOST_TESTS_EACH = 2;
/** A test that is further from the change is worth running, and tells a reader nothing. */
const MOST_STEPS_OF_TEST = 1;
export const LONGEST_TEST = 30;
const VERBS = { call: 'calls', write: 'writes', read: 'reads', type: 'uses', import: 'imports' };
const RELATIONS = { overrides: 'overrides', overridden: 'is overridden by', sibling: 'does the same job as' };

type LinesOf = (symbol: CodeSymbol) => number[];

const labelOf = ({ owner, name }: CodeSymbol): string => (owner ? `${owner}.${name}` : name);
const idOf = ({ file, nameLine, name }: CodeSymbol): string => `${file.path}:${nameLine}:${name}`;
const anchorOf = ({ file, start, end }: CodeSymbol): Anchor => ({ path: file.path, start, end });
const anchorAt = ({ file, line }: Use): Anchor => ({ path: file.path, start: line, end: line });
const hedged = ({ certainty }: Pick<Edge, 'certainty'>, words: string): string =>
  certainty === 'resolved' ? words : `${words}? Only the name matches`;

export function headOf({ start, end, nameLine }: CodeSymbol): number[] {
  return linesBetween(Math.max(start, nameLine - MOST_DECORATOR_LINES), Math.min(end, nameLine + HEAD_LINES - 1));
}

/** With its comment. A definition of more than `longest` lines gives none. */
export function wholeOf(longest: number): LinesOf {
  return ({ file, start, end, nameLine }) => {
    const definition = definitionAt(file.definitions(), nameLine);
    const lines = definition?.end === end ? wholeLines(file, definition) : linesBetween(start, end);
    return lines.length <= longest ? lines : [];
  };
}

/** With a line either side, and the first line of what holds it. */
function siteOf({ file, line, within }: Use): number[] {
  const around = linesBetween(Math.max(1, line - 1), Math.min(file.lines.length, line + 1));
  return unique([...(within ? [within.nameLine] : []), ...around]).sort((left, right) => left - right);
}

/** The first for each symbol, then the second for each, and so on, so that no one symbol uses up the room. */
function inTurns<T>(items: readonly T[], symbolOf: (item: T) => CodeSymbol): { item: T; turn: number }[] {
  const groups = groupBy(items, (item) => idOf(symbolOf(item))).values();
  return [...groups]
    .flatMap((group) => group.map((item, turn) => ({ item, turn })))
    .sort((left, right) => left.turn - right.turn);
}

/** The neighbours that symbols lead to. */
export class AlongEdges {
  constructor(
    private readonly make: MakeNeighbour,
    private readonly neighbourhood: Neighbourhood,
  ) {}

  private definitions(
    edges: readonly Edge[],
    linesOf: LinesOf,
    reason: string,
    words: string,
    isOld?: boolean,
  ): Neighbour[] {
    return edges.flatMap((edge) => {
      const { use, target, certainty } = edge;
      const lines = linesOf(target);
      if (lines.length === 0) return [];
      return this.make(target.file, reason, lines, {
        anchor: { ...anchorAt(use), isOld },
        note: { line: headOf(target)[0] ?? target.start, text: hedged(edge, words) },
        listedAt: certainty === 'resolved' && linesOf === headOf ? target.nameLine : undefined,
      });
    });
  }

  used(edges: readonly Edge[], linesOf: LinesOf): Neighbour[] {
    return this.definitions(edges, linesOf, 'used_by_change', 'used by the change');
  }

  usedBefore(linesOf: LinesOf): Neighbour[] {
    return this.definitions(this.neighbourhood.usedBefore, linesOf, 'used_before', 'called by removed lines', true);
  }

  /** Later sites of one symbol are only named. */
  private sites(
    edges: readonly Edge[],
    reason: string,
    words: (edge: Edge) => string,
    anchorFor: (symbol: CodeSymbol) => Anchor,
  ): Neighbour[] {
    const onLines = groupBy(edges, ({ use, target }) => `${idOf(target)} ${use.file.path}:${use.line}`).values();
    const distinct = [...onLines].flatMap((same) => same.slice(0, 1));
    return inTurns(distinct, ({ target }) => target).map(({ item: edge, turn }) => {
      const { use, target, certainty } = edge;
      const place = { anchor: anchorFor(target), listedAt: certainty === 'resolved' ? use.line : undefined };
      if (turn >= MOST_SITES) return this.make(use.file, reason, [], place);
      const more = turn === 0 && this.neighbourhood.incomplete.has(target.name) ? ' (more uses may exist)' : '';
      return this.make(use.file, reason, siteOf(use), {
        ...place,
        note: { line: use.line, text: hedged(edge, words(edge)) + more },
      });
    });
  }

  users(edges: readonly Edge[]): Neighbour[] {
    const { touched, used } = this.neighbourhood;
    // A field or a constant that the change only uses belongs with the line that uses it.
    const anchors = new Map([
      ...used.map(({ use, target }) => [idOf(target), anchorAt(use)] as const).reverse(),
      ...touched.map((symbol) => [idOf(symbol), anchorOf(symbol)] as const),
    ]);
    const words = ({ use, target }: Edge): string => `${VERBS[use.role]} ${labelOf(target)}`;
    return this.sites(edges, 'uses_change', words, (symbol) => anchors.get(idOf(symbol)) ?? anchorOf(symbol));
  }

  leftBehind(): Neighbour[] {
    const words = ({ target }: Edge): string =>
      `still uses ${labelOf(target)}, which the change removes from ${JSON.stringify(target.file.path)}`;
    return this.sites(this.neighbourhood.leftBehind, 'uses_removed', words, (symbol) => ({
      ...anchorOf(symbol),
      isOld: true,
    }));
  }

  relatives(linesOf: LinesOf): Neighbour[] {
    return inTurns(this.neighbourhood.relatives, ({ of }) => of).flatMap(({ item, turn }) => {
      const { symbol, of, relation } = item;
      const lines = linesOf(symbol);
      if (turn >= MOST_SITES || lines.length === 0) return [];
      return this.make(symbol.file, 'same_method', lines, {
        anchor: anchorOf(of),
        note: {
          line: headOf(symbol)[0] ?? symbol.start,
          text: hedged(item, `${RELATIONS[relation]} the changed ${labelOf(of)}`),
        },
        listedAt: item.certainty === 'resolved' && linesOf === headOf ? symbol.nameLine : undefined,
      });
    });
  }

  tests(): Neighbour[] {
    const near = this.neighbourhood.tests.filter(({ through }) => through.length <= MOST_STEPS_OF_TEST);
    const isTest = ({ file, within }: Use): boolean => !!within && isTestCase(file.path, file.lines, within);
    const ranked = rankBy(near, ({ use, certainty }) => 2 * Number(certainty === 'resolved') + Number(isTest(use)));
    return inTurns(ranked, ({ target }) => target).flatMap(({ item, turn }) => {
      if (turn >= MOST_TESTS_EACH) return [];
      const { use, target } = item;
      const { within } = use;
      const lines = within && lengthOf(within) <= LONGEST_TEST ? linesBetween(within.start, within.end) : siteOf(use);
      return this.make(use.file, 'reaches', lines, {
        role: 'test',
        anchor: anchorOf(target),
        note: {
          line: lines[0] ?? use.line,
          text: hedged(item, `${isTest(use) ? 'a test' : 'test code'} that reaches ${labelOf(target)}`),
        },
        listedAt: item.certainty === 'resolved' ? use.line : undefined,
      });
    });
  }
}
