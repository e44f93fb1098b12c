import type { Language } from '../language.js';

export const kotlin: Language = {
  name: 'kotlin',
  family: 'jvm',
  unparsedExtensions: ['kt'],
};
