package org.gramian.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.data.internal.cluster.FrameFit;
import org.gramian.internal.text.Numbers;
import org.gramian.model.FitReport;
import org.gramian.spark.internal.Columns;
import org.gramian.spark.internal.Log;
import org.gramian.spark.internal.Outputs;
import org.gramian.spark.internal.Partitions;

/**
 * What the estimators share. By default nothing is scaled, and the fit is exact.
 *
 * @param <E> the estimator itself
 */
public abstract sealed class GramianEstimator<E extends GramianEstimator<E>>
    extends Estimator<GramianModel> implements GramianParams, DefaultParamsWritable
    permits GramianClassifier, GramianRegressor, GramianOneClass {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final String[] learners;

  /** Takes the learners that it has, with its default first. */
  GramianEstimator(String uid, String... learners) {
    this.uid = uid;
    this.learners = learners;
    Declared.setColumnDefaults(this);
    setDefault(inputCols(), new String[0]);
    setDefault(labelCol(), "label");
    setDefault(weightCol(), "");
    setDefault(learner(), learners[0]);
    setDefault(kernel(), "");
    setDefault(scale(), "none");
    setDefault(c(), Declared.usual("C"));
    setDefault(nu(), Declared.usual("nu"));
    setDefault(tol(), Declared.usual("tolerance"));
    setDefault(rank(), 0);
    setDefault(maxIter(), 100_000);
  }

  abstract E self();

  /** Adds its own options that were set, by the names of their flags. */
  abstract void addSettings(Map<String, String> settings);

  /** Returns the column of labels, or the empty name if it reads none. */
  abstract String labels(StructType schema);

  /** Returns the columns that its model will add, as far as a schema tells. */
  abstract Outputs outputs(StructType schema);

  final <V> E with(Param<V> param, V value) {
    set(param, value);
    return self();
  }

  @Override
  public final String uid() {
    return uid;
  }

  @Override
  public final Param<String> learner() {
    return Declared.choice(this, "learner", "the learner", learners);
  }

  /** Sets {@link #featuresCol()}. */
  public final E setFeaturesCol(String value) {
    return with(featuresCol(), value);
  }

  /** Sets {@link #inputCols()}. */
  public final E setInputCols(String... value) {
    return with(inputCols(), value.clone());
  }

  /** Sets {@link #weightCol()}. */
  public final E setWeightCol(String value) {
    return with(weightCol(), value);
  }

  /** Sets {@link #idCol()}. */
  public final E setIdCol(String value) {
    return with(idCol(), value);
  }

  /** Sets {@link #predictionCol()}. */
  public final E setPredictionCol(String value) {
    return with(predictionCol(), value);
  }

  /** Sets {@link #kernel()}. */
  public final E setKernel(String value) {
    return with(kernel(), value);
  }

  /** Sets {@link #scale()}. */
  public final E setScale(String value) {
    return with(scale(), value);
  }

  /** Sets {@link #nu()}. */
  public final E setNu(double value) {
    return with(nu(), value);
  }

  /** Sets {@link #tol()}. */
  public final E setTol(double value) {
    return with(tol(), value);
  }

  /** Sets {@link #rank()}. */
  public final E setRank(int value) {
    return with(rank(), value);
  }

  /** Sets {@link #maxIter()}. */
  public final E setMaxIter(int value) {
    return with(maxIter(), value);
  }

  /** Sets {@link #labelCol()}. */
  public final E setLabelCol(String value) {
    return with(labelCol(), value);
  }

  /** Sets {@link #learner()}. */
  public final E setLearner(String value) {
    return with(learner(), value);
  }

  /** Sets {@link #c()}. */
  public final E setC(double value) {
    return with(c(), value);
  }

  /**
   * An option that is set must mean something to the learner, so one at its default is left out.
   */
  final void addIfSet(Param<?> param, String option, Map<String, String> settings) {
    if (isSet(param) && !getOrDefault(param).equals("")) {
      settings.put(option, getOrDefault(param).toString());
    }
  }

  private Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(Map.of("learner", getLearner()));
    addIfSet(kernel(), "kernel", settings);
    addIfSet(c(), "C", settings);
    addIfSet(nu(), "nu", settings);
    addIfSet(tol(), "tolerance", settings);
    if (!getScale().equals("auto")) {
      settings.put("scale", getScale());
    }
    if (getRank() > 0) {
      settings.put("approximate", String.valueOf(getRank()));
    }
    addSettings(settings);
    return settings;
  }

  private Frame frame(StructType schema) {
    List<String> inputs =
        getInputCols().length == 0 ? List.of(getFeaturesCol()) : List.of(getInputCols());
    Frame frame =
        new Frame(
            inputs,
            getInputCols().length == 0 && Columns.holdsVectors(schema, getFeaturesCol()),
            labels(schema),
            getWeightCol(),
            getIdCol());
    Columns.check(frame, schema);
    return frame;
  }

  @Override
  public final StructType transformSchema(StructType schema) {
    frame(schema);
    return outputs(schema).after(schema);
  }

  /**
   * Fits a model. A bad row fails the job. Cancelling its job group or tag ends the fit, and so
   * does interrupting its thread.
   *
   * @throws org.gramian.InputException if the data and the settings do not go together
   */
  @Override
  public final GramianModel fit(Dataset<?> data) {
    StructType schema = data.schema();
    transformSchema(schema);
    Frame frame = frame(schema);
    boolean textLabels = !frame.label().isEmpty() && !Columns.holdsNumbers(schema, frame.label());
    Partitions.Fitted fitted =
        Partitions.fit(
            new FrameFit.Job(
                frame, Columns.types(frame, schema), textLabels, settings(), getMaxIter()),
            data);
    GramianModel model = new GramianModel(uid, fitted.file());
    FitReport report = model.model().report();
    if (!report.converged()) {
      Log.LISTENER.note(
          "Warning: not converged, with a gap of "
              + Numbers.rounded(report.gap(), 3)
              + ". Scale the data, lower c, or raise tol or maxIter.");
    }
    model.set(model.textLabels(), textLabels);
    model.set(
        model.vectorSizes(),
        frame.alone()
            ? fitted.sizes()
            : model.model().columns().stream()
                .mapToInt(column -> fitted.sizes()[frame.inputs().indexOf(column)])
                .toArray());
    return copyValues(model.setParent(this), ParamMap.empty());
  }

  @Override
  public final E copy(ParamMap extra) {
    return defaultCopy(extra);
  }
}
