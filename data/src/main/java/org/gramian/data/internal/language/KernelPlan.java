package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.table.Names;
import org.gramian.kernel.Kernel;
import org.gramian.learn.Mkl;

/** A parsed kernel, before it has met any rows. */
public final class KernelPlan {
  private final KernelText source;
  private final Vocabulary vocabulary;
  private final Expression expression;

  /** A kernel with every parameter settled, but for any weights that a machine is to learn. */
  public sealed interface Fitted {
    InputCheck inputCheck();
  }

  /** A kernel, whose text parses back to itself with no need of data. */
  public record Given(Kernel<Example> kernel, InputCheck inputCheck) implements Fitted {}

  public record Learned(Mkl<Example> kernels, List<String> parts, InputCheck inputCheck)
      implements Fitted {}

  private KernelPlan(KernelText source, Vocabulary vocabulary, Expression expression) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.expression = expression;
  }

  /** Parses the text, and reports every mistake that can be seen without data. */
  public KernelPlan(String text) {
    this(new KernelText(text), new Vocabulary(), Parser.parse(new KernelText(text)));
    List<Field.Spec> fields = fields(List.of());
    if (fields.size() > 1 && uses(Field.Kind.MATRIX)) {
      throw source.error(
          0, "a kernel matrix has no columns for other kernels to read. Use precomputed() alone.");
    }
  }

  /** Returns the plan of a fitted kernel's text, which has this plan's vocabulary. */
  public KernelPlan printed(Kernel<Example> kernel) {
    KernelText text = new KernelText(kernel.toString());
    return new KernelPlan(text, vocabulary, Parser.parse(text));
  }

  private static Scope all(List<String> columns) {
    return new Scope(columns, List.of());
  }

  /** Returns the text as it was written. */
  public String text() {
    return source.text();
  }

  public boolean uses(Field.Kind kind) {
    return expression
        .calls()
        .anyMatch(call -> call.isLeaf() && vocabulary.leaf(source, call).kind() == kind);
  }

  /**
   * Says whether it is meant to read a column that looks like an id: one that it names, or one that
   * its kernel on structures would lack.
   */
  public boolean wants(String column, Set<ColumnType> others) {
    return names(expression, column)
        || others.isEmpty()
        || (Arrays.stream(Field.Kind.values()).anyMatch(kind -> kind.isStructure() && uses(kind))
            && others.stream().noneMatch(type -> Field.Kind.of(type).isStructure()));
  }

  private static boolean names(Expression part, String column) {
    return (part instanceof Expression.Selection selection
            && selection.columns().stream()
                .anyMatch(pattern -> Names.folded(pattern.text()).equals(Names.folded(column))))
        || part.parts().stream().anyMatch(inner -> names(inner, column));
  }

  public boolean learnsWeights() {
    return expression.calls().anyMatch(call -> call.name().equals(Vocabulary.MKL));
  }

  /** Says whether this is the dot product of one field, and nothing more. */
  public boolean isLinear() {
    Expression bare =
        expression instanceof Expression.Selection selection ? selection.kernel() : expression;
    return bare instanceof Expression.Call call && call.name().equals("linear");
  }

  /** Returns the plan in which each leaf has chosen its columns from these, by their types. */
  public KernelPlan over(List<String> columns, Function<String, ColumnType> types) {
    return new KernelPlan(
        source,
        vocabulary,
        new ColumnChoice(source, vocabulary, types).resolve(expression, all(columns)));
  }

  /** Returns each field that the kernel reads from these columns, once. */
  public List<Field.Spec> fields(List<String> available) {
    Set<Field.Spec> fields = new LinkedHashSet<>();
    KernelBuilder.Binding collecting =
        new KernelBuilder.Binding() {
          @Override
          public int position(Field.Spec field) {
            fields.add(field);
            return 0;
          }

          @Override
          public String featureName(int position, int index) {
            return "x" + index;
          }
        };
    new KernelBuilder(source, vocabulary, collecting, List.of(), List.of())
        .root(expression, all(available));
    return List.copyOf(fields);
  }

  /**
   * Settles the parameters that were left to the data, for examples that this preprocessing made.
   */
  public Fitted fit(Preprocessing preprocessing, List<Example> training) {
    return bind(preprocessing, training, training);
  }

  private Fitted bind(Preprocessing preprocessing, List<Example> training, List<Example> known) {
    KernelBuilder.Binding binding =
        new KernelBuilder.Binding() {
          @Override
          public int position(Field.Spec field) {
            return preprocessing.positionOf(field);
          }

          @Override
          public String featureName(int position, int index) {
            return preprocessing.fields().get(position).featureName(index);
          }
        };
    return new KernelBuilder(source, vocabulary, binding, training, known)
        .root(expression, all(preprocessing.columns()));
  }

  /** Returns the kernel of a text that a fitted kernel printed. */
  public Given restore(Preprocessing preprocessing, List<Example> support) {
    if (bind(preprocessing, List.of(), support) instanceof Given given) {
      return given;
    }
    throw new InputException("a fitted kernel cannot have weights still to learn.");
  }

  /**
   * Returns what a fitted kernel comes to in another algebra.
   *
   * @throws InputException if it has a leaf that is no function of dot products
   */
  public <V> V translate(Preprocessing preprocessing, DotAlgebra<V> algebra) {
    return new Translation<>(source, preprocessing, algebra)
        .of(expression, all(preprocessing.columns()));
  }
}
