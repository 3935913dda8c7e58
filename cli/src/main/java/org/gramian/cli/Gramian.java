package org.gramian.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.cli.svm.SvmTools;
import org.gramian.internal.text.Text;
import picocli.CommandLine;

/** Finds the command that was named, and runs it. */
final class Gramian {
  /** Building picocli's model of a command takes time, so only the one that is named is built. */
  static final Map<String, Supplier<Subcommand>> COMMANDS = commands();

  private Gramian() {}

  private static Map<String, Supplier<Subcommand>> commands() {
    Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
    commands.put("train", TrainCommand::new);
    commands.put("predict", PredictCommand::new);
    commands.put("evaluate", EvaluateCommand::new);
    commands.put("cv", CvCommand::new);
    commands.put("tune", TuneCommand::new);
    commands.put("gram", GramCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("features", FeaturesCommand::new);
    commands.put("wl-test", WlTestCommand::new);
    commands.put("embed", EmbedCommand::new);
    commands.put("inspect", InspectCommand::new);
    commands.put("explain", ExplainCommand::new);
    commands.put("variants", VariantsCommand::new);
    commands.put("kmers", KmersCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("export", ExportCommand::new);
    commands.put("completion", CompletionCommand::new);
    return commands;
  }

  static int run(String[] args, Terminal terminal) {
    int status =
        Failures.statusOf(
            () -> {
              Plugins.load(System.getenv("GRAMIAN_PLUGINS"));
              return dispatch(args, terminal);
            },
            terminal);
    // LIBSVM's tools have one status for every failure.
    return (status == Exit.FAILED || status == Exit.BAD_INPUT)
            && args.length > 0
            && SvmTools.PURPOSES.containsKey(args[0])
        ? 1
        : status;
  }

  private static int dispatch(String[] args, Terminal terminal) throws IOException {
    if (args.length == 0) {
      terminal.err().print(Help.overview());
      return Exit.BAD_INPUT;
    }
    if (args[0].equals("help") && args.length > 1) {
      return dispatch(new String[] {args[1], "--help"}, terminal);
    }
    return switch (args[0]) {
      case "help", "--help", "-h" -> show(Help.overview(), terminal);
      case "--version" -> show("gramian " + Help.version() + "\n", terminal);
      default -> runCommand(args[0], Arrays.copyOfRange(args, 1, args.length), terminal);
    };
  }

  private static int runCommand(String name, String[] args, Terminal terminal) throws IOException {
    if (SvmTools.PURPOSES.containsKey(name)) {
      return SvmTools.run(name, args, terminal.out(), terminal.err(), terminal.changes(), Flag::of);
    }
    Supplier<Subcommand> factory = COMMANDS.get(name);
    if (factory == null) {
      String advice =
          Text.nearest(name, Help.purposes().keySet())
              .map(near -> "Did you mean " + near + "?")
              .orElse("Try gramian --help.");
      throw new InputException("there is no command " + Text.quoted(name) + ". " + advice);
    }
    Subcommand command = factory.get();
    CommandLine parser =
        new CommandLine(command)
            .setCommandName("gramian " + name)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setUsageHelpWidth(100);
    parser
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .adjustLineBreaksForWideCJKCharacters(false)
        .abbreviateSynopsis(true)
        .longOptionsMaxWidth(28);
    try {
      parser.parseArgs(args);
    } catch (CommandLine.ParameterException e) {
      throw new InputException(Help.usageError(e, parser), e);
    }
    if (command.help) {
      return show(parser.getUsageMessage(CommandLine.Help.Ansi.OFF), terminal);
    }
    try (Display display = new Display(terminal, command.quiet)) {
      return command.run(terminal, display);
    }
  }

  static int show(String text, Terminal terminal) throws IOException {
    terminal.out().write(text.getBytes(StandardCharsets.UTF_8));
    terminal.out().flush();
    return Exit.DONE;
  }
}
