import type { Language } from '../language.js';

const EXTENSIONS = `kts clj cljs m mm erl hs ml mli fs vb lua pl pm r jl nim zig cr d elm v sv vhd sol fish ps1 psm1
  bat sql pyx cu f90 f asm s el lisp scm rkt tcl gd tf nix`;

/** Code in any language that has no pack of its own. */
export const other: Language = {
  name: 'other',
  unparsedExtensions: EXTENSIONS.split(/\s+/),
  tools: { interpreters: ['perl', 'Rscript'] },
};
