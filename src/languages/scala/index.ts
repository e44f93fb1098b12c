import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';

export const scala: Language = {
  name: 'scala',
  family: 'jvm',
  unparsedExtensions: ['scala'],
  testForms: { fileName: TEST_CLASS_FILE },
};
