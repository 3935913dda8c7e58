package org.gramian.data.internal.report;

import java.util.Comparator;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.explain.FeatureWeights;
import org.gramian.data.internal.explain.PermutationImportance;
import org.gramian.data.internal.fit.FitWarnings;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.setting.Remedies;

/** Gathers what the report of a model shows. */
public record Gathering(ModelParts model, ScoredRows data, Resources resources) {
  private static final int SAMPLE = 600;
  private static final int BARS = 8;

  /** With more, each class gets just its strongest feature. */
  private static final int FEW_CLASSES = 2;

  public Findings findings() {
    Truth truth =
        data.truth()
            .orElseThrow(
                () ->
                    new InputException(
                        Message.of(
                            data.header().source()
                                + " has no targets to compare the predictions with. Name their column with ",
                            Remedies.TARGET,
                            ".")));
    FeatureWeights explanation = new FeatureWeights(model);
    return new Findings(
        model,
        data,
        FitWarnings.of(model),
        Scores.of(truth, data.answers()),
        outcomes(data),
        new Findings.Sample(
            data.sample(SAMPLE).examples(model, resources), outcomes(data.sample(SAMPLE))),
        weights(explanation),
        explanation.attribution().explicit()
            ? List.of()
            : new PermutationImportance(model, resources)
                .of(data).stream()
                    .limit(2L * BARS)
                    .map(
                        column ->
                            new Findings.Bar(column.name(), column.loss().orElse(column.change())))
                    .toList(),
        resources);
  }

  private Findings.Outcomes outcomes(ScoredRows some) {
    return model.learner().classifies()
        ? new Findings.Labels(
            some.truth().orElseThrow().labels(),
            some.answers().stream().map(Answer::classification).toList())
        : new Findings.Quantities(
            some.truth().orElseThrow().numbers(),
            some.answers().stream().mapToDouble(Answer::value).toArray());
  }

  private List<Findings.Bar> weights(FeatureWeights explanation) {
    int classes = model.classes().size();
    boolean many = classes > FEW_CLASSES;
    return explanation.strongest(many ? Math.max(1, 2 * BARS / classes) : BARS).stream()
        .filter(weight -> !many || weight.share().value() > 0)
        .sorted(Comparator.comparingDouble(weight -> many ? 0 : -weight.share().value()))
        .limit(4L * BARS)
        .map(
            weight ->
                new Findings.Bar(
                    (many ? weight.label() + ": " : "")
                        + weight.share().feature()
                        + (weight.share().exact() ? "" : " (estimate)"),
                    weight.share().value()))
        .toList();
  }
}
