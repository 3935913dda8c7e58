package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Pipe;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.io.Unpacked;
import org.jspecify.annotations.Nullable;

/** A file or folder that is about to be read, with all that a format needs to know of it. */
final class OpenFile implements Closeable {
  private final Source source;
  private final Source.Part part;
  private final Map<String, String> earlierChoices;
  private final Remarks remarks;
  private final Unpacked unpacked;
  private @Nullable TextStart start;

  /**
   * Opens it.
   *
   * @param earlierChoices how the training data was read, if these rows are for a model
   * @param onPause is to run when a pipe's writer pauses; without it, looking ahead waits
   */
  OpenFile(
      Source source,
      Source.Part part,
      Map<String, String> earlierChoices,
      Remarks remarks,
      Optional<Runnable> onPause)
      throws IOException {
    this.source = source;
    this.part = part;
    this.earlierChoices = earlierChoices;
    this.remarks = remarks;
    InputStream raw = folder().isPresent() ? InputStream.nullInputStream() : part.opener().open();
    InputStream bytes = onPause.isPresent() && part.isPipe() ? Pipe.of(raw, onPause.get()) : raw;
    try {
      this.unpacked = Unpacked.of(bytes, part.name());
    } catch (IOException | RuntimeException e) {
      bytes.close();
      throw e;
    }
  }

  String name() {
    return part.name();
  }

  /** Returns what follows the last point in its name, in lower case and without any packing. */
  String ending() {
    String name = unpacked.fileName().toLowerCase(Locale.ROOT);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  Optional<Path> folder() {
    return part.path().filter(Files::isDirectory);
  }

  Source source() {
    return source;
  }

  boolean hasLabels() {
    return part.labels().isPresent();
  }

  /** Opens a file that belongs with this one. */
  OpenFile beside(Path file) throws IOException {
    return new OpenFile(
        source, Source.Part.of(file, Optional.empty()), earlierChoices, remarks, Optional.empty());
  }

  Map<String, String> earlierChoices() {
    return earlierChoices;
  }

  Remarks remarks() {
    return remarks;
  }

  InputStream bytes() {
    return unpacked.bytes();
  }

  TextStart start() throws IOException {
    if (start == null) {
      if (folder().isPresent()) {
        throw new InputException(name() + " is a folder. Name a file.");
      }
      start = TextStart.of(name(), bytes(), source.dialect(), remarks);
    }
    return start;
  }

  Lines lines() throws IOException {
    return new Lines(name(), Decoding.reader(bytes(), start().charset()));
  }

  @Override
  public void close() throws IOException {
    bytes().close();
  }
}
