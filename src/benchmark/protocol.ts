import { join } from 'node:path';
import type { Complaint } from '../platform/complaint.js';
import { digestOf } from '../platform/digest.js';
import { readInputText } from '../platform/files/read.js';
import { parseJson } from '../platform/parse-json.js';
import type { Format } from '../platform/schema/format.js';
import { conform } from '../platform/schema/read.js';
import { MIB } from '../platform/text.js';
import { parseYaml } from '../platform/yaml.js';
import { type Corpus, CorpusFormat, type Thresholds, ThresholdsFormat } from './schema.js';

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

export function readEvidence<T>(path: string, format: Format<T>): T {
  const complaint = evidenceComplaint(path);
  return conform(format, parseJson(readInputText(path, 'file', 64 * MIB), complaint), complaint);
}

export async function readProtocol(folder: string): Promise<Protocol> {
  const path = join(folder, 'corpus.yaml');
  const corpus = conform(
    CorpusFormat,
    await parseYaml(readInputText(path, 'corpus', MIB), evidenceComplaint(path)),
    evidenceComplaint(path),
  );
  const thresholds = readEvidence(join(folder, 'thresholds.json'), ThresholdsFormat);
  return { corpus, thresholds, digests: { corpus_sha256: digestOf(corpus), thresholds_sha256: digestOf(thresholds) } };
}
