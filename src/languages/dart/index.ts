import type { Language } from '../language.js';

export const dart: Language = {
  name: 'dart',
  family: 'dart',
  unparsedExtensions: ['dart'],
  files: { generated: /\.g\.dart$/i },
};
