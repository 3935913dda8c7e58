package org.gramian.data.internal.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Vector;
import org.gramian.data.internal.cell.Dates;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Doubting;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.gram.EvenSample;

/**
 * A regression as a curve in its band: along its one column, or else along the dates of the rows.
 */
record CurveFigure(Findings findings) {
  private static final int GRID = 1000;
  private static final int MOST_DOTS = 1500;

  /** Of the range, on either side, to show how the band opens. */
  private static final double BEYOND = 0.05;

  private static final int LEAST_DATES = 10;

  static Optional<Html> of(Findings findings) {
    CurveFigure figure = new CurveFigure(findings);
    return findings.model().learner().classifies()
        ? Optional.empty()
        : figure.alongColumn().or(figure::alongDates);
  }

  private Optional<Html> alongColumn() {
    ModelParts model = findings.model();
    List<Field> fields = model.preprocessing().fields();
    if (fields.size() != 1
        || !(fields.get(0) instanceof ColumnsField table)
        || table.encoders().size() != 1
        || !(table.encoders().get(0) instanceof ColumnEncoder.OfNumber number)) {
      return Optional.empty();
    }
    NumberColumn column = NumberColumn.of(model, findings.data(), number);
    List<Plot.Point> points = targets(column::value);
    List<Plot.Point> training = training(number);
    DoubleSummaryStatistics range =
        Stream.concat(points.stream(), training.stream())
            .mapToDouble(Plot.Point::x)
            .filter(x -> !number.bounds().isWild(x))
            .summaryStatistics();
    double span = range.getMax() - range.getMin();
    if (!(span > 0)) {
      return Optional.empty();
    }
    double[] grid =
        IntStream.rangeClosed(0, GRID)
            .mapToDouble(k -> range.getMin() + span * ((1 + 2 * BEYOND) * k / GRID - BEYOND))
            .toArray();
    List<Example> examples =
        Arrays.stream(grid)
            .mapToObj(
                x ->
                    new Example(List.of(Vector.of(number.scale().apply(number.bounds().apply(x))))))
            .toList();
    List<Answer> answers =
        new Doubting(model)
            .add(
                model
                    .expansion()
                    .map(
                        examples,
                        findings.resources(),
                        (values, row) -> Answer.of(model.output(), values)),
                examples,
                findings.resources().threads());
    return Optional.of(answers)
        .filter(all -> all.stream().noneMatch(Answer::isEmpty))
        .map(all -> figure(column.axis(Arrays.stream(grid)), grid, all, training, points));
  }

  /** Returns the support vectors that have a value of their own. */
  private List<Plot.Point> training(ColumnEncoder.OfNumber number) {
    List<String> targets = findings.model().provenance().supportTargets();
    IntFunction<Vector> features =
        k -> (Vector) findings.model().expansion().support().get(k).fields().get(0);
    return EvenSample.positions(targets.size(), MOST_DOTS)
        .filter(k -> features.apply(k).get(1) == 0 && features.apply(k).get(2) == 0)
        .mapToObj(
            k ->
                new Plot.Point(
                    number.scale().invert(features.apply(k).get(0)),
                    Decimals.parse(targets.get(k))))
        .toList();
  }

  private List<Plot.Point> targets(ToDoubleFunction<Row> place) {
    List<Row> rows = findings.data().rows();
    return EvenSample.positions(rows.size(), MOST_DOTS)
        .mapToObj(
            row ->
                new Plot.Point(
                    place.applyAsDouble(rows.get(row)), findings.scores().truth().numbers()[row]))
        .filter(point -> !Double.isNaN(point.x()))
        .toList();
  }

  /** Several rows at one time make no curve. */
  private Optional<Html> alongDates() {
    ScoredRows data = findings.data();
    for (int next = 0; next < data.header().width() && !data.header().hasVectors(); next++) {
      int column = next;
      ToDoubleFunction<Row> time =
          row ->
              Notation.isDate(row.text(column))
                  ? row.anyNumber(column)
                  : Dates.parseBrief(row.text(column));
      double[] times = data.rows().stream().mapToDouble(time).takeWhile(Double::isFinite).toArray();
      if (times.length == data.rows().size()
          && Arrays.stream(times).distinct().count() >= Math.max(LEAST_DATES, 0.9 * times.length)) {
        int[] sorted =
            IntStream.range(0, times.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> times[row]))
                .mapToInt(row -> row)
                .toArray();
        int[] shown =
            EvenSample.positions(sorted.length, MOST_DOTS).map(place -> sorted[place]).toArray();
        return Optional.of(
            figure(
                Axis.ofDays(data.header().names().get(column), Arrays.stream(times)),
                Arrays.stream(shown).mapToDouble(row -> times[row]).toArray(),
                Fold.select(data.answers(), shown),
                List.of(),
                Arrays.stream(shown)
                    .mapToObj(
                        row -> new Plot.Point(times[row], findings.scores().truth().numbers()[row]))
                    .toList()));
      }
    }
    return Optional.empty();
  }

  private Html figure(
      Axis across,
      double[] places,
      List<Answer> answers,
      List<Plot.Point> training,
      List<Plot.Point> targets) {
    Function<ToDoubleFunction<Answer>, List<Plot.Point>> line =
        height ->
            IntStream.range(0, places.length)
                .mapToObj(k -> new Plot.Point(places[k], height.applyAsDouble(answers.get(k))))
                .toList();
    Plot plot =
        Plot.wide(
            across,
            Axis.around(
                findings.model().columns().target(),
                DoubleStream.concat(
                    answers.stream().map(Interval::of).flatMapToDouble(Interval::ends),
                    Stream.concat(training.stream(), targets.stream())
                        .mapToDouble(Plot.Point::y))));
    Optional<Double> asked = Interval.asked(findings.model());
    asked.ifPresent(
        share ->
            plot.band(
                "c0",
                line.apply(answer -> Interval.of(answer).lower()),
                line.apply(answer -> Interval.of(answer).upper())));
    String size = training.size() + targets.size() > GRID / 4 ? "speck " : "dot ";
    String title = "The curve";
    return Html.figure(
        title,
        "The line is the prediction"
            + asked
                .map(
                    share ->
                        ", and the band its "
                            + Interval.percent(share)
                            + " interval for a new observation")
                .orElse("")
            + ". Orange dots are these rows"
            + (training.isEmpty() ? "." : ", and grey ones the support vectors."),
        plot.dots(size + "c8", training)
            .dots(size + "c1", targets)
            .line("curve c0", line.apply(Answer::value))
            .svg(title));
  }
}
