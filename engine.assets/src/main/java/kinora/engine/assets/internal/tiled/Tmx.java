package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Gives Tiled's XML the form of its JSON, so that one reader serves both. */
final class Tmx {
  private final Xml element;
  private final FilePosition place;
  private final Map<String, DataValue> fields = new LinkedHashMap<>();
  private final Map<String, List<DataValue>> lists = new LinkedHashMap<>();

  /** The one count for the whole file. A point is three values, as in JSON. */
  private final int[] pointsRead;

  private Tmx(Xml element, FilePosition place, int[] pointsRead) {
    this.pointsRead = pointsRead;
    this.element = element;
    this.place = place;
  }

  /** Parses a file of either format, which must hold a "map", a "tileset" or a "template". */
  static DataValue read(AssetFile file, String kind) throws IOException {
    String text = file.text();
    DataValue root;
    String found;
    if (Xml.isXml(text)) {
      Xml xml = Xml.read(text);
      root = new Tmx(xml, FilePosition.root(xml.line()), new int[1]).convert();
      found = xml.name();
    } else {
      root = Json.read(text, Json.Kind.MAP);
      if (!root.isTable()) {
        throw root.expected("a Tiled " + kind);
      }
      found = root.get("type").text(kind);
    }
    if (!found.equals(kind)) {
      throw new IOException("expected a Tiled " + kind + ", but found a \"" + found + "\"");
    }
    return root;
  }

  /** Parses a file of object types of either format into a list of names with properties. */
  static List<DataValue> readObjectTypes(AssetFile file) throws IOException {
    String text = file.text();
    if (!Xml.isXml(text)) {
      return Json.read(text, Json.Kind.DATA).items();
    }
    Xml xml = Xml.read(text);
    if (!xml.name().equals("objecttypes")) {
      throw new IOException("expected Tiled's object types, but found a \"" + xml.name() + "\"");
    }
    return new Tmx(xml, FilePosition.root(xml.line()), new int[1])
        .convert()
        .get("objecttypes")
        .items();
  }

  /** Returns the class of an object or tile, which only Tiled 1.9 does not call its type. */
  static String className(DataValue holder) {
    String name = holder.get("class").text("");
    return name.isEmpty() ? holder.get("type").text("") : name;
  }

  private DataValue convert() {
    element.attributes().forEach((name, text) -> put(name, text, element));
    switch (element.name()) {
      case "layer" -> put("type", "tilelayer", element);
      case "objectgroup", "imagelayer", "group" -> put("type", element.name(), element);
      case "text" -> put("text", element.text().toString(), element);
      case "property", "item" -> {
        String type = fields.computeIfAbsent("type", key -> DataValue.of(place, "string")).text();
        switch (type) {
          case "class" -> lists.put("properties", new ArrayList<>());
          case "list" -> lists.put("items", new ArrayList<>());
          default -> fields.putIfAbsent("value", DataValue.untyped(place, unnamedValue(type)));
        }
      }
      default -> {}
    }
    element.children().forEach(this::add);
    lists.forEach(
        (name, items) ->
            fields.put(name, DataValue.list(place.child(name, element.line()), items)));
    return DataValue.table(place, fields);
  }

  /** A long string is an element's text. An object type has a default, or else zero. */
  private String unnamedValue(String type) {
    String text = element.attributes().getOrDefault("default", element.text().toString());
    boolean numeric = List.of("int", "float", "bool", "object").contains(type);
    return numeric && text.isEmpty() ? "0" : text;
  }

  private void add(Xml child) {
    String name = child.name();
    FilePosition inner = place.child(name, child.line());
    switch (name) {
      case "properties", "animation" -> child.children().forEach(each -> append(name, each));
      case "tileset", "object", "item", "objecttype" -> append(name + "s", child);
      case "property" -> {
        if (element.name().equals("objecttype")) {
          append("properties", child);
        }
      }
      case "tile" -> {
        if (element.name().equals("tileset")) {
          append("tiles", child);
        }
      }
      case "layer", "objectgroup", "imagelayer", "group" -> append("layers", child);
      case "tileoffset", "grid", "text" ->
          fields.put(name, new Tmx(child, inner, pointsRead).convert());
      case "ellipse", "point", "capsule" -> put(name, "true", child);
      case "polygon", "polyline" -> fields.put(name, points(child, inner));
      case "image" -> {
        String source = child.attributes().getOrDefault("source", "");
        put("image", source, child);
        for (Xml data : child.children()) {
          if (data.name().equals("data") && source.isEmpty()) {
            fields.put("embedded", DataValue.of(inner, data.text().toString()));
          }
        }
        put("imagewidth", child.attribute("width"), child);
        put("transparentcolor", child.attribute("trans"), child);
      }
      case "data" -> data(child, inner);
      default -> {}
    }
  }

