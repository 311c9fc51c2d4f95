package crossword.runtime.net;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The addresses at which others in the room may reach this machine. Finding them sends nothing. */
public final class Lan {
  private static final Pattern NOT_THE_ROOM =
      Pattern.compile(
          "(?i)\\b(docker|veth|br-|bridge|virbr|lxc|lxd|cni|podman|u?tun|tap|wg|ppp|ipsec|zt|vmnet|vbox)|vpn|tailscale|zerotier|wireguard|virtual|vmware|hyper-v|wsl");

  private Lan() {}

  /** Returns IPv4 addresses, the likeliest first and the loopback last. */
  public static List<String> addresses() {
    Map<String, Integer> found = new TreeMap<>(Map.of("127.0.0.1", 9));
    try {
      for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (card.isUp() && !card.isLoopback()) {
          String name =
              card.getName() + " " + card.getDisplayName() + (card.isPointToPoint() ? " vpn" : "");
          card.inetAddresses()
              .filter(Inet4Address.class::isInstance)
              .forEach(address -> found.put(address.getHostAddress(), doubt(name, address)));
        }
      }
    } catch (SocketException noNetwork) {
      // Only this machine can play.
    }
    return found.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the one address that a server bound to {@code bind} has, or null if it has all. */
  public static @Nullable String onlyAddress(@Nullable String bind) {
    return bind == null || bind.matches("[0.:]+") ? null : bind;
  }

  /** Returns the likeliest address at which others reach a server bound to {@code bind}. */
  public static String addressFor(@Nullable String bind) {
    String only = onlyAddress(bind);
    return only != null ? only : addresses().get(0);
  }

  static int doubt(String card, InetAddress address) {
    return (NOT_THE_ROOM.matcher(card).find() ? 4 : 0)
        + (address.isLinkLocalAddress() ? 2 : address.isSiteLocalAddress() ? 0 : 1);
  }
}
