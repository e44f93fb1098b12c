import type { FileLine, Test } from '../../languages/testing/model.js';
import type { Peculiarities } from './peculiar.js';

export type LossKind =
  | 'test_deleted'
  | 'test_disinherited'
  | 'test_overridden'
  | 'test_skipped'
  | 'test_skipped_conditionally'
  | 'test_focused'
  | 'test_not_collected'
  | 'case_skipped'
  | 'case_removed'
  | 'case_range_cut'
  | 'case_rewritten'
  | 'case_replaced'
  | 'assertion_removed'
  | 'assertion_redirected'
  | 'helper_not_called'
  | 'hook_left'
  | 'assertion_weakened'
  | 'assertion_tautological'
  | 'assertion_unreachable'
  | 'assertion_premature'
  | 'assertion_swallowed'
  | 'assertion_unawaited'
  | 'assertion_conditional'
  | 'tolerance_widened'
  | 'expectation_rewritten'
  | 'expectation_reversed'
  | 'input_rewritten'
  | 'subject_mocked';

/** The kinds that the rules report as following the source. */
export const OF_EXPECTED_VALUES: readonly LossKind[] = ['expectation_rewritten', 'case_rewritten'];

/** Something that one test checked before a change, and does not check after it. */
export interface Loss {
  kind: LossKind;
  /** As it is now, or as it was if it is gone. */
  test: Test;
  /** Where to look, which is in a helper if only that changed. */
  place: FileLine;
  /** Where the lost part stood before the change. */
  former?: FileLine;
  /** Nothing took its place, so `place` is only that of its test. */
  isGone?: boolean;
  /** The names and values that the lost part had, and its successor lacks. */
  dropped: readonly string[];
  /** Those that only the steps before it had, where the steps were edited and are all still there. */
  droppedBySteps?: readonly string[];
  /** What set a deleted test apart from those that stay. */
  peculiar?: Peculiarities;
  /** Those that only the successor has. */
  introduced?: readonly string[];
  /** The loss is proven: its test is otherwise the same, and nothing that the change adds may stand in for it. */
  isPlain: boolean;
  /** Its test now asks for other things too: it has another title, expects other values, or does several new things. */
  isAmidRewrite?: boolean;
  /** It is an edit that maintainers make all the time, such as a limit that is tuned or a text that is reworded. */
  isRoutine?: boolean;
}

export const placeOf = ({ file, line }: Test): Loss['place'] => ({ file, line });
