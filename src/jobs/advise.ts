import { renderChangeSummary } from '../output/change-summary.js';
import type { Page } from '../output/page.js';
import { nothingToDo, renderReceipt } from '../output/receipt.js';
import { isSystemError } from '../platform/errors.js';
import { cacheContext } from '../platform/state/context-cache.js';
import { stateFolder } from '../platform/state/folder.js';
import { type BuiltContext, makeContext } from './context.js';
import type { AdviseOptions } from './flags.js';
import { deliver, type Host, type Outcome } from './host.js';
import { selectorOf } from './selector.js';
import { openWorkspace, type Workspace } from './workspace.js';

export function renderPage(built: BuiltContext, links: Partial<Page> = {}): string {
  const { context, dossiers, notes, command, unread, settingsNotes } = built;
  const render = context.selector.kind === 'changed' ? renderChangeSummary : renderReceipt;
  return `${render(context, dossiers, { notes, command, unread, settingsNotes, ...links })}\n`;
}

export async function buildAndCache(host: Host, workspace: Workspace, options: AdviseOptions): Promise<BuiltContext> {
  const built = await makeContext(host, workspace, options);
  if (options.ephemeral || built.dossiers.length === 0) return built;
  try {
    cacheContext(stateFolder(workspace.repository), built.context.context_digest, built.text);
    return built;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return { ...built, warnings: [...built.warnings, `The context was not cached: ${error.message}`] };
  }
}

export function adviseOutcome(built: BuiltContext, options: AdviseOptions): Outcome {
  const format = options.format ?? (options['context-only'] ? 'json' : 'markdown');
  const warning = [...built.warnings, ...(format === 'json' ? built.settingsNotes : [])].join('\n') || undefined;
  if (format !== 'json') return { text: renderPage(built), remark: warning };
  return {
    text: built.text,
    isJson: true,
    remark: warning ?? (built.dossiers.length === 0 ? nothingToDo(built.context) : undefined),
  };
}

export async function advise(host: Host, options: AdviseOptions): Promise<Outcome> {
  const artifact = options['validate-artifact'];
  if (artifact) {
    const [{ validateArtifact }, { adviceOutcome }] = await Promise.all([
      import('./validate-artifact.js'),
      import('./validate.js'),
    ]);
    return deliver(
      host,
      options.output,
      adviceOutcome(await validateArtifact(host, artifact, options), options.format),
    );
  }
  const workspace = await openWorkspace(host, { ...options, changed: selectorOf(options).kind === 'changed' });
  return deliver(host, options.output, adviseOutcome(await buildAndCache(host, workspace, options), options));
}
