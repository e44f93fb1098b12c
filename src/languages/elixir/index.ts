import type { Language } from '../language.js';

export const elixir: Language = {
  name: 'elixir',
  family: 'elixir',
  unparsedExtensions: ['ex', 'exs'],
  testCommand: (place) => (place.has('mix.exs') ? 'mix test' : undefined),
};
