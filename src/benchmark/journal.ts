import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../platform/complaint.js';
import { digestOf } from '../platform/digest.js';
import { usageError } from '../platform/errors.js';
import { readInputText } from '../platform/files/read.js';
import { writeWhole } from '../platform/files/write.js';
import { readJsonAs } from '../platform/schema/read.js';
import { MIB } from '../platform/text.js';
import { evidenceComplaint } from './protocol.js';
import { isIntact } from './result.js';
import { type Sample, SampleFormat, type Setup } from './schema.js';

export const JOURNAL_NAME = 'journal.jsonl';

/** Each sample is written as it is taken, so a run of many hours survives an interruption. */
export class Journal {
  readonly samples: Sample[] = [];
  private readonly path: string;

  /** A resumed run asks again where the provider failed, and never where the model answered. */
  constructor(folder: string, setup: Setup, keepsReview: boolean, resume: boolean) {
    this.path = join(folder, JOURNAL_NAME);
    const header = JSON.stringify({ setup_sha256: digestOf(setup), keeps_review: keepsReview });
    if (existsSync(this.path)) {
      if (!resume) throw usageError('The output folder holds an earlier run.', 'Pass --resume, or name a new folder.');
      // The last item is empty, or is a line that the interruption tore.
      const [first, ...lines] = readInputText(this.path, 'journal', 64 * MIB)
        .split('\n')
        .slice(0, -1);
      if (first !== header) throw refuse(evidenceComplaint(this.path), 'is of a run with other settings');
      const samples = lines.map((line) => {
        const sample = readJsonAs(SampleFormat, line);
        if (sample && isIntact(sample)) return sample;
        throw refuse(evidenceComplaint(this.path), 'holds a damaged sample');
      });
      this.samples = samples.filter(({ outcome }) => outcome !== 'failed');
    }
    writeWhole(
      join(folder, JOURNAL_NAME),
      [header, ...this.samples.map((sample) => JSON.stringify(sample)), ''].join('\n'),
      { durable: true },
    );
  }

  add(sample: Sample): void {
    appendFileSync(this.path, `${JSON.stringify(sample)}\n`);
    this.samples.push(sample);
  }
}
