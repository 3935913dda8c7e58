package org.gramian.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs the Python package's tests, and the checks of all the project's Python. */
class PythonTest {
  private static final Path ROOT = Path.of(System.getProperty("gramian.root"));
  private static final Path PACKAGE = ROOT.resolve("python");

  private static final List<String> CHECKS =
      List.of("ruff format --diff ..", "ruff check ..", "mypy", "pytest -q");
  private static final Map<String, Process> STARTED = new HashMap<>();

  @TempDir static Path logs;

  /** They run side by side, since each keeps only one core busy. */
  @BeforeAll
  static void startAll() throws IOException, InterruptedException {
    Optional<String> python = new PythonTools(PACKAGE).interpreter();
    String skipped =
        "Skipped ruff, mypy and the Python package's tests: neither micromamba, mamba, conda nor pip could install python/tools.txt. See python/target/install.log.";
    if (python.isEmpty()) {
      System.err.println(skipped);
    }
    assumeTrue(python.isPresent(), skipped);
    for (String check : CHECKS) {
      ProcessBuilder command =
          new ProcessBuilder(check.split(" ", -1))
              .directory(PACKAGE.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log(check).toFile());
      command.command().addAll(0, List.of(python.orElseThrow(), "-m"));
      command.environment().put("JAVA_HOME", System.getProperty("java.home"));
      STARTED.put(check, command.start());
    }
  }

  private static Path log(String check) {
    return logs.resolve(CHECKS.indexOf(check) + ".log");
  }

  @ParameterizedTest
  @FieldSource("CHECKS")
  void passes(String check) throws Exception {
    int status = STARTED.get(check).waitFor();
    assertThat(status).as(Files.readString(log(check))).isZero();
    Files.readAllLines(log(check)).stream()
        .filter(line -> line.matches("SKIPPED .*|\\d+ passed.*"))
        .forEach(System.out::println);
  }
}
