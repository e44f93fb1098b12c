import type { Language } from '../language.js';

export const groovy: Language = {
  name: 'groovy',
  family: 'jvm',
  unparsedExtensions: ['groovy'],
};
