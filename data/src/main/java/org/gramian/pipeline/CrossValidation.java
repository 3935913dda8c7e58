package org.gramian.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.gramian.Listener;
import org.gramian.data.Role;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.validate.Validation;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.model.FitReport;

/** Predictions that were made without the rows they are for, and their scores. */
public final class CrossValidation {
  private final Validation validation;
  private final List<Validation.Held> held;
  private final Evaluation overall;
  private final List<Optional<Trial>> chosen;

  CrossValidation(
      Validation validation,
      List<Validation.Held> held,
      List<Optional<Trial>> chosen,
      Listener listener) {
    this.validation = validation;
    this.held = held;
    long learners =
        chosen.stream().flatMap(Optional::stream).map(Trial::learnerName).distinct().count();
    this.overall = new Evaluation(validation.reported(held, learners < 2, listener));
    this.chosen = List.copyOf(chosen);
  }

  /**
   * One record's held-out prediction.
   *
   * @param fold from 0. Without one the record was never tested, and its prediction is empty
   */
  public record HeldOut(Optional<String> id, Prediction prediction, OptionalInt fold) {}

  /** Returns the name of the split that was used: stratified, interleaved or forward. */
  public String split() {
    return validation.division().name();
  }

  /** Returns the scores of all the held-out predictions together. */
  public Evaluation overall() {
    return overall;
  }

  /** Returns the scores of each fold. */
  public List<Evaluation> folds() {
    return held.stream().map(validation::scores).map(Evaluation::new).toList();
  }

  /** Returns how each fold's fit ended. */
  public List<FitReport> reports() {
    return held.stream().map(Validation.Held::report).toList();
  }

  /** Returns the best trial of a fold's search, if it had one that ended any. */
  public Optional<Trial> chosen(int fold) {
    return chosen.isEmpty() ? Optional.empty() : chosen.get(fold);
  }

  /** Returns the classes of all the rows, sorted; for regression, none. */
  public List<String> classes() {
    return labels().stream().map(Label::toString).toList();
  }

  private Labels labels() {
    return validation.fitting().learner().target() == LearnerType.Target.NONE
        ? Truth.OUTLIERS
        : new Labels(List.copyOf(validation.truth().sizes().keySet()));
  }

  /** Says whether the predictions have a {@link Prediction#sd}. */
  public boolean hasSd() {
    return validation.fitting().learner().equals(Learners.GP);
  }

  /** Returns the name of the column of ids, if there is one. */
  public Optional<String> idColumn() {
    return validation.fitting().schema().column(Role.ID).map(ColumnRef::name);
  }

  /**
   * Returns one for each record, in the data's order. A class that its fold lacked scores negative
   * infinity.
   */
  public List<HeldOut> predictions() {
    Fitting fitting = validation.fitting();
    Table table = fitting.schema().table();
    Optional<ColumnRef> id = fitting.schema().column(Role.ID);
    IntFunction<Optional<String>> idOf =
        record -> id.map(column -> table.record(record).text(column.position()));
    HeldOut[] all = new HeldOut[table.records()];
    Arrays.setAll(
        all,
        record ->
            new HeldOut(idOf.apply(record), new Prediction(Answer.EMPTY), OptionalInt.empty()));
    Labels labels = labels();
    for (int fold = 0; fold < held.size(); fold++) {
      for (int k = 0; k < held.get(fold).rows().length; k++) {
        int record = fitting.rows().get(held.get(fold).rows()[k]).position();
        Answer own = held.get(fold).answers().get(k);
        all[record] =
            new HeldOut(
                all[record].id,
                new Prediction(
                    new Answer(labels, own.scores(), own.value(), own.doubt(), own.warnings())),
                OptionalInt.of(fold));
      }
    }
    return List.of(all);
  }
}
