import * as v from 'valibot';
import type { PullRequest } from '../../change/pull-request.js';
import type { Waiver } from '../../gate/schema.js';
import { readInputText } from '../../platform/files/read.js';
import { type Complaint, conform, parseJson } from '../../platform/shape.js';
import { MIB } from '../../platform/text.js';

const sha = v.pipe(v.string(), v.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
const PullRequestEvent = v.object({ pull_request: v.object({ base: v.object({ sha }), head: v.object({ sha }) }) });
const MergeGroupEvent = v.object({ merge_group: v.object({ base_sha: sha, head_sha: sha }) });
const COMPLAINT: Complaint = {
  code: 'usage',
  subject: 'The workflow event',
  remedy: 'Give the base with the base input.',
};

export function serverUrl(environment: NodeJS.ProcessEnv): string {
  return environment.GITHUB_SERVER_URL ?? 'https://github.com';
}

function readEvent<S extends v.GenericSchema>(environment: NodeJS.ProcessEnv, schema: S): v.InferOutput<S> {
  const text = readInputText(environment.GITHUB_EVENT_PATH ?? '', 'workflow event', 32 * MIB);
  return conform(schema, parseJson(text, COMPLAINT), COMPLAINT);
}

export function isPullRequestEvent(environment: NodeJS.ProcessEnv): boolean {
  return ['pull_request', 'pull_request_target', 'merge_group'].includes(environment.GITHUB_EVENT_NAME ?? '');
}

export function readPullRequest(environment: NodeJS.ProcessEnv): PullRequest {
  if (environment.GITHUB_EVENT_NAME === 'merge_group') {
    const { base_sha, head_sha } = readEvent(environment, MergeGroupEvent).merge_group;
    return { baseSha: base_sha, headSha: head_sha, baseIsAncestor: true };
  }
  const { base, head } = readEvent(environment, PullRequestEvent).pull_request;
  return { baseSha: base.sha, headSha: head.sha, runSha: environment.GITHUB_SHA, baseIsAncestor: false };
}

const LabelEvent = v.object({
  action: v.literal('labeled'),
  label: v.object({ name: v.string() }),
  sender: v.object({ login: v.string(), type: v.literal('User') }),
  pull_request: v.object({ head: v.object({ sha }), user: v.nullish(v.object({ login: v.string() })) }),
});

export interface Labelling extends Waiver {
  byAuthor: boolean;
}

/** Only the event that adds a label ties it to a commit. A label that is merely still there proves nothing, and nor does a bot's. */
export function readLabelling(environment: NodeJS.ProcessEnv): Labelling | undefined {
  const event = isPullRequestEvent(environment) ? readEvent(environment, v.unknown()) : undefined;
  if (!v.is(LabelEvent, event)) return undefined;
  const { label, sender, pull_request } = event;
  const byAuthor = sender.login.toLowerCase() === pull_request.user?.login.toLowerCase();
  return { label: label.name, actor: sender.login, commit: pull_request.head.sha, byAuthor };
}
