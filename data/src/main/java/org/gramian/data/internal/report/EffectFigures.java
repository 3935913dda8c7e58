package org.gramian.data.internal.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.explain.ClassFunction;
import org.gramian.data.internal.explain.ColumnReasons;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.text.Text;

/** What each of the strongest columns adds to the score, by its value. */
record EffectFigures(
    ModelParts model, ScoredRows sample, List<List<ColumnReasons.Reason>> reasons, String score) {
  private static final int MOST_ROWS = 200;
  private static final int LEAST_ROWS = 20;
  private static final int TOP = 4;
  private static final int MOST_LEVELS = 12;

  static List<Html> of(Findings findings) {
    ModelParts model = findings.model();
    Optional<ColumnReasons> byColumn =
        Optional.of(model)
            .filter(own -> own.preprocessing().columns().size() > 1)
            .flatMap(ColumnReasons::of);
    if (byColumn.isEmpty()) {
      return List.of();
    }
    ScoredRows sample =
        findings.data().sample(Math.max(LEAST_ROWS, byColumn.get().affordable(MOST_ROWS)));
    ClassFunction function = ClassFunction.of(model).get(0);
    return new EffectFigures(
            model,
            sample,
            byColumn
                .get()
                .of(
                    sample.examples(model, findings.resources()),
                    Collections.nCopies(sample.rows().size(), function.coefficients()),
                    findings.resources().threads()),
            function.label().isEmpty()
                ? "the prediction"
                : "the score for " + Text.quoted(function.label()))
        .figures();
  }

  private List<Html> figures() {
    return IntStream.range(0, reasons.get(0).size())
        .boxed()
        .sorted(Comparator.comparingDouble(column -> -effects(column).map(Math::abs).sum()))
        .flatMap(column -> figure(column).stream())
        .limit(TOP)
        .toList();
  }

  private DoubleStream effects(int column) {
    return reasons.stream().mapToDouble(row -> row.get(column).value());
  }

  private Optional<Html> figure(int column) {
    String name = reasons.get(0).get(column).column();
    double[] effects = effects(column).toArray();
    return model
        .preprocessing()
        .encoders()
        .filter(encoder -> encoder.column().equals(name))
        .findFirst()
        .flatMap(
            encoder ->
                encoder instanceof ColumnEncoder.OfNumber number
                    ? ofNumber(NumberColumn.of(model, sample, number), effects)
                    : Optional.of(ofCategory((ColumnEncoder.OfCategory) encoder, effects)));
  }

  private Optional<Html> ofNumber(NumberColumn column, double[] effects) {
    List<Plot.Point> points =
        IntStream.range(0, effects.length)
            .mapToObj(row -> new Plot.Point(column.value(sample.rows().get(row)), effects[row]))
            .filter(
                point -> !Double.isNaN(point.x()) && !column.encoder().bounds().isWild(point.x()))
            .toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    Axis across = column.axis(points.stream().mapToDouble(Plot.Point::x));
    String title = "Effect of " + column.encoder().column();
    return Optional.of(
        Html.figure(
            title,
            "What it adds to "
                + score
                + " in each row. Spread at one value comes from other columns acting with it.",
            new Plot(
                    across,
                    Axis.around(
                        "Shapley value",
                        DoubleStream.concat(
                            DoubleStream.of(0), points.stream().mapToDouble(Plot.Point::y))))
                .line(
                    "guide",
                    List.of(new Plot.Point(across.least(), 0), new Plot.Point(across.most(), 0)))
                .dots("dot c0", points)
                .svg(title)));
  }

  private Html ofCategory(ColumnEncoder.OfCategory encoder, double[] effects) {
    int position = model.preprocessing().position(sample.header(), encoder.column());
    Map<Integer, DoubleSummaryStatistics> byLevel =
        IntStream.range(0, effects.length)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    row -> encoder.levelOf(sample.rows().get(row).text(position)),
                    TreeMap::new,
                    Collectors.summarizingDouble(row -> effects[row])));
    return Html.figure(
        "Effect of " + encoder.column(),
        "What each "
            + (byLevel.size() > MOST_LEVELS ? "of its commonest values" : "value")
            + " adds to "
            + score
            + " on average.",
        Tables.bars(
            byLevel.entrySet().stream()
                .sorted(Comparator.comparingLong(level -> -level.getValue().getCount()))
                .limit(MOST_LEVELS)
                .map(
                    level ->
                        new Findings.Bar(
                            level.getKey() < 0
                                ? "a new value"
                                : encoder
                                    .featureName(level.getKey())
                                    .substring(encoder.column().length() + 1),
                            level.getValue().getAverage()))
                .sorted(Comparator.comparingDouble(bar -> -bar.value()))
                .toList()));
  }
}
