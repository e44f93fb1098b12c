import type { SettingsEdit } from '../change/settings-edit.js';
import { describeEdit } from '../change/settings-edit.js';
import type { Dossier } from '../context/evidence/types.js';
import type { Context } from '../context/schema.js';
import { listSome } from '../platform/text.js';
import { renderChangeSummary } from './change-summary.js';
import type { Page } from './page.js';
import { renderReceipt } from './receipt.js';

type Shown = Pick<Page, 'notes' | 'unread' | 'commands' | 'reaches' | 'changedPaths'> & {
  context: Context;
  dossiers: readonly Dossier[];
  settingsEdit?: SettingsEdit;
};

const MOST_NAMED = 3;

export function settingsNotesOf({ settingsEdit }: Shown): string[] {
  return settingsEdit ? [describeEdit(settingsEdit)] : [];
}

/** The summary of a change, or the receipt of any other selection. */
export function renderContext(built: Shown, links: Partial<Page>): string {
  const { context, dossiers, notes, unread, commands, reaches, changedPaths } = built;
  const settingsNotes = settingsNotesOf(built);
  const render = context.selector.kind === 'changed' ? renderChangeSummary : renderReceipt;
  return `${render(context, dossiers, { notes, unread, commands, reaches, changedPaths, settingsNotes, ...links })}\n`;
}

export function contextWarnings({
  untracked,
  cacheFault,
}: {
  untracked: readonly string[];
  cacheFault?: Error;
}): string[] {
  return [
    ...(untracked.length > 0 ? [`Not tracked yet, so not read: ${listSome(untracked, MOST_NAMED)}. Use git add.`] : []),
    ...(cacheFault ? [`The context was not cached: ${cacheFault.message}`] : []),
  ];
}
