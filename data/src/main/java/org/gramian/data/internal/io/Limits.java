package org.gramian.data.internal.io;

import org.gramian.InputException;
import org.gramian.internal.text.Numbers;

/** The sizes past which input is refused, before it can take all the memory or time. */
public final class Limits {
  public static final int LINE = 1 << 27;
  public static final int COLUMNS = 200_000;

  /** What is unpacked into memory at once, as the files of a zip are. */
  public static final int UNPACKED = 1 << 30;

  /** Beyond this size, packed data may grow by at most {@link #EXPANSION}. */
  public static final long SMALL = 1 << 28;

  public static final int EXPANSION = 500;

  private Limits() {}

  public static InputException lineTooLong(String name, long line) {
    return new InputException(
        name
            + ", line "
            + line
            + ": the line is longer than the limit of "
            + Numbers.grouped(LINE)
            + " characters. Check that this is the right file, and break the line.");
  }

  public static InputException tooManyColumns(String name, long line) {
    return new InputException(
        name
            + ", line "
            + line
            + ": there are more columns than the limit of "
            + Numbers.grouped(COLUMNS)
            + ". Give such data in LIBSVM's format.");
  }
}
