import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerFor, savedContext } from './answer.js';
import { ok } from './cli.js';
import { library } from './library.js';

export const STATE = '.git/git-slop/ephemeral/advice';
export const pairIn = (folder) => ['advice.json', 'advice.md'].map((name) => readFileSync(join(folder, name), 'utf8'));
export const doctor = async (repo, ...args) => JSON.parse(await ok(repo, 'doctor', '--format', 'json', ...args));

export async function advised() {
  const repo = library();
  const { context, validate } = await savedContext(repo);
  return { repo, validate: (summary) => validate({ ...answerFor(context), summary }) };
}
