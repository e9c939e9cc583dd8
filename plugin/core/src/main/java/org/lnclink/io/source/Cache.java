package org.lnclink.io.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.lnclink.provenance.Retrieval;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;

/**
 * Keeps downloads as {@code FOLDER/hash of the address/date/file}. A file gets there in one move,
 * once it is whole and checked, so several runs may share the folder. Earlier days' copies stay.
 */
public record Cache(Path folder) {
  public static final String FOLDER_PROPERTY = "lnclink.downloads";

  private static final String ADDRESS = "lnclink-address.txt";
  private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";

  public static Cache standard() {
    return new Cache(
        Path.of(
            System.getProperty(
                FOLDER_PROPERTY,
                Path.of(System.getProperty("user.home"), ".lnclink", "downloads").toString())));
  }

  private Path place(Address address) {
    return folder.resolve(DigestUtils.sha256Hex(address.uri().toString()).substring(0, 16));
  }

  /** The newest copy. */
  public Optional<Path> find(Address address) {
    if (!Files.isDirectory(place(address))) {
      return Optional.empty();
    }
    try (Stream<Path> days = Files.list(place(address))) {
      return days.filter(day -> day.getFileName().toString().matches(DATE))
          .map(day -> day.resolve(address.fileName()))
          .filter(Files::isRegularFile)
          .max(Comparator.naturalOrder());
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /**
   * The file, which is downloaded unless it is here.
   *
   * @param again downloads it even so
   */
  public Path get(Address address, boolean again, Download download, Progress progress) {
    Optional<Path> kept = find(address);
    if (kept.isPresent() && !again) {
      return kept.get();
    }
    Path draft = folder.resolve(UUID.randomUUID() + ".part");
    // For Ctrl-C, which runs no finally block.
    draft.toFile().deleteOnExit();
    try {
      Files.createDirectories(folder);
      Files.createFile(draft);
      download.into(draft, address, progress);
      Path day =
          Files.createDirectories(place(address).resolve(LocalDate.now(ZoneOffset.UTC).toString()));
      Files.writeString(place(address).resolve(ADDRESS), address.shown());
      return Files.move(draft, day.resolve(address.fileName()), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unusable(e);
    } finally {
      draft.toFile().delete();
    }
  }

  private InputException unusable(IOException e) {
    return new InputException(
        Words.format(
            "Downloads cannot be kept in %s (%s). -D%s=FOLDER (in knime.ini or JAVA_OPTS) chooses another place.",
            folder, e.getClass().getSimpleName() + ": " + e.getMessage(), FOLDER_PROPERTY),
        e);
  }

  /** Where and when a file of any cache came from. Empty for other files. */
  public static Optional<Retrieval> retrieval(Path file, String sha256) throws IOException {
    Path day = file.toAbsolutePath().getParent();
    if (day == null
        || !String.valueOf(day.getFileName()).matches(DATE)
        || !Files.isRegularFile(day.resolveSibling(ADDRESS))) {
      return Optional.empty();
    }
    return Optional.of(
        new Retrieval(
            Files.readString(day.resolveSibling(ADDRESS)), day.getFileName().toString(), sha256));
  }
}
