import { artifactDigest, contextDifferences, evaluationDifferences, verdictFaults } from '../../advice/artifact.js';
import type { Advice } from '../../advice/schema.js';
import { findCommit } from '../../change/base.js';
import { BUILDER_VERSION } from '../../context/compose.js';
import type { Selector } from '../../context/plan/types.js';
import { type Complaint, refuse } from '../../platform/complaint.js';
import { AdvisorError, usageError } from '../../platform/errors.js';
import { findRepository } from '../../platform/git/repository.js';
import { grouped } from '../../platform/text.js';
import { makeContext } from '../context/make-context.js';
import type { ContextRequest, SourceRequest } from '../context/request.js';
import { BOUNDS, pathSelector } from '../context/request.js';
import type { Host } from '../host.js';
import { openWorkspace } from '../workspace.js';
import { readAdviceFile } from './advice-file.js';
import { judgeAnswer } from './judge-answer.js';

/** The artifact says only what was asked. The report, the policies and the rules in force come from the caller. */
export interface ArtifactRequest extends SourceRequest, Pick<ContextRequest, 'base' | 'policies'> {
  adviceFile: string;
}

/** A file must not ask for more than a person could. */
function storedNumber(name: string, value: string | number, { least, most }: { least: number; most: number }): number {
  const number = Number(value);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw usageError(
    `The artifact's ${name} cannot be "${value}".`,
    `Give a whole number from ${grouped(least)} to ${grouped(most)}.`,
  );
}

function storedLimit(
  name: string,
  value: number | null | undefined,
  bounds: { least: number; most: number },
): number | undefined {
  return typeof value === 'number' ? storedNumber(name, value, bounds) : undefined;
}

function storedSelector({ kind, value, paths }: Advice['selector']): Selector {
  if (kind === 'changed') return { kind };
  if (kind === 'top') return { kind, count: storedNumber('top', value, BOUNDS.top) };
  return kind === 'path' ? pathSelector(paths ?? [String(value)]) : { kind, id: String(value) };
}

function storedRequest(
  { selector, context: { limits, intent }, report }: Advice,
  given: ArtifactRequest,
): ContextRequest {
  return {
    selector: storedSelector(selector),
    scope: report.scope.path ?? undefined,
    mostSlices: storedNumber('max-slices', selector.max_slices ?? BOUNDS.slices.usual, BOUNDS.slices),
    limits: {
      tokens: storedLimit('max-context-tokens', limits.maximum_context_tokens, BOUNDS.tokens),
      bytes: storedLimit('max-context-bytes', limits.maximum_context_bytes, BOUNDS.bytes),
      excerptBytes: storedLimit('excerpt-bytes', limits.per_excerpt_bytes, BOUNDS.excerptBytes),
    },
    promptTokens: storedLimit('max-prompt-tokens', limits.maximum_prompt_tokens, BOUNDS.promptTokens),
    // A pull request's title is not in the repository. Commit subjects are, and are read again.
    intent: intent?.title ? intent : undefined,
    report: given.report,
    scan: given.scan || (report.source === 'scan' && !given.report),
    policies: given.policies,
  };
}

export interface CheckedArtifact {
  advice: Advice;
  /** It is intact, but its context cannot be built again. It is still shown, and the run then fails with this. */
  outdated?: AdvisorError;
}

export async function validateArtifact(host: Host, given: ArtifactRequest): Promise<CheckedArtifact> {
  const path = host.files.locate(given.adviceFile);
  const complaint: Complaint = {
    code: 'artifact_invalid',
    subject: `The advice ${path}`,
    remedy: 'Build a new context and ask again.',
  };
  const invalid = (reasons: string[]): AdvisorError => refuse(complaint, 'does not hold for this checkout', reasons);
  const { advice: stored, written } = await readAdviceFile(host, path, complaint);
  if (artifactDigest(written) !== stored.artifact_sha256)
    throw invalid(['edited: the file does not match its own digest']);
  const repository = await findRepository(host.directory);
  if (stored.report.head_sha !== repository.head) throw invalid(['head_changed: the advice is about another commit']);
  if (stored.context.builder_version !== BUILDER_VERSION) {
    const faults = verdictFaults(stored);
    if (faults.length > 0) throw invalid(faults);
    return {
      advice: written as Advice,
      outdated: invalid([
        'builder_changed: another release built its context, so only its digest and verdicts were checked',
      ]),
    };
  }
  const request = storedRequest(stored, given);
  const changed = request.selector.kind === 'changed';
  const names = changed ? [stored.selector.value, stored.selector.base_tip ?? stored.selector.value] : [];
  const [commit, tip] = await Promise.all(names.map((name) => findCommit(repository, String(name))));
  const base = given.base ?? (commit && tip ? { commit, tip } : names[1]?.toString());
  const { context } = await makeContext(
    host,
    await openWorkspace(host, { scope: request.scope, changed, base }),
    request,
  );
  const changes = contextDifferences(stored, context);
  if (changes.length > 0) throw invalid(changes);
  const fresh = await judgeAnswer(host, context, stored.response, stored).catch((error: unknown) => {
    throw error instanceof AdvisorError && error.code === 'answer_invalid'
      ? invalid([...error.details]).causedBy(error)
      : error;
  });
  const edits = evaluationDifferences(stored, fresh);
  if (edits.length > 0) throw invalid(edits);
  return { advice: written as Advice };
}
