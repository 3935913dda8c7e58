package org.gramian.data.internal.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.gramian.InputException;

/** Opens what users give us, and words the ways in which that fails. */
public final class Inputs {
  private static final int BUFFER = 1 << 16;

  private Inputs() {}

  public static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder. Name a file.");
    }
    try {
      // Unlike a channel's stream, this one copes with pipes.
      return new FileInputStream(file.toFile());
    } catch (FileNotFoundException e) {
      String cause =
          Files.exists(file)
              ? " may not be read. Check its permissions."
              : " does not exist. Check the path.";
      throw new InputException(file + cause, e);
    }
  }

  /** Returns the bytes of a stream, unpacked if they are gzipped, with support for marks. */
  public static InputStream unpacked(InputStream stream, String name) throws IOException {
    InputStream buffered = new BufferedInputStream(stream, BUFFER);
    byte[] magic = peek(buffered, 2);
    if (magic.length < 2 || magic[0] != 0x1f || magic[1] != (byte) 0x8b) {
      return buffered;
    }
    try {
      return new BufferedInputStream(new Gunzip(buffered, name), BUFFER);
    } catch (ZipException | EOFException e) {
      buffered.close();
      throw damagedArchive(name, e);
    }
  }

  /** Returns the next bytes of a stream that supports marks, and leaves them to be read. */
  public static byte[] peek(InputStream stream, int count) throws IOException {
    stream.mark(count);
    byte[] bytes = stream.readNBytes(count);
    stream.reset();
    return bytes;
  }

  private static InputException damagedArchive(String name, IOException cause) {
    return new InputException(
        name + ": the gzip data is damaged or cut short. Copy or compress the file again.", cause);
  }

  private static final class Gunzip extends GZIPInputStream {
    private final String name;

    Gunzip(InputStream compressed, String name) throws IOException {
      // Java 17 looks for a further gzip member only if it is told that bytes are waiting, which a
      // slow pipe does not promise.
      super(
          new FilterInputStream(compressed) {
            @Override
            public int available() {
              return 1;
            }
          },
          BUFFER);
      this.name = name;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        return super.read(bytes, offset, length);
      } catch (ZipException | EOFException e) {
        throw damagedArchive(name, e);
      }
    }
  }
}
