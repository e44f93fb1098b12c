import { artifactDigest, contextDifferences, evaluationDifferences } from '../advice/artifact.js';
import { type Advice, AdviceFormat } from '../advice/schema.js';
import { findCommit } from '../change/base.js';
import { AdvisorError } from '../platform/errors.js';
import { findRepository } from '../platform/git/repository.js';
import { conform } from '../platform/schema/read.js';
import { type Complaint, parseJson, refuse } from '../platform/shape.js';
import { MIB } from '../platform/text.js';
import { makeContext } from './context.js';
import { type AdviseOptions, CONTEXT, type ContextOptions } from './flags.js';
import type { Host } from './host.js';
import { parseOptions, usageError } from './options.js';
import { givenSelectors } from './selector.js';
import { judgeAnswer } from './validate.js';
import { openWorkspace } from './workspace.js';

/** The artifact says only what was asked. The report, the policies and the rules in force come from the caller. */
function storedRequest({ selector, context: { limits }, report }: Advice, options: AdviseOptions): ContextOptions {
  const stored: Record<string, unknown> = {
    [selector.kind]: selector.kind === 'changed' ? true : (selector.paths ?? selector.value),
    scope: report.scope.path,
    'max-slices': selector.max_slices,
    'max-context-tokens': limits.maximum_context_tokens,
    'max-context-bytes': limits.maximum_context_bytes,
    'excerpt-bytes': limits.per_excerpt_bytes,
  };
  const asked = parseOptions(
    CONTEXT,
    (name) => [stored[name] ?? []].flat().map(String),
    (name) => `The artifact's ${name}`,
  );
  return {
    ...asked,
    report: options.report,
    scan: options.scan || (report.source === 'scan' && !options.report),
    policy: options.policy,
  };
}

export async function validateArtifact(host: Host, given: string, options: AdviseOptions): Promise<Advice> {
  if (givenSelectors({ ...options, base: undefined }).length > 0)
    throw usageError('Stored advice names its own selection.', 'Leave out the selector.');
  const path = host.files.locate(given);
  const complaint: Complaint = {
    code: 'artifact_invalid',
    subject: `The advice ${path}`,
    remedy: 'Build a new context and ask again.',
  };
  const invalid = (reasons: string[]): AdvisorError => refuse(complaint, 'does not hold for this checkout', reasons);
  const written = parseJson(await host.files.readText(path, 'advice', 8 * MIB), complaint);
  const stored = conform(AdviceFormat, written, complaint);
  if (artifactDigest(written as object) !== stored.artifact_sha256)
    throw invalid(['edited: the file does not match its own digest']);
  const repository = await findRepository(host.directory);
  if (stored.report.head_sha !== repository.head) throw invalid(['head_changed: the advice is about another commit']);
  const request = storedRequest(stored, options);
  const names = request.changed ? [stored.selector.value, stored.selector.base_tip ?? stored.selector.value] : [];
  const [commit, tip] = await Promise.all(names.map((name) => findCommit(repository, String(name))));
  const base = options.base ?? (commit && tip ? { commit, tip } : names[1]?.toString());
  const { context } = await makeContext(host, await openWorkspace(host, { ...request, base }), request);
  const changes = contextDifferences(stored, context);
  if (changes.length > 0) throw invalid(changes);
  const fresh = await judgeAnswer(host, context, stored.response, stored).catch((error: unknown) => {
    throw error instanceof AdvisorError && error.code === 'answer_invalid' ? invalid([...error.details]) : error;
  });
  const edits = evaluationDifferences(stored, fresh);
  if (edits.length > 0) throw invalid(edits);
  return written as Advice;
}
