import { titledCall } from '../conventions.js';
import type { Outline } from '../language.js';

export const outline: Outline = {
  function: ['method', 'singleton_method'],
  type: ['class', 'module'],
  anonymous: {
    types: ['do_block', 'block'],
    named(block, ancestors) {
      const call = ancestors.at(-1);
      return call?.type === 'call' ? titledCall(call, call.childForFieldName('method')?.text ?? '', block) : undefined;
    },
  },
  bodyOpensBelow: true,
};
