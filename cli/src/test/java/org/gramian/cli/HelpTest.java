package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Set<String> commands() {
    return Gramian.COMMANDS.keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandHasExamplesThatItAcceptsAndIsCompleted(String name) {
    Shell shell = new Shell(Shell.ROOT);
    List<String> examples =
        Pattern.compile("gramian " + name + "(.*?)\\)?$", Pattern.MULTILINE)
            .matcher(shell.succeed(name + " --help").out().split("\nExample", 2)[1])
            .results()
            .map(example -> example.group(1))
            .toList();

    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example ->
                new CommandLine(Gramian.COMMANDS.get(name).get()).parseArgs(shell.words(example)));
    assertThat(shell.succeed("completion").out())
        .contains("_picocli_gramian_" + name.replace("-", ""));
  }
}
