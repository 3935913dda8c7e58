package org.gramian.pipeline;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.gramian.InputException;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Label;
import org.gramian.data.internal.table.Schema;
import org.gramian.evaluate.Folds;

/** How cross-validation divides rows into folds. */
public final class Split {
  private final int folds;
  private final OptionalLong seed;

  private Split(int folds, OptionalLong seed) {
    this.folds = folds;
    this.seed = seed;
  }

  /**
   * Shuffles the rows, and gives every fold its share of each class or range of the target. If a
   * column has the role of a group, each group's rows stay together.
   */
  public static Split stratified(int folds, long seed) {
    return new Split(folds, OptionalLong.of(seed));
  }

  /** Tests row i, from 0, in fold i mod {@code folds}. */
  public static Split interleaved(int folds) {
    return new Split(folds, OptionalLong.empty());
  }

  Folds of(Schema schema, boolean classes) {
    List<Row> rows = schema.rows();
    Optional<Column> group = schema.column(Role.GROUP);
    if (seed.isEmpty()) {
      if (group.isPresent()) {
        throw new InputException(
            "an interleaved split would tear groups apart. Leave out --split or --group.");
      }
      return Folds.interleaved(rows.size(), folds);
    }
    List<Label> targets = schema.target().labels(rows);
    if (group.isEmpty()) {
      return Folds.stratified(targets, folds, seed.getAsLong());
    }
    List<?> strata = classes ? targets : Collections.nCopies(rows.size(), 0);
    return Folds.grouped(group.get().categories(rows), strata, folds, seed.getAsLong());
  }
}
