import { detectorGlobTest } from '../../platform/globs.js';

export interface VerificationConfig {
  commands: readonly string[];
  path_commands: readonly { path_glob: string; command: string }[];
}

/** Reads the `verification` section of git-slop's configuration, which a report embeds too. */
export async function configuredCommands(
  verification: VerificationConfig | null | undefined,
): Promise<(paths: readonly string[]) => string[]> {
  const { commands = [], path_commands: byPath = [] } = verification ?? {};
  const tests = await Promise.all(byPath.map(({ path_glob }) => detectorGlobTest([path_glob])));
  return (paths) =>
    [
      ...byPath.filter((_, index) => paths.some((path) => tests[index]?.(path))).map(({ command }) => command),
      ...commands,
    ]
      .map((command) => command.trim())
      .filter(Boolean);
}
