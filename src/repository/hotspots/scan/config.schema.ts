import { type TProperties, Type } from '@sinclair/typebox';
import { format } from '../../../platform/schema/compile.js';
import { ifNullish, nullish, share, text, texts } from '../../../platform/schema/parts.js';

const whole = (fallback: number) => ifNullish(Type.Integer({ minimum: 1 }), fallback);
const weight = (fallback: number) => ifNullish(share, fallback);
const section = <P extends TProperties>(properties: P) => ifNullish(Type.Object(properties), {});

const DetectorConfigSchema = Type.Object({
  inventory: section({
    ignore_globs: nullish(texts),
    path_overrides: ifNullish(Type.Array(Type.Object({ glob: text, classification: nullish(text) })), []),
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
    commands: ifNullish(texts, []),
    path_commands: ifNullish(Type.Array(Type.Object({ path_glob: text, command: text })), []),
  }),
});

export const DetectorConfigFormat = format(DetectorConfigSchema);
