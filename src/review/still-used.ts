import type { Breakage, DefinitionBreakage, Misfit } from '../change/broken/model.js';
import { plural } from '../platform/text.js';
import type { CodeSymbol } from '../repository/symbols/model.js';
import { codeOnLine, type Finding } from '../rules/support/finding.js';
import type { Check, CheckFinding } from './check.js';

export function symbolName({ owner, name }: Pick<CodeSymbol, 'owner' | 'name'>): string {
  return owner ? `${owner}.${name}` : name;
}

function misfitWords(misfit: Misfit, name: string, caller: string): string {
  switch (misfit.is) {
    case 'missing':
      return `${name} now needs ${misfit.name ? `\`${misfit.name}\`` : 'another argument'}, which ${caller} does not pass.`;
    case 'unknown_name':
      return `${name} no longer takes \`${misfit.name}\` by name, but ${caller} still passes it.`;
    case 'too_many':
      return `${name} now takes ${plural(misfit.most, 'argument')} by position, but ${caller} still passes more.`;
    case 'results':
      return `${name} now returns ${misfit.given > 0 ? plural(misfit.given, 'value') : 'nothing'}, but ${caller} still expects ${misfit.taken}.`;
    case 'shifted':
      return `Argument ${misfit.position} of ${name} was \`${misfit.was}\` and is now \`${misfit.now}\`, but the call in ${caller} is unchanged.`;
  }
}

function messageOf(breakage: Breakage, userPath: string): string {
  const user = `\`${userPath}\``;
  if (breakage.kind === 'export') {
    const lost = breakage.name === 'default' ? 'has a default export' : `exports \`${breakage.name}\``;
    return `\`${breakage.path}\` no longer ${lost}, but ${user} still imports it.`;
  }
  if (breakage.kind === 'import') {
    const use = userPath === breakage.path ? 'still uses it' : `${user} still looks for it there`;
    return `\`${breakage.path}\` no longer imports the name \`${breakage.name}\`, but ${use}.`;
  }
  if (breakage.kind === 'stranded')
    return `\`${breakage.path}\` is moved to ${user}, from where its import of \`${breakage.uses[0]?.name}\` leads to no file.`;
  if (breakage.kind === 'file')
    return breakage.movedTo
      ? `\`${breakage.path}\` is moved to \`${breakage.movedTo}\`, but ${user} still looks for it in the old place.`
      : `\`${breakage.path}\` is deleted, but ${user} still imports it.`;
  const name = `\`${symbolName(breakage.before)}\``;
  if (breakage.kind === 'parameters') return misfitWords(breakage.misfit, name, user);
  if (breakage.kind === 'renamed')
    return `${name} is renamed to \`${breakage.after.name}\`, but ${user} still uses the old name.`;
  return `${name} is removed from \`${breakage.before.file.path}\`, but ${user} still uses it.`;
}

/** The first line of the new signature that differs, so that one of many lines shows what changed. */
function differingLines({ before, after }: DefinitionBreakage): { old: number; now?: number } {
  if (!after) return { old: before.nameLine };
  const differs = (offset: number): boolean =>
    before.file.lines[before.nameLine + offset - 1] !== after.file.lines[after.nameLine + offset - 1];
  let offset = 0;
  while (before.nameLine + offset < before.end && !differs(offset)) offset++;
  return { old: before.nameLine + offset, now: after.nameLine + offset };
}

export function stillUsedFindings(breakages: readonly Breakage[]): Finding[] {
  return breakages.flatMap((breakage): Finding[] => {
    const [place, ...related] = breakage.uses.map(({ file, line }) => ({ path: file.path, line }));
    if (!place) return [];
    const finding: Finding = { place, message: messageOf(breakage, place.path), related, evidence: 'strong' };
    if (breakage.kind === 'import') return [{ ...finding, before: codeOnLine(breakage.was.file, breakage.was.line) }];
    if ('path' in breakage) return [finding];
    const { old, now } = differingLines(breakage);
    const [before, after] = [codeOnLine(breakage.before.file, old), codeOnLine(breakage.after?.file, now)];
    return [{ ...finding, before, after }];
  });
}

function withCaller(breakage: Breakage): CheckFinding[] {
  const [use] = breakage.uses;
  return stillUsedFindings([breakage]).map((finding) => ({ ...finding, caller: codeOnLine(use?.file, use?.line) }));
}

/** A definition is removed, renamed or takes other parameters, or its file is gone, and code still uses it the old way. */
export const stillUsed: Check = { id: 'still_used', find: ({ breakages }) => breakages.flatMap(withCaller) };
