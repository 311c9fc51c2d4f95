package crossword.cli;

import crossword.runtime.log.Log;
import crossword.runtime.net.Lan;
import crossword.runtime.text.SafeText;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceInfo;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finding servers by mDNS. Nothing is sent unless a flag asks for it. */
final class Discovery {
  private static final String SERVICE = "_crossword._tcp.local.";

  @Option(names = "--announce", description = "Publish the server by mDNS, for play --find.")
  boolean announce;

  private static JmDNS open(@Nullable String address) throws IOException {
    return JmDNS.create(
        new InetSocketAddress(address != null ? address : Lan.addresses().get(0), 0).getAddress(),
        "crossword-" + ProcessHandle.current().pid());
  }

  void announce(@Nullable String bind, int port, Log log) {
    try {
      if (announce) {
        open(bind)
            .registerService(ServiceInfo.create(SERVICE, "Crossword " + port, port, "version=1"));
      }
    } catch (IOException fault) {
      log.err("Cannot announce the server: " + fault.getMessage());
    }
  }

  /** Listens for a few seconds, and returns the command that joins each server heard. */
  static List<String> find() throws IOException {
    // Not closed: that takes seconds to withdraw nothing, and the program is about to end.
    return Arrays.stream(open(null).list(SERVICE, 4_000))
        .flatMap(
            server ->
                Arrays.stream(server.getInet4Addresses())
                    .map(
                        address ->
                            SafeText.of(server.getName())
                                + ": crossword play "
                                + address.getHostAddress()
                                + ":"
                                + server.getPort()))
        .sorted()
        .toList();
  }
}
