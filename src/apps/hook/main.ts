import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { AGENT_NAMES, type AgentName } from '../../jobs/hook/payload.js';
import { answerHook, type HookSource, outcomeOf } from '../shared/hook.js';
import type { Outcome } from '../shared/outcome.js';

const OPTIONS = {
  agent: { type: 'string' },
  base: { type: 'string' },
  'advisor-url': { type: 'string', multiple: true },
} as const;

function optionsIn(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch {
    return undefined;
  }
}

interface Program extends Pick<HookSource, 'prepareForWork'> {
  /** What the command line would refuse the arguments for, if anything. */
  findFault(): Promise<unknown>;
}

async function outcomeFor(
  agent: AgentName | undefined,
  args: string[],
  { findFault, prepareForWork }: Program,
): Promise<Outcome | undefined> {
  const options = optionsIn(args);
  if (agent && options) {
    const request = { base: options.base, advisorUrls: options['advisor-url'] ?? [], ephemeral: false };
    return answerHook(agent, request, {
      directory: process.cwd(),
      payload: () => readFileSync(0, 'utf8'),
      prepareForWork,
    });
  }
  // A usage error exits with 2, which an agent takes for a denial of every call and of every stop.
  const failure = await findFault();
  return failure ? outcomeOf(agent, { failure }) : undefined;
}

/**
 * The `hook` command as an agent starts it, without loading the rest of the command line. False for any other
 * arguments, which the command line then reads, with its help and its errors.
 */
export async function answerAgent(args: string[], program: Program): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const agent = AGENT_NAMES.find((each) => each === values.agent);
  const isFromAgent = Object.keys(values).length > 0 && !positionals.includes('install');
  const outcome = isFromAgent && (await outcomeFor(agent, args, program));
  if (!outcome) return false;
  const { text, remark } = outcome;
  if (text) process.stdout.write(text);
  if (remark) process.stderr.write(`${remark}\n`);
  return true;
}
