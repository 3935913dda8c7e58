package org.gramian.data.internal.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;

/** Puts the figures together as a page. */
public final class ReportPage {
  private ReportPage() {}

  public static String html(Findings findings) throws IOException {
    ModelParts model = findings.model();
    String title =
        model.columns().target().isEmpty()
            ? "A model of outliers"
            : "A model of " + model.columns().target();
    Html body =
        Html.tag("body")
            .of(
                Html.tag("h1").saying(title),
                facts(findings),
                Html.joined(
                    findings.warnings().stream()
                        .map(Html.tag("p", "class", "warning")::saying)
                        .toList()),
                metrics(findings.scores(), model),
                section("How well it predicts", ScoreFigures.of(findings)),
                section("How sure it is", CoverageFigures.of(findings)),
                section(
                    "What it has learned",
                    Stream.of(
                            CurveFigure.of(findings).stream(),
                            BoundaryFigure.of(findings).stream(),
                            StructureFigures.of(findings).stream(),
                            ModelFigures.of(findings).stream())
                        .flatMap(figures -> figures)
                        .toList()),
                section("What the strongest columns do", EffectFigures.of(findings)),
                section("How the kernel sees the rows", SpaceFigures.of(findings)));
    return """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
        <link rel="icon" href="data:,">
        """
        + Html.tag("title").saying(title)
        + "\n<style>\n"
        + styles()
        + "</style></head>\n"
        + body
        + "</html>\n";
  }

  private static String styles() throws IOException {
    try (InputStream sheet =
        Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
      return new String(sheet.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static Html facts(Findings findings) {
    ModelParts model = findings.model();
    FitReport fit = model.expansion().report();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "Learner",
        model.learner().name()
            + model.settings().entrySet().stream()
                .map(one -> (", " + one.getKey() + " " + one.getValue()).stripTrailing())
                .collect(Collectors.joining()));
    facts.put("Kernel", Text.abridged(model.kernel()));
    facts.put(
        "Training",
        Numbers.count(model.expansion().support().size(), "support vector", "support vectors")
            + (fit.rows() == 0
                ? ""
                : " of "
                    + Numbers.count(fit.rows(), "row", "rows")
                    + (fit.converged() ? "" : "; not converged (" + Text.word(fit.stop()) + ")")));
    threshold(model).ifPresent(rule -> facts.put("Threshold", rule));
    facts.put(
        "Split",
        model
            .provenance()
            .search()
            .map(search -> search.split().isEmpty() ? "not recorded" : "tuned on " + search.split())
            .orElse("none, since the model was not tuned"));
    facts.put(
        "Scored on",
        Numbers.count(findings.scores().rows(), "row", "rows")
            + " of "
            + findings.data().header().source());
    facts.put(
        "Baseline",
        "always "
            + findings.scores().truth().sizes().entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> Text.quoted(commonest.getKey()) + ", the commonest class")
                .orElse("the mean")
            + " of those rows");
    return Html.tag("dl")
        .of(
            facts.entrySet().stream()
                .flatMap(
                    fact ->
                        Stream.of(
                            Html.tag("dt").saying(fact.getKey()),
                            Html.tag("dd").saying(fact.getValue())))
                .toList());
  }

  private static Optional<String> threshold(ModelParts model) {
    if (!(model.output() instanceof ModelParts.Classes classes)) {
      return Optional.empty();
    }
    double cut = classes.scheme().cut().orElse(0);
    return model
        .positiveClass()
        .map(
            name ->
                Text.quoted(name)
                    + " above a "
                    + (classes.scheme().calibration().isPresent()
                        ? "probability of " + Numbers.rounded(PlattCurve.probability(cut), 3)
                        : "score of " + Numbers.rounded(cut, 3)));
  }

  private static Html metrics(Scores scores, ModelParts model) {
    String asked =
        model
            .uncertainty()
            .coverage()
            .map(own -> "for a coverage of " + Numbers.exact(own.parts().level()))
            .orElse("");
    Map<String, OptionalDouble> metrics = scores.metrics();
    Map<String, OptionalDouble> baseline = scores.baseline().metrics();
    return Html.tag("ul", "class", "metrics")
        .of(
            metrics.entrySet().stream()
                .filter(metric -> metric.getValue().isPresent())
                .map(
                    metric ->
                        Html.tag("li")
                            .of(
                                Html.tag("b")
                                    .saying(Numbers.rounded(metric.getValue().getAsDouble(), 3)),
                                Html.text(metric.getKey().replace('_', ' ')),
                                Html.tag("small")
                                    .saying(
                                        Optional.ofNullable(baseline.get(metric.getKey()))
                                            .map(
                                                value ->
                                                    "baseline "
                                                        + Numbers.rounded(value.orElse(0), 3))
                                            .orElse(asked))))
                .toList());
  }

  private static Html section(String title, List<Html> figures) {
    return figures.isEmpty()
        ? Html.EMPTY
        : Html.tag("section")
            .of(Html.tag("h2").saying(title), Html.tag("div", "class", "figures").of(figures));
  }
}
