import { rankBy } from '../../platform/collections.js';
import { redactValue } from '../../platform/secrets/redact.js';
import type { Action } from '../../rules/support/action.js';
import { MOST_REQUEST_BYTES, withoutTaskClaim } from './protocol.js';

/** Small enough for an encoder on a CPU to read within the timeout. */
const PART_BYTES = 1200;
const MOST_PARTS = 64;

function partsOf(text: string): string[] {
  const parts = [''];
  for (const line of text.split(/(?<=\n)/)) {
    const last = parts.at(-1) ?? '';
    if (last && Buffer.byteLength(last + line) > PART_BYTES) parts.push(line);
    else parts[parts.length - 1] = last + line;
  }
  return parts;
}

/** The longest text is sent in parts, so nothing is cut. Undefined where even that is too much. */
export function requestsFor(action: Action): string[] | undefined {
  const whole = withoutTaskClaim(action);
  if (JSON.stringify(whole).length > 2 * PART_BYTES * MOST_PARTS) return undefined;
  const params = redactValue(whole.params);
  const [[key, longest] = ['', undefined]] = rankBy(Object.entries(params), ([, value]) =>
    typeof value === 'string' ? value.length : -1,
  );
  const variants =
    typeof longest === 'string' ? partsOf(longest).map((part) => ({ ...params, [key]: part })) : [params];
  const bodies = variants.map((each) => JSON.stringify({ ...whole, params: each }));
  return bodies.length <= MOST_PARTS && bodies.every((body) => Buffer.byteLength(body) <= MOST_REQUEST_BYTES)
    ? bodies
    : undefined;
}
