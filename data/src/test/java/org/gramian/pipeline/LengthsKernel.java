package org.gramian.pipeline;

import java.util.List;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** A new kernel in one file: on texts, with a reach that is settled from the data and searched. */
public final class LengthsKernel implements KernelType<String> {
  @Override
  public String name() {
    return "near_lengths";
  }

  @Override
  public Class<String> input() {
    return String.class;
  }

  @Override
  public List<Parameter> declared() {
    return List.of(Parameter.positive("reach", 1).searched(), Parameter.text("without"));
  }

  @Override
  public Arguments settle(Arguments given, List<String> training) {
    return given.has("reach")
        ? given
        : given.with("reach", training.stream().mapToInt(String::length).average().orElse(1));
  }

  @Override
  public Kernel<String> create(Arguments settled) {
    return Kernels.gaussianWithSigma(settled.number("reach"))
        .on(text -> Vector.of(text.replace(settled.text("without"), "").length()));
  }
}
