import type { Change } from '../../change/change.js';
import { readHunks } from '../../change/diff.js';
import type { Edit } from '../../change/edit.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { unique } from '../../platform/collections.js';
import { contentId } from '../../platform/digest.js';
import type { Tree } from '../../platform/git/tree.js';
import { DETECTOR_CONFIG_PATH } from '../../platform/paths.js';
import { isStrong, partnersOf } from '../../repository/history/cochange.js';
import { type History, readPastEdits, traceEdits } from '../../repository/history/history.js';
import type { Hotspots } from '../../repository/hotspots/hotspots.js';
import type { Inventory } from '../../repository/inventory.js';
import { SourceFile } from '../../repository/source-file.js';
import { testCommand } from '../../repository/test-command.js';
import type { Candidate } from '../plan/types.js';
import type { Gap } from '../schema.js';
import { findGuidance } from './guidance.js';
import { toScopedFile } from './scoped-file.js';
import { surroundingsOf } from './surroundings.js';
import { TestFinder } from './tests.js';
import type { Dossier, Evidence, ScopedFile, TestFile } from './types.js';

export const MOST_FILES = 20;
const MOST_PARTNERS = 3;
const MOST_COMMANDS = 3;

export interface Sources {
  inventory: Inventory;
  hotspots: Hotspots;
  history: History;
  change?: Change;
  /** Where guidance comes from, if not from the worktree. */
  trusted?: Tree;
  /** The user asked about the first candidate, and the budget has room to say more about it. */
  inDepth: boolean;
}

class Gatherer {
  readonly gaps: Gap[] = [];
  private readonly changedPaths: ReadonlySet<string>;
  private readonly testFinder: TestFinder;

  constructor(private readonly sources: Sources) {
    this.changedPaths = new Set(sources.change?.files.flatMap(({ path, oldPath }) => [path, oldPath]));
    this.testFinder = new TestFinder(sources.inventory, sources.history.allRead, this.changedPaths);
  }

  open(path: string): SourceFile[] {
    const isDeleted = this.changedFile(path)?.status === 'deleted';
    const file = isDeleted ? new SourceFile(path, Buffer.alloc(0)) : this.sources.inventory.openToShow(path);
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
    const uncommitted = files.filter(({ path }) => !change && checkout.dirty.has(path));
    const [pastEdits, edits, pending] = await Promise.all([
      readPastEdits(checkout, history, oldPaths),
      this.edits(files),
      readHunks(checkout, 'HEAD', checkout.head ? uncommitted.map(({ path }) => ({ path, oldPath: path })) : []),
      // Parsing goes on while git works.
      loadGrammars(files.map(({ path }) => path)).then(() =>
        files.filter(({ path }) => leads.includes(path)).map((file) => file.definitions()),
      ),
    ]);
    await loadGrammars(oldPaths);
    return new Map(
      files.map((file) => {
        const edit = edits.get(file.path);
        const past = file.endsLinesWithCr ? [] : (pastEdits.get(this.oldPath(file.path)) ?? []);
        const touches = traceEdits(file.lines.length, edit?.hunks ?? pending.get(file.path) ?? [], past);
        return [file.path, toScopedFile(file, touches, edit)];
      }),
    );
  }

  dossier(candidate: Candidate, known: ReadonlyMap<string, ScopedFile>): Dossier {
    const { history, inventory, hotspots } = this.sources;
    const { worktree } = inventory;
    const { paths } = candidate;
    const [lead = ''] = paths;
    const partners = partnersOf(this.oldPath(lead), history.commits).filter(({ path }) => worktree.entries.has(path));
    const tests = this.testFinder.find(lead, this.oldPath(lead), known.get(lead));
    const ownTest = inventory.listedKind(lead) === 'test' ? lead : tests[0]?.path;
    // A change must not choose the command that its reviewer is told to run.
    const configured = this.changedPaths.has(DETECTOR_CONFIG_PATH) ? [] : hotspots.configuredCommands(paths);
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
      tests,
      commands:
        configured.length > 0
          ? configured.slice(0, MOST_COMMANDS)
          : [testCommand(inventory, lead, ownTest) ?? []].flat(),
    };
  }

  private changedFile(path: string): Dossier['changedFile'] {
    return this.sources.change?.file(path);
  }

  private oldPath(path: string): string {
    return this.changedFile(path)?.oldPath ?? path;
  }
}

export async function gatherEvidence(candidates: readonly Candidate[], sources: Sources): Promise<Evidence> {
  const { history, inventory, trusted } = sources;
  const gatherer = new Gatherer(sources);
  await inventory.fillIn(sources.change?.files.map(({ path }) => path) ?? []);
  // Every candidate's first file comes before any candidate's second.
  const leads = candidates.flatMap(({ paths }) => paths.slice(0, 1));
  const paths = unique([...leads, ...candidates.flatMap(({ paths }) => paths)]);
  const [subjects, guidance] = await Promise.all([
    gatherer.subjects(
      paths.slice(0, MOST_FILES).flatMap((path) => gatherer.open(path)),
      leads,
    ),
    findGuidance(trusted ?? inventory.worktree, paths),
  ]);
  const dossiers = candidates.map((candidate) => gatherer.dossier(candidate, subjects));
  if (sources.inDepth && dossiers[0]) dossiers[0].surroundings = surroundingsOf(inventory, leads[0] ?? '');
  const testPaths = unique(dossiers.flatMap(({ tests }) => tests.map(({ path }) => path)));
  const tests = testPaths.flatMap((path) => subjects.get(path)?.file ?? gatherer.open(path));
  const testEdits = await gatherer.edits(tests);
  await loadGrammars([...testEdits.keys()]);
  const testFiles = new Map<string, TestFile>(
    tests.map((file) => [file.path, { file, edit: testEdits.get(file.path) }]),
  );
  const historyGaps = history.state === 'complete' ? [] : [{ path: '.', reason: `history_${history.state}` }];
  const commands = sources.change ? unique(dossiers.flatMap((dossier) => dossier.commands)) : [];
  const gaps = [...gatherer.gaps, ...guidance.gaps, ...historyGaps];
  return { dossiers, testFiles, guidance: guidance.files, commands, gaps };
}
