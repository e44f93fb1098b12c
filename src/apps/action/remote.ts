import type { Remote } from '../../platform/git/repository.js';
import { gitInvocation } from '../../platform/git/run.js';
import { serverUrl } from './event.js';

export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** The header goes to this server only. The empty value first drops the one that actions/checkout may have left. */
function credentials(environment: NodeJS.ProcessEnv, token: string | undefined): Record<string, string> {
  if (!token) return {};
  const key = `http.${new URL(serverUrl(environment)).origin}/.extraheader`;
  const first = Number(environment.GIT_CONFIG_COUNT ?? 0);
  const values = ['', `AUTHORIZATION: basic ${basicCredentials(token)}`];
  const pairs = values.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + values.length) };
}

/** Lets a job download what a shallow or sparse checkout lacks. */
export function remoteOf(environment: NodeJS.ProcessEnv, token: string | undefined): Remote {
  return async (root, command, input) => {
    const { getExecOutput } = await import('@actions/exec');
    const { program, args, env } = gitInvocation(root, command, { environment: credentials(environment, token) });
    // The library splits its first argument at spaces. It stays silent, since git's output may hold runner commands.
    const { exitCode, stderr } = await getExecOutput(`"${program}"`, args, {
      env: env as Record<string, string>,
      // The library does not catch a write to a program that has ended, and even an empty input is one.
      input: input ? Buffer.from(input) : undefined,
      silent: true,
      ignoreReturnCode: true,
    });
    return { status: exitCode, stderr: stderr.trim() };
  };
}
