package dev.lanes.ecs.inspector;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  Browser(Path downloads) {
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--window-size=1280,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium won't start as root otherwise.
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  /** Waits for an element to be visible and enabled. */
  WebElement find(String css) {
    await(
        css,
        () ->
            driver.findElement(By.cssSelector(css)).isDisplayed()
                && driver.findElement(By.cssSelector(css)).isEnabled());
    return driver.findElement(By.cssSelector(css));
  }

  WebElement field(String label) {
    return find("[aria-label='" + label + "']");
  }

  void type(String label, String text) {
    field(label).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
  }

  void awaitText(String css, String text) {
    await(
        text + " in " + css,
        () -> driver.findElement(By.cssSelector(css)).getText().contains(text));
  }

  void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + Duration.ofSeconds(15).toNanos();
    WebDriverException last = null;
    while (System.nanoTime() < deadline) {
      try {
        if (condition.getAsBoolean()) {
          return;
        }
      } catch (WebDriverException notYet) {
        last = notYet;
      }
      LockSupport.parkNanos(20_000_000);
    }
    throw new AssertionError(
        "Never saw " + what + " in:\n" + driver.findElement(By.tagName("body")).getText(), last);
  }

  void photograph(String scheme, Path file) throws IOException {
    Map<String, String> feature = Map.of("name", "prefers-color-scheme", "value", scheme);
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
    Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File program(String name) {
    String given = System.getProperty("lanes." + name);
    return given != null
        ? new File(given)
        : Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst()
            .orElseThrow(
                () ->
                    new AssertionError(
                        name + " is not on PATH. Install it, or pass -Dlanes." + name + "=FILE."));
  }
}
