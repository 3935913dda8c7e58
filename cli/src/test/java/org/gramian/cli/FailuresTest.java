package org.gramian.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void memoryThatRunsOutAgainInClosingGivesAdvice() {
    OutOfMemoryError spare = new OutOfMemoryError();
    Closeable file =
        () -> {
          throw spare;
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, UTF_8),
            false,
            false);

    int status =
        Failures.statusOf(
            () -> {
              try (file) {
                throw spare;
              }
            },
            terminal);

    assertThat(status).isEqualTo(Exit.FAILED);
    assertThat(err.toString(UTF_8)).contains("GRAMIAN_OPTS=-Xmx").doesNotContain("bug");
  }
}
