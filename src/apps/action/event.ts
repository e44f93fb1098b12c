import type { PullRequest } from '../../change/pull-request.js';
import type { Waiver } from '../../gate/schema.js';
import type { Complaint } from '../../platform/complaint.js';
import { readInputText } from '../../platform/files/read.js';
import { parseJson } from '../../platform/parse-json.js';
import { conform, readAs } from '../../platform/schema/read.js';
import { MIB } from '../../platform/text.js';
import { LabelEventFormat, MergeGroupEventFormat, PullRequestEventFormat } from './event.schema.js';

const COMPLAINT: Complaint = {
  code: 'usage',
  subject: 'The workflow event',
  remedy: 'Give the base with the base input.',
};

export function serverUrl(environment: NodeJS.ProcessEnv): string {
  return environment.GITHUB_SERVER_URL ?? 'https://github.com';
}

function readEvent(environment: NodeJS.ProcessEnv): unknown {
  const text = readInputText(environment.GITHUB_EVENT_PATH ?? '', 'workflow event', 32 * MIB);
  return parseJson(text, COMPLAINT);
}

export function isPullRequestEvent(environment: NodeJS.ProcessEnv): boolean {
  return ['pull_request', 'pull_request_target', 'merge_group'].includes(environment.GITHUB_EVENT_NAME ?? '');
}

export function readPullRequest(environment: NodeJS.ProcessEnv): PullRequest {
  if (environment.GITHUB_EVENT_NAME === 'merge_group') {
    const { base_sha, head_sha } = conform(MergeGroupEventFormat, readEvent(environment), COMPLAINT).merge_group;
    return { baseSha: base_sha, headSha: head_sha, baseIsAncestor: true };
  }
  const { base, head, title, body } = conform(PullRequestEventFormat, readEvent(environment), COMPLAINT).pull_request;
  return {
    baseSha: base.sha,
    headSha: head.sha,
    runSha: environment.GITHUB_SHA,
    baseIsAncestor: false,
    title: title ?? undefined,
    description: body ?? undefined,
  };
}

export interface Labelling extends Waiver {
  byAuthor: boolean;
}

/** Only the event that adds a label ties it to a commit. A label that is merely still there proves nothing, and nor does a bot's. */
export function readLabelling(environment: NodeJS.ProcessEnv): Labelling | undefined {
  const event = isPullRequestEvent(environment) ? readAs(LabelEventFormat, readEvent(environment)) : undefined;
  if (!event) return undefined;
  const { label, sender, pull_request } = event;
  const byAuthor = sender.login.toLowerCase() === pull_request.user?.login.toLowerCase();
  return { label: label.name, actor: sender.login, commit: pull_request.head.sha, byAuthor };
}
