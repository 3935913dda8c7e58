package org.gramian.data.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpillTest {
  @TempDir Path folder;

  @Test
  void aFullDiskIsAClearError() throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full), "this system has no device that is always full");
    try (Spill spill = new Spill(folder, FileChannel.open(full, StandardOpenOption.WRITE))) {
      assertThatThrownBy(() -> spill.add(new byte[100]))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContaining("the spill folder " + folder + " failed")
          .hasMessageContaining("Make room");
    }
  }

  @Test
  void bytesTakeThePlaceOfThoseThatWereReleased() throws IOException {
    try (Spill spill = Spill.in(folder)) {
      Spill.Extent first = spill.add(new byte[] {1, 2, 3});
      Spill.Extent second = spill.add(new byte[] {4});
      spill.release(first);
      List<Spill.Extent> later =
          Stream.of(new byte[] {5, 6}, new byte[] {7, 8}, new byte[] {9}).map(spill::add).toList();
      assertThat(later).extracting(Spill.Extent::start).containsExactly(0L, 4L, 2L);
      assertThat(Stream.concat(Stream.of(second), later.stream()).map(spill::get))
          .containsExactly(new byte[] {4}, new byte[] {5, 6}, new byte[] {7, 8}, new byte[] {9});
    }
    assertThat(folder).isEmptyDirectory();
  }
}
