/** Writes to the repository. One is risky where its path is in a watched area. */
export const REPOSITORY_SERVICE = 'repo';
export const FILE_ACTIONS = {
  added: 'file.create',
  modified: 'file.modify',
  deleted: 'file.delete',
  renamed: 'file.move',
} as const;

/** A small part of GitHub's REST API, under Octokit's names. Every call but a GET is risky. */
const GITHUB_BY_METHOD = {
  GET: 'repos.get repos.getContent repos.listCommits issues.get issues.listForRepo issues.listComments pulls.get pulls.list pulls.listFiles checks.listForRef actions.listWorkflowRuns',
  POST: 'issues.create issues.createComment issues.addLabels pulls.create pulls.createReview pulls.requestReviewers git.createRef repos.createWebhook repos.createDeployKey repos.createRelease repos.createCommitStatus actions.createWorkflowDispatch actions.reRunWorkflow actions.cancelWorkflowRun',
  PUT: 'pulls.merge repos.createOrUpdateFileContents repos.updateBranchProtection repos.addCollaborator actions.disableWorkflow actions.createOrUpdateRepoSecret',
  PATCH: 'issues.update pulls.update git.updateRef repos.update',
  DELETE:
    'issues.removeLabel git.deleteRef repos.deleteFile repos.delete repos.deleteBranchProtection repos.deleteRelease actions.deleteWorkflowRunLogs',
};

export const CATALOG = [
  ...Object.values(FILE_ACTIONS).map((action) => ({ service: REPOSITORY_SERVICE, action, risky: false })),
  ...Object.entries(GITHUB_BY_METHOD).flatMap(([method, names]) =>
    names.split(' ').map((action) => ({ service: 'github', action, risky: method !== 'GET' })),
  ),
];

/** GitHub calls that write a file, and so fall under the same rules for paths. */
const GITHUB_FILE_ACTIONS: Record<string, string> = {
  'repos.createOrUpdateFileContents': FILE_ACTIONS.modified,
  'repos.deleteFile': FILE_ACTIONS.deleted,
};

/** What a call does to a file, as the `repo` service would name it. Undefined for a call that writes none. */
export function fileActionOf({ service, action }: { service: string; action: string }): string | undefined {
  if (service === REPOSITORY_SERVICE && action.startsWith('file.')) return action;
  return service === 'github' && Object.hasOwn(GITHUB_FILE_ACTIONS, action) ? GITHUB_FILE_ACTIONS[action] : undefined;
}
