import { toJsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { AnswerSchema } from '../advice/answer.js';
import { GoldenSchema, LockSchema, ManifestSchema, SelectionSchema } from '../advice/policy/schema.js';
import { AdviceSchema } from '../advice/schema.js';
import { CapacityFormat } from '../benchmark/capacity.schema.js';
import { CorpusFormat, RatingsFormat, ResultFormat, ThresholdsFormat } from '../benchmark/schema.js';
import { ContextSchema } from '../context/schema.js';
import { OpinionFormat } from '../gate/advisor/schema.js';
import { LineFormat } from '../gate/ledger/schema.js';
import { ActionFormat, GateResultFormat, GateSettingsFormat } from '../gate/schema.js';
import { jsonText } from '../platform/json.js';
import type { Format } from '../platform/schema/format.js';
import type { Host, Outcome } from './host.js';
import { usageError } from './options.js';

const DRAFT = 'https://json-schema.org/draft/2020-12/schema';

const SCHEMAS: Record<string, GenericSchema | Format> = {
  context: ContextSchema,
  answer: AnswerSchema,
  advice: AdviceSchema,
  gate: GateResultFormat,
  'gate-settings': GateSettingsFormat,
  action: ActionFormat,
  ledger: LineFormat,
  'advisor-reply': OpinionFormat,
  capacity: CapacityFormat,
  'benchmark-corpus': CorpusFormat,
  'benchmark-thresholds': ThresholdsFormat,
  'benchmark-result': ResultFormat,
  'benchmark-ratings': RatingsFormat,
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
  const converted =
    'validator' in definition
      ? { $schema: DRAFT, ...definition.definition() }
      : toJsonSchema(definition, { errorMode: 'ignore', typeMode: 'input', target: 'draft-2020-12' });
  return jsonText({ title: `slop-advisor ${name}`, ...converted }, 2);
}

export function schema(_host: Host, _options: object, [name = '']: string[]): Outcome {
  return { text: schemaText(name), isJson: true };
}
