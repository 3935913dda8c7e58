package org.gramian.data.internal.cluster;

import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.fit.Features;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.WeightedRows;

/** Fits a model to partitions of rows, one machine after another. */
public final class ClusterFit<R> {
  private final Job<R> job;
  private final Options given;
  private final Preprocessing preprocessing;
  private final FittedKernel kernel;

  /**
   * Settles from a sample what the kernel leaves open: the columns' types, widths and alphabets.
   */
  public ClusterFit(Job<R> job, List<String> ofVectors, List<R> sample) {
    this.job = job;
    this.given = job.options();
    Table table = job.frame().table(sample);
    Source source = Source.of(InputStream.nullInputStream(), "the data");
    for (String column : job.frame().alone() ? List.<String>of() : ofVectors) {
      source = source.type(column, ColumnType.VECTOR);
    }
    Schema schema = new Schema(table, source, false, (column, others) -> true);
    Features features = new Features(given, schema);
    features.plan().fields().forEach(field -> checkNeedsNoRows(schema, field));
    if (features.plan().learnsWeights()) {
      throw new InputException(
          "kernel weights are not learned on Spark. Learn them on some of the rows with gramian train, and give their weighted sum.");
    }
    if (features.plan().learnsMetric()) {
      throw new InputException(
          "a metric is not learned on Spark. Learn it on some of the rows with gramian train, and give the kernel that --json prints.");
    }
    this.preprocessing = features.preprocessing(schema.rows());
    this.kernel =
        features
            .plan()
            .fit(
                preprocessing,
                job.frame().encode(sample, table, preprocessing, new Remarks()),
                Optional.empty());
  }

  /** The means of numbers and the levels of categories would have to come from all rows. */
  private static void checkNeedsNoRows(Schema schema, Field.Spec spec) {
    boolean ofVectors =
        spec.kind() != Field.Kind.MATRIX
            && spec.columns().stream()
                .anyMatch(column -> schema.looseType(column) == ColumnType.VECTOR);
    if (!ofVectors && !spec.kind().isStructure()) {
      throw new InputException(
          "the kernel reads "
              + Text.listed(spec.columns())
              + " as numbers, categories or a matrix. Make a vector of numbers and categories with VectorAssembler and OneHotEncoder, or name a kernel for strings.");
    }
  }

  /** Returns what a {@link Partition} needs: the file of a model that has learned nothing yet. */
  public byte[] blueprint() {
    return file(
        given,
        new Expansion<>(
            kernel.given(),
            List.of(),
            List.of(new Machine(new int[0], new double[0], 0)),
            Origin.FIXED,
            Report.exact(0)),
        new ModelParts.Quantity(Scale.NONE));
  }

  /** Returns the bytes of the model's file. */
  public byte[] on(Cluster cluster, Listener listener) {
    if (cluster.rows() == 0) {
      throw new InputException("every weight is zero. Give some rows a weight above zero.");
    }
    List<String> classes = job.learner().classifies() ? classes(cluster) : List.of();
    double weight = cluster.censuses().stream().mapToDouble(Partition.Census::weights).sum();
    double mean = cluster.censuses().stream().mapToDouble(Partition.Census::targets).sum() / weight;
    Options options = Learners.settled(given, weight / (double) cluster.rows());
    Lesson outline =
        Partition.lesson(
            classes,
            classes,
            new double[] {mean},
            WeightedRows.equalWeights(Math.max(1, classes.size())),
            options);
    Tasks tasks = job.learner().tasks(outline, options);
    try (Run run = new Run(Resources.defaults().listener(listener));
        Rounds rounds =
            options.has(Option.APPROXIMATE)
                ? new ApproximateRounds(
                    cluster, preprocessing, kernel.given(), options, tasks.loss(), run)
                : new ExactRounds(
                    cluster, preprocessing, kernel.given(), options, job.mostRounds(), run)) {
      List<Solved> solved =
          IntStream.range(0, tasks.list().size())
              .mapToObj(
                  m ->
                      rounds.solve(
                          new Partition.Share(classes, m, options.get(Option.C)),
                          tasks.list().get(m).problem().get()))
              .toList();
      Fitted<Example> fitted =
          new Fit<>(options, kernel.choice(), rounds.support(), outline)
              .gather(solved, tasks, (int) Math.min(Integer.MAX_VALUE, cluster.rows()));
      return file(
          options,
          fitted.expansion(),
          fitted
              .scheme()
              .<ModelParts.Output>map(
                  scheme ->
                      new ModelParts.Classes(
                          new Labels(classes.stream().map(Label::of).toList()), scheme))
              .orElse(new ModelParts.Quantity(Scale.NONE)));
    }
  }

  private static List<String> classes(Cluster cluster) {
    List<String> classes =
        cluster.censuses().stream()
            .flatMap(census -> census.classes().stream())
            .distinct()
            .sorted(Comparator.comparing(Label::of))
            .toList();
    if (classes.size() == 1) {
      throw new InputException(
          "every row has the class "
              + Text.quoted(classes.get(0))
              + ", and a classifier needs two. Add rows of another class.");
    }
    if (classes.size() > Partition.MOST_CLASSES) {
      throw new InputException(
          "there are more than "
              + Partition.MOST_CLASSES
              + " classes, which is the limit on Spark. If the labels are quantities, use GramianRegressor.");
    }
    return classes;
  }

  private byte[] file(Options options, Expansion<Example> expansion, ModelParts.Output output) {
    Map<String, String> settings = Learners.describe(job.learner(), options);
    settings.put(Recipe.SCALE.name(), Text.word(Scaling.NONE));
    if (!job.weight().isEmpty()) {
      settings.put(Option.WEIGHT.name(), job.weight());
    }
    return Wire.modelBytes(
        new ModelParts(
            job.learner(),
            settings,
            new ModelParts.Columns(
                job.label(),
                Optional.of(job.frame().id()).filter(name -> !name.isEmpty()),
                0,
                false),
            preprocessing,
            Expectations.ofSupport(preprocessing, expansion.support()),
            kernel,
            expansion,
            output,
            ModelParts.Uncertainty.NONE,
            Provenance.NONE));
  }
}
