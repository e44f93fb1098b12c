import type { Language } from '../language.js';

export const scala: Language = {
  name: 'scala',
  family: 'jvm',
  unparsedExtensions: ['scala'],
};
