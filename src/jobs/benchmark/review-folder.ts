import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { promptDocument, renderPrompt } from '../../advice/prompt.js';
import type { Advice } from '../../advice/schema.js';
import { cellKey } from '../../benchmark/matrix.js';
import { FOR_REVIEWERS } from '../../benchmark/review.js';
import type { Sample } from '../../benchmark/schema.js';
import type { Context } from '../../context/schema.js';
import { renderAdvice } from '../../output/advice.js';
import { byteOrder, digestOf, sha256 } from '../../platform/digest.js';
import { usageError } from '../../platform/errors.js';
import { writeWhole } from '../../platform/files/write.js';
import { jsonText } from '../../platform/json.js';
import { namesIn } from '../../platform/state/folder.js';

const KEY = 'blinding.key';

/** Holds prompts and answers, so it stays out of the workspace and out of anything that is uploaded. */
export class ReviewFolder {
  private readonly key: string;

  constructor(
    private readonly folder: string,
    mustAvoid: readonly string[],
    resume: boolean,
  ) {
    const isInside = (other: string): boolean =>
      !/^\.\.([\\/]|$)/.test(relative(other, folder)) && !isAbsolute(relative(other, folder));
    if (!isAbsolute(folder) || mustAvoid.some(isInside)) {
      throw usageError(
        '--review-dir must be absolute, and outside both the working folder and --output-dir.',
        'Name a private folder elsewhere.',
      );
    }
    const resumes = resume && existsSync(join(folder, KEY));
    if (!resumes && namesIn(folder).length > 0)
      throw usageError('--review-dir is not empty.', 'Name a new folder, or pass --resume.');
    this.key = readFileSync(
      resumes ? join(folder, KEY) : writeWhole(join(folder, KEY), randomBytes(32).toString('hex'), { durable: true }),
      'utf8',
    );
  }

  /** Shows no provider, effort or repetition, not even through the file's time. */
  add(sample: Sample, context: Context, advice: Advice): void {
    const blinded = renderAdvice({ ...advice, provider: { kind: 'external', identity: 'claimed', model: null } });
    const text = `${blinded}\n---\n\n${promptDocument(renderPrompt(context))}`;
    utimesSync(writeWhole(join(join(this.folder, FOR_REVIEWERS), `${this.idOf(sample)}.md`), text), 0, 0);
  }

  /** Writes the opaque index and the withheld manifest, and returns the manifest's digest. */
  close(samples: readonly Sample[]): string {
    const reviewers = join(this.folder, FOR_REVIEWERS);
    const entries = samples
      .map((sample) => ({ review_id: this.idOf(sample), sample_sha256: sample.sample_sha256 }))
      .sort((left, right) => byteOrder(left.review_id, right.review_id));
    const artifacts = entries.map(({ review_id }) => ({
      review_id,
      sha256: sha256(readFileSync(join(reviewers, `${review_id}.md`))),
    }));
    const index = jsonText({ schema_version: 1, artifacts }, 2);
    const manifest = { schema_version: 1, index_sha256: sha256(index), entries };
    writeWhole(join(reviewers, 'index.json'), index, { durable: true });
    writeWhole(join(this.folder, 'manifest.json'), jsonText(manifest, 2), { durable: true });
    return digestOf(manifest);
  }

  private idOf(sample: Sample): string {
    return createHmac('sha256', this.key).update(cellKey(sample)).digest('hex').slice(0, 16);
  }
}
