package org.gramian.spark;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.param.Params;
import org.gramian.InputException;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.pipeline.Trainer;
import scala.Function1;

/**
 * Makes parameters with the help and the checks of the library's options. Spark takes two of one
 * owner and name for the same.
 */
final class Declared {
  private Declared() {}

  static Param<String> text(Params owner, String name, String doc) {
    return new Param<>(owner.uid(), name, doc, String.class);
  }

  static Param<String> choice(Params owner, String name, String doc, String... words) {
    return new Param<>(
        owner.uid(),
        name,
        doc + ": " + String.join(", ", words),
        ParamValidators.inArray(Arrays.asList(words)),
        String.class);
  }

  /** The empty text leaves the option out. */
  static Param<String> word(Params owner, String name, String option) {
    return new Param<>(
        owner.uid(),
        name,
        flag(option).help(),
        (Function1<String, Object> & Serializable)
            value -> value.isEmpty() || isValid(option, value),
        String.class);
  }

  /** The rounds over partitions take no hard margin. */
  static DoubleParam number(Params owner, String name, String option) {
    return new DoubleParam(
        owner,
        name,
        flag(option).help(),
        (Function1<Object, Object> & Serializable)
            value -> Double.isFinite((Double) value) && isValid(option, value));
  }

  static IntParam rank(Params owner) {
    return new IntParam(
        owner,
        "rank",
        "the rank of the approximation, or 0 for an exact fit",
        (Function1<Object, Object> & Serializable)
            value -> value.equals(0) || isValid("approximate", value));
  }

  static double usual(String option) {
    return flag(option).usual().orElseThrow();
  }

  private static FrontEnd.Flag flag(String option) {
    return FrontEnd.flags().stream()
        .filter(one -> one.name().equals(option))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isValid(String option, Object value) {
    try {
      Trainer.defaults().set(option, value.toString());
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  static void setColumnDefaults(GramianParams owner) {
    owner.setDefault(owner.featuresCol(), "features");
    owner.setDefault(owner.idCol(), "");
    owner.setDefault(owner.predictionCol(), "prediction");
  }
}
