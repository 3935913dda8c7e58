package org.gramian.pipeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Row;
import org.gramian.evaluate.Folds;
import org.gramian.model.FitReport;

/** The scores of predictions that were made without the rows they are for. */
public final class CrossValidation {
  private final Evaluation overall;
  private final List<Evaluation> folds;
  private final List<FitReport> reports;

  private CrossValidation(Evaluation overall, List<Evaluation> folds, List<FitReport> reports) {
    this.overall = overall;
    this.folds = List.copyOf(folds);
    this.reports = List.copyOf(reports);
  }

  static CrossValidation run(Fitting fitting, Split split, Resources resources) {
    Schema schema = fitting.schema();
    Folds folds = fitting.folds(split);
    Evaluation.Tally all = new Evaluation.Tally(fitting.target(), fitting.classifies());
    List<Evaluation> scores = new ArrayList<>();
    List<FitReport> reports = new ArrayList<>();
    Set<String> notes = new HashSet<>();
    FoldClock clock = new FoldClock(folds.count());
    for (int fold = 0; fold < folds.count(); fold++) {
      Resources share =
          clock.next(
              resources.listener(
                  new FoldListener(resources.listener(), fold, folds.count(), notes)));
      List<Row> training = folds.training(fold, schema.rows());
      Model model = inFold(fold, () -> fitting.fit(training, share));
      List<Row> heldOut = folds.heldOut(fold, schema.rows());
      List<Prediction> predictions = model.predictHeldOut(schema.header(), heldOut, share);
      Evaluation.Tally own = new Evaluation.Tally(fitting.target(), fitting.classifies());
      own.add(heldOut, predictions);
      all.add(heldOut, predictions);
      scores.add(own.evaluation());
      reports.add(model.report());
    }
    return new CrossValidation(all.evaluation(), scores, reports);
  }

  /** Names the fold in a complaint about its training rows. */
  static <V> V inFold(int fold, Supplier<V> work) {
    try {
      return work.get();
    } catch (InseparableException | BadRecord e) {
      throw e;
    } catch (InputException e) {
      throw new InputException(
          Message.of("while training without fold ", fold + 1, ": ", e.message()), e);
    }
  }

  /** Reports one fold's progress as part of the whole, and each kind of note only once. */
  private record FoldListener(Listener whole, int fold, int folds, Set<String> notes)
      implements Listener {
    @Override
    public void progress(double fraction, double gap) {
      whole.progress((fold + fraction) / folds, gap);
    }

    @Override
    public void note(String message) {
      note(Message.of(message));
    }

    @Override
    public void note(Message message) {
      if (notes.add(message.toString().replaceAll("[\\d,]+( rows?)?", ""))) {
        whole.note(message);
      }
    }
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
