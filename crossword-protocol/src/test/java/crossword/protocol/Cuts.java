package crossword.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/**
 * The ways in which TCP may deliver the same bytes. A framing must give the same messages for all.
 */
public final class Cuts {
  private Cuts() {}

  /** Returns the bytes whole, byte by byte, and at seeded random cuts, each under a name. */
  public static Map<String, List<byte[]>> of(byte[] bytes) {
    Map<String, List<byte[]>> ways = new LinkedHashMap<>();
    ways.put("whole", List.of(bytes));
    ways.put("byte by byte", cut(bytes, () -> 1));
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      ways.put(
          "random cuts " + seed,
          cut(bytes, () -> 1 + random.nextInt(Math.max(2, bytes.length / 3))));
    }
    return ways;
  }

  private static List<byte[]> cut(byte[] bytes, IntSupplier size) {
    List<byte[]> pieces = new ArrayList<>();
    for (int from = 0; from < bytes.length; from += pieces.get(pieces.size() - 1).length) {
      pieces.add(Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + size.getAsInt())));
    }
    return pieces;
  }

  public static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  /**
   * Checks one case at every cut, alone and with more bytes behind it. {@code receiver} feeds the
   * pieces to a fresh pipeline and returns what came out.
   */
  public static void check(
      Function<List<byte[]>, List<String>> receiver,
      byte[] bytes,
      List<String> expected,
      byte[] behind,
      List<String> expectedBehind) {
    of(bytes)
        .forEach((way, pieces) -> assertThat(receiver.apply(pieces)).as(way).isEqualTo(expected));
    List<String> both = Stream.concat(expected.stream(), expectedBehind.stream()).toList();
    of(join(bytes, behind))
        .forEach(
            (way, pieces) ->
                assertThat(receiver.apply(pieces)).as(way + ", with more behind").isEqualTo(both));
  }
}
