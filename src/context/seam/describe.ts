import { qualifiedName } from '../../languages/syntax/definitions.js';
import { rankBy, unlessEmpty } from '../../platform/collections.js';
import { redact } from '../../platform/secrets/redact.js';
import { plural } from '../../platform/text.js';
import { mostChanged } from '../evidence/scoped-file.js';
import type { Dossier } from '../evidence/types.js';
import type { ContextCandidate } from '../schema.js';
import { type Group, isSeam, type Naming, type Part, type Seam } from './types.js';

type Interpretation = ContextCandidate['interpretation'];

/** `lines` covers all definitions, so a few names are enough. */
const MOST_DEFINITIONS = 8;
export const MOST_NAMINGS = 3;

export const nameOf = ({ name }: Part): string => redact(name);

/** The type whose members are among these parts. */
export function ownerAmong(parts: readonly Part[]): string | undefined {
  const owner = parts.find((part) => part.owner)?.owner;
  return owner && redact(owner);
}

/** `quote` marks a name, in the way of the output. */
export function destinationOf({ destination, parts }: Group, quote: (name: string) => string): string {
  if (destination === 'base') return `a mixin or base class of ${quote(ownerAmong(parts) ?? '')}, in a new file`;
  const isStatic = parts.some(({ place, kind }) => place === 'inside' && kind !== 'type');
  if (isStatic) return 'a new class, in a file of its own';
  return destination === 'package' ? 'a new file of the same package' : 'a new module';
}

/** Such as "send_file and 2 more definitions". */
export function summaryOf({ lead, parts }: Group, quote: (name: string) => string): string {
  const others = parts.length > 1 ? ` and ${plural(parts.length - 1, 'more definition')}` : '';
  return quote(nameOf(lead)) + others;
}

/** Once a private member is in another class, the class that it left cannot use it. */
export function privacyNote({ provides }: Group, quote: (name: string) => string): string | false {
  const hidden = provides.filter(({ place, isPrivate }) => place === 'inside' && isPrivate).map(nameOf);
  const listed = hidden.map((name) => quote(name)).join(', ');
  return (
    hidden.length > 0 &&
    `First make ${listed} non-private, or the code that stays cannot use ${hidden.length > 1 ? 'them' : 'it'}.`
  );
}

function describeSeam(seam: Seam): Interpretation['seam'] {
  const largest = rankBy(seam.parts, ({ lineCount }) => lineCount).slice(0, MOST_DEFINITIONS);
  const pathsOf = (namings: readonly Naming[]): string[] => namings.slice(0, MOST_NAMINGS).map(({ path }) => path);
  return {
    definitions: largest.map(nameOf),
    lines: seam.spans.map(({ start, end }) => `${start}-${end}`).join(','),
    commits: seam.commits,
    together: seam.together,
    rest_uses: seam.provides.map(nameOf),
    uses_of_rest: seam.needs.map(nameOf),
    named_in: unlessEmpty(pathsOf(seam.callers)),
    tests: unlessEmpty(pathsOf(seam.tests)),
  };
}

function objectiveOf({ candidate, cut, subjects }: Dossier): string {
  if (!cut) return candidate.interpretation.objective;
  if (isSeam(cut))
    return [`Move ${summaryOf(cut, String)} to ${destinationOf(cut, String)}.`, privacyNote(cut, String)]
      .filter(Boolean)
      .join(' ');
  if (cut.because === 'one_function') return `No seam found. Break up ${nameOf(cut.part)}.`;
  const [[hottest] = []] = mostChanged(subjects);
  return `No seam found. Simplify ${hottest ? qualifiedName(hottest) : 'what is hardest to read'}.`;
}

/** The plan's interpretation, made specific by what the search for a seam found. */
export function interpretationOf(dossier: Dossier, detail: 'full' | 'compact'): Interpretation {
  const { candidate, cut } = dossier;
  const seam = detail === 'full' && isSeam(cut) ? describeSeam(cut) : undefined;
  return { ...candidate.interpretation, objective: objectiveOf(dossier), seam };
}
