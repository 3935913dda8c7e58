package org.gramian.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A page's Java blocks make one program, which is compiled, and unless it needs Spark is also run.
 */
class ManualTest {
  private static final Pattern JAVA = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
  private static final String IMPORTS =
      "import java.nio.file.*; import java.time.*; import java.util.*; import java.util.stream.*; import org.gramian.Vector;"
          + Checkout.PUBLIC_PACKAGES.stream()
              .map(name -> "import " + name + ".*;")
              .collect(Collectors.joining());

  @TempDir Path folder;

  static Stream<Path> pagesWithJava() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (Path page : Checkout.manual()) {
      if (JAVA.matcher(Files.readString(page)).find()) {
        pages.add(page);
      }
    }
    return pages.stream();
  }

  @ParameterizedTest
  @MethodSource("pagesWithJava")
  void itsJavaWorks(Path page) throws Exception {
    String text = Files.readString(page);
    StringBuilder imports = new StringBuilder(IMPORTS);
    StringBuilder classes = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    for (String block : JAVA.matcher(text).results().map(found -> found.group(1)).toList()) {
      block.lines().filter(line -> line.startsWith("import ")).forEach(imports::append);
      String code = block.replaceAll("(?m)^import .*\n", "").strip();
      if (code.startsWith("public ")) {
        classes.append(code.substring("public ".length()));
      } else {
        statements.append(code).append('\n');
      }
    }
    String placed =
        statements
            .toString()
            .replace("Path.of(\"examples/", "root.resolve(\"examples/")
            .replace("Path.of(", "folder.resolve(");
    Path source =
        Files.writeString(
            folder.resolve("Page.java"),
            imports
                + "\n"
                + classes
                + "\npublic class Page { public static void run(Path root, Path folder) throws Exception {\n"
                + placed
                + "}}");
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    // Models from commands are for the tests of the commands.
    if (!imports.toString().contains("apache.spark")
        && (placed.contains(".save(") || !placed.contains("Model.load("))) {
      try (URLClassLoader loader =
          new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
        loader
            .loadClass("Page")
            .getMethod("run", Path.class, Path.class)
            .invoke(null, Checkout.ROOT, folder);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("org.gramian.conformance.Checkout#manual")
  void itsLinksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link :
        LINK.matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", ""))
            .results()
            .toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(line -> line.startsWith("#"))
                    .map(
                        line ->
                            line.toLowerCase(Locale.ROOT)
                                .replaceAll("^#+ |[^\\p{L}\\d -]", "")
                                .replace(' ', '-')))
            .contains(link.group(2));
      }
    }
  }
}
