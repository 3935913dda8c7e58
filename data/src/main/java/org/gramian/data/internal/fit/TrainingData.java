package org.gramian.data.internal.fit;

import java.util.Optional;
import java.util.function.Consumer;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Options;

/** A table, with the source that says what its columns are for. */
public record TrainingData(Table table, Source source) {
  /** Returns the schema of all the rows. */
  public Schema schema(Options options, boolean needsTarget) {
    return new Schema(
        table,
        source,
        needsTarget,
        options
            .given(Recipe.KERNEL)
            .<Schema.Wanted>map(plan -> plan::wants)
            .orElse(Schema.Wanted.NONE));
  }

  /** Returns the schema of the rows that are {@link #usable}. */
  public Schema screened(Options options, boolean needsTarget) {
    return usable(options, needsTarget).schema(options, needsTarget);
  }

  /** Leaves out the rows that a fit could not learn from, if the source allows that. */
  public TrainingData usable(Options options, boolean needsTarget) {
    if (!source.skipsBadRows()) {
      return this;
    }
    // A schema reads the weights, so those come first.
    TrainingData weighted =
        source
            .column(Role.WEIGHT)
            .map(name -> ColumnRef.in(table.header(), name, "to take as the weight"))
            .map(weight -> passing(weight::weight, options))
            .orElse(this);
    return weighted.passing(
        check(weighted.schema(options, needsTarget), options, needsTarget), options);
  }

  /** Returns what throws an error for a row that a fit could not learn from, but for its weight. */
  static Consumer<Row> check(Schema schema, Options options, boolean needsTarget) {
    Consumer<Row> check = new Features(options, schema).check();
    if (needsTarget) {
      Target target = schema.target();
      boolean numbers =
          schema.type(target.name()) == ColumnType.NUMBER
              || options
                  .given(Learners.LEARNER)
                  .filter(learner -> !learner.classifies())
                  .isPresent();
      check = check.andThen(row -> target.check(row, numbers));
    }
    Optional<ColumnRef> group = schema.column(Role.GROUP);
    return check.andThen(row -> group.ifPresent(column -> row.present(column.position())));
  }

  private TrainingData passing(Consumer<Row> check, Options options) {
    Table passed = table.passing(check, options.resources().threads());
    return passed.rows().size() == table.rows().size()
        ? this
        : new TrainingData(passed.requireRows(), source);
  }
}
