import { join } from 'node:path';
import { start } from '../src/apps/entry.js';

// The command line, run from source. The grammars and the vocabulary are those of the last bundle.
await start('cli', join(import.meta.dirname, '../dist/assets'));
