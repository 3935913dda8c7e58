package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.Kernel;

/**
 * One of Gramian's own kernels in the language. It can also point out inputs that it passes over.
 */
record BuiltIn<T>(
    String name,
    Class<T> input,
    Field.Kind kind,
    List<Parameter> declared,
    BiFunction<Arguments, List<T>, Arguments> settling,
    Function<Arguments, Kernel<T>> making,
    Optional<Check<T>> check)
    implements KernelType<T> {
  private static final Map<Class<?>, Field.Kind> KINDS =
      Map.of(
          Vector.class,
          Field.Kind.ANY,
          String.class,
          Field.Kind.STRING,
          Tree.class,
          Field.Kind.TREE,
          Graph.class,
          Field.Kind.GRAPH);

  /** Makes what counts the inputs that a kernel would pass over, wholly or in part. */
  @FunctionalInterface
  interface Check<T> {
    /** Takes what new inputs are compared with, and the words for the kernel and its column. */
    BiConsumer<T, Remarks> of(Arguments given, List<T> known, String subject);
  }

  static <T> BuiltIn<T> of(
      String name, Class<T> input, Function<Arguments, Kernel<T>> making, Parameter... declared) {
    return new BuiltIn<>(
        name,
        input,
        kindOf(input),
        List.of(declared),
        (given, training) -> given,
        making,
        Optional.empty());
  }

  static Field.Kind kindOf(KernelType<?> type) {
    return type instanceof BuiltIn<?> own ? own.kind : kindOf(type.input());
  }

  private static Field.Kind kindOf(Class<?> input) {
    return Optional.ofNullable(KINDS.get(input))
        .orElseThrow(
            () ->
                new InputException(
                    "a kernel plug-in compares "
                        + input.getName()
                        + ". Give it a Vector, a String, a Tree or a Graph."));
  }

  BuiltIn<T> needing(Field.Kind other) {
    return new BuiltIn<>(name, input, other, declared, settling, making, check);
  }

  BuiltIn<T> settledBy(BiFunction<Arguments, List<T>, Arguments> rule) {
    return new BuiltIn<>(name, input, kind, declared, rule, making, check);
  }

  BuiltIn<T> checkedBy(Check<T> look) {
    return new BuiltIn<>(name, input, kind, declared, settling, making, Optional.of(look));
  }

  @Override
  public Arguments settle(Arguments given, List<T> training) {
    return settling.apply(given, training);
  }

  @Override
  public Kernel<T> create(Arguments settled) {
    return making.apply(settled);
  }

  static void countFeatureless(String subject, String cause, Remarks remarks) {
    remarks.count(
        "Warning: " + subject + " finds no features in ",
        "row",
        " (" + cause + "), and is 0 for them.");
  }
}
