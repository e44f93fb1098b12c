import { joinAnswers } from '../advice/answer.js';
import { type Provenance, toAdvice } from '../advice/artifact.js';
import { evaluate } from '../advice/evaluate.js';
import { parseAnswerText } from '../advice/reply.js';
import type { Advice } from '../advice/schema.js';
import type { Context } from '../context/schema.js';
import { renderAdvice } from '../output/advice.js';
import { inFolderOnDisk } from '../platform/files/named-files.js';
import { findRepository } from '../platform/git/repository.js';
import { jsonText } from '../platform/json.js';
import { redact, redactValue } from '../platform/secrets/redact.js';
import { type AdviceFiles, storeAdvice } from '../platform/state/advice-runs.js';
import { stateFolder, storing } from '../platform/state/folder.js';
import { MIB, shorten } from '../platform/text.js';
import { readContextFile } from './context-file.js';
import type { VALIDATE } from './flags.js';
import type { Host, Outcome } from './host.js';
import { type Parsed, required } from './options.js';
import { snapshotFor } from './snapshot.js';

const MOST_ANSWER_BYTES = MIB;

export type Origin = Pick<Provenance, 'provider'> & Partial<Provenance['timing']>;

/** Every caller comes through here: the command, the Action, the benchmark and the check of stored advice. */
export async function judgeAnswer(host: Host, context: Context, answer: unknown, origin: Origin): Promise<Advice> {
  const start = host.now();
  const response = redactValue(answer);
  const evaluation = evaluate(context, response, await snapshotFor(host, context, response));
  const { provider, context_ms = null, provider_ms = null } = origin;
  const timing = { context_ms, provider_ms, validation_ms: host.now() - start };
  return toAdvice(context, response, evaluation, {
    generated_at: new Date(host.now()).toISOString(),
    provider,
    timing,
  });
}

export async function judgeAnswerFiles(
  host: Host,
  context: Context,
  paths: readonly string[],
  model: string | undefined,
): Promise<Advice> {
  const texts = await Promise.all(paths.map((path) => host.files.readText(path, 'answer', MOST_ANSWER_BYTES)));
  const answers = texts.map(parseAnswerText);
  const provider = {
    kind: 'external',
    identity: 'claimed',
    model: model ? shorten(redact(model), 200) : null,
  } as const;
  return judgeAnswer(host, context, joinAnswers(answers), { provider });
}

export function adviceFiles(advice: Advice): AdviceFiles {
  return { 'advice.json': jsonText(advice, 2), 'advice.md': renderAdvice(advice) };
}

export async function keepAdvice(host: Host, advice: Advice): Promise<string> {
  const name = `${advice.generated_at.replaceAll(':', '-')}-${advice.response_sha256.slice(0, 16)}`;
  const repository = await findRepository(host.directory);
  return storing('advice', () => storeAdvice(stateFolder(repository), name, adviceFiles(advice)));
}

export function adviceOutcome(advice: Advice, format: string | undefined): Outcome {
  return format === 'json' ? { text: jsonText(advice, 2), isJson: true } : { text: renderAdvice(advice) };
}

export async function validate(host: Host, options: Parsed<typeof VALIDATE>): Promise<Outcome> {
  required(options.response[0], 'response');
  const advice = await judgeAnswerFiles(
    host,
    await readContextFile(host, options.context),
    options.response,
    options.model,
  );
  const given = options['output-dir'];
  let folder = given && host.files.locate(given);
  if (folder) await host.files.write(inFolderOnDisk(folder, adviceFiles(advice)));
  else if (!options.ephemeral) folder = await keepAdvice(host, advice);
  return { ...adviceOutcome(advice, options.format), remark: folder && `Wrote advice.json and advice.md to ${folder}` };
}
