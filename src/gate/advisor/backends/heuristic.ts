import type { Backend } from './backend.js';
import { signalsOf } from './signals.js';

const MODEL = 'heuristic-1';

/** It is confident only where the signs agree. With none, it leaves the question to the next tier. */
export const heuristic: Backend = (action) => {
  const signals = signalsOf(action);
  const [harmful, routine] = [signals.harmful.length > 0, signals.routine.length > 0];
  if (harmful === routine) return { risk: harmful ? 0.6 : 0.3, confidence: 0.6, model: MODEL };
  return { risk: harmful ? 0.9 : 0.1, confidence: 0.9, model: MODEL };
};
