package org.gramian.data.internal.language;

import java.util.List;

/** A kernel as it is written. Positions count characters from the start of the text. */
sealed interface Expression {
  /** A named kernel, such as {@code gaussian(gamma=2)}. */
  record Call(String name, List<Argument> arguments, int position) implements Expression {}

  /** A kernel applied to some columns, such as {@code linear()[age, "body mass"]}. */
  record Selection(Expression kernel, List<ColumnPattern> columns) implements Expression {}

  record Argument(String name, double value, int position) {}
}
