package dev.lanes.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws, from reports, how many times faster than the best peer Lanes is in each case. */
final class Chart {
  private static final List<String> PEERS = Cases.PEERS.stream().map(Cases::name).toList();
  private static final List<String> COLOURS = List.of("#2563eb", "#d97706", "#059669");
  private static final int LEFT = 190;
  private static final int TOP = 56;
  private static final int ROW = 22;
  private static final int WIDTH = 760;

  /** The axis is logarithmic, and starts at a half. */
  private static final double PIXELS_A_DOUBLING = 72;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  /** Takes {@code LABEL=FILE} for each report. */
  static String of(List<String> reports) throws IOException {
    Map<String, List<String[]>> byLabel = new LinkedHashMap<>();
    for (String report : reports) {
      String[] parts = report.split("=", 2);
      if (parts.length < 2 || byLabel.size() == COLOURS.size()) {
        throw new IllegalArgumentException(
            "Expected up to three of LABEL=REPORT, but got " + report + ".");
      }
      byLabel.put(
          parts[0],
          Files.readAllLines(Path.of(parts[1])).stream()
              .map(line -> line.split("\t", -1))
              .filter(row -> row.length > 4 && PEERS.contains(row[2]))
              .toList());
    }
    return new Chart().draw(byLabel);
  }

  private String draw(Map<String, List<String[]>> reports) {
    List<String> cases =
        reports.values().stream().flatMap(List::stream).map(Chart::title).distinct().toList();
    int bottom = TOP + ROW * cases.size();
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
        WIDTH, bottom + 12);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    add(
        "<text x='12' y='20' font-weight='bold'>Times faster than the best peer. The black mark is the target.</text>");
    for (int times = 1; times <= 64; times *= 2) {
      add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x(times), TOP - 4, bottom);
      add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x(times), TOP - 10, times);
    }
    cases.forEach(
        title ->
            add(
                "<text x='%d' y='%d' text-anchor='end'>%s</text>",
                LEFT - 8, TOP + ROW * cases.indexOf(title) + 13, escape(title)));
    int series = 0;
    for (Map.Entry<String, List<String[]>> report : reports.entrySet()) {
      String colour = COLOURS.get(series);
      add(
          "<text x='%d' y='20' fill='%s' font-weight='bold'>%s</text>",
          WIDTH - 240 + 80 * series, colour, escape(report.getKey()));
      int height = (ROW - 4) / reports.size();
      for (String[] row : report.getValue()) {
        int y = TOP + ROW * cases.indexOf(title(row));
        double end = x(Double.parseDouble(row[3]));
        add(
            "<path d='M%.1f %dH%.1fv%dH%.1fz' fill='%s'/>",
            x(1), y + series * height, end, height - 1, x(1), colour);
        add(
            "<path d='M%.1f %dv%d' stroke='black' stroke-width='2'/>",
            x(Double.parseDouble(row[4].substring(2))), y - 1, ROW - 3);
      }
      series++;
    }
    return svg + "</svg>\n";
  }

  @SuppressWarnings("AnnotateFormatMethod") // that annotation would be a dependency
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static double x(double times) {
    return LEFT + PIXELS_A_DOUBLING * Math.log(2 * Math.max(0.5, times)) / Math.log(2);
  }

  private static String title(String[] row) {
    return String.format(Locale.ROOT, "%s, %,d", row[0], Integer.parseInt(row[1]));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
