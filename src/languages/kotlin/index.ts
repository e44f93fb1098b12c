import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';

export const kotlin: Language = {
  name: 'kotlin',
  family: 'jvm',
  unparsedExtensions: ['kt'],
  files: { layoutFolders: ['kotlin'] },
  testForms: { fileName: TEST_CLASS_FILE },
};
