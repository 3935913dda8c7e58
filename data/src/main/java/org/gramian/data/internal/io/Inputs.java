package org.gramian.data.internal.io;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gramian.InputException;

/** Opens what users give us, and words the ways in which that fails. */
public final class Inputs {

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

  /** Returns the bytes of a stream, unpacked if they are packed, with support for marks. */
  public static InputStream unpacked(InputStream stream, String name) throws IOException {
    return Unpacked.of(stream, name).bytes();
  }

  /** Returns the next bytes of a pipe or a stream with marks, and leaves them to be read. */
  public static byte[] peek(InputStream stream, int count) throws IOException {
    if (stream instanceof Pipe pipe) {
      return pipe.peek(count);
    }
    stream.mark(count);
    byte[] bytes = stream.readNBytes(count);
    stream.reset();
    return bytes;
  }
}
