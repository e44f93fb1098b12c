import { groupBy, rankBy, unique } from '../../../platform/collections.js';
import { byteOrder } from '../../../platform/digest.js';
import { plural } from '../../../platform/text.js';
import { configuredCommands } from '../configured-commands.js';
import type { FileFacts, Hotspots, Relationship } from '../hotspots.js';
import type { ReportFile } from './read.js';
import type { Report } from './schema.js';

const HOUR_MILLISECONDS = 3_600_000;

/** Joins the sections, strongest first. An id that two sections share counts once. */
function strongestFirst<T extends { id: string; evidence_score: number }>(sections?: Record<string, T[]> | null): T[] {
  const all = Object.values(sections ?? {}).flat();
  return [...groupBy(all, ({ id }) => id).values()]
    .flatMap((twins) => twins.slice(0, 1))
    .sort((left, right) => right.evidence_score - left.evidence_score || byteOrder(left.id, right.id));
}

function factsOf(file: Report['files'][number]): FileFacts {
  return {
    score: file.slop_score,
    slopBand: file.slop_band,
    contextBand: file.context_band,
    reasonCodes: file.reason_codes,
    tokens: file.tokens,
    classification: file.classification,
    contentSha256: file.content_sha256 || undefined,
    generatedFrom: file.generated_from,
  };
}

function ageNotes(generatedAt: string, now: number): string[] {
  const hours = Math.floor((now - Date.parse(generatedAt)) / HOUR_MILLISECONDS);
  if (!(hours >= 24)) return [];
  return [`The report is ${plural(Math.floor(hours / 24), 'day')} old. It still matches this checkout.`];
}

export async function hotspotsOfReport(file: ReportFile, now: number): Promise<Hotspots> {
  const { report } = file;
  const files = new Map(report.files.map((record) => [record.path, record]));
  const overlay = report.overlays?.organization_health;
  const relationships = strongestFirst(overlay?.relationships).map(
    (edge): Relationship => ({
      id: edge.id,
      kind: edge.kind,
      paths: [edge.source_path, edge.target_path],
      supported: edge.confidence === 'supported',
      supportCount: edge.support_count,
    }),
  );
  return {
    origin: {
      source: 'git-slop',
      schemaVersion: report.schema_version,
      sha256: file.sha256,
      canonicalSha256: file.canonicalSha256,
      repositoryId: report.repo.repository_id,
      worktreeClean: report.repo.worktree_clean,
      worktreeStateDigest: report.repo.worktree_state_digest,
      scope: report.scope.path ?? '.',
    },
    ranked: () => unique([...report.action_queue, ...report.health.refactor_candidates].map(({ path }) => path)),
    facts(path) {
      const record = files.get(path);
      return record && factsOf(record);
    },
    hottest(paths, count) {
      const bySize = rankBy(paths, (path) => files.get(path)?.tokens ?? 0);
      return rankBy(bySize, (path) => files.get(path)?.slop_score ?? -1).slice(0, count);
    },
    relationships: (paths) => relationships.filter((each) => !paths || each.paths.some((path) => paths.includes(path))),
    clusters: strongestFirst(overlay?.clusters).map(({ id, kind, member_paths }) => ({
      id,
      kind,
      paths: member_paths,
    })),
    configuredCommands: await configuredCommands(report.config?.verification),
    notes: ageNotes(report.generated_at, now),
  };
}
