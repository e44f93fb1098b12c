import * as v from 'valibot';
import { type DataFiles, readDataText } from '../../../platform/files/data-files.js';
import { DETECTOR_CONFIG_PATH } from '../../../platform/paths.js';
import { type Complaint, conform } from '../../../platform/shape.js';
import { parseYaml } from '../../../platform/yaml.js';

// git-slop's default list. It matters beyond the lock files themselves, since it sets who counts in the percentiles.
const LOCK_FILES = `uv.lock poetry.lock Pipfile.lock package-lock.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb
  Cargo.lock Gemfile.lock composer.lock Podfile.lock`;
export const DEFAULT_IGNORED_NAMES: ReadonlySet<string> = new Set(LOCK_FILES.split(/\s+/));

const whole = (fallback: number) => v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1)), fallback);
const weight = (fallback: number) => v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);
const section = <E extends v.ObjectEntries>(entries: E) =>
  v.pipe(
    v.nullish(v.unknown(), {}),
    v.check((value) => !Array.isArray(value), 'must be a mapping'),
    v.object(entries, 'must be a mapping'),
  );

const DetectorConfigSchema = section({
  inventory: section({
    ignore_globs: v.nullish(v.array(v.string())),
    path_overrides: v.nullish(v.array(v.object({ glob: v.string(), classification: v.nullish(v.string()) })), []),
  }),
  tokenization: section({
    context_bands: section({
      compact_max_tokens: whole(3072),
      healthy_max_tokens: whole(8000),
      warning_max_tokens: whole(10_000),
    }),
  }),
  history: section({ churn_window_days: whole(180), age_half_life_days: whole(180) }),
  scoring: section({ context_weight: weight(0.6), age_weight: weight(0.2), churn_weight: weight(0.2) }),
  verification: section({
    commands: v.nullish(v.array(v.string()), []),
    path_commands: v.nullish(v.array(v.object({ path_glob: v.string(), command: v.string() })), []),
  }),
});

export type DetectorConfig = v.InferOutput<typeof DetectorConfigSchema>;

const COMPLAINT: Complaint = { code: 'config_invalid', subject: DETECTOR_CONFIG_PATH, remedy: 'Correct the file.' };

/** With git-slop's defaults filled in. */
export function toDetectorConfig(value: unknown): DetectorConfig {
  return conform(DetectorConfigSchema, value, COMPLAINT);
}

export async function readDetectorConfig(files: DataFiles): Promise<DetectorConfig> {
  const text = await readDataText(files, DETECTOR_CONFIG_PATH);
  return toDetectorConfig(text === undefined ? {} : await parseYaml(text, COMPLAINT));
}
