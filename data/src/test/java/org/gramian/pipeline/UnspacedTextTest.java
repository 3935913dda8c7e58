package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.gramian.data.ColumnType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text without spaces between its words learns by default. */
class UnspacedTextTest {
  private final Random random = new Random(0);

  @ParameterizedTest
  @CsvSource({
    "我们 今天 这个 东西 已经 朋友 觉得 商店, 喜欢, 讨厌",
    "これは きのう わたしの カメラ とても ラーメン 店で 買った, すばらしい, ひどい",
    "วันนี้ ฉัน อาหาร ร้าน เพื่อน มาก ที่นี่ สินค้า, อร่อย, แย่",
    "手机 这个 iPhone 屏幕 USB 朋友 觉得 5G, 很good的, 很bad的",
    "我们 今天 这个 东西 已经 朋友 觉得 商店, 好不, 不好"
  })
  void oneWordAmongOthersIsFound(String others, String good, String bad) throws IOException {
    String[] words = others.split(" ", -1);
    Dataset data =
        Generated.table(
            "review,y",
            150,
            row -> {
              List<String> text =
                  new ArrayList<>(random.ints(6, 0, words.length).mapToObj(k -> words[k]).toList());
              text.add(random.nextInt(7), row % 2 == 0 ? good : bad);
              return String.join("", text) + "," + row % 2;
            });
    assertThat(Generated.heldOut(Trainer.defaults(), data, "accuracy")).isGreaterThan(0.95);
    Model model = Generated.saved(Trainer.defaults().fit(data));
    assertThat(model.kernel()).isEqualTo("normalize(words(n=1, unspaced=true))");
    assertThat(model.predict(Map.of("review", words[0] + bad + words[1])).label()).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({
    "words(unspaced=true), 新iPhone很好。好, 新|iphone|很|很好|好|好",
    "words(unspaced=true), ที่นี่ดี ๆ, ที่นี่|ที่นี่ดี|นี่ดี|ๆ",
    "words(unspaced=true), ケーキx2個, ケ|ケー|ー|ーキ|キ|x2|個",
    "words(unspaced=true), 𠮷野 Café, 𠮷|𠮷野|野|café",
    "'words(n=2, unspaced=true)', not 很好, not|not 很|很|很好|好",
    "words(), 新iPhone很好。好, 新iphone很好|好"
  })
  void theFeaturesAreShortRuns(String kernel, String text, String expected) {
    Map<String, Double> counts = new HashMap<>();
    Arrays.stream(expected.split("\\|", -1)).forEach(run -> counts.merge(run, 1.0, Double::sum));
    Dataset data =
        Samples.read(
            Samples.source("data.csv", "t,u / " + text + ",1")
                .header()
                .ignore("u")
                .type("t", ColumnType.TEXT));
    Trainer trainer = Trainer.defaults().kernel(kernel);
    assertThat(trainer.features(data)).containsExactly(counts);
    List<double[]> matrix = new ArrayList<>();
    trainer.gram(data, data, matrix::add);
    assertThat(matrix.get(0))
        .containsExactly(counts.values().stream().mapToDouble(count -> count * count).sum());
  }

  @Test
  void namesAndPlacesAreNoTextButSentencesBesideNumbersAreNoIds() {
    String letters = "王李张刘陈杨黄赵周吴明华国文平志伟东海强";
    IntFunction<String> run =
        length ->
            random
                .ints(length, 0, letters.length())
                .mapToObj(k -> letters.substring(k, k + 1))
                .collect(Collectors.joining());
    List<String> cities = List.of("北京市", "乌鲁木齐市", "内蒙古自治区");
    Dataset data =
        Generated.table(
            "姓名,城市,评论,x,y",
            60,
            row ->
                run.apply(3)
                    + ","
                    + cities.get(row % 3)
                    + ","
                    + run.apply(8)
                    + ","
                    + random.nextDouble()
                    + ","
                    + row % 2);
    assertThat(Trainer.defaults().fit(data).columns()).containsExactlyInAnyOrder("城市", "评论", "x");
    assertThat(Trainer.defaults().features(data).findFirst().orElseThrow().keySet())
        .anyMatch(name -> name.contains("城市=北京市"));
  }
}
