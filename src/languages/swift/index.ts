import type { Language } from '../language.js';

export const swift: Language = {
  name: 'swift',
  family: 'swift',
  unparsedExtensions: ['swift'],
};
