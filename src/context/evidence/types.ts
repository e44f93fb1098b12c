import type { ChangedFile } from '../../change/diff.js';
import type { ChangedSymbols, Edit } from '../../change/edit.js';
import type { Spot } from '../../languages/project.js';
import type { Definition } from '../../languages/syntax/definitions.js';
import type { Partner } from '../../repository/history/cochange.js';
import type { PastEdit, Touch } from '../../repository/history/history.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { Neighbourhood } from '../../repository/symbols/model.js';
import type { Candidate } from '../plan/types.js';
import type { ContextCandidate, Gap } from '../schema.js';
import type { Cut } from '../seam/types.js';

/** How often past commits touched a definition. */
export interface Heat {
  commits: number;
  fixes: number;
}

/** A file in a candidate's scope. A deleted one is empty. */
export interface ScopedFile extends ChangedSymbols {
  file: SourceFile;
  edit?: Edit;
  /** Newest first, up to the edit's old version. */
  past: readonly PastEdit[];
  touches: readonly Touch[];
  /** As `touches`, by the lines of the edit's old version. */
  oldTouches(): readonly Touch[];
  heat(): ReadonlyMap<Definition, Heat>;
}

/** Only `reaches` shows that a test runs the code. `changed` never comes alone. */
export type TestSignal =
  'reaches' | 'reaches_by_name' | 'changed' | 'stem' | 'imports' | 'mentions' | 'co_change' | 'inline';

export interface OfferedTest {
  path: string;
  signals: TestSignal[];
  /** The source's symbols that the test names. */
  mentioned: readonly string[];
}

/** Everything known about one candidate, before the budget decides what is shown. */
export interface Dossier {
  id: string;
  candidate: Candidate;
  changedFile?: ChangedFile;
  subjects: readonly ScopedFile[];
  commitSubjects: readonly string[];
  partners: readonly Partner[];
  tests: readonly OfferedTest[];
  commands: readonly string[];
  surroundings?: ContextCandidate['surroundings'];
  /** Where to divide its first file. Absent where no seam was looked for. */
  cut?: Cut;
}

export interface TestFile {
  file: SourceFile;
  edit?: Edit;
}

export interface GuidanceFile {
  file: SourceFile;
  reason: 'agent_instructions' | 'contributing' | 'architecture' | 'readme';
  atBase: boolean;
}

export interface Evidence {
  dossiers: readonly Dossier[];
  testFiles: ReadonlyMap<string, TestFile>;
  guidance: readonly GuidanceFile[];
  /** Only for a change. */
  neighbourhood?: Neighbourhood;
  /** What to run to test a change, from the repository's root. Empty for hotspots. */
  commands: readonly string[];
  commandsWith?: CommandsWith;
  /** Files that could not be used, and history that is incomplete. */
  gaps: readonly Gap[];
}

/** The commands of a change, widened so that they also build and run these broken uses. */
export type CommandsWith = (broken: readonly Spot[]) => string[];
