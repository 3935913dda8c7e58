package org.gramian.pipeline;

import java.util.List;
import org.gramian.data.internal.validate.Validation;
import org.gramian.model.FitReport;

/** The scores of predictions that were made without the rows they are for. */
public final class CrossValidation {
  private final Evaluation overall;
  private final List<Evaluation> folds;
  private final List<FitReport> reports;

  CrossValidation(Validation validation, List<Validation.Held> held) {
    this.overall = new Evaluation(validation.scores(held));
    this.folds =
        held.stream().map(fold -> new Evaluation(validation.scores(List.of(fold)))).toList();
    this.reports = held.stream().map(Validation.Held::report).toList();
  }

  /** Returns the scores of all the held-out predictions together. */
  public Evaluation overall() {
    return overall;
  }

  /** Returns the scores of each fold. */
  public List<Evaluation> folds() {
    return folds;
  }

  /** Returns how each fold's fit ended. */
  public List<FitReport> reports() {
    return reports;
  }
}
