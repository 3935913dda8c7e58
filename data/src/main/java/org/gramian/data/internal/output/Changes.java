package org.gramian.data.internal.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.io.AtomicFile;

/** Writes a command's outputs, and knows what to say of them if the command then fails. */
public final class Changes {
  private final List<String> whole = new CopyOnWriteArrayList<>();
  private final List<String> begun = new CopyOnWriteArrayList<>();

  public void write(Path file, AtomicFile.Content content) throws IOException {
    String name = file.toString();
    boolean inPlace = AtomicFile.isDevice(file);
    AtomicFile.write(file, inPlace ? out -> content.writeTo(new Watched(name, out)) : content);
    finish(name);
  }

  /** Writes to a stream, which may well lead to a file. */
  public void write(String name, OutputStream out, AtomicFile.Content content) throws IOException {
    content.writeTo(new Watched(name, out));
    out.flush();
    finish(name);
  }

  private void finish(String name) {
    whole.add(name);
    begun.remove(name);
  }

  /** Returns sentences on the outputs that were touched, if any were. */
  public Optional<String> account() {
    return Optional.of(
            Stream.concat(
                    whole.stream().map(name -> "The output to " + name + " is complete."),
                    begun.stream().map(name -> "The output to " + name + " is incomplete."))
                .collect(Collectors.joining(" ")))
        .filter(sentences -> !sentences.isEmpty());
  }

  /** Notes the first byte. */
  private final class Watched extends OutputStream {
    private final String name;
    private final OutputStream out;
    private boolean touched;

    Watched(String name, OutputStream out) {
      this.name = name;
      this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
      touch();
      out.write(value);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      touch();
      out.write(bytes, from, count);
    }

    @Override
    public void flush() throws IOException {
      out.flush();
    }

    private void touch() {
      if (!touched) {
        touched = true;
        begun.add(name);
      }
    }
  }
}
