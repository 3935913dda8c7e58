package org.gramian.spark;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.param.StringArrayParam;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Job;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.pipeline.Trainer;
import org.gramian.spark.internal.Inputs;
import org.gramian.spark.internal.Log;
import org.gramian.spark.internal.Outputs;
import org.gramian.spark.internal.Partitions;
import org.gramian.spark.internal.Predictor;
import scala.Function1;

/**
 * What the classifier and the regressor share. Nothing is scaled for you, and the fit is exact
 * unless a rank is set.
 *
 * @param <E> the estimator itself
 */
public abstract sealed class GramianEstimator<E extends GramianEstimator<E>>
    extends Estimator<GramianModel> implements DefaultParamsWritable
    permits GramianClassifier, GramianRegressor {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final ColumnParams columns;
  private final StringArrayParam inputCols;
  private final Param<String> labelCol;
  private final Param<String> weightCol;
  private final Param<String> kernel;
  private final DoubleParam c;
  private final DoubleParam tol;
  private final IntParam rank;
  private final IntParam maxIter;

  GramianEstimator(String uid) {
    this.uid = uid;
    columns = new ColumnParams(uid);
    inputCols =
        new StringArrayParam(
            this, "inputCols", "the columns that the kernel may read, in place of featuresCol");
    labelCol = ColumnParams.text(uid, "labelCol", "the column to predict");
    weightCol = ColumnParams.text(uid, "weightCol", "the column of each row's factor on c");
    kernel = ColumnParams.text(uid, "kernel", "the kernel, in Gramian's kernel language");
    c = number("c", "C");
    tol = number("tol", "tolerance");
    rank =
        new IntParam(
            uid,
            "rank",
            "the rank of the approximation, or 0 for an exact fit",
            (Function1<Object, Object> & Serializable)
                value -> value.equals(0) || isValid("approximate", value));
    maxIter =
        new IntParam(
            uid,
            "maxIter",
            "the most rounds of an exact fit, for each machine",
            ParamValidators.gt(0));
    columns.setDefaults(this);
    setDefault(inputCols, new String[0]);
    setDefault(labelCol, "label");
    setDefault(weightCol, "");
    setDefault(kernel, "");

    setDefault(rank, 0);
    setDefault(maxIter, 100_000);
  }

  /**
   * Returns a parameter with the help, the default and the check of one of the library's options.
   */
  final DoubleParam number(String name, String option) {
    FrontEnd.Flag flag =
        FrontEnd.flags().stream()
            .filter(one -> one.name().equals(option))
            .findFirst()
            .orElseThrow();
    DoubleParam param =
        new DoubleParam(
            uid,
            name,
            flag.help(),
            (Function1<Object, Object> & Serializable) value -> isValid(option, value));
    setDefault(param, flag.usual().orElseThrow());
    return param;
  }

  /** The rounds over partitions take no hard margin. */
  private static boolean isValid(String option, Object value) {
    try {
      Trainer.defaults().set(option, value.toString());
      return Double.isFinite(((Number) value).doubleValue());
    } catch (InputException e) {
      return false;
    }
  }

  abstract E self();

  /** Returns ε, which only a regression has. */
  abstract OptionalDouble tube();

  final <V> E with(Param<V> param, V value) {
    set(param, value);
    return self();
  }

  @Override
  public final String uid() {
    return uid;
  }

  /**
   * The kernel, in the kernel language. By default it suits the columns, as on the command line.
   */
  public final Param<String> kernel() {
    return kernel;
  }

  /** Sets {@link #kernel()}. */
  public final E setKernel(String expression) {
    return with(kernel, expression);
  }

  /** The cost of errors, by default 1 over the rows' mean weight. */
  public final DoubleParam c() {
    return c;
  }

  /** Sets {@link #c()}. */
  public final E setC(double cost) {
    return with(c, cost);
  }

  /** The gap at which a fit has converged, by default 0.001. */
  public final DoubleParam tol() {
    return tol;
  }

  /** Sets {@link #tol()}. */
  public final E setTol(double gap) {
    return with(tol, gap);
  }

  /** The rank of the Nyström approximation. The default, 0, asks for an exact fit. */
  public final IntParam rank() {
    return rank;
  }

  /** Sets {@link #rank()}. */
  public final E setRank(int landmarks) {
    return with(rank, landmarks);
  }

  /** The most rounds that an exact fit spends on one machine, by default 100,000. */
  public final IntParam maxIter() {
    return maxIter;
  }

  /** Sets {@link #maxIter()}. */
  public final E setMaxIter(int rounds) {
    return with(maxIter, rounds);
  }

  /** The one column of vectors or strings that the kernel reads, by default "features". */
  public final Param<String> featuresCol() {
    return columns.features();
  }

  /** Sets {@link #featuresCol()}. */
  public final E setFeaturesCol(String name) {
    return with(featuresCol(), name);
  }

  /** Several columns in its place, which the kernel names in brackets. */
  public final StringArrayParam inputCols() {
    return inputCols;
  }

  /** Sets {@link #inputCols()}. */
  public final E setInputCols(String... names) {
    return with(inputCols, names.clone());
  }

  /** The column to predict, by default "label". */
  public final Param<String> labelCol() {
    return labelCol;
  }

  /** Sets {@link #labelCol()}. */
  public final E setLabelCol(String name) {
    return with(labelCol, name);
  }

  /** The column of each row's factor on C, by default none. */
  public final Param<String> weightCol() {
    return weightCol;
  }

  /** Sets {@link #weightCol()}. */
  public final E setWeightCol(String name) {
    return with(weightCol, name);
  }

  /** The column whose value names a bad row. By default the first input's value does. */
  public final Param<String> idCol() {
    return columns.id();
  }

  /** Sets {@link #idCol()}. */
  public final E setIdCol(String name) {
    return with(idCol(), name);
  }

  /** The model's column of predictions, by default "prediction". */
  public final Param<String> predictionCol() {
    return columns.prediction();
  }

  /** Sets {@link #predictionCol()}. */
  public final E setPredictionCol(String name) {
    return with(predictionCol(), name);
  }

  final ColumnParams columns() {
    return columns;
  }

  private Inputs inputs(StructType schema) {
    List<String> several = List.of(getOrDefault(inputCols));
    String features = getOrDefault(featuresCol());
    Inputs inputs =
        new Inputs(
            several.isEmpty() ? List.of(features) : several,
            several.isEmpty() && Inputs.holdsVectors(schema, features),
            getOrDefault(idCol()));
    inputs.check(schema);
    return inputs;
  }

  private Job<Row> job(Inputs inputs) {
    Map<String, String> settings = new HashMap<>();
    settings.put("learner", tube().isEmpty() ? "svc" : "svr");
    if (isSet(c)) {
      settings.put("C", getOrDefault(c).toString());
    }
    settings.put("tolerance", getOrDefault(tol).toString());
    tube().ifPresent(epsilon -> settings.put("epsilon", String.valueOf(epsilon)));
    if (!getOrDefault(kernel).isEmpty()) {
      settings.put("kernel", getOrDefault(kernel));
    }
    if (!getOrDefault(rank).equals(0)) {
      settings.put("approximate", getOrDefault(rank).toString());
    }
    return new Job<>(
        inputs,
        getOrDefault(labelCol),
        getOrDefault(weightCol),
        settings,
        (Integer) getOrDefault(maxIter));
  }

  @Override
  public final StructType transformSchema(StructType schema) {
    Job<Row> job = job(inputs(schema));
    for (String column : List.of(tube().isEmpty() ? "" : job.label(), job.weight())) {
      if (!column.isEmpty() && !(Inputs.typeOf(schema, column) instanceof NumericType)) {
        throw new InputException(
            "column " + Text.quoted(column) + " must hold numbers. Cast it to double.");
      }
    }
    return new Outputs()
        .with(
            Predictor.Output.SCORES, tube().isEmpty() ? getOrDefault(columns.rawPrediction()) : "")
        .with(
            Inputs.typeOf(schema, job.label()) instanceof NumericType
                ? Predictor.Output.NUMBER
                : Predictor.Output.NAME,
            getOrDefault(predictionCol()))
        .after(schema);
  }

  /**
   * Fits a model. A bad row fails the job. To end a fit, interrupt its thread or call {@code
   * cancelJobGroupAndFutureJobs}: it runs many short jobs, and other ways to cancel work only
   * during one.
   *
   * @throws InputException if the data and the settings do not go together
   */
  @Override
  public final GramianModel fit(Dataset<?> data) {
    transformSchema(data.schema());
    Inputs inputs = inputs(data.schema());
    GramianModel model = new GramianModel(uid, Partitions.fit(job(inputs), inputs, data));
    FitReport report = model.model().report();
    if (!report.converged()) {
      Log.LISTENER.note(
          "Not converged, with a gap of "
              + Numbers.rounded(report.gap(), 3)
              + ". Scale the data, lower c, or raise tol or maxIter.");
    }
    model.set(
        model.textLabels(),
        !(Inputs.typeOf(data.schema(), getOrDefault(labelCol)) instanceof NumericType));
    return copyValues(model.setParent(this), ParamMap.empty());
  }

  @Override
  public final E copy(ParamMap extra) {
    return defaultCopy(extra);
  }
}
