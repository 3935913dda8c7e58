package org.gramian.spark;

import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.param.StringArrayParam;

/** The parameters of every estimator, which its model keeps. */
public interface GramianParams extends Params {
  /**
   * The one column of vectors or strings that the kernel reads, by default "features". It may be
   * nested.
   */
  default Param<String> featuresCol() {
    return Declared.text(this, "featuresCol", "the column of vectors or strings");
  }

  /** Returns {@link #featuresCol()}. */
  default String getFeaturesCol() {
    return getOrDefault(featuresCol());
  }

  /** Several columns in its place, which the kernel may name in brackets. */
  default StringArrayParam inputCols() {
    return new StringArrayParam(
        this, "inputCols", "the columns that the kernel may read, in place of featuresCol");
  }

  /** Returns {@link #inputCols()}. */
  default String[] getInputCols() {
    return getOrDefault(inputCols());
  }

  /** The column of each row's factor on C, by default none. */
  default Param<String> weightCol() {
    return Declared.text(this, "weightCol", "the column of each row's factor on c");
  }

  /** Returns {@link #weightCol()}. */
  default String getWeightCol() {
    return getOrDefault(weightCol());
  }

  /** The column whose value names a bad row. By default the first input's value does. */
  default Param<String> idCol() {
    return Declared.text(this, "idCol", "the column whose value names a bad row");
  }

  /** Returns {@link #idCol()}. */
  default String getIdCol() {
    return getOrDefault(idCol());
  }

  /** The column of predictions, by default "prediction". */
  default Param<String> predictionCol() {
    return Declared.text(this, "predictionCol", "the column of predictions");
  }

  /** Returns {@link #predictionCol()}. */
  default String getPredictionCol() {
    return getOrDefault(predictionCol());
  }

  /**
   * The kernel, in the kernel language. By default it suits the columns, as on the command line.
   */
  default Param<String> kernel() {
    return Declared.text(this, "kernel", "the kernel, in Gramian's kernel language");
  }

  /** Returns {@link #kernel()}. */
  default String getKernel() {
    return getOrDefault(kernel());
  }

  /**
   * The scaling: by default "none", or "standard", "range", or "auto" for what the command line
   * chooses.
   */
  default Param<String> scale() {
    return Declared.choice(
        this, "scale", "the scaling of numbers", "none", "auto", "standard", "range");
  }

  /** Returns {@link #scale()}. */
  default String getScale() {
    return getOrDefault(scale());
  }

  /** The ν of the learners that have one: by default 0.5, and 0.05 for one class. */
  default DoubleParam nu() {
    return Declared.number(this, "nu", "nu");
  }

  /** Returns {@link #nu()}. */
  default double getNu() {
    return (Double) getOrDefault(nu());
  }

  /** The gap at which a fit has converged, by default 0.001. */
  default DoubleParam tol() {
    return Declared.number(this, "tol", "tolerance");
  }

  /** Returns {@link #tol()}. */
  default double getTol() {
    return (Double) getOrDefault(tol());
  }

  /** The rank of the Nyström approximation. The default, 0, asks for an exact fit. */
  default IntParam rank() {
    return Declared.rank(this);
  }

  /** Returns {@link #rank()}. */
  default int getRank() {
    return (Integer) getOrDefault(rank());
  }

  /** The most rounds that an exact fit spends on one machine, by default 100,000. */
  default IntParam maxIter() {
    return new IntParam(
        this,
        "maxIter",
        "the most rounds of an exact fit, for each machine",
        ParamValidators.gt(0));
  }

  /** Returns {@link #maxIter()}. */
  default int getMaxIter() {
    return (Integer) getOrDefault(maxIter());
  }

  /** The column to predict, by default "label". */
  default Param<String> labelCol() {
    return Declared.text(this, "labelCol", "the column to predict");
  }

  /** Returns {@link #labelCol()}. */
  default String getLabelCol() {
    return getOrDefault(labelCol());
  }

  /**
   * The learner: "svc", "nu-svc" or "ridge-classifier" for classes, and "svr", "nu-svr" or "ridge"
   * for numbers. The first is the default.
   */
  default Param<String> learner() {
    return Declared.choice(
        this,
        "learner",
        "the learner",
        "svc",
        "nu-svc",
        "ridge-classifier",
        "svr",
        "nu-svr",
        "ridge",
        "one-class");
  }

  /** Returns {@link #learner()}. */
  default String getLearner() {
    return getOrDefault(learner());
  }

  /** The cost of errors, by default 1 over the rows' mean weight. */
  default DoubleParam c() {
    return Declared.number(this, "c", "C");
  }

  /** Returns {@link #c()}. */
  default double getC() {
    return (Double) getOrDefault(c());
  }
}
