package crossword.runtime.http;

import static java.util.stream.Collectors.toSet;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names under which this server answers HTTP. A site can point its own name at any address, and
 * its pages may then read whatever is served under that name. Nobody else can own one of these.
 */
final class OwnNames {

  private static final Pattern OF_NO_SITE = Pattern.compile("[^.]*+|.*\\.(?:local|localhost)");

  private OwnNames() {}

  /**
   * Takes a Host header. The answer comes at once, unless this machine's names must be looked up.
   */
  static CompletableFuture<Boolean> include(String host, List<String> advertised) {
    String name = nameIn(host);
    return NetUtil.isValidIpV4Address(name)
            || NetUtil.isValidIpV6Address(name)
            || OF_NO_SITE.matcher(name).matches()
            || advertised.stream().map(OwnNames::nameIn).anyMatch(name::equals)
        ? CompletableFuture.completedFuture(true)
        : OfThisMachine.NAMES.thenApply(names -> names.contains(name));
  }

  static String nameIn(String host) {
    return host.toLowerCase(Locale.ROOT).replaceFirst("\\.?(?::\\d*)?$", "");
  }

  /**
   * The lookup may ask a name server, so it is made once, off the event loops, when a request first
   * needs it.
   */
  private static final class OfThisMachine {
    static final CompletableFuture<Set<String>> NAMES =
        CompletableFuture.supplyAsync(OfThisMachine::lookUp);

    private static Set<String> lookUp() {
      try {
        InetAddress own = InetAddress.getLocalHost();
        return Stream.of(own.getHostName(), own.getCanonicalHostName())
            .map(OwnNames::nameIn)
            .collect(toSet());
      } catch (UnknownHostException nameless) {
        return Set.of();
      }
    }
  }
}
