package kinora.engine.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.svg.Svg;

/** Drawings with text and pictures, to damage. */
final class SvgTextSeeds {
  private static final String TEXT =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" font-size="9">
       <style>
        @font-face { font-family: "Web"; font-weight: 700; src: local(a), url("fonts/Moth-Regular.ttf") format("truetype") }
        g > text .loud, #none { font: italic bold 1.5em/2 Web, serif; fill: light-dark(#c00, #fff) !important }
       </style>
       <linearGradient id="ramp"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
       <clipPath id="cut"><text y="95" font-size="larger" font-weight="bolder">Cut</text></clipPath>
       <path id="arc" d="M5 70Q20 50 40 60C50 70 60 70 70 60a9 9 0 0 1 20 9z" pathLength="50" fill="none"/>
       <g font-family="Moth, 'Gone'" text-decoration="underline">
        <text x="2 12" y="12" dx="0 1ex" rotate="5 10" xml:space="preserve">AB <tspan class="loud" dy="2" opacity=".5">BA</tspan> é</text>
       </g>
       <text x="50%" y="30" text-anchor="middle" dominant-baseline="middle" letter-spacing=".1em" word-spacing="2" fill="url(#ramp)"
         stroke="black" stroke-width=".2" paint-order="stroke">Waffle <tspan baseline-shift="super" text-decoration="line-through">2</tspan></text>
       <text x="95" y="45" direction="rtl" textLength="60" lengthAdjust="spacingAndGlyphs" style="white-space:pre;text-transform:capitalize">a b!</text>
       <text><textPath href="#arc" startOffset="5" side="left">On a <a dy="-2">path</a></textPath>.</text>
       <rect y="80" width="100" height="20" clip-path="url(#cut)"/>
      </svg>""";

  private static final String IMAGES =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">
       <image id="a" width="30" height="10" preserveAspectRatio="xMaxYMin slice" image-rendering="pixelated" href="EMBEDDED"/>
       <use href="#a" y="20" transform="rotate(5)"/>
       <image x="40" height="20" href="file:///art/linked%2Ejpg"/>
       <image y="40" width="50%" href="data:image/svg+xml,%3Csvg viewBox='0 0 4 2'>%3Ccircle r='2'/>%3C/svg>"/>
       <image x="60" y="60" href="linked.svgz"/>
      </svg>""";

  private SvgTextSeeds() {}

  static List<FuzzTarget> in(Fixture files) throws IOException {
    String inner = "<svg width='20' height='20'><text y='15'>A</text></svg>";
    files
        .with("lettering/text.svg", TEXT)
        .with("lettering/fonts/Moth-Regular.ttf", new FontBuilder().bytes())
        .with(
            "lettering/images.svg",
            IMAGES.replace("EMBEDDED", dataUrl(Png.encode(Fixture.coordinates(3, 2)))))
        .with("lettering/linked.jpg", ImageTest.grey("jpeg"))
        .with("lettering/linked.svgz", gzip(inner.getBytes(StandardCharsets.UTF_8)));
    return List.of(
        new FuzzTarget("lettering/text.svg", true, assets -> node(assets, "text")),
        new FuzzTarget("lettering/images.svg", true, assets -> node(assets, "images")),
        new FuzzTarget("lettering/linked.jpg", false, assets -> node(assets, "images")),
        new FuzzTarget("lettering/linked.svgz", false, assets -> node(assets, "images")));
  }

  private static Node node(AssetScope assets, String name) {
    return assets.load("lettering/" + name + ".svg", Svg.DECODER).node();
  }

  static String dataUrl(byte[] file) {
    return "data:;base64," + Base64.getEncoder().encodeToString(file);
  }

  static byte[] gzip(byte[] file) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(file);
    }
    return packed.toByteArray();
  }
}
