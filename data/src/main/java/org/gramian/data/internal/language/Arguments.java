package org.gramian.data.internal.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoublePredicate;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decimals;

/** The arguments of one call, checked against the parameters that its kernel has. */
final class Arguments {
  private final KernelText source;
  private final Expression.Call call;
  private final Map<String, Expression.Argument> given = new HashMap<>();

  Arguments(KernelText source, Expression.Call call, List<String> parameters) {
    this.source = source;
    this.call = call;
    for (Expression.Argument argument : call.arguments()) {
      if (!parameters.contains(argument.name())) {
        throw source.unknown(
            argument.position(), call.name() + " has no parameter", argument.name(), parameters);
      }
      if (given.put(argument.name(), argument) != null) {
        throw source.error(argument.position(), argument.name() + " is given twice. Keep one.");
      }
    }
  }

  static Arguments ofLeaf(KernelText source, Expression.Call call, Leaf<?> leaf) {
    if (!leaf.takesOperand()) {
      refuseOperands(source, call);
    } else if (call.operands().size() > 1) {
      throw source.error(
          call.position(), call.name() + " takes one base kernel. Join several with \"+\".");
    }
    return new Arguments(source, call, leaf.parameters());
  }

  static void refuseOperands(KernelText source, Expression.Call call) {
    if (!call.operands().isEmpty()) {
      throw source.error(
          call.position(),
          call.name()
              + " takes no other kernel. To choose its columns, write "
              + call.name()
              + "()[a, b].");
    }
  }

  KernelText source() {
    return source;
  }

  Optional<Expression> operand() {
    return call.operands().stream().findFirst();
  }

  Optional<String> text(String name) {
    return Optional.ofNullable(given.get(name)).map(Expression.Argument::value);
  }

  int whole(String name, int usual) {
    return (int)
        value(name, usual, value -> value >= 0 && value == (int) value, "a whole number from 0 up");
  }

  boolean has(String name) {
    return given.containsKey(name);
  }

  double number(String name, double usual) {
    return value(name, usual, Double::isFinite, "a finite number");
  }

  double positive(String name, double usual) {
    return value(name, usual, value -> value > 0 && Double.isFinite(value), "a positive number");
  }

  int count(String name, int usual) {
    return (int)
        value(name, usual, value -> value >= 1 && value == (int) value, "a whole number from 1 up");
  }

  private double value(String name, double usual, DoublePredicate valid, String description) {
    Expression.Argument argument = given.get(name);
    if (argument == null) {
      return usual;
    }
    double value = Decimals.parse(argument.value());
    if (!valid.test(value)) {
      throw error(name, name + " must be " + description + ".");
    }
    return value;
  }

  boolean flag(String name, boolean usual) {
    Expression.Argument argument = given.get(name);
    if (argument != null && !argument.value().matches("(?i)true|false")) {
      throw error(name, name + " must be true or false.");
    }
    return argument == null ? usual : Boolean.parseBoolean(argument.value());
  }

  /** Returns an error that points at an argument which was given. */
  InputException error(String name, String message) {
    return source.error(Objects.requireNonNull(given.get(name)).position(), message);
  }
}
