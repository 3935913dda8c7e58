package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.evaluate.ClassificationScores;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** How the predictions compare with the targets. */
final class ScoreFigures {
  private static final int MOST_CLASSES = 40;
  private static final int MOST_DOTS = 1500;

  private ScoreFigures() {}

  static List<Html> of(Findings findings) {
    return findings.outcomes() instanceof Findings.Labels labels
        ? ofClasses(labels, (ModelParts.Classes) findings.model().output())
        : ofQuantities((Findings.Quantities) findings.outcomes());
  }

  private static List<Html> ofClasses(Findings.Labels rows, ModelParts.Classes model) {
    List<Label> ranked =
        model.labels().size() == 2
            ? List.of(model.labels().get(model.scheme().positive()))
            : model.labels();
    Map<Label, Ranking> rankings = new LinkedHashMap<>();
    ranked.stream()
        .limit(Groups.COLOURS)
        .forEach(
            label ->
                rankings.put(
                    label,
                    Ranking.of(
                        rows.truth().size(),
                        row -> rows.answers().get(row).score(label),
                        row -> rows.truth().get(row).equals(label))));
    rankings.values().removeIf(ranking -> !ranking.hasBoth());
    List<Html> figures = new ArrayList<>(List.of(confusion(rows)));
    Optional<ClassificationScores<Label>> operating =
        Optional.of(rows)
            .filter(all -> ranked.size() == 1)
            .map(all -> ClassificationScores.of(all.truth(), all.answers()));
    if (!rankings.isEmpty()) {
      figures.add(
          curves(
              "ROC curve",
              "Each threshold on the score finds some of the class, and some false alarms. The dashed line is chance.",
              new Plot(
                      Axis.share("share of the others taken"),
                      Axis.share("share of the class found"))
                  .diagonal(),
              rankings,
              Ranking::roc,
              model,
              operating.map(
                  scores ->
                      new Plot.Point(
                          1 - scores.recall(model.labels().get(1 - model.scheme().positive())),
                          scores.recall(ranked.get(0))))));
      figures.add(
          curves(
              "Precision and recall",
              "The more of the class a threshold finds, the fewer of its finds are right.",
              new Plot(Axis.share("recall"), Axis.share("precision")),
              rankings,
              Ranking::precisionByRecall,
              model,
              operating
                  .filter(scores -> scores.recall(ranked.get(0)) > 0)
                  .map(
                      scores ->
                          new Plot.Point(
                              scores.recall(ranked.get(0)), scores.precision(ranked.get(0))))));
    }
    calibration(rows, ranked, model.scheme().calibration().isPresent()).ifPresent(figures::add);
    return figures;
  }

  private static Html confusion(Findings.Labels rows) {
    ClassificationScores<Label> scores = ClassificationScores.of(rows.truth(), rows.answers());
    List<String> names =
        scores.classes().stream().limit(MOST_CLASSES).map(Label::toString).toList();
    int[][] counts = scores.confusion();
    return Html.figure(
        "Confusion matrix",
        "Rows by their true class, and columns by the prediction. The shade is the share of the row."
            + (counts.length > names.size()
                ? " These are the first " + MOST_CLASSES + " classes."
                : ""),
        Tables.heat(
            "true",
            names,
            names,
            (row, column) ->
                new Tables.Cell(
                    Numbers.grouped(counts[row][column]),
                    counts[row][column] / Math.max(1.0, Arrays.stream(counts[row]).sum()),
                    false)));
  }

  private static Html curves(
      String title,
      String caption,
      Plot plot,
      Map<Label, Ranking> rankings,
      Function<Ranking, List<Plot.Point>> curve,
      ModelParts.Classes model,
      Optional<Plot.Point> threshold) {
    rankings.forEach(
        (label, ranking) ->
            plot.line(Groups.style(model.labels().indexOf(label)), curve.apply(ranking)));
    threshold.ifPresent(point -> plot.dots("ring bold", List.of(point)));
    return model.labels().size() == 2
        ? Html.figure(
            title,
            "For the class "
                + Text.quoted(rankings.keySet().iterator().next())
                + ". "
                + caption
                + (threshold.isPresent() ? " The ring is the model's threshold." : ""),
            plot.svg(title))
        : Html.figure(
            title,
            caption,
            plot.svg(title),
            Groups.legend(
                model.labels().stream().limit(Groups.COLOURS).map(Label::toString).toList()));
  }

  private static Optional<Html> calibration(
      Findings.Labels rows, List<Label> ranked, boolean calibrated) {
    if (!calibrated && ranked.size() > 1) {
      return Optional.empty();
    }
    IntFunction<Label> claim =
        row -> ranked.size() == 1 ? ranked.get(0) : rows.answers().get(row).label();
    List<Plot.Point> bins =
        Ranking.of(
                rows.truth().size(),
                row ->
                    calibrated
                        ? rows.answers().get(row).probability(claim.apply(row))
                        : rows.answers().get(row).score(),
                row -> rows.truth().get(row).equals(claim.apply(row)))
            .reliability();
    String subject = ranked.size() == 1 ? Text.quoted(ranked.get(0)) : "the predicted class";
    Plot plot =
        calibrated
            ? new Plot(Axis.share("probability of " + subject), Axis.share("share that is of it"))
                .diagonal()
            : new Plot(
                Axis.around("score", bins.stream().mapToDouble(Plot.Point::x)),
                Axis.share("share of " + subject));
    return Optional.of(
        Html.figure(
            "Calibration",
            calibrated
                ? "Probabilities can be taken at their word where the points lie on the dashed line."
                : "What each score has meant in these rows. The model was trained without probabilities.",
            plot.line("c0", bins).dots("dot c0", bins).svg("Calibration")));
  }

  private static List<Html> ofQuantities(Findings.Quantities rows) {
    int[] shown = EvenSample.positions(rows.truth().length, MOST_DOTS).toArray();
    List<Plot.Point> fits =
        Arrays.stream(shown)
            .mapToObj(row -> new Plot.Point(rows.predictions()[row], rows.truth()[row]))
            .toList();
    List<Plot.Point> errors =
        fits.stream().map(fit -> new Plot.Point(fit.x(), fit.y() - fit.x())).toList();
    Axis predicted = Axis.around("prediction", fits.stream().mapToDouble(Plot.Point::x));
    return List.of(
        Html.figure(
            "Targets and predictions",
            "A prediction on the dashed line is right.",
            new Plot(predicted, Axis.around("target", fits.stream().mapToDouble(Plot.Point::y)))
                .dots("dot c0", fits)
                .diagonal()
                .svg("Targets and predictions")),
        Html.figure(
            "Residuals",
            "A trend or a funnel here is something that the model has missed.",
            new Plot(
                    predicted,
                    Axis.around(
                        "target less prediction",
                        DoubleStream.concat(
                            DoubleStream.of(0), errors.stream().mapToDouble(Plot.Point::y))))
                .dots("dot c0", errors)
                .line(
                    "guide",
                    List.of(
                        new Plot.Point(predicted.least(), 0), new Plot.Point(predicted.most(), 0)))
                .svg("Residuals")));
  }
}
