// For schemas.ts alone.
export { usageError } from '../platform/errors.js';
