package org.gramian.spark;

import java.util.List;
import java.util.Map;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.types.StructType;
import org.gramian.spark.internal.Columns;
import org.gramian.spark.internal.Outputs;

/**
 * Regression with any kernel. Unless a scaling is set, C, ε and the tolerance are in the units of
 * the labels.
 */
public final class GramianRegressor extends GramianEstimator<GramianRegressor>
    implements RegressorParams {
  private static final long serialVersionUID = 1L;

  /** Makes one with the defaults. */
  public GramianRegressor() {
    this(Identifiable.randomUID("gramian"));
  }

  /** Makes one with the identifier that Spark knows it by. */
  public GramianRegressor(String uid) {
    super(uid, "svr", "nu-svr", "ridge");
    setDefault(epsilon(), Declared.usual("epsilon"));
  }

  /** Returns the reader of saved regressors. */
  public static MLReader<GramianRegressor> read() {
    return new DefaultParamsReadable<GramianRegressor>() {}.read();
  }

  /** Reads a saved one. */
  public static GramianRegressor load(String folder) {
    return read().load(folder);
  }

  /** Sets {@link #epsilon()}. */
  public GramianRegressor setEpsilon(double value) {
    return with(epsilon(), value);
  }

  @Override
  void addSettings(Map<String, String> settings) {
    addIfSet(epsilon(), "epsilon", settings);
  }

  @Override
  String labels(StructType schema) {
    Columns.checkNumbers(schema, getLabelCol());
    return getLabelCol();
  }

  @Override
  Outputs outputs(StructType schema) {
    return new Outputs(List.of()).with(Outputs.Kind.QUANTITY, getPredictionCol());
  }

  @Override
  GramianRegressor self() {
    return this;
  }
}
