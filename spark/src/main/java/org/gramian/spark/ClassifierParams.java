package org.gramian.spark;

import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Param;

/** The parameters of a classifier alone, which its model keeps. */
public interface ClassifierParams extends ScoreParams {
  /** Whether to fit probabilities too, on five inner folds. By default it does not. */
  default BooleanParam probability() {
    return new BooleanParam(this, "probability", "whether to fit probabilities");
  }

  /** Returns {@link #probability()}. */
  default boolean getProbability() {
    return (Boolean) getOrDefault(probability());
  }

  /** The column of those, by default "probability". */
  default Param<String> probabilityCol() {
    return Declared.text(this, "probabilityCol", "the column of the classes' probabilities");
  }

  /** Returns {@link #probabilityCol()}. */
  default String getProbabilityCol() {
    return getOrDefault(probabilityCol());
  }

  /** Factors on C: "balanced", or such as "a=2,b=1". By default there are none. */
  default Param<String> classWeight() {
    return Declared.word(this, "classWeight", "class-weight");
  }

  /** Returns {@link #classWeight()}. */
  default String getClassWeight() {
    return getOrDefault(classWeight());
  }

  /** How more than two classes are told apart: "ovo" or "ovr". By default the learner chooses. */
  default Param<String> multiclass() {
    return Declared.word(this, "multiclass", "multiclass");
  }

  /** Returns {@link #multiclass()}. */
  default String getMulticlass() {
    return getOrDefault(multiclass());
  }

  /**
   * The score above which the later of two classes is predicted. Unless it is set, the model
   * decides.
   */
  default DoubleParam threshold() {
    return new DoubleParam(
        this, "threshold", "the score above which the later of two classes is predicted");
  }

  /** Returns {@link #threshold()}. */
  default double getThreshold() {
    return (Double) getOrDefault(threshold());
  }
}
