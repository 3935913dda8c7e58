package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Counter;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** A kernel that is the dot product of features which it counts. Its blocks are sparse products. */
interface Counted<T> extends BuiltIn<T>, Counter<T> {
  /** Hands over the same features under readable names, which may repeat. */
  void name(T example, ObjDoubleConsumer<String> features);

  @Override
  default double apply(T x, T y) {
    return dot(x, y);
  }

  @Override
  default Formula lower(Lowering<T> lowering, Origin origin) {
    return lowering.base(this, Origin.FIXED, this::gram);
  }

  @Override
  default Derivation derive() {
    return ofFeatures();
  }

  @Override
  default ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return ExplicitMap.named(examples, this::name);
  }
}
