package org.gramian.pipeline;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Remedies;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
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

  Folds of(Schema schema, Target target, boolean classes) {
    List<Row> rows = schema.rows();
    Optional<ColumnRef> group = schema.column(Role.GROUP);
    if (seed.isEmpty()) {
      if (group.isPresent()) {
        throw new InputException(
            Message.of(
                "an interleaved split would tear groups apart. Choose another, or leave out ",
                Remedies.GROUP,
                "."));
      }
      return Folds.interleaved(rows.size(), folds);
    }
    if (group.isEmpty()) {
      return classes
          ? Folds.stratified(target.labels(rows), folds, seed.getAsLong())
          : Folds.stratified(
              Arrays.stream(target.numbers(rows)).mapToObj(value -> value + 0.0).toList(),
              folds,
              seed.getAsLong());
    }
    List<?> strata = classes ? target.labels(rows) : Collections.nCopies(rows.size(), 0);
    return Folds.grouped(group.get().categories(rows), strata, folds, seed.getAsLong());
  }
}
