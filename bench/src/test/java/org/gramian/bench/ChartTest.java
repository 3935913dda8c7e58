package org.gramian.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ChartTest {
  @Test
  void theAxisHoldsEveryTime() {
    Chart chart = new Chart(List.of("quick", "slow"));
    chart.add("case", 0.002, 50_000);
    String svg = chart.svg();

    double start = numbers(svg, "M(\\d+) \\d+H").get(0);
    double end = numbers(svg, "M\\d+ \\d+H(\\d+)").get(0);
    assertThat(numbers(svg, "M(\\S+) [\\d.]+m"))
        .hasSize(4)
        .allSatisfy(x -> assertThat(x).isStrictlyBetween(start, end));
    assertThat(svg).contains(">0.01<", ">10,000<");
  }

  private static List<Double> numbers(String svg, String pattern) {
    return Pattern.compile(pattern)
        .matcher(svg)
        .results()
        .map(match -> Double.valueOf(match.group(1)))
        .toList();
  }
}
