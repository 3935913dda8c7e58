package org.gramian.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.gramian.data.internal.io.Decimals;
import org.gramian.pipeline.Model;
import org.gramian.spark.internal.Inputs;
import org.gramian.spark.internal.Outputs;
import org.gramian.spark.internal.Predictor;
import org.jspecify.annotations.Nullable;

/**
 * A Gramian model as a stage of a pipeline, whether it was fitted on Spark or not. It finds its
 * columns by their names. Scores and probabilities are vectors over the sorted classes.
 */
public final class GramianModel extends org.apache.spark.ml.Model<GramianModel>
    implements DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final byte[] file;
  private final ColumnParams columns;
  private final Param<String> probabilityCol;
  private final BooleanParam textLabels;
  private transient @Nullable Model opened;

  /**
   * Is for Spark's reader, which makes a stage before it has its contents. Use {@link #of} or
   * {@link #read}.
   */
  public GramianModel(String uid) {
    this(uid, new byte[0]);
  }

  GramianModel(String uid, byte[] file) {
    this.uid = uid;
    this.file = file;
    columns = new ColumnParams(uid);
    probabilityCol =
        ColumnParams.text(uid, "probabilityCol", "the column of the classes' probabilities");
    textLabels =
        new BooleanParam(
            uid,
            "textLabels",
            "whether predictions are strings even if all classes look like numbers");
    columns.setDefaults(this);
    columns.setScoresDefault(this);
    setDefault(probabilityCol, "probability");
    setDefault(textLabels, false);
  }

  /** Wraps a model from the library or the command line. */
  public static GramianModel of(Model model) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      model.save(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new GramianModel(Identifiable.randomUID("gramian"), file.toByteArray());
  }

  /** Returns the model itself, to save for the command line or to use without Spark. */
  public synchronized Model model() {
    if (opened == null) {
      try {
        opened = Model.load(new ByteArrayInputStream(file), "the model");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return opened;
  }

  @Override
  public String uid() {
    return uid;
  }

  /** The column that stands for the features of a LIBSVM file, by default "features". */
  public Param<String> featuresCol() {
    return columns.features();
  }

  /** Sets {@link #featuresCol()}. */
  public GramianModel setFeaturesCol(String name) {
    return with(featuresCol(), name);
  }

  /** The column whose value names a bad row. */
  public Param<String> idCol() {
    return columns.id();
  }

  /** Sets {@link #idCol()}. */
  public GramianModel setIdCol(String name) {
    return with(idCol(), name);
  }

  /** The column of predictions, by default "prediction". */
  public Param<String> predictionCol() {
    return columns.prediction();
  }

  /** Sets {@link #predictionCol()}. */
  public GramianModel setPredictionCol(String name) {
    return with(predictionCol(), name);
  }

  /** A classifier's column of scores, by default "rawPrediction". An empty name leaves it out. */
  public Param<String> rawPredictionCol() {
    return columns.rawPrediction();
  }

  /** Sets {@link #rawPredictionCol()}. */
  public GramianModel setRawPredictionCol(String name) {
    return with(rawPredictionCol(), name);
  }

  /** A calibrated classifier's column of probabilities, by default "probability". */
  public Param<String> probabilityCol() {
    return probabilityCol;
  }

  /** Sets {@link #probabilityCol()}. */
  public GramianModel setProbabilityCol(String name) {
    return with(probabilityCol, name);
  }

  /**
   * Whether predictions are strings even where all classes look like numbers, as they are if the
   * labels were.
   */
  public BooleanParam textLabels() {
    return textLabels;
  }

  private GramianModel with(Param<String> param, String value) {
    set(param, value);
    return this;
  }

  private Inputs inputs() {
    boolean alone = model().takesVectors();
    return new Inputs(
        alone ? List.of(getOrDefault(featuresCol())) : model().columns(),
        alone,
        getOrDefault(idCol()));
  }

  private Outputs outputs() {
    List<String> classes = model().classes();
    boolean numbers =
        !(Boolean) getOrDefault(textLabels) && classes.stream().allMatch(Decimals::isNumber);
    return new Outputs()
        .with(Predictor.Output.SCORES, classes.isEmpty() ? "" : getOrDefault(rawPredictionCol()))
        .with(
            Predictor.Output.PROBABILITIES,
            model().calibrated() ? getOrDefault(probabilityCol) : "")
        .with(
            numbers ? Predictor.Output.NUMBER : Predictor.Output.NAME,
            getOrDefault(predictionCol()));
  }

  @Override
  public StructType transformSchema(StructType schema) {
    inputs().check(schema);
    return outputs().after(schema);
  }

  @Override
  public Dataset<Row> transform(Dataset<?> data) {
    StructType schema = transformSchema(data.schema());
    JavaSparkContext context =
        JavaSparkContext.fromSparkContext(data.sparkSession().sparkContext());
    return data.toDF()
        .mapPartitions(
            new Predictor(context.broadcast(file), inputs(), outputs().list()),
            Encoders.row(schema));
  }

  @Override
  public GramianModel copy(ParamMap extra) {
    return withFile(file, extra).setParent(parent());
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
    return new ModelFolder.Writer(DefaultParamsWritable.super.write(), file);
  }

  /** Returns the reader of such folders. */
  public static MLReader<GramianModel> read() {
    return new ModelFolder.Reader();
  }
}
