package dev.lanes.demo.view;

import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.online.Online;
import dev.lanes.demo.play.Editable;
import dev.lanes.demo.play.Pausable;
import dev.lanes.demo.play.Rewindable;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;

/** Lies over the window: figures and keys in a bar at the bottom, and any notice above it. */
@SuppressWarnings("serial") // Swing makes it Serializable; nothing serializes it.
final class Hud extends JPanel {
  static final int BAR_HEIGHT = 40;
  static final Dimension SMALLEST_WINDOW = new Dimension(760, 320);

  private static final int MARGIN = 16;
  private static final int LINE_HEIGHT = 20;
  private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  private static final Font BOLD = PLAIN.deriveFont(Font.BOLD);

  private record Item(String value, String label) {}

  private static final List<Item> KEYS =
      List.of(
          new Item("Click", "spawn"),
          new Item("Right click", "despawn"),
          new Item("F5", "save"),
          new Item("F6", "load"));

  private static final List<Item> REWIND_KEYS =
      List.of(new Item("Hold R", "rewind"), new Item("F5", "save"), new Item("F6", "load"));

  private final Session session;

  Hud(Session session) {
    this.session = session;
    setOpaque(false);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics;
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    List<Item> figures =
        new ArrayList<>(
            List.of(
                new Item("%,d".formatted(session.game().world().size()), "entities"),
                new Item("%.2f ms".formatted(session.tickMillis()), "a tick")));
    String score = session.game().scoreLine();
    if (score != null) {
      figures.add(new Item(score, ""));
    }
    paintItems(pen, figures, MARGIN);
    List<Item> keys = new ArrayList<>(session.game() instanceof Rewindable ? REWIND_KEYS : KEYS);
    if (session.game() instanceof Online) {
      // A client only watches, and neither end can load.
      keys.retainAll(session.game() instanceof Editable ? KEYS.subList(0, 3) : List.of());
    }
    if (session.game() instanceof Horde) {
      keys.add(0, new Item("Click", "walk"));
    }
    if (session.game() instanceof Pausable) {
      keys.add(0, new Item("P", "pause"));
    }
    paintItems(pen, keys, getWidth() - keys.stream().mapToInt(this::widthOf).sum());
    if (!session.notice().text().isEmpty()) {
      paintNotice(pen, session.notice());
    }
  }

  private void paintItems(Graphics2D pen, List<Item> items, int left) {
    int x = left;
    int baseline = getHeight() - 15;
    for (Item item : items) {
      pen.setFont(BOLD);
      pen.setColor(new Color(Palette.TEXT));
      pen.drawString(item.value(), x, baseline);
      pen.setFont(PLAIN);
      pen.setColor(new Color(Palette.DIM_TEXT));
      pen.drawString(item.label(), x + valueWidth(item), baseline);
      x += widthOf(item);
    }
  }

  private int widthOf(Item item) {
    return valueWidth(item) + getFontMetrics(PLAIN).stringWidth(item.label()) + MARGIN;
  }

  private int valueWidth(Item item) {
    return getFontMetrics(BOLD).stringWidth(item.value() + " ");
  }

  private void paintNotice(Graphics2D pen, Session.Notice notice) {
    FontMetrics metrics = getFontMetrics(PLAIN);
    List<String> lines = wrap(notice.text(), metrics, getWidth() - 2 * MARGIN);
    int width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0);
    int height = lines.size() * LINE_HEIGHT + 10;
    int top = getHeight() - BAR_HEIGHT - height;
    pen.setColor(new Color(Palette.FRAME));
    pen.fillRect(0, top, width + 2 * MARGIN, height);
    pen.setFont(PLAIN);
    pen.setColor(new Color(notice.isError() ? Palette.BAD_NEWS : Palette.GOOD_NEWS));
    for (int i = 0; i < lines.size(); i++) {
      pen.drawString(lines.get(i), MARGIN, top + (i + 1) * LINE_HEIGHT + 2);
    }
  }

  private static List<String> wrap(String text, FontMetrics metrics, int width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split("(?<= )", -1)) {
      if (!line.isEmpty() && metrics.stringWidth(line + word) > width) {
        lines.add(line);
        line = "";
      }
      line += word;
    }
    lines.add(line);
    return lines;
  }
}
