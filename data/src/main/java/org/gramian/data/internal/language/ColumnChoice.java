package org.gramian.data.internal.language;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.text.Text;

/**
 * Gives each leaf its columns, by putting brackets after those that take fewer than they see. A
 * kernel on sequences, trees or graphs takes the one column that fits. A vector kernel without
 * brackets of its own takes the numbers and categories that none of those took.
 */
final class ColumnChoice {
  private final KernelText source;
  private final Vocabulary vocabulary;
  private final Function<String, ColumnType> types;
  private final Set<String> claimed = new HashSet<>();

  ColumnChoice(KernelText source, Vocabulary vocabulary, Function<String, ColumnType> types) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.types = types;
  }

  Expression resolve(Expression expression, Scope scope) {
    // The first pass makes the claims, which the vector kernels then give way to.
    return choose(choose(expression, scope, true), scope, false);
  }

  private Expression choose(Expression expression, Scope scope, boolean structures) {
    if (expression instanceof Expression.Selection selection) {
      checkNames(selection, scope);
      if (selection.kernel() instanceof Expression.Call call
          && call.isLeaf()
          && !kindOf(call).isStructure()) {
        return selection;
      }
      return new Expression.Selection(
          choose(selection.kernel(), scope.narrowed(selection.columns()), structures),
          selection.columns());
    }
    if (!(expression instanceof Expression.Call call && call.isLeaf())) {
      return expression.withParts(part -> choose(part, scope, structures));
    }
    if (kindOf(call).isStructure() != structures) {
      return call;
    }
    List<String> chosen =
        structures ? List.of(structureColumn(call, scope)) : vectorColumns(call, scope);
    return chosen.size() == scope.columns().size()
        ? call
        : new Expression.Selection(call, chosen.stream().map(ColumnPattern::exactly).toList());
  }

  private Field.Kind kindOf(Expression.Call call) {
    return vocabulary.leaf(source, call).kind();
  }

  private void checkNames(Expression.Selection selection, Scope scope) {
    for (ColumnPattern pattern : selection.columns()) {
      if (pattern.among(scope.columns()).isEmpty()) {
        throw source.unknown(
            pattern.position(), "no feature column here is named", pattern.text(), scope.columns());
      }
    }
  }

  private String structureColumn(Expression.Call call, Scope scope) {
    Field.Kind kind = kindOf(call);
    ColumnType best =
        kind != Field.Kind.STRING
            ? null
            : call.name().equals("words") ? ColumnType.TEXT : ColumnType.SEQUENCE;
    List<String> fitting =
        Stream.<Predicate<ColumnType>>of(
                type -> type == best,
                type -> Field.Kind.of(type) == kind,
                type -> type != ColumnType.NUMBER,
                type -> scope.columns().size() == 1)
            .map(
                test ->
                    scope.columns().stream()
                        .filter(column -> test.test(types.apply(column)))
                        .toList())
            .filter(columns -> !columns.isEmpty())
            .findFirst()
            .orElseThrow(
                () ->
                    source.error(
                        call.position(),
                        call.name()
                            + " reads a "
                            + Text.word(kind)
                            + ", and all the columns are numbers. Choose another kernel, or name a column in brackets."));
    if (fitting.size() > 1) {
      throw source.error(
          call.position(),
          call.name()
              + " reads one column, and it could be any of "
              + Text.listed(fitting)
              + ". Name it, as in "
              + call.name()
              + "()["
              + ColumnPattern.exactly(fitting.get(0))
              + "].");
    }
    claimed.add(fitting.get(0));
    return fitting.get(0);
  }

  private List<String> vectorColumns(Expression.Call call, Scope scope) {
    List<String> plain =
        scope.columns().stream()
            .filter(
                column ->
                    !claimed.contains(column) && !Field.Kind.of(types.apply(column)).isStructure())
            .toList();
    if (plain.isEmpty() && !call.name().equals("delta")) {
      String first = scope.columns().get(0);
      throw source.error(
          call.position(),
          call.name()
              + " reads numbers and categories, and no such column is left for it: "
              + Text.quoted(first)
              + " is read as "
              + Text.word(types.apply(first))
              + ". Choose another kernel, or name its columns in brackets.");
    }
    return plain.isEmpty() ? scope.columns() : plain;
  }
}
