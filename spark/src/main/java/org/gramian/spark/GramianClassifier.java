package org.gramian.spark;

import java.util.OptionalDouble;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;

/**
 * Support vector classification with any kernel. Labels are numbers or strings, and many classes go
 * one against one.
 */
public final class GramianClassifier extends GramianEstimator<GramianClassifier> {
  private static final long serialVersionUID = 1L;

  /** Makes a classifier with the defaults. */
  public GramianClassifier() {
    this(Identifiable.randomUID("gramian"));
  }

  /** Makes one with the identifier that Spark knows it by. */
  public GramianClassifier(String uid) {
    super(uid);
    columns().setScoresDefault(this);
  }

  /** Returns the reader of saved classifiers. */
  public static MLReader<GramianClassifier> read() {
    return new DefaultParamsReadable<GramianClassifier>() {}.read();
  }

  /** The model's column with a score for each class, by default "rawPrediction". */
  public Param<String> rawPredictionCol() {
    return columns().rawPrediction();
  }

  /** Sets {@link #rawPredictionCol()}. */
  public GramianClassifier setRawPredictionCol(String name) {
    return with(columns().rawPrediction(), name);
  }

  @Override
  GramianClassifier self() {
    return this;
  }

  @Override
  OptionalDouble tube() {
    return OptionalDouble.empty();
  }
}
