package org.gramian.data.internal.report;

import java.util.Optional;
import java.util.stream.DoubleStream;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Doubt;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.text.Numbers;

/**
 * What a report draws around a regression's prediction: its coverage's interval, or else that of a
 * Gaussian process's sd.
 */
record Interval(double lower, double upper) {
  /** So many sds to either side hold 95% of a normal law. */
  private static final double SDS = 1.959964;

  private static final double SHARE_IN_SDS = 0.95;

  /**
   * Returns the share of the targets that the model's intervals or sets are to hold, if it has any.
   */
  static Optional<Double> asked(ModelParts model) {
    return model
        .uncertainty()
        .coverage()
        .map(own -> own.parts().level())
        .or(() -> model.uncertainty().posterior().map(own -> SHARE_IN_SDS));
  }

  /** Without either, it is just the prediction. */
  static Interval of(Answer answer) {
    Doubt doubt = answer.doubt();
    double reach = Double.isNaN(doubt.sd()) ? 0 : SDS * doubt.sd();
    return doubt.hasCoverage()
        ? new Interval(doubt.lower(), doubt.upper())
        : new Interval(answer.value() - reach, answer.value() + reach);
  }

  static String percent(double share) {
    return Numbers.rounded(100 * share, 3) + "%";
  }

  boolean holds(double target) {
    return lower <= target && target <= upper;
  }

  DoubleStream ends() {
    return DoubleStream.of(lower, upper);
  }
}
