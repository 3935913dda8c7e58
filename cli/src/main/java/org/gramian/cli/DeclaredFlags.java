package org.gramian.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.pipeline.Trainer;
import picocli.CommandLine;

/** Flags that are made from the library's declarations of its options. */
final class DeclaredFlags {
  private final Predicate<String> wanted;
  private final Map<String, CommandLine.Model.OptionSpec> flags = new LinkedHashMap<>();

  DeclaredFlags(Predicate<String> wanted) {
    this.wanted = wanted;
  }

  @CommandLine.Spec
  void addTo(CommandLine.Model.CommandSpec command) {
    for (FrontEnd.Flag flag : FrontEnd.flags()) {
      if (wanted.test(flag.name())) {
        CommandLine.Model.OptionSpec option =
            CommandLine.Model.OptionSpec.builder(Flag.named(flag.name()))
                .type(flag.label().isEmpty() ? boolean.class : String.class)
                .paramLabel(flag.label())
                .description(flag.help())
                .build();
        flags.put(flag.name(), option);
        command.addOption(option);
      }
    }
  }

  void imply(String name, String text) {
    Objects.requireNonNull(flags.get(name)).setValue(text);
  }

  /** Returns the text of each that was given, by its name. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    flags.forEach(
        (name, option) -> {
          Object value = option.getValue();
          if (value != null && !value.equals(false)) {
            given.put(name, value.toString());
          }
        });
    return given;
  }

  /** Sets those whose text passes a test. */
  Trainer applied(Trainer trainer, Predicate<String> test) {
    Trainer changed = trainer;
    for (Map.Entry<String, String> flag : given().entrySet()) {
      changed = test.test(flag.getValue()) ? changed.set(flag.getKey(), flag.getValue()) : changed;
    }
    return changed;
  }
}
