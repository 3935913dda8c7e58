package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A kernel as it is written. Positions count characters from the start of the text. */
sealed interface Expression {
  /** Returns the kernels directly inside this one. */
  List<Expression> parts();

  /** Returns the same expression around changed parts. */
  Expression withParts(UnaryOperator<Expression> change);

  /** Returns all the calls in it, from left to right. */
  default Stream<Call> calls() {
    Stream<Call> inside = parts().stream().flatMap(Expression::calls);
    return this instanceof Call call ? Stream.concat(Stream.of(call), inside) : inside;
  }

  /** A named kernel, such as {@code gaussian(linear(), gamma=2)}. */
  record Call(String name, List<Expression> operands, List<Argument> arguments, int position)
      implements Expression {
    /** Says whether it reads columns itself. */
    boolean isLeaf() {
      return !name.equals(Vocabulary.MKL)
          && !name.equals(Vocabulary.CONSTANT)
          && Rule.of(this).isEmpty();
    }

    @Override
    public List<Expression> parts() {
      return operands;
    }

    @Override
    public Expression withParts(UnaryOperator<Expression> change) {
      return new Call(name, operands.stream().map(change).toList(), arguments, position);
    }
  }

  /** A kernel applied to some columns, such as {@code linear()[age, "body mass"]}. */
  record Selection(Expression kernel, List<ColumnPattern> columns) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(kernel);
    }

    @Override
    public Expression withParts(UnaryOperator<Expression> change) {
      return new Selection(change.apply(kernel), columns);
    }
  }

  record Sum(List<Expression> parts) implements Expression {
    @Override
    public Expression withParts(UnaryOperator<Expression> change) {
      return new Sum(parts.stream().map(change).toList());
    }
  }

  record Product(List<Expression> parts) implements Expression {
    @Override
    public Expression withParts(UnaryOperator<Expression> change) {
      return new Product(parts.stream().map(change).toList());
    }
  }

  record Weighted(double weight, Expression kernel) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(kernel);
    }

    @Override
    public Expression withParts(UnaryOperator<Expression> change) {
      return new Weighted(weight, change.apply(kernel));
    }
  }

  /** A parameter with its value as written: a number, true, false, or a word that may be quoted. */
  record Argument(String name, String value, int position) {}
}
