package org.gramian.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The commands on a page of the manual, as {@link Shell} takes them. */
final class Manual {
  private static final Pattern BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");
  private static final String LAUNCHER = "./gramian ";

  private Manual() {}

  /**
   * Leaves out other programs, such as Maven and the benchmark. Files that are written go to the
   * scratch folder.
   */
  static List<String> commands(Path page) throws IOException {
    String script =
        BLOCK
            .matcher(Files.readString(page))
            .results()
            .map(block -> block.group(1))
            .collect(Collectors.joining());
    List<String> commands = new ArrayList<>();
    String kernel = "";
    for (String line : script.replace("\\\n", " ").replace(" && ", "\n").lines().toList()) {
      if (line.startsWith("K=")) {
        kernel = line.substring(2);
      } else if (line.startsWith(LAUNCHER)) {
        commands.add(
            line.substring(LAUNCHER.length())
                .replace("\"$K\"", kernel)
                .replace("=examples/", "=" + Shell.ROOT + "/examples/")
                .replaceAll(" ([\\w-]+\\.(model|html|csv|onnx|txt))\\b", " ~/$1"));
      }
    }
    return commands;
  }
}
