import { type Definition, definitionAt, lineage } from '../../languages/syntax/definitions.js';
import { groupBy, unique } from '../../platform/collections.js';
import { type LineRange, lengthOf, linesBetween, touchedLines } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { CodeSymbol, Edge, Neighbourhood, Relative, Use } from '../../repository/symbols/model.js';
import type { Evidence } from '../evidence/types.js';
import { guidanceOffers } from '../offers.js';
import { signatureLines, wholeLines } from '../pieces/piece.js';
import { relevantTests } from '../pieces/test.js';
import type { DiffFile } from './files.js';
import { marginsOf } from './sections.js';
import type { Passage } from './sheet.js';

/** How much of a definition tells what it does. */
const HEAD_LINES = 12;
const MOST_DECORATOR_LINES = 4;
const MOST_SITES = 3;
const MOST_TESTS_EACH = 2;
/** A test that is further from the change is worth running, and tells a reader nothing. */
const MOST_STEPS_OF_TEST = 1;
/** In lines. Past these, a definition is shown only around the change, or by its head. */
const LONGEST = { shortEnclosing: 30, enclosing: 150, used: 80, test: 30 };
/** The lines shown around a change inside a definition that is too long to show whole. */
const WIDE = 15;
const GUIDANCE_TOKENS = 450;

/** Unchanged lines that help to review the change. */
export interface Neighbour extends Passage {
  /** The changed lines that it belongs to. Absent for what every part wants. */
  anchor?: LineRange & { path: string };
  /** If it does not fit, this line of it is named. */
  listedAt?: number;
}

/** Neighbours of about equal worth. */
export interface Tier {
  neighbours: Neighbour[];
  /** The most that it may take of a part's spare room, so that later tiers get some. */
  share?: number;
}

const labelOf = ({ owner, name }: CodeSymbol): string => (owner ? `${owner}.${name}` : name);
const idOf = ({ file, nameLine, name }: CodeSymbol): string => `${file.path}:${nameLine}:${name}`;
const anchorOf = ({ file, start, end }: CodeSymbol): Neighbour['anchor'] => ({ path: file.path, start, end });
const hedged = ({ certainty }: Pick<Edge, 'certainty'>, words: string): string =>
  certainty === 'resolved' ? words : `${words}? Only the name matches`;
const isResolved = ({ certainty }: Pick<Edge, 'certainty'>): boolean => certainty === 'resolved';

function headOf({ start, end, nameLine }: CodeSymbol): number[] {
  return linesBetween(Math.max(start, nameLine - MOST_DECORATOR_LINES), Math.min(end, nameLine + HEAD_LINES - 1));
}

/** With a line either side, and the first line of what holds it. */
function siteOf({ file, line, within }: Use): number[] {
  const around = linesBetween(Math.max(1, line - 1), Math.min(file.lines.length, line + 1));
  return unique([...(within ? [within.nameLine] : []), ...around]).sort((left, right) => left - right);
}

/** The first of each group, then the second of each, and so on, so that no one symbol uses up the room. */
function inTurns<T extends { target: CodeSymbol }>(edges: readonly T[], most: number): T[] {
  const groups = [...groupBy(edges, ({ target }) => idOf(target)).values()];
  return linesBetween(0, most - 1).flatMap((turn) => groups.flatMap((group) => group[turn] ?? []));
}

/** Turns what is known around a change into passages, in order of worth. */
export class NeighbourFinder {
  private readonly diffs: ReadonlyMap<string, DiffFile>;

  constructor(
    private readonly files: readonly DiffFile[],
    private readonly isTest: (path: string) => boolean,
  ) {
    this.diffs = new Map(files.map((diff) => [diff.file.path, diff]));
  }

  private passage(file: SourceFile, reason: string, lines: readonly number[], more: Partial<Neighbour>): Neighbour {
    const diff = this.diffs.get(file.path);
    return { file, diff, role: diff?.role ?? (this.isTest(file.path) ? 'test' : 'source'), reason, lines, ...more };
  }

  /** For each hunk, the definitions around it, innermost first. */
  private enclosing(
    files: readonly DiffFile[],
    linesOf: (chain: Definition[], file: SourceFile, hunk: LineRange) => number[],
  ): Neighbour[] {
    return files.flatMap(({ file, edit }) =>
      edit.hunks.flatMap((hunk) => {
        const touched = touchedLines(hunk);
        const range = { start: touched[0] ?? 1, end: touched.at(-1) ?? 1 };
        const lines = linesOf(lineage(definitionAt(file.definitions(), range.start)), file, range);
        return lines.length > 0
          ? this.passage(file, 'encloses_change', lines, { anchor: { path: file.path, ...range } })
          : [];
      }),
    );
  }

