package org.gramian.data.internal.language;

import java.util.List;

/** A kernel as it is written. Positions count characters from the start of the text. */
sealed interface Expression {
  /** A named kernel, such as {@code gaussian(linear(), gamma=2)}. */
  record Call(String name, List<Expression> operands, List<Argument> arguments, int position)
      implements Expression {}

  /** A kernel applied to some columns, such as {@code linear()[age, "body mass"]}. */
  record Selection(Expression kernel, List<ColumnPattern> columns) implements Expression {}

  record Sum(List<Expression> terms) implements Expression {}

  record Product(List<Expression> factors) implements Expression {}

  record Weighted(double weight, Expression kernel) implements Expression {}

  /** A parameter with its value as written: a number, true or false. */
  record Argument(String name, String value, int position) {}
}
