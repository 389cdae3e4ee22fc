package page;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.horde.Horde;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.Base64;
import org.teavm.jso.browser.Storage;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Plays the horde on a canvas, and keeps a save in the browser's storage. */
public final class Page {
  private static final String SAVE_KEY = "horde";
  private static final int ENEMIES = 5_000;
  private static final double TICK_MILLIS = 1000.0 / Horde.TICKS_PER_SECOND;
  private static final int MAX_CATCH_UP = 3;

  private final Storage storage = Window.current().getLocalStorage();
  private final Painter painter =
      new Painter(
          (CanvasRenderingContext2D) ((HTMLCanvasElement) element("arena")).getContext("2d"));
  private Horde game = loadOrCreate();
  private boolean isRewinding;
  private double simulatedUntil;
  private double frameMillis;

  private Page() {}

  /** Starts the game. */
  public static void main(String[] args) {
    Page page = new Page();
    element("pause").onClick(click -> page.game.togglePause());
    element("save").onClick(click -> page.save());
    element("restart").onClick(click -> page.game = Horde.create(ENEMIES, 1));
    element("rewind").onClick(click -> page.isRewinding = true);
    element("arena").addEventListener("pointerdown", (MouseEvent press) -> page.steer(press));
    element("arena").addEventListener("pointermove", (MouseEvent move) -> page.steer(move));
    Window.requestAnimationFrame(page::frame);
  }

  private void steer(MouseEvent pointer) {
    if (pointer.getButtons() != 0) {
      TextRectangle arena = element("arena").getBoundingClientRect();
      game.sendHeroTo(
          (pointer.getClientX() - arena.getLeft()) * Arena.WIDTH / arena.getWidth(),
          (pointer.getClientY() - arena.getTop()) * Arena.HEIGHT / arena.getHeight());
    }
  }

  private void frame(double now) {
    long started = System.nanoTime();
    simulatedUntil = Math.max(simulatedUntil, now - MAX_CATCH_UP * TICK_MILLIS);
    for (; simulatedUntil + TICK_MILLIS <= now; simulatedUntil += TICK_MILLIS) {
      if (isRewinding) {
        isRewinding = game.rewind();
      } else {
        game.tick();
      }
    }
    painter.paint(game.world());
    frameMillis += ((System.nanoTime() - started) / 1e6 - frameMillis) / 30;
    element("pause").setTextContent(game.isPaused() ? "Resume" : "Pause");
    element("score").setTextContent(game.scoreLine());
    element("time").setTextContent(Math.round(frameMillis * 10) / 10.0 + " ms a frame");
    Window.requestAnimationFrame(this::frame);
  }

  private void save() {
    try {
      byte[] save = Saves.toBytes(game.world(), SaveOption.compressed());
      storage.setItem(SAVE_KEY, Base64.getEncoder().encodeToString(save));
      tell("Saved " + game.world().checksum());
    } catch (SaveException failure) {
      tell(String.valueOf(failure.getMessage()));
    }
  }

  private Horde loadOrCreate() {
    String save = storage.getItem(SAVE_KEY);
    try {
      if (save != null) {
        Horde loaded = Horde.load(Base64.getDecoder().decode(save));
        tell("Loaded " + loaded.world().checksum());
        return loaded;
      }
    } catch (SaveException | IllegalArgumentException damaged) {
      tell("This is a new game. " + damaged.getMessage());
    }
    return Horde.create(ENEMIES, 1);
  }

  private static void tell(String text) {
    element("notice").setTextContent(text);
  }

  private static HTMLElement element(String id) {
    return HTMLDocument.current().getElementById(id);
  }
}
