package kinora.engine.assets.internal.bmfont;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The character sets of Windows, under BMFont's names. They are spelt out because a browser has
 * none of them, and a linked image only a few.
 */
enum CodePage {
  UNICODE(-1, ""),
  ANSI(
      0,
      "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ"
          + "¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõ"
          + "ö÷øùúûüýþÿ"),
  GREEK(
      161,
      "€?‚ƒ„…†‡?‰?‹?????‘’“”•–—?™?›????\u00A0΅Ά£¤¥¦§¨©?«¬\u00AD®―°±²³΄µ"
          + "¶·ΈΉΊ»Ό½ΎΏΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ?ΣΤΥΦΧΨΩΪΫάέήίΰαβγδεζηθικλμνξοπρςστυ"
          + "φχψωϊϋόύώ?"),
  TURKISH(
      162,
      "€?‚ƒ„…†‡ˆ‰Š‹Œ????‘’“”•–—˜™š›œ??Ÿ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ"
          + "¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞßàáâãäåæçèéêëìíîïğñòóôõ"
          + "ö÷øùúûüışÿ"),
  VIETNAMESE(
      163,
      "€?‚ƒ„…†‡ˆ‰?‹Œ????‘’“”•–—˜™?›œ??Ÿ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ"
          + "¶·¸¹º»¼½¾¿ÀÁÂĂÄÅÆÇÈÉÊË\u0300ÍÎÏĐÑ\u0309ÓÔƠÖ×ØÙÚÛÜƯ\u0303ßàáâăäåæ"
          + "çèéêë\u0301íîïđñ\u0323óôơö÷øùúûüư₫ÿ"),
  HEBREW(
      177,
      "€?‚ƒ„…†‡ˆ‰?‹?????‘’“”•–—˜™?›????\u00A0¡¢£₪¥¦§¨©×«¬\u00AD®¯°±²³´µ"
          + "¶·¸¹÷»¼½¾¿\u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05B9"
          + "?\u05BB\u05BC\u05BD\u05BE\u05BF\u05C0\u05C1\u05C2\u05C3\u05F0\u05F1\u05F2"
          + "\u05F3\u05F4???????\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8"
          + "\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5"
          + "\u05E6\u05E7\u05E8\u05E9\u05EA??\u200E\u200F?"),
  ARABIC(
      178,
      "€\u067E‚ƒ„…†‡ˆ‰\u0679‹Œ\u0686\u0698\u0688\u06AF‘’“”•–—\u06A9™\u0691"
          + "›œ\u200C\u200D\u06BA\u00A0\u060C¢£¤¥¦§¨©\u06BE«¬\u00AD®¯°±²³´µ¶·"
          + "¸¹\u061B»¼½¾\u061F\u06C1\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629"
          + "\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636"
          + "×\u0637\u0638\u0639\u063A\u0640\u0641\u0642\u0643à\u0644â\u0645\u0646\u0647"
          + "\u0648çèéêë\u0649\u064Aîï\u064B\u064C\u064D\u064Eô\u064F\u0650÷\u0651"
          + "ù\u0652ûü\u200E\u200F\u06D2"),
  BALTIC(
      186,
      "€?‚?„…†‡?‰?‹?¨ˇ¸?‘’“”•–—?™?›?¯˛?\u00A0?¢£¤?¦§Ø©Ŗ«¬\u00AD®Æ°±²³´µ"
          + "¶·ø¹ŗ»¼½¾æĄĮĀĆÄÅĘĒČÉŹĖĢĶĪĻŠŃŅÓŌÕÖ×ŲŁŚŪÜŻŽßąįāćäåęēčéźėģķīļšńņóōõ"
          + "ö÷ųłśūüżž˙"),
  RUSSIAN(
      204,
      "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—?™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ"
          + "¶·ё№є»јЅѕїАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфх"
          + "цчшщъыьэюя"),
  THAI(
      222,
      "€????…???????????‘’“”•–—????????\u00A0กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบ"
          + "ปผฝพฟภมยรฤลฦวศษสหฬอฮฯะ\u0E31าำ\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A"
          + "????฿เแโใไๅๆ\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E๏๐๑๒"
          + "๓๔๕๖๗๘๙๚๛????"),
  EASTEUROPE(
      238,
      "€?‚?„…†‡?‰Š‹ŚŤŽŹ?‘’“”•–—?™š›śťžź\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ"
          + "¶·¸ąş»Ľ˝ľżŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôő"
          + "ö÷řůúűüýţ˙"),
  OEM(
      255,
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
          + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0"),
  /** The Mac's, and those of East Asia. Only their ASCII is known. */
  OTHER(-1, "?".repeat(128));

  /** The id of a code that is no character. */
  static final int NONE = -2;

  private static final int HALF = 128;

  private final int number;

  /** The characters from 128 to 255, with a question mark where there is none. */
  private final String upperHalf;

  CodePage(int number, String upperHalf) {
    this.number = number;
    this.upperHalf = upperHalf;
  }

  /** Tools other than BMFont write Unicode under no name, or one of their own. */
  static CodePage named(String name) {
    return switch (name) {
      case "DEFAULT" -> ANSI;
      case "MAC", "SHIFTJIS", "HANGUL", "JOHAB", "GB2312", "CHINESEBIG5" -> OTHER;
      default ->
          Arrays.stream(values())
              .filter(page -> page.name().equals(name))
              .findFirst()
              .orElse(UNICODE);
    };
  }

  static CodePage numbered(int number) {
    return switch (number) {
      case 1 -> ANSI;
      case 77, 128, 129, 130, 134, 136 -> OTHER;
      default ->
          Arrays.stream(values()).filter(page -> page.number == number).findFirst().orElse(UNICODE);
    };
  }

  /** Decodes a name: as UTF-8 if it is that, and otherwise as Western Windows does. */
  static String text(byte[] bytes) {
    String unicode = new String(bytes, StandardCharsets.UTF_8);
    if (Arrays.equals(bytes, unicode.getBytes(StandardCharsets.UTF_8))) {
      return unicode;
    }
    var western = new StringBuilder();
    for (byte code : bytes) {
      western.append(code < 0 ? ANSI.upperHalf.charAt(code + HALF) : (char) code);
    }
    return western.toString();
  }

  /** Returns the code point of an id, or {@link #NONE}. */
  int codePoint(int id) {
    if (id < HALF || id >= HALF + upperHalf.length()) {
      return id;
    }
    char c = upperHalf.charAt(id - HALF);
    return c == '?' ? NONE : c;
  }
}
