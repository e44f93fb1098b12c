import type { Dossier } from '../context/evidence/types.js';
import { destinationOf, MOST_NAMINGS, nameOf, ownerAmong, privacyNote, summaryOf } from '../context/seam/describe.js';
import { type Cut, isSeam, type Naming, type NoSeam, type Part, type Seam } from '../context/seam/types.js';
import { sum } from '../platform/collections.js';
import { blocks, bullets, code } from '../platform/markdown.js';
import { type LineRange, lengthOf } from '../platform/ranges.js';
import { redact } from '../platform/secrets/redact.js';
import { grouped, listSome, plural } from '../platform/text.js';
import { fileLink, lineLink, type Page } from './page.js';

const MOST_NAMES_OF_A_FILE = 2;

const names = (parts: readonly Part[]): string => parts.map((part) => code(nameOf(part))).join(', ');
const sizeOf = ({ spans }: Seam): string => plural(sum(spans.map(lengthOf)), 'line');

export function linesLink(page: Page, path: string, lines: LineRange): string {
  return fileLink(page, path, lines.start === lines.end ? `${lines.start}` : `${lines.start}-${lines.end}`, lines);
}

function historyLine({ commits, together }: Seam): string {
  if (commits === 0) return 'No recent commit changed them, so the gain is a smaller file.';
  const changed = `${plural(commits, 'recent commit')} changed this code.`;
  if (together === 0) return changed;
  // Sweeping commits are not counted in `together`, so it is a lower bound.
  const which = together < commits ? `At least ${grouped(together)} of those` : commits > 1 ? 'Each' : 'It';
  return `${changed} ${which} edited two or more of these definitions.`;
}

function restLine({ provides, destination }: Seam): string {
  if (provides.length === 0) return 'The rest of the file uses none of them.';
  // Where a type's methods stand in blocks of their own, its whole file sees what is private, and another file does not.
  const sharesPrivates =
    destination === 'module' && provides.some(({ kind, ranges }) => kind === 'type' && ranges.length > 1);
  const privates = sharesPrivates ? ' Any private member of these that it uses must become visible to it.' : '';
  return `The rest of the file needs only ${names(provides)}.${privates}`;
}

function needsLine({ parts, needs, destination }: Seam): string {
  // A method also gets at what its type inherits, and at whatever the type is given elsewhere.
  const receiver = ownerAmong(parts.filter(({ place }) => place === 'attached' || destination === 'base'));
  if (needs.length === 0)
    return `They need no other definition of the file${receiver ? `, beyond what ${code(receiver)} gives them` : ''}.`;
  // A module may not import the old file at run time, so what it needs from the top level is needed as a type.
  const types = destination === 'package' ? [] : needs.filter(({ place }) => place === 'top');
  const others = needs.filter((part) => !types.includes(part));
  const needed = [
    others.length > 0 && names(others),
    types.length > 0 && `${names(types)} as ${types.length > 1 ? 'types' : 'a type'} only`,
  ];
  return `From the rest they need ${needed.filter(Boolean).join(', and ')}.`;
}

/** What keeps other files working as they are. */
function compatibilityLines({ parts, destination, callers, tests }: Seam): (string | false)[] {
  const named = new Set([...callers, ...tests].flatMap((naming) => naming.names));
  const exported = (place: Part['place']): Part[] =>
    parts.filter((part) => part.place === place && (part.isExported || named.has(part.name)));
  const imported = destination === 'package' ? [] : exported('top');
  const members = [
    ...(destination === 'base' ? [] : exported('inside')),
    ...(destination === 'package' ? [] : exported('attached')),
  ];
  const owner = ownerAmong(members);
  return [
    imported.length > 0 && `Keep ${names(imported)} importable from the old file.`,
    owner !== undefined && `Keep ${names(members)} reachable through ${code(owner)}.`,
  ];
}

function placesOf(namings: readonly Naming[], page: Page): string {
  const places = namings.slice(0, MOST_NAMINGS).map(({ path, line, names }) => {
    const place = lineLink(page, path, line);
    return `${place} (${listSome(names.map(redact).map(code), MOST_NAMES_OF_A_FILE)})`;
  });
  return places.join(', ');
}

function seamBlock(seam: Seam, path: string, page: Page): string {
  const { parts, spans, callers, tests } = seam;
  const lines = [
    `Move ${names(parts)}: lines ${spans.map((span) => linesLink(page, path, span)).join(', ')}.`,
    historyLine(seam),
    restLine(seam),
    privacyNote(seam, code),
    needsLine(seam),
    ...compatibilityLines(seam),
    callers.length > 0 && `Files that name them include ${placesOf(callers, page)}.`,
    tests.length > 0 && `Tests that name them include ${placesOf(tests, page)}.`,
  ];
  return blocks(
    `**Proposed seam:** ${sizeOf(seam)} can go to ${destinationOf(seam, code)}.`,
    bullets(lines.filter((line) => line !== false)),
  );
}

function whyNone(cut: NoSeam): string {
  if (cut.because === 'one_function')
    return `${code(nameOf(cut.part))} is one function of ${plural(cut.part.lineCount, 'line')}, so break that up first.`;
  return cut.because === 'unread'
    ? 'The definitions of this file could not be read.'
    : 'No group of related definitions was both worth a file and tied to the rest by few names.';
}

export function cutBlock(cut: Cut, path: string, page: Page): string {
  return isSeam(cut) ? seamBlock(cut, path, page) : `**No seam found.** ${whyNone(cut)}`;
}

/** For the overview's table. */
export function proposalCell({ cut, candidate }: Dossier): string {
  if (!cut) return candidate.disposition === 'investigate' ? 'Investigate' : 'See below';
  return isSeam(cut) ? `Move ${summaryOf(cut, code)} (${sizeOf(cut)})` : 'No seam found';
}
