package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.gramian.data.Learner;
import org.gramian.data.internal.io.Decimals;
import org.gramian.pipeline.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Models that a release saved. These files never change; a new version of the format gets a folder
 * beside them.
 */
class SavedModelsTest {
  private static final Path MODELS = Shell.ROOT.resolve("cli/src/test/models");

  /** The folder of the version that is written today. */
  private static final String CURRENT = "2";

  @TempDir Path folder;

  static List<Path> models() throws IOException {
    try (Stream<Path> files = Files.walk(MODELS)) {
      return files.filter(file -> file.toString().endsWith(".model")).sorted().toList();
    }
  }

  /** Returns the one other file of the model's name whose ending starts so. */
  private static Path beside(Path model, String ending) throws IOException {
    try (Stream<Path> files = Files.list(model.getParent())) {
      return files
          .filter(
              file -> file.toString().startsWith(model.toString().replaceFirst("model$", ending)))
          .findFirst()
          .orElseThrow();
    }
  }

  @ParameterizedTest
  @MethodSource("models")
  void predictsWhatItDidWhenItWasSaved(Path model) throws IOException {
    String[] now =
        new Shell(folder)
            .succeed("predict '" + model + "' '" + beside(model, "rows") + "'")
            .out()
            .split("[,\r\n]+", -1);
    String[] then = Files.readString(beside(model, "predictions")).split("[,\r\n]+", -1);
    assertThat(now).hasSameSizeAs(then);
    for (int cell = 0; cell < then.length; cell++) {
      if (Decimals.isNumber(then[cell])) {
        assertThat(Double.parseDouble(now[cell]))
            .isCloseTo(Double.parseDouble(then[cell]), within(1e-9));
      } else {
        assertThat(now[cell]).isEqualTo(then[cell]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("models")
  void losesNothingOnTheWayThroughMemory(Path model) throws IOException {
    Model.load(model).save(folder.resolve("again"));
    assertThat(new Shell(folder).succeed("inspect --json ~/again").out())
        .isEqualTo(new Shell(folder).succeed("inspect --json '" + model + "'").out());
    if (model.getParent().endsWith(CURRENT)) {
      assertThat(folder.resolve("again")).hasSameBinaryContentAs(model);
    }
  }

  @Test
  void everyLearnerHasOne() throws IOException {
    Set<Learner> learners = EnumSet.noneOf(Learner.class);
    for (Path model : models()) {
      learners.add(Model.load(model).learner());
    }
    assertThat(learners).containsExactly(Learner.values());
  }
}
