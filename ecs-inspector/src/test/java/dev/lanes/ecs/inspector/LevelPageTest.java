package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Saving, leaving and downloading, in each browser. */
@Tag("browser")
@Timeout(60)
@ParameterizedClass
@ValueSource(strings = {"chromium", "firefox"})
class LevelPageTest {
  private static final String LEVEL =
      "{\"entities\": [{\"id\": \"0v1\", \"components\": {\"Piece\": {\"rank\": %d}}}]}";

  @TempDir static Path downloads;
  private static Browser browser;

  @Parameter String kind;
  @TempDir Path folder;
  private final List<Path> played = new CopyOnWriteArrayList<>();
  private Path file;
  private Inspector editor;

  @BeforeParameterizedClassInvocation
  static void startBrowser(String kind) {
    browser = kind.equals("firefox") ? Browser.firefox(downloads) : Browser.chromium(downloads);
  }

  @AfterParameterizedClassInvocation
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void closeEditor() {
    editor.close();
  }

  @Test
  void anOutsideChangeLastsThroughSavesAndAReloadUntilOverwrite() throws IOException {
    edit(LEVEL.formatted(1));
    FileTime modified = Files.getLastModifiedTime(file);
    Files.writeString(file, LEVEL.formatted(2));
    Files.setLastModifiedTime(file, modified);

    new Actions(browser.driver).doubleClick(browser.find("#save")).perform();
    browser.awaitText("#conflict", "has changed level.json");
    browser.open(editor.url());
    browser.find("#save").click();
    browser.awaitText("#notice", "not saved");
    assertThat(file).hasContent(LEVEL.formatted(2));

    browser.find("#overwrite").click();
    browser.awaitGone("#conflict");
    assertThat(rankIn(file)).isEqualTo(1);
  }

  @Test
  void loadTakesTheOutsideChangeAfterAskingAboutEdits() throws IOException {
    edit(LEVEL.formatted(1));
    browser.type("Piece.rank", "5");
    Files.writeString(file, LEVEL.formatted(22));

    browser.find("#load").click();
    browser.awaitText("#question", "discards your unsaved edits");
    browser.find("#question-yes").click();
    browser.awaitGone("#conflict");
    browser.find("#e0v1").click();
    browser.await("theirs", () -> browser.value("Piece.rank").equals("22"));
    assertThat(browser.find("#save").getText()).isEqualTo("Save");
  }

  @Test
  void leavingAsksAboutTextInAFieldAndAboutUnsavedEdits() throws IOException {
    edit(LEVEL.formatted(1));
    browser.field("Piece.rank").sendKeys(Keys.END, "7");
    browser.declineToLeave();
    assertThat(browser.value("Piece.rank")).isEqualTo("17");

    browser.field("Piece.rank").sendKeys(Keys.ENTER);
    browser.awaitText("#save", "•");
    browser.declineToLeave();
    assertThat(browser.value("Piece.rank")).isEqualTo("17");
  }

  @Test
  void savingFromAFieldSendsItAndKeepsTheFocus() throws IOException {
    edit(LEVEL.formatted(1));
    browser.field("Piece.rank").sendKeys(Keys.END, "2");
    browser.pressWithControl("s");
    browser.awaitText("#notice", "Saved");
    assertThat(rankIn(file)).isEqualTo(12);

    browser.press("nd");
    assertThat(browser.value("Piece.rank")).isEqualTo("12nd");
  }

  @Test
  void savingAsksAboutARefusedFieldAndAboutComments() throws IOException {
    String commented = "// The keep.\n" + LEVEL.formatted(1);
    edit(commented);
    browser.field("Piece.rank").sendKeys("x");
    browser.pressWithControl("s");
    browser.awaitText("#question", "Piece.rank was refused");
    browser.find("#question-yes").click();
    browser.awaitText("#question", "has comments");
    browser.press(Keys.ENTER);

    browser.awaitText("#notice", "Nothing was changed");
    assertThat(file).hasContent(commented);
  }

  @Test
  void aDownloadAndAPlayHaveWhatWasBeingTyped() throws IOException {
    Path download = downloads.resolve("scene.json");
    Files.deleteIfExists(download);
    edit(LEVEL.formatted(1));
    browser.field("Piece.rank").sendKeys(Keys.END, "3");
    browser.find("#download-world").click();
    browser.await("the download", () -> download.toFile().length() > 0);
    assertThat(rankIn(download)).isEqualTo(13);

    browser.find("#play").click();
    browser.awaitText("#notice", "Playing");
    assertThat(played).containsExactly(file);
    assertThat(rankIn(file)).isEqualTo(13);
  }

  private void edit(String text) throws IOException {
    file = Files.writeString(folder.resolve("level.json"), text);
    editor = Inspector.edit(Fleet_BoardSchema.INSTANCE, file, InspectorOption.onPlay(played::add));
    browser.open(editor.url());
    browser.find("#e0v1").click();
    browser.field("Piece.rank");
  }

  private static int rankIn(Path save) throws IOException {
    return Saves.load(Fleet_BoardSchema.INSTANCE, save)
        .get(Entity.of(0, 1), Fleet.Piece.class)
        .rank();
  }
}
