package org.gramian.cli;

import java.io.IOException;
import org.gramian.cli.svm.SvmTools;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    description = "Print a script that completes commands and flags in bash and zsh.",
    footer = {"%nExample, for ~/.bashrc or ~/.zshrc:", "  source <(gramian completion)"})
final class CompletionCommand extends Subcommand {
  @Override
  int run(Terminal terminal, Display display) throws IOException {
    CommandLine all = new CommandLine(CommandLine.Model.CommandSpec.create().name("gramian"));
    Gramian.COMMANDS.forEach((name, factory) -> all.addSubcommand(name, factory.get()));
    SvmTools.PURPOSES
        .keySet()
        .forEach(name -> all.addSubcommand(name, CommandLine.Model.CommandSpec.create()));
    return Gramian.show(picocli.AutoComplete.bash("gramian", all), terminal);
  }
}
