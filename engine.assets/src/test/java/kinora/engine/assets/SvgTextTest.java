package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.svg.Svg;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** At a size of 1000, the font of {@link FontBuilder} has whole numbers for every measure. */
class SvgTextTest {
  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void writeFont() {
    files = new Fixture(folder).with("art/Moth.ttf", new FontBuilder().bytes());
  }

  /** Returns a font whose A has another width. */
  private static byte[] font(int widthOfA) {
    return new FontBuilder().set("hmtx", 8, widthOfA).bytes();
  }

  private static String page(String body) {
    return "<svg width='9000' height='9000' font-family='Moth' font-size='1000'>\n"
        + body
        + "</svg>";
  }

  private Svg load(String body) {
    try (AssetScope assets = files.with("art/a.svg", page(body)).open()) {
      return assets.load("art/a.svg", Svg.DECODER);
    }
  }

  private static Rect box(Svg svg) {
    return svg.shape("t", Figure.class).boundingBox();
  }

  private double widthOfA(String attributes) {
    return box(load("<text id='t' " + attributes + ">A</text>")).width();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x='10' y='20'                       | AB                                   | 10    | 1257 | 20
          text-anchor='middle'                | AA                                   | -601  | 601  | 0
          text-anchor='end'                   | AA                                   | -1202 | 0    | 0
          direction='rtl'                     | AA                                   | -1202 | 0    | 0
          direction='rtl' text-anchor='end'   | AA                                   | 0     | 1202 | 0
          x='0 2000'                          | AAA                                  | 0     | 3202 | 0
          x='0 2000 3000'                     | A<tspan x='1000'>A</tspan>B          | 0     | 3703 | 0
          x='0'                               | A<tspan x='1000'>A</tspan>B          | 0     | 2304 | 0
          dx='5 10' dy='.1em'                 | AB                                   | 5     | 1262 | 100
          letter-spacing='0.1em'              | AB                                   | 0     | 1347 | 0
          letter-spacing='normal'             | AB                                   | 0     | 1247 | 0
          word-spacing='50'                   | A A                                  | 0     | 1502 | 0
          style='font-kerning:none'           | AB                                   | 0     | 1304 | 0
          style='text-transform:uppercase'    | ab                                   | 0     | 1247 | 0
          x='0'                               | &#10; A &#9;<tspan> A </tspan>&#10;  | 0     | 1452 | 0
          xml:space='preserve'                | &#32;A  A&#32;                       | 0     | 2202 | 0
          style='white-space:pre'             | <tspan x='0'>A  A&#10;</tspan>       | 0     | 1702 | 0
          x='0'                               | A<tspan display='none'>B</tspan>A    | 0     | 1202 | 0
          x='0'                               | A<title>B</title><![CDATA[A]]>       | 0     | 1202 | 0
          textLength='3000' text-anchor='end' | AAA                                  | -3000 | 0    | 0
          textLength='90' lengthAdjust='spacingAndGlyphs' | AB                       | 0     | 90   | 0
          dominant-baseline='text-before-edge'| A                                    | 0     | 601  | 801
          dominant-baseline='central'         | A                                    | 0     | 601  | 299
          x='0'                               | <tspan baseline-shift='super'>A</tspan> | 0  | 601  | -400
          x='0'                               | <tspan baseline-shift='-10%'>A</tspan>  | 0  | 601  | 100
          x='0'  | <textPath href='#p' startOffset='10%'>AB</textPath>               | 500   | 1747 | 70
          x='0'  | <textPath href='#p' startOffset='3000'>AAAA</textPath>            | 3100  | 4302 | 70
          """)
  void lettersArePlaced(String attributes, String content, double left, double right, double y) {
    Svg svg =
        load(
            "<path id='p' d='M100 70h4000'/><text id='t' %s>%s</text>"
                .formatted(attributes, content));
    Rect box = box(svg);
    assertEquals(List.of(), svg.omissions());
    assertEquals(left, box.minX(), 1e-6);
    assertEquals(right, box.maxX(), 1e-6);
    assertEquals(801 - y, box.maxY(), 1e-6);
    assertEquals(-203 - y, box.minY(), 1e-6);
  }

  @Test
  void aColourGlyphIsDrawnAsAPicture() {
    files.with("art/Flames.ttf", ColorFonts.layered(0, 1, 2).bytes());
    Svg svg =
        load("<text y='50' font-family='Flames' font-size='40'>" + ColorFonts.FLAME + "</text>");
    assertEquals(List.of(), svg.omissions());
    assertEquals(1, SvgImageTest.bitmaps(svg).size());
  }

  @Test
  void textIsTheSameHoweverTheFileIsSaved() {
    String body =
        """
        <style>
        \ttext > .b { font: 500px
        \t\t"Moth" ; }
        </style>
        <text id='t'>
        \tAB
        \t<tspan class='b'>A</tspan>
        </text>""";
    for (String saved :
        List.of(
            body, body.replace("\n", " \r\n"), body.replaceAll("\\s+", " ").replace(" > ", ">"))) {
      assertEquals(1247 + 250 + 300.5, box(load(saved)).width(), 1e-6);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <g font-stretch='condensed'><text>A</text></g>                  | a text's font-stretch
          <text style='font: condensed 9px Moth'>A</text>                 | a text's font-stretch
          <text style='font-variation-settings:"wght" 650'>A</text>       | a text's font-variation-settings
          <text font-variant='small-caps'>A</text>                        | a text's font-variant
          <text unicode-bidi='bidi-override'>A</text>                     | a text's unicode-bidi
          <text style='inline-size:90'>A</text>                           | a text's inline-size
          <text><tspan filter='blur(1)'>A</tspan></text>                  | a text's filter
          <switch><foreignObject><p/></foreignObject><text>A</text></switch>          | <foreignObject>, for which plain text stands in
          <text style='font-stretch:normal;inline-size:90'><tspan>A</tspan></text> |
          <text fill='light-dark(#000, #fff)'>A</text>                    |
          """)
  void whatATextAsksForInVainIsNamed(String body, @Nullable String omission) {
    assertEquals(
        omission == null ? List.of() : List.of(omission + " (line 2)"), load(body).omissions());
  }

