package org.gramian.data.internal.language;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.kernel.Kernel;
import org.gramian.learn.Mkl;

/** A parsed kernel, before it has met any data. */
public final class KernelPlan {
  private final KernelText source;
  private final Vocabulary vocabulary = new Vocabulary();
  private final Expression expression;
  private final Set<Field.Kind> kinds = new HashSet<>();
  private final boolean learnsWeights;

  /** A kernel with every parameter settled, but for any weights that a machine is to learn. */
  public sealed interface Fitted {}

  /** A kernel, whose text parses back to itself with no need of data. */
  public record Given(Kernel<Example> kernel) implements Fitted {}

  public record Learned(Mkl<Example> kernels) implements Fitted {}

  /** Parses the text, and reports every mistake that can be seen without data. */
  public KernelPlan(String text) {
    source = new KernelText(text);
    expression = Parser.parse(source);
    Collecting anyColumns = new Collecting(false);
    learnsWeights =
        new Builder(source, vocabulary, anyColumns, List.of()).root(expression, all(List.of()))
            instanceof Learned;
    anyColumns.fields.forEach(field -> kinds.add(field.kind()));
    if (uses(Field.Kind.MATRIX) && kinds.size() > 1) {
      throw source.error(
          0, "a kernel matrix has no columns for other kernels to read. Use precomputed() alone.");
    }
  }

  private static Scope all(List<String> columns) {
    return new Scope(columns, List.of());
  }

  public boolean uses(Field.Kind kind) {
    return kinds.contains(kind);
  }

  public boolean learnsWeights() {
    return learnsWeights;
  }

  /** Says whether this is the dot product of one field, and nothing more. */
  public boolean isLinear() {
    Expression bare =
        expression instanceof Expression.Selection selection ? selection.kernel() : expression;
    return bare instanceof Expression.Call call && call.name().equals("linear");
  }

  /** Returns each field that the kernel reads from these columns, once. */
  public List<Field.Spec> fields(List<String> available) {
    Collecting collecting = new Collecting(true);
    new Builder(source, vocabulary, collecting, List.of()).root(expression, all(available));
    return List.copyOf(collecting.fields);
  }

  /**
   * Settles the parameters that were left to the data, for examples that this preprocessing made.
   */
  public Fitted fit(Preprocessing preprocessing, List<Example> training) {
    Builder.Binding binding =
        new Builder.Binding() {
          @Override
          public Scope narrow(Scope scope, List<ColumnPattern> patterns) {
            // A pattern may have matched only columns that no leaf reads, and so are not here.
            return scope.narrowed(patterns);
          }

          @Override
          public int position(Field.Spec field) {
            return preprocessing.positionOf(field);
          }

          @Override
          public String featureName(int position, int index) {
            return preprocessing.fields().get(position).featureName(index);
          }
        };
    return new Builder(source, vocabulary, binding, training)
        .root(expression, all(preprocessing.columns()));
  }

  /** Returns the kernel of a text that a fitted kernel printed. */
  public static Kernel<Example> restore(String text, Preprocessing preprocessing) {
    if (new KernelPlan(text).fit(preprocessing, List.of()) instanceof Given given) {
      return given.kernel();
    }
    throw new InputException("a fitted kernel cannot have weights still to learn.");
  }

  /** Notes the fields that leaves ask for. */
  private final class Collecting implements Builder.Binding {
    final Set<Field.Spec> fields = new LinkedHashSet<>();
    private final boolean knowsColumns;

    Collecting(boolean knowsColumns) {
      this.knowsColumns = knowsColumns;
    }

    @Override
    public Scope narrow(Scope scope, List<ColumnPattern> patterns) {
      for (ColumnPattern pattern : patterns) {
        if (knowsColumns && scope.columns().stream().noneMatch(pattern.matcher())) {
          throw source.unknown(
              pattern.position(),
              "no feature column here is named",
              pattern.text(),
              scope.columns());
        }
      }
      return scope.narrowed(patterns);
    }

    @Override
    public int position(Field.Spec field) {
      fields.add(field);
      return 0;
    }

    @Override
    public String featureName(int position, int index) {
      return "x" + index;
    }
  }
}
