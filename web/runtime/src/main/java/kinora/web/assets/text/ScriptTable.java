package kinora.web.assets.text;

import java.util.Arrays;

/**
 * The script of each character, as the JDK's shaper takes it. That still goes by Unicode 3.2, in
 * which punctuation and later letters have no script. The data is © Unicode, Inc.
 */
final class ScriptTable {
  /** The script of what belongs to none, or to its neighbours'. */
  static final String COMMON = "Zyyy";

  /** Rising ranges in hexadecimal, each of the script whose code came last. */
  private static final String RANGES =
      """
      Latn 41-5a 61-7a aa Grek b5 Latn ba c0-d6 d8-f6 f8-220 222-233 250-2ad 2b0-2b8 2e0-2e4 Grek
      37a 386 388-38a 38c 38e-3a1 3a3-3ce 3d0-3f5 Cyrl 400-481 483-486 48a-4ce 4d0-4f5 4f8-4f9
      500-50f Armn 531-556 559 561-587 Hebr 5d0-5ea 5f0-5f2 Arab 621-63a 641-64a 66e-66f 671-6d3
      6d5 6e5-6e6 6fa-6fc Syrc 710-72c 730-74a Thaa 780-7b1 Deva 901-903 905-939 93c-94d 950-954
      958-963 966-96f Beng 981-983 985-98c 98f-990 993-9a8 9aa-9b0 9b2 9b6-9b9 9bc 9be-9c4 9c7-9c8
      9cb-9cd 9d7 9dc-9dd 9df-9e3 9e6-9f1 Guru a02 a05-a0a a0f-a10 a13-a28 a2a-a30 a32-a33 a35-a36
      a38-a39 a3c a3e-a42 a47-a48 a4b-a4d a59-a5c a5e a66-a74 Gujr a81-a83 a85-a8b a8d a8f-a91
      a93-aa8 aaa-ab0 ab2-ab3 ab5-ab9 abc-ac5 ac7-ac9 acb-acd ad0 ae0 ae6-aef Orya b01-b03 b05-b0c
      b0f-b10 b13-b28 b2a-b30 b32-b33 b36-b39 b3c-b43 b47-b48 b4b-b4d b56-b57 b5c-b5d b5f-b61
      b66-b6f Taml b82-b83 b85-b8a b8e-b90 b92-b95 b99-b9a b9c b9e-b9f ba3-ba4 ba8-baa bae-bb5
      bb7-bb9 bbe-bc2 bc6-bc8 bca-bcd bd7 be7-bf2 Telu c01-c03 c05-c0c c0e-c10 c12-c28 c2a-c33
      c35-c39 c3e-c44 c46-c48 c4a-c4d c55-c56 c60-c61 c66-c6f Knda c82-c83 c85-c8c c8e-c90 c92-ca8
      caa-cb3 cb5-cb9 cbe-cc4 cc6-cc8 cca-ccd cd5-cd6 cde ce0-ce1 ce6-cef Mlym d02-d03 d05-d0c
      d0e-d10 d12-d28 d2a-d39 d3e-d43 d46-d48 d4a-d4d d57 d60-d61 d66-d6f Sinh d82-d83 d85-d96
      d9a-db1 db3-dbb dbd dc0-dc6 dca dcf-dd4 dd6 dd8-ddf df2-df3 Thai e01-e3a e40-e4e e50-e59
      Laoo e81-e82 e84 e87-e88 e8a e8d e94-e97 e99-e9f ea1-ea3 ea5 ea7 eaa-eab ead-eb9 ebb-ebd
      ec0-ec4 ec6 ec8-ecd ed0-ed9 edc-edd Tibt f00 f18-f19 f20-f33 f35 f37 f39 f40-f47 f49-f6a
      f71-f84 f86-f8b f90-f97 f99-fbc fc6 Mymr 1000-1021 1023-1027 1029-102a 102c-1032 1036-1039
      1040-1049 1050-1059 Geor 10a0-10c5 10d0-10f8 Hang 1100-1159 115f-11a2 11a8-11f9 Ethi
      1200-1206 1208-1246 1248 124a-124d 1250-1256 1258 125a-125d 1260-1286 1288 128a-128d
      1290-12ae 12b0 12b2-12b5 12b8-12be 12c0 12c2-12c5 12c8-12ce 12d0-12d6 12d8-12ee 12f0-130e
      1310 1312-1315 1318-131e 1320-1346 1348-135a 1369-137c Cher 13a0-13f4 Cans 1401-166c
      166f-1676 Ogam 1681-169a Runr 16a0-16ea 16ee-16f0 Tglg 1700-170c 170e-1714 Hano 1720-1734
      Buhd 1740-1753 Tagb 1760-176c 176e-1770 1772-1773 Khmr 1780-17d3 17e0-17e9 Mong 1810-1819
      1820-1877 1880-18a9 Latn 1e00-1e9b 1ea0-1ef9 Grek 1f00-1f15 1f18-1f1d 1f20-1f45 1f48-1f4d
      1f50-1f57 1f59 1f5b 1f5d 1f5f-1f7d 1f80-1fb4 1fb6-1fbc 1fbe 1fc2-1fc4 1fc6-1fcc 1fd0-1fd3
      1fd6-1fdb 1fe0-1fec 1ff2-1ff4 1ff6-1ffc Latn 2071 207f Grek 2126 Latn 212a-212b Hani
      2e80-2e99 2e9b-2ef3 2f00-2fd5 3005 3007 3021-3029 3038-303b Hira 3041-3096 309d-309f Kana
      30a1-30fa 30fd-30ff Bopo 3105-312c Hang 3131-318e Bopo 31a0-31b7 Kana 31f0-31ff Hani
      3400-4db5 4e00-9fa5 Yiii a000-a48c a490-a4a1 a4a4-a4b3 a4b5-a4c0 a4c2-a4c4 a4c6 Hang
      ac00-d7a3 Hani f900-fa2d fa30-fa6a Latn fb00-fb06 Armn fb13-fb17 Hebr fb1d fb1f-fb28
      fb2a-fb36 fb38-fb3c fb3e fb40-fb41 fb43-fb44 fb46-fb4f Arab fb50-fbb1 fbd3-fd3d fd50-fd8f
      fd92-fdc7 fdf0-fdfb fe70-fe74 fe76-fefc Latn ff21-ff3a ff41-ff5a Kana ff66-ff6f ff71-ff9d
      Hang ffa0-ffbe ffc2-ffc7 ffca-ffcf ffd2-ffd7 ffda-ffdc Ital 10300-1031e Goth 10330-1034a
      Dsrt 10400-10425 10428-1044d Hani 20000-2a6d6 2f800-2fa1d
      """;

  private static final String[] WORDS = RANGES.strip().split("\\s");

  private static final int[] FIRSTS = new int[WORDS.length];

  private static final int[] LASTS = new int[WORDS.length];
  private static final String[] SCRIPTS = new String[WORDS.length];
  private static final int COUNT = readRanges();

  private ScriptTable() {}

  private static int readRanges() {
    int count = 0;
    String script = COMMON;
    for (String word : WORDS) {
      int dash = word.indexOf('-');
      if (word.charAt(0) >= 'A' && word.charAt(0) <= 'Z') {
        script = word;
      } else {
        FIRSTS[count] = Integer.parseInt(dash < 0 ? word : word.substring(0, dash), 16);
        LASTS[count] = Integer.parseInt(word.substring(dash + 1), 16);
        SCRIPTS[count++] = script;
      }
    }
    return count;
  }

  /** Returns a code of ISO 15924. */
  static String of(int codePoint) {
    int found = Arrays.binarySearch(FIRSTS, 0, COUNT, codePoint);
    int range = found >= 0 ? found : -found - 2;
    return range >= 0 && codePoint <= LASTS[range] ? SCRIPTS[range] : COMMON;
  }
}
