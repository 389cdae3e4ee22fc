package page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpServer;
import dev.lanes.demo.horde.Goal;
import dev.lanes.demo.horde.Hero;
import dev.lanes.demo.horde.Horde;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Needs chromium and chromedriver on the PATH. */
@Timeout(120)
class PageTest {
  private static final Map<String, String> TYPES =
      Map.of(
          "index.html", "text/html",
          "classes.wasm", "application/wasm",
          "classes.wasm-runtime.js", "text/javascript");

  private HttpServer server;
  private ChromeDriver browser;

  @BeforeEach
  void open() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    TYPES.forEach(this::serve);
    server.start();
    ChromeOptions options = new ChromeOptions().setBinary(program("chromium"));
    options.addArguments("--headless", "--disable-background-networking", "--window-size=1280,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
    browser.get("http://127.0.0.1:" + server.getAddress().getPort() + "/index.html");
  }

  @AfterEach
  void close() {
    server.stop(0);
    browser.quit();
  }

  @Test
  void aSaveLastsThroughAReloadAndIsWhatTheJvmReachesInAsManyTicks() throws IOException {
    find("//b[string-length() >= string-length('100 kills')]");
    find("//button[. = 'Pause']").click();
    find("//button[. = 'Save']").click();
    String checksum = find("//span[starts-with(., 'Saved')]").getText().replace("Saved ", "");
    Files.write(Path.of("target/page.png"), browser.getScreenshotAs(OutputType.BYTES));

    browser.navigate().refresh();
    assertThat(find("//span[starts-with(., 'Loaded')]").getText()).endsWith(" " + checksum);
    find("//button[. = 'Resume']");

    Horde loaded = saved();
    Horde replayed = Horde.create(5_000, 1);
    for (int tick = 0; tick < loaded.world().singleton(Hero.class).tick(); tick++) {
      replayed.tick();
    }
    replayed.togglePause();
    assertThat(replayed.world().diff(loaded.world())).isEmpty();
    assertThat(replayed.world().checksum()).hasToString(checksum);
  }

  @Test
  void aClickSendsTheHeroThere() throws IOException {
    find("//b[contains(., 'kills')]");
    WebElement arena = find("//canvas");
    new Actions(browser).moveToElement(arena, -arena.getSize().getWidth() / 4, 0).click().perform();
    find("//button[. = 'Save']").click();
    find("//span[starts-with(., 'Saved')]");
    Goal goal = saved().world().singleton(Goal.class);
    assertThat(goal.x()).isCloseTo(400, within(3f));
    assertThat(goal.y()).isCloseTo(450, within(3f));
  }

  private Horde saved() throws IOException {
    String save = (String) browser.executeScript("return localStorage.horde");
    return Horde.load(Base64.getDecoder().decode(save));
  }

  private WebElement find(String path) {
    return browser.findElement(By.xpath(path));
  }

  private void serve(String name, String type) {
    server.createContext(
        "/" + name,
        exchange -> {
          try (exchange) {
            byte[] body = Files.readAllBytes(Path.of("target/page", name));
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
  }

  private static File program(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(name + " is not on the PATH. Install it."));
  }
}
