package org.gramian.data.internal.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.gramian.data.internal.io.AtomicFile;

/** Writes a command's outputs, and knows what to say of them if the command then fails. */
public final class Changes {
  private final List<String> whole = new CopyOnWriteArrayList<>();
  private final List<String> begun = new CopyOnWriteArrayList<>();

  public void write(Path file, AtomicFile.Content content) throws IOException {
    String name = file.toString();
    boolean inPlace = AtomicFile.isDevice(file);
    AtomicFile.write(file, inPlace ? out -> content.writeTo(watched(name, out)) : content);
    finish(name);
  }

  /** Writes to a stream, which may well lead to a file. */
  public void write(String name, OutputStream out, AtomicFile.Content content) throws IOException {
    content.writeTo(watched(name, out));
    out.flush();
    finish(name);
  }

  private void finish(String name) {
    whole.add(name);
    begun.remove(name);
  }

  /** Returns sentences on the outputs that were touched, if any were. */
  public Optional<String> account() {
    return Stream.concat(
            whole.stream().map(name -> "The output to " + name + " is complete."),
            begun.stream().map(name -> "The output to " + name + " is incomplete."))
        .reduce((first, second) -> first + " " + second);
  }

  /** Notes the first byte. */
  private OutputStream watched(String name, OutputStream out) {
    return new ProxyOutputStream(CloseShieldOutputStream.wrap(out)) {
      private boolean touched;

      @Override
      protected void beforeWrite(int count) {
        if (!touched) {
          touched = true;
          begun.add(name);
        }
      }
    };
  }
}
