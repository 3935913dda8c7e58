package org.gramian.data.internal.expect;

import java.util.Optional;
import org.gramian.data.internal.table.Row;

/** Looks at one column of new rows, which have been encoded without an error. */
interface Watch {
  /** Throws an error if this row alone shows the column to be wrong. Any threads may call it. */
  void check(Row row);

  void add(Row row);

  /** Says what is wrong with the column, as all the rows together show. */
  Optional<String> fault(long rows);
}
