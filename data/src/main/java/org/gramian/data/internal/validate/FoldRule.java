package org.gramian.data.internal.validate;

import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.data.internal.fit.Fitting;

/** How rows are to be divided into folds. */
public record FoldRule(Kind kind, int folds, long seed) {
  /**
   * The ways. The usual one goes forward if the rows are in the order of a date, and is else
   * stratified.
   */
  public enum Kind {
    USUAL,
    STRATIFIED,
    INTERLEAVED,
    FORWARD
  }

  /** Returns the fitting whose inner folds go by time just if these do. */
  Fitting suited(Fitting fitting) {
    return switch (kind) {
      case USUAL -> fitting;
      case FORWARD ->
          fitting.with(
              kinship ->
                  kinship.at(
                      kinship
                          .times()
                          .or(
                              () ->
                                  Optional.of(
                                      IntStream.range(0, kinship.units().length)
                                          .asDoubleStream()
                                          .toArray()))));
      case STRATIFIED, INTERLEAVED -> fitting.with(kinship -> kinship.at(Optional.empty()));
    };
  }
}
