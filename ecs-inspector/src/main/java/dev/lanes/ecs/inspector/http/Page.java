package dev.lanes.ecs.inspector.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The page's files. A request can only choose among them. */
final class Page {
  private static final List<String> SCRIPTS =
      List.of(
          ("api archetypes camera cards cell details dock dom editors events fields gestures history"
                  + " keys level main outline painter profiler scene scenes selection stage timeline")
              .split(" ", -1));

  private final Map<String, Reply> files = new HashMap<>();

  Page() {
    files.put("", read("index.html", "text/html"));
    files.put("style.css", read("style.css", "text/css"));
    files.put("icon.svg", read("icon.svg", "image/svg+xml"));
    SCRIPTS.forEach(name -> files.put(name + ".js", read(name + ".js", "text/javascript")));
  }

  Reply file(String name) {
    Reply file = files.get(name);
    if (file == null) {
      throw new Refusal(404, "The inspector has no such file.");
    }
    return file;
  }

  private static Reply read(String name, String type) {
    try (InputStream in = Page.class.getResourceAsStream("/dev/lanes/ecs/inspector/page/" + name)) {
      if (in == null) {
        throw new IOException(name + " is missing. Keep ecs-inspector's resources in your jar.");
      }
      return new Reply(type + "; charset=utf-8", in.readAllBytes());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
