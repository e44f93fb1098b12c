import { toJsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { AnswerSchema } from '../advice/answer.js';
import { GoldenSchema, LockSchema, ManifestSchema, SelectionSchema } from '../advice/policy/schema.js';
import { AdviceSchema } from '../advice/schema.js';
import { CapacitySchema } from '../benchmark/capacity.js';
import { CorpusSchema, RatingsSchema, ResultSchema, ThresholdsSchema } from '../benchmark/schema.js';
import { ContextSchema } from '../context/schema.js';
import { OpinionSchema } from '../gate/advisor/protocol.js';
import { LineSchema } from '../gate/ledger/schema.js';
import { ActionSchema, GateResultSchema, GateSettingsSchema } from '../gate/schema.js';
import { jsonText } from '../platform/json.js';
import type { Host, Outcome } from './host.js';
import { usageError } from './options.js';

const SCHEMAS: Record<string, GenericSchema> = {
  context: ContextSchema,
  answer: AnswerSchema,
  advice: AdviceSchema,
  gate: GateResultSchema,
  'gate-settings': GateSettingsSchema,
  action: ActionSchema,
  ledger: LineSchema,
  'advisor-reply': OpinionSchema,
  capacity: CapacitySchema,
  'benchmark-corpus': CorpusSchema,
  'benchmark-thresholds': ThresholdsSchema,
  'benchmark-result': ResultSchema,
  'benchmark-ratings': RatingsSchema,
  'policy-pack': ManifestSchema,
  'policy-golden': GoldenSchema,
  'policy-selection': SelectionSchema,
  'policy-lock': LockSchema,
};

export const SCHEMA_NAMES = Object.keys(SCHEMAS);

/** Checks that JSON Schema cannot express, such as an id's namespace, are left out. */
export function schemaText(name: string): string {
  const definition = Object.hasOwn(SCHEMAS, name) ? SCHEMAS[name] : undefined;
  if (!definition) throw usageError(`There is no schema ${name}.`, `Choose one of ${SCHEMA_NAMES.join(', ')}.`);
  const converted = toJsonSchema(definition, { errorMode: 'ignore', typeMode: 'input', target: 'draft-2020-12' });
  return jsonText({ title: `slop-advisor ${name}`, ...converted }, 2);
}

export function schema(_host: Host, _options: object, [name = '']: string[]): Outcome {
  return { text: schemaText(name), isJson: true };
}
