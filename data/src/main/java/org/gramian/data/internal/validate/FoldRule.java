package org.gramian.data.internal.validate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Role;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.evaluate.Folds;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.setting.Remedies;

/**
 * How rows are divided into folds.
 *
 * @param seed is empty if they are interleaved
 */
public record FoldRule(int folds, OptionalLong seed) {
  /** Divides the rows, which must have targets to score the held-out ones by. */
  Folds of(Fitting fitting) {
    Schema schema = fitting.schema();
    List<Row> rows = schema.rows();
    if (fitting.learner().target() == LearnerType.Target.NONE
        && !(schema.column(Role.TARGET).isPresent()
            && Fitting.OUTLIERS.containsAll(fitting.target().labels(rows)))) {
      throw new InputException(
          Message.of(
              "scoring a one-class model needs a column that marks usual rows with 1 and outliers with -1. Name it with ",
              Remedies.TARGET,
              "."));
    }
    Target target = fitting.target();
    boolean classes = fitting.learner().classifies();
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
