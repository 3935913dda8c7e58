package org.gramian.data.internal.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;
import org.gramian.InputException;

/** A zip file. It is held in memory, packed, since its list of files is at its end. */
public final class Zip {
  private static final int SIGNATURE = 4;

  private final String name;
  private final byte[] bytes;
  private final ZipFile archive;

  private Zip(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
    try {
      this.archive = ZipFile.builder().setByteArray(bytes).get();
    } catch (IOException e) {
      throw Unpacking.damaged(name, "zip", e);
    }
  }

  public static boolean isNextIn(InputStream in) throws IOException {
    byte[] start = Inputs.peek(in, SIGNATURE);
    return ZipArchiveInputStream.matches(start, start.length);
  }

  /** Reads a stream to its end, and closes it. */
  public static Zip read(InputStream in, String name) throws IOException {
    try (in) {
      byte[] bytes = in.readNBytes(Limits.UNPACKED);
      if (in.read() >= 0) {
        throw new InputException(name + " is a zip file over the limit of 1 GB. Unpack it first.");
      }
      return new Zip(name, bytes);
    }
  }

  public int size() {
    return bytes.length;
  }

  InputStream packed() {
    return new ByteArrayInputStream(bytes);
  }

  /** Returns the paths of its files, without the hidden ones that macOS adds. */
  public List<String> files() {
    return Collections.list(archive.getEntries()).stream()
        .map(ZipArchiveEntry::getName)
        .filter(path -> !path.endsWith("/") && !path.matches("(?s)(.*/)?\\.[^/]*"))
        .toList();
  }

  public InputStream open(String file) {
    ZipArchiveEntry entry = archive.getEntry(file);
    if (!archive.canReadEntryData(entry)) {
      throw new InputException(
          name + " has a password, or an unusual kind of compression. Unpack it first.");
    }
    try {
      InputStream checked =
          ChecksumInputStream.builder()
              .setInputStream(archive.getInputStream(entry))
              .setChecksum(new CRC32())
              .setExpectedChecksumValue(entry.getCrc())
              .setCountThreshold(Long.MAX_VALUE)
              .get();
      return new Unpacking(checked, this::size, name, "zip");
    } catch (IOException e) {
      throw Unpacking.damaged(name, "zip", e);
    }
  }
}
