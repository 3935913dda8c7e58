package org.gramian.data.internal.fit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.train.WeightedRows;

/**
 * What a sample settles for a fit to rows that are not at hand: the columns' types and roles, the
 * learner and the kernel. The rest comes from counts over all the rows.
 */
public final class SampleFitting {
  private final Options given;
  private final TrainingData sample;
  private final Fitting fitting;
  private final Preprocessing watching;

  public SampleFitting(Options given, TrainingData data) {
    TrainingData usable = data.usable(given, Fitting.needsTarget(given));
    this.given = given;
    // Rows that were skipped are counted when all are read.
    this.sample =
        new TrainingData(usable.table().saying(data.table().remarks()), data.source().sampled());
    this.fitting = new Fitting(given.without(Recipe.THRESHOLD), sample);
    this.watching = fitting.features().watching(fitting.rows());
  }

  /** Says whether a fit must have all its rows in memory, whatever they are. */
  public static boolean needsAllRows(Options given) {
    return given.has(Recipe.COVERAGE)
        || given.given(Learners.LEARNER).equals(Optional.of(Learners.GP))
        || given
            .given(Recipe.KERNEL)
            .filter(plan -> plan.learnsMetric() || plan.uses(Field.Kind.MATRIX))
            .isPresent();
  }

  public Fitting fitting() {
    return fitting;
  }

  /** Returns the preprocessing to make {@link Tallies} under. */
  public Preprocessing watching() {
    return watching;
  }

  /** Returns the sample as the rows will be encoded. */
  public Features.Encoded encoded(Tallies tallies) {
    return fitting.features().fit(fitting.rows(), watching, tallies);
  }

  /**
   * Returns what leaves out the rows that a fit could not learn from, if the source allows that.
   */
  public UnaryOperator<Table> screen() {
    if (!sample.source().skipsBadRows()) {
      return table -> table;
    }
    Optional<ColumnRef> weight = fitting.schema().column(Role.WEIGHT);
    Consumer<Row> check = TrainingData.check(fitting.schema(), given, Fitting.needsTarget(given));
    return table ->
        table.passing(
            row -> {
              if (weight.map(column -> column.weight(row)).orElse(1.0) > 0) {
                check.accept(row);
              }
            },
            1);
  }

  /**
   * Returns the columns whose equal values keep rows in one fold: a group, or else an id that the
   * user named.
   */
  public Optional<ColumnRef> tie() {
    return fitting
        .schema()
        .column(Role.GROUP)
        .or(
            () ->
                sample.source().column(Role.ID).flatMap(name -> fitting.schema().column(Role.ID)));
  }

  public double heaviestWeight() {
    return WeightedRows.heaviest(fitting.weights());
  }

  /** Returns the bounds of a regression's wild targets. */
  public Bounds targetBounds() {
    return fitting.features().targetBounds(fitting.schema().target().numbers(fitting.rows()));
  }

  /** Returns the scale that the sample alone gives a regression's target. */
  public Scale targetScale() {
    return fitting
        .features()
        .targetScale(fitting.schema().target(), fitting.rows(), fitting.learner().hasSquaredLoss());
  }

  public Scaling scaling() {
    return fitting.features().scaling();
  }

  /** Returns the options for rows of this typical weight. */
  public Options options(double weight) {
    Options sampled = given.has(Option.C) ? fitting.options() : fitting.options().without(Option.C);
    return Learners.settled(
        given
            .given(Recipe.THRESHOLD)
            .map(cut -> sampled.with(Recipe.THRESHOLD, cut))
            .orElse(sampled),
        weight);
  }

  /** Returns those options for these classes, given the rows of each. */
  public Options withClasses(Options options, Labels classes, ToLongFunction<Label> rows) {
    NamedOptions named = new NamedOptions(options, fitting.schema(), classes);
    return named.spelt(() -> named.positive(rows), classes);
  }

  public Optional<Expanded<Example>> earlier(Features.Encoded encoded) {
    return fitting.earlier(encoded);
  }

  /** Runs a learner, whose complaints then name the source. */
  public <V> V naming(Supplier<V> learn) {
    return fitting.namingTheFile(learn);
  }

  /**
   * Makes the model, and tells what was chosen and what looks wrong.
   *
   * @param fitted its support rows are the sample's, or none
   */
  public ModelParts model(
      Options options, Features.Encoded encoded, Fitted<Example> fitted, ModelParts.Output output) {
    return fitting.told(
        new Assembly(options, fitting.schema(), scaling(), fitting.rows())
            .of(encoded, fitted, output));
  }
}
