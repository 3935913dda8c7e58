package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.gramian.Tree;
import org.junit.jupiter.api.Test;

class LimitsTest {
  /** Returns a start, and then one byte without end. */
  private static InputStream endless(String start, char filler) {
    return new SequenceInputStream(
        new ByteArrayInputStream(start.getBytes(StandardCharsets.UTF_8)),
        new InputStream() {
          @Override
          public int read() {
            return filler;
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            Arrays.fill(into, offset, offset + length, (byte) filler);
            return length;
          }
        });
  }

  @Test
  void aLineWithoutEndIsRefused() {
    assertThatThrownBy(() -> Dataset.read(DataSource.of(endless("1 1:1\n#", 'x'), "a.libsvm")))
        .hasMessageContaining("a.libsvm, line 2: the line is longer than the limit");
    assertThatThrownBy(() -> Dataset.read(DataSource.of(endless(">a\nA\n", 'C'), "a.fa")))
        .hasMessageContaining("a.fa, line 3: the line is longer than the limit");
  }

  @Test
  void tooManyColumnsAreRefused() {
    assertThatThrownBy(() -> Samples.csv("a" + ",".repeat(500_000)))
        .hasMessageContaining("more columns than the limit of 200,000");
  }

  @Test
  void whatUnpacksBeyondReasonIsRefused() throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream packed = new GZIPOutputStream(member)) {
      packed.write(("#" + " ".repeat(1 << 22) + "\n").getBytes(StandardCharsets.US_ASCII));
    }
    InputStream bomb =
        new SequenceInputStream(
            Collections.enumeration(
                Stream.generate(() -> new ByteArrayInputStream(member.toByteArray()))
                    .limit(1000)
                    .toList()));
    assertThatThrownBy(() -> Dataset.read(DataSource.of(bomb, "a.libsvm.gz")))
        .hasMessageContaining("over 500 times its size");
  }

  @Test
  void nestingBeyondTheLimitsIsRefused() {
    assertThatThrownBy(() -> Tree.parse("(a".repeat(100_001)))
        .hasMessageContaining("deeper than the limit of 100,000");
    assertThatThrownBy(() -> Trainer.defaults().kernel("normalize(".repeat(100_000)))
        .hasMessageContaining("50 deep");
    assertThatThrownBy(() -> Trainer.defaults().kernel("linear()+".repeat(100_000)))
        .hasMessageContaining("2,000 kernels");
  }
}
