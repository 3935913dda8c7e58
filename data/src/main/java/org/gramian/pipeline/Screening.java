package org.gramian.pipeline;

import java.util.Optional;
import java.util.function.Consumer;
import org.gramian.Listener;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Schema;
import org.gramian.data.internal.table.Table;

/** Leaves out the rows that a recipe could not learn from, if the source allows that. */
final class Screening {
  private Screening() {}

  static Table usable(Table table, Recipe recipe, boolean needsTarget) {
    if (!table.source().skipsBadRows()) {
      return table;
    }
    int threads = recipe.resources.threads();
    // A schema reads the weights, so those come first.
    Optional<Column> weight =
        PredictionStream.named(table.source(), Role.WEIGHT)
            .map(name -> Column.in(table.header(), name, "to take as the weight"));
    Table weighted = weight.isPresent() ? table.passing(weight.get()::weight, threads) : table;
    Schema schema = new Schema(weighted, needsTarget, Listener.SILENT);
    Consumer<Row> check = new Features(recipe, schema).check();
    if (needsTarget) {
      Column target = schema.target();
      boolean numbers =
          schema.type(target.name()) == ColumnType.NUMBER
              || recipe.learner.filter(learner -> !learner.classifies()).isPresent();
      check = check.andThen(row -> target.check(row, numbers));
    }
    Optional<Column> group = schema.column(Role.GROUP);
    return weighted.passing(
        check.andThen(row -> group.ifPresent(column -> column.check(row, false))), threads);
  }
}
