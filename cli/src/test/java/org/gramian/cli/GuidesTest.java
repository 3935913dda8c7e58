package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of each guide, and checks what the guide says of them. */
class GuidesTest {

  @TempDir Path folder;

  /** Returns the results by command, the last of each name. */
  private Map<String, Shell.Result> follow(String guide) throws IOException {
    Map<String, Shell.Result> results = new HashMap<>();
    for (String command : Manual.commands(Shell.ROOT.resolve("docs/guides/" + guide))) {
      Shell.Result result = new Shell(folder).succeed(command);
      results.put(
          command.substring(0, command.indexOf(' '))
              + (command.matches("explain \\S+ \\w.*") ? " rows" : "")
              + (command.startsWith("explain") && command.contains(" -o ") ? " saved" : ""),
          result);
    }
    return results;
  }

  @Test
  void aMessyTableBecomesAModelThatAServiceLoads() throws IOException {
    Map<String, Shell.Result> results = follow("table.md");

    assertThat(results.get("inspect").out())
        .contains(
            "Left out as an id: \"customer\"",
            "\"country\" has the same value",
            "\"refund\" has values that all but give",
            "has only");
    assertThat(
            new Shell(folder)
                .succeed("evaluate --json ~/churn.model examples/churn/holdout.csv")
                .number("auc"))
        .isGreaterThan(0.9);
    String[] cells =
        Files.readAllLines(Shell.ROOT.resolve("examples/churn/new.csv")).get(1).split(";", -1);
    Prediction served =
        Model.load(folder.resolve("churn.model"))
            .predict(
                Map.of(
                    "plan",
                    cells[2],
                    "spend",
                    Double.valueOf(cells[3].replace(',', '.')),
                    "calls",
                    cells[4],
                    "last_login",
                    cells[5]));
    assertThat(Files.readAllLines(folder.resolve("scores.csv")).get(1))
        .startsWith(cells[0] + ",")
        .endsWith("," + served.probability("yes"));
  }

  @Test
  void measurementsBecomeACurveInABandThatHoldsThem() throws IOException {
    Map<String, Shell.Result> results = follow("measurements.md");
    assertThat(Files.readAllLines(folder.resolve("forecast.csv")))
        .hasSize(53)
        .first()
        .isEqualTo("prediction,sd");
    assertThat(results.get("predict").out()).startsWith("prediction,sd,lower,upper,novelty\n");
    assertThat(Files.readString(folder.resolve("well.html")))
        .contains("The curve", "band c0", "Predictions with their intervals", "Coverage", ">2024<");
    Shell.Result scores =
        new Shell(folder).succeed("evaluate --json ~/covered.model examples/well-later.csv");
    assertThat(scores.number("rmse")).isLessThan(0.16);
    assertThat(scores.number("coverage")).isGreaterThan(0.85);
  }

  @Test
  void thePlantedMotifComesFirstAndSequencesAreAccountedFor() throws IOException {
    Map<String, Shell.Result> results = follow("sequences.md");

    assertThat(
            results
                .get("explain")
                .out()
                .lines()
                .filter(line -> line.startsWith("bound"))
                .findFirst()
                .orElseThrow())
        .contains(JourneyData.MOTIF);
    assertThat(results.get("explain rows").out()).contains("The strongest stretch is");
    assertThat(results.get("train").err()).contains("too short", "letters outside its alphabet");
    assertThat(Files.readAllLines(folder.resolve("ranked.csv")))
        .hasSize(101)
        .element(100)
        .asString()
        .startsWith("candidate100,");
  }

  @Test
  void learnedWeightsStandBesideSimplerChoicesAndBadSmilesAreNamed() throws IOException {
    Map<String, Shell.Result> results = follow("molecules.md");

    assertThat(results.get("tune").err()).contains("Skipped 3 bad rows", "line 42");
    assertThat(results.get("explain").out())
        .contains("learned weights", "plain average", " alone", "Cl");
  }
}
