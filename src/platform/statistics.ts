const Z_95 = 1.96;

/** The 95% Wilson interval of a share. */
export function interval(share: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const pull = Z_95 ** 2 / trials;
  const spread = Z_95 * Math.sqrt((share * (1 - share)) / trials + pull / (4 * trials));
  return [Math.max(0, (share + pull / 2 - spread) / (1 + pull)), Math.min(1, (share + pull / 2 + spread) / (1 + pull))];
}

/** By nearest rank. Undefined for no values. */
export function percentile(values: readonly number[], share: number): number | undefined {
  return values.toSorted((left, right) => left - right)[Math.max(0, Math.ceil(values.length * share) - 1)];
}
