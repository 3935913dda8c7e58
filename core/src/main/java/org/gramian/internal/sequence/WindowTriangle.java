package org.gramian.internal.sequence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.internal.run.Lazy;

/**
 * All the values among a small set of sequences. A fit needs nearly every row of those, and half of
 * the matrix at once is far less work than its rows a few at a time. The threads that ask for it
 * share that work.
 */
final class WindowTriangle {
  static final int MOST_SEQUENCES = 2500;

  private static final int MOST_PARTS = 6;

  private final List<Lazy<WindowBlock>> parts = new ArrayList<>();
  private final AtomicInteger begun = new AtomicInteger();
  private final Lazy<WindowBlock> whole = new Lazy<>(this::joined);

  WindowTriangle(
      WindowSet rows,
      WindowSet columns,
      int passes,
      Function<WindowBlock, WindowBlock.Passes> method) {
    int count = Math.min(MOST_PARTS, passes);
    for (int part = 0; part < count; part++) {
      int first = part;
      parts.add(
          new Lazy<>(
              () -> {
                WindowBlock block = new WindowBlock(rows, columns, true);
                IntStream.iterate(first, pass -> pass < passes, pass -> pass + count)
                    .forEach(method.apply(block)::run);
                return block;
              }));
    }
  }

  WindowBlock get() {
    for (int part = next(); part >= 0; part = next()) {
      parts.get(part).get();
    }
    return whole.get();
  }

  private int next() {
    int part = begun.getAndUpdate(old -> Math.min(parts.size(), old + 1));
    return part < parts.size() ? part : -1;
  }

  private WindowBlock joined() {
    List<WindowBlock> blocks = parts.stream().map(Lazy::get).toList();
    blocks.stream().skip(1).forEach(blocks.get(0)::add);
    // Lets the other parts go, which are each as large as the whole.
    Collections.fill(parts, parts.get(0));
    return blocks.get(0);
  }
}
