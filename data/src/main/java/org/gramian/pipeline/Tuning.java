package org.gramian.pipeline;

import java.util.List;
import java.util.Optional;
import org.gramian.data.internal.validate.Trials;
import org.gramian.data.internal.validate.Tuner;

/** The result of a search: its trials, and the best setting fitted to all the rows. */
public final class Tuning {
  private final String metric;
  private final String split;
  private final List<Trial> trials;
  private final Optional<Trial> best;
  private final boolean complete;
  private final Model model;

  Tuning(Tuner.Result result) {
    Trials search = result.trials();
    this.metric = search.metric().key();
    this.split = result.split();
    this.trials = search.all().stream().map(Trial::new).toList();
    this.best = search.best().map(search.all()::indexOf).map(trials::get);
    this.complete = !search.ranOutOfTime();
    this.model = new Model(result.model());
  }

  /** Returns the name of the score that it judged by. */
  public String metric() {
    return metric;
  }

  /** Returns the name of the split that was used. */
  public String split() {
    return split;
  }

  /** Returns the trials in the order in which they ran. */
  public List<Trial> trials() {
    return trials;
  }

  /** Returns the first trial with the best score, unless the time ran out before any ended. */
  public Optional<Trial> best() {
    return best;
  }

  /** Says whether the search ended by itself, rather than at the time limit. */
  public boolean complete() {
    return complete;
  }

  /** Returns the model of the best trial, or without one that of the first candidate. */
  public Model model() {
    return model;
  }
}
