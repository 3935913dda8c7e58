package org.gramian.data.internal.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.InputStreamStatistics;

/**
 * The bytes of a file, taken out of gzip, bzip2, xz or a zip of one file.
 *
 * @param bytes are such that {@link Inputs#peek} can look ahead in them
 * @param fileName what the file is called without its packing
 */
public record Unpacked(InputStream bytes, String fileName) {
  private static final int BUFFER = 1 << 16;
  private static final int LONGEST_SIGNATURE = 12;
  private static final int MOST_KILOBYTES_FOR_XZ = 1 << 20;
  private static final Set<String> COMPRESSIONS =
      Set.of(
          CompressorStreamFactory.GZIP, CompressorStreamFactory.BZIP2, CompressorStreamFactory.XZ);

  public static Unpacked of(InputStream stream, String name) throws IOException {
    InputStream bytes =
        decompressed(
            stream instanceof Pipe ? stream : new BufferedInputStream(stream, BUFFER), name);
    if (!Zip.isNextIn(bytes)) {
      return new Unpacked(bytes, name.replaceFirst("(?i)\\.(gz|bz2|xz)$", ""));
    }
    Zip zip = Zip.read(bytes, name);
    return zip.files().size() == 1
        ? new Unpacked(
            new BufferedInputStream(zip.open(zip.files().get(0)), BUFFER), zip.files().get(0))
        : new Unpacked(zip.packed(), name);
  }

  private static InputStream decompressed(InputStream bytes, String name) throws IOException {
    String compression;
    try {
      compression =
          CompressorStreamFactory.detect(
              new ByteArrayInputStream(Inputs.peek(bytes, LONGEST_SIGNATURE)));
    } catch (CompressorException notCompressed) {
      return bytes;
    }
    if (!COMPRESSIONS.contains(compression)) {
      return bytes;
    }
    String kind = compression.equals(CompressorStreamFactory.GZIP) ? "gzip" : compression;
    try {
      CompressorInputStream plain =
          new CompressorStreamFactory(true, MOST_KILOBYTES_FOR_XZ)
              .createCompressorInputStream(compression, bytes);
      return new BufferedInputStream(
          new Unpacking(plain, ((InputStreamStatistics) plain)::getCompressedCount, name, kind),
          BUFFER);
    } catch (CompressorException e) {
      throw Unpacking.damaged(name, kind, e);
    }
  }
}
