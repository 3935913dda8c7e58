package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.Function;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/**
 * Builds the sums, products, weights and rules of an expression, over any type of example.
 *
 * @param terminal builds the rest: leaves, and selections of columns
 */
record Composer<T>(KernelText source, List<T> training, Function<Expression, Kernel<T>> terminal) {
  Kernel<T> build(Expression expression) {
    if (expression instanceof Expression.Sum sum) {
      return sum.parts().stream().map(this::build).reduce(Kernel::plus).orElseThrow();
    } else if (expression instanceof Expression.Product product) {
      return product.parts().stream().map(this::build).reduce(Kernel::times).orElseThrow();
    } else if (expression instanceof Expression.Weighted weighted) {
      return build(weighted.kernel()).times(weighted.weight());
    }
    return expression instanceof Expression.Call call && !call.isLeaf()
        ? call(call)
        : terminal.apply(expression);
  }

  private Kernel<T> call(Expression.Call call) {
    if (call.name().equals(Vocabulary.MKL)) {
      throw source.error(
          call.position(), "mkl can stand only at the root, around all the other kernels.");
    }
    if (call.name().equals(Vocabulary.CONSTANT)) {
      Arguments.refuseOperands(source, call);
      return Kernels.constant(new Arguments(source, call, List.of("value")).positive("value", 1));
    }
    Rule rule = Rule.of(call).orElseThrow();
    if (call.operands().size() != 1) {
      throw source.error(
          call.position(), call.name() + " takes one kernel, as in " + call.name() + "(linear()).");
    }
    Arguments given = new Arguments(source, call, rule.parameters());
    Kernel<T> inner = build(call.operands().get(0));
    if (rule != Rule.POLYNOMIAL
        && call.calls().anyMatch(part -> part.name().equals("precomputed"))) {
      throw source.error(
          call.position(),
          call.name()
              + " needs each new row's value with itself, which precomputed() does not have. Apply it to the matrix beforehand.");
    }
    return source.pointingAt(call.position(), () -> rule.apply(inner, given, training));
  }
}
