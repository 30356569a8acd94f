package kinora.web.tests.page;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Results of the parts of the JDK that the browser's side supplies, which a JVM must give too. */
final class Findings {
  private final List<String> lines = new ArrayList<>();

  private Findings() {}

  static List<String> all() {
    var findings = new Findings();
    findings.codes();
    findings.text();
    findings.futures();
    return findings.lines;
  }

  private void codes() {
    for (int length : new int[] {0, 1, 55, 56, 63, 64, 65, 1000}) {
      var bytes = new byte[length];
      for (int i = 0; i < length; i++) {
        bytes[i] = (byte) (i * i * 31 + length);
      }
      var crc = new CRC32C();
      crc.update(bytes);
      note(crc::getValue);
      note(() -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
    }
    note(() -> HexFormat.of().withUpperCase().formatHex(HexFormat.of().parseHex("00fF7a")));
    note(() -> HexFormat.of().parseHex("0g"));
    note(() -> HexFormat.of().toHexDigits(-2L) + HexFormat.of().toHexDigits(255));
    note(() -> ByteBuffer.wrap(new byte[] {1, 2, 3, 4, 5}).position(4).slice(1, 2).getShort());
    note(() -> ByteBuffer.allocate(4).slice(3, 2));
    for (String text :
        List.of(
            "", "YQ", "YQ==", "YWI=", "YWJjZA", "Y", "YQ=", "YWJj=", "Y!Jj", "YQ==YQ==", "-_-_")) {
      note(() -> HexFormat.of().formatHex(Base64.getDecoder().decode(text)));
      note(() -> HexFormat.of().formatHex(Base64.getUrlDecoder().decode(text)));
    }
    for (String number : List.of("ffffffff", "100000000", "-1", "+7", "")) {
      note(() -> Integer.parseUnsignedInt(number, 16));
    }
  }

  private void text() {
    for (String text : List.of("", "\n", "a", "a\n", "a\r\n\rb\n\n", "\r\r\n")) {
      note(() -> text.lines().map(String::length).toList());
    }
    note(() -> Normalizer.normalize("e\u0301", Normalizer.Form.NFC).length());
    for (String path : List.of("", ".", "a", "./a/../../b/.", "/../a/b/..", "/", "a/..")) {
      note(
          () ->
              Path.of(path).normalize()
                  + " "
                  + Path.of(path).resolve("x/y")
                  + " "
                  + Path.of("x").resolve(path));
      note(() -> Path.of(path).getParent() + " " + Path.of(path).getFileName());
    }
    for (String regex : List.of("\\R", "\\h+", "[\\v,]", "\\H\\V", "\\\\R", "\\Q\\R\\E")) {
      note(() -> "a\r\nb\u2028c \t,\\R".replaceAll(regex, "#").chars().boxed().toList());
    }
    Pattern number = Pattern.compile("(\\d)(\\d*)");
    note(() -> number.matcher("a12b345").results().map(each -> each.group(2)).toList());
    note(() -> number.matcher("a12b345c").replaceAll(each -> each.group(1) + "$2$2"));
    note(() -> Stream.ofNullable(null).count() + "," + Stream.ofNullable(1).count());
    note(() -> String.class.arrayType().getName() + int.class.arrayType().getName());
    note(() -> Findings.class.getPackageName());
  }

  private void futures() {
    var failure = new IllegalStateException("no");
    for (int outcome = 0; outcome < 3; outcome++) {
      var source = new CompletableFuture<Integer>();
      List<CompletableFuture<?>> all =
          List.of(
              source,
              source.copy(),
              source.thenApply(value -> value + 1),
              source.thenApply(value -> value / (value - 1)),
              source.thenCompose(value -> CompletableFuture.failedFuture(failure)),
              source.thenCombine(CompletableFuture.completedFuture(5), Integer::sum),
              source.exceptionally(thrown -> -1),
              source.exceptionallyCompose(thrown -> CompletableFuture.completedFuture(-2)),
              source.whenComplete((value, thrown) -> lines.add("completed " + name(thrown))),
              source.handle((value, thrown) -> value + name(thrown)),
              CompletableFuture.allOf(source, CompletableFuture.allOf()),
              CompletableFuture.anyOf(new CompletableFuture<>(), source));
      note(() -> all.stream().anyMatch(CompletableFuture::isDone));
      int kind = outcome;
      note(
          () ->
              kind == 0
                  ? source.complete(1)
                  : kind == 1 ? source.completeExceptionally(failure) : source.cancel(false));
      note(() -> source.complete(9));
      for (CompletableFuture<?> future : all) {
        note(() -> future.handle((value, thrown) -> value + " " + name(thrown)).join());
        note(future::join);
        note(future::isCancelled);
      }
    }
    var queue = new ConcurrentLinkedQueue<>(List.of(1, 2, 3));
    queue.removeIf(item -> item == 2);
    note(() -> queue + " " + queue.poll());
  }

  private void note(Callable<Object> finding) {
    try {
      lines.add(String.valueOf(finding.call()));
    } catch (Exception e) {
      lines.add(e.getClass().getName());
    }
  }

  private static String name(Throwable thrown) {
    return thrown == null ? "none" : thrown.getClass().getName();
  }
}
