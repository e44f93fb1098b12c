import { isComment } from '../../languages/lines.js';
import { definitionAt } from '../../languages/syntax/definitions.js';
import { groupBy, memoize } from '../../platform/collections.js';
import { contains } from '../../platform/ranges.js';
import type { Site } from '../../repository/symbols/parsed-file.js';
import type { Resolver } from '../../repository/symbols/resolver.js';
import type { Parts } from './parts.js';
import type { Part } from './types.js';

/**
 * From the weakest to the strongest. `by_name`: a call on a receiver of unknown type has a method's name. `type`: only
 * an annotation names it, which needs nothing at run time.
 */
const STRENGTHS = ['none', 'by_name', 'type', 'value', 'write'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Several times faster than an expression with Unicode classes. */
const WORDS = /[\w\u00aa-\uffff]+/g;
/** The sign of a private name is no part of its word. */
const AFTER_RECEIVER = /([^.]\.#?|->|::)$/;
const AFTER_CHAIN = /([\s)\]]|(\.|->)\w+)(\.|->)$/;
const CALL_OR_ACCESS = /^[(.]/;
const ASSIGNMENT = /^\s*([-+*/%&|^?<>]*=(?!=)|\+\+|--)/;
/** How much of the text beside a word these expressions need. */
const SIDE_LENGTH = 24;

/** The places where one part has the name of another. */
interface Link {
  user: Part;
  used: Part;
  places: { index: number; mayWrite: boolean }[];
  strength: Strength;
}

const stronger = (one: Strength, other: Strength): Strength =>
  STRENGTHS.indexOf(one) > STRENGTHS.indexOf(other) ? one : other;

/** A method is mostly called by its own type, and a type's name may stand anywhere. */
const isNear = (user: Part, used: Part): boolean =>
  used.kind === 'type' || (user.kind !== 'type' && user.owner === used.owner);

/**
 * Which parts of a file use which. To resolve every name would cost more than to parse the file, so each use is first
 * guessed from the text. `confirm` puts the syntax tree's answer in place of the guess.
 */
export class Uses {
  private readonly linksBy = memoize((_user: Part) => new Map<Part, Link>());
  private readonly linksTo = memoize((_used: Part): Link[] => []);
  private readonly confirmed = new Set<Link>();

  constructor(
    private readonly parts: Parts,
    private readonly resolver: Resolver,
  ) {
    const { parsed } = parts;
    const text = parsed.file.text();
    const hasBareMembers = parsed.reader.undeclared === 'unknown';
    const named = groupBy(parts.all, ({ name }) => name.match(WORDS)?.[0]);
    for (const match of text.matchAll(WORDS)) {
      const namesakes = named.get(match[0]);
      if (!namesakes) continue;
      const { index } = match;
      const end = index + match[0].length;
      const line = parsed.lineAt(index);
      const user = parts.at(line);
      const before = text.slice(Math.max(0, index - SIDE_LENGTH), index);
      const hasReceiver = AFTER_RECEIVER.test(before);
      const isChained = hasReceiver && AFTER_CHAIN.test(before);
      const after = text.slice(end, end + SIDE_LENGTH);
      for (const used of namesakes) {
        if (used === user) continue;
        const link = this.linkOf(user, used);
        link.places.push({ index, mayWrite: used.kind === 'value' && ASSIGNMENT.test(after) });
        // A use that is guessed wrongly hides a seam, while one that is missed is found when the seam is confirmed.
        const fits =
          used.place !== 'top' ? isNear(user, used) && (hasReceiver ? !isChained : hasBareMembers) : !hasReceiver;
        // A parameter often has the name of the object that a file is about.
        const mayBeLocal = used.role === 'pinned' && used.kind === 'value';
        if (link.strength === 'value' || !fits || mayBeLocal || this.isProse(line)) continue;
        link.strength = used.kind === 'type' && !CALL_OR_ACCESS.test(after) ? 'type' : 'value';
      }
    }
  }

  by(user: Part): Link[] {
    return [...this.linksBy(user).values()].filter(({ strength }) => strength !== 'none');
  }

  of(used: Part): Link[] {
    return this.linksTo(used).filter(({ strength }) => strength !== 'none');
  }

  /** Settles every use by and of these parts. False if a guess was wrong. */
  confirm(parts: readonly Part[]): boolean {
    let wereRight = true;
    for (const link of parts.flatMap((part) => [...this.linksBy(part).values(), ...this.linksTo(part)])) {
      if (this.confirmed.has(link)) continue;
      this.confirmed.add(link);
      const strength = this.resolve(link);
      wereRight &&= strength === link.strength;
      link.strength = strength;
    }
    return wereRight;
  }

  private linkOf(user: Part, used: Part): Link {
    const known = this.linksBy(user).get(used);
    if (known) return known;
    const link: Link = { user, used, places: [], strength: 'none' };
    this.linksBy(user).set(used, link);
    this.linksTo(used).push(link);
    return link;
  }

  private isProse(line: number): boolean {
    const { file } = this.parts.parsed;
    const docstring = definitionAt(file.definitions(), line)?.docstring;
    return isComment(file.lines[line - 1] ?? '') || (docstring !== undefined && contains(docstring, line));
  }

  private resolve(link: Link): Strength {
    let strength: Strength = 'none';
    for (const { index, mayWrite } of link.places) {
      const site = strength === 'value' && !mayWrite ? undefined : this.parts.parsed.siteAt(index);
      const isNothingNew = strength === 'type' && site?.role === 'type' && site.line !== link.user.nameLine;
      if (site && !isNothingNew) strength = stronger(strength, this.strengthAt(site, link));
    }
    return strength;
  }

  private strengthAt(site: Site, { user, used }: Link): Strength {
    const meaning = this.resolver.meaningOf(site);
    if (meaning.is === 'unknown' && site.role === 'call' && used.owner && used.kind === 'function')
      return site.parsed.reader.builtinMembers.has(site.name) ? 'none' : 'by_name';
    if (meaning.is !== 'entity' || this.parts.of(meaning) !== used) return 'none';
    if (site.role === 'write' && used.kind === 'value') return 'write';
    // A type's first line names its bases, which must exist when it is defined.
    return site.role === 'type' && !(user.kind === 'type' && site.line === user.nameLine) ? 'type' : 'value';
  }
}
