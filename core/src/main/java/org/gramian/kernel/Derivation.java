package org.gramian.kernel;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a kernel is valid, step by step from its parts, or the steps at which that is not known. */
public final class Derivation {
  private final String step;
  private final boolean sound;
  private final List<Derivation> parts;

  private Derivation(String step, boolean sound, List<Derivation> parts) {
    this.step = step;
    this.sound = sound;
    this.parts = parts;
  }

  /** Returns a step that keeps the validity of its parts, or that has none and is valid. */
  static Derivation sound(String name, String reason, List<? extends BuiltIn<?>> parts) {
    return new Derivation(name + ": " + reason, true, parts.stream().map(BuiltIn::derive).toList());
  }

  /** Returns the step of a kernel that is defined as the dot product of features. */
  static Derivation ofFeatures(BuiltIn<?> kernel) {
    return sound(
        kernel.toString().replaceFirst("(?s)\\(.*", ""), "a dot product of features", List.of());
  }

  static Derivation unsound(String name, String reason, List<? extends BuiltIn<?>> parts) {
    return new Derivation(
        name + ": " + reason, false, parts.stream().map(BuiltIn::derive).toList());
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
