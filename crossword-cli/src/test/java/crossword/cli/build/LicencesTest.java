package crossword.cli.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LicencesTest {
  @TempDir Path folder;

  /** Gathers for one library, whose jar holds these files. */
  private void gather(String version, String... files) throws IOException {
    Path jar = folder.resolve("a library.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String file : files) {
        zip.putNextEntry(new ZipEntry(file));
        zip.write("its own".getBytes(UTF_8));
      }
    }
    Files.writeString(folder.resolve("index.properties"), "org.cat@1.0 = MIT.txt");
    Files.writeString(folder.resolve("MIT.txt"), "a copy");
    Path list =
        Files.writeString(
            folder.resolve("list"),
            "   org.cat:purr:jar:linux:" + version + ":compile:" + jar + " -- module purr\n");
    Licences.main(
        new String[] {list.toString(), folder.toString(), folder.resolve("out").toString()});
  }

  @Test
  void aJarsOwnTextComesFirst() throws IOException {
    gather("1.0", "META-INF/LICENSE.txt");
    assertThat(folder.resolve("out/licenses/purr/LICENSE.txt")).hasContent("its own");
    assertThat(folder.resolve("out/THIRD-PARTY.txt"))
        .content()
        .contains("org.cat:purr:1.0, in purr");
  }

  @Test
  void aCopyServesOnlyForTheReleaseThatItIsListedFor() throws IOException {
    gather("1.0", "Purr.class");
    assertThat(folder.resolve("out/licenses/org.cat/MIT.txt")).hasContent("a copy");
    assertThatThrownBy(() -> gather("1.1", "META-INF/NOTICE", "License.class"))
        .hasMessageStartingWith("org.cat@1.1 has no licence text");
  }
}
