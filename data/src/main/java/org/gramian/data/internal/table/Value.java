package org.gramian.data.internal.table;

import org.gramian.data.internal.cell.Notation;
import org.jspecify.annotations.Nullable;

/** What one or more cells hold that is no plain number: a text, a vector, a tree or a graph. */
final class Value {
  final String text;

  /** What the text stands for as an amount or a date, or NaN. */
  final double number;

  final Notation notation;

  /** The structure that the text was last parsed into. Each is immutable. */
  @Nullable Object parsed;

  Value(String text, Notation notation) {
    this.text = text;
    this.number = notation.parse(text);
    this.notation = notation;
  }
}
