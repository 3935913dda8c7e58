package org.gramian.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Lets a command that has something to keep hear of a signal, before its thread is interrupted. */
final class Stop {
  private final CompletableFuture<Boolean> signal = new CompletableFuture<>();
  private volatile boolean expected;

  CompletionStage<?> signal() {
    return signal;
  }

  /** Says that the command will now end by itself at the signal. */
  void expect() {
    expected = true;
  }

  /** Gives the signal, unless no one expects it, and says whether it did. */
  boolean give() {
    return expected && signal.complete(true);
  }

  boolean came() {
    return signal.isDone();
  }
}