  @Test
  void aLabelIsNoShapeOfItsGroup() {
    Svg svg = load("<g id='walls'><circle r='5'/><text id='t' transform='scale(2)'>A</text></g>");
    assertEquals(5, svg.shape("walls", Circle.class).radius());
    assertEquals(1202, svg.shape("t", Rect.class).width(), 1e-6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          font-family='Open Sans'                              | 410
          font-family='Gone, "open sans", Moth'                | 410
          font-family='Open Sans' font-weight='bold'           | 470
          font-family='Open Sans' font-weight='bolder'         | 470
          font-family='Open Sans' font-weight='500'            | 410
          font-family='Open Sans' font-weight='600'            | 460
          font-family='Open Sans' font-weight='200'            | 430
          font-family='OpenSans-SemiBold'                      | 460
          style='font: italic 700 500px/1.2 "Open Sans",serif' | 240
          font-family='Open Sans' font-size='x-large'          | 9.84
          font-family='Flex'                                   | 300
          font-family='Moth' font-weight='bold'                | 636
          """)
  void aFileThatIsNamedForTheFaceIsItsFont(String attributes, double width) {
    files
        .with("art/OpenSans-Regular.ttf", font(410))
        .with("fonts/OpenSans-Regular.ttf", font(999))
        .with("fonts/OpenSans-Light.otf", font(430))
        .with("art/fonts/open_sans_semibold.TTF", font(460))
        .with("art/Open Sans Bold.ttf", font(470))
        .with("art/OpenSans-BoldItalic.ttf", font(480))
        .with("art/Flex[wdth,wght].ttf", font(300));
    assertEquals(width, widthOfA(attributes), 1e-6);
  }

  @Test
  void aFontFaceRuleComesBeforeAFile() {
    files.with("web/a b.bin", font(700));
    String woff = Base64.getEncoder().encodeToString(new FontBuilder().set("hmtx", 8, 300).woff());
    Svg svg =
        load(
            """
            <style>
             @font-face { font-family: "Moth"; src: local(Moth), url(gone.eot), url("../web/a%%20b.bin?v=1") }
             @font-face { font-family: Moth; font-weight: bold; src: url(data:font/woff;base64,%s) format("woff"); }
             g > text tspan { font-weight: bold } svg > tspan { font-size: 1px }
            </style><g><text id='t'>A<a><tspan>A</tspan></a></text></g>"""
                .formatted(woff));
    assertEquals(List.of(), svg.omissions());
    assertEquals(1000, box(svg).width(), 1e-6);
  }

  @Test
  void whatIsLeftOutIsSaidOnceAndTheRestIsDrawn() {
    files.with("art/Torn.ttf", "no font");
    Svg svg =
        load(
            """
            <text id='t' font-family='Arial, sans-serif'>A</text><text font-family='Arial'>B</text>
            <text font-family='sans-serif'>A</text><text font-family='Inter'>中</text>
            <text x='NaN'>A</text><text writing-mode='tb'>A</text>
            <style>@font-face{font-family:Web;src:url(data:;base64,d09GMg==)}</style>
            <text font-family='Web, Torn, Moth'>A</text><text><textPath href='#t'>A</textPath></text>""");
    assertLinesMatch(
        List.of(
            "the font \"Arial\", for which another stands in; put Arial.ttf beside the drawing (line 2)",
            "characters that no font has, such as U+4E2D (line 3)",
            "a text: line 4, text.x: expected a number .*",
            "vertical text (line 4)",
            "a font: it is a WOFF2 font.*",
            "a font: art/Torn.ttf: .*",
            "text on a path that is no shape (line 6)"),
        svg.omissions());
    assertTrue(box(svg).width() > 601);
  }

  @Test
  void aFontThatIsAddedOrEditedChangesTheDrawingInPlace() {
    files.with("art/a.svg", page("<text id='t' font-family='Late'>A</text>"));
    try (AssetScope assets = files.open()) {
      Svg svg = assets.load("art/a.svg", Svg.DECODER);
      assertEquals(1, svg.omissions().size());
      files.with("fonts/Late.ttf", font(333));
      SvgImageTest.settle(assets);
      assertEquals(List.of(), svg.omissions());
      assertEquals(333, box(svg).width(), 1e-6);
      files.with("fonts/Late.ttf", new FontBuilder().set("hmtx", 8, 444).woff());
      SvgImageTest.settle(assets);
      assertEquals(444, box(svg).width(), 1e-6);
    }
  }

  @Test
  void manyLabelsMayShareOnePath() {
    String path = "<path id='p' d='M0 0" + "q50 9 99 0".repeat(100) + "'/>";
    String labels = "<textPath href='#p'>A</textPath>".repeat(300);
    assertEquals(601, box(load(path + "<text id='t'>" + labels + "</text>")).width(), 200);
  }

  @Test
  void aStyleSheetIsCountedBeforeItIsKept() {
    refused(() -> load("<style>" + "a{b:c}".repeat(100_000) + "</style>"), "limit of 100000");
    refused(() -> load("<style>" + "a,".repeat(500_000) + "a{}</style>"), "limit of 100000");
    refused(() -> load("<g style='" + ";".repeat(100_000) + "'/>"), "limit of 100000 parts");
  }

  @Test
  void tooMuchTextIsRefused() {
    refused(() -> load("<text>" + "A".repeat(30_001) + "</text>"), "limit of 30000 characters");
    String uses = "<text id='t'>" + "A".repeat(1000) + "</text>" + "<use href='#t'/>".repeat(30);
    refused(() -> load(uses), "limit of 30000 characters");
    String faces =
        IntStream.range(0, 65)
            .mapToObj(i -> "@font-face{font-family:Moth;src:url(data:," + i + ")}")
            .collect(Collectors.joining());
    refused(() -> load("<style>" + faces + "</style><text>A</text>"), "limit of 64 fonts");
  }
}
