import type { Change } from '../../change/change.js';
import { readHunks } from '../../change/diff.js';
import type { Edit } from '../../change/edit.js';
import { withVacatedPaths } from '../../change/edited-files.js';
import type { Kind } from '../../languages/kind.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { holdsTests } from '../../languages/test-forms.js';
import { memoize, unique, unlessEmpty } from '../../platform/collections.js';
import { contentId } from '../../platform/digest.js';
import type { Tree } from '../../platform/git/tree.js';
import { DETECTOR_CONFIG_PATH, isWithin } from '../../platform/paths.js';
import { mapInTurns } from '../../platform/turns.js';
import { isStrong, partnersOf } from '../../repository/history/cochange.js';
import { type History, readPastEdits, traceEdits } from '../../repository/history/history.js';
import type { Hotspots } from '../../repository/hotspots/hotspots.js';
import type { Inventory } from '../../repository/inventory.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Opened } from '../../repository/stored-files.js';
import type { Neighbourhood } from '../../repository/symbols/model.js';
import { TestCommands } from '../../repository/test-command.js';
import type { Candidate } from '../plan/types.js';
import type { Gap } from '../schema.js';
import { type Cut, isSeam } from '../seam/types.js';
import { ChangeTests } from './change-tests.js';
import { findGuidance } from './guidance.js';
import { toScopedFile } from './scoped-file.js';
import { surroundingsOf } from './surroundings.js';
import { TestFinder } from './tests.js';
import type { CommandsWith, Dossier, Evidence, OfferedTest, ScopedFile, TestFile } from './types.js';

export const MOST_FILES = 20;
const MOST_PARTNERS = 3;
const MOST_CONFIGURED_COMMANDS = 3;
/** Each is parsed, and its names are searched for. */
const MOST_FILES_FOLLOWED = 60;

export interface Sources {
  inventory: Inventory;
  hotspots: Hotspots;
  /** Git may still be reading it. */
  history: Promise<History>;
  change?: Change;
  /** The folder to which a change is narrowed. */
  scope: string;
  /** Where guidance comes from, if not from the worktree. */
  trusted?: Tree;
  /** The user asked about the first candidate, and the budget has room to say more about it. */
  inDepth: boolean;
}

type Testing = Pick<Dossier, 'tests' | 'commands'>;

class Gatherer {
  readonly gaps: Gap[] = [];
  private readonly changedPaths: ReadonlySet<string>;
  private readonly testCommands: TestCommands;

  constructor(private readonly sources: Sources) {
    this.changedPaths = new Set(sources.change?.files.flatMap(({ path, oldPath }) => [path, oldPath]));
    this.testCommands = new TestCommands(sources.inventory);
  }

  open(path: string): SourceFile[] {
    const file = this.read(path);
    if (typeof file !== 'string') return [file];
    this.gaps.push({ path, reason: file });
    return [];
  }

  async edits(files: readonly SourceFile[]): Promise<Map<string, Edit>> {
    return this.sources.change?.editsOf(files) ?? new Map();
  }

  /** `leads` are parsed at once. Other files are parsed only if the budget reaches them. */
  async subjects(files: readonly SourceFile[], leads: readonly string[]): Promise<Map<string, ScopedFile>> {
    const { history, inventory, change } = this.sources;
    const { checkout } = inventory.worktree;
    const oldPaths = files.map(({ path }) => this.oldPath(path));
    for (const file of files) file.keepsTree = change !== undefined || leads.includes(file.path);
    const uncommitted = files.filter(({ path }) => !change && checkout.dirty.has(path));
    const [pastEdits, edits, pending] = await Promise.all([
      history.then((commits) => readPastEdits(checkout, commits, oldPaths)),
      this.edits(files),
      readHunks(checkout, 'HEAD', checkout.head ? uncommitted.map(({ path }) => ({ path, oldPath: path })) : []),
      // Parsing goes on while git works.
      loadGrammars(files.map(({ path }) => path)).then(() =>
        mapInTurns(
          files.filter(({ path }) => leads.includes(path)),
          (file) => file.definitions(),
        ),
      ),
    ]);
    await loadGrammars(oldPaths);
    return new Map(
      files.map((file) => {
        const edit = edits.get(file.path);
        const past = file.endsLinesWithCr ? [] : (pastEdits.get(this.oldPath(file.path)) ?? []);
        const touches = traceEdits(file.lines.length, edit?.hunks ?? pending.get(file.path) ?? [], past);
        return [file.path, toScopedFile(file, touches, past, edit)];
      }),
    );
  }

