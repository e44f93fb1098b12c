import { Type } from '@sinclair/typebox';
import { format } from '../platform/schema/compile.js';
import { ifAbsent, recordOf, text } from '../platform/schema/parts.js';

/** What is read of a package.json or a composer.json. */
export const ManifestFormat = format(
  Type.Object({ scripts: ifAbsent(recordOf(Type.Unknown()), {}), packageManager: Type.Optional(text) }),
);
