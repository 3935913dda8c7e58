package org.gramian.data.internal.onnx;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.Machine;

/** Writes a model as an ONNX graph, or names the part of it that such a graph cannot hold. */
public final class OnnxExport {
  private OnnxExport() {}

  public static void write(ModelParts model, OutputStream out) throws IOException {
    OnnxGraph graph = new OnnxGraph();
    String values = values(model, graph);
    if (model.output() instanceof ModelParts.Classes classes) {
      new OnnxClasses(graph, classes.labels(), classes.scheme()).addOutputs(values);
    } else if (model.output() instanceof ModelParts.Quantity quantity) {
      String prediction = graph.affine(quantity.scale().unit(), values, quantity.scale().shift());
      graph.output(
          "prediction", graph.op("Squeeze", prediction, graph.wholes(1)), OnnxGraph.DOUBLE);
    }
    graph.describe("kernel", model.kernel());
    graph.write(out);
  }

  /** Returns each machine's f(x). */
  private static String values(ModelParts model, OnnxGraph graph) {
    List<Machine> machines = model.expansion().machines();
    // A matrix product needs something to multiply, so a model without support vectors gets an idle
    // one.
    List<Example> support =
        model.expansion().support().isEmpty()
            ? List.of(
                new Example(
                    Collections.nCopies(model.preprocessing().fields().size(), Vector.of())))
            : model.expansion().support();
    OnnxKernels kernels =
        new OnnxKernels(graph, new OnnxFields(graph, model.preprocessing(), support));
    OnnxKernels.Term kernel = kernels.of(model.fitted().plan().root(), model.preprocessing());
    if (model.preprocessing().fields().isEmpty()) {
      throw kernels.lacks("a kernel that reads no column");
    }
    String coefficients =
        graph.matrix(
            support.size(),
            machines.size(),
            matrix -> {
              for (int m = 0; m < machines.size(); m++) {
                Machine machine = machines.get(m);
                for (int k = 0; k < machine.support().length; k++) {
                  matrix.put(machine.support()[k] * machines.size() + m, machine.coefficients()[k]);
                }
              }
            });
    return graph.op(
        "Add",
        graph.op("MatMul", kernel.of(OnnxKernels.Pairs.ROWS_WITH_SUPPORT), coefficients),
        graph.row(machines.stream().mapToDouble(Machine::bias).toArray()));
  }
}
