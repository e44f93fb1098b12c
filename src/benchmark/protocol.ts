import { join } from 'node:path';
import type * as v from 'valibot';
import { digestOf } from '../platform/digest.js';
import { readInputText } from '../platform/files/read.js';
import { type Complaint, conform, parseJson } from '../platform/shape.js';
import { MIB } from '../platform/text.js';
import { parseYaml } from '../platform/yaml.js';
import { type Corpus, CorpusSchema, type Thresholds, ThresholdsSchema } from './schema.js';

/** What is fixed before any model runs. */
export interface Protocol {
  corpus: Corpus;
  thresholds: Thresholds;
  digests: { corpus_sha256: string; thresholds_sha256: string };
}

export function evidenceComplaint(subject: string): Complaint {
  return {
    code: 'evidence_invalid',
    subject,
    remedy: 'Use the files of one run, unedited, with the corpus and thresholds that it used.',
  };
}

export function readEvidence<S extends v.GenericSchema>(path: string, schema: S): v.InferOutput<S> {
  const complaint = evidenceComplaint(path);
  return conform(schema, parseJson(readInputText(path, 'file', 64 * MIB), complaint), complaint);
}

export async function readProtocol(folder: string): Promise<Protocol> {
  const path = join(folder, 'corpus.yaml');
  const corpus = conform(
    CorpusSchema,
    await parseYaml(readInputText(path, 'corpus', MIB), evidenceComplaint(path)),
    evidenceComplaint(path),
  );
  const thresholds = readEvidence(join(folder, 'thresholds.json'), ThresholdsSchema);
  return { corpus, thresholds, digests: { corpus_sha256: digestOf(corpus), thresholds_sha256: digestOf(thresholds) } };
}
