import { increment } from '../../platform/collections.js';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.05, 0.1, 0.15, 0.5, Infinity];
const PREFIX = 'slop_advisor';

/** In Prometheus's text format. The only label is the status, so the size is fixed. */
export class Metrics {
  private readonly byStatus = new Map<number, number>();
  private readonly byBucket = new Map<number, number>();
  private seconds = 0;

  record(status: number, seconds: number): void {
    increment(this.byStatus, status);
    for (const bucket of BUCKET_SECONDS) if (seconds <= bucket) increment(this.byBucket, bucket);
    this.seconds += seconds;
  }

  text(): string {
    const duration = `${PREFIX}_decide_duration_seconds`;
    return [
      `# TYPE ${PREFIX}_decide_requests_total counter`,
      ...Array.from(this.byStatus, ([status, count]) => `${PREFIX}_decide_requests_total{status="${status}"} ${count}`),
      `# TYPE ${duration} histogram`,
      ...BUCKET_SECONDS.map(
        (bucket) =>
          `${duration}_bucket{le="${bucket === Infinity ? '+Inf' : bucket}"} ${this.byBucket.get(bucket) ?? 0}`,
      ),
      `${duration}_sum ${this.seconds}`,
      `${duration}_count ${this.byBucket.get(Infinity) ?? 0}`,
      '# TYPE process_resident_memory_bytes gauge',
      `process_resident_memory_bytes ${process.memoryUsage.rss()}\n`,
    ].join('\n');
  }
}
