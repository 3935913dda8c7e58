package org.gramian.data.internal.validate;

import org.gramian.internal.text.Numbers;

/**
 * A kernel on a learned metric, with a C for it.
 *
 * @param nu that of a Matérn kernel, or infinity for the Gaussian
 * @param width the kernel's length is √2 to this power, where rows are about 1 apart
 * @param cost C is 2 to this power times the usual one
 */
record Design(Form form, int rounds, double nu, int width, int cost) {
  /** What a metric is free to do. Each form is learned apart from the others. */
  record Form(int steps, boolean full) {
    static final Form PLAIN = new Form(0, false);
  }

  Design in(Form other) {
    return new Design(other, rounds, nu, width, cost);
  }

  /** Before the first round, a full metric is the diagonal one. */
  Design after(int other) {
    return new Design(new Form(form.steps, form.full && other > 0), other, nu, width, cost);
  }

  /** A rough kernel comes to no harm at a C at which a smooth one would swing wildly. */
  Design smoothed(double otherNu, int otherWidth) {
    return new Design(form, rounds, otherNu, otherWidth, Math.min(cost, 8));
  }

  Design costlier(int powers) {
    return new Design(form, rounds, nu, width, cost + powers);
  }

  /** A wider kernel needs a larger C to bend as much. */
  Design wider(int powers) {
    return new Design(form, rounds, nu, width + powers, cost + powers);
  }

  String kernel() {
    String metric =
        "metric("
            + (form.full ? "full=true, " : "")
            + (form.steps > 0 ? "steps=" + form.steps + ", " : "")
            + ("rounds=" + rounds + ")");
    double squaredLength = Math.scalb(1.0, width);
    return Double.isInfinite(nu)
        ? "gaussian(" + metric + ", gamma=" + Numbers.exact(0.5 / squaredLength) + ")"
        : "matern("
            + metric
            + ", nu="
            + nu
            + ", length="
            + Numbers.rounded(Math.sqrt(squaredLength), 3)
            + ")";
  }
}
