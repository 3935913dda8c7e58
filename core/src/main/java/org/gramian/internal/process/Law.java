package org.gramian.internal.process;

/**
 * How a parameter, as a multiple of its usual value, follows the position that the search moves.
 */
sealed interface Law {
  /** The position below which a scale counts as switched off. */
  double DROWSY = 0.1;

  double value(double position);

  double position(double value);

  /** Returns the slope of the value along the position. */
  double slope(double position);

  /**
   * Says whether it is switched off. More rows may show a use for it, but no slope leads back from
   * there.
   */
  default boolean sleeps(double position) {
    return false;
  }

  /**
   * For most positive numbers.
   *
   * @param stride what one unit of position adds to the value's logarithm
   */
  record Logarithmic(double stride) implements Law {
    @Override
    public double value(double position) {
      return StrictMath.exp(stride * position);
    }

    @Override
    public double position(double value) {
      return StrictMath.log(value) / stride;
    }

    @Override
    public double slope(double position) {
      return stride * value(position);
    }
  }

  /**
   * For a scale, whose sign means nothing. It moves in even steps near zero, which it would never
   * reach on a logarithm.
   */
  record ThroughZero() implements Law {
    private static final double KNEE = 0.2;

    @Override
    public double value(double position) {
      return KNEE * StrictMath.sinh(position);
    }

    @Override
    public double position(double value) {
      double size = Math.abs(value) / KNEE;
      return Math.copySign(StrictMath.log(size + Math.sqrt(size * size + 1)), value);
    }

    @Override
    public double slope(double position) {
      return KNEE * StrictMath.cosh(position);
    }

    @Override
    public boolean sleeps(double position) {
      return Math.abs(position) < DROWSY;
    }
  }

  /**
   * For a number whose limit at infinity is a kernel like any other. It is 1 over the square of a
   * scale.
   */
  record ThroughInfinity() implements Law {
    private static final Law SCALE = new ThroughZero();
    private static final double MOST = 1e7;

    @Override
    public double value(double position) {
      double scale = SCALE.value(position);
      return 1 / (scale * scale + 1 / MOST);
    }

    @Override
    public double position(double value) {
      return SCALE.position(Math.sqrt(Math.max(0, 1 / value - 1 / MOST)));
    }

    @Override
    public double slope(double position) {
      double value = value(position);
      return -2 * value * value * SCALE.value(position) * SCALE.slope(position);
    }

    @Override
    public boolean sleeps(double position) {
      return SCALE.sleeps(position);
    }
  }
}
