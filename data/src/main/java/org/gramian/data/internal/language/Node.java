package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.text.Numbers;

/**
 * A kernel as a tree, which settling, building, tuning, warnings and exports all walk.
 *
 * @param name that of a leaf's type, or else of a {@link Rule}
 * @param type is present if it reads columns itself
 */
public record Node(
    String name,
    Optional<KernelType<?>> type,
    Arguments arguments,
    List<Node> operands,
    Site site) {
  /** The names of what is written with a sign, which no plug-in can take. */
  public static final String SUM = "+";

  public static final String PRODUCT = "*";
  public static final String WEIGHT = "number *";

  /**
   * Where it stands.
   *
   * @param position in the text
   * @param brackets the selections of columns after it, the innermost first
   * @param scope a leaf's columns, once it has met a table
   */
  record Site(int position, List<List<ColumnPattern>> brackets, Scope scope) {
    Site(int position) {
      this(position, List.of(), Scope.of(List.of()));
    }
  }

  static Node of(Rule rule, List<Node> operands) {
    return rule.isInfix() && rule != Rule.WEIGHT && operands.size() == 1
        ? operands.get(0)
        : new Node(
            rule.word(),
            Optional.empty(),
            new Arguments(rule.declared(), Map.of()),
            operands,
            new Site(0));
  }

  Node times(double weight) {
    Node weighted = of(Rule.WEIGHT, List.of(this));
    return weighted.with(weighted.arguments.with("value", weight));
  }

  boolean is(Rule rule) {
    return type.isEmpty() && name.equals(rule.word());
  }

  /** Returns the columns of a leaf, and what it needs of them. */
  public Field.Spec field() {
    return new Field.Spec(site.scope.columns(), BuiltIn.kindOf(type.orElseThrow()));
  }

  /** Returns itself and all below it, from left to right. */
  Stream<Node> all() {
    return Stream.concat(Stream.of(this), operands.stream().flatMap(Node::all));
  }

  /** Returns those that read columns. The base of a leaf reads none of its own. */
  Stream<Node> leaves() {
    return type.isPresent() ? Stream.of(this) : operands.stream().flatMap(Node::leaves);
  }

  Node with(Arguments changed) {
    return new Node(name, type, changed, operands, site);
  }

  Node with(List<Node> changed) {
    return new Node(name, type, arguments, changed, site);
  }

  Node with(Site changed) {
    return new Node(name, type, arguments, operands, changed);
  }

  /** Returns the dot product of a leaf's columns. */
  Node linear() {
    return new Node(
        VectorTypes.LINEAR.name(),
        Optional.of(VectorTypes.LINEAR),
        new Arguments(List.of(), Map.of()),
        List.of(),
        site);
  }

  Node selecting(List<ColumnPattern> columns) {
    return with(
        new Site(
            site.position,
            Stream.concat(site.brackets.stream(), Stream.of(columns)).toList(),
            site.scope));
  }

  /** Returns it in the language, with just the arguments that were given. */
  @Override
  public String toString() {
    String bare =
        is(Rule.SUM)
            ? joined(" + ")
            : is(Rule.PRODUCT)
                ? joined(" * ")
                : is(Rule.WEIGHT)
                    ? Numbers.exact(arguments.number("value")) + " * " + joined("")
                    : call(false);
    return site.brackets.isEmpty()
        ? bare
        : site.brackets.stream()
            .map(Object::toString)
            .reduce(
                type.isEmpty() && Rule.of(name).isInfix() ? "(" + bare + ")" : bare,
                String::concat);
  }

  private String joined(String operator) {
    return operands.stream()
        .map(
            part ->
                !is(Rule.SUM)
                        && part.site.brackets.isEmpty()
                        && (part.is(Rule.SUM) || part.is(Rule.PRODUCT))
                    ? "(" + part + ")"
                    : part.toString())
        .collect(Collectors.joining(operator));
  }

  String call(boolean withDefaults) {
    Stream<String> values =
        arguments.declared().stream()
            .filter(parameter -> withDefaults || arguments.has(parameter.name()))
            .map(
                parameter ->
                    parameter.name()
                        + "="
                        + written(
                            arguments.given().getOrDefault(parameter.name(), parameter.usual())));
    return Stream.concat(operands.stream().map(Node::toString), values)
        .collect(Collectors.joining(", ", name + "(", ")"));
  }

  private static String written(Object value) {
    return value instanceof Number number
        ? Numbers.exact(number.doubleValue())
        : value instanceof String text
            ? new ColumnPattern(text, true, 0).toString()
            : value.toString();
  }
}
