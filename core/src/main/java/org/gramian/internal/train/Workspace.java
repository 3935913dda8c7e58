package org.gramian.internal.train;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.kernel.Kernel;

/**
 * All that an exact engine is made from.
 *
 * @param gram prepares the kernel over the examples, for an engine that needs that
 * @param typical tasks like those that the engine will get
 * @param budget the bytes for cached rows
 * @param spare is present if further tasks will follow: see {@link
 *     org.gramian.internal.block.Sharing}
 */
public record Workspace<T>(
    Kernel<T> kernel,
    Lazy<Gram<T>> gram,
    List<T> examples,
    Optional<KernelChoice.Primal<T>> primal,
    Tasks typical,
    Options options,
    Run run,
    Lazy<Long> budget,
    Optional<Spares> spare) {
  public double tolerance() {
    return options.get(Option.TOLERANCE);
  }
}
