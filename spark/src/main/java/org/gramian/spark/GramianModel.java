package org.gramian.spark;

import java.io.ByteArrayOutputStream;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.IntArrayParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.data.internal.io.Decimals;
import org.gramian.pipeline.Model;
import org.gramian.spark.internal.Columns;
import org.gramian.spark.internal.ModelBytes;
import org.gramian.spark.internal.Outputs;
import org.gramian.spark.internal.Predictor;

/**
 * A Gramian model as a stage of a pipeline, whether it was fitted on Spark or not. It finds its
 * columns by their names, and keeps the parameters of its estimator. Scores and probabilities are
 * vectors over the sorted classes.
 */
public final class GramianModel extends org.apache.spark.ml.Model<GramianModel>
    implements GramianParams, ClassifierParams, RegressorParams, DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final ModelBytes file;

  /**
   * Is for Spark's reader, which makes a stage before it has its contents. Use {@link #of} or
   * {@link #load}.
   */
  public GramianModel(String uid) {
    this(uid, new byte[0]);
  }

  GramianModel(String uid, byte[] file) {
    this.uid = uid;
    this.file = new ModelBytes(file);
    Declared.setColumnDefaults(this);
    setDefault(rawPredictionCol(), "rawPrediction");
    setDefault(probabilityCol(), "probability");
    setDefault(threshold(), 0.0);
    setDefault(textLabels(), false);
    setDefault(vectorSizes(), new int[0]);
  }

  /** Wraps a model from the library or the command line. */
  public static GramianModel of(Model model) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Uncheck.run(() -> model.save(file));
    return new GramianModel(Identifiable.randomUID("gramian"), file.toByteArray());
  }

  /** Returns the model itself, to save for the command line or to use without Spark. */
  public Model model() {
    return file.model();
  }

  @Override
  public String uid() {
    return uid;
  }

  /** Sets {@link #featuresCol()}. */
  public GramianModel setFeaturesCol(String value) {
    return with(featuresCol(), value);
  }

  /** Sets {@link #idCol()}. */
  public GramianModel setIdCol(String value) {
    return with(idCol(), value);
  }

  /** Sets {@link #predictionCol()}. */
  public GramianModel setPredictionCol(String value) {
    return with(predictionCol(), value);
  }

  /** Sets {@link #rawPredictionCol()}. */
  public GramianModel setRawPredictionCol(String value) {
    return with(rawPredictionCol(), value);
  }

  /** Sets {@link #probabilityCol()}. */
  public GramianModel setProbabilityCol(String value) {
    return with(probabilityCol(), value);
  }

  /** Sets {@link #threshold()}. */
  public GramianModel setThreshold(double value) {
    return with(threshold(), value);
  }

  /**
   * Whether predictions are strings even where all classes look like numbers, as they are if the
   * labels were.
   */
  public BooleanParam textLabels() {
    return new BooleanParam(
        this,
        "textLabels",
        "whether predictions are strings even if all classes look like numbers");
  }

  /**
   * The size of the vectors in each column that it reads, or -1 for other columns. It is empty
   * unless Spark fitted the model.
   */
  public IntArrayParam vectorSizes() {
    return new IntArrayParam(
        this, "vectorSizes", "the size of the vectors in each column that the model reads");
  }

  private <V> GramianModel with(Param<V> param, V value) {
    set(param, value);
    return this;
  }

  /** Returns the size of the vectors in its one column, or -1 if that is not known. */
  public int numFeatures() {
    int[] sizes = getOrDefault(vectorSizes());
    return sizes.length == 1 ? sizes[0] : -1;
  }

  /** Returns the number of classes, which is zero for a regression. */
  public int numClasses() {
    return model().classes().size();
  }

  private Frame frame() {
    boolean alone = model().takesVectors();
    List<String> columns = model().columns();
    // One column of text may have another name than in training, as one of vectors may.
    boolean renamed =
        !alone
            && columns.size() == 1
            && isSet(featuresCol())
            && !(isDefined(inputCols()) && getInputCols().length > 0);
    return new Frame(
        alone || renamed ? List.of(getFeaturesCol()) : columns, alone, "", "", getIdCol());
  }

  private Outputs outputs() {
    List<String> classes = model().classes();
    if (isSet(threshold()) && classes.size() != 2) {
      throw new InputException("a threshold needs a model of two classes. Leave it out.");
    }
    boolean numbers =
        !(Boolean) getOrDefault(textLabels()) && classes.stream().allMatch(Decimals::isNumber);
    return new Outputs(classes)
        .with(Outputs.Kind.SCORES, classes.isEmpty() ? "" : getRawPredictionCol())
        .with(Outputs.Kind.PROBABILITIES, model().calibrated() ? getProbabilityCol() : "")
        .with(
            classes.isEmpty()
                ? Outputs.Kind.QUANTITY
                : numbers ? Outputs.Kind.CLASS : Outputs.Kind.NAME,
            getPredictionCol());
  }

  @Override
  public StructType transformSchema(StructType schema) {
    Columns.check(frame(), schema);
    Columns.checkSizes(frame(), schema, getOrDefault(vectorSizes()));
    return outputs().after(schema);
  }

  @Override
  public Dataset<Row> transform(Dataset<?> data) {
    transformSchema(data.schema());
    Broadcast<ModelBytes> shared =
        JavaSparkContext.fromSparkContext(data.sparkSession().sparkContext()).broadcast(file);
    return outputs()
        .added(
            data,
            Columns.of(frame(), data.schema()),
            kinds ->
                new Predictor(
                    shared,
                    frame(),
                    getOrDefault(vectorSizes()),
                    isSet(threshold()) ? getThreshold() : Double.NaN,
                    kinds));
  }

  @Override
  public GramianModel copy(ParamMap extra) {
    return withFile(file.bytes(), extra).setParent(parent());
  }

  GramianModel withFile(byte[] contents, ParamMap extra) {
    return copyValues(new GramianModel(uid, contents), extra);
  }

  /**
   * Returns a writer of Spark's folder. The file {@code gramian.model} in it opens on the command
   * line.
   */
  @Override
  public MLWriter write() {
    return new ModelFolder.Writer(DefaultParamsWritable.super.write(), file.bytes());
  }

  /** Returns the reader of such folders. */
  public static MLReader<GramianModel> read() {
    return new ModelFolder.Reader();
  }

  /** Reads such a folder. */
  public static GramianModel load(String folder) {
    return read().load(folder);
  }

  @Override
  public String toString() {
    return "GramianModel: uid="
        + uid
        + (file.bytes().length == 0
            ? ""
            : ", learner="
                + model().learnerName()
                + ", numClasses="
                + numClasses()
                + ", numFeatures="
                + numFeatures());
  }
}
