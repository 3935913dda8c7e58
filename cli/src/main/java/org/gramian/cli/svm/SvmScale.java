package org.gramian.cli.svm;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.libsvm.LibsvmRows;
import org.gramian.data.internal.libsvm.Ranges;
import org.gramian.data.internal.output.Output;
import org.gramian.data.internal.read.Source;

/** svm-scale. It reads its file twice, and holds only the ranges. */
final class SvmScale {
  private final Console console;
  private final Path input;
  private Ranges.Range limits = new Ranges.Range(-1, 1);
  private Optional<Ranges.Range> targetLimits = Optional.empty();
  private Optional<Path> saved = Optional.empty();
  private Optional<Path> restored = Optional.empty();

  SvmScale(Flags flags, Console console) {
    this.console = console;
    while (flags.next()) {
      switch (flags.letter()) {
        case 'l' -> limits = new Ranges.Range(flags.number(), limits.most());
        case 'u' -> limits = new Ranges.Range(limits.least(), flags.number());
        case 'y' -> targetLimits = Optional.of(new Ranges.Range(flags.number(), flags.number()));
        case 's' -> saved = Optional.of(Path.of(flags.text()));
        case 'r' -> restored = Optional.of(Path.of(flags.text()));
        default -> throw flags.unknown();
      }
    }
    if (Stream.concat(Stream.of(limits), targetLimits.stream())
        .anyMatch(range -> range.least() >= range.most())) {
      throw new InputException("inconsistent lower/upper specification");
    }
    if (saved.isPresent() && restored.isPresent()) {
      throw new InputException("cannot use -r and -s simultaneously");
    }
    this.input = Flags.readable(flags.files(1, 1).get(0), "file");
  }

  void run() throws IOException {
    saved.ifPresent(file -> Output.RESULT.check(file, List.of(input)));
    Supplier<Source> source = rereadable();
    Extent extent = new Extent();
    try (LibsvmRows rows = LibsvmRows.of(source.get())) {
      rows.forEach(extent::add);
    }
    Ranges own = extent.ranges(limits, targetLimits);
    if (extent.hasIndexZero()) {
      console.warn("WARNING: minimal feature index is 0, but indices should start from 1");
    }
    Scaler scaler =
        new Scaler(
            restored.isPresent() ? restore(own, Flags.readable(restored.get(), "file")) : own);
    if (saved.isPresent()) {
      console
          .changes()
          .write(saved.get(), new Ranges(limits, own.features().tailMap(1), own.target())::write);
    }
    try (LibsvmRows rows = LibsvmRows.of(source.get())) {
      console.stream(
          scaled -> rows.forEach((row, target) -> scaled.accept(scaler.text(row, target))));
    }
    if (scaler.entries() > extent.entries()) {
      console.warn(
          "WARNING: original #nonzeros "
              + extent.entries()
              + "\n       > new      #nonzeros "
              + scaler.entries()
              + "\nIf feature values are non-negative and sparse, use -l 0 rather than the default -l -1");
    }
  }

  /** A pipe can be read only once, so its bytes are kept. */
  private Supplier<Source> rereadable() throws IOException {
    if (Files.isRegularFile(input)) {
      return () -> Source.of(input);
    }
    try (InputStream in = new BufferedInputStream(Inputs.open(input))) {
      byte[] bytes = in.readAllBytes();
      return () -> Source.of(new ByteArrayInputStream(bytes), input.toString());
    }
  }

  /** No range file has index 0, so that feature keeps the range that it has here. */
  private Ranges restore(Ranges own, Path file) throws IOException {
    Ranges earlier;
    try (InputStream in = new BufferedInputStream(Inputs.open(file))) {
      earlier = Ranges.read(in, file.toString());
    }
    for (int index : own.features().tailMap(1).keySet()) {
      if (!earlier.features().containsKey(index)) {
        console.warn(
            "WARNING: feature index "
                + index
                + " appeared in file "
                + input
                + " was not seen in the scaling factor file "
                + file
                + ". The feature is scaled to 0.");
      }
    }
    SortedMap<Integer, Ranges.Range> features = new TreeMap<>(own.features().headMap(1));
    features.putAll(earlier.features());
    return new Ranges(earlier.limits(), features, earlier.target().or(own::target));
  }
}
