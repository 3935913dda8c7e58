package org.gramian.data.internal.fit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.text.Numbers;

/** A saved model, as the start of a new fit. */
record EarlierModel(ModelParts parts) {
  /**
   * Returns the model with each support vector that is one of these rows replaced by that row's new
   * example. Rows are recognised through the model's own preprocessing, which new rows have
   * changed.
   */
  Expanded<Example> over(
      Header header, List<Row> rows, List<Example> examples, Resources resources) {
    Preprocessing old = parts.preprocessing();
    List<Example> asBefore = old.in(header).encode(rows, resources.threads(), new Remarks());
    Map<Example, Example> renewed = new HashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      renewed.putIfAbsent(old.asSupport(asBefore.get(row)), examples.get(row));
    }
    List<Example> support = parts.expansion().support();
    long found = support.stream().filter(renewed::containsKey).count();
    resources
        .listener()
        .note(
            "Starting from "
                + Numbers.grouped(found)
                + " of the earlier model's "
                + Numbers.count(support.size(), "support vector", "support vectors")
                + ".");
    Example none = new Example(List.of());
    Expansion<Example> expansion =
        parts
            .expansion()
            .over(
                parts.expansion().kernel(),
                support.stream().map(example -> renewed.getOrDefault(example, none)).toList());
    return parts.output() instanceof ModelParts.Classes classes
        ? new KernelClassifier<>(expansion, classes.labels(), classes.scheme())
        : new KernelRegressor<>(expansion);
  }
}
