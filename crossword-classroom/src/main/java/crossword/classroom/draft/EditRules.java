package crossword.classroom.draft;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remarks;
import crossword.puzzle.format.Settled;
import crossword.puzzle.library.PuzzleFolder;
import java.io.IOException;
import java.nio.ByteBuffer;

/** What each {@link DraftEdit} does. A refusal is an {@link IllegalArgumentException}. */
record EditRules(Library library, PuzzleFolder folder) {
  /**
   * Returns the puzzle that is open after the edit. {@code latest} is the last one that was
   * checked.
   */
  LibraryPuzzle apply(DraftEdit edit, LibraryPuzzle open, CheckedDraft latest) {
    if (edit instanceof DraftEdit.Upload upload) {
      return withFile(open, upload.name(), upload.file());
    } else if (edit instanceof DraftEdit.Pick pick) {
      return withFile(open, pick.name(), readFromFolder(pick.name()));
    } else if (edit instanceof DraftEdit.Open other) {
      return library.get(other.id());
    } else if (edit instanceof DraftEdit.Duplicate copy) {
      LibraryPuzzle original = library.get(copy.id());
      return new LibraryPuzzle(
          library.newId(original.draft().file().remaining()),
          library.freeName(original.name(), 0),
          original.words(),
          original.renumbered(),
          original.draft(),
          original.board());
    } else if (edit instanceof DraftEdit.Delete delete) {
      // A file that is no puzzle is open without being in the library.
      if (delete.id() != open.id() || library.has(open.id())) {
        library.delete(delete.id());
      }
      return delete.id() != open.id()
          ? open
          : library.all().stream()
              .findFirst()
              .map(newest -> library.get(newest.id()))
              .orElse(LibraryPuzzle.NONE);
    } else if (edit instanceof DraftEdit.Undelete) {
      return library.undelete();
    } else if (edit instanceof DraftEdit.Rename rename) {
      return open.withName(library.freeName(rename.name(), open.id()));
    } else if (edit instanceof DraftEdit.Renumber renumber) {
      return open.withRenumbered(renumber.inReadingOrder());
    } else if (edit instanceof DraftEdit.SetRow set) {
      if (set.puzzle() != open.id()) {
        throw new IllegalArgumentException(
            "Another puzzle has been opened meanwhile, so that row was not changed.");
      }
      return open.with(open.draft().withRow(set.row()));
    } else if (edit instanceof DraftEdit.LeaveOutUnplaced) {
      // The lines of an older file mean nothing in this one.
      return open.draft().equals(latest.draft())
          ? open.with(open.draft().leavingOut(latest.unplaced()))
          : open;
    }
    return open.with(withChoice(edit, open.draft()));
  }

  /** A file that is in the library is opened. Any other is new. */
  private LibraryPuzzle withFile(LibraryPuzzle open, String name, ByteBuffer file) {

    if (open.draft().name().equals(name) && open.draft().file().equals(file)) {
      return open;
    }
    return library
        .madeOf(name, file)
        .orElseGet(
            () ->
                new LibraryPuzzle(
                    library.newId(file.remaining()),
                    "",
                    null,
                    false,
                    open.draft().withFile(name, file),
                    null));
  }

  private static PuzzleDraft withChoice(DraftEdit edit, PuzzleDraft before) {
    if (edit instanceof DraftEdit.SwapColumns) {
      return before.withColumnsSwapped();
    } else if (edit instanceof DraftEdit.SetLanguage set) {
      return before.withLanguage(requireNonNullElse(set.language().tag(), ""));
    } else if (edit instanceof DraftEdit.SetEncoding set) {
      return before.withEncoding(requireNonNullElse(set.encoding(), ""));
    } else if (edit instanceof DraftEdit.SetAccents set) {
      return before.withAccents(set.accents());
    } else if (edit instanceof DraftEdit.SetColumns set) {
      return before.withColumns(set.columns());
    } else if (edit instanceof DraftEdit.SetHeader set) {
      return before.withList(before.list().withHeader(set.line()));
    } else if (edit instanceof DraftEdit.Settle settle) {
      return before.with(settle.setting(), settle.value());
    } else if (edit instanceof DraftEdit.AskAgain) {
      return before
          .withEncoding("")
          .withColumns(null)
          .withList(before.list().withColumns(null).withHeader(null).withSettled(Settled.NOTHING));
    } else if (edit instanceof DraftEdit.SetDrawn set) {
      return before.withList(before.list().withPick(set.count()));
    } else if (edit instanceof DraftEdit.SetApart set) {
      return before.withList(before.list().withApart(set.apart()));
    } else if (edit instanceof DraftEdit.Shuffle shuffle) {
      return before.withSeed(requireNonNullElse(shuffle.seed(), before.seed() + 1));
    } else if (edit instanceof DraftEdit.SetEffort set) {
      return before.withEffort(set.effort());
    }
    throw new IllegalStateException("No case for " + edit);
  }

  private ByteBuffer readFromFolder(String name) {
    try {
      if (!folder.names().contains(name)) {
        throw new IllegalArgumentException("There is no puzzle " + Remarks.quote(name) + ".");
      }
      return ByteBuffer.wrap(folder.bytesOf(name));
    } catch (IOException | BadPuzzleException unreadable) {
      throw new IllegalArgumentException(unreadable.getMessage(), unreadable);
    }
  }
}
