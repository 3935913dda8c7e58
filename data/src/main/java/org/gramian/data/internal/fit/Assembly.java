package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.process.Posterior;
import org.gramian.internal.solver.Shuffle;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Makes a model of what was fitted to some rows. */
record Assembly(Options options, Schema schema, Scaling scaling, List<Row> rows) {
  /** A table model keeps up to so many rows for its reasons by column. */
  private static final int MOST_BACKGROUND = 1000;

  /** Wide tables keep fewer, so that those hold about so many cells. */
  private static final int BACKGROUND_CELLS = 50_000;

  private static final int LEAST_BACKGROUND = 100;

  /**
   * Builds the kernel as loading does. Fields that only a kernel of weight zero read are dropped.
   */
  ModelParts of(Features.Encoded encoded, Fitted<Example> fitted, ModelParts.Output output) {
    KernelPlan settled = encoded.kernel().plan();
    KernelPlan plan = settled.learnsWeights() ? settled.weighted(fitted.factors()) : settled;
    Preprocessing all = encoded.preprocessing();
    int[] kept = plan.fields().stream().mapToInt(all::positionOf).toArray();
    Preprocessing needed =
        new Preprocessing(Arrays.stream(kept).mapToObj(all.fields()::get).toList());
    UnaryOperator<Example> stored = example -> needed.asSupport(example.only(kept));
    List<Example> support = fitted.expansion().support().stream().map(stored).toList();
    FittedKernel kernel = plan.restore(needed, support);
    List<Row> supportRows = Fold.select(rows, fitted.supportRows());
    return new ModelParts(
        options.get(Learners.LEARNER),
        settings(),
        new ModelParts.Columns(
            schema.column(Role.TARGET).map(ColumnRef::name).orElse(""),
            schema.column(Role.ID).map(ColumnRef::name),
            schema.unnamedColumns(),
            false),
        needed,
        Expectations.of(all, encoded.examples(), rows).only(needed.columns()),
        kernel,
        fitted.expansion().over(kernel.given(), support),
        output,
        new ModelParts.Uncertainty(
            fitted.belief().map(belief -> new Posterior<>(kernel.given(), support, belief)),
            Optional.empty()),
        new Provenance(
            schema.names(supportRows),
            targets(supportRows),
            Fold.select(encoded.examples(), background(needed)).stream().map(stored).toList(),
            encoded.kernel().mixed(),
            Optional.empty()));
  }

  private Map<String, String> settings() {
    Map<String, String> settings = Learners.describe(options.get(Learners.LEARNER), options);
    settings.put(Recipe.SCALE.name(), Text.word(scaling));
    schema
        .column(Role.WEIGHT)
        .ifPresent(column -> settings.put(Option.WEIGHT.name(), column.name()));
    options.text(Recipe.THRESHOLD).ifPresent(cut -> settings.put(Recipe.THRESHOLD.name(), cut));
    settings.putAll(schema.header().choices());
    return Collections.unmodifiableMap(settings);
  }

  /** Each is spelt as a prediction would be, however the file had it. */
  private List<String> targets(List<Row> some) {
    return switch (options.get(Learners.LEARNER).target()) {
      case CLASSES -> schema.target().labels(some).stream().map(Label::toString).toList();
      case NUMBERS ->
          Arrays.stream(schema.target().numbers(some)).mapToObj(Numbers::quickly).toList();
      case NONE -> List.of();
    };
  }

  private int[] background(Preprocessing preprocessing) {
    return preprocessing.readsCells()
        ? Shuffle.drawn(
            rows.size(),
            Math.max(
                LEAST_BACKGROUND,
                Math.min(MOST_BACKGROUND, BACKGROUND_CELLS / preprocessing.columns().size())))
        : new int[0];
  }
}
