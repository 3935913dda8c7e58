package org.gramian.cli;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gramian.cli.svm.SvmTools;
import org.gramian.internal.text.Text;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** What is said of the commands and their flags. */
final class Help {
  private Help() {}

  static String usageError(CommandLine.ParameterException e, CommandLine parser) {
    Optional<String> near =
        e instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
            ? Text.nearest(
                unmatched.getUnmatched().get(0), parser.getCommandSpec().optionsMap().keySet())
            : Optional.empty();
    return Text.printable(String.valueOf(e.getMessage()))
        + ". "
        + near.map(flag -> "Did you mean " + flag + "?")
            .orElse("Try " + parser.getCommandName() + " --help.");
  }

  static Map<String, String> purposes() {
    Map<String, String> purposes = new LinkedHashMap<>();
    Gramian.COMMANDS.forEach(
        (name, factory) ->
            purposes.put(
                name, factory.get().getClass().getAnnotation(Command.class).description()[0]));
    purposes.putAll(SvmTools.PURPOSES);
    return purposes;
  }

  static String overview() {
    StringBuilder text =
        new StringBuilder("Usage: gramian COMMAND [OPTIONS]\nKernel machines for the JVM.\n\n");
    purposes()
        .forEach(
            (name, purpose) ->
                text.append(String.format(Locale.ROOT, "  %-13s%s%n", name, purpose)));
    return text.append("\nFor a command's options: gramian COMMAND --help\n").toString();
  }

  static String version() {
    return Objects.requireNonNullElse(
        Gramian.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
