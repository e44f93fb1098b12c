import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

// Stores advice until it is killed, and names each run once it is safe.
const [module, state, label] = process.argv.slice(2);
const { storeAdvice } = await import(pathToFileURL(module));
writeSync(1, 'ready\n');
for (let count = 0; ; count++) {
  const name = `${label}-${count}`;
  await storeAdvice(state, name, { 'advice.json': name.repeat(500), 'advice.md': name.repeat(500) });
  writeSync(1, `${name}\n`);
}
