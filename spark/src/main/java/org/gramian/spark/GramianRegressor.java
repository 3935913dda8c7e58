package org.gramian.spark;

import java.util.OptionalDouble;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;

/**
 * Support vector regression with any kernel. C, ε and the tolerance are in the units of the labels.
 */
public final class GramianRegressor extends GramianEstimator<GramianRegressor> {
  private static final long serialVersionUID = 1L;

  private final DoubleParam epsilon;

  /** Makes a regressor with the defaults. */
  public GramianRegressor() {
    this(Identifiable.randomUID("gramian"));
  }

  /** Makes one with the identifier that Spark knows it by. */
  public GramianRegressor(String uid) {
    super(uid);
    epsilon = number("epsilon", "epsilon");
  }

  /** Returns the reader of saved regressors. */
  public static MLReader<GramianRegressor> read() {
    return new DefaultParamsReadable<GramianRegressor>() {}.read();
  }

  /** The largest error that costs nothing, by default 0.1. */
  public DoubleParam epsilon() {
    return epsilon;
  }

  /** Sets {@link #epsilon()}. */
  public GramianRegressor setEpsilon(double error) {
    return with(epsilon, error);
  }

  @Override
  GramianRegressor self() {
    return this;
  }

  @Override
  OptionalDouble tube() {
    return OptionalDouble.of((Double) getOrDefault(epsilon));
  }
}
