import { expect } from 'vitest';
import { context, excerpt, scopes } from './cli.js';
import { HOT } from './library.js';

export async function expectHotFunction(repo, path = HOT) {
  const built = await context(repo);
  expect(scopes(built)[0]).toBe(path);
  expect(excerpt(built, path).text).toContain('export function overdueFine');
  return built;
}
