package org.gramian.data.internal.language;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.learn.Mkl;

/** Turns an expression into a kernel over examples. The kernel prints as text that parses back. */
final class Builder {
  private final KernelText source;
  private final Vocabulary vocabulary;
  private final Binding binding;
  private final List<Example> training;
  private int matrixLeaves;

  /** What the columns are, and where each leaf finds its own. */
  interface Binding {
    Scope narrow(Scope scope, List<ColumnPattern> patterns);

    /** Returns the position of a field among an example's. */
    int position(Field.Spec field);

    String featureName(int position, int index);
  }

  /**
   * Starts a kernel.
   *
   * @param training settles the parameters that are left to the data; without rows they are 1
   */
  Builder(KernelText source, Vocabulary vocabulary, Binding binding, List<Example> training) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.binding = binding;
    this.training = training;
  }

  KernelPlan.Fitted root(Expression expression, Scope scope) {
    if (expression instanceof Expression.Selection selection) {
      return root(selection.kernel(), binding.narrow(scope, selection.columns()));
    }
    if (expression instanceof Expression.Call call && call.name().equals(Vocabulary.MKL)) {
      Arguments arguments = new Arguments(source, call, List.of("p"));
      List<Kernel<Example>> parts =
          call.operands().stream().map(part -> build(part, scope)).toList();
      return new KernelPlan.Learned(at(call, () -> Mkl.of(parts).p(arguments.number("p", 1))));
    }
    return new KernelPlan.Given(build(expression, scope));
  }

  private Kernel<Example> build(Expression expression, Scope scope) {
    if (expression instanceof Expression.Selection selection) {
      return build(selection.kernel(), binding.narrow(scope, selection.columns()));
    } else if (expression instanceof Expression.Sum sum) {
      return sum.terms().stream()
          .map(term -> build(term, scope))
          .reduce(Kernel::plus)
          .orElseThrow();
    } else if (expression instanceof Expression.Product product) {
      return product.factors().stream()
          .map(factor -> build(factor, scope))
          .reduce(Kernel::times)
          .orElseThrow();
    } else if (expression instanceof Expression.Weighted weighted) {
      return build(weighted.kernel(), scope).times(weighted.weight());
    }
    return call((Expression.Call) expression, scope);
  }

  private Kernel<Example> call(Expression.Call call, Scope scope) {
    if (call.name().equals(Vocabulary.MKL)) {
      throw source.error(
          call.position(), "mkl can stand only at the root, around all the other kernels.");
    }
    if (call.name().equals(Vocabulary.CONSTANT)) {
      return Kernels.constant(leafArguments(call, List.of("value")).positive("value", 1));
    }
    Optional<Vocabulary.Rule> rule = Vocabulary.rule(call.name());
    boolean overLinear =
        call.operands().isEmpty() && rule.isPresent() && !rule.get().parameters().isEmpty();
    return rule.isPresent() && !overLinear ? rule(rule.get(), call, scope) : leaf(call, scope);
  }

  private Kernel<Example> rule(Vocabulary.Rule rule, Expression.Call call, Scope scope) {
    if (call.operands().size() != 1) {
      throw source.error(
          call.position(), call.name() + " takes one kernel, as in " + call.name() + "(linear()).");
    }
    Arguments arguments = new Arguments(source, call, rule.parameters());
    int before = matrixLeaves;
    Kernel<Example> inner = build(call.operands().get(0), scope);
    if (matrixLeaves > before && rule != Vocabulary.Rule.POLYNOMIAL) {
      throw source.error(
          call.position(),
          call.name()
              + " needs each new row's value with itself, which precomputed() does not have."
              + " Apply it to the matrix beforehand.");
    }
    return at(call, () -> rule.apply(inner, arguments, training));
  }

  private Kernel<Example> leaf(Expression.Call call, Scope scope) {
    Vocabulary.Leaf leaf = vocabulary.leaf(source, call);
    Arguments arguments = leafArguments(call, leaf.parameters());
    matrixLeaves += leaf.kind() == Field.Kind.MATRIX ? 1 : 0;
    int position = binding.position(new Field.Spec(scope.columns(), leaf.kind()));
    Optional<String> ownText = leaf.text().apply(arguments);
    FieldAccess field =
        new FieldAccess(
            position,
            index -> binding.featureName(position, index),
            text -> ownText.orElse(text) + scope);
    return at(call, () -> leaf.create().apply(arguments, training.stream().map(field).toList()))
        .on(field);
  }

  private Arguments leafArguments(Expression.Call call, List<String> parameters) {
    if (!call.operands().isEmpty()) {
      throw source.error(
          call.position(),
          call.name()
              + " takes no other kernel. To choose its columns, write "
              + call.name()
              + "()[a, b].");
    }
    return new Arguments(source, call, parameters);
  }

  /** Points a kernel's own complaint about its arguments at its call. */
  private <K> K at(Expression.Call call, Supplier<K> create) {
    try {
      return create.get();
    } catch (KernelText.Mistake pointed) {
      throw pointed;
    } catch (IllegalArgumentException e) {
      throw source.error(call.position(), String.valueOf(e.getMessage()));
    }
  }
}
