import { groupBy } from '../platform/collections.js';
import { bullets, code, table } from '../platform/markdown.js';
import { baseName } from '../platform/paths.js';
import type { Use } from '../repository/symbols/model.js';
import type { MissedPartner } from '../review/partners.js';
import type { Surrounded } from '../review/surroundings.js';
import { fileLink, lineLink, type Page } from './page.js';

const MOST_ROWS = 6;
const MOST_USERS = 3;
const MOST_TESTS = 2;
const MOST_PARTNERS = 3;

/** One from each file before a second from any. */
function varied(uses: readonly Use[]): Use[] {
  const byFile = [...groupBy(uses, ({ file }) => file.path).values()];
  return [...byFile.flatMap((each) => each.slice(0, 1)), ...byFile.flatMap((each) => each.slice(1))];
}

function cells({ path, name, definition, users, tests }: Surrounded, page: Page): string[] {
  return [
    `${code(name)}<br>${lineLink(page, path, definition.nameLine)}`,
    varied(users)
      .slice(0, MOST_USERS)
      .map(({ file, line }) => lineLink(page, file.path, line))
      .join('<br>'),
    tests
      .slice(0, MOST_TESTS)
      .map(({ use }) => lineLink(page, use.file.path, use.line))
      .join('<br>') || 'not traced',
  ];
}

/** The definitions that code in other files depends on, which the diff does not show. */
export function changeTable(definitions: readonly Surrounded[], page: Page): string | undefined {
  if (definitions.length === 0) return undefined;
  const rows = definitions.slice(0, MOST_ROWS);
  // An empty column would read as if no test ran this code.
  const headings = [
    'Edited',
    'Some uses in unchanged lines',
    ...(rows.some(({ tests }) => tests.length > 0) ? ['Some uses in tests'] : []),
  ];
  return table(
    headings,
    rows.map((row) => cells(row, page).slice(0, headings.length)),
  );
}

export function partnerList(partners: readonly MissedPartner[], page: Page): string | undefined {
  const lines = partners
    .slice(0, MOST_PARTNERS)
    .map(
      ({ path, together, of, source }) =>
        `${fileLink(page, path)}: in ${together} of ${of} recent commits to ${code(baseName(source))}`,
    );
  return lines.length > 0 ? `**Usually changed too, but not here**\n\n${bullets(lines)}` : undefined;
}
