package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.gramian.data.internal.output.Changes;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongFitTest {
  @TempDir Path folder;

  private Path noisyRows() throws IOException {
    Random random = new Random(1);
    return Files.write(
        folder.resolve("rows.libsvm"),
        Stream.generate(() -> random.doubles(3, -1, 1).toArray())
            .limit(15_000)
            .map(
                x ->
                    (x[0] * x[1] + 0.2 * random.nextGaussian() > 0 ? 1 : -1)
                        + " 1:"
                        + x[0]
                        + " 2:"
                        + x[1]
                        + " 3:"
                        + x[2])
            .toList());
  }

  @Test
  void aSignalLeavesTheModelSoFarBesideTheOutput() throws IOException {
    Stop stop = new Stop();
    ByteArrayOutputStream err =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int from, int length) {
            super.write(bytes, from, length);
            if (toString(StandardCharsets.UTF_8).contains("Training: ")) {
              stop.give();
            }
          }
        };
    Path output = folder.resolve("m");
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            false,
            true,
            new Changes(),
            stop);
    String[] command = {
      "train",
      noisyRows().toString(),
      "--kernel",
      "gaussian(gamma=100)",
      "-C",
      "1e6",
      "-o",
      output.toString()
    };
    assertThat(Gramian.run(command, terminal)).isEqualTo(Exit.INTERRUPTED);
    assertThat(output).doesNotExist();
    assertThat(Model.load(folder.resolve("m.partial")).supportVectors()).isPositive();
    assertThat(err.toString(StandardCharsets.UTF_8))
        .contains("run the same command with --warm-start");
  }

  @Test
  void onlyALongFitIsOfferedTheFasterWayAndOnlyOnce() throws IOException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Display display =
        new Display(
            new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                false,
                false),
            false);
    Shortcut shortcut =
        new Shortcut(Trainer.defaults(), Dataset.read(DataSource.of(noisyRows())), display);
    shortcut.consider(0.5, 20);
    assertThat(err.size()).isZero();
    shortcut.consider(0.05, 20);
    shortcut.consider(0.06, 30);
    assertThat(err.toString(StandardCharsets.UTF_8))
        .containsOnlyOnce("--approximate 1000")
        .containsPattern("accuracy was 0.7\\d* that way and 0.7\\d* exactly");
  }
}
