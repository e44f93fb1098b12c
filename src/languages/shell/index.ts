import type { Language } from '../language.js';

export const shell: Language = {
  name: 'shell',
  // Commands are parsed with this grammar, by name. No file is, so a script stays plain text in a context.
  grammars: [{ name: 'bash', wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm', extensions: [] }],
  unparsedExtensions: ['sh', 'bash', 'zsh'],
  programs: { scriptExtensions: ['sh', 'bash'] },
};
