package kinora.engine.app.internal.language;

import java.util.List;

/**
 * A message with its arguments in their places.
 *
 * @param plain the characters of the runs
 */
record FilledMessage(String plain, List<StyledRun> runs, boolean rightToLeft) {}
