import type { Host } from '../../../jobs/host.js';
import { schemaText } from '../../../jobs/schemas.js';
import type { Outcome } from '../../shared/outcome.js';

export const options = {};

export function run(_host: Host, _given: object, [name = '']: string[]): Outcome {
  return { text: schemaText(name), isJson: true };
}
