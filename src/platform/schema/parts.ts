import { type Static, type TObject, type TProperties, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';

// What schemas are built from, beside TypeBox's own `Type`. Only schema files may import this one.

export const text = Type.String();
export const texts = Type.Array(text);
export const count = Type.Integer({ minimum: 0 });
export const share = Type.Number({ minimum: 0, maximum: 1 });
export const digest = matching(/^[a-f0-9]{64}$/, 'must be 64 hex digits');

/** An object that allows no other fields. `Type.Object` allows them, and they are dropped when it is read. */
export function closed<P extends TProperties>(properties: P): TObject<P> {
  return Type.Object(properties, { additionalProperties: false });
}

export function sameFor<K extends string, S extends TSchema>(keys: readonly K[], schema: S): Record<NoInfer<K>, S> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<K, S>;
}

/** `Type.Record` finds keys by a pattern, and would leave the value of a key with a line break unchecked. */
export function recordOf<S extends TSchema>(values: S, keys?: TSchema): TUnsafe<Record<string, Static<S>>> {
  return Type.Unsafe({ type: 'object', ...(keys && { propertyNames: keys }), additionalProperties: values });
}

export function oneOf<const T extends string>(values: readonly T[]): TUnsafe<T> {
  return Type.Unsafe({ type: 'string', enum: values });
}

export function matching(pattern: RegExp, complaint: string): TUnsafe<string> {
  if (pattern.flags) throw new Error(`JSON Schema has no flags, so it cannot hold ${pattern}.`);
  return Type.Unsafe({ type: 'string', pattern: pattern.source, $comment: complaint });
}

/** Lengths count code points. */
export function boundedText(most: number): TUnsafe<string> {
  return { ...matching(/\S/, 'must not be blank'), maxLength: most };
}

export function boundedList<S extends TSchema>(item: S, fewest: number, most: number): TUnsafe<Static<S>[]> {
  return Type.Unsafe(Type.Array(item, { minItems: fewest, maxItems: most }));
}

export function pairOf<S extends TSchema>(item: S): TUnsafe<[Static<S>, Static<S>]> {
  return Type.Unsafe(boundedList(item, 2, 2));
}

export function about<S extends TSchema>(schema: S, description: string): S {
  return { ...schema, description };
}

/** Not a union, so that a fault inside the value is still reported at its own place. */
export function nullable<S extends TSchema>(schema: S): TUnsafe<Static<S> | null> {
  if (!schema.type) return Type.Unsafe({ ...schema, anyOf: [...schema.anyOf, Type.Null()] });
  return Type.Unsafe({ ...schema, type: [schema.type, 'null'], ...(schema.enum && { enum: [...schema.enum, null] }) });
}

/** A field that may be absent or null. */
export function nullish<S extends TSchema>(schema: S) {
  return Type.Optional(nullable(schema));
}

/** A field that may be absent in a file, and is always there once read. An object's default may be `{}`, to take its fields' own. */
export function ifAbsent<S extends TSchema>(schema: S, fallback: Partial<Static<S>> | Static<S>): TUnsafe<Static<S>> {
  return Type.Optional(Type.Unsafe({ ...schema, default: fallback })) as TUnsafe<Static<S>>;
}

/** Like `ifAbsent`, and null counts as absent. */
export function ifNullish<S extends TSchema>(schema: S, fallback: Partial<Static<S>> | Static<S>): TUnsafe<Static<S>> {
  return ifAbsent<TSchema>(nullable(schema), fallback) as TUnsafe<Static<S>>;
}
