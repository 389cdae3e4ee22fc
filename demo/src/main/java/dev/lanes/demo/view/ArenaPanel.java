package dev.lanes.demo.view;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.play.Playable;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows the arena as large as fits, and passes on the clicks that land in it. */
@SuppressWarnings("serial") // Swing makes it Serializable; nothing serializes it.
final class ArenaPanel extends JPanel {
  private final Session session;
  private Playable shown;
  private int shownWidth = 1;
  private Painter painter;

  ArenaPanel(Session session) {
    this.session = session;
    shown = session.game();
    painter = Painter.of(shown, shownWidth);
    setBackground(new Color(Palette.FRAME));
    setPreferredSize(new Dimension(1120, 630));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent press) {
            click(press);
          }
        });
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Rectangle arena = arenaBounds();
    // A dense screen has several pixels to each of Swing's units.
    double density = ((Graphics2D) graphics).getTransform().getScaleX();
    int width = Math.max(1, (int) Math.round(arena.width * density));
    if (!shown.equals(session.game()) || shownWidth != width) {
      shown = session.game();
      shownWidth = width;
      painter = Painter.of(shown, width);
    }
    try {
      graphics.drawImage(painter.paint(), arena.x, arena.y, arena.width, arena.height, null);
    } catch (RuntimeException failure) {
      // Caught here so that the notice is still drawn.
      if (!session.survives(failure)) {
        throw failure;
      }
    }
  }

  private void click(MouseEvent press) {
    Rectangle arena = arenaBounds();
    if (!arena.contains(press.getPoint())) {
      return;
    }
    float x = (press.getX() - arena.x) * Arena.WIDTH / arena.width;
    float y = (press.getY() - arena.y) * Arena.HEIGHT / arena.height;
    // Control-click is the right click of a Mac with one button.
    if (SwingUtilities.isRightMouseButton(press) || press.isControlDown()) {
      session.despawnAt(x, y);
    } else if (SwingUtilities.isLeftMouseButton(press)) {
      session.click(x, y);
    }
  }

  private Rectangle arenaBounds() {
    float scale = Math.min(getWidth() / Arena.WIDTH, getHeight() / Arena.HEIGHT);
    int width = Math.round(Arena.WIDTH * scale);
    int height = Math.round(Arena.HEIGHT * scale);
    return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
  }
}
