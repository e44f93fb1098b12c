import fc from 'fast-check';

export const soup = (parts, size = {}) => fc.array(fc.constantFrom(...parts), size).map((chosen) => chosen.join(''));
