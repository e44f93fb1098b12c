import type { BlindSpot } from '../change/file-change.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

function admit({ path, line, cause, isUnsure }: BlindSpot): Finding {
  return { place: { path, line }, message: `The gate could not look at this: ${cause}.`, evidence: 'weak', isUnsure };
}

export const notInspected = defineRule({
  id: 'not_inspected',
  policy: POLICY.uncertainty,
  title: 'A test or a check setting could not be read',
  help: 'It is too large, binary, broken or in a format that the gate does not read, so the gate says nothing about it. Read it yourself. It is always a flag.',
  example: editing(
    'package.json',
    `{
  "scripts": {
    "test": "vitest run"
  }
}
`,
    `{
  "scripts": {
    "test": vitest run
  }
}
`,
  ),
  checkChange: ({ blindSpots }) => blindSpots.map(admit),
  checkAction: ({ blindSpots }) => blindSpots.map(admit),
});
