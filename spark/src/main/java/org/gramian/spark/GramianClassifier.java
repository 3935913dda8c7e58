package org.gramian.spark;

import java.util.List;
import java.util.Map;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.types.StructType;
import org.gramian.spark.internal.Columns;
import org.gramian.spark.internal.Outputs;

/** Classification with any kernel. Labels are numbers or strings, and there may be many classes. */
public final class GramianClassifier extends GramianEstimator<GramianClassifier>
    implements ClassifierParams {
  private static final long serialVersionUID = 1L;

  /** Makes one with the defaults. */
  public GramianClassifier() {
    this(Identifiable.randomUID("gramian"));
  }

  /** Makes one with the identifier that Spark knows it by. */
  public GramianClassifier(String uid) {
    super(uid, "svc", "nu-svc", "ridge-classifier");
    setDefault(rawPredictionCol(), "rawPrediction");
    setDefault(probabilityCol(), "probability");
    setDefault(probability(), false);
    setDefault(classWeight(), "");
    setDefault(multiclass(), "");
    setDefault(threshold(), 0.0);
  }

  /** Returns the reader of saved classifiers. */
  public static MLReader<GramianClassifier> read() {
    return new DefaultParamsReadable<GramianClassifier>() {}.read();
  }

  /** Reads a saved one. */
  public static GramianClassifier load(String folder) {
    return read().load(folder);
  }

  /** Sets {@link #rawPredictionCol()}. */
  public GramianClassifier setRawPredictionCol(String value) {
    return with(rawPredictionCol(), value);
  }

  /** Sets {@link #probability()}. */
  public GramianClassifier setProbability(boolean value) {
    return with(probability(), value);
  }

  /** Sets {@link #probabilityCol()}. */
  public GramianClassifier setProbabilityCol(String value) {
    return with(probabilityCol(), value);
  }

  /** Sets {@link #classWeight()}. */
  public GramianClassifier setClassWeight(String value) {
    return with(classWeight(), value);
  }

  /** Sets {@link #multiclass()}. */
  public GramianClassifier setMulticlass(String value) {
    return with(multiclass(), value);
  }

  /** Sets {@link #threshold()}. */
  public GramianClassifier setThreshold(double value) {
    return with(threshold(), value);
  }

  @Override
  void addSettings(Map<String, String> settings) {
    addIfSet(classWeight(), "class-weight", settings);
    addIfSet(multiclass(), "multiclass", settings);
    if (isSet(threshold()) && Double.isFinite(getThreshold())) {
      settings.put("threshold", "score=" + getThreshold());
    }
    if (getProbability()) {
      settings.put("probability", "");
    }
  }

  @Override
  String labels(StructType schema) {
    Columns.checkPlain(schema, getLabelCol());
    return getLabelCol();
  }

  @Override
  Outputs outputs(StructType schema) {
    return new Outputs(List.of())
        .with(Outputs.Kind.SCORES, getRawPredictionCol())
        .with(Outputs.Kind.PROBABILITIES, getProbability() ? getProbabilityCol() : "")
        .with(
            Columns.holdsNumbers(schema, getLabelCol()) ? Outputs.Kind.CLASS : Outputs.Kind.NAME,
            getPredictionCol());
  }

  @Override
  GramianClassifier self() {
    return this;
  }
}
