import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';

export const swift: Language = {
  name: 'swift',
  family: 'swift',
  unparsedExtensions: ['swift'],
  files: { locks: ['package.resolved'], vendoredFolders: ['pods'] },
  testForms: { fileName: TEST_CLASS_FILE },
  testCommand: (place) => (place.has('Package.swift') ? 'swift test' : undefined),
};
