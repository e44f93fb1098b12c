import { defineRule, POLICY } from './support/rule.js';

export const invalidPath = defineRule({
  id: 'invalid_path',
  policy: POLICY.registry,
  title: 'A proposed write has no path inside the worktree',
  help: "Give a path relative to the repository's root, outside `.git` and through no symlink.",
  example: { before: {}, action: { service: 'repo', action: 'file.delete', params: { path: '../other/notes.md' } } },
  checkAction: ({ isRegistered, hasInvalidPath }) =>
    isRegistered && hasInvalidPath ? [{ message: 'It needs a path inside the repository.', evidence: 'strong' }] : [],
});
