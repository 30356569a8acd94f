package kinora.engine.assets.internal.svg;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.AssetException;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.FaceList;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.font.Fonts;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fonts of a drawing's text: those of its {@code @font-face} rules, then files that are
 * named for a family, then the built-in one. The system's are never used, as they differ.
 */
final class SvgFonts {
  /** The family of a text that names none, which also follows those of every other. */
  private static final String ANY_FAMILY = "sans-serif";

  /** The families that the built-in font is, or may stand for with no word said. */
  private static final Set<String> BUILT_IN = Set.of("inter", "sansserif", "sans", "systemui");

  /**
   * A font with its fallbacks, thickened if need be.
   *
   * @param slanted whether italic is to be made from its upright letters
   */
  record Choice(Font font, boolean slanted) {
    /** Returns the face whose measures count, whichever a letter comes from. */
    Face face() {
      return ((FaceList) font).faces().get(0);
    }
  }

  /** One face of a family, with the URLs or references that may each give it. */
  private record Source(FontStyle style, List<String> urls, boolean isReference) {}

  private record Request(String families, FontStyle style) {}

  private final SvgDocument document;
  private final SvgLinks links;
  private final Map<String, List<Source>> declared = new HashMap<>();
  private final Map<String, List<Source>> files = new HashMap<>();
  private final Map<String, Optional<Font>> loaded = new HashMap<>();
  private final Map<Request, Choice> chosen = new HashMap<>();

  SvgFonts(SvgDocument document) {
    this.document = document;
    links = new SvgLinks(document);
    document.fontFaces().forEach(this::declare);
    String folder = SvgLinks.folderOf(document.file.path());
    listFiles(folder);
    for (; !folder.isEmpty(); folder = SvgLinks.folderOf(folder)) {
      listFiles(folder + "/fonts");
    }
    listFiles("fonts");
  }

  private void declare(DataValue face) {
    List<String> urls =
        CssText.split(face.get("src").text(""), ",").stream()
            .filter(source -> source.startsWith("url("))
            .map(source -> CssText.unquoted(CssText.argument(source)))
            .toList();
    FontStyle style = FontStyle.read(face.get("font-weight"), face.get("font-style"));
    declared
        .computeIfAbsent(FontName.plain(face.get("font-family").text("")), key -> new ArrayList<>())
        .add(new Source(style, urls, false));
  }

  private void listFiles(String folder) {
    for (String path : links.filesIn(folder, FontName::isFontFile)) {
      FontName name = FontName.ofFile(path);
      List<Source> faces = files.computeIfAbsent(name.family(), key -> new ArrayList<>());
      if (faces.stream().noneMatch(nearer -> nearer.style.equals(name.style()))) {
        faces.add(new Source(name.style(), List.of(links.referenceTo(path)), true));
      }
    }
  }

  Choice find(InheritedStyle style, Xml element) {
    String families = style.get("font-family").text(ANY_FAMILY);
    DataValue weight = style.get("font-weight");
    document.spend(families.length() + weight.text("").length());
    return chosen.computeIfAbsent(
        new Request(families, FontStyle.read(weight, style.get("font-style"))),
        request -> choose(request, element));
  }

  private Choice choose(Request request, Xml element) {
    List<String> families =
        CssText.split(request.families, ",").stream().map(CssText::unquoted).toList();
    document.spend(SvgDocument.ELEMENT * families.size() + 16L * request.families.length());
    List<Choice> found = new ArrayList<>();
    boolean hasOwn = false;
    for (String family : families) {
      List<Choice> faces = faces(family, request.style, element);
      // A generic family at the end of a list does not make up for those before it.
      boolean generic = BUILT_IN.contains(FontName.plain(family));
      hasOwn |= !faces.isEmpty() && !generic;
      found.addAll(faces);
      if (faces.isEmpty() && FontName.of(family).family().equals("inter")) {
        hasOwn = true;
        found.add(builtIn(FontName.of(family).under(request.style)));
      }
    }
    String first = families.get(0);
    FontStyle style = FontName.of(first).under(request.style);
    found.addAll(faces(ANY_FAMILY, style, element));
    found.add(builtIn(style));
    String plain = FontName.plain(first);
    if (!hasOwn && !plain.isEmpty() && !BUILT_IN.contains(plain)) {
      document.omit(
          "the font \"%s\", for which another stands in; put %s.ttf beside the drawing"
              .formatted(first, first),
          element);
    }
    Font all = found.stream().map(Choice::font).distinct().reduce(Font::withFallback).orElseThrow();
    return new Choice(all, found.get(0).slanted);
  }

  private static Choice builtIn(FontStyle style) {
    return styled(Fonts.builtIn(), new FontStyle(FontStyle.REGULAR, false), style);
  }

  private static Choice styled(Font font, FontStyle has, FontStyle wanted) {
    return new Choice(
        wanted.isBold() && !has.isBold() ? font.bold() : font, wanted.italic() && !has.italic());
  }

  /** Illustrator and Affinity give the name of one face as the family. */
  private List<Choice> faces(String family, FontStyle style, Xml element) {
    String plain = FontName.plain(family);
    List<Choice> found = nearest(declared.get(plain), style, element);
    if (found.isEmpty()) {
      found = nearest(files.get(plain), style, element);
    }
    FontName name = FontName.of(family);
    return found.isEmpty() ? nearest(files.get(name.family()), name.under(style), element) : found;
  }

  /** Returns the faces that suit a style best. A web font comes as several, one for each script. */
  private List<Choice> nearest(@Nullable List<Source> faces, FontStyle style, Xml element) {
    if (faces == null) {
      return List.of();
    }
    document.spend(SvgDocument.ELEMENT * faces.size());
    FontStyle best =
        faces.stream()
            .map(Source::style)
            .min(Comparator.comparingInt(style::distance))
            .orElse(style);
    List<Choice> found = new ArrayList<>();
    for (Source face : faces) {
      if (face.style.equals(best)) {
        load(face, element).ifPresent(font -> found.add(styled(font, best, style)));
      }
    }
    return found;
  }

  /** Returns the font of the first URL that gives one. If none does, that is an omission. */
  private Optional<Font> load(Source face, Xml element) {
    String problem = null;
    for (String url : face.urls) {
      document.spend(SvgDocument.STEP);
      try {
        if (loaded.putIfAbsent(url, Optional.empty()) == null) {
          loaded.put(url, Optional.of(read(url, face.isReference)));
        }
      } catch (IOException | AssetException e) {
        problem = e.getMessage();
      }
      Optional<Font> font = loaded.getOrDefault(url, Optional.empty());
      if (font.isPresent()) {
        return font;
      }
    }
    if (problem != null) {
      document.omit("a font: " + problem, element);
    }
    return Optional.empty();
  }

  private Font read(String url, boolean isReference) throws IOException {
    if (DataUrl.is(url)) {
      document.budget.spendFont();
      byte[] bytes = DataUrl.bytes(url);
      if (new String(bytes, 0, Math.min(4, bytes.length), US_ASCII).equals("wOF2")) {
        throw new IOException("it is a WOFF2 font; put its .ttf or .otf file beside the drawing");
      }
      return Fonts.decode(bytes);
    }
    String reference = isReference ? url : links.require(url);
    document.budget.spendFont();
    Font font = document.file.font(reference);
    if (((FaceList) font).faces().get(0).nativeSize() > 0) {
      throw new IOException(reference + " is a bitmap font, which has no outlines");
    }
    return font;
  }
}
