package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.text.Numbers;

/** How often the targets are where the model said they would be. */
record CoverageFigures(ModelParts model, Truth truth, List<Answer> answers, double asked) {
  private static final int MOST_BARS = 80;
  private static final int MOST_CLASSES = 8;

  /** A third of fewer rows says little. */
  private static final int LEAST_FOR_THIRDS = 30;

  static List<Html> of(Findings findings) {
    Truth truth = findings.scores().truth();
    return Interval.asked(findings.model())
        .map(
            asked -> new CoverageFigures(findings.model(), truth, findings.data().answers(), asked))
        .map(
            own ->
                truth.hasClasses()
                    ? List.of(own.coverage())
                    : List.of(own.intervals(), own.coverage()))
        .orElse(List.of());
  }

  private boolean holds(int row) {
    Answer answer = answers.get(row);
    return truth.hasClasses()
        ? answer.doubt().holds(truth, row)
        : Interval.of(answer).holds(truth.numbers()[row]);
  }

  private int[] inOrderOf(ToDoubleFunction<Answer> key) {
    return IntStream.range(0, answers.size())
        .boxed()
        .sorted(Comparator.comparingDouble(row -> key.applyAsDouble(answers.get(row))))
        .mapToInt(row -> row)
        .toArray();
  }

  private Html intervals() {
    int[] sorted = inOrderOf(Answer::value);
    int[] shown =
        EvenSample.positions(sorted.length, MOST_BARS).map(place -> sorted[place]).toArray();
    List<Interval> bars =
        Arrays.stream(shown).mapToObj(row -> Interval.of(answers.get(row))).toList();
    Function<Boolean, List<Plot.Point>> targets =
        inside ->
            IntStream.range(0, shown.length)
                .filter(k -> holds(shown[k]) == inside)
                .mapToObj(k -> new Plot.Point(k + 1, truth.numbers()[shown[k]]))
                .toList();
    String title = "Predictions with their intervals";
    return Html.figure(
        title,
        "Each bar is the "
            + Interval.percent(asked)
            + " interval of one of "
            + Numbers.count(shown.length, "row", "rows")
            + ", and its dot the target.",
        Plot.wide(
                new Axis(
                    "rows, in the order of their predictions", 0, shown.length + 1, tick -> ""),
                Axis.around(
                    model.columns().target(),
                    DoubleStream.concat(
                        bars.stream().flatMapToDouble(Interval::ends),
                        Arrays.stream(shown).mapToDouble(row -> truth.numbers()[row]))))
            .lines(
                "interval c0",
                IntStream.range(0, shown.length)
                    .mapToObj(
                        k ->
                            List.of(
                                new Plot.Point(k + 1, bars.get(k).lower()),
                                new Plot.Point(k + 1, bars.get(k).upper())))
                    .toList())
            .dots("dot c0", targets.apply(true))
            .dots("dot c1", targets.apply(false))
            .svg(title),
        Groups.legend(List.of("inside", "outside")));
  }

  private Html coverage() {
    List<Findings.Bar> bars =
        new ArrayList<>(
            List.of(
                new Findings.Bar("meant to be", asked),
                share("all rows", IntStream.range(0, answers.size()))));
    if (answers.size() >= LEAST_FOR_THIRDS) {
      boolean byNovelty = model.uncertainty().coverage().isPresent();
      int[] sorted =
          inOrderOf(answer -> byNovelty ? answer.doubt().novelty() : answer.doubt().sd());
      int third = sorted.length / 3;
      bars.add(
          share(
              byNovelty ? "the least novel third" : "the surest third",
              Arrays.stream(sorted, 0, third)));
      bars.add(
          share(
              byNovelty ? "the most novel third" : "the least sure third",
              Arrays.stream(sorted, sorted.length - third, sorted.length)));
    }
    truth.sizes().keySet().stream()
        .limit(MOST_CLASSES)
        .forEach(
            label ->
                bars.add(
                    share(
                        "class " + label,
                        IntStream.range(0, answers.size())
                            .filter(row -> truth.labels().get(row).equals(label)))));
    return Html.figure(
        "Coverage",
        "The share of the targets that are in their "
            + (truth.hasClasses() ? "sets of plausible classes" : "intervals")
            + ". The first figure is meant for all the rows together, give or take "
            + Numbers.rounded(2 * Math.sqrt(asked * (1 - asked) / answers.size()), 1)
            + " by chance.",
        Tables.bars(bars));
  }

  private Findings.Bar share(String name, IntStream rows) {
    return new Findings.Bar(name, rows.map(row -> holds(row) ? 1 : 0).average().orElseThrow());
  }
}
