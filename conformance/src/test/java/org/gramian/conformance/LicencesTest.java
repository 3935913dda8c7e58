package org.gramian.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LicencesTest {
  @Test
  void theArchiveListsEveryLibraryThatItBundles() throws IOException {
    String listed = Files.readString(Checkout.ROOT.resolve("cli/src/archive/licenses/README.md"));
    assertThat(
            Checkout.files("cli/target/lib", ".jar").stream()
                .map(jar -> jar.getFileName().toString())
                .filter(name -> !name.startsWith("gramian-")))
        .containsExactlyInAnyOrderElementsOf(
            Pattern.compile("[\\w-]+\\.jar")
                .matcher(listed)
                .results()
                .map(MatchResult::group)
                .toList());
  }
}
