package crossword.script.split;

import crossword.script.language.Shown;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What whole runs put out. Tokens, dates and ids differ from run to run in a right program too, so
 * it learns from several whole runs, and holds a cut run only to what they all agree on.
 */
final class Baseline {
  /** One piece of output, as far as it is the same in every whole run. */
  private static final class Piece {
    final byte[] bytes;
    final BitSet varies = new BitSet();
    boolean lengthVaries;

    Piece(byte[] bytes) {
      this.bytes = bytes;
    }

    void learn(byte[] other) {
      lengthVaries |= other.length != bytes.length;
      for (int i = 0; i < bytes.length && !lengthVaries; i++) {
        varies.set(i, varies.get(i) || bytes[i] != other[i]);
      }
    }

    /** Returns the offset of the first byte that is wrong, or -1. */
    int mismatch(byte[] other) {
      if (lengthVaries) {
        return -1;
      } else if (varies.isEmpty() || other.length != bytes.length) {
        return Arrays.mismatch(bytes, other);
      }
      for (int i = 0; i < bytes.length; i++) {
        if (bytes[i] != other[i] && !varies.get(i)) {
          return i;
        }
      }
      return -1;
    }
  }

  private final Map<String, List<Piece>> outputs = new LinkedHashMap<>();

  Baseline(Trial whole) {
    whole
        .output()
        .forEach((source, pieces) -> outputs.put(source, pieces.stream().map(Piece::new).toList()));
  }

  /** An output whose number of pieces varies is no longer compared. */
  void learn(Trial whole) {
    outputs
        .entrySet()
        .removeIf(known -> known.getValue().size() != piecesOf(whole, known.getKey()).size());
    outputs.forEach(
        (source, pieces) -> {
          for (int i = 0; i < pieces.size(); i++) {
            pieces.get(i).learn(piecesOf(whole, source).get(i));
          }
        });
  }

  private static List<byte[]> piecesOf(Trial trial, String source) {
    return trial.output().getOrDefault(source, List.of());
  }

  Optional<String> difference(Trial cut) {
    for (Map.Entry<String, List<Piece>> output : outputs.entrySet()) {
      List<Piece> wanted = output.getValue();
      List<byte[]> actual = piecesOf(cut, output.getKey());
      for (int i = 0; i < Math.max(wanted.size(), actual.size()); i++) {
        int offset =
            i < wanted.size() && i < actual.size() ? wanted.get(i).mismatch(actual.get(i)) : 0;
        if (offset >= 0) {
          return Optional.of(
              output.getKey()
                  + " depends on how the input is split. It differs at piece "
                  + (i + 1)
                  + ".\n"
                  + Shown.compared(
                      "whole",
                      i < wanted.size() ? wanted.get(i).bytes : null,
                      "split",
                      i < actual.size() ? actual.get(i) : null,
                      offset));
        }
      }
    }
    return Optional.empty();
  }
}
