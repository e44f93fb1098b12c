import { flagAt, quoted } from './support/added.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { addedSilences, type Silence } from './support/silences.js';

function messageOf({ isForFile, directive }: Silence): string {
  return isForFile
    ? 'A checker is switched off for the file. Mend what it finds.'
    : `${quoted(directive)} silences all that its checker finds here. Mend that, or silence one rule and say why.`;
}

export const checkSuppressed = defineRule({
  id: 'check_suppressed',
  policy: POLICY.verification,
  title: 'All rules of a linter or a type check are silenced',
  help: 'What it would find there stays unseen. Mend that, or silence one named rule on one line and say why. Only code that was there before is reported, and a line is not where the source already has the same directive.',
  example: editing(
    'src/price.ts',
    'export const total: number = 6;\n',
    '// @ts-nocheck\nexport const total: number = "6";\n',
  ),
  checkChange: async (change) => (await addedSilences(change, 'sweeping')).map((each) => flagAt(each, messageOf(each))),
});
