package org.gramian.spark;

import java.util.List;
import java.util.Map;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.types.StructType;
import org.gramian.spark.internal.Outputs;

/**
 * The one-class machine, which reads no labels. It predicts -1 for an outlier and 1 for any other
 * row.
 */
public final class GramianOneClass extends GramianEstimator<GramianOneClass>
    implements ScoreParams {
  private static final long serialVersionUID = 1L;

  /** Makes one with the defaults. */
  public GramianOneClass() {
    this(Identifiable.randomUID("gramian"));
  }

  /** Makes one with the identifier that Spark knows it by. */
  public GramianOneClass(String uid) {
    super(uid, "one-class");
    setDefault(rawPredictionCol(), "rawPrediction");
    setDefault(nu(), 0.05);
  }

  /** Returns the reader of saved estimators. */
  public static MLReader<GramianOneClass> read() {
    return new DefaultParamsReadable<GramianOneClass>() {}.read();
  }

  /** Reads a saved one. */
  public static GramianOneClass load(String folder) {
    return read().load(folder);
  }

  /** Sets {@link #rawPredictionCol()}. */
  public GramianOneClass setRawPredictionCol(String value) {
    return with(rawPredictionCol(), value);
  }

  @Override
  void addSettings(Map<String, String> settings) {
    settings.put("nu", String.valueOf(getNu()));
  }

  @Override
  String labels(StructType schema) {
    return "";
  }

  @Override
  Outputs outputs(StructType schema) {
    return new Outputs(List.of())
        .with(Outputs.Kind.SCORES, getRawPredictionCol())
        .with(Outputs.Kind.CLASS, getPredictionCol());
  }

  @Override
  GramianOneClass self() {
    return this;
  }
}
