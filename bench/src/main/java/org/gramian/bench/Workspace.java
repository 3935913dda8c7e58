package org.gramian.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
    return data(problem.name(), part);
  }

  private Path data(String set, String part) throws IOException {
    String name = set + "." + part;
    Path plain = file("data", name);
    if (Files.exists(plain)) {
      return plain;
    }
    int dash = set.lastIndexOf('-');
    if (dash >= 0) {
      try (Stream<String> lines = Files.lines(data(set.substring(0, dash), part))) {
        return Files.write(plain, lines.limit(Long.parseLong(set.substring(dash + 1))).toList());
      }
    }
    if (set.equals(SparseWords.NAME)) {
      AtomicFile.write(plain, out -> SparseWords.write(part, out));
      return plain;
    }
    if (Set.of("w8a", "heart_scale").contains(set) && part.equals("test")) {
      // These come without test rows.
      return data(set, "train");
    }
    if (set.equals("fashion")) {
      AtomicFile.write(
          plain, out -> FashionMnist.convert(work().resolve("fashion-mnist"), part, out));
      return plain;
    }
    return unpacked("vectors", name);
  }

  /** Returns a plain copy of a file of the data folder, which may be gzipped there. */
  Path unpacked(String folder, String name) throws IOException {
    Path plain = file("data", name);
    Path packed = dataFolder.resolve(folder).resolve(name + ".gz");
    try (InputStream in =
        Inputs.open(Files.exists(packed) ? packed : packed.resolveSibling(name))) {
      AtomicFile.write(plain, Inputs.unpacked(in, name)::transferTo);
    }
    return plain;
  }

  Path model(Case problem) throws IOException {
    return file("models", problem.key() + ".model");
  }

  void forgetResults() throws IOException {
    try (Stream<Path> files = Files.list(Files.createDirectories(work().resolve("results")))) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Returns the launcher's options for the JVM. */
  List<String> jvmOptions() {
    List<String> options =
        new ArrayList<>(
            List.of("@" + root.resolve("cli/jvm.options"), "--add-modules=jdk.incubator.vector"));
    if (says("/sys/kernel/mm/transparent_hugepage/enabled", "[madvise]")) {
      options.add("-XX:+UseTransparentHugePages");
    }
    if (says("/proc/cpuinfo", "avx512vl")) {
      options.add("-XX:UseAVX=3");
    }
    return options;
  }

  private static boolean says(String file, String text) {
    try {
      return Files.readString(Path.of(file)).contains(text);
    } catch (IOException absent) {
      return false;
    }
  }

  /** Returns the command that runs a class of the benchmark in a fresh JVM. */
  List<String> jvm(Class<?> main, String... args) {
    return Stream.of(
            List.of(java()),
            jvmOptions(),
            List.of("-cp", System.getProperty("java.class.path"), main.getName()),
            List.of(args))
        .flatMap(List::stream)
        .toList();
  }

  TimedProcess inOwnJvm(Class<?> main, String... args) throws IOException, InterruptedException {
    return TimedProcess.succeed(jvm(main, args));
  }

  List<String> launcher(String... args) {
    return Stream.concat(Stream.of(root.resolve("gramian").toString()), Stream.of(args)).toList();
  }

  /** Runs the launcher with a heap of this size. */
  TimedProcess gramian(String heap, String... args) throws IOException, InterruptedException {
    return TimedProcess.succeed(
        Stream.concat(Stream.of("env", "GRAMIAN_OPTS=-Xmx" + heap), launcher(args).stream())
            .toList());
  }

  /** Returns the command that runs one of the scripts in bench/peers. */
  List<String> peer(String interpreter, String script, String... args) {
    Path own = work().resolve("peers/bin").resolve(interpreter);
    return Stream.concat(
            Stream.of(
                Files.exists(own) ? own.toString() : interpreter,
                root.resolve("bench/peers").resolve(script).toString()),
            Stream.of(args))
        .toList();
  }
}
