package org.gramian.pipeline;

import java.util.Comparator;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.io.Remedies;
import org.gramian.data.internal.report.Findings;
import org.gramian.data.internal.schema.Target;

/** Gathers what the report of a model shows. */
record Reporting(Model model, Scored data, Resources resources) {
  private static final int SAMPLE = 600;
  private static final int BARS = 8;

  /** With more, each class gets just its strongest feature. */
  private static final int FEW_CLASSES = 2;

  Findings findings() {
    Target target =
        data.target()
            .orElseThrow(
                () ->
                    new InputException(
                        Message.of(
                            data.header().source()
                                + " has no targets to compare the predictions with. Name their column with ",
                            Remedies.TARGET,
                            ".")));
    Explanation explanation = model.explain();
    return new Findings(
        model.parts(),
        data.header().source(),
        model.warnings(),
        data.evaluate(model, data.predictions()).metrics(),
        outcomes(data, target),
        new Findings.Sample(
            data.sample(SAMPLE).examples(model, resources), outcomes(data.sample(SAMPLE), target)),
        weights(explanation),
        explanation.isExplicit()
            ? List.of()
            : new Shuffling(model, resources)
                .of(data).stream()
                    .limit(2L * BARS)
                    .map(
                        column ->
                            new Findings.Bar(
                                column.column(), column.loss().orElse(column.change())))
                    .toList(),
        resources);
  }

  private Findings.Outcomes outcomes(Scored some, Target target) {
    return model.learner().classifies()
        ? new Findings.Labels(
            target.labels(some.rows()),
            some.predictions().stream().map(Prediction::classification).toList())
        : new Findings.Quantities(
            target.numbers(some.rows()),
            some.predictions().stream().mapToDouble(Prediction::value).toArray());
  }

  private List<Findings.Bar> weights(Explanation explanation) {
    int classes = model.classes().size();
    boolean many = classes > FEW_CLASSES;
    return explanation.weights(many ? Math.max(1, 2 * BARS / classes) : BARS).stream()
        .filter(weight -> !many || weight.weight() > 0)
        .sorted(Comparator.comparingDouble(weight -> many ? 0 : -weight.weight()))
        .limit(4L * BARS)
        .map(
            weight ->
                new Findings.Bar(
                    (many ? weight.label() + ": " : "")
                        + weight.feature()
                        + (weight.exact() ? "" : " (estimate)"),
                    weight.weight()))
        .toList();
  }
}
