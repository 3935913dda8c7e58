package org.gramian.data.internal.language;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.text.Text;

/**
 * Gives each leaf its columns. A kernel on sequences, trees or graphs takes the one column that
 * fits. A vector kernel without brackets of its own takes the numbers and categories that none of
 * those took.
 */
final class ColumnChoice {
  private final KernelText source;

  private final Function<String, ColumnType> types;
  private final Set<String> claimed = new HashSet<>();

  ColumnChoice(KernelText source, Function<String, ColumnType> types) {
    this.source = source;

    this.types = types;
  }

  Node resolve(Node root, Scope all) {
    // The first pass makes the claims, which the vector kernels then give way to.
    Node claiming =
        placed(
            root,
            all,
            this::checkNames,
            (leaf, scope) ->
                leaf.field().kind().isStructure()
                    ? only(scope, List.of(structureColumn(leaf, scope)))
                    : scope);
    return placed(
        claiming,
        all,
        (pattern, scope) -> {},
        (leaf, scope) ->
            leaf.field().kind().isStructure()
                ? leaf.site().scope()
                : leaf.site().brackets().isEmpty()
                    ? only(scope, vectorColumns(leaf, scope))
                    : scope);
  }

  /** Gives each leaf all the columns that its brackets leave it. */
  static Node literally(Node root, Scope all) {
    return placed(root, all, (pattern, scope) -> {}, (leaf, scope) -> scope);
  }

  private static Node placed(
      Node node,
      Scope outer,
      BiConsumer<ColumnPattern, Scope> check,
      BiFunction<Node, Scope, Scope> choice) {
    Scope scope = outer;
    List<List<ColumnPattern>> brackets = node.site().brackets();
    for (int k = brackets.size() - 1; k >= 0; k--) {
      for (ColumnPattern pattern : brackets.get(k)) {
        check.accept(pattern, scope);
      }
      scope = scope.narrowed(brackets.get(k));
    }
    Scope own = scope;
    return node.type().isPresent()
        ? node.with(new Node.Site(node.site().position(), brackets, choice.apply(node, own)))
        : node.with(
            node.operands().stream().map(part -> placed(part, own, check, choice)).toList());
  }

  private static Scope only(Scope scope, List<String> chosen) {
    return chosen.size() == scope.columns().size()
        ? scope
        : scope.narrowed(chosen.stream().map(ColumnPattern::exactly).toList());
  }

  private void checkNames(ColumnPattern pattern, Scope scope) {
    if (pattern.among(scope.columns()).isEmpty()) {
      throw source.unknown(
          pattern.position(), "no feature column here is named", pattern.text(), scope.columns());
    }
  }

  private String structureColumn(Node call, Scope scope) {
    Field.Kind kind = call.field().kind();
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
                        call.site().position(),
                        call.name()
                            + " reads a "
                            + Text.word(kind)
                            + ", and all the columns are numbers. Choose another kernel, or name a column in brackets."));
    if (fitting.size() > 1) {
      throw source.error(
          call.site().position(),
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

  private List<String> vectorColumns(Node call, Scope scope) {
    List<String> plain =
        scope.columns().stream()
            .filter(
                column ->
                    !claimed.contains(column) && !Field.Kind.of(types.apply(column)).isStructure())
            .toList();
    if (plain.isEmpty() && !call.name().equals("delta")) {
      String first = scope.columns().get(0);
      throw source.error(
          call.site().position(),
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
