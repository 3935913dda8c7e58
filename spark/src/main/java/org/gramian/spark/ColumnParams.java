package org.gramian.spark;

import java.io.Serializable;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;

/** The names of the columns that an estimator hands on to its model. */
record ColumnParams(
    Param<String> features, Param<String> id, Param<String> prediction, Param<String> rawPrediction)
    implements Serializable {
  ColumnParams(String uid) {
    this(
        text(uid, "featuresCol", "the column of vectors or strings"),
        text(uid, "idCol", "the column whose value names a bad row"),
        text(uid, "predictionCol", "the column of predictions"),
        text(uid, "rawPredictionCol", "the column of the classes' scores"));
  }

  void setDefaults(Params owner) {
    owner.setDefault(features, "features");
    owner.setDefault(id, "");
    owner.setDefault(prediction, "prediction");
  }

  /** Spark cannot load a stage with a default for a parameter that it does not show. */
  void setScoresDefault(Params owner) {
    owner.setDefault(rawPrediction, "rawPrediction");
  }

  static Param<String> text(String uid, String name, String doc) {
    return new Param<>(uid, name, doc, String.class);
  }
}
