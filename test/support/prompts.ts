import { contextText, ok } from './cli.js';
import { scratchFile } from './repo.js';

/** Each part of the prompt for the current branch, with its messages joined as `text`. */
export async function promptsOf(repo, ...flags) {
  const built = await contextText(repo, '--changed', ...flags);
  const saved = scratchFile(built);
  const prompts = [];
  for (let part = 1; part <= JSON.parse(built).change.parts; part++) {
    const prompt = JSON.parse(await ok(repo, 'prompt', '--context', saved, '--part', part));
    prompts.push({ ...prompt, text: prompt.messages.map(({ content }) => content).join('\n') });
  }
  return prompts;
}
