package kinora.engine.api.internal.text;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.unicode.Bidi;
import kinora.engine.api.internal.unicode.EmojiPresentation;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.internal.unicode.LineBreaks;
import kinora.engine.api.scene.Font;
import org.jspecify.annotations.Nullable;

/** A font: faces in the order to try them. Those derived from one face share its layouts. */
public record FaceList(List<Face> faces, boolean smooth, TextLayoutCache layouts) implements Font {
  public static Font of(Face face) {
    return new FaceList(List.of(face), true, new TextLayoutCache());
  }

  Face first() {
    return faces.get(0);
  }

  /**
   * Writes the face for each char of a text, from an index on. A character and its marks share a
   * face if one has them all.
   */
  void chooseFaces(String text, @Nullable Face[] faceOf, int offset) {
    Arrays.fill(faceOf, offset, offset + text.length(), first());
    Face before = null;
    for (int start = 0, end; faces.size() > 1 && start < text.length(); start = end) {
      end = Graphemes.end(text, start);
      EmojiPresentation wanted = EmojiPresentation.of(text, start, end);
      Face shared = faceFor(text, start, end, wanted, before);
      for (int at = start, next; at < end; at = next) {
        next = text.offsetByCodePoints(at, 1);
        before = shared != null ? shared : faceFor(text, at, next, wanted, before);
        Arrays.fill(faceOf, offset + at, offset + next, before == null ? first() : before);
      }
      if (wanted == EmojiPresentation.EMOJI && before != null && suits(before, wanted)) {
        before = null;
      }
    }
  }

  /**
   * Returns the first face that has all of a range and suits it, or else the first that has it.
   * Marks, spaces and punctuation stay with the face before them if they can, so that a run is
   * shaped whole.
   */
  private @Nullable Face faceFor(
      String text, int start, int end, EmojiPresentation wanted, @Nullable Face before) {
    Face found = null;
    if (before != null
        && Bidi.isNeutral(text.codePointAt(start))
        && hasAll(before, text, start, end)) {
      if (suits(before, wanted)) {
        return before;
      }
      found = before;
    }
    for (Face face : faces) {
      if (hasAll(face, text, start, end)) {
        if (suits(face, wanted)) {
          return face;
        }
        found = found == null ? face : found;
      }
    }
    return found;
  }

  private static boolean suits(Face face, EmojiPresentation wanted) {
    return switch (wanted) {
      case UNSTATED -> face.kind() != Face.Kind.EMOJI;
      case EMOJI -> face.kind() != Face.Kind.PLAIN;
      case TEXT -> face.kind() == Face.Kind.PLAIN;
    };
  }

  private static boolean hasAll(Face face, String text, int start, int end) {
    for (int at = start; at < end; at = text.offsetByCodePoints(at, 1)) {
      int codePoint = text.codePointAt(at);
      if (!face.covers(codePoint) && !needsNoGlyph(codePoint)) {
        return false;
      }
    }
    return true;
  }

  private static boolean needsNoGlyph(int c) {
    return c == '\t' || LineBreaks.endsLine(c) || Blanks.isHidden(c);
  }

  @Override
  public String name() {
    return first().name();
  }

  @Override
  public OptionalDouble nativeSize() {
    double size = first().nativeSize();
    return size > 0 ? OptionalDouble.of(size) : OptionalDouble.empty();
  }

  @Override
  public boolean covers(int codePoint) {
    return needsNoGlyph(codePoint) || faces.stream().anyMatch(face -> face.covers(codePoint));
  }

  @Override
  public Font withFallback(Font fallback) {
    Stream<Face> all = Stream.concat(faces.stream(), ((FaceList) fallback).faces.stream());
    return new FaceList(all.distinct().toList(), smooth, layouts);
  }

  @Override
  public Font bold() {
    return new FaceList(faces.stream().map(Face::bold).distinct().toList(), smooth, layouts);
  }

  @Override
  public Font scaled(double factor) {
    Require.positive("a font's scale", factor);
    Stream<Face> all = faces.stream().map(face -> ScaledFace.of(face, factor));
    return new FaceList(all.toList(), smooth, layouts);
  }

  @Override
  public Font withoutSmoothing() {
    return new FaceList(faces, false, layouts);
  }

  @Override
  public String toString() {
    return "Font" + faces.stream().map(Face::name).toList();
  }
}
