package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gramian.internal.text.Numbers;

/** The figures that are tables, so that long names can wrap. */
final class Tables {
  private Tables() {}

  /**
   * One cell of a heat map.
   *
   * @param heat from 0 to 1
   */
  record Cell(String text, double heat, boolean best) {}

  static Html bars(List<Findings.Bar> bars) {
    double least = Math.min(0, bars.stream().mapToDouble(Findings.Bar::value).min().orElse(0));
    double span =
        Math.max(
            Double.MIN_NORMAL,
            Math.max(0, bars.stream().mapToDouble(Findings.Bar::value).max().orElse(0)) - least);
    return Html.tag("table", "class", "bars")
        .of(
            bars.stream()
                .map(
                    bar ->
                        Html.tag("tr")
                            .of(
                                Html.tag("th", "scope", "row").saying(bar.name()),
                                Html.tag("td", "class", "track")
                                    .of(
                                        Html.tag(
                                                "div",
                                                "class",
                                                bar.value() < 0 ? "c1" : "c0",
                                                "style",
                                                "margin-left:"
                                                    + percent(
                                                        (Math.min(0, bar.value()) - least) / span)
                                                    + ";width:"
                                                    + percent(Math.abs(bar.value()) / span))
                                            .of()),
                                Html.tag("td").saying(Numbers.rounded(bar.value(), 3))))
                .toList());
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  static Html heat(
      String corner,
      List<String> columns,
      List<String> rows,
      BiFunction<Integer, Integer, Cell> cells) {
    List<Html> lines = new ArrayList<>();
    lines.add(
        Html.tag("tr")
            .of(
                Stream.concat(Stream.of(corner), columns.stream())
                    .map(Html.tag("th", "scope", "col")::saying)
                    .toList()));
    for (int row = 0; row < rows.size(); row++) {
      List<Html> line =
          new ArrayList<>(List.of(Html.tag("th", "scope", "row").saying(rows.get(row))));
      for (int column = 0; column < columns.size(); column++) {
        Cell cell = cells.apply(row, column);
        line.add(
            Html.tag(
                    "td",
                    "class",
                    cell.best ? "best" : "",
                    "style",
                    "--heat:" + percent(0.6 * cell.heat))
                .saying(cell.text));
      }
      lines.add(Html.tag("tr").of(line));
    }
    return Html.tag("div", "class", "scroll", "tabindex", 0)
        .of(Html.tag("table", "class", "heat").of(lines));
  }
}
