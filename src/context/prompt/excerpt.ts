import { visible } from '../../platform/markdown.js';
import type { Excerpt } from '../schema.js';
import { ALIGNED, rowsOf } from './rows.js';

/** A file of a hotspot's prompt. */
export function promptExcerpt(excerpt: Excerpt): string {
  const { id, path, roles, outline, outline_omitted, truncated } = excerpt;
  const heading = `File ${JSON.stringify(path)} (${roles.join(' and ')}; ${truncated ? 'in part' : 'whole'}), cite as ${id}`;
  const definitions =
    outline && `Definitions: ${visible(outline.join(', '))}${outline_omitted ? `, and ${outline_omitted} more` : ''}`;
  return [heading, definitions, ...rowsOf(excerpt, ALIGNED)].filter(Boolean).join('\n');
}
