package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.gramian.data.KernelProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands of each page but the guides, which {@link GuidesTest} follows. */
class ManualCommandsTest {
  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Shell.ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(Shell.ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theCommandsSucceed(Path page) throws IOException {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader plugins = new URLClassLoader(new URL[] {folder.toUri().toURL()}, before)) {
      compileAnyProvider(Files.readString(page));
      Thread.currentThread().setContextClassLoader(plugins);
      Manual.commands(page).forEach(new Shell(folder)::succeed);
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  /** Does what the page's own commands do before they use its kernel. */
  private void compileAnyProvider(String page) throws IOException {
    Matcher provider =
        Pattern.compile("```java\n([^`]*class (\\w+) implements KernelProvider[^`]*)```")
            .matcher(page);
    if (provider.find()) {
      Path source =
          Files.writeString(folder.resolve(provider.group(2) + ".java"), provider.group(1));
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
          .isZero();
      Files.writeString(
          Files.createDirectories(folder.resolve("META-INF/services"))
              .resolve(KernelProvider.class.getName()),
          provider.group(2));
    }
  }
}
