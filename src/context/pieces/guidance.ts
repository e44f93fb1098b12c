import { memoize, rankBy, unique } from '../../platform/collections.js';
import { ancestorsOf, baseName } from '../../platform/paths.js';
import type { LineRange } from '../../platform/ranges.js';
import { linesOf } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { GuidanceFile } from '../evidence/types.js';
import { type Piece, splitToFit, textOf } from './piece.js';

const TESTING = /\b(tests?|testing|lint\w*|coverage)\b/i;
const DESIGN = /\b(refactor\w*|architecture|conventions?|style|structure|layout|compatib\w+|breaking|public api)\b/i;
const TOPICS = [TESTING, DESIGN];
const DECORATION = /^\s*(\[?!\[|<(img|p|a|div|h\d|br|picture|!--)\b|\[[^\]]+\]:\s|\.\. )/;
const PROCESS =
  /\b(licen[cs]e|conduct|sponsor\w*|donat\w+|releas\w+|triag\w+|issues|translat\w+|install\w*|benchmarks?)\b/i;
const LARGEST_PIECE_TOKENS = 200;

/** What a paragraph is worth before its words count. Instructions for agents are meant to be read whole. */
const BASE_VALUE: Record<GuidanceFile['reason'], number> = {
  agent_instructions: 3,
  architecture: 0,
  contributing: 0.25,
  readme: -3,
};

interface Paragraph extends LineRange {
  heading?: number;
}

/** Blank lines divide paragraphs, except inside a fence, which stays with the text that introduces it. */
function paragraphsOf({ lines }: SourceFile): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let heading: number | undefined;
  let fenced = false;
  let open = false;
  lines.forEach((text, index) => {
    const isFence = /^\s*(```|~~~)/.test(text);
    const isUnderline = (line: string | undefined): boolean => /^([=~-])\1{2,}$/.test(line ?? '');
    const last = paragraphs.at(-1);
    if (!fenced && !isFence && (/^#{1,6} /.test(text) || (text.trim() && isUnderline(lines[index + 1])))) {
      heading = index + 1;
      open = false;
    } else if (!fenced && (!text.trim() || (isUnderline(text) && heading === index))) open = false;
    else {
      if (last && (open || (isFence && last.heading === heading))) last.end = index + 1;
      else paragraphs.push({ start: index + 1, end: index + 1, heading });
      open = true;
      if (isFence) fenced = !fenced;
    }
  });
  return paragraphs;
}

/** The paragraphs worth showing, best first, each under its heading; and the value of the best. */
export function guidancePieces(
  { file, reason }: GuidanceFile,
  paths: readonly string[],
  largestPiece = LARGEST_PIECE_TOKENS,
): { value: number; pieces: Piece[] } {
  const places = unique(
    paths.flatMap((path) => [
      reason === 'readme' ? path : baseName(path),
      ...ancestorsOf(path).filter((folder) => folder.includes('/')),
    ]),
  );
  const headingValue = memoize((line: number): number => {
    const heading = file.lines[line - 1] ?? '';
    return TOPICS.filter((topic) => topic.test(heading)).length - (PROCESS.test(heading) ? 2.5 : 0);
  });
  const valued = paragraphsOf(file).map((paragraph) => {
    const text = textOf(file, paragraph);
    const aboutTopics = 1.5 * TOPICS.filter((topic) => topic.test(text)).length;
    const aboutPaths = places.some((place) => text.includes(place)) ? 4 : 0;
    const value = BASE_VALUE[reason] + aboutPaths + aboutTopics + headingValue(paragraph.heading ?? 0);
    return { paragraph, value: DECORATION.test(text) ? 0 : value };
  });
  const ranked = rankBy(valued, ({ value }) => value).filter(({ value }) => value > 0);
  const pieces = ranked.flatMap(({ paragraph }) => {
    const lines = [...(paragraph.heading ? [paragraph.heading] : []), ...linesOf(paragraph)];
    return splitToFit(file, lines, largestPiece);
  });
  return { value: ranked[0]?.value ?? 0, pieces };
}