  /** The change's source and test files within the scope, after the candidates' own. */
  changedCode(leads: readonly string[]): string[] {
    const { change, inventory, scope } = this.sources;
    const paths = (change?.files ?? []).map(({ path }) => path).filter((path) => isWithin(scope, path));
    const ofKind = (kind: Kind): string[] => paths.filter((path) => inventory.kind(path) === kind);
    return unique([...leads, ...ofKind('test'), ...ofKind('source')]);
  }

  async neighbourhood(change: Change, paths: readonly string[]): Promise<Neighbourhood> {
    const { inventory } = this.sources;
    // A file that cannot be read is a gap only where the context would have shown it.
    const files = paths
      .slice(0, MOST_FILES_FOLLOWED)
      .map((path) => this.read(path))
      .filter((file) => typeof file !== 'string');
    const edits = await change.editsOf(files);
    const edited = files.flatMap((file) => {
      const edit = edits.get(file.path);
      return edit ? { file, edit } : [];
    });
    // Hotspots need none of the code that follows symbols across files.
    const { readNeighbourhood } = await import('../../change/neighbourhood.js');
    return readNeighbourhood(inventory, withVacatedPaths(edited, inventory));
  }

  hotspotTesting(
    finder: TestFinder,
    { paths }: Candidate,
    known: ReadonlyMap<string, ScopedFile>,
    cut: Cut | undefined,
  ): Testing {
    const [path = ''] = paths;
    const tests = finder.find(path, known.get(path));
    const best = [...tests.slice(0, 1), ...(isSeam(cut) ? cut.tests.slice(0, 1) : [])].map((test) => test.path);
    const { inventory } = this.sources;
    // A runner fails when it is given a helper among the tests.
    const isTest = inventory.listedKind(path) === 'test' && holdsTests(path, inventory.worktree.text(path) ?? '');
    const own = isTest ? [path] : unique(best);
    return { tests, commands: unlessEmpty(this.configured(paths)) ?? this.testCommands.for([{ path, tests: own }]) };
  }

  /** The commands for the whole change, and the way to each candidate's tests. */
  changeTesting(
    finder: TestFinder,
    chooser: ChangeTests,
    paths: readonly string[],
    known: ReadonlyMap<string, ScopedFile>,
  ): { commands: string[]; commandsWith: CommandsWith; of(candidate: Candidate): Testing } {
    const guessesFor = memoize((path: string): OfferedTest[] =>
      known.has(path) ? finder.findWithoutWords(path, this.oldPath(path), known.get(path)) : [],
    );
    const isUnconfigured = (path: string): boolean => this.configured([path]).length === 0;
    const needs = chooser.needs(paths.filter(isUnconfigured), guessesFor);
    const commandsWith: CommandsWith = (broken) =>
      unique([
        ...[...paths, ...broken.map(({ path }) => path)].flatMap((path) => this.configured([path])),
        ...this.testCommands.for([
          ...needs,
          ...chooser.needsOfBroken(broken.filter(({ path }) => isUnconfigured(path))),
        ]),
      ]);
    const commands = commandsWith([]);
    return {
      commands,
      commandsWith,
      of: ({ paths: [path = ''] }) => ({
        tests: chooser.offered(path, guessesFor(path)),
        commands: unlessEmpty(this.configured([path])) ?? commands,
      }),
    };
  }

  dossier(candidate: Candidate, known: ReadonlyMap<string, ScopedFile>, testing: Testing, history: History): Dossier {
    const { inventory } = this.sources;
    const { worktree } = inventory;
    const { paths } = candidate;
    const [lead = ''] = paths;
    const partners = partnersOf(this.oldPath(lead), history.commits).filter(({ path }) => worktree.entries.has(path));
    const digests = paths.map((path) => known.get(path)?.file.sha256() ?? worktree.entries.get(path)?.oid ?? '');
    const oldPaths = paths.map((path) => this.oldPath(path));
    return {
      id: contentId('candidate', candidate.kind, ...paths, ...digests),
      candidate,
      changedFile: this.changedFile(lead),
      subjects: paths.flatMap((path) => known.get(path) ?? []),
      commitSubjects: history.commits.flatMap((commit) =>
        commit.paths.some((path) => oldPaths.includes(path)) ? commit.subject : [],
      ),
      partners: partners
        .filter((partner) => isStrong(partner) && inventory.listedKind(partner.path) !== 'lock')
        .filter(({ path }) => !this.changedPaths.has(path) && !paths.includes(path))
        .slice(0, MOST_PARTNERS),
      ...testing,
    };
  }

