package org.gramian.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The project's own files. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("gramian.root"));

  /** What is promised for ever. */
  static final List<String> PUBLIC_PACKAGES =
      List.of(
          "org.gramian",
          "org.gramian.kernel",
          "org.gramian.check",
          "org.gramian.learn",
          "org.gramian.model",
          "org.gramian.evaluate",
          "org.gramian.data",
          "org.gramian.pipeline",
          "org.gramian.chem",
          "org.gramian.spark",
          "libsvm");

  private Checkout() {}

  static List<Path> files(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  static List<Path> manual() throws IOException {
    return Stream.concat(Stream.of(ROOT.resolve("README.md")), files("docs", ".md").stream())
        .toList();
  }
}
