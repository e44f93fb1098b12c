import { resolve } from 'node:path';
import { createHost, type Host } from '../../jobs/host.js';
import { errorText } from '../../output/error.js';
import { asAdvisorError, EXIT_STATUS } from '../../platform/errors.js';
import { jsonText } from '../../platform/json.js';
import { logSafe } from '../../platform/markdown.js';
import { parseInvocation, wantsJsonErrors } from './arguments.js';
import { COMMANDS, type Command } from './commands.js';

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One redrawn line on a terminal, and only once a run has taken a while. */
function progressLine(): { show: Host['progress']; clear(): void } {
  let nextDraw = QUIET_MILLISECONDS;
  let pending: NodeJS.Timeout | undefined;
  const draw = (message: string): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + message);
    nextDraw = process.uptime() * 1000 + REDRAW_MILLISECONDS;
  };
  return {
    show(message) {
      clearTimeout(pending);
      const wait = nextDraw - process.uptime() * 1000;
      if (wait <= 0) draw(message);
      else pending = setTimeout(draw, wait, message).unref();
    },
    clear() {
      clearTimeout(pending);
      if (nextDraw > QUIET_MILLISECONDS) draw('');
    },
  };
}

/** Where a run stands, and where its words go. */
export interface Terminal {
  directory: string;
  out(text: string): void;
  err(text: string): void;
}

async function runCommand(args: string[], terminal: Terminal, commands: Record<string, Command>): Promise<number> {
  const invocation = parseInvocation(args, commands);
  if ('text' in invocation) {
    terminal.out(invocation.text);
    return 0;
  }
  const { command, folders, options, operands } = invocation;
  const progress = progressLine();
  const host = createHost(resolve(terminal.directory, ...folders), { progress: progress.show });
  const { text, isJson, remark, failed } = await command.run(host, options as never, operands).finally(progress.clear);
  terminal.out(isJson ? text : logSafe(text));
  if (remark) terminal.err(`${logSafe(remark)}\n`);
  return failed ? 1 : 0;
}

/** Returns the exit status. */
export async function run(args: string[], terminal: Terminal, commands = COMMANDS): Promise<number> {
  try {
    return await runCommand(args, terminal, commands);
  } catch (thrown) {
    const { redact } = await import('../../platform/secrets/redact.js');
    const error = asAdvisorError(thrown);
    const { code, message, details, remedy } = error;
    const asJson = { error: { code, message: redact(message), details: details.map(redact), remedy } };
    terminal.err(wantsJsonErrors(args) ? jsonText(asJson) : `${logSafe(redact(errorText(error)))}\n`);
    return error.exitStatus;
  }
}

export async function main(commands = COMMANDS): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may leave early. That is no failure, and must not replace the run's own status.
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exit(EXIT_STATUS.io_failed);
    });
  }
  const terminal: Terminal = {
    directory: process.cwd(),
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
  };
  process.exitCode = await run(process.argv.slice(2), terminal, commands);
}
