package org.gramian.internal.formula;

import java.util.List;
import org.gramian.internal.gram.Traits;

/** A formula that rewrites the values of one other. */
public interface Unary extends Formula {
  Formula inner();

  /** Returns what rewrites a row in place. */
  <A> RowProgram<A> rewrite(Columns<A> columns);

  @Override
  default List<Formula> operands() {
    return List.of(inner());
  }

  @Override
  default <A> RowProgram<A> over(Columns<A> columns) {
    RowProgram<A> first = inner().over(columns);
    RowProgram<A> then = rewrite(columns);
    return (frame, out) -> {
      first.write(frame, out);
      then.write(frame, out);
    };
  }

  /** Says whether the inner self-values are safe to divide by in float. */
  default boolean dividesInFloat(Bases bases) {
    return bases.selves(inner()).allMatch(self -> self == 0 || Traits.inFloatRange(Math.abs(self)));
  }
}
