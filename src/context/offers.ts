import type { Edit } from '../change/edit.js';
import { rankBy, unique } from '../platform/collections.js';
import type { SourceFile } from '../repository/source-file.js';
import { mostChanged, symbolOf } from './evidence/scoped-file.js';
import type { Dossier, Evidence, ScopedFile } from './evidence/types.js';
import { callersOf, changedPieces, enclosingPieces } from './pieces/change.js';
import { guidancePieces } from './pieces/guidance.js';
import type { Piece } from './pieces/piece.js';
import { definitionPieces, sourcePieces } from './pieces/source.js';
import { testPieces } from './pieces/test.js';
import type { Excerpt } from './schema.js';

/** The budget is spent on one tier of every file before the next tier of any. */
export const TIERS = ['changed', 'enclosing', 'rest'] as const;
export type Tier = (typeof TIERS)[number];

/** A file that asks for a share of the budget. */
export interface Offer {
  file: SourceFile;
  edit?: Edit;
  atBase?: boolean;
  roles: Excerpt['roles'];
  reasons: string[];
  /** Its share, relative to the top candidate's first file. */
  weight: number;
  /** Past this many tokens, more of the file is worth much less. */
  enough?: number;
  /** `allowance` is about how many tokens the file can expect. */
  pieces: Partial<Record<Tier, (allowance: number) => Iterable<Piece>>>;
}

const WEIGHT = { laterFile: 0.6, secondary: 0.15, test: 0.42, secondTest: 0.3, changedTest: 0.7, guidance: 0.42 };
const ENOUGH = { test: 800, guidance: 450 };
const MOST_GUIDANCE_FILES = 2;

function weightOfRank({ candidate }: Dossier, index: number): number {
  return candidate.secondary ? WEIGHT.secondary : 1 / Math.sqrt(index + 1);
}

function sourceOffer(dossier: Dossier, subject: ScopedFile, weight: number): Offer {
  const { file, edit } = subject;
  const tested = new Set(dossier.tests[0]?.mentioned);
  return {
    file,
    edit,
    roles: ['source'],
    reasons: [edit ? 'changed' : 'in_scope'],
    weight,
    pieces: {
      changed: edit && (() => changedPieces(file, edit)),
      enclosing: edit && ((allowance) => enclosingPieces(file, edit, allowance)),
      *rest(allowance) {
        for (const caller of callersOf(subject)) yield* definitionPieces(subject, caller, allowance / 3);
        yield* sourcePieces(subject, tested, allowance);
      },
    },
  };
}

function testOffers(evidence: Evidence, dossier: Dossier, weight: number, isTop: boolean): Offer[] {
  const changed = dossier.subjects.flatMap((subject) => subject.changed);
  const focus = (changed.length > 0 ? changed : mostChanged(dossier.subjects).map(([unit]) => unit))
    .slice(0, 5)
    .map(symbolOf)
    .filter((name) => !name.startsWith('__'));
  return dossier.tests.flatMap(({ path, signals, mentioned }, index): Offer[] => {
    const { file, edit } = evidence.testFiles.get(path) ?? {};
    // Beyond the top candidate, a second test is only named.
    if (!file || (index > 0 && !isTop && !edit)) return [];
    const share = edit ? WEIGHT.changedTest : WEIGHT.test * (index > 0 ? WEIGHT.secondTest : 1);
    const pieces: Offer['pieces'] = {
      *enclosing(allowance) {
        if (edit) yield* [...changedPieces(file, edit), ...enclosingPieces(file, edit, allowance)];
      },
      rest: (allowance) => testPieces(file, mentioned, focus, allowance),
    };
    return [
      {
        file,
        edit,
        roles: ['test'],
        reasons: signals,
        weight: weight * share,
        enough: edit ? undefined : ENOUGH.test,
        pieces,
      },
    ];
  });
}

function guidanceOffers(evidence: Evidence, paths: readonly string[]): Offer[] {
  const valued = evidence.guidance.map((each) => ({ ...each, ...guidancePieces(each, paths) }));
  const isCopy = ({ file }: (typeof valued)[number], index: number): boolean =>
    valued.slice(0, index).some((earlier) => earlier.file.bytes.equals(file.bytes));
  const useful = valued.filter((each, index) => each.value > 0 && !isCopy(each, index));
  return rankBy(useful, ({ value }) => value)
    .slice(0, MOST_GUIDANCE_FILES)
    .map(({ file, reason, atBase, pieces }, index) => ({
      file,
      atBase,
      roles: ['guidance'],
      reasons: [reason],
      weight: WEIGHT.guidance / (3 * index + 1),
      enough: ENOUGH.guidance,
      pieces: { rest: () => pieces },
    }));
}

/** One offer for each path, the top candidate's first file first. A path that plays two roles keeps both. */
export function offersFor(evidence: Evidence, dossiers: readonly Dossier[]): Offer[] {
  const all = [
    ...dossiers.flatMap((dossier, index) =>
      dossier.subjects.map((subject, place) =>
        sourceOffer(dossier, subject, weightOfRank(dossier, index) * WEIGHT.laterFile ** place),
      ),
    ),
    ...dossiers.flatMap((dossier, index) => testOffers(evidence, dossier, weightOfRank(dossier, index), index === 0)),
    ...guidanceOffers(
      evidence,
      dossiers.flatMap(({ candidate }) => candidate.paths),
    ),
  ];
  const byPath = new Map<string, Offer>();
  for (const offer of all) {
    const first = byPath.get(offer.file.path) ?? offer;
    const roles = unique([...first.roles, ...offer.roles]);
    byPath.set(offer.file.path, { ...first, roles, reasons: unique([...first.reasons, ...offer.reasons]) });
  }
  return [...byPath.values()];
}
