import { statSync } from 'node:fs';
import { byteSize } from '../src/platform/text.js';
import { generateRepository } from './generated-repository.js';
import { OURS, peer, peerReportPath, report } from './harness.js';
import { ADVISE, peerFromCheckout } from './jobs.js';
import { against, costText, race } from './timing.js';

// A large generated repository beside git-slop. Usage: scale.ts --peer BIN

const rows: string[][] = [];
const files = 20_000;
const directory = generateRepository(files);
// One run: git-slop is slow at this.
const bare = await race(directory, { cli: [{ command: [...OURS, ...ADVISE] }], peer: peerFromCheckout(directory) }, 1);
rows.push([`Bare checkout, ${files} files`, costText(bare.peer), against(bare.peer, bare.cli)]);
const read = await race(
  directory,
  { peer: [{ command: [peer(), ...ADVISE] }], cli: [{ command: [...OURS, ...ADVISE] }] },
  3,
);
rows.push([
  `Its report, ${byteSize(statSync(peerReportPath(directory)).size)}`,
  costText(read.peer),
  against(read.peer, read.cli),
]);
report('At scale', ['Input', 'git-slop', 'CLI'], rows);
