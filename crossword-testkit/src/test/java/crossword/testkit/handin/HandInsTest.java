package crossword.testkit.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInsTest {
  @TempDir Path folder;

  /** The arguments are names and contents in turn. */
  private static byte[] zip(Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) files[i]));
        zip.write(
            files[i + 1] instanceof byte[] content
                ? content
                : ((String) files[i + 1]).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private Download download(Object... files) throws IOException {
    return new Download(Files.write(folder.resolve("download.zip"), zip(files)), Set.of());
  }

  private Path work(HandIn handIn) throws IOException {
    Path work =
        Unpacking.workOf(
            handIn,
            Files.createTempDirectory(folder, "in"),
            each -> Files.exists(each.resolve("server.py")));
    Repairs.mend(work);
    return work;
  }

  private List<String> servers(Download download) throws IOException {
    List<String> found = new ArrayList<>();
    try (download) {
      for (HandIn handIn : download.handIns()) {
        found.add(
            handIn.student()
                + "/"
                + handIn.id()
                + "/"
                + Files.readString(work(handIn).resolve("server.py")));
      }
    }
    return found;
  }

  @Test
  void moodlesDownloadIsReadInFoldersOrFlat() throws IOException {
    Download download =
        download(
            "Week 3/Zoë Ré_12_assignsubmission_file_/work.zip",
                zip("__MACOSX/w/._server.py", "no", "w/inner.zip", zip("a\\b\\server.py", "1")),
            "Week 3/Zoë Ré_12_assignsubmission_onlinetext_/onlinetext.html", "",
            "Week 3/Bo_13_assignsubmission_file_Server.py", "2",
            "Week 3/Cy_14_assignsubmission_file/server.py", "3",
            "Week 3/Cy_14_assignsubmission_file/old.zip", "damaged",
            "Week 3/notes.txt", "");

    assertThat(download.strays()).containsExactly("notes.txt");
    assertThat(servers(download)).containsExactly("Bo/13/2", "Cy/14/3", "Zoë Ré/12/1");
  }

  @Test
  void canvasesFilesGetTheirNamesBack() throws IOException {
    assertThat(
            servers(
                download(
                    "adaa_7_901_server-1.py",
                    "1",
                    "adaa_7_902_room.py",
                    "",
                    "bob_LATE_8_903_lab_2_final.zip",
                    zip("server (1).py", "2"))))
        .containsExactly("adaa/7/1", "bob/8/2");
  }

  @Test
  void aFolderMayHoldFoldersZipsAndLinksButNoLinkIsFollowedInsideOne() throws IOException {
    Path all = Files.createDirectory(folder.resolve("class"));
    Path zoe = Files.createDirectory(FileNames.in(all, "Zoë"));
    Files.writeString(zoe.resolve("server.py"), "1");
    Files.createSymbolicLink(
        zoe.resolve("secret"), Files.writeString(folder.resolve("secret"), ""));
    Files.write(all.resolve("bo.ZIP"), zip("bo/server.py", "2"));

    assertThat(servers(new Download(all, Set.of()))).containsExactly("Zoë//1", "bo//2");
    assertThat(work(Download.ofOneStudent(zoe)).resolve("secret")).doesNotExist();
  }

  @Test
  void aScriptFromWindowsCanBeRunAndAnOldProgramIsBuiltAgain() throws IOException {
    try (Download download =
        download("a/run", "#!/bin/sh\r\ntrue\r\n", "a/server.py", "x\r\n", "a/server", "\0")) {
      Path work = work(download.handIns().get(0));

      assertThat(work.resolve("run"))
          .isExecutable()
          .hasBinaryContent("#!/bin/sh\ntrue\n".getBytes(UTF_8));
      assertThat(Files.getLastModifiedTime(work.resolve("server")))
          .isLessThan(Files.getLastModifiedTime(work.resolve("server.py")));
    }
  }

  @Test
  void unpackingStaysInsideItsFolderAndItsBounds() throws IOException {
    byte[] nested = zip("server.py", "");
    for (int i = 0; i < 4; i++) {
      nested = zip("more.zip", nested);
    }
    byte[] zeros = new byte[110 << 20];
    try (Download download =
        download(
            "a.zip",
            zip("../../escaped", "", "/server.py", ""),
            "b.zip",
            zip("one", zeros, "two", zeros),
            "c.zip",
            nested,
            "d.zip",
            "no zip")) {
      List<HandIn> all = download.handIns();

      assertThat(work(all.get(0)).resolve("escaped")).exists();
      assertThatThrownBy(() -> work(all.get(1)))
          .hasMessage("Cannot unpack it: b.zip: it has more than 200 MiB.");
      assertThatThrownBy(() -> work(all.get(2))).hasMessageContaining("more than 4 deep");
      assertThatThrownBy(() -> work(all.get(3))).hasMessageContaining("d.zip: it is not a zip");
    }
  }
}
