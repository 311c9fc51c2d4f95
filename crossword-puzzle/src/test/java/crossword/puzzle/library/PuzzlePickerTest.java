package crossword.puzzle.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crossword.puzzle.Puzzle;
import crossword.puzzle.format.ReadOptions;
import crossword.runtime.log.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzlePickerTest {
  @TempDir Path folder;

  private PuzzlePicker picker() {
    return picker(Runnable::run);
  }

  private PuzzlePicker picker(Executor layouts) {
    return new PuzzlePicker(
        PuzzleFolder.find(folder, folder),
        new PuzzleLoader(ReadOptions.DEFAULT, 1),
        new Random(1),
        Log.SILENT,
        Runnable::run,
        layouts);
  }

  private static String puzzle(String across) {
    return "ACROSS\n1," + across + ",Q\nDOWN\n1,cow,Q\n";
  }

  @Test
  void everyValidFileComesUpWhateverItsNameAndNoHiddenOneDoes() throws IOException {
    Files.writeString(folder.resolve("a"), puzzle("cat"));
    Files.writeString(folder.resolve("b.docx"), puzzle("cod"));
    Files.writeString(folder.resolve("junk.csv"), "junk");
    Files.writeString(folder.resolve(".hidden.csv"), puzzle("cub"));
    Files.writeString(Files.createDirectory(folder.resolve("old")).resolve("c.csv"), puzzle("cur"));
    PuzzlePicker picker = picker();

    assertThat(
            Stream.generate(() -> picker.pickAfter(List.of()).join())
                .limit(30)
                .map(puzzle -> puzzle.entries().get(0).answer().text())
                .distinct())
        .containsExactlyInAnyOrder("CAT", "COD");
  }

  @Test
  void anEveningGoesThroughEveryFileBeforeOneComesAgain() throws IOException {
    for (String answer : List.of("cat", "cod", "cub", "cur")) {
      Files.writeString(folder.resolve(answer), puzzle(answer));
    }
    Files.writeString(folder.resolve("junk.csv"), "junk");
    PuzzlePicker picker = picker();
    List<Integer> played = new ArrayList<>();

    for (int game = 0; game < 8; game++) {
      played.add(PuzzlePicker.fingerprint(picker.pickAfter(played).join()));
    }

    assertThat(played.subList(0, 4)).doesNotHaveDuplicates().isEqualTo(played.subList(4, 8));
  }

  @Test
  void theFolderIsReadAfreshAndAnUnchangedFileIsNotLaidOutAgain() throws IOException {
    PuzzlePicker picker = picker();
    assertThatThrownBy(() -> picker.pickAfter(List.of()).join()).hasMessageContaining("no files");
    Files.writeString(folder.resolve("a.csv"), puzzle("dog"));
    assertThatThrownBy(() -> picker.pickAfter(List.of()).join())
        .hasMessageContaining("a.csv:4:")
        .hasMessageContaining("same letter")
        .hasMessageNotContaining("dog");
    Files.writeString(folder.resolve("a.csv"), puzzle("cat"));

    assertThat(picker.pickAfter(List.of()).join()).isSameAs(picker.pickAfter(List.of()).join());
  }

  @Test
  void aSlowLayoutHoldsUpOnlyTheGameThatDrewItsFile() throws IOException {
    Deque<Runnable> layouts = new ArrayDeque<>();
    PuzzlePicker picker = picker(layouts::add);
    Files.writeString(folder.resolve("slow.csv"), puzzle("cat"));
    List<CompletableFuture<Puzzle>> waiting =
        List.of(picker.pickAfter(List.of()), picker.pickAfter(List.of()));
    Files.writeString(folder.resolve("quick.csv"), puzzle("cod"));

    CompletableFuture<Puzzle> next = picker.pickAfter(List.of());
    layouts.removeLast().run();

    assertThat(Stream.generate(() -> picker.pickAfter(List.of())).limit(10))
        .allMatch(pick -> pick.getNow(null).equals(next.getNow(null)));
    assertThat(waiting).noneMatch(CompletableFuture::isDone);
    layouts.remove().run();
    assertThat(waiting).allMatch(CompletableFuture::isDone);
    assertThat(layouts).isEmpty();
  }

  @Test
  void aModulesFolderUsesTheProjectsPuzzles() throws IOException {
    Path module = Files.createDirectory(folder.resolve("module"));
    Files.createDirectory(folder.resolve("gamedata"));
    assertThat(PuzzleFolder.find(null, module).toString()).contains("built into the jar");
    Files.createFile(module.resolve("pom.xml"));

    assertThat(PuzzleFolder.find(null, module).toString())
        .endsWith(folder.resolve("gamedata").toString());
  }
}
