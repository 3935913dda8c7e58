package org.gramian.data.internal.language;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.kernel.Kernel;
import org.gramian.learn.Mkl;

/** Turns an expression into a kernel over examples. The kernel prints as text that parses back. */
final class KernelBuilder {
  private final KernelText source;
  private final Vocabulary vocabulary;
  private final Binding binding;
  private final List<Example> training;
  private final List<Example> known;
  private final Map<String, InputCheck> inspections = new LinkedHashMap<>();

  /** Where each leaf finds its columns. */
  interface Binding {
    /** Returns the position of a field among an example's. */
    int position(Field.Spec field);

    String featureName(int position, int index);
  }

  /**
   * Starts a kernel.
   *
   * @param training settles the parameters that are left to the data; without rows they are 1
   * @param known what inspections compare new rows with
   */
  KernelBuilder(
      KernelText source,
      Vocabulary vocabulary,
      Binding binding,
      List<Example> training,
      List<Example> known) {
    this.known = known;
    this.source = source;
    this.vocabulary = vocabulary;
    this.binding = binding;
    this.training = training;
  }

  KernelPlan.Fitted root(Expression expression, Scope scope) {
    if (expression instanceof Expression.Selection selection) {
      return root(selection.kernel(), scope.narrowed(selection.columns()));
    }
    if (expression instanceof Expression.Call call && call.name().equals(Vocabulary.MKL)) {
      Arguments given = new Arguments(source, call, List.of("p"));
      List<Kernel<Example>> parts =
          call.operands().stream().map(part -> build(part, scope)).toList();
      return new KernelPlan.Learned(
          source.pointingAt(call.position(), () -> Mkl.of(parts).p(given.number("p", 1))),
          parts.stream().map(Object::toString).toList(),
          inputCheck());
    }
    return new KernelPlan.Given(build(expression, scope), inputCheck());
  }

  private InputCheck inputCheck() {
    List<InputCheck> all = List.copyOf(inspections.values());
    return (example, remarks) -> all.forEach(one -> one.check(example, remarks));
  }

  private Kernel<Example> build(Expression expression, Scope scope) {
    return new Composer<>(source, training, part -> terminal(part, scope)).build(expression);
  }

  private Kernel<Example> terminal(Expression expression, Scope scope) {
    if (expression instanceof Expression.Selection selection) {
      return build(selection.kernel(), scope.narrowed(selection.columns()));
    }
    Expression.Call call = (Expression.Call) expression;
    return leaf(vocabulary.leaf(source, call), call, scope);
  }

  private <F> Kernel<Example> leaf(Leaf<F> leaf, Expression.Call call, Scope scope) {
    Arguments given = Arguments.ofLeaf(source, call, leaf);
    int position = binding.position(new Field.Spec(scope.columns(), leaf.kind()));
    Optional<String> ownText = leaf.text(given);
    FieldAccess<F> field =
        new FieldAccess<>(
            position,
            leaf.input(),
            index -> binding.featureName(position, index),
            text -> ownText.orElse(text) + scope);
    List<F> inputs = training.stream().map(field).toList();
    Kernel<Example> kernel =
        source.pointingAt(call.position(), () -> leaf.create(given, inputs)).on(field);
    if (leaf.kind().isStructure()) {
      String subject = kernel.toString();
      leaf.inputCheck(given, known.stream().map(field).toList(), subject)
          .ifPresent(
              look ->
                  inspections.put(
                      subject, (example, remarks) -> look.accept(field.apply(example), remarks)));
    }
    return kernel;
  }
}
