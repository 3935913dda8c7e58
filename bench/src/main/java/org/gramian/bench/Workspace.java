package org.gramian.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.data.internal.io.Inputs;

/** Where the benchmark finds its data and keeps its files. */
record Workspace(Path root, Path dataFolder) {
  Path work() {
    return root.resolve("bench/work");
  }

  Path file(String folder, String name) throws IOException {
    return Files.createDirectories(work().resolve(folder)).resolve(name);
  }

  /** Returns a case's "train" or "test" rows as plain LIBSVM text, which every tool can read. */
  Path data(Case problem, String part) throws IOException {
    String name = problem.name() + "." + part;
    Path plain = file("data", name);
    if (Files.exists(plain)) {
      return plain;
    }
    if (problem.name().equals("fashion")) {
      AtomicFile.write(
          plain, out -> FashionMnist.convert(work().resolve("fashion-mnist"), part, out));
      return plain;
    }
    Path packed = dataFolder.resolve(name + ".gz");
    try (InputStream in = Inputs.open(Files.exists(packed) ? packed : dataFolder.resolve(name))) {
      AtomicFile.write(plain, Inputs.unpacked(in, name)::transferTo);
    }
    return plain;
  }
}
