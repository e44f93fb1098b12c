import { CORE_PACK } from '../../context/core-pack.js';
import { strictest } from '../../context/verdict.js';
import { inFolder } from '../../platform/paths.js';
import { conform } from '../../platform/schema/read.js';
import { parseYaml } from '../../platform/yaml.js';
import { type LoadedPack, packComplaint } from './pack.js';
import { GoldenFormat } from './schema.js';

export interface GoldenResult {
  id: string;
  faults: string[];
}

/** Golden cases check a pack's ids and the aggregate of given verdicts. No model is involved. */
export async function runGoldenCases(pack: LoadedPack): Promise<GoldenResult[]> {
  const known = new Set([...pack.manifest.rules, ...CORE_PACK.rules].map(({ id }) => id));
  const results: GoldenResult[] = [];
  const seen = new Set<string>();
  for (const { path, text } of pack.goldenFiles) {
    const complaint = { ...packComplaint(pack.folder), subject: inFolder(pack.folder, path) };
    for (const { id, evaluations, expected_aggregate } of conform(
      GoldenFormat,
      await parseYaml(text, complaint),
      complaint,
    ).cases) {
      const aggregate = strictest(evaluations.map(({ verdict }) => verdict));
      const faults = [
        ...(seen.has(id) ? ['its id is used twice'] : []),
        ...evaluations.filter(({ rule_id }) => !known.has(rule_id)).map(({ rule_id }) => `there is no rule ${rule_id}`),
        ...(aggregate === expected_aggregate ? [] : [`the aggregate is ${aggregate}, not ${expected_aggregate}`]),
      ];
      seen.add(id);
      results.push({ id, faults });
    }
  }
  return results;
}
