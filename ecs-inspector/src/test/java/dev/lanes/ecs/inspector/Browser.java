package dev.lanes.ecs.inspector;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.AbstractDriverOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser. */
final class Browser implements AutoCloseable {
  final RemoteWebDriver driver;

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
  }

  static Browser firefox(Path downloads) {
    FirefoxOptions options = new FirefoxOptions().setBinary(program("firefox-esr").toPath());
    options.addArguments("-headless");
    options.addPreference("browser.download.folderList", 2);
    options.addPreference("browser.download.dir", downloads.toString());
    options.addPreference("browser.download.alwaysOpenPanel", false);
    keepPrompts(options);
    FirefoxDriver driver =
        new FirefoxDriver(
            new GeckoDriverService.Builder().usingDriverExecutable(program("geckodriver")).build(),
            options);
    driver.manage().window().setSize(new Dimension(1280, 900));
    return new Browser(driver);
  }

  static Browser chromium(Path downloads) {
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
    keepPrompts(options);
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options));
  }

  /** A driver answers the question on leaving a page by itself, unless it speaks BiDi. */
  private static void keepPrompts(AbstractDriverOptions<?> options) {
    options.setCapability("webSocketUrl", true);
    options.setCapability(
        "unhandledPromptBehavior", Map.of("default", "ignore", "beforeUnload", "ignore"));
  }

  /** Opens a page in a new tab, and closes the last without asking. */
  void open(URI url) {
    allowLeaving();
    String last = driver.getWindowHandle();
    String next = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    driver.switchTo().window(last).close();
    driver.switchTo().window(next).get(url.toString());
    awaitText("#counts", "entit");
  }

  /** Types into whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void pressWithControl(String key) {
    new Actions(driver).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  /** Asks to reload the page, and says no to the browser's question. */
  void declineToLeave() {
    driver.executeScript("setTimeout(() => location.reload(), 100)");
    await(
        "a question before leaving",
        () -> {
          driver.switchTo().alert().dismiss();
          return true;
        });
  }

  String value(String label) {
    return field(label).getDomProperty("value");
  }

  String focused() {
    return driver.switchTo().activeElement().getDomAttribute("aria-label");
  }

  int count(String css) {
    return driver.findElements(By.cssSelector(css)).size();
  }

  void awaitGone(String css) {
    await(
        "the end of " + css,
        () -> driver.findElements(By.cssSelector(css)).stream().noneMatch(WebElement::isDisplayed));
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
    // In one call, Firefox would still hold Control for the text.
    field(label).sendKeys(Keys.chord(Keys.CONTROL, "a"));
    field(label).sendKeys(text, Keys.ENTER);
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
    ((ChromeDriver) driver)
        .executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
    Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    try {
      allowLeaving();
    } finally {
      driver.quit();
    }
  }

  /** Firefox would otherwise wait for ever on the page's question. */
  private void allowLeaving() {
    if (driver.getCurrentUrl().startsWith("http")) {
      driver.executeScript(
          "addEventListener('beforeunload', e => e.stopImmediatePropagation(), true)");
    }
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
