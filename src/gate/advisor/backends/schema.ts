import { Type } from '@sinclair/typebox';
import { format } from '../../../platform/schema/compile.js';
import { digest, recordOf, share, text } from '../../../platform/schema/parts.js';

const weights = Type.Array(Type.Number());

/** A logistic regression over the encoder's two vectors and a few named features. */
export const HeadFormat = format(
  Type.Object({
    encoder_sha256: digest,
    bias: Type.Number(),
    added: weights,
    removed: weights,
    named: recordOf(Type.Number()),
  }),
);

export const RouterSecurityFormat = format(
  Type.Object({ is_jailbreak: Type.Boolean(), risk_score: share, confidence: share }),
);

export const RouterModelsFormat = format(
  Type.Object({ models: Type.Array(Type.Object({ name: text, loaded: Type.Boolean() })) }),
);
