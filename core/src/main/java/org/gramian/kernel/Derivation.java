package org.gramian.kernel;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a kernel is valid, step by step from its parts, or the steps at which that is not known. */
public final class Derivation {
  private final String step;
  private final boolean sound;
  private final List<Derivation> parts;

  Derivation(String step, boolean sound, List<? extends BuiltIn<?>> parts) {
    this.step = step;
    this.sound = sound;
    this.parts = parts.stream().map(BuiltIn::derive).toList();
  }

  /** Says whether every Gram matrix of the kernel is certain to be positive semidefinite. */
  public boolean valid() {
    return doubts().isEmpty();
  }

  /** Returns the steps that break the proof. The kernel may be valid all the same. */
  public List<String> doubts() {
    Stream<String> own = sound ? Stream.empty() : Stream.of(step);
    return Stream.concat(own, parts.stream().flatMap(part -> part.doubts().stream()))
        .distinct()
        .toList();
  }

  /** Returns a line for each step, with its parts indented below it. */
  @Override
  public String toString() {
    String below =
        parts.stream().map(part -> part.toString().indent(2)).collect(Collectors.joining());
    return (sound ? "" : "NOT PROVEN ") + step + "\n" + below;
  }
}
