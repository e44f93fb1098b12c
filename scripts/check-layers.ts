import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

// A folder of src/ imports only from itself and from rows above it.
const ROWS = [
  'platform',
  'languages',
  'repository',
  'change',
  'rules',
  'gate',
  'context',
  'advice',
  'benchmark',
  'output',
  'jobs',
  'apps',
];
// git needs the caller's PATH and credentials, so this one module passes the environment on.
const PASSES_ENVIRONMENT = 'platform/git/run.ts';

const topOf = (path: string): string => path.split('/')[0] ?? '';
const rowOf = (path: string): number => ROWS.indexOf(topOf(path));

function faultsOf(path: string): string[] {
  const text = readFileSync(`src/${path}`, 'utf8');
  const faults = rowOf(path) < 0 ? ['is in no row'] : [];
  for (const [, specifier = ''] of text.matchAll(/(?:from |import\()'([^']+)'/g)) {
    if (specifier.startsWith('@actions/') && !path.startsWith('apps/action/')) faults.push(`imports ${specifier}`);
    const target = posix.join(posix.dirname(path), specifier);
    const staysInSource = specifier.startsWith('.') && !target.startsWith('..');
    if (staysInSource && topOf(target) !== topOf(path) && rowOf(target) >= rowOf(path))
      faults.push(`imports ${target}`);
  }
  const touchesProcess = /\bprocess\.(env|argv|stdout|stderr)\b|\bconsole\./.test(text);
  if (touchesProcess && topOf(path) !== 'apps' && path !== PASSES_ENVIRONMENT)
    faults.push('reads the environment or prints');
  return faults.map((fault) => `src/${path} ${fault}`);
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
const faults = files.filter((path) => path.endsWith('.ts')).flatMap(faultsOf);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
