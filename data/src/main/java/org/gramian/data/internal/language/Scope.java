package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.Predicate;

/**
 * The columns that a part of a kernel applies to.
 *
 * @param printed selects the same columns from all of them, or is empty if these are all
 */
record Scope(List<String> columns, List<ColumnPattern> printed) {
  /** Returns the columns of this scope that any pattern matches, in their own order. */
  Scope narrowed(List<ColumnPattern> patterns) {
    List<Predicate<String>> matchers = patterns.stream().map(ColumnPattern::matcher).toList();
    List<String> narrower =
        columns.stream()
            .filter(column -> matchers.stream().anyMatch(matcher -> matcher.test(column)))
            .toList();
    // A star inside another selection would match more if it stood alone.
    return new Scope(
        narrower,
        printed.isEmpty() ? patterns : narrower.stream().map(ColumnPattern::exactly).toList());
  }

  @Override
  public String toString() {
    return printed.isEmpty() ? "" : printed.toString();
  }
}
