import type { Context } from '../../context/schema.js';
import { unique } from '../../platform/collections.js';
import { lengthOf } from '../../platform/ranges.js';
import { readAs } from '../../platform/schema/read.js';
import { shorten } from '../../platform/text.js';
import { rangeOf } from '../answer.js';
import { PlaceFormat, type ReviewAnswer, type WrittenFinding } from '../answer.schema.js';
import { fieldsOf, itemsOf, textOf } from '../loose.js';
import type { ReviewedCode } from '../reviewed-code.js';
import type { AdviceFinding } from '../schema.js';
import { TrackedNames } from '../tracked-names.js';
import { type ClaimedPlace, type FoundPlace, Places, rangeText } from './places.js';
import type { Trial } from './replacement.js';

/** Of a longer range, a reader is shown only the lines of the quote. */
const MOST_CODE_LINES = 20;
const MOST_CODE_LINE_LENGTH = 300;

/** What code adds to a finding, or corrects in it. */
export type CheckedFinding = Omit<AdviceFinding, 'severity' | 'claim' | 'trigger'>;

function claimedPlace(value: unknown): ClaimedPlace | undefined {
  const written = readAs(PlaceFormat, value);
  return written && { path: written.path, lines: rangeOf(written.lines), quote: written.quote };
}

/** What can be looked up of a finding, however malformed the rest is. */
function claimsOf(finding: unknown) {
  const { evidence, replacement } = fieldsOf<WrittenFinding>(finding) ?? {};
  return { place: claimedPlace(finding), evidence: itemsOf(evidence, claimedPlace), replacement: textOf(replacement) };
}

function codeOf({ place, quoteAt, source }: FoundPlace): string {
  const { start, end } = lengthOf(place.lines) > MOST_CODE_LINES ? quoteAt : place.lines;
  const lines = source.lines.slice(start - 1, end);
  return lines.map((line = '') => shorten(line, MOST_CODE_LINE_LENGTH)).join('\n');
}

function moveNote({ place, movedFrom }: FoundPlace): string | never[] {
  if (!movedFrom) return [];
  if (place.revision)
    return `The model gave \`${place.path}:${rangeText(movedFrom)}\`; it quotes removed code, which was at ${rangeText(place.lines)} before the change.`;
  return `The model gave \`${place.path}:${rangeText(movedFrom)}\`; moved to ${rangeText(place.lines)}, where its quote is.`;
}

type Claims = ReturnType<typeof claimsOf>;

interface CheckedFindings {
  checked: CheckedFinding[];
  faults: string[];
}

async function checkClaims(claims: readonly Claims[], places: Places, code: ReviewedCode): Promise<CheckedFindings> {
  const checked: CheckedFinding[] = [];
  const faults: string[] = [];
  const find = (claimed: ClaimedPlace | undefined, at: string): FoundPlace | undefined => {
    const lookup = claimed && places.find(claimed);
    if (!lookup || !('fault' in lookup)) return lookup;
    faults.push(`${at}.${lookup.fault}`);
    return undefined;
  };
  for (const [index, { place, evidence, replacement }] of claims.entries()) {
    const at = `findings[${index}]`;
    const found = find(place, at);
    const proofs = evidence.flatMap((each, piece) => find(each, `${at}.evidence[${piece}]`) ?? []);
    if (!found) continue;
    const file = places.files.get(found.place.path);
    const { fault, note, ...suggestion }: Trial = replacement?.trim()
      ? await (await import('./replacement.js')).tryReplacement(replacement, found, file, code)
      : {};
    if (fault) faults.push(`${at}.replacement: ${fault}`);
    checked.push({
      ...found.place,
      line: found.line,
      code: codeOf(found),
      ...suggestion,
      evidence: proofs.map((proof) => proof.place),
      notes: [...[found, ...proofs].flatMap(moveNote), ...(note ? [note] : [])],
    });
  }
  return { checked, faults };
}

/** Where `faults` is empty, `checked` has each finding of a well-formed review, in order. */
export async function checkFindings(context: Context, review: unknown, code: ReviewedCode): Promise<CheckedFindings> {
  const claims = itemsOf(fieldsOf<ReviewAnswer>(review)?.findings, claimsOf).map((each) => each ?? claimsOf(undefined));
  const claimed = claims.flatMap(({ place, evidence }) => [place, ...evidence]).filter((each) => each !== undefined);
  if (claimed.length === 0) return { checked: [], faults: [] };
  const tracked = new TrackedNames(context, await code.paths());
  for (const place of claimed) place.path = tracked.fileAt(place.path) ?? place.path;
  const placesIn = async (files: readonly { path: string }[]): Promise<Places> =>
    new Places(context, tracked, await code.open(unique(files.map(({ path }) => path))));
  const named = await placesIn(claimed);
  const areAllFound = claimed.every((each) => 'place' in named.find(each));
  // A quote may be credited to the wrong file, and its fault then names the right one.
  return checkClaims(claims, areAllFound ? named : await placesIn([...claimed, ...context.repository_excerpts]), code);
}
