import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { byteSize } from '../src/platform/text.js';
import { startArtifactService } from '../test/support/artifact-service.js';
import { machine, peer, peerFind, peerReportPath, report, repositories, run } from './harness.js';
import { ADVISE, laterRun, peerFromCheckout } from './jobs.js';
import { actionStep, against, costText, race } from './timing.js';

// Whole processes beside git-slop. Usage: speed.ts --peer BIN [--runs N] REPOSITORY...

console.log(`${machine()}\n`);
const service = await startArtifactService();
const fromReport: string[][] = [];
const fromCheckout: string[][] = [];
for (const { name, directory } of repositories()) {
  peerFind(directory);
  const trial = run(directory, [peer(), ...ADVISE]);
  if (trial.status !== 0) {
    console.log(`${name} is left out, since git-slop refuses it: ${trial.stderr.trim()}\n`);
    continue;
  }
  const bare = await race(directory, {
    peer: peerFromCheckout(directory),
    cli: laterRun(directory, [...ADVISE, '--scan']),
    action: [actionStep(directory, { scan: 'true' })],
  });
  fromCheckout.push([name, costText(bare.peer), against(bare.peer, bare.cli), against(bare.peer, bare.action)]);

  rmSync(join(directory, '.git/git-slop'), { recursive: true });
  peerFind(directory);
  const read = await race(directory, {
    peer: [{ command: [peer(), ...ADVISE] }],
    cli: laterRun(directory, ADVISE),
    action: [actionStep(directory, {})],
    upload: [actionStep(directory, { 'upload-artifact': 'true' }, service.env)],
  });
  fromReport.push([
    `${name} (${byteSize(statSync(peerReportPath(directory)).size)})`,
    costText(read.peer),
    against(read.peer, read.cli),
    against(read.peer, read.action),
    costText(read.upload),
  ]);
}
service.close();
report('From a report', ['Repository', 'git-slop advise', 'CLI', 'Action', 'Action with upload'], fromReport);
report('From a bare checkout', ['Repository', 'git-slop find, then advise', 'CLI', 'Action'], fromCheckout);
