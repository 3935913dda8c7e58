package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.List;

/** The machines that one support vector serves, in rising order, and its coefficient in each. */
record Terms(int[] machines, double[] coefficients) {
  static List<Terms> bySupportVector(List<Machine> machines, int size) {
    int[] counts = new int[size];
    for (Machine machine : machines) {
      for (int vector : machine.support()) {
        counts[vector]++;
      }
    }
    List<Terms> all =
        Arrays.stream(counts)
            .mapToObj(count -> new Terms(new int[count], new double[count]))
            .toList();
    int[] filled = new int[size];
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      for (int k = 0; k < machine.support().length; k++) {
        int vector = machine.support()[k];
        all.get(vector).machines[filled[vector]] = m;
        all.get(vector).coefficients[filled[vector]++] = machine.coefficients()[k];
      }
    }
    return all;
  }
}
