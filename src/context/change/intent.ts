import { unlessEmpty } from '../../platform/collections.js';
import { redact } from '../../platform/secrets/redact.js';
import { shorten } from '../../platform/text.js';
import type { Intent } from '../schema.js';

const MOST_TITLE_LENGTH = 200;
const MOST_SUBJECTS = 10;
/** The author's words may take about a sixteenth of a part. */
const CHARACTERS_PER_TOKEN_OF_PART = 0.25;

/** A template's instructions, which the page does not show either. */
function withoutComments(markdown: string): string {
  const [first = '', ...rest] = markdown.split('<!--');
  return (
    first +
    rest.map((piece) => (piece.includes('-->') ? piece.slice(piece.indexOf('-->') + 3) : `<!--${piece}`)).join('')
  );
}

/** Redacted, and cut to suit the size of a part. Doing it again changes nothing. */
export function boundedIntent({ title, description, subjects = [] }: Intent, promptTokens: number): Intent | undefined {
  const most = promptTokens * CHARACTERS_PER_TOKEN_OF_PART;
  const lines = withoutComments(description ?? '')
    .split('\n')
    .map((line) => line.trimEnd());
  const mostSubjects = Math.min(MOST_SUBJECTS, Math.ceil(most / MOST_TITLE_LENGTH));
  const intent = {
    title: title && shorten(redact(title), MOST_TITLE_LENGTH),
    description: shorten(redact(lines.filter(Boolean).join('\n')), Math.floor(most)) || undefined,
    subjects: unlessEmpty(
      subjects.slice(0, mostSubjects).map((subject) => shorten(redact(subject), MOST_TITLE_LENGTH)),
    ),
  };
  return Object.values(intent).some(Boolean) ? intent : undefined;
}
