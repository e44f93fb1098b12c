import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findSecrets } from '../src/platform/secrets/redact.js';
import { decode, grouped, MIB, splitLines } from '../src/platform/text.js';
import { flags, git, report, repositories } from './harness.js';

// Counts the lines that redaction alters in each repository named. --verbose prints them, secrets included, so that
// a reader can judge each one.
const SHOWN_AROUND = 70;

function* textFiles(directory: string): Generator<{ path: string; text: string }> {
  for (const entry of git(directory, 'ls-files', '-z', '--stage').split('\0')) {
    if (!entry.startsWith('100')) continue;
    const path = entry.slice(entry.indexOf('\t') + 1);
    const bytes = readFileSync(join(directory, path));
    if (!bytes.includes(0)) yield { path, text: splitLines(decode(bytes)).join('\n') };
  }
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

const rows: (string | number)[][] = [];
for (const { name, directory } of repositories()) {
  let [lines, altered, characters, microseconds] = [0, 0, 0, 0];
  for (const { path, text } of textFiles(directory)) {
    const before = process.cpuUsage();
    const secrets = findSecrets(text);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
    characters += text.length;
    lines += lineAt(text, text.length);
    const alteredLines = new Set<number>();
    for (const { start, end, rule } of secrets) {
      const [first, last] = [lineAt(text, start), lineAt(text, end - 1)];
      for (let line = first; line <= last; line++) alteredLines.add(line);
      if (!flags.verbose) continue;
      const lead = text
        .slice(Math.max(0, start - SHOWN_AROUND), start)
        .split('\n')
        .at(-1)
        ?.trimStart();
      const value = JSON.stringify(text.slice(start, Math.min(end, start + SHOWN_AROUND)));
      console.log(`${name}/${path}:${first} (${rule}, ${last - first + 1}) ${lead} => ${value}`);
    }
    altered += alteredLines.size;
  }
  const commit = git(directory, 'rev-parse', '--short', 'HEAD').trim();
  rows.push([name, commit, grouped(lines), grouped(altered), (microseconds / 1000 / (characters / MIB)).toFixed(0)]);
}
report('Redaction', ['Repository', 'Commit', 'Lines', 'Altered', 'CPU ms per MiB'], rows);
