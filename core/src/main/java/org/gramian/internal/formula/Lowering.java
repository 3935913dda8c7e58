package org.gramian.internal.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.PairwiseGram;

/**
 * What a kernel lowers itself into: the base matrices over some examples, or one of their fields.
 */
public final class Lowering<T> {
  /**
   * A matrix about the fixed origin serves for a centred one if it loses at most four bits more.
   */
  private static final double MOST_EXTRA_MAGNITUDE = 16;

  private final List<T> examples;
  private final Bases bases;
  private final ToIntFunction<Gram<T>> register;
  private final Map<Key, Base> known = new HashMap<>();
  private final Map<Function<?, ?>, Lowering<?>> fields = new HashMap<>();

  private record Key(Object kernel, Origin origin) {}

  Lowering(List<T> examples, Bases bases, ToIntFunction<Gram<T>> register) {
    this.examples = examples;
    this.bases = bases;
    this.register = register;
  }

  public Bases bases() {
    return bases;
  }

  /** Lowers a kernel: by its own way if it has one, and otherwise pair by pair. */
  public Formula of(ToDoubleBiFunction<T, T> kernel, Origin origin) {
    return kernel instanceof Lowerable<T> own ? own.lower(this, origin) : pairwise(kernel);
  }

  public Formula pairwise(ToDoubleBiFunction<T, T> kernel) {
    return base(kernel, Origin.FIXED, all -> new PairwiseGram<>(kernel, all));
  }

  /** Returns the base matrix of a kernel, which is prepared only if no equal kernel came before. */
  public Formula base(Object kernel, Origin origin, Function<List<T>, Gram<T>> prepare) {
    Base base =
        known.computeIfAbsent(
            new Key(kernel, origin), key -> new Base(register.applyAsInt(prepare.apply(examples))));
    Base fixed = known.get(new Key(kernel, Origin.FIXED));
    boolean fixedServes =
        fixed != null
            && !fixed.equals(base)
            && bases.largest(fixed) <= MOST_EXTRA_MAGNITUDE * bases.largest(base);
    return fixedServes ? Objects.requireNonNull(fixed) : base;
  }

  /** Returns the lowering of a field. Kernels on equal fields share their bases. */
  @SuppressWarnings("unchecked") // Equal functions give fields of the same type.
  public <F> Lowering<F> on(Function<? super T, ? extends F> field) {
    return (Lowering<F>)
        fields.computeIfAbsent(
            field,
            unused ->
                new Lowering<F>(
                    examples.stream().<F>map(example -> FieldGram.fieldOf(example, field)).toList(),
                    bases,
                    gram -> register.applyAsInt(new FieldGram<>(gram, field))));
  }
}
