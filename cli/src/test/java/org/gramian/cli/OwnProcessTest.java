package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Redirections, signals and small heaps, which need a JVM of their own. */
@Timeout(120)
class OwnProcessTest {
  @TempDir Path folder;

  private ProcessBuilder command(String line) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(
        List.of("-Xmx64m", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
    words.addAll(List.of(new Shell(folder).words(line)));
    return new ProcessBuilder(words).redirectErrorStream(true);
  }

  private static String output(ProcessBuilder command, int status) throws Exception {
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(status);
    return output;
  }

  private Path dataWithModel() throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/stdin")), "this system has no /dev/stdin");
    Shell shell = new Shell(folder);
    Path data = shell.write("d", "+1 1:0 / -1 1:1");
    shell.succeed("train ~/d -o ~/m");
    return data;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"predict ~/m - -o ~/d", "train - -o ~/d", "predict ~/m /dev/stdin -o ~/d"})
  void aRedirectedInputIsNeverTheOutput(String line) throws Exception {
    Path data = dataWithModel();
    assertThat(output(command(line).redirectInput(data.toFile()), 2)).contains("is also an input");
    assertThat(data).hasContent("+1 1:0\n-1 1:1");
  }

  @Test
  void writingToStdoutByNameKeepsWhatItIsAppendedTo() throws Exception {
    dataWithModel();
    Path log = new Shell(folder).write("log", "earlier");
    output(
        command("predict ~/m ~/d -o /dev/stdout")
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())),
        0);
    assertThat(log).content().startsWith("earlier\nprediction");
  }

  @Test
  void aSignalLeavesNoTemporaryFileOfACommandThatWaitsForInput() throws Exception {
    dataWithModel();
    Process process = command("report ~/m - -o ~/page").start();
    while (files() == 2 && process.isAlive()) {
      Thread.sleep(10);
    }
    process.toHandle().destroy();
    assertThat(process.waitFor()).isNotZero();
    assertThat(files()).isEqualTo(2);
  }

  private long files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.count();
    }
  }

  /** A batch of all the pairs' values would take 160 MB, and tables of their weights 240 MB. */
  @ParameterizedTest
  @ValueSource(strings = {"--probability", "--kernel linear()"})
  void manyClassesArePredictedInASmallHeap(String options) throws Exception {
    Random random = new Random(1);
    Shell shell = new Shell(folder);
    shell.write(
        "d",
        IntStream.range(0, 400)
            .mapToObj(
                row ->
                    IntStream.rangeClosed(1, 1500)
                        .mapToObj(feature -> " " + feature + ":" + random.nextInt(1, 9))
                        .collect(Collectors.joining("", "" + row % 200, "")))
            .collect(Collectors.joining("\n")));
    shell.succeed("train ~/d --learner svc -o ~/m " + options);
    assertThat(output(command("predict ~/m ~/d -q --threads 2"), 0))
        .isEqualTo(shell.succeed("predict ~/m ~/d").out());
  }
}
