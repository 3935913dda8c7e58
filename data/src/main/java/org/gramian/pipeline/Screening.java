package org.gramian.pipeline;

import java.util.Optional;
import java.util.function.Consumer;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;

/** Leaves out the rows that a recipe could not learn from, if the source allows that. */
final class Screening {
  private Screening() {}

  static Dataset usable(Dataset data, Recipe recipe, boolean needsTarget) {
    if (!data.source().skipsBadRows()) {
      return data;
    }
    // A schema reads the weights, so those come first.
    Dataset weighted =
        data.source()
            .column(Role.WEIGHT)
            .map(name -> ColumnRef.in(data.table().header(), name, "to take as the weight"))
            .map(weight -> data.passing(weight::weight, recipe.resources))
            .orElse(data);
    Schema schema = weighted.schema(recipe, needsTarget);
    Consumer<Row> check = new Features(recipe, schema).check();
    if (needsTarget) {
      Target target = schema.target();
      boolean numbers =
          schema.type(target.name()) == ColumnType.NUMBER
              || recipe.learner.filter(learner -> !learner.classifies()).isPresent();
      check = check.andThen(row -> target.check(row, numbers));
    }
    Optional<ColumnRef> group = schema.column(Role.GROUP);
    return weighted.passing(
        check.andThen(row -> group.ifPresent(column -> row.present(column.position()))),
        recipe.resources);
  }

  /** Returns the schema of the rows that are left. */
  static Schema schema(Dataset data, Recipe recipe, boolean needsTarget) {
    return usable(data, recipe, needsTarget).schema(recipe, needsTarget);
  }
}
