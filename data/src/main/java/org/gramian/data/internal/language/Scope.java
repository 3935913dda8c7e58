package org.gramian.data.internal.language;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The columns that a part of a kernel applies to.
 *
 * @param printed selects the same columns from all of them, or is empty if these are all
 */
record Scope(List<String> columns, List<ColumnPattern> printed) {
  static Scope of(List<String> all) {
    return new Scope(all, List.of());
  }

  /** Returns the columns of this scope that any pattern matches, in their own order. */
  Scope narrowed(List<ColumnPattern> patterns) {
    Set<String> chosen =
        patterns.stream()
            .flatMap(pattern -> pattern.among(columns).stream())
            .collect(Collectors.toSet());
    List<String> narrower = columns.stream().filter(chosen::contains).toList();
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
