import { realPathOf } from '../../change/commands/places.js';
import { isUnwatched, stampOf, storedWatchList } from '../../jobs/hook/glance.js';
import { type AgentName, type HookEvent, readPayload } from '../../jobs/hook/payload.js';
import type { HookRequest } from '../../jobs/hook/request.js';
import { REPLIES } from '../../output/hook-reply.js';
import { asAdvisorError } from '../../platform/errors.js';
import { findGitFolders } from '../../platform/git/on-disk.js';
import { NAME } from '../../platform/product.js';
import type { Outcome } from './outcome.js';

// Every call of an agent's waits for this, so whatever only a full judgement needs is loaded late.

interface Answer {
  reply?: object;
  failure?: unknown;
  /** For the user. It decides nothing. */
  notice?: string;
}

export interface HookSource {
  /** Where the hook was started. */
  directory: string;
  payload(): string;
  /** Is awaited before a full judgement. */
  prepareForWork?(): Promise<void>;
}

async function answerEvent(
  agent: AgentName,
  event: HookEvent,
  request: HookRequest,
  { directory, prepareForWork }: HookSource,
): Promise<Answer> {
  // An agent's shell may have wandered out of the project, and can still reach into it.
  const folders = findGitFolders(realPathOf(event.directory)) ?? findGitFolders(realPathOf(directory));
  if (!folders) return {};
  if (event.kind === 'stop') {
    if (event.wasSentBack) return {};
    await prepareForWork?.();
    const { judgeStop } = await import('../../jobs/hook/stop.js');
    const { objections, failure, unreadFiles } = await judgeStop(
      { ...event, session: `${agent} ${event.session}` },
      folders,
      request,
    );
    const { objectionsText, unreadFilesText } = await import('../../output/hook.js');
    const notice = unreadFiles ? unreadFilesText(unreadFiles) : undefined;
    return {
      notice,
      reply: objections && REPLIES[agent].sendBack(objectionsText(objections, notice)),
      failure,
    };
  }
  const stamp = stampOf(folders, request.base);
  const list = stamp && storedWatchList(folders, stamp);
  if (list && (await isUnwatched(event.call, folders.root, list, request))) return {};
  await prepareForWork?.();
  const { judgeCall } = await import('../../jobs/hook/before-call.js');
  const { result, failure } = await judgeCall(event.call, folders, request, list ? undefined : stamp);
  if (result?.decision !== 'deny') return { failure };
  return { reply: REPLIES[agent].denyCall((await import('../../output/hook.js')).callDenialText(result)), failure };
}

export async function outcomeOf(agent: AgentName | undefined, { reply, failure, notice }: Answer): Promise<Outcome> {
  const cause = failure && (await import('../../output/error.js')).errorForLog(asAdvisorError(failure));
  const remark = [cause && `The ${NAME} hook failed. ${cause}`, notice].filter(Boolean).join('\n') || undefined;
  const printed = reply ?? (remark && agent && REPLIES[agent].warn?.(remark));
  return { text: printed ? `${JSON.stringify(printed)}\n` : '', isJson: true, remark };
}

/** It never throws: a failure of ours is reported, and must not stop the agent's work. */
export async function answerHook(agent: AgentName, request: HookRequest, source: HookSource): Promise<Outcome> {
  try {
    const event = readPayload(source.payload(), source.directory);
    return await outcomeOf(agent, event ? await answerEvent(agent, event, request, source) : {});
  } catch (failure) {
    return outcomeOf(agent, { failure });
  }
}
