// The one import of @actions/core. scripts/shake-toolkit.ts cuts the package down to these names.
export {
  debug,
  error,
  getInput,
  getMultilineInput,
  isDebug,
  notice,
  setOutput,
  setSecret,
  summary,
  warning,
} from '@actions/core';
