package org.gramian.pipeline;

import java.util.List;
import org.gramian.Graph;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.kernel.Kernel;

/** A new kernel on graphs, as a plain function. */
public final class SizesKernel implements KernelType<Graph> {
  @Override
  public String name() {
    return "near_sizes";
  }

  @Override
  public Class<Graph> input() {
    return Graph.class;
  }

  @Override
  public List<Parameter> declared() {
    return List.of(Parameter.positive("decay", 0.5));
  }

  @Override
  public Kernel<Graph> create(Arguments settled) {
    double decay = settled.number("decay");
    return (x, y) -> Math.exp(-decay * Math.abs(x.nodes() - y.nodes()));
  }
}
