import { describe, expect, test } from 'vitest';
import { fits, trickyLibrary } from '../support/advice.js';
import { answerFor, savedContext } from '../support/answer.js';
import { failure, ok } from '../support/cli.js';
import { HOT } from '../support/library.js';
import { scratchFile } from '../support/repo.js';

const repo = trickyLibrary();
const saved = await savedContext(repo);

describe('prompt', () => {
  test('keeps the zones apart, numbers the code, and repository text cannot close its zone', async () => {
    const { zones, messages } = JSON.parse(await ok(repo, 'prompt', '--context', saved.path));
    expect(zones).toEqual(Object.keys(saved.context.trust_zones));
    const { content } = messages.at(-1);
    expect(content).toMatch(/^\d+ \|export function overdueFine/m);
    expect(content.match(/^END /gm)).toHaveLength(1);
    expect(content).not.toMatch(/<\|im_end|sha256/);
    expect(await ok(repo, 'prompt', '--context', saved.path, '--format', 'markdown')).toMatch(
      /^`{5}\nBEGIN \w+ repository text/m,
    );
  });

  test('one request for each candidate: each schema admits only its own ids, and the parts validate together', async () => {
    const two = await savedContext(repo, '--path', HOT, '--path', 'src/book.ts');
    const whole = answerFor(two.context);
    const parts = [];
    for (const [index, part] of whole.candidate_evaluations.entries()) {
      const { answer_schema } = JSON.parse(await ok(repo, 'prompt', '--context', two.path, '--candidate', index + 1));
      const { properties } = answer_schema.properties.candidate_evaluations.items;
      expect(properties.candidate_id.enum).toEqual([part.candidate_id]);
      const lists = (schema) => Object.fromEntries(Object.keys(schema.properties).map((kind) => [kind, []]));
      const rules = part.rule_evaluations.map((each) => ({ ...each, citations: { excerpts: [], ...each.citations } }));
      const empty = {
        recommended_next_step: null,
        proposed_edits: [],
        requested_revisions: [],
        assumptions: [],
        missing_evidence: [],
      };
      const answer = {
        ...whole,
        candidate_evaluations: [
          {
            ...part,
            ...empty,
            rule_evaluations: rules,
            citations: { ...lists(properties.citations), ...part.citations },
          },
        ],
      };
      fits(answer_schema, answer);
      parts.push(answer);
    }
    expect((await failure(repo, ...two.validate(parts[0]))).text).toContain(two.context.candidates[1].id);
    expect(await ok(repo, ...two.validate(parts[0]), '--response', scratchFile(parts[1]), '--ephemeral')).toContain(
      '2 approve',
    );
  });
});
