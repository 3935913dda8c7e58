package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.cover.Conformal;
import org.gramian.data.internal.cover.Coverage;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Stage;
import org.gramian.internal.run.Workers;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.solver.Shuffle;
import org.gramian.internal.text.Numbers;
import org.gramian.model.FitReport;

/**
 * Fits a model, and if a coverage is asked for, fits it again without each of some inner folds to
 * see how far it errs.
 */
public final class Covering {
  private static final int FOLDS = 5;

  /** About the share of the time that the model itself takes. */
  private static final double OWN_SHARE = 0.25;

  /** The same up to the end of the folds. */
  private static final double FOLDS_END = 0.9;

  /** Every prediction compares its row with those that are kept. */
  private static final int MOST_KNOWN = 10_000;

  private final double level;
  private final Validation validation;

  private Covering(Fitting fitting, double level) {
    this.level = level;
    int units = fitting.kinship().count();
    if (units < 2) {
      throw new InputException(
          Message.of(
              "all the rows belong together, so none can be held out for ",
              Remedies.COVERAGE,
              ". Add rows."));
    }
    this.validation =
        new Validation(
            fitting.with(fitting.options().without(Recipe.COVERAGE).without(Recipe.EARLIER)),
            new FoldRule(
                FoldRule.Kind.USUAL, Math.min(FOLDS, units), fitting.options().get(Option.SEED)));
    int heldOut =
        validation.division().folds().stream().mapToInt(fold -> fold.heldOut().length).sum();
    if (Math.min(heldOut, MOST_KNOWN / 2) < Conformal.leastRows(level)) {
      throw new InputException(
          Message.of(
              "a coverage of "
                  + Numbers.exact(level)
                  + " needs "
                  + Numbers.grouped(Conformal.leastRows(level))
                  + " held-out rows, and there are "
                  + Numbers.grouped(Math.min(heldOut, MOST_KNOWN / 2))
                  + " to count on. Lower ",
              Remedies.COVERAGE,
              "."));
    }
    if (units < Conformal.leastRows(level)) {
      fitting
          .options()
          .resources()
          .listener()
          .note(
              "Warning: "
                  + units
                  + " groups are too few to vouch for a coverage of "
                  + Numbers.exact(level)
                  + " in new groups. It takes the largest held-out error, and may still fall short.");
    }
  }

  /** Takes what makes the model itself. */
  public static ModelParts fit(Fitting fitting, Function<Fitting, ModelParts> learn) {
    Optional<Double> level = fitting.options().given(Recipe.COVERAGE);
    if (level.isEmpty()) {
      return learn.apply(fitting);
    }
    Covering covering = new Covering(fitting, level.get());
    Resources whole = Deadline.rest(fitting.options().resources());
    ModelParts model = learn.apply(fitting.with(Stage.of(whole, 0, OWN_SHARE)));
    Resources folds = Stage.of(whole, OWN_SHARE, FOLDS_END);
    ModelParts covered =
        Deadline.attempt(
                () ->
                    covering.covered(
                        model, folds.listener(new Stage(folds.listener(), 0, 1, note -> false))))
            .orElseGet(
                () -> {
                  whole
                      .listener()
                      .note(
                          Message.of(
                              "Warning: the time ran out before the coverage was fitted, so the model has none (",
                              Remedies.TIME_LIMIT,
                              ")."));
                  return model.outOfTime();
                });
    if (covered
        .uncertainty()
        .coverage()
        .filter(own -> own.parts().limit() == Double.MAX_VALUE)
        .isPresent()) {
      whole
          .listener()
          .note(
              Message.of(
                  "Warning: so many rows are of classes that their folds never saw that no class can be ruled out. Merge the rare classes, or lower ",
                  Remedies.COVERAGE,
                  "."));
    }
    return covered;
  }

  private ModelParts covered(ModelParts model, Resources resources) {
    Fitting fitting = validation.fitting();
    List<Validation.Held> held = validation.of(fitting, resources, Fitting::fit);
    int[] kept = Shuffle.drawn(fitting.rows().size(), MOST_KNOWN);
    List<Example> known =
        model
            .preprocessing()
            .in(fitting.schema().header())
            .encode(Fold.select(fitting.rows(), kept), resources.threads(), new Remarks());
    try (Workers workers = new Workers(resources.threads())) {
      Conformal conformal =
          new Conformal(
              level, model.expansion().kernel(), known, fitting.kinship().of(kept), workers);
      ModelParts covered =
          model.with(
              validation.truth().hasClasses()
                  ? conformal.ofClasses(shortfalls(held))
                  : ofNumbers(conformal, held, kept));
      return held.stream().anyMatch(fold -> fold.report().stop() == FitReport.Stop.TIME_LIMIT)
          ? covered.outOfTime()
          : covered;
    }
  }

  private double[] shortfalls(List<Validation.Held> held) {
    return held.stream()
        .flatMapToDouble(
            fold ->
                IntStream.range(0, fold.rows().length)
                    .mapToDouble(
                        k ->
                            Coverage.shortfall(
                                fold.answers().get(k).classes(),
                                fold.answers().get(k).classification(),
                                validation.truth().labels().get(fold.rows()[k]))))
        .toArray();
  }

  private Coverage ofNumbers(Conformal conformal, List<Validation.Held> held, int[] kept) {
    double[] errors = new double[validation.fitting().rows().size()];
    Arrays.fill(errors, -1);
    int[] foldOf = new int[errors.length];
    List<BitSet> seen = new ArrayList<>();
    for (Validation.Held fold : held) {
      for (int k = 0; k < fold.rows().length; k++) {
        int row = fold.rows()[k];
        Answer answer = fold.answers().get(k);
        errors[row] =
            Math.abs(validation.truth().numbers()[row] - answer.value()) / answer.doubt().unit();
        foldOf[row] = seen.size();
      }
      BitSet training = new BitSet();
      Arrays.stream(validation.division().folds().get(seen.size()).training())
          .forEach(training::set);
      seen.add(training);
    }
    return conformal.ofNumbers(
        Arrays.stream(kept).mapToDouble(row -> errors[row]).toArray(),
        row -> other -> seen.get(foldOf[kept[row]]).get(kept[other]));
  }
}
