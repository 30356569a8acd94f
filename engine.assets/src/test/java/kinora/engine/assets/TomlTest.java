package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.data.Data;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables of cases, ~ stands for a line break. */
class TomlTest {
  private record Table(
      Optional<String> text,
      Optional<Double> number,
      Optional<Table> inner,
      Optional<List<Table>> rows,
      Optional<Map<String, Long>> counts) {}

  @TempDir Path folder;

  private Table load(String text) {
    try (AssetScope assets = new Fixture(folder).with("t.toml", text.replace('~', '\n')).open()) {
      return assets.load("t.toml", Data.toml(Table.class, MethodHandles.lookup()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "a\\"\\\\\\n\\U0001F600 # b" | a"\\~😀 # b
          'C:\\new "maps"' | C:\\new "maps"
          '''~a~'b''''' | a~'b''
          ""\"a \\  ~~   b""\"" | a b"
          "" | ``
          1979-05-27 | 1979-05-27
          1979-05-27 07:32:00.50-07:00 | 1979-05-27T07:32:00.50-07:00
          07:32:00 | 07:32:00
          """)
  void stringsAndDatesAreText(String written, String text) {
    assertEquals(Optional.of(text.replace('~', '\n')), load("text = " + written + " # end").text());
  }

  @ParameterizedTest
  @CsvSource({"+1_000, 1000", "-0.5e-1, -0.05", "5E02, 500", "0xf_F, 255", "0o17, 15", "0b101, 5"})
  void numbersHaveManySpellings(String written, double number) {
    assertEquals(Optional.of(number), load("number = " + written).number());
  }

  @Test
  void headersDottedKeysAndBracesMakeTheSameTables() {
    Table braces =
        load("inner = {number = 1, rows = [{counts = {'a.b' = 2}}, # first~{text = 'x'},~]}");
    assertEquals(
        Optional.of(Map.of("a.b", 2L)),
        braces.inner().flatMap(Table::rows).orElseThrow().get(0).counts());
    assertEquals(
        braces,
        load("inner . 'number' = 1~[[inner.rows]]~counts.\"a.b\" = 2~[[ inner.rows ]]~text='x'"));
    assertEquals(
        braces,
        load(
            "[[inner.rows]]~[inner.rows.counts]~'a.b'=2~[[inner.rows]]~text='x'~[inner]~number=1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [inner]~[inner] | 2 | the table is given twice
          inner.number = 1~[inner] | 2 | the table is given twice
          [[rows]]~[rows] | 2 | the table is given twice
          rows = []~[[rows]] | 2 | the key is given twice
          inner = {}~inner.number = 1 | 2 | the key is given twice
          text = '''~~''' 1 | 3 | unexpected '1' at column 5
          number = 007 | 1 | unexpected '0' at column 10
          number = 1__0 | 1 | unexpected '_' at column 11
          number = 0b12 | 1 | the number 0b12
          text = "\\U00110000" | 1 | the backslash at column 9
          inner = {number = 1,} | 1 | unexpected '}'
          rows = [~{}~{}] | 3 | unexpected '{'
          ~[inner | 2 | the line ends too soon
          """)
  void whatTomlForbidsIsRefusedAtItsLine(String text, int line, String problem) {
    refused(() -> load(text), "t.toml: line " + line + ": malformed TOML: " + problem);
  }

  @Test
  void longNumbersAndTooManyValuesAreRefused() {
    refused(() -> load("number = 1" + "_0".repeat(100_000)), "1000 digits");
    refused(() -> load("rows = [" + "1,".repeat(1_000_000) + "]"), "a million values");
  }
}
