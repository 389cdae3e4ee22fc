package starter;

import java.nio.file.Path;

/**
 * How to start the game.
 *
 * @param saveFile where F5 saves
 * @param inspect whether to attach the inspector
 * @param editedLevel the file to open in the level editor, or null for no editor
 */
public record Options(Path saveFile, boolean inspect, Path editedLevel) {}
