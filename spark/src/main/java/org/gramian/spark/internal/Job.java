package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;

/**
 * What an estimator asks for.
 *
 * @param kernel empty for the default
 * @param weight the column of the rows' weights, or empty
 * @param rank zero for an exact fit
 */
public record Job(
    Inputs inputs,
    String label,
    String weight,
    boolean classifies,
    String kernel,
    double c,
    double epsilon,
    double tolerance,
    int rank,
    int mostRounds)
    implements Serializable {

  /** Returns every column that is read, each once. */
  List<String> columns() {
    return Stream.concat(inputs.columns().stream(), Stream.of(label, weight, inputs.id()))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** Returns the settings as a model file holds them. */
  Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("C", Numbers.exact(c));
    if (!classifies) {
      settings.put("epsilon", Numbers.exact(epsilon));
    }
    settings.put("tolerance", Numbers.exact(tolerance));
    if (rank > 0) {
      settings.put("approximate", String.valueOf(rank));
    }
    settings.put("scale", "none");
    if (!weight.isEmpty()) {
      settings.put("weight", weight);
    }
    return settings;
  }
}
