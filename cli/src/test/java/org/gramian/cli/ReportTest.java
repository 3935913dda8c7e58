package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** Opens reports in headless Chromium. */
@EnabledIf("hasBrowser")
class ReportTest {
  private static final String HOSTILE = "<script>alert(1)</script>";
  private static ChromeDriver browser;

  @TempDir Path folder;

  private static Optional<File> program(String name) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(place -> new File(place, name))
        .filter(File::canExecute)
        .findFirst();
  }

  static boolean hasBrowser() {
    boolean present = program("chromium").isPresent() && program("chromedriver").isPresent();
    if (!present) {
      System.out.println(
          "Skipping the tests in a browser, since chromium or chromedriver is not on the PATH.");
    }
    return present;
  }

  @BeforeAll
  static void start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium").orElseThrow())
            .addArguments("--headless=new", "--no-sandbox", "--disable-dev-shm-usage");
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver").orElseThrow())
                .build(),
            options);
  }

  @AfterAll
  static void stop() {
    browser.quit();
  }

  /**
   * Opens the page on a narrow screen, checks all that holds for any report, and returns its
   * figures' titles.
   */
  private List<String> open(String data) {
    new Shell(folder).succeed("report ~/model " + data + " -o ~/page.html");
    String page = folder.resolve("page.html").toUri().toString();
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    browser.manage().logs().get("performance");
    browser.get(page);

    assertThat(browser.manage().logs().get("browser")).isEmpty();
    assertThat(
            browser.manage().logs().get("performance").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(event -> event.contains("\"Network.requestWillBeSent\"")))
        .singleElement()
        .asString()
        .contains(page);
    assertThat(browser.findElements(By.tagName("script"))).isEmpty();
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
    assertThat(browser.getPageSource()).doesNotContain("nan", "Infinity");
    for (WebElement figure : browser.findElements(By.tagName("figure"))) {
      assertThat(figure.findElement(By.cssSelector(".marks, table, li svg")).getSize())
          .as(figure.getText())
          .matches(size -> size.width > 50 && size.height > 10);
    }
    return browser.findElements(By.tagName("h3")).stream().map(WebElement::getText).toList();
  }

  @Test
  void twoFeaturesGetEveryChartAndAHostileClassStaysText() throws IOException {
    Random random = new Random(0);
    new Shell(folder)
        .write(
            "data.csv",
            Stream.generate(() -> new double[] {random.nextGaussian(), random.nextGaussian()})
                .limit(150)
                .map(
                    x ->
                        x[0]
                            + ","
                            + x[1]
                            + ","
                            + (x[0] * x[0] + x[1] + random.nextGaussian() / 2 > 1
                                ? HOSTILE
                                : "\"a&\"\"b\""))
                .collect(Collectors.joining(" / ", "<img src=x>,</style>,</title> / ", "")));
    new Shell(folder)
        .succeed(
            "tune ~/data.csv --probability -C {1,10} --kernel gaussian(gamma={0.1,1}) -o ~/model");

    assertThat(open("~/data.csv"))
        .containsExactly(
            "Confusion matrix",
            "ROC curve",
            "Precision and recall",
            "Calibration",
            "Decision boundary",
            "Permutation importance",
            "Tuning",
            "Effect of <img src=x>",
            "Effect of </style>",
            "Kernel PCA",
            "Gram matrix",
            "Its spectrum");
    assertThat(browser.findElement(By.tagName("body")).getText())
        .contains(HOSTILE, "a&\"b", "<img src=x>");
    assertThat(browser.findElements(By.cssSelector(".boundary, .ring")).size()).isGreaterThan(10);

    String light = browser.findElement(By.tagName("body")).getCssValue("color");
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
    assertThat(browser.findElement(By.tagName("body")).getCssValue("color")).isNotEqualTo(light);
  }

  @Test
  void aRegressionOnMoleculesGetsResidualsAndWeights() {
    new Shell(folder)
        .succeed(
            "tune examples/compounds.csv --head 80 --folds 2 -C {1,4} --kernel mkl(normalize(wl(h=1)),linear(),p=2) -o ~/model");
    assertThat(open("examples/compounds.csv"))
        .contains(
            "Targets and predictions",
            "Residuals",
            "Atoms",
            "Top features",
            "Kernel weights",
            "Did learning the weights help?",
            "Kernel PCA");
  }

  @Test
  void manyClassesGetACurveEach() {
    new Shell(folder)
        .succeed("train examples/pumps.csv --target model --kernel linear() -o ~/model");
    assertThat(open("examples/pumps-test.csv")).contains("ROC curve", "Top features");
    assertThat(browser.findElements(By.cssSelector("[aria-label='ROC curve'] .line:not(.guide)")))
        .hasSize(3);
  }

  @Test
  void aKernelWithoutNegativeValuesGetsItsBoundary() {
    new Shell(folder)
        .succeed(
            "train examples/pumps.csv --head 60 --kernel chi2()[speed,vibration] --scale range -o ~/model");
    assertThat(open("examples/pumps-test.csv")).contains("Decision boundary");
  }
}