  private void put(String name, @Nullable String text, Xml from) {
    if (text != null) {
      fields.put(name, DataValue.untyped(place.child(name, from.line()), text));
    }
  }

  private void append(String name, Xml child) {
    List<DataValue> items = lists.computeIfAbsent(name, key -> new ArrayList<>());
    FilePosition inner = place.child(name, child.line()).child(items.size(), child.line());
    items.add(new Tmx(child, inner, pointsRead).convert());
  }

  private DataValue points(Xml shape, FilePosition place) {
    List<DataValue> points = new ArrayList<>();
    for (var pairs = new StringTokenizer(shape.attributes().getOrDefault("points", ""));
        pairs.hasMoreTokens(); ) {
      String pair = pairs.nextToken();
      if (++pointsRead[0] > SizeLimits.VALUES / 3) {
        throw place.fault(
            "its points are past the limit of " + SizeLimits.VALUES + " values in a file");
      }
      FilePosition at = place.child(points.size(), place.line());
      String[] parts = pair.split(",", -1);
      if (parts.length != 2) {
        throw DataValue.untyped(at, pair).expected("a point such as 12,0.5");
      }
      var xy = Map.of("x", DataValue.untyped(at, parts[0]), "y", DataValue.untyped(at, parts[1]));
      points.add(DataValue.table(at, xy));
    }
    return DataValue.list(place, points);
  }

  private void data(Xml data, FilePosition place) {
    data.attributes().forEach((name, text) -> put(name, text, data));
    String encoding = data.attributes().getOrDefault("encoding", "");
    fields.put("data", cells(data, encoding, place));
    for (Xml chunk : data.children()) {
      if (chunk.name().equals("chunk")) {
        List<DataValue> chunks = lists.computeIfAbsent("chunks", key -> new ArrayList<>());
        FilePosition at = place.child(chunks.size(), chunk.line());
        var converter = new Tmx(chunk, at, pointsRead);
        converter.fields.put("data", cells(chunk, encoding, at));
        chunks.add(converter.convert());
      }
    }
  }

  private static DataValue cells(Xml holder, String encoding, FilePosition place) {
    if (encoding.equals("csv")) {
      return DataValue.of(place, csv(holder.text(), place));
    }
    if (!encoding.isEmpty()) {
      return DataValue.of(place, holder.text().toString());
    }
    IntStream.Builder ids = IntStream.builder();
    for (Xml tile : holder.children()) {
      if (tile.name().equals("tile")) {
        String gid = tile.attributes().getOrDefault("gid", "0");
        ids.add(
            (int) DataValue.untyped(place.child("gid", tile.line()), gid).whole(0, 0xFFFFFFFFL));
      }
    }
    return DataValue.of(place, ids.build().toArray());
  }

  /** Reads unsigned ids between commas and spaces, with no object for each of the millions. */
  private static int[] csv(CharSequence text, FilePosition place) {
    IntStream.Builder ids = IntStream.builder();
    int line = place.line();
    long id = -1;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if (c >= '0' && c <= '9') {
        id = Math.max(id, 0) * 10 + (c - '0');
      } else if (c == ',' || Character.isWhitespace(c)) {
        if (id >= 0) {
          ids.add((int) id);
        }
        id = -1;
        line += c == '\n' ? 1 : 0;
      } else {
        throw at(place, line).fault("expected a tile id, but found '" + c + "'");
      }
      if (id > 0xFFFFFFFFL) {
        throw at(place, line).fault("a tile id has more than 32 bits");
      }
    }
    return ids.build().toArray();
  }

  private static FilePosition at(FilePosition place, int line) {
    return new FilePosition(place.parent(), place.key(), line);
  }
}
