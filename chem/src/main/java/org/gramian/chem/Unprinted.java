package org.gramian.chem;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.function.BooleanSupplier;

/**
 * OpenChemLib's molfile parser prints a stack trace for bad input, and has no setting against that.
 */
final class Unprinted {
  private Unprinted() {}

  /**
   * Drops what this thread prints to the error stream meanwhile. What other threads print passes.
   */
  static synchronized boolean run(BooleanSupplier task) {
    PrintStream usual = System.err;
    Thread muted = Thread.currentThread();
    System.setErr(
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int next) {
                if (!Thread.currentThread().equals(muted)) {
                  usual.write(next);
                }
              }
            },
            true,
            Charset.defaultCharset()));
    try {
      return task.getAsBoolean();
    } finally {
      System.setErr(usual);
    }
  }
}
