package org.gramian.data.internal.libsvm;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.model.Multiclass;

/**
 * Predicts with a LIBSVM model, by LIBSVM's rules for votes and ties. It is safe for many threads.
 */
public final class LibsvmPredictor {
  private final LibsvmModel model;
  private final Expansion<Vector> expansion;
  private final Optional<Calibration> calibration;

  /** The columns that a row of a precomputed kernel must have, and otherwise zero. */
  private final int columns;

  public LibsvmPredictor(LibsvmModel model) {
    this.model = model;
    this.expansion = model.expansion();
    this.calibration = model.calibration();
    this.columns =
        model.kernel().type() == LibsvmKernel.Type.PRECOMPUTED
            ? LibsvmImport.matrixOf(model).width()
            : 0;
  }

  /** Returns each machine's value. */
  public double[] values(Vector row) {
    if (columns > 0 && (row.entries() < columns || row.index(row.entries() - 1) < columns)) {
      throw new InputException(
          "a row of this precomputed kernel needs the columns from 1 to "
              + columns
              + ". Give them all.");
    }
    return Expansion.finite(expansion.values(row));
  }

  /** Returns what a function makes of each row's values, on all cores. */
  public <P> List<P> map(List<Vector> rows, Function<double[], P> answer) {
    return expansion.map(
        rows, Resources.defaults(), (values, row) -> answer.apply(Expansion.finite(values)));
  }

  /** Returns the winner of the vote, the sign of a one-class machine, or a regression's value. */
  public double prediction(double[] values) {
    if (!model.type().hasLabels()) {
      return model.type() != SvmType.ONE_CLASS ? values[0] : values[0] > 0 ? 1 : -1;
    }
    double[] votes = new double[model.classes()];
    for (int i = 0, machine = 0; i < votes.length; i++) {
      for (int j = i + 1; j < votes.length; j++) {
        votes[values[machine++] > 0 ? i : j]++;
      }
    }
    return winner(votes);
  }

  /** Returns each class's votes, with the fraction that breaks their ties. */
  public double[] scores(double[] values) {
    return new ClassScheme(model.classes(), Multiclass.ONE_AGAINST_ONE, 0).scores(values);
  }

  private double winner(double[] scores) {
    int best = 0;
    for (int c = 1; c < scores.length; c++) {
      best = scores[c] > scores[best] ? c : best;
    }
    return model.labels()[best];
  }

  /** A prediction, with the probability of each class if the model has them. */
  public record Answer(double prediction, double[] probabilities) {}

  public Answer withoutProbabilities(double[] values) {
    return new Answer(prediction(values), new double[0]);
  }

  /** Where a classifier has probabilities, the likeliest class wins. */
  public Answer withProbabilities(double[] values) {
    if (model.type() == SvmType.ONE_CLASS && model.hasProbabilities()) {
      double usual = DensityMarks.probability(model.probabilities().marks(), values[0]);
      return new Answer(prediction(values), new double[] {usual, 1 - usual});
    }
    if (model.classes() == 1) {
      return new Answer(prediction(values), new double[] {1});
    }
    if (calibration.isEmpty()) {
      return withoutProbabilities(values);
    }
    double first = calibration.get().probability(0, values[0]);
    double[] probabilities =
        model.classes() == 2
            ? new double[] {first, 1 - first}
            : calibration.get().coupled(model.classes(), values);
    return new Answer(winner(probabilities), probabilities);
  }
}
