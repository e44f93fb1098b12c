/** Every error code with its exit status: 1 a check failed, 2 bad usage or input, 3 the environment, 4 a limit. */
export const EXIT_STATUS = {
  capacity_refused: 1,
  release_gate_unsupported: 1,
  change_denied: 1,
  usage: 2,
  input_unreadable: 2,
  report_not_found: 2,
  report_invalid: 2,
  stale_report: 2,
  config_invalid: 2,
  selection_unknown: 2,
  clusters_need_report: 2,
  file_missing: 2,
  file_unavailable: 2,
  file_untracked: 2,
  file_ignored: 2,
  file_binary: 2,
  file_not_utf8: 2,
  file_lfs_pointer: 2,
  file_symlink: 2,
  file_submodule: 2,
  file_outside_repository: 2,
  base_unavailable: 2,
  change_not_checked_out: 2,
  pack_invalid: 2,
  policy_invalid: 2,
  policy_unlocked: 2,
  context_invalid: 2,
  answer_invalid: 2,
  artifact_invalid: 2,
  inference_deferred: 2,
  evidence_invalid: 2,
  gate_settings_invalid: 2,
  actions_invalid: 2,
  key_invalid: 2,
  ledger_unchecked: 2,
  ledger_damaged: 3,
  memory_unreadable: 3,
  provider_unreachable: 3,
  provider_timeout: 3,
  provider_failed: 3,
  provider_malformed: 3,
  provider_wrong_model: 3,
  provider_not_local: 3,
  provider_unfinished: 3,
  cancelled: 3,
  runtime_missing: 3,
  state_locked: 3,
  not_a_repository: 3,
  git_failed: 3,
  io_failed: 3,
  upload_failed: 3,
  internal: 3,
  file_too_large: 4,
  input_too_large: 4,
  glob_too_costly: 4,
  budget_too_small: 4,
  provider_oversized: 4,
  memory_guard: 4,
} as const;

export type ErrorCode = keyof typeof EXIT_STATUS;

export class AdvisorError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly remedy: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }

  /** Keeps the error that this one stands for, which the debug switch shows. */
  causedBy(cause: unknown): this {
    this.cause = cause;
    return this;
  }

  get exitStatus(): number {
    return EXIT_STATUS[this.code];
  }

  /** As opposed to a failed check, or a fault of the machine. */
  get isFaultOfInput(): boolean {
    return this.exitStatus === EXIT_STATUS.usage || this.exitStatus === EXIT_STATUS.input_too_large;
  }
}

export function usageError(message: string, remedy = 'See --help.'): AdvisorError {
  return new AdvisorError('usage', message, remedy);
}

/** Node's name for a kind of error, such as `ENOENT`. Empty if it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A failed system call, as opposed to a fault of ours. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

const BUG_REMEDY =
  'This is a bug. Run it again with --debug (in a workflow, with debug logging), and report the command and the stack.';

export function asAdvisorError(error: unknown): AdvisorError {
  if (error instanceof AdvisorError) return error;
  if (isSystemError(error)) {
    return new AdvisorError(
      'io_failed',
      error.message,
      'Check the path, its permissions and the free disk space.',
    ).causedBy(error);
  }
  return new AdvisorError('internal', messageOf(error), BUG_REMEDY).causedBy(error);
}
