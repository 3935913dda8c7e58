package org.gramian.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.gramian.data.Format;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import picocli.CommandLine.Mixin;

/** The flags that lead from rows to kernel values. */
final class KernelOptions {
  static final Set<String> NAMES = Set.of("kernel", "scale");

  @Mixin DeclaredFlags flags = new DeclaredFlags(NAMES::contains);

  Optional<String> text() {
    return Optional.ofNullable(flags.given().get("kernel"));
  }

  Trainer trainer() {
    return flags.applied(Trainer.defaults(), text -> true);
  }

  /** The data of a precomputed kernel is a matrix. */
  DataSource suited(DataSource source) {
    return text().filter(FrontEnd::readsMatrix).isPresent() ? source.format(Format.MATRIX) : source;
  }

  /** Reads the rows that a command without a target describes. */
  Dataset usableRows(DataSource source) throws IOException {
    return trainer().usable(Dataset.read(suited(source)));
  }
}
