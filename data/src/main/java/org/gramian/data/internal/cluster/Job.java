package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Options;

/**
 * What an estimator asks for.
 *
 * @param weight the column of the rows' weights, or empty
 * @param settings the text of each option, by the name of its flag
 */
public record Job<R>(
    DataFrame<R> frame, String label, String weight, Map<String, String> settings, int mostRounds)
    implements Serializable {
  /** Returns every column that is read, each once. */
  public List<String> columns() {
    return Stream.concat(frame.columns().stream(), Stream.of(label, weight, frame.id()))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  Options options() {
    return settings.entrySet().stream()
        .map(setting -> Options.NONE.withText(Recipe.named(setting.getKey()), setting.getValue()))
        .reduce(Options.NONE.with(Recipe.SCALE, Scaling.NONE), Options::and);
  }

  LearnerType learner() {
    return Learners.find(Objects.requireNonNull(settings.get(Learners.LEARNER.name())))
        .orElseThrow();
  }
}
