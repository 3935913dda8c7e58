package org.gramian.spark.internal;

import java.util.List;
import org.apache.spark.sql.Dataset;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Solved;
import org.gramian.model.Multiclass;

/** Fits a model to a data frame, one machine after another. */
public final class Fit {
  private Fit() {}

  /** Returns the bytes of the model's file. */
  public static byte[] of(Job job, Dataset<?> data) {
    try (Partitions partitions = new Partitions(job, data);
        Run run = new Run(Resources.defaults())) {
      if (partitions.rows() == 0) {
        throw new InputException("every weight is zero. Give some rows a weight above zero.");
      }
      ModelParts.Output output =
          job.classifies() ? classes(partitions) : new ModelParts.Quantity(Scale.NONE);
      try (Distributed fit =
          job.rank() == 0
              ? new ExactFit(job, partitions, run)
              : new ApproximateFit(job, partitions, run)) {
        List<Solved> solved = contests(job, output).stream().map(fit::solve).toList();
        Report report = Solved.report(solved, (int) Math.min(Integer.MAX_VALUE, partitions.rows()));
        Log.info(partitions.traffic());
        if (!report.converged()) {
          Log.LISTENER.note(
              "Not converged, with a gap of "
                  + Numbers.rounded(report.gap(), 3)
                  + ". Scale the data, lower c, or raise tol or maxIter.");
        }
        ModelParts blueprint = partitions.blueprint();
        Expansion<Example> expansion =
            new Expansion<>(
                blueprint.expansion().kernel(),
                fit.support(),
                solved.stream().map(Solved::machine).toList(),
                fit.origin(),
                report);
        return Wire.modelBytes(
            Blueprint.completed(job, blueprint.preprocessing(), expansion, output));
      }
    }
  }

  private static ModelParts.Classes classes(Partitions partitions) {
    List<Label> labels =
        partitions.censuses().stream()
            .flatMap(census -> census.classes().stream())
            .map(Label::of)
            .distinct()
            .sorted()
            .toList();
    if (labels.size() == 1) {
      throw new InputException(
          "every row has the class "
              + Text.quoted(labels.get(0))
              + ", and a classifier needs two. Add rows of another class.");
    }
    if (labels.size() > Partition.MOST_CLASSES) {
      throw new InputException(
          "there are more than "
              + Partition.MOST_CLASSES
              + " classes, which is the limit on Spark. If the labels are quantities, use GramianRegressor.");
    }
    // As everywhere in Spark, the later of two classes is the positive one.
    return new ModelParts.Classes(
        new Labels(labels),
        new ClassScheme(labels.size(), Multiclass.ONE_AGAINST_ONE, labels.size() == 2 ? 1 : 0));
  }

  private static List<Partition.Contest> contests(Job job, ModelParts.Output output) {
    return output instanceof ModelParts.Classes classes
        ? classes.scheme().contests().stream()
            .map(
                pair ->
                    new Partition.Contest(
                        classes.labels().get(pair.positive()).toString(),
                        classes.labels().get(pair.negative()).toString(),
                        0))
            .toList()
        : List.of(new Partition.Contest("", "", job.epsilon()));
  }
}
