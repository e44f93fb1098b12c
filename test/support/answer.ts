import { contextText } from './cli.js';
import { scratchFile } from './repo.js';

/** A valid answer that approves everything. `change` edits the first candidate's part. */
export function answerFor(context, change = () => {}) {
  const evaluations = context.candidates.map(({ id }) => ({
    candidate_id: id,
    verdict: 'approve',
    rationale: 'The step is small and tested.',
    citations: { candidates: [id] },
    confidence: 'high',
    rule_evaluations: context.policies.rules
      .filter(({ candidates }) => candidates?.includes(id) ?? true)
      .map((rule) => ({
        rule_id: rule.id,
        verdict: 'approve',
        rationale: 'Kept.',
        citations: { policies: [rule.id] },
      })),
  }));
  change(evaluations[0]);
  return { schema_version: 1, aggregate_verdict: 'approve', summary: 'Go ahead.', candidate_evaluations: evaluations };
}

export async function savedContext(repo, ...args) {
  const text = await contextText(repo, ...args);
  const [context, path] = [JSON.parse(text), scratchFile(text)];
  return { context, path, validate: (answer) => ['validate', '--context', path, '--response', scratchFile(answer)] };
}
