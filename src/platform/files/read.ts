import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { AdvisorError, codeOf, isSystemError, messageOf } from '../errors.js';
import { byteSize, KIB } from '../text.js';

const STANDARD_INPUT = 0;

function readUpTo(descriptor: number, limit: number): Buffer | undefined {
  const { size } = fstatSync(descriptor);
  if (size > limit) return undefined;
  // A pipe reports no size, so the buffer may have to grow.
  let buffer = Buffer.allocUnsafe(Math.max(size + 1, 64 * KIB));
  for (let length = 0; length <= limit; ) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], 2 * length);
    const read = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (read === 0) return buffer.subarray(0, length);
    length += read;
  }
  return undefined;
}

/** Reads a file that the user named, or standard input for "-", and refuses it past the limit. */
export function readInput(path: string, what: string, limit: number): Buffer {
  let bytes: Buffer | undefined;
  let descriptor = STANDARD_INPUT;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    bytes = readUpTo(descriptor, limit);
  } catch (error) {
    // The second is a path that no system takes, such as one with a NUL.
    if (!isSystemError(error) && codeOf(error) !== 'ERR_INVALID_ARG_VALUE') throw error;
    throw new AdvisorError(
      'input_unreadable',
      `Cannot read the ${what}: ${messageOf(error)}`,
      'Check the path.',
    ).causedBy(error);
  } finally {
    if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
  }
  if (bytes) return bytes;
  throw new AdvisorError('input_too_large', `The ${what} ${path} is over ${byteSize(limit)}.`, 'Give a smaller file.');
}

export function readInputText(path: string, what: string, limit: number): string {
  const bytes = readInput(path, what, limit);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new AdvisorError('file_not_utf8', `The ${what} ${path} is not UTF-8.`, 'Save it as UTF-8.').causedBy(error);
  }
}
