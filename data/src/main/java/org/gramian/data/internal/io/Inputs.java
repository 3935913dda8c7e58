package org.gramian.data.internal.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
      return new BufferedInputStream(Gunzip.of(buffered, name), BUFFER);
    } catch (ZipException | EOFException e) {
      buffered.close();
      throw Gunzip.damaged(name);
    }
  }

  /** Returns the next bytes of a stream that supports marks, and leaves them to be read. */
  public static byte[] peek(InputStream stream, int count) throws IOException {
    stream.mark(count);
    byte[] bytes = stream.readNBytes(count);
    stream.reset();
    return bytes;
  }
}
