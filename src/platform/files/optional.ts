import Module from 'node:module';
import { join } from 'node:path';

/** A package that the user installed beside their work. Undefined if it is not there. */
export function requireFrom(folder: string, name: string): unknown {
  try {
    return Module.createRequire(join(folder, 'index.js'))(name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}
