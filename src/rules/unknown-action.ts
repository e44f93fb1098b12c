import { defineRule, POLICY } from './support/rule.js';

export const unknownAction = defineRule({
  id: 'unknown_action',
  policy: POLICY.registry,
  title: 'A proposed action is not registered',
  help: "The gate cannot judge what it does not know. Add the action to `registry` in the gate's settings.",
  example: { before: {}, action: { service: 'deploy', action: 'rollout', params: {} } },
  checkAction: ({ isRegistered }) =>
    isRegistered ? [] : [{ message: 'The registry has no such action.', evidence: 'strong' }],
});
