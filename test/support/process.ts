import { vi } from 'vitest';

const LISTENED_TO = [
  [process, 'SIGINT'],
  [process, 'SIGTERM'],
  [process.stdout, 'error'],
  [process.stderr, 'error'],
];

function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}

/** Returns the function that puts it all back. */
function saveProcess() {
  const { argv, exitCode } = process;
  const [cwd, env] = [process.cwd(), { ...process.env }];
  const listeners = new Set(LISTENED_TO.flatMap(([emitter, event]) => emitter.listeners(event)));
  return () => {
    Object.assign(process, { argv, exitCode });
    process.chdir(cwd);
    setEnvironment({ ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])), ...env });
    for (const [emitter, event] of LISTENED_TO)
      for (const listener of emitter.listeners(event)) if (!listeners.has(listener)) emitter.off(event, listener);
  };
}

/** Lends this process to an entry point's `main`, and gives what `runNode` would. Only one may run at a time. */
export async function runMain(main, { cwd, args = [], env = {} }) {
  const restore = saveProcess();
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      printed[stream] += text;
      return true;
    }),
  );
  try {
    process.chdir(cwd);
    Object.assign(process, { argv: [process.execPath, 'main', ...args], exitCode: undefined });
    setEnvironment(env);
    await main();
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    restore();
  }
}
