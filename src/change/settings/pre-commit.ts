import { itemsOf, list, memberOf, textAt, textsOf, type Value } from '../../languages/settings/tree.js';
import { PLAIN_SHELL } from '../shell/read.js';
import { seemsToCheck } from './commands.js';
import { keyUnder } from './flatten.js';
import { EMPTY_OUTLINE, type Setting, type SettingsOutline, type Task } from './model.js';
import { argumentsIn } from './scripts.js';

/** Hooks of the other stages get no files, run after the fact, or run only on request. */
const STAGES_THAT_CHECK = ['pre-commit', 'commit', 'pre-push', 'push', 'pre-merge-commit', 'merge-commit'];
/** As in `ruff-check`, the id of a hook that runs `ruff check`. */
const VERB = /-(check|system|full)$/;

/** A hook of another repository is taken to run the program that it is named after. */
function taskOf(hook: Value, defaultStages: Value | undefined): Task[] {
  const [id, entry] = [memberOf(hook, 'id'), memberOf(hook, 'entry')];
  if (id?.kind !== 'scalar') return [];
  const { text: name, line } = id;
  const key = keyUnder('hooks', name);
  const stages = textsOf(memberOf(hook, 'stages') ?? defaultStages);
  const isOff = stages.length > 0 && !stages.some((stage) => STAGES_THAT_CHECK.includes(stage));
  const program = entry?.kind === 'scalar' ? argumentsIn(entry) : [{ text: name.replace(VERB, ''), line }];
  const pieces = [...program, { text: ' ', line }, ...argumentsIn(memberOf(hook, 'args') ?? list([]))];
  const mutedBy = isOff ? 'a stage that no commit or push starts' : undefined;
  return [{ key, line, name, needs: [], scripts: [{ key, condition: '', mutedBy, pieces, shell: PLAIN_SHELL }] }];
}

/** Both patterns are regular expressions. Unless set, they take in every file. */
function patternsOf(owner: Value, key: string): Setting[] {
  const at = (name: string, role: string, byDefault: string): Setting => {
    const pattern = memberOf(owner, name);
    return {
      key: keyUnder(key, role),
      spelled: [name],
      value: textAt(pattern) || byDefault,
      line: pattern?.kind === 'scalar' ? pattern.line : 1,
    };
  };
  return [at('files', 'hookfiles', '.*'), at('exclude', 'exclude', '^$')];
}

export function readPreCommit(root: Value): SettingsOutline {
  const hooks = itemsOf(memberOf(root, 'repos')).flatMap((repository) => itemsOf(memberOf(repository, 'hooks')));
  const tasks = hooks.flatMap((hook) => taskOf(hook, memberOf(root, 'default_stages')));
  const checking = hooks.filter((hook) => seemsToCheck(textAt(hook, 'entry') || textAt(hook, 'id')));
  return {
    ...EMPTY_OUTLINE,
    settings: [
      ...patternsOf(root, ''),
      ...checking.flatMap((hook) => patternsOf(hook, keyUnder('hooks', textAt(hook, 'id').replace(VERB, '')))),
    ],
    scripts: tasks.flatMap(({ scripts }) => scripts),
    tasks,
  };
}