  private read(path: string): Opened {
    const isDeleted = this.changedFile(path)?.status === 'deleted';
    return isDeleted ? new SourceFile(path, Buffer.alloc(0)) : this.sources.inventory.openToShow(path);
  }

  private configured(paths: readonly string[]): string[] {
    // A change must not choose the command that its reviewer is told to run.
    if (this.changedPaths.has(DETECTOR_CONFIG_PATH)) return [];
    return this.sources.hotspots.configuredCommands(paths).slice(0, MOST_CONFIGURED_COMMANDS);
  }

  private changedFile(path: string): Dossier['changedFile'] {
    return this.sources.change?.file(path);
  }

  private oldPath(path: string): string {
    return this.changedFile(path)?.oldPath ?? path;
  }
}

async function cutsOf(
  inventory: Inventory,
  candidates: readonly Candidate[],
  files: readonly SourceFile[],
  subjects: Promise<ReadonlyMap<string, ScopedFile>>,
): Promise<ReadonlyMap<string, Cut>> {
  const wanted = files.filter(({ path }) => candidates.some(({ wantsSeam, paths }) => wantsSeam && paths[0] === path));
  if (wanted.length === 0) return new Map();
  // A change needs none of that code.
  const { findSeams } = await import('../seam/find.js');
  return findSeams(inventory, wanted, subjects);
}

export async function gatherEvidence(candidates: readonly Candidate[], sources: Sources): Promise<Evidence> {
  const { inventory, trusted, change } = sources;
  const gatherer = new Gatherer(sources);
  await inventory.fillIn(sources.change?.files.map(({ path }) => path) ?? []);
  // Every candidate's first file comes before any candidate's second.
  const leads = candidates.flatMap(({ paths }) => paths.slice(0, 1));
  const paths = unique([...leads, ...candidates.flatMap(({ paths }) => paths)]);
  const files = paths.slice(0, MOST_FILES).flatMap((path) => gatherer.open(path));
  const pendingSubjects = gatherer.subjects(files, leads);
  const [subjects, guidance, cuts, history] = await Promise.all([
    pendingSubjects,
    findGuidance(trusted ?? inventory.worktree, paths),
    cutsOf(inventory, candidates, files, pendingSubjects),
    sources.history,
  ]);
  const testFinder = new TestFinder(inventory, history.allRead);
  const changedCode = gatherer.changedCode(leads);
  const neighbourhood = change && (await gatherer.neighbourhood(change, changedCode));
  const testing =
    change &&
    neighbourhood &&
    gatherer.changeTesting(testFinder, new ChangeTests(inventory, change, neighbourhood), changedCode, subjects);
  const dossiers = candidates.map((candidate): Dossier => {
    const cut = candidate.wantsSeam ? cuts.get(candidate.paths[0] ?? '') : undefined;
    const tested = testing?.of(candidate) ?? gatherer.hotspotTesting(testFinder, candidate, subjects, cut);
    return { ...gatherer.dossier(candidate, subjects, tested, history), cut };
  });
  if (sources.inDepth && dossiers[0]) dossiers[0].surroundings = surroundingsOf(inventory, leads[0] ?? '');
  const testPaths = unique(dossiers.flatMap(({ tests }) => tests.map(({ path }) => path)));
  const tests = testPaths.flatMap((path) => subjects.get(path)?.file ?? gatherer.open(path));
  const testEdits = await gatherer.edits(tests);
  await loadGrammars([...testEdits.keys()]);
  const testFiles = new Map<string, TestFile>(
    tests.map((file) => [file.path, { file, edit: testEdits.get(file.path) }]),
  );
  const historyGaps = history.state === 'complete' ? [] : [{ path: '.', reason: `history_${history.state}` }];
  const gaps = [...gatherer.gaps, ...guidance.gaps, ...historyGaps];
  const { commands = [], commandsWith } = testing ?? {};
  return { dossiers, testFiles, guidance: guidance.files, neighbourhood, commands, commandsWith, gaps };
}
