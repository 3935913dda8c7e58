package org.gramian.data.internal.language;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.data.KernelType;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.train.KernelChoice;
import org.gramian.kernel.Kernel;

/**
 * Joins a tree's leaves to the fields of examples.
 *
 * @param positions finds a field among an example's
 * @param training settles the open parameters
 * @param teacher learns the open metrics, if the training rows have targets
 * @param known what the checks compare new rows with
 */
record Binding(
    KernelText source,
    ToIntFunction<Field.Spec> positions,
    List<Field> fields,
    List<Example> training,
    Optional<MetricTeacher> teacher,
    List<Example> known) {
  FittedKernel bind(Node root) {
    Map<String, InputCheck> checks = new LinkedHashMap<>();
    KernelBuilder<Example> builder =
        new KernelBuilder<>(
            source, training, node -> leaf(node, node.type().orElseThrow(), checks));
    List<KernelBuilder.Built<Example>> built =
        (root.is(Rule.MKL) ? root.operands() : List.of(root)).stream().map(builder::build).toList();
    List<Node> settled = built.stream().map(KernelBuilder.Built::settled).toList();
    List<Kernel<Example>> kernels = built.stream().map(KernelBuilder.Built::kernel).toList();
    KernelChoice<Example> choice =
        root.is(Rule.MKL)
            ? source.pointingAt(
                root.site().position(),
                () -> KernelChoice.learned(kernels, root.arguments().number("p")))
            : root.name().equals("linear")
                ? KernelChoice.linear(
                    kernels.get(0),
                    new KernelChoice.Primal<>(
                        example -> (Vector) example.fields().get(0),
                        vector -> new Example(List.of(vector))))
                : KernelChoice.of(kernels.get(0));
    return new FittedKernel(
        new KernelPlan(source, root.is(Rule.MKL) ? root.with(settled) : settled.get(0), true),
        choice,
        (example, remarks) -> checks.values().forEach(one -> one.check(example, remarks)));
  }

  private Node taught(Node leaf, int field) {
    if (teacher.isEmpty() || !MetricType.isOpen(leaf)) {
      return leaf;
    }
    List<Vector> vectors =
        training.stream().map(example -> (Vector) example.fields().get(field)).toList();
    return leaf.with(
        source.pointingAt(leaf.site().position(), () -> teacher.get().settle(leaf, vectors)));
  }

  private <F> KernelBuilder.Built<Example> leaf(
      Node node, KernelType<F> type, Map<String, InputCheck> checks) {
    int position = positions.applyAsInt(node.field());
    Function<Example, F> input = example -> type.input().cast(example.fields().get(position));
    KernelBuilder.Built<F> own =
        KernelBuilder.leaf(
            source, taught(node, position), type, training.stream().map(input).toList());
    Kernel<Example> kernel =
        own.kernel()
            .on(
                new FieldAccess<>(
                    position,
                    input,
                    index -> fields.get(position).featureName(index),
                    text ->
                        (type instanceof BuiltIn ? text : own.settled().call(true))
                            + node.site().scope(),
                    position < fields.size() && fields.get(position).isOneNumber()));
    if (type instanceof BuiltIn<F> builtIn && builtIn.check().isPresent()) {
      BiConsumer<F, Remarks> look =
          builtIn
              .check()
              .get()
              .of(own.settled().arguments(), known.stream().map(input).toList(), kernel.toString());
      checks.put(
          kernel.toString(), (example, remarks) -> look.accept(input.apply(example), remarks));
    }
    if (GraphTypes.desalts(node)) {
      checks.put(
          "salts of " + position,
          (example, remarks) ->
              GraphTypes.countSalt((Graph) example.fields().get(position), remarks));
    }
    return new KernelBuilder.Built<>(own.settled(), kernel);
  }
}
