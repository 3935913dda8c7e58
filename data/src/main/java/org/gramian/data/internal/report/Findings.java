package org.gramian.data.internal.report;

import java.util.List;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.model.Classification;

/** All that a report shows. */
public record Findings(
    ModelParts model,
    ScoredRows data,
    List<String> warnings,
    Scores scores,
    Outcomes outcomes,
    Sample sample,
    List<Bar> weights,
    List<Bar> importance,
    Resources resources) {
  /** Each row's target and prediction. */
  public sealed interface Outcomes {}

  public record Labels(List<Label> truth, List<Classification<Label>> answers)
      implements Outcomes {}

  public record Quantities(double[] truth, double[] predictions) implements Outcomes {}

  /** Few enough rows to draw. */
  public record Sample(List<Example> examples, Outcomes outcomes) {}

  public record Bar(String name, double value) {}
}
