import type { Host } from '../commands/host.js';
import { asAdvisorError } from '../core/errors.js';
import { jsonText } from '../core/json.js';
import { errorText } from '../render/error.js';
import { logSafe } from '../render/markdown.js';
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

async function run(args: string[], commands: Record<string, Command>): Promise<number> {
  const invocation = parseInvocation(args, commands);
  if ('text' in invocation) {
    process.stdout.write(invocation.text);
    return 0;
  }
  const { command, directory, options, operands } = invocation;
  const progress = progressLine();
  const host: Host = { directory, now: Date.now, progress: progress.show };
  const { text, isJson, remark, failed } = await command.run(host, options as never, operands).finally(progress.clear);
  process.stdout.write(isJson ? text : logSafe(text));
  if (remark) process.stderr.write(`${logSafe(remark)}\n`);
  return failed ? 1 : 0;
}

export async function main(commands = COMMANDS): Promise<void> {
  const args = process.argv.slice(2);
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 3));
  try {
    process.exitCode = await run(args, commands);
  } catch (thrown) {
    const { redact } = await import('../code/secrets.js');
    const error = asAdvisorError(thrown);
    const { code, message, details, remedy } = error;
    const asJson = { error: { code, message: redact(message), details: details.map(redact), remedy } };
    process.stderr.write(wantsJsonErrors(args) ? jsonText(asJson) : `${logSafe(redact(errorText(error)))}\n`);
    process.exitCode = error.exitStatus;
  }
}
