package kinora.engine.assets.internal.source;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.zip.DataFormatException;
import java.util.zip.ZipException;

/** Puts the JDK's exceptions into words. Their own messages may be a bare path, or null. */
public final class IoMessages {
  private IoMessages() {}

  /** Returns why a file could not be read or written. */
  public static String of(Exception failure) {
    if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
      return of(unchecked.getCause());
    }
    if (failure instanceof AccessDeniedException denied) {
      return "there is no permission to use " + denied.getFile();
    }
    if (failure instanceof NoSuchFileException missing) {
      return "there is no " + missing.getFile();
    }
    if (failure instanceof FileAlreadyExistsException present) {
      return "the file " + present.getFile() + " is in the way";
    }
    if (failure instanceof EOFException || failure.getCause() instanceof DataFormatException) {
      return "it is cut short or damaged";
    }
    if (failure instanceof ZipException) {
      return "it is damaged, or is no zip (" + failure.getMessage() + ")";
    }
    return failure.getMessage() == null ? "it is damaged" : failure.getMessage();
  }
}
