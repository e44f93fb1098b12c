import { messageOf } from '../core/errors.js';
import { boundNesting, type Complaint, refuse } from '../core/shape.js';
import { byteSize, MIB } from '../core/text.js';

const MOST_BYTES = MIB;

/** The library loads on first use, since most runs read no YAML. Its alias limit stops expansion bombs. */
export async function parseYaml(text: string, complaint: Complaint): Promise<unknown> {
  if (text.length > MOST_BYTES) throw refuse(complaint, `is over ${byteSize(MOST_BYTES)}`);
  const { parse } = await import('yaml');
  let value: unknown;
  try {
    value = parse(text, { logLevel: 'error', maxAliasCount: 100, merge: true });
  } catch (error) {
    throw refuse(complaint, 'is not valid YAML', [messageOf(error).replace(/:?\n.*/s, '')]);
  }
  return boundNesting(value, complaint);
}
