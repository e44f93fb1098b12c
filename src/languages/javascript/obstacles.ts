import { spansMatching } from '../syntax/blank.js';

// Syntax that the grammars lack. The code around each of these parses without it, and names the same things.
// Each pattern starts with its word and looks back from there, which is much faster than to look back from every place.

/** As in `import defer * as name` and `import source name`. */
const IMPORT_PHASE = /defer(?<=import defer)(?= \*)|source(?<=import source)(?= \w{1,80} from)/g;
const ATTRIBUTES_OF_EXPORT = /with(?<=["'] with) \{ ?type: ["']\w{1,20}["'] ?\}/g;
/** As in `importOriginal<typeof import('./shop')>()`. */
const MODULE_AS_TYPE_ARGUMENT = /<typeof import\(["'][^"'\n]{1,200}["']\)>(?=\()/g;
const EXPORT_OF_ALL_TYPES = /type(?<=export type)(?= \*)/g;
/** As in `interface Sink<in Item>`. */
const VARIANCE = /(?:in out|in|out)(?<=(?:<|, )(?:in out|in|out))(?= [A-Z]\w{0,40}(?:[,>]| extends | = ))/g;

export const untypedObstacles = spansMatching(IMPORT_PHASE, ATTRIBUTES_OF_EXPORT);
export const typedObstacles = spansMatching(
  IMPORT_PHASE,
  ATTRIBUTES_OF_EXPORT,
  MODULE_AS_TYPE_ARGUMENT,
  EXPORT_OF_ALL_TYPES,
  VARIANCE,
);
