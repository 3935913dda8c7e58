package org.gramian.data.internal.fit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.language.MetricTeacher;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;

/** Fits features whose kernel learns a metric from what the rows teach. */
record TaughtFeatures(Features features, List<Row> rows, Lesson lesson, Resources resources) {
  /** Of the time that is left. The machines need the rest. */
  private static final double TIME_SHARE = 0.6;

  Features.Encoded fit() {
    return teaching(
        IntStream.range(0, rows.size()).toArray(),
        teacher -> features.fit(rows, Optional.of(teacher), resources.listener()));
  }

  /** Returns the kernel, with the way to learn it again for an inner fold. */
  KernelChoice<Example> relearning(Features.Encoded all) {
    return all.kernel()
        .choice()
        .relearnedBy(
            some ->
                teaching(
                        some,
                        teacher ->
                            features.settle(
                                all.preprocessing(),
                                Fold.select(rows, some),
                                Fold.select(all.examples(), some),
                                Optional.of(teacher)))
                    .choice());
  }

  private <V> V teaching(int[] some, Function<MetricTeacher, V> work) {
    try (Run run = new Run(Stage.of(Deadline.rest(resources), 0, TIME_SHARE))) {
      MetricTeacher teacher = new MetricTeacher(lesson, some, run);
      V result = work.apply(teacher);
      if (teacher.wasHurried()) {
        resources
            .listener()
            .note(
                Message.of(
                    "Warning: the time limit left the metric fewer rounds than it was to have (",
                    Remedies.TIME_LIMIT,
                    ")."));
      }
      return result;
    }
  }
}
