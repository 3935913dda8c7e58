package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits text into records of fields. */
interface Records extends Closeable {
  /** The fields of one record, and the line that it starts on. */
  record Fields(long line, List<String> values) {}

  /** Returns the next record, or null after the last. */
  @Nullable Fields next() throws IOException;
}
