package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Segment;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of markers, masks, patterns and filters. How they look is tested in conformance. */
class SvgEffectsTest {
  private static final String ELEMENTS = "limit of 100000 elements";

  @TempDir Path folder;

  private Svg load(String text) {
    try (AssetScope assets = new Fixture(folder).with("a.svg", text).open()) {
      return assets.load("a.svg", Svg.DECODER);
    }
  }

  private Svg page(String body) {
    return load("<svg width='10' height='10'>" + body + "</svg>");
  }

  private static String repeated(int count, IntFunction<String> each) {
    return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining());
  }

  @Test
  void theSeedsLoseNothing() {
    assertEquals(List.of(), load(SvgEffectSeeds.REFERENCES).omissions());
    assertEquals(List.of(), load(SvgEffectSeeds.FILTERS).omissions());
  }

  @Test
  void whatAShapeRefersToIsNoShapeAndHasNoId() {
    Svg svg =
        page(
            """
            <marker id='m'><circle id='dot' r='1'/></marker><mask id='k'><circle id='hole' r='9'/></mask>
            <pattern id='p' width='1' height='1'><circle id='spot' r='1'/></pattern>
            <g id='wall' mask='url(#k)'><line x2='5' y2='5' stroke='url(#p)' marker-end='url(#m)'/></g>
            """);
    assertEquals(List.of("wall"), svg.ids());
    assertEquals(
        List.of(Segment.class), svg.shapes("wall").stream().map(Figure::getClass).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <feImage/>                                   | a filter with <feImage>
          <feMorphology radius='1'/>                   | <feMorphology> other than an even spread of plain shapes' outline
          <feBlend mode='darken'/>                     | a filter with the blend mode darken
          <feOffset in='BackgroundImage'/>             | the filter input BackgroundImage
          <feGaussianBlur edgeMode='wrap'/>            | a blur's edgeMode
          <feComposite operator='arithmetic' k1='1'/>  | a filter with arithmetic on colours in <feComposite>
          <feColorMatrix type='luminanceToAlpha'/>     | a filter with a reshaping of opacity in <feColorMatrix>
          """)
  void aStepThatIsLeftOutIsNamed(String step, String omission) {
    Svg svg =
        page("<filter id='f'>" + step + "</filter><circle r='4' stroke='red' filter='url(#f)'/>");
    assertEquals(List.of(omission + " (line 1)"), svg.omissions());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <circle r='1' style='filter:sepia(1)'/>                             | the filter sepia()
          <circle r='1' style='mix-blend-mode:hue'/>                          | the blend mode hue
          <circle id='c' r='1' mask='url(#c)'/>                               | a mask that is no <mask>
          <circle r='1' filter='url(#gone)'/>                                 | the missing element #gone
          <g mask='url(#m)' id='g'><circle r='1'/></g><mask id='m'><use href='#g'/></mask>       | a <mask> inside itself
          <g marker-end='url(#m)'><marker id='m'><line x2='1'/></marker><line x2='1'/></g>       | a <marker> inside itself
          <g fill='url(#p)'><pattern id='p' width='1' height='1'><circle r='1'/></pattern><circle r='1'/></g> | a <pattern> inside itself
          """)
  void aPropertyThatIsLeftOutIsNamed(String body, String omission) {
    assertEquals(List.of(omission + " (line 1)"), page(body).omissions());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <marker id='a' orient='2mm'/><line x2='1' stroke='red' marker-end='url(#a)'/>         | marker.orient: expected auto
          <mask id='a' maskUnits='box'/><circle r='1' mask='url(#a)'/>             | mask.maskUnits: expected one of
          <pattern id='a' href='#a'/><circle r='1' fill='url(#a) red'/>            | cycle
          <filter id='a' href='#a'/><circle r='1' filter='url(#a)'/>               | cycle
          <circle r='1' filter='soft'/>                                            | circle.filter: expected a filter such as
          <circle r='1' filter='drop-shadow(1 2 3 4)'/>                            | at most three lengths
          <mask id='a'><circle r='1'/><g><use href='#b' id='b'/></g></mask><circle r='1' mask='url(#a)'/> | a mask: line 1: the references of <use> form a cycle
          <linearGradient id='g'><stop stop-color='none'/></linearGradient><mask id='a'><circle r='1' fill='url(#g)'/></mask><circle r='1' mask='url(#a)'/> | stop.stop-color
          <filter id='a'><feOffset dx='NaN'/></filter><circle r='1' filter='url(#a)'/> | a filter: line 1, feOffset.dx
          <text fill='bleu'>A</text><circle r='1'/>                                | a text: line 1, text.fill
          <image x='4,5' href='data:image/svg+xml,%3Csvg width="1" height="1"/%3E'/><circle r='1'/> | a picture: line 1, image.x
          <clipPath id='a'><circle r='1'/><text stroke-width='wide'>A</text></clipPath><circle r='1' clip-path='url(#a)'/> | a text: line 1, text.stroke-width
          """)
  void aFaultCostsOnlyItsFeature(String body, String message) {
    Svg svg = page("<g id='all'>" + body + "</g><g id='next'><circle r='2'/></g>");
    assertEquals(1, svg.omissions().size(), svg.omissions()::toString);
    assertTrue(svg.omissions().get(0).contains(message), svg.omissions()::toString);
    assertTrue(svg.omissions().get(0).endsWith("(line 1)"));
    assertEquals(1, svg.shapes("all").size());
    assertTrue(isHit(svg.node("all"), 0.25, 0));
    assertEquals(2, svg.shape("next", Circle.class).radius());
  }

  private static boolean isHit(Node node, double x, double y) {
    return node.tagged("it").hit(Point.at(x, -y), String.class).isPresent();
  }

  @Test
  void aShapeIsHitAllOverItsPatternAndNotOnItsShadow() {
    Svg svg =
        page(
            """
            <pattern id='p' width='.1' height='.1'><circle r='.3'/></pattern>
            <rect id='tiled' width='9' height='9' fill='url(#p)'/>
            <line id='rope' x2='9' stroke='url(#p)' y2='9'/>
            <rect id='card' width='4' height='4' filter='drop-shadow(3 3 1)'/>""");
    assertTrue(isHit(svg.node("tiled"), 7.7, 5));
    assertFalse(isHit(svg.node("tiled"), 9.5, 5));
    assertTrue(isHit(svg.node("rope"), 7, 7));
    assertFalse(isHit(svg.node("rope"), 7, 2));
    assertTrue(isHit(svg.node("card"), 3, 3));
    assertFalse(isHit(svg.node("card"), 6, 6));
  }

  @Test
  void aFaultCountsAtEachUse() {
    String mask = "<mask id='m'><g style='" + ";".repeat(100_000) + "'/></mask>";
    refused(() -> page(mask + "<circle r='1' mask='url(#m)'/>".repeat(100)), ELEMENTS);
  }

  @Test
  void aShadowOverNothingTakesAnyBlendMode() {
    String filter =
        "<filter id='f'><feFlood flood-opacity='0'/><feBlend in='SourceAlpha' mode='overlay'/></filter>";
    assertEquals(List.of(), page(filter + "<circle r='1' filter='url(#f)'/>").omissions());
  }

  @Test
  void markersCountAtEveryVertex() {
    String marker = "<marker id='m'>" + "<circle r='1'/>".repeat(200) + "</marker>";
    refused(
        () -> page(marker + "<path marker-mid='url(#m)' d='M0 0" + "h1".repeat(1000) + "'/>"),
        ELEMENTS);
    String line = "<path d='M0 0" + "h1".repeat(20) + "' marker-mid='url(#m%s)'/>";
    String nested =
        repeated(6, i -> "<marker id='m" + i + "'>" + line.formatted(i + 1) + "</marker>");
    refused(() -> page(nested + line.formatted(0)), ELEMENTS);
  }

  @Test
  void masksAndPatternsNestOnlySoDeep() {
    String masked = "<circle r='9' mask='url(#m%s)'/>";
    String masks = repeated(9, i -> "<mask id='m" + i + "'>" + masked.formatted(i + 1) + "</mask>");
    assertEquals(
        List.of("markers, masks and patterns that nest past the limit of 8 (line 1)"),
        page(masks + masked.formatted(0)).omissions());
    String filled = "<circle r='9' fill='url(#p%s)'/>";
    String patterns =
        repeated(
            8,
            i ->
                "<pattern id='p%s' width='.1' height='.1'>%s</pattern>"
                    .formatted(i, filled.formatted(i + 1).repeat(2)));
    refused(() -> page(patterns + filled.formatted(0)), ELEMENTS);
  }

  @Test
  void aFilterCountsEachUseOfItsElement() {
    String doubling = "<feMerge><feMergeNode/><feMergeNode/></feMerge>";
    String use = "</filter><circle r='1' filter='url(#f)'/>";
    refused(() -> page("<filter id='f'>" + doubling.repeat(2000) + use), ELEMENTS);
    String curve = "<feComponentTransfer><feFuncR type='gamma'/></feComponentTransfer>";
    refused(() -> page("<filter id='f'>" + curve.repeat(10_000) + use), ELEMENTS);
    String shadowed = "<g filter='drop-shadow(1 1)'>";
    refused(() -> page(shadowed.repeat(20) + "<circle r='1'/>" + "</g>".repeat(20)), ELEMENTS);
    refused(() -> page("<circle r='1' filter='" + "blur(1)".repeat(60) + "'/>"), "limit of 48");
    assertEquals(
        List.of("a filter whose steps nest past the limit of 24 (line 1)"),
        page("<filter id='f'>" + "<feGaussianBlur stdDeviation='1'/>".repeat(30) + use)
            .omissions());
  }
}
