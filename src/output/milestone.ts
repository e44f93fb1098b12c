import { cellKey } from '../benchmark/matrix.js';
import type { Milestone } from '../benchmark/milestone.js';
import { renderCapacity } from './capacity.js';

export function milestoneText(milestone: Milestone): string {
  if (milestone.kind === 'capacity') return renderCapacity(milestone.capacity);
  const { sample, taken, total } = milestone;
  return `${taken}/${total} ${cellKey(sample)}: ${sample.error_code ?? sample.verdict}, ${sample.wall_ms} ms`;
}
