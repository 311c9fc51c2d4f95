package crossword.runtime.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class QrTest {
  private static final String LINK = "http://192.168.1.20:3456";
  private static final int PIXELS_A_MODULE = 4;

  private final List<String> lines = new Qr(LINK).lines();

  @Test
  void theLinesScanAsDarkTextOnALightBackground() throws Exception {
    int side = lines.get(0).length() * PIXELS_A_MODULE;
    int[] pixels = new int[side * side];
    Arrays.setAll(
        pixels, i -> isInk(i % side / PIXELS_A_MODULE, i / side / PIXELS_A_MODULE) ? 0 : 0xFFFFFF);

    BinaryBitmap picture =
        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels)));
    assertThat(new QRCodeReader().decode(picture).getText()).isEqualTo(LINK);
  }

  private boolean isInk(int x, int y) {
    return (y % 2 == 0 ? "█▀" : "█▄").indexOf(lines.get(y / 2).charAt(x)) >= 0;
  }

  @Test
  void theQuietZoneIsFourModulesOnEverySide() {
    assertThat(lines).allMatch(line -> line.startsWith("    ") && line.endsWith("    "));
    assertThat(List.of(0, 1, lines.size() - 2, lines.size() - 1))
        .allMatch(row -> lines.get(row).isBlank());
  }
}
