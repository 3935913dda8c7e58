package org.gramian.spark;

import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;

/** The parameter of the estimators that score classes. */
public interface ScoreParams extends Params {
  /**
   * The column with a score for each class, by default "rawPrediction". An empty name leaves it
   * out.
   */
  default Param<String> rawPredictionCol() {
    return Declared.text(this, "rawPredictionCol", "the column of the classes' scores");
  }

  /** Returns {@link #rawPredictionCol()}. */
  default String getRawPredictionCol() {
    return getOrDefault(rawPredictionCol());
  }
}