  /** The usual context of each hunk, for a diff that was packed with less. */
  private margins(): Neighbour[] {
    return this.files.flatMap((diff) =>
      marginsOf(diff).map(({ start, end }) =>
        this.passage(diff.file, 'encloses_change', linesBetween(start, end), {
          anchor: { path: diff.file.path, start, end },
        }),
      ),
    );
  }

  private signatures(files: readonly DiffFile[]): Neighbour[] {
    return this.enclosing(files, (chain) =>
      chain
        .flatMap((each, depth) => (depth === 0 ? signatureLines(each) : each.nameLine))
        .sort((left, right) => left - right),
    );
  }

  private bodies(files: readonly DiffFile[], longest: number, otherwise = 0): Neighbour[] {
    return this.enclosing(files, (chain, file, { start, end }) => {
      const units = chain.filter(({ kind }, depth) => kind === 'function' || (depth === 0 && kind !== 'suite'));
      const whole = units.map((each) => wholeLines(file, each)).findLast(({ length }) => length <= longest);
      const [unit] = units;
      if (whole || !unit || otherwise === 0) return whole ?? [];
      return linesBetween(Math.max(unit.start, start - otherwise), Math.min(unit.end, end + otherwise));
    });
  }

  private used(edges: readonly Edge[], linesOf: (symbol: CodeSymbol) => number[], isListed: boolean): Neighbour[] {
    return edges.map((edge) => {
      const { use, target } = edge;
      const lines = linesOf(target);
      return this.passage(target.file, 'used_by_change', lines, {
        anchor: { path: use.file.path, start: use.line, end: use.line },
        note: { line: headOf(target)[0] ?? target.start, text: hedged(edge, 'used by the change') },
        listedAt: isListed ? target.nameLine : undefined,
      });
    });
  }

  private sites(edges: readonly Edge[], reason: string, words: (edge: Edge) => string): Neighbour[] {
    const distinct = [...groupBy(edges, ({ use, target }) => `${idOf(target)} ${use.file.path}:${use.line}`).values()];
    return inTurns(
      distinct.flatMap((same) => same.slice(0, 1)),
      MOST_SITES,
    ).map((edge) => {
      const lines = siteOf(edge.use);
      return this.passage(edge.use.file, reason, lines, {
        anchor: anchorOf(edge.target),
        note: { line: edge.use.line, text: hedged(edge, words(edge)) },
        listedAt: edge.use.line,
      });
    });
  }

  private relatives(relatives: readonly Relative[]): Neighbour[] {
    const verbs = { overrides: 'overrides', overridden: 'is overridden by', sibling: 'does the same job as' };
    return inTurns(
      relatives.map((each) => ({ ...each, target: each.of })),
      MOST_SITES,
    ).map((relative) => {
      const { symbol, of, relation } = relative;
      const lines = headOf(symbol);
      return this.passage(symbol.file, 'same_method', lines, {
        anchor: anchorOf(of),
        note: {
          line: lines[0] ?? symbol.start,
          text: hedged(relative, `${verbs[relation]} the changed ${labelOf(of)}`),
        },
        listedAt: symbol.nameLine,
      });
    });
  }

  private reachingTests({ tests }: Neighbourhood): Neighbour[] {
    const near = tests.filter(({ through }) => through.length <= MOST_STEPS_OF_TEST);
    return inTurns(near, MOST_TESTS_EACH).map((reach) => {
      const { use, target } = reach;
      const { within } = use;
      const lines = within && lengthOf(within) <= LONGEST.test ? linesBetween(within.start, within.end) : siteOf(use);
      return this.passage(use.file, 'reaches', lines, {
        role: 'test',
        anchor: anchorOf(target),
        note: { line: lines[0] ?? use.line, text: hedged(reach, `a test that reaches ${labelOf(target)}`) },
        listedAt: use.line,
      });
    });
  }

