package org.gramian.data.internal.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.Uncheck;
import org.gramian.InputException;

/** Replaces a file all at once: whatever happens, it holds the old content or the whole new one. */
public final class AtomicFile {
  private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

  private AtomicFile() {}

  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Refuses a path that cannot be written, so that users hear of it before any long work. */
  public static void checkWritable(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder. Name a file to write.");
    }
    Path folder = folderOf(file);
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          "cannot write " + file + ": the folder " + folder + " does not exist. Create it first.");
    }
    if ((Files.exists(file) && !Files.isWritable(file))
        || (!isDevice(file) && !Files.isWritable(folder))) {
      throw new InputException("cannot write " + file + ": permission denied. Name another file.");
    }
  }

  /** Also refuses a file that is one of the inputs. */
  public static void checkWritable(Path file, List<Path> inputs) {
    checkWritable(file);
    for (Path input : inputs) {
      if (Files.isRegularFile(file)
          && Files.exists(input)
          && Uncheck.apply(Files::isSameFile, file, input)) {
        throw new InputException(
            file + " is also an input, and would be lost. Give the output another name.");
      }
    }
  }

  public static void write(Path file, Content content) throws IOException {
    checkWritable(file);
    if (isDevice(file)) {
      // Opening a redirected stream anew would otherwise empty the file that it leads to.
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
        content.writeTo(out);
      }
      return;
    }
    // A link stays a link: it is what it points to that is replaced.
    Path target = Files.exists(file) ? file.toRealPath() : file;
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = folderOf(target).resolve(".gramian-" + unique + ".tmp");
    UNFINISHED.add(temporary);
    try {
      try (FileChannel channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        copyPermissions(target, temporary);
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException(
          "could not write " + file + ", which is unchanged: " + e.getMessage(), e);
    } finally {
      discard(temporary);
    }
  }

  /** Removes the temporary files of the writes under way, for a process that is about to end. */
  public static void abandonAll() {
    UNFINISHED.forEach(AtomicFile::discard);
  }

  /** A failure here must hide neither the write's own failure nor its success. */
  private static void discard(Path temporary) {
    try {
      Files.deleteIfExists(temporary);
    } catch (IOException e) {
      // It is hidden, and nothing reads it.
    }
    UNFINISHED.remove(temporary);
  }

  /** Says whether writing to a path would do away with any bytes. */
  public static boolean wouldReplaceContent(Path file) {
    return Files.exists(file) && !isDevice(file) && Uncheck.apply(Files::size, file) > 0;
  }

  /** Says whether a path is a pipe or a device, which must be written to and not replaced. */
  public static boolean isDevice(Path file) {
    // A stream of the process may lead to a file, which others are writing to as well.
    return Files.exists(file)
        && (!Files.isRegularFile(file) || file.toString().matches("/dev/(stdout|stderr|fd/\\d+)"));
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null && Files.exists(from)) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }
}
