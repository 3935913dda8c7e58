package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The generator of the bundled examples, and the check that they are what it makes. */
class ExampleDataTest {
  private static final List<String> MODELS = List.of("axial", "radial", "screw");
  private static final double[] BEST_SPEEDS = {1300, 1500, 1700};

  /** A pump wears when it runs far from its model's best speed and 60 degrees, or shakes. */
  static String pumps(long seed, int count) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("model,speed,temperature,vibration,worn\n");
    for (int pump = 0; pump < count; pump++) {
      int model = random.nextInt(MODELS.size());
      double speed = 1500 + 250 * random.nextGaussian();
      double temperature = 60 + 12 * random.nextGaussian();
      double vibration = 1 + 4 * random.nextDouble();
      double strain =
          StrictMath.hypot((speed - BEST_SPEEDS[model]) / 250, (temperature - 60) / 12)
              + vibration / 8;
      boolean worn = strain + 0.1 * random.nextGaussian() > 1.9;
      String measured = random.nextInt(25) == 0 ? "NA" : Numbers.rounded(vibration, 2);
      text.append(
          String.join(
              ",",
              MODELS.get(model),
              Numbers.rounded(speed, 4),
              Numbers.rounded(temperature, 3),
              measured,
              worn ? "yes" : "no"));
      text.append('\n');
    }
    return text.toString();
  }

  /** Weekly depths to the water in a well, which follow the seasons and slowly sink. */
  static String well(int from, int to) {
    Random random = new Random(from);
    return IntStream.range(from, to)
        .mapToObj(
            week -> {
              double years = week * 7 / 365.25;
              double depth =
                  12
                      + 0.3 * years
                      + 0.6 * StrictMath.sin(2 * Math.PI * years)
                      + 0.2 * StrictMath.cos(4 * Math.PI * years)
                      + 0.12 * random.nextGaussian();
              return LocalDate.of(2021, 1, 4).plusWeeks(week)
                  + ","
                  + Numbers.rounded(depth, 4)
                  + "\n";
            })
        .collect(Collectors.joining("", "date,depth\n", ""));
  }

  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("pumps.csv", pumps(1, 600)),
        Arguments.of("pumps-test.csv", pumps(2, 200)),
        Arguments.of("well.csv", well(0, 156)),
        Arguments.of("well-later.csv", well(156, 208)),
        Arguments.of("sites.fasta", new StructuredExamples().sites()),
        Arguments.of("tickets.csv", new StructuredExamples().tickets()),
        Arguments.of("sentences.tsv", new StructuredExamples().sentences()),
        Arguments.of("networks.graphml", new StructuredExamples().networks()),
        Arguments.of("compounds.csv", new StructuredExamples().compounds()),
        Arguments.of("churn/churn.csv", new JourneyData(1).customers(1000, true)),
        Arguments.of("churn/holdout.csv", new JourneyData(2).customers(600, true)),
        Arguments.of("churn/new.csv", new JourneyData(3).customers(20, false)),
        Arguments.of("motifs/peaks.fa", new JourneyData(4).sequences("peak", 200, 80, 0.9)),
        Arguments.of("motifs/background.fa", new JourneyData(5).sequences("random", 200, 80, 0)),
        Arguments.of(
            "motifs/candidates.fa", new JourneyData(6).sequences("candidate", 100, 80, 0.2)),
        Arguments.of("solubility.csv", new JourneyData(7).compounds(150)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void theBundledFileIsGenerated(String name, String content) throws IOException {
    Path file = Shell.ROOT.resolve("examples").resolve(name);
    if (Boolean.getBoolean("gramian.regenerate")) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, content);
    }
    assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(content);
  }
}
