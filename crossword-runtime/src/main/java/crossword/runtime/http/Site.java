package crossword.runtime.http;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Answers HTTP requests. It is called on an event loop, so slow work goes into the future. */
public interface Site {
  CompletableFuture<Reply> answer(Request request);

  /** Returns how long a body may be, judging by the request's head alone. */
  default int maxBodyBytes(HttpRequest head) {
    return 1024;
  }

  /** Returns the names that the server was told to answer to, beside its own. */
  default List<String> advertised() {
    return List.of();
  }

  /** A whole request. The path is decoded and has no query. */
  record Request(
      String method,
      String path,
      Map<String, List<String>> query,
      HttpHeaders headers,
      ByteBuffer body) {
    /** Runs the work for a GET or a HEAD, and refuses any other method. */
    public CompletableFuture<Reply> onGet(Supplier<CompletableFuture<Reply>> work) {
      return method.equals("GET") || method.equals("HEAD")
          ? work.get()
          : Reply.wrongMethod("GET, HEAD").now();
    }

    /** Runs the work for a POST, and refuses any other method. */
    public CompletableFuture<Reply> onPost(Supplier<CompletableFuture<Reply>> work) {
      return method.equals("POST") ? work.get() : Reply.wrongMethod("POST").now();
    }

    public String parameter(String name) {
      return query.getOrDefault(name, List.of("")).get(0);
    }
  }
}
