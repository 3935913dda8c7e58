package org.gramian.spark;

import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Params;

/** The parameter of a regressor alone, which its model keeps. */
public interface RegressorParams extends Params {
  /** The largest error that costs nothing, by default 0.1. */
  default DoubleParam epsilon() {
    return Declared.number(this, "epsilon", "epsilon");
  }

  /** Returns {@link #epsilon()}. */
  default double getEpsilon() {
    return (Double) getOrDefault(epsilon());
  }
}
