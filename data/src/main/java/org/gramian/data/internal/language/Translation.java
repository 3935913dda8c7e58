package org.gramian.data.internal.language;

import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;

/** Puts the text of a fitted kernel, in which every parameter is given, into another algebra. */
record Translation<V>(KernelText source, Preprocessing preprocessing, DotAlgebra<V> algebra) {
  V of(Expression expression, Scope scope) {
    if (expression instanceof Expression.Selection selection) {
      return of(selection.kernel(), scope.narrowed(selection.columns()));
    }
    if (expression instanceof Expression.Call call) {
      return call(call, scope);
    }
    if (expression instanceof Expression.Weighted weighted) {
      return algebra.weighted(weighted.weight(), of(weighted.kernel(), scope));
    }
    return expression.parts().stream()
        .map(part -> of(part, scope))
        .reduce(expression instanceof Expression.Sum ? algebra::sum : algebra::product)
        .orElseThrow();
  }

  private V call(Expression.Call call, Scope scope) {
    Arguments given =
        new Arguments(
            source, call, call.arguments().stream().map(Expression.Argument::name).toList());
    return switch (call.name()) {
      case "linear" -> inner(call, scope);
      case "precomputed" -> algebra.precomputed();
      case "constant" -> algebra.constant(given.number("value", 1));
      case "normalize" -> algebra.normalized(inner(call, scope));
      case "tanimoto" -> algebra.tanimoto(inner(call, scope));
      case "polynomial" ->
          algebra.polynomial(
              inner(call, scope),
              given.count("degree", 3),
              given.number("gamma", 1),
              given.number("offset", 1));
      case "gaussian" -> algebra.gaussian(inner(call, scope), given.number("gamma", 1));
      case "sigmoid" ->
          algebra.sigmoid(inner(call, scope), given.number("gamma", 1), given.number("offset", 0));
      default -> throw algebra.lacks(call.name() + "()");
    };
  }

  private V inner(Expression.Call call, Scope scope) {
    return call.operands().isEmpty()
        ? algebra.linear(preprocessing.positionOf(new Field.Spec(scope.columns(), Field.Kind.ANY)))
        : of(call.operands().get(0), scope);
  }
}
