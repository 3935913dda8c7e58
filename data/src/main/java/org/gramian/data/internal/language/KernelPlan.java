package org.gramian.data.internal.language;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Example;
import org.gramian.kernel.Kernel;

/** A parsed kernel, before it has met any data. */
public final class KernelPlan {
  private final KernelText source;
  private final Vocabulary.Word word;
  private final Arguments arguments;
  private final List<ColumnPattern> selection;

  /** Parses the text, and reports every mistake that can be seen without data. */
  public KernelPlan(String text) {
    source = new KernelText(text);
    Expression expression = Parser.parse(source);
    selection = expression instanceof Expression.Selection chosen ? chosen.columns() : List.of();
    Expression.Call call =
        (Expression.Call)
            (expression instanceof Expression.Selection chosen ? chosen.kernel() : expression);
    word = Vocabulary.find(source, call);
    arguments = new Arguments(source, call, word.parameters());
    fit(List.of());
  }

  /** Returns the columns of each field that the kernel reads, from those that are available. */
  public List<List<String>> fields(List<String> available) {
    if (selection.isEmpty()) {
      return List.of(available);
    }
    Set<String> chosen = new LinkedHashSet<>();
    for (ColumnPattern pattern : selection) {
      List<String> matches = available.stream().filter(pattern::matches).toList();
      if (matches.isEmpty()) {
        throw source.unknown(
            pattern.position(), "no feature column is named", pattern.text(), available);
      }
      chosen.addAll(matches);
    }
    return List.of(List.copyOf(chosen));
  }

  /** Settles the parameters that were left to the data. */
  public FittedKernel fit(List<Example> training) {
    Function<Example, Vector> field = example -> example.fields().get(0);
    Kernel<Vector> kernel = word.factory().create(arguments, training.stream().map(field).toList());
    return new FittedKernel(
        kernel.on(field), kernel + (selection.isEmpty() ? "" : selection.toString()));
  }
}
