package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvgTest {
  static final String TABLE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY shift "10">]>
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
           xmlns:editor="urn:editor" width="200" height="100" viewBox="0 0 100 50">
       <editor:settings id="settings"/>
       <style>.lit, circle#球 { fill: url(#glow) } /* dark */ rect { stroke: hsl(30, 50%, 50%) }</style>
       <defs>
        <linearGradient id="ramp"><stop offset="0" stop-color="#f80"/><stop offset="100%"/></linearGradient>
        <radialGradient id="glow" xlink:href="#ramp" gradientTransform="rotate(5)"/>
        <clipPath id="window"><rect width="90" height="45"/></clipPath>
        <circle id="peg" r="1.5"/>
       </defs>
       <circle id="球" cx="20.5" cy="10" r="4" clip-path="url(#window)"/>
       <g id="walls" transform="translate(&shift; 5)" style="display:none">
        <rect id="floor" editor:x="7" y="40" width="80" height="2" rx="0.5"/>
        <rect id="ramp-1" width="4" height="2" transform="rotate(30)"/>
        <line x2="3" y2="4" stroke-dasharray="1 2"/>
        <polyline points="0,0 1,1 2,0"/>
       </g>
       <use id="pin" xlink:href="#peg" x="50" y="25" transform="scale(1 .5)"/>
       <path id="flipper" class="lit" d="M1 2l3-.5.5.5h1v1a1 1 0 01-1 1z" fill-rule="evenodd"/>
      </svg>
      """;

  @TempDir java.nio.file.Path folder;

  private Svg load(String text) {
    try (AssetScope assets = new Fixture(folder).with("a.svg", text).open()) {
      return assets.load("a.svg", Svg.DECODER);
    }
  }

  private Svg page(String body) {
    return load("<svg width='10' height='10'>\n" + body + "</svg>");
  }

  private static void assertTable(Svg svg) {
    assertEquals(Rect.of(0, -100, 200, 0), svg.bounds());
    assertEquals(List.of("flipper", "floor", "pin", "ramp-1", "walls", "球"), svg.ids());
    assertEquals(Circle.of(Point.at(41, -20), 8), svg.shape("球", Circle.class));
    assertEquals(Rect.of(20, -94, 180, -90).rounded(1), svg.shape("floor", Rect.class));
    assertEquals(Ellipse.of(Point.at(100, -25), 3, 1.5), svg.shape("pin", Figure.class));
    assertEquals(
        List.of(Rect.class, Polygon.class, Segment.class, Polyline.class),
        svg.shapes("walls").stream().map(Figure::getClass).toList());
    Path flipper = svg.shape("flipper", Path.class);
    assertEquals(FillRule.EVEN_ODD, flipper.fillRule());
    assertEquals(0, flipper.boundingBox().center().distance(Point.at(6.5, -5.5)), 1e-9);
    assertEquals(List.of(), svg.omissions());
  }

  @Test
  void anEmIsTheInheritedFontSize() {
    Svg svg =
        page(
            """
            <circle id='plain' r='1em' font-size='large'/>
            <g font-size='10'><circle id='set' r='1.5em'/>
             <g style='font: bold 200%/2 serif'><circle id='nested' font-size='.5em' r='3em'/></g></g>
            """);
    assertEquals(
        List.of(18.0, 15.0, 30.0),
        Stream.of("plain", "set", "nested")
            .map(id -> svg.shape(id, Circle.class).radius())
            .toList());
  }

  @Test
  void shapesAreTypedAndPlacedHoweverTheFileIsSaved() {
    assertTable(load(TABLE));
    assertTable(load("\uFEFF" + TABLE.replace("\n", "\r\n")));
    assertTable(load(TABLE.replace("cx=\"20.5\" cy=\"10\"", "cy='1e1'\tcx=' 20.5px '")));
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      assertTable(load(TABLE));
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aWrongRequestSaysWhatIsThere() {
    Svg svg = load(TABLE);
    assertLinesMatch(
        List.of(".*flor.*floor.*", ".*4 shapes.*", ".*is a Rect, not a Circle.*"),
        Stream.of("flor", "walls", "floor")
            .map(
                id ->
                    assertThrows(IllegalArgumentException.class, () -> svg.shape(id, Circle.class)))
            .map(Exception::getMessage)
            .toList());
  }

  @Test
  void aPageTakesItsSizeFromUnitsItsViewBoxOrItsContent() {
    assertEquals(Rect.of(0, -48, 96, 0), load("<svg width='72pt' viewBox='5 5 2 1'/>").bounds());
    assertEquals(Rect.of(0, -1, 2, 0), load("<svg width='100%' viewBox='5 5 2 1'/>").bounds());
    assertEquals(Rect.of(-2, -2, 2, 2), load("<svg><circle r='2'/></svg>").bounds());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <rect x='4,5' width='1' height='1'/>   | line 2, rect.x: expected one number
          <g style='opacity:0,5'/>               | g.opacity: expected one number
          <circle r='-1'/>                       | circle.r: expected a length of 0 or more
          <circle r='1e999'/>                    | within the limit
          <circle r='2furlong'/>                 | expected a unit
          <circle r='1' fill='#ff00f'/>          | circle.fill: expected a colour
          <path d='M0 0 L1'/>                    | path.d: expected a number at character 8
          <path d='M0 0 X1'/>                    | expected a path command
          <polygon points='1 2 3'/>              | pairs of numbers
          <g transform='translate(1,5 2,5)'/>    | no transform translate of 4 numbers
          <g id='a'><use href='#a'/></g>         | cycle
          <linearGradient id='a' href='#a'/><circle r='1' fill='url(#a)'/> | cycle
          <style>g { fill: red</style>           | ends within a rule
          <g>                                    | malformed XML
          <i:g/>                                 | malformed XML: The prefix "i"
          """)
  void faultsAreNamed(String body, String message) {
    refused(() -> page(body), "a.svg", message);
  }

  @Test
  void whatIsLeftOutIsNamed() {
    Svg svg =
        page(
            """
            <flowRoot/><image href="b.png"/><style>g + g { fill: red }</style>
            <use href="b.svg#c"/><filter id="f"><feTurbulence/></filter>
            <circle r="1" stroke="url(#gone)" filter="url(#f)"/>""");
    assertLinesMatch(
        List.of(
            "a CSS selector .*",
            "<flowRoot> (line 2)",
            "a picture: .*",
            "a link to another file (line 3)",
            "the missing element #gone (line 4)",
            "a filter with <feTurbulence> (line 3)"),
        svg.omissions());
  }

  /** Returns a few lines whose references come to ten billion circles. */
  static String bomb() {
    var defs = new StringBuilder("<svg><defs><circle id='g0' r='1'/>");
    for (int i = 1; i <= 10; i++) {
      defs.append("<g id='g" + i + "'>" + ("<use href='#g" + (i - 1) + "'/>").repeat(10) + "</g>");
    }
    return defs + "</defs><use href='#g10'/></svg>";
  }

  @Test
  void bombsAndOtherFilesAreRefused() {
    refused(() -> load(bomb()), "limit of 100000 elements");
    String rules = "<style>" + "*{a:b}".repeat(5000) + "</style>" + "<g/>".repeat(5000);
    refused(() -> page(rules), "limit of 100000 elements");
    refused(() -> page("<g>".repeat(300) + "</g>".repeat(300)), "limit of 256");
    String faded = "<g opacity='.9'>".repeat(60) + "<circle r='1'/>" + "</g>".repeat(60);
    refused(() -> page(faded), "limit of 48");
    refused(() -> load("<chart/>"), "expected an SVG drawing");
    refused(() -> load("<!DOCTYPE svg [<!ENTITY e SYSTEM 'a.svg'>]><svg>&e;</svg>"), "refused");
  }
}
