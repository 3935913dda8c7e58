package org.gramian.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.cli.svm.SvmTools;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Finds the command that was named, runs it, and turns whatever goes wrong into a message. */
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
    commands.put("report", ReportCommand::new);
    commands.put("export", ExportCommand::new);
    commands.put("completion", CompletionCommand::new);
    return commands;
  }

  static int run(String[] args, Terminal terminal) {
    int status = statusOf(args, terminal);
    // LIBSVM's tools have one status for every failure.
    return status == Exit.FAILED && args.length > 0 && SvmTools.PURPOSES.containsKey(args[0])
        ? 1
        : status;
  }

  private static int statusOf(String[] args, Terminal terminal) {
    try {
      Plugins.load(System.getenv("GRAMIAN_PLUGINS"));
      return dispatch(args, terminal);
    } catch (BadRecord e) {
      return fail(
          terminal,
          Exit.BAD_INPUT,
          e.getMessage()
              + "\nTo go on without such rows, pass --skip-bad-rows. If the file is misread, see --type, --format and --skip-lines.");
    } catch (InputException | InvalidPathException e) {
      return fail(terminal, Exit.BAD_INPUT, e.getMessage());
    } catch (CancellationException e) {
      return fail(terminal, Exit.INTERRUPTED, "interrupted. No file was changed.");
    } catch (IOException e) {
      return failedIo(terminal, e);
    } catch (UncheckedIOException e) {
      return failedIo(terminal, e.getCause());
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return fail(
          terminal,
          Exit.FAILED,
          "the heap of "
              + Numbers.grouped(megabytes)
              + " MB is too small. Lower --memory, take fewer rows with --head, or give Java more"
              + " with GRAMIAN_OPTS=-Xmx"
              + 2 * megabytes
              + "m.");
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      Optional<StackTraceElement> inPlugin =
          Arrays.stream(e.getStackTrace()).filter(Plugins::ran).findFirst();
      String culprit =
          inPlugin.isPresent()
              ? "a plug-in failed: "
              : "this is a bug in Gramian; please report it: ";
      String place =
          inPlugin
              .or(() -> Arrays.stream(e.getStackTrace()).findFirst())
              .map(frame -> " at " + frame)
              .orElse("");
      return fail(terminal, Exit.FAILED, culprit + e + place);
    }
  }

  private static int dispatch(String[] args, Terminal terminal) throws IOException {
    if (args.length == 0) {
      terminal.err().print(overview());
      return Exit.BAD_INPUT;
    }
    if (args[0].equals("help") && args.length > 1) {
      return dispatch(new String[] {args[1], "--help"}, terminal);
    }
    return switch (args[0]) {
      case "help", "--help", "-h" -> show(overview(), terminal);
      case "--version" -> show("gramian " + version() + "\n", terminal);
      default -> runCommand(args[0], Arrays.copyOfRange(args, 1, args.length), terminal);
    };
  }

  private static int runCommand(String name, String[] args, Terminal terminal) throws IOException {
    if (SvmTools.PURPOSES.containsKey(name)) {
      Startup.awaitModule();
      return SvmTools.run(name, args, terminal.out(), terminal.err());
    }
    Supplier<Subcommand> factory = COMMANDS.get(name);
    if (factory == null) {
      String advice =
          Text.nearest(name, purposes().keySet())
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
      throw new InputException(usageError(e, parser), e);
    }
    if (command.help) {
      return show(parser.getUsageMessage(CommandLine.Help.Ansi.OFF), terminal);
    }
    Startup.awaitModule();
    try (Display display = new Display(terminal, command.quiet)) {
      return command.run(terminal, display);
    }
  }

  private static String usageError(CommandLine.ParameterException e, CommandLine parser) {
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

  private static Map<String, String> purposes() {
    Map<String, String> purposes = new LinkedHashMap<>();
    COMMANDS.forEach(
        (name, factory) ->
            purposes.put(
                name, factory.get().getClass().getAnnotation(Command.class).description()[0]));
    purposes.putAll(SvmTools.PURPOSES);
    return purposes;
  }

  private static String overview() {
    StringBuilder text =
        new StringBuilder("Usage: gramian COMMAND [OPTIONS]\nKernel machines for the JVM.\n\n");
    purposes()
        .forEach(
            (name, purpose) ->
                text.append(String.format(Locale.ROOT, "  %-13s%s%n", name, purpose)));
    return text.append("\nFor a command's options: gramian COMMAND --help\n").toString();
  }

  private static String version() {
    return Objects.requireNonNullElse(
        Gramian.class.getPackage().getImplementationVersion(), "(not packaged)");
  }

  private static int show(String text, Terminal terminal) throws IOException {
    terminal.out().write(text.getBytes(StandardCharsets.UTF_8));
    terminal.out().flush();
    return Exit.DONE;
  }

  private static int failedIo(Terminal terminal, @Nullable IOException e) {
    String message = e == null ? null : e.getMessage();
    if (Thread.currentThread().isInterrupted()) {
      return fail(terminal, Exit.INTERRUPTED, "interrupted. No file was changed.");
    }
    // Whoever reads the output has had enough, as head does. Other tools end silently too.
    return "Broken pipe".equals(message) ? Exit.BROKEN_PIPE : fail(terminal, Exit.FAILED, message);
  }

  private static int fail(Terminal terminal, int status, @Nullable String message) {
    Stream<String> lines = String.valueOf(message).lines().map(Text::printable);
    terminal.err().println("gramian: " + lines.collect(Collectors.joining("\n")));
    return status;
  }
}
