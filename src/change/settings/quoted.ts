import { shorten } from '../../platform/text.js';

const MOST_QUOTED = 80;

/** A condition or a value, for a message. */
export const quoted = (text: string): string => `\`${shorten(text.trim().replaceAll('\n', ' '), MOST_QUOTED)}\``;