  /** Where the symbols show no test of a file, the likeliest one by names and history. */
  private guessedTests({ dossiers, testFiles, neighbourhood }: Evidence): Neighbour[] {
    const reached = new Set(neighbourhood?.tests.map(({ target }) => target.file.path));
    return dossiers.flatMap(({ candidate: { subject: path }, tests: [test], subjects }) => {
      const file =
        test && !reached.has(path) && !this.diffs.has(test.path) ? testFiles.get(test.path)?.file : undefined;
      if (!test || !file) return [];
      const focus = subjects.flatMap(({ changed }) => changed.map(({ name }) => name));
      return relevantTests(file, test.mentioned, focus, GUIDANCE_TOKENS)
        .slice(0, 1)
        .map(({ lines = [] }) =>
          this.passage(file, test.signals.find((signal) => signal !== 'changed') ?? 'stem', lines, {
            anchor: { path, start: 1, end: Infinity },
            note: { line: lines[0] ?? 1, text: `perhaps a test of ${path}, going by names and history` },
          }),
        );
    });
  }

  private guidance(evidence: Evidence): Neighbour[] {
    const paths = this.files.map(({ file }) => file.path);
    return guidanceOffers(evidence, paths, Infinity).flatMap(({ file, atBase, reasons: [reason = ''], pieces }) =>
      Array.from(
        pieces(GUIDANCE_TOKENS),
        ({ lines = [] }): Neighbour => ({ file, atBase, role: 'guidance', reason, lines }),
      ),
    );
  }

  /** `parsed` are the changed files whose grammars are loaded. */
  tiers(evidence: Evidence, neighbourhood: Neighbourhood, parsed: readonly DiffFile[]): Tier[] {
    const { used, users, leftBehind, relatives } = neighbourhood;
    const [sources, tests] = [
      parsed.filter(({ role }) => role !== 'test'),
      parsed.filter(({ role }) => role === 'test'),
    ];
    const isFromTest = ({ use }: Edge): boolean => this.isTest(use.file.path);
    const isCode = ({ target }: Edge): boolean => target.kind === 'function' || target.kind === 'type';
    const ofSource = used.filter((edge) => !isFromTest(edge));
    const usesOf = (wanted: (edge: Edge) => boolean): Neighbour[] =>
      this.sites(
        users.filter(wanted),
        'uses_change',
        ({ use, target }) =>
          `${{ call: 'calls', write: 'writes', read: 'reads', type: 'uses', import: 'imports' }[use.role]} ${labelOf(target)}`,
      );
    const wholeOf = (symbol: CodeSymbol): number[] => {
      const definition = definitionAt(symbol.file.definitions(), symbol.nameLine);
      const lines =
        definition?.end === symbol.end ? wholeLines(symbol.file, definition) : linesBetween(symbol.start, symbol.end);
      return lines.length <= LONGEST.used ? lines : [];
    };
    const surelyUsed = ofSource.filter((edge) => isResolved(edge) && isCode(edge));
    const guidance = this.guidance(evidence);
    return [
      { neighbours: this.margins() },
      { neighbours: this.signatures(sources), share: 0.15 },
      {
        neighbours: this.sites(
          leftBehind,
          'uses_removed',
          ({ target }) => `still uses ${labelOf(target)}, which the change removes`,
        ),
        share: 0.15,
      },
      { neighbours: this.bodies(sources, LONGEST.shortEnclosing), share: 0.15 },
      { neighbours: guidance.slice(0, 1), share: 0.06 },
      { neighbours: [...this.used(surelyUsed, headOf, true), ...usesOf((edge) => isResolved(edge) && isCode(edge))] },
      {
        neighbours: [
          ...this.used(
            ofSource.filter((edge) => !isResolved(edge) && isCode(edge)),
            headOf,
            false,
          ),
          ...usesOf((edge) => !isResolved(edge) && isCode(edge)),
        ],
        share: 0.3,
      },
      { neighbours: this.signatures(tests), share: 0.05 },
      { neighbours: this.bodies(sources, LONGEST.enclosing, WIDE), share: 0.35 },
      {
        neighbours: [
          ...this.used(
            ofSource.filter((edge) => isResolved(edge) && !isCode(edge)),
            headOf,
            false,
          ),
          ...usesOf((edge) => isResolved(edge) && !isCode(edge)),
        ],
        share: 0.2,
      },
      { neighbours: this.relatives(relatives), share: 0.15 },
      { neighbours: [...this.reachingTests(neighbourhood), ...this.guessedTests(evidence)], share: 0.2 },
      {
        neighbours: this.used(
          surelyUsed.filter(({ target }) => target.kind === 'function'),
          wholeOf,
          false,
        ),
      },
      { neighbours: guidance, share: 0.06 },
      { neighbours: this.bodies(sources, LONGEST.enclosing, WIDE) },
      { neighbours: this.bodies(tests, LONGEST.test) },
    ];
  }
}
