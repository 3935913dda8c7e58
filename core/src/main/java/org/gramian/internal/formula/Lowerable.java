package org.gramian.internal.formula;

import java.util.function.ToDoubleBiFunction;
import org.gramian.internal.gram.Origin;

/** A kernel that can say how its tiles are made. */
public interface Lowerable<T> extends ToDoubleBiFunction<T, T> {
  Formula lower(Lowering<T> lowering, Origin origin);
}
