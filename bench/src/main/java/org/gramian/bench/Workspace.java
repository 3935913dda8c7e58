package org.gramian.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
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
    Path packed = dataFolder.resolve("vectors").resolve(name + ".gz");
    try (InputStream in =
        Inputs.open(Files.exists(packed) ? packed : packed.resolveSibling(name))) {
      AtomicFile.write(plain, Inputs.unpacked(in, name)::transferTo);
    }
    return plain;
  }

  /** Runs a class of the benchmark in a fresh JVM, with the launcher's options. */
  TimedProcess inOwnJvm(Class<?> main, String... args) throws IOException, InterruptedException {
    return run(
        Stream.of(
            java(),
            "@" + root.resolve("cli/jvm.options"),
            "--add-modules=jdk.incubator.vector",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()),
        args);
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Runs the launcher with a heap of this size. */
  TimedProcess gramian(String heap, String... args) throws IOException, InterruptedException {
    return run(
        Stream.of("env", "GRAMIAN_OPTS=-Xmx" + heap, root.resolve("gramian").toString()), args);
  }

  /** Runs one of the scripts in bench/peers. */
  TimedProcess runPeer(String interpreter, String script, String... args)
      throws IOException, InterruptedException {
    Path own = work().resolve("peers/bin").resolve(interpreter);
    return run(
        Stream.of(
            Files.exists(own) ? own.toString() : interpreter,
            root.resolve("bench/peers").resolve(script).toString()),
        args);
  }

  private static TimedProcess run(Stream<String> start, String... args)
      throws IOException, InterruptedException {
    return TimedProcess.succeed(Stream.concat(start, Stream.of(args)).toList());
  }
}
