package kinora.engine.assets.internal.svg;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.data.DataValue;

/** Reads CSS colours. */
final class CssColors {
  private static final Pattern HEX =
      Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
  private static final Pattern FUNCTION = Pattern.compile("(rgb|hsl)a?\\((.*)\\)");
  private static final String NAMES =
      """
      aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff
      beige=f5f5dc bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2
      brown=a52a2a burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e
      coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff
      darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400
      darkgrey=a9a9a9 darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00
      darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b
      darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3
      deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff
      firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc
      ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 grey=808080
      honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0 khaki=f0e68c
      lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd lightblue=add8e6
      lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2 lightgray=d3d3d3
      lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a lightseagreen=20b2aa
      lightskyblue=87cefa lightslategray=778899 lightslategrey=778899 lightsteelblue=b0c4de
      lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6 magenta=ff00ff maroon=800000
      mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db
      mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a
      mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa
      mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6
      olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6
      palegoldenrod=eee8aa palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093
      papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6
      purple=800080 rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1
      saddlebrown=8b4513 salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee
      sienna=a0522d silver=c0c0c0 skyblue=87ceeb slateblue=6a5acd slategray=708090
      slategrey=708090 snow=fffafa springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080
      thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0 violet=ee82ee wheat=f5deb3
      white=ffffff whitesmoke=f5f5f5 greenyellow=adff2f yellow=ffff00 yellowgreen=9acd32""";
  private static final Map<String, Color> NAMED =
      Arrays.stream(NAMES.split("\\s+"))
          .map(entry -> entry.split("=", 2))
          .collect(
              Collectors.toMap(pair -> pair[0], pair -> Color.rgb(Integer.parseInt(pair[1], 16))));

  private CssColors() {}

  /** Returns a colour; {@code current} is what {@code currentColor} means. */
  static Color read(DataValue value, Color current) {
    // The sRGB colour before an ICC one is its stand-in.
    String text = value.text().toLowerCase(Locale.ROOT).split("icc-color", 2)[0].strip();
    Color named =
        switch (text) {
          case "currentcolor" -> current;
          case "transparent" -> Color.TRANSPARENT;
          default -> NAMED.get(text);
        };
    if (named != null) {
      return named;
    }
    if (HEX.matcher(text).matches()) {
      String digits = text.substring(1);
      digits = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
      int rgba = Integer.parseUnsignedInt(digits.length() == 6 ? digits + "ff" : digits, 16);
      return Color.argb(Integer.rotateRight(rgba, 8));
    }
    Matcher call = FUNCTION.matcher(text);
    if (!call.matches()) {
      throw value.expected("a colour such as #f80, rgb(255, 136, 0) or orange");
    }
    String arguments = call.group(2).replace('/', ' ').replace("deg", "");
    var scan = new AttributeScanner(DataValue.untyped(value.place(), arguments));
    Color color =
        call.group(1).equals("rgb")
            ? Color.rgba(part(scan, 255), part(scan, 255), part(scan, 255), 1)
            : hsl(scan.number(), part(scan, 100), part(scan, 100));
    color = scan.atEnd() ? color : color.withAlpha(part(scan, 1));
    if (!scan.atEnd()) {
      throw value.expected("a colour of three or four numbers");
    }
    return color;
  }

  private static double part(AttributeScanner scan, double whole) {
    return Math.max(0, Math.min(1, scan.length(whole) / whole));
  }

  private static Color hsl(double degrees, double saturation, double lightness) {
    double reach = saturation * Math.min(lightness, 1 - lightness);
    double[] rgb = new double[3];
    for (int i = 0; i < 3; i++) {
      double away = Math.abs(Math.IEEEremainder(degrees - 120 * i, 360));
      rgb[i] = lightness + reach * Math.max(-1, Math.min(1, (90 - away) / 30));
    }
    return Color.rgba(rgb[0], rgb[1], rgb[2], 1);
  }
}
