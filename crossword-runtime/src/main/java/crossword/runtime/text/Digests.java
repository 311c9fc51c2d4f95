package crossword.runtime.text;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Secrets, and fingerprints of them and of file contents. */
public final class Digests {
  private static final SecureRandom SECRETS = new SecureRandom();

  private Digests() {}

  /** Returns 128 bits that nobody can guess, in hex. */
  public static String secret() {
    byte[] secret = new byte[16];
    SECRETS.nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }

  public static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256.", e);
    }
  }
}
