package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WarningsTest {
  private static String table(String header, IntFunction<String> row) {
    return IntStream.range(0, 300)
        .mapToObj(row)
        .collect(Collectors.joining(" / ", header + " / ", ""));
  }

  private static List<String> warnings(Trainer trainer, Dataset data) {
    List<String> notes = new ArrayList<>();
    Listener listener =
        new Listener() {
          @Override
          public void note(String message) {
            notes.add(message);
          }
        };
    trainer.resources(Resources.defaults().listener(listener)).fit(data);
    return notes.stream().filter(note -> note.startsWith("Warning")).toList();
  }

  static Stream<Arguments> flaws() {
    Random random = new Random(0);
    return Stream.of(
        Arguments.of(
            "\"extra\" has the same value",
            table("x,extra,y", row -> random.nextDouble() + ",7," + row % 2)),
        Arguments.of(
            "\"extra\" has values that all but give",
            table(
                "x,extra,y",
                row ->
                    random.nextDouble()
                        + ","
                        + (row % 5 == 0 ? random.nextDouble() : "NA")
                        + ","
                        + (row % 5 == 0))),
        Arguments.of(
            "\"extra\" has values that all but give",
            table("x,extra,y", row -> random.nextDouble() + ",s" + row % 6 + ",c" + row % 3)),
        Arguments.of(
            "\"extra\" has values that all but give",
            table(
                "x,extra,y",
                row -> random.nextDouble() + "," + Math.sin(row) + "," + Math.exp(Math.sin(row)))),
        Arguments.of(
            "has only 4% of the rows",
            table("x,y", row -> random.nextDouble() + "," + (row % 25 == 0))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("flaws")
  void inspectionAndTrainingPointOutAFlaw(String warning, String rows) {
    assertThat(Samples.csv(rows).warnings()).singleElement().asString().contains(warning);
    assertThat(warnings(Trainer.defaults(), Samples.csv(rows)))
        .anyMatch(note -> note.contains(warning));
  }

  @Test
  void soundDataGetsNoWarningEvenInTheOrderOfItsClasses() {
    Random random = new Random(1);
    Dataset sorted =
        Samples.csv(
            table(
                "x,flag,y",
                row ->
                    ((row < 150 ? 0 : 1) + random.nextGaussian() / 3)
                        + ","
                        + (row == 7 ? 1 : 0)
                        + ","
                        + row / 150));
    assertThat(warnings(Trainer.defaults(), sorted)).isEmpty();
  }

  @Test
  void unscaledFeaturesAndExtremeWidthsArePointedOut() {
    Dataset data = Samples.csv(Samples.table(1, 200, 2));
    assertThat(warnings(Trainer.defaults().scale(Scaling.NONE), data))
        .anyMatch(note -> note.contains("\"size\" ranges"));
    assertThat(warnings(Trainer.defaults().kernel("gaussian(gamma=1e4)"), data))
        .singleElement()
        .asString()
        .contains("nearly the identity");
    assertThat(warnings(Trainer.defaults().kernel("gaussian(gamma=1e-5)"), data))
        .singleElement()
        .asString()
        .contains("nearly constant");
    assertThat(warnings(Trainer.defaults().epsilon(0), Samples.csv(Samples.table(1, 200, 0))))
        .singleElement()
        .asString()
        .contains("rows are support vectors");
  }
}
