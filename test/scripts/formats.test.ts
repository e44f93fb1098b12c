import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { expect, inject, onTestFinished, test } from 'vitest';
import { precompileFormats, writeFormats } from '../../scripts/formats.js';
import { GateSettingsFormat } from '../../src/gate/schema.js';
import { SCHEMA_NAMES, schemaText } from '../../src/jobs/schemas.js';
import { useAssetsIn } from '../../src/platform/files/assets.js';
import { precompiled } from '../../src/platform/schema/precompiled.js';
import { faultsIn, readAs } from '../../src/platform/schema/read.js';
import { ROOT } from '../support/cli.js';
import { scratch } from '../support/repo.js';

test.each(SCHEMA_NAMES)('the schema %s is valid, and is the file in schemas/', (name) => {
  expect(schemaText(name)).toBe(readFileSync(join(ROOT, `schemas/${name}.json`), 'utf8'));
  expect(() => new Ajv().compile(JSON.parse(schemaText(name)))).not.toThrow();
});

test('a precompiled format reads and refuses as its source does', () => {
  const assets = scratch();
  writeFormats(assets, new Map([['settings', GateSettingsFormat]]));
  useAssetsIn(assets);
  onTestFinished(() => useAssetsIn(inject('assets')));
  const values = [
    { schema_version: 1, scope: null, deny: [{ id: 'a', paths: ['b'] }] },
    { schema_version: 2, waiver_label: 'x'.repeat(51), deny: [{ id: 'a' }, { service: 'Advisor' }], other: 1 },
    { schema_version: 1, scope: Array(20_000).fill(1) },
  ];
  const outcomes = (format) => values.map((value) => readAs(format, value) ?? faultsIn(format, value));
  expect(outcomes(precompiled('settings'))).toEqual(outcomes(GateSettingsFormat));
});

test('a schema file may not export code, which the bundle would lose', async () => {
  const source = scratch();
  mkdirSync(join(source, 'shop'));
  writeFileSync(join(source, 'shop/order.schema.js'), 'export const isId = () => true;');
  await expect(precompileFormats(source, scratch())).rejects.toThrow('isId in shop/order.schema.js');
});
