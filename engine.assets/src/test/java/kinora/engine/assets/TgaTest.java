package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TgaTest {
  @TempDir Path folder;

  /** Each is 2 x 2: the header before its size, its depth and flags, its data, and its pixels. */
  @ParameterizedTest
  @CsvSource({
    "000003 0000000000, 0820, 01020304,     FF010101 FF020202 FF030303 FF040404",
    "000003 0000000000, 0800, 01020304,     FF030303 FF040404 FF010101 FF020202",
    "000003 0000000000, 0810, 01020304,     FF040404 FF030303 FF020202 FF010101",
    "020003 0000000000, 0830, AAAA 01020304, FF020202 FF010101 FF040404 FF030303",
    "00000B 0000000000, 0820, 8201 0002,    FF010101 FF010101 FF010101 FF020202",
    "00000B 0000000000, 1028, 83FF80,       80FFFFFF 80FFFFFF 80FFFFFF 80FFFFFF",
    "00000A 0000000000, 1820, 01010203 040506 81070809, FF030201 FF060504 FF090807 FF090807",
    "00000A 0000000000, 2020, 810000FF80 8100000000, 80FF0000 80FF0000 00000000 00000000",
    "00000A 0000000000, 2020, 8301020300,   FF030201 FF030201 FF030201 FF030201",
    "000002 0000000000, 1020, 007C E003 1F00 1042, FFFF0000 FF00FF00 FF0000FF FF848484",
    "000002 0000000000, 1021, 00FC 007C 1F80 0000, FFFF0000 00000000 FF0000FF 00000000",
    "000101 0100020018, 0820, 0000FF FF0000 01020100, FFFF0000 FF0000FF FFFF0000 FF000000"
  })
  void everyKindIsRead(String header, String depth, String data, String pixels) {
    Image image = load(header + "00000000 02000200" + depth + data);
    assertEquals(
        pixels,
        Arrays.stream(image.toArgb()).mapToObj("%08X"::formatted).collect(Collectors.joining(" ")));
  }

  @Test
  void aFalseSizeIsRefused() {
    refused(() -> load("000003 0000000000 00000000 02000200 0820 010203"), "cut short");
    refused(() -> load("00000B 0000000000 00000000 02000200 0820 8001"), "cut short");
    refused(() -> load("00000A 0000000000 00000000 00080008 2020 FF00000000"), "cut short");
    refused(() -> load("00000A 0000000000 00000000 FFFF0100 2020 FF00000000"), "16384");
  }

  private Image load(String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex.replace(" ", ""));
    try (AssetScope assets = new Fixture(folder).with("image", bytes).open()) {
      return assets.image("image");
    }
  }
}
