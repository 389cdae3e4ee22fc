package dev.lanes.ecs.inspector.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;

/** Keeps out other users of the machine by a token, and other sites by Host and Origin. */
final class Guard {
  private final String prefix;
  private final int port;

  Guard(int port) {
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    // In the path, so that the page's relative addresses all carry it.
    prefix = "/" + HexFormat.of().formatHex(token) + "/";
    this.port = port;
  }

  URI url() {
    return URI.create("http://127.0.0.1:" + port + prefix);
  }

  /** Returns what follows the token in the path, or refuses the request. */
  String admit(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !isOwn(hosts.get(0))) {
      throw new Refusal(403, "Host is not this inspector. Use the URL that the game printed.");
    }
    List<String> origins = headers.get("Origin");
    if (origins != null && !origins.equals(List.of("http://" + hosts.get(0)))) {
      throw new Refusal(403, "Origin is another site. Only the inspector's own page may call it.");
    }
    String path = String.valueOf(exchange.getRequestURI().getRawPath());
    String given = path.substring(0, Math.min(path.length(), prefix.length()));
    if (!MessageDigest.isEqual(bytes(prefix), bytes(given))) {
      throw new Refusal(403, "The token is missing or old. Use the URL that the game printed.");
    }
    return path.substring(prefix.length());
  }

  private boolean isOwn(String host) {
    String withPort = host.contains(":") ? host : host + ":80";
    return withPort.equals("127.0.0.1:" + port) || withPort.equals("localhost:" + port);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
