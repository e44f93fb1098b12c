import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';

export const groovy: Language = {
  name: 'groovy',
  family: 'jvm',
  unparsedExtensions: ['groovy'],
  testForms: { fileName: TEST_CLASS_FILE },
};
