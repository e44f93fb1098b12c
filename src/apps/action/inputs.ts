import { ADVISE, ANSWER, JUDGING } from '../../jobs/flags.js';
import { choice, integer, type Parsed, parseOptions, text } from '../../jobs/options.js';

const onUnlessOff = (help: string) => choice(['true', 'false'], 'true', help);

export const INPUTS = {
  ...ADVISE,
  ...ANSWER,
  ...JUDGING,
  gate: choice(['report', 'enforce', 'off'], undefined, 'What the gate does; report is the default for a change'),
  'signing-key': text('PEM', "Signs the ledger's manifest"),
  changed: choice(['true', 'false'], undefined, 'The changed source files; the default on a pull request'),
  ephemeral: onUnlessOff('Keep no state in the repository'),
  'working-directory': text('DIR', 'Where the checkout is'),
  'upload-artifact': onUnlessOff('Upload the results'),
  'artifact-name': text('NAME', 'The name of the artifact'),
  'retention-days': integer(1, 400, undefined, 'How long the artifact is kept'),
  token: text('TOKEN', 'For fetching the base commit'),
};

export type Inputs = Parsed<typeof INPUTS>;

const PREFIX = 'INPUT_';

export function readInputs(environment: NodeJS.ProcessEnv): Inputs {
  const valuesOf = (name: string, { form }: { form: string }): string[] => {
    const value = environment[PREFIX + name.toUpperCase()] ?? '';
    return (form === 'list' ? value.split('\n') : [value]).map((each) => each.trim()).filter(Boolean);
  };
  return parseOptions(INPUTS, valuesOf, (name) => `The input ${name}`);
}
