package crossword.classroom.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.classroom.draft.Documents;
import crossword.runtime.text.Digests;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * The secrets that open the host's page. Only their hashes are stored, so each start of the server
 * needs a new key. The last few still work, so that an open page survives a restart.
 */
public final class HostKeys {
  private static final String DOCUMENT = "host-keys";
  private static final int KEPT = 5;

  private final Documents documents;
  private final String newest = Digests.secret();
  private final List<String> hashes;

  public HostKeys(Documents documents) throws IOException {
    this.documents = documents;
    Stream<String> earlier =
        documents.read(DOCUMENT, String[].class).stream().flatMap(Arrays::stream);
    hashes = Stream.concat(Stream.of(hash(newest)), earlier).limit(KEPT).toList();
  }

  public CompletableFuture<?> store() {
    return documents.write(DOCUMENT, hashes);
  }

  public String newest() {
    return newest;
  }

  /** Returns whether a request carries one of the keys, as a bearer token. */
  boolean allow(HttpHeaders headers) {
    return hashes.contains(
        hash(headers.get(HttpHeaderNames.AUTHORIZATION, "").replaceFirst("^Bearer ", "")));
  }

  private static String hash(String key) {
    return Digests.sha256(key.getBytes(UTF_8));
  }
}
