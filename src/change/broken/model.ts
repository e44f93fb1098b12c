import type { SourceFile } from '../../repository/source-file.js';
import type { CodeSymbol, Use } from '../../repository/symbols/model.js';

/** Why a call that fitted a function's old parameters does not fit its new ones. Positions count from 1. */
export type Misfit =
  | { is: 'missing'; name: string }
  | { is: 'unknown_name'; name: string }
  | { is: 'too_many'; most: number }
  | { is: 'results'; taken: number; given: number }
  | { is: 'shifted'; position: number; was: string; now: string };

/** A definition that a change took away or altered, and the code that still uses it the old way. */
export type DefinitionBreakage = {
  /** As it was. Its `file` is the old one. */
  before: CodeSymbol;
  /** Each is resolved. Calls come first, and imports last. */
  uses: readonly Use[];
} & (
  | { kind: 'removed'; after?: undefined }
  | { kind: 'renamed'; after: CodeSymbol }
  | { kind: 'parameters'; after: CodeSymbol; misfit: Misfit }
);

/** A file that a change deleted or moved, and one line of each file that still looks for it at `path`. */
interface FileBreakage {
  kind: 'file';
  path: string;
  movedTo?: string;
  after?: undefined;
  uses: readonly Use[];
}

/** A file that stays and no longer exports a name, and the imports that still ask for it. */
interface ExportBreakage {
  kind: 'export';
  path: string;
  name: string;
  after?: undefined;
  uses: readonly Use[];
}

/** A file that no longer imports a name, and the code in it or elsewhere that still looks for the name there. */
interface ImportBreakage {
  kind: 'import';
  path: string;
  name: string;
  /** The import, in the old file. */
  was: { file: SourceFile; line: number };
  after?: undefined;
  uses: readonly Use[];
}

/** A file that moved away from `path`, and its own imports that led somewhere only from there. */
interface StrandedBreakage {
  kind: 'stranded';
  path: string;
  after?: undefined;
  uses: readonly Use[];
}

export type Breakage = DefinitionBreakage | FileBreakage | ExportBreakage | ImportBreakage | StrandedBreakage;

export interface Breakages {
  /** Those with a use in source come first. */
  found: readonly Breakage[];
  /** Removed or altered definitions and files whose search ended at a limit, so that more uses of them may be left. */
  unfinished: readonly Pick<CodeSymbol, 'file' | 'name' | 'owner'>[];
  /** Changed files whose definitions were not read, for their language or for a limit. */
  unparsed: readonly string[];
}
