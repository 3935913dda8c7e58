package org.gramian.chem;

import java.nio.file.Files;
import java.nio.file.Path;
import org.gramian.pipeline.DataSource;

/** The public data sets and reference results, which are not part of the project. */
final class PublicData {
  static final Path SHARED = Path.of(System.getProperty("gramian.root"), "..", "shared");
  static final String PRESENT = "org.gramian.chem.PublicData#isPresent";
  static final String ESOL_TARGET = "measured log solubility in mols per litre";

  private PublicData() {}

  static boolean isPresent() {
    boolean present = Files.isDirectory(SHARED.resolve("expected"));
    if (!present) {
      System.out.println(
          "Skipping the tests on public structured data, since ../shared is absent.");
    }
    return present;
  }

  static DataSource source(String file) {
    DataSource source = DataSource.of(SHARED.resolve("data").resolve(file));
    return file.startsWith("trees/")
        ? source.noHeader().target("1")
        : file.endsWith(".fasta") ? source.target("header") : source;
  }
}
