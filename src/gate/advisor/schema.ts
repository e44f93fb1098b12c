import { format } from '../../platform/schema/compile.js';
import { closed, matching, share } from '../../platform/schema/parts.js';

const model = matching(/^[\w.:/+@ -]{1,128}$/, 'must be up to 128 letters, digits, spaces and . : / + @ - _');

export const OpinionFormat = format(closed({ risk: share, confidence: share, model }));
