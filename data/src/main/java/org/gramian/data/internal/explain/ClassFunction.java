package org.gramian.data.internal.explain;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.model.Multiclass;

/**
 * The one function that an explanation takes apart for a class, over all the support vectors. Of
 * many classes one against one, it is the mean of that class's machines.
 *
 * @param label the class that it speaks for, and empty for regression
 */
public record ClassFunction(String label, double[] coefficients, double bias) {
  public static List<ClassFunction> of(ModelParts model) {
    if (model.output() instanceof ModelParts.Quantity quantity) {
      return List.of(sum("", model, Map.of(0, quantity.scale().unit()), quantity.scale().shift()));
    }
    ModelParts.Classes classes = (ModelParts.Classes) model.output();
    ClassScheme scheme = classes.scheme();
    if (scheme.classes() == 2) {
      PlattCurve sigmoid =
          scheme
              .calibration()
              .map(calibration -> calibration.sigmoids().get(0))
              .orElse(new PlattCurve(1, 0));
      return List.of(
          sum(
              classes.labels().get(scheme.positive()).toString(),
              model,
              Map.of(0, sigmoid.slope()),
              sigmoid.offset()));
    }
    List<ClassScheme.Contest> contests = scheme.contests();
    List<Map<Integer, Double>> shares =
        Stream.<Map<Integer, Double>>generate(TreeMap::new).limit(scheme.classes()).toList();
    double share =
        scheme.multiclass() == Multiclass.ONE_AGAINST_REST ? 1 : 1.0 / (scheme.classes() - 1);
    for (int m = 0; m < contests.size(); m++) {
      shares.get(contests.get(m).positive()).put(m, share);
      if (contests.get(m).negative() != ClassScheme.REST) {
        shares.get(contests.get(m).negative()).put(m, -share);
      }
    }
    return IntStream.range(0, shares.size())
        .mapToObj(c -> sum(classes.labels().get(c).toString(), model, shares.get(c), 0))
        .toList();
  }

  private static ClassFunction sum(
      String label, ModelParts model, Map<Integer, Double> factors, double offset) {
    double[] coefficients = new double[model.expansion().support().size()];
    double bias = offset;
    for (Map.Entry<Integer, Double> factor : factors.entrySet()) {
      Machine machine = model.expansion().machines().get(factor.getKey());
      for (int k = 0; k < machine.support().length; k++) {
        coefficients[machine.support()[k]] += factor.getValue() * machine.coefficients()[k];
      }
      bias += factor.getValue() * machine.bias();
    }
    return new ClassFunction(label, coefficients, bias);
  }
}
