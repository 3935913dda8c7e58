package org.gramian.data.internal.store;

import java.io.IOException;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.Decision;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;

/** Writes the body of a model file. {@link ModelReader} mirrors it, method for method. */
record ModelWriter(ValueOutput out) {
  void write(ModelParts model) throws IOException {
    out.putString(model.learner().name());
    out.putList(
        model.settings().entrySet(),
        setting -> {
          out.putString(setting.getKey());
          out.putString(setting.getValue());
        });
    out.putString(model.columns().target());
    out.putList(model.columns().id().stream().toList(), out::putString);
    out.putInt(model.columns().unnamed());
    out.putBoolean(model.columns().wholePercents());
    FieldFormat.write(model.preprocessing(), out);
    out.putString(model.kernel());
    output(model.output());
    out.putString(Text.word(model.expansion().origin()));
    report(model.expansion().report());
    out.putList(model.expansion().support(), example -> ExampleFormat.write(example, out));
    out.putList(model.expansion().machines(), this::machine);
    KeptRows rows = new KeptRows(model.preprocessing(), model.expansion().support());
    provenance(model.provenance(), rows);
    ExpectationsFormat.write(model.expectations(), out);
    UncertaintyFormat.write(model.uncertainty(), rows, out);
  }

  private void provenance(Provenance provenance, KeptRows rows) throws IOException {
    out.putList(provenance.supportNames(), out::putString);
    out.putList(provenance.supportTargets(), out::putString);
    rows.write(provenance.background(), out);
    out.putList(provenance.mixedKernels(), out::putString);
    out.putList(
        provenance.search().stream().toList(),
        search -> {
          out.putString(search.metric());
          out.putBoolean(search.lessIsBetter());
          out.putList(search.trials(), this::tried);
          out.putList(search.comparisons(), this::tried);
          out.putString(search.split());
          out.putList(search.baseline().stream().boxed().toList(), out::putDouble);
        });
  }

  private void tried(Provenance.Tried tried) throws IOException {
    out.putString(tried.setting());
    out.putString(tried.cost());
    out.putDouble(tried.score());
  }

  private void output(ModelParts.Output output) throws IOException {
    if (output instanceof ModelParts.Classes classes) {
      out.putString("classes");
      FieldFormat.write(classes.labels(), out);
      out.putString(Text.word(classes.scheme().multiclass()));
      out.putInt(classes.scheme().positive());
      out.putList(classes.scheme().calibration().stream().toList(), this::calibration);
      Decision decision = classes.scheme().decision();
      out.putBoolean(decision.margins());
      out.putList(decision.weights(), out::putDouble);
      out.putList(decision.cut().stream().boxed().toList(), out::putDouble);
    } else if (output instanceof ModelParts.Quantity quantity) {
      out.putString("quantity");
      FieldFormat.write(quantity.scale(), out);
    }
  }

  private void calibration(Calibration calibration) throws IOException {
    out.putList(
        calibration.sigmoids(),
        sigmoid -> {
          out.putDouble(sigmoid.slope());
          out.putDouble(sigmoid.offset());
        });
    out.putDouble(calibration.precision());
  }

  private void report(FitReport report) throws IOException {
    out.putString(Text.word(report.stop()));
    out.putDouble(report.gap());
    out.putInt(report.rows());
    out.putList(report.objective().stream().boxed().toList(), out::putDouble);
    out.putList(report.bias().stream().boxed().toList(), out::putDouble);
    out.putList(report.kernelWeights(), out::putDouble);
    out.putList(report.mistakes(), out::putInt);
  }

  private void machine(Machine machine) throws IOException {
    out.putInts(machine.support());
    out.putDoubles(machine.coefficients());
    out.putDouble(machine.bias());
  }
}
