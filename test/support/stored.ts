import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Repo, swap, times } from './repo.js';

/** A file that version 0.1.0 wrote. Never edit or regenerate one: users hold files just like it. */
export const stored = (name) => join(import.meta.dirname, '../fixtures/0.1.0', name);

const TEST = 'from fares import fare\n\n\ndef test_first_zone():\n    assert fare(1) == 100\n    assert fare(0) == 0\n';
const stops = times(
  220,
  (index) =>
    `def stop_${index}(route):\n    minutes = route.minutes_to(${index}) + ${index % 9}\n    return max(minutes, route.least_wait * ${index % 5})\n\n\n`,
);
const fares = (zones) =>
  `${stops}def fare(zone):\n${times(zones, (index) => `    if zone == ${index + 1}:\n        return ${index + 1}00\n`)}    return 0\n`;

/** The repository that the stored files describe. They name its commits, so no byte of it may change. */
export function storedRepository() {
  const repo = Repo.create({ 'fares.py': fares(1), 'tests/test_fares.py': TEST, 'AGENTS.md': 'Test each fare.\n' });
  for (const zones of [2, 3, 4]) repo.commit(`Fix the fare of zone ${zones}`, { 'fares.py': fares(zones) });
  cpSync(stored('committed'), repo.dir, { recursive: true });
  return repo
    .commit('Adopt a pack and gate settings')
    .branch()
    .commit('Raise a fare', {
      'fares.py': swap('return 300', 'return 350'),
      'tests/test_fares.py': swap('def test_', 'import pytest\n\n\n@pytest.mark.skip\ndef test_'),
    });
}
