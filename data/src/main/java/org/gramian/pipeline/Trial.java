package org.gramian.pipeline;

import java.util.OptionalDouble;

/** One setting that was cross-validated. */
public final class Trial {
  final Candidate candidate;
  private final Evaluation scores;
  private final boolean converged;

  Trial(Candidate candidate, Evaluation scores, boolean converged) {
    this.candidate = candidate;
    this.scores = scores;
    this.converged = converged;
  }

  /** Returns the kernel, in the kernel language. */
  public String kernel() {
    return candidate.kernel();
  }

  /** Returns C, if the learner has one. */
  public OptionalDouble c() {
    return candidate.c();
  }

  /** Returns ε, if the learner has one. */
  public OptionalDouble epsilon() {
    return candidate.epsilon();
  }

  /** Returns ν, if the learner has one. */
  public OptionalDouble nu() {
    return candidate.nu();
  }

  /** Returns the scores of all the held-out predictions together. */
  public Evaluation scores() {
    return scores;
  }

  /** Says whether the fits of all the folds converged. */
  public boolean converged() {
    return converged;
  }
}
