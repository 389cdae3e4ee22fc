package starter.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.nio.file.Path;
import starter.Options;
import starter.StarterGame;

/** Opens the game in a desktop window. */
public final class Launcher {
  private Launcher() {}

  public static void main(String[] args) {
    boolean inspect = false;
    Path editedLevel = null;
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals("--inspect")) {
        inspect = true;
      } else if (args[i].equals("--edit") && i + 1 < args.length) {
        editedLevel = Path.of(args[++i]);
      } else {
        System.err.println("Usage: starter [--inspect] [--edit LEVEL.json]");
        System.exit(2);
      }
    }
    Options options = new Options(Path.of("saves", "quick.sav"), inspect, editedLevel);
    new Lwjgl3Application(new StarterGame(options), configuration());
  }

  static Lwjgl3ApplicationConfiguration configuration() {
    // On macOS, this stands in for -XstartOnFirstThread. Elsewhere it does nothing.
    Lwjgl3ApplicationConfiguration.useGlfwAsync();
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Lanes starter");
    configuration.setWindowedMode(960, 540);
    configuration.setForegroundFPS(Lwjgl3ApplicationConfiguration.getDisplayMode().refreshRate);
    configuration.disableAudio(true); // Take this out when you add a sound.
    return configuration;
  }
}
