import { Type } from '@sinclair/typebox';
import { format } from '../../platform/schema/compile.js';
import { matching, nullish, text } from '../../platform/schema/parts.js';

const sha = matching(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'must be a full commit id');
const commit = Type.Object({ sha });

export const PullRequestEventFormat = format(
  Type.Object({ pull_request: Type.Object({ base: commit, head: commit, title: nullish(text), body: nullish(text) }) }),
);

export const MergeGroupEventFormat = format(
  Type.Object({ merge_group: Type.Object({ base_sha: sha, head_sha: sha }) }),
);

export const LabelEventFormat = format(
  Type.Object({
    action: Type.Literal('labeled'),
    label: Type.Object({ name: text }),
    sender: Type.Object({ login: text, type: Type.Literal('User') }),
    pull_request: Type.Object({ head: commit, user: nullish(Type.Object({ login: text })) }),
  }),
);
