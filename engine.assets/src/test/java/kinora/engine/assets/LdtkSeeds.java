package kinora.engine.assets;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;

/** Small LDtk projects that between them have all that is read. */
final class LdtkSeeds {
  static final String DEFINITIONS =
      """
      'defs': {
       'layers': [
        {'uid': 1, 'identifier': 'Things', 'uiFilterTags': ['alive']},
        {'uid': 2, 'identifier': 'Ground',
         'intGridValues': [
          {'value': 3, 'identifier': 'ladder', 'color': '#0000FF', 'groupUid': 0},
          {'value': 1, 'identifier': 'rock', 'color': '#FF0000', 'groupUid': 1},
          {'value': 2, 'identifier': 'One_way', 'color': '#00FF00', 'groupUid': 1}],
         'intGridValuesGroups': [{'uid': 1, 'identifier': 'Solid'}],
         'autoRuleGroups': [{'rules': [{'pattern': [1, 0, -1]}]}]},
        {'uid': 3, 'identifier': 'Decor', 'tilePivotX': 0.5, 'tilePivotY': 1,
         'parallaxFactorX': 0.5, 'parallaxFactorY': 0.25, 'parallaxScaling': true}],
       'entities': [
        {'uid': 10, 'identifier': 'Chest', 'tags': ['loot'], 'tileRenderMode': 'NineSlice',
         'nineSliceBorders': [1, 2, 3, 2], 'tileOpacity': 0.5},
        {'uid': 11, 'identifier': 'Door', 'tags': ['sensor'], 'renderMode': 'Ellipse',
         'tileRenderMode': 'Cover'}],
       'tilesets': [
        {'uid': 20, 'identifier': 'Cave', 'relPath': 'art/cave.png', 'pxWid': 30, 'pxHei': 20,
         'tileGridSize': 8, 'spacing': 2, 'padding': 1,
         'enumTags': [{'enumValueId': 'Spikes', 'tileIds': [4]},
                      {'enumValueId': 'Sensor', 'tileIds': [4]}],
         'customData': [{'tileId': 4, 'data': 'sharp'}]},
        {'uid': 21, 'identifier': 'Internal_Icons', 'relPath': null, 'embedAtlas': 'LdtkIcons',
         'pxWid': 512, 'pxHei': 1024, 'tileGridSize': 16},
        {'uid': 22, 'identifier': 'Unused', 'relPath': 'gone.png', 'pxWid': 8, 'pxHei': 8,
         'tileGridSize': 8}]}"""
          .replace('\'', '"');

  static final String HALL =
      """
      {'identifier': 'Hall', 'iid': 'hall-1', 'worldX': 80, 'worldY': 40, 'worldDepth': 0,
       'pxWid': 32, 'pxHei': 16, '__bgColor': '#102030',
       'bgRelPath': 'art/sky.png', 'bgPos': 'Cover', 'bgPivotX': 0.5, 'bgPivotY': 0.5,
       '__bgPos': {'topLeftPx': [0, 0], 'scale': [4, 4], 'cropRect': [0, 2, 8, 4]},
       'fieldInstances': [
        {'__identifier': 'gravity', '__type': 'Float', '__value': 9},
        {'__identifier': 'exit', '__type': 'Point', '__value': {'cx': 1, 'cy': 0}}],
       'layerInstances': [
        {'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 1, '__gridSize': 4,
         '__cWid': 8, '__cHei': 4, '__pxTotalOffsetX': 2, '__pxTotalOffsetY': -1,
         'entityInstances': [
          {'__identifier': 'Chest', 'defUid': 10, 'iid': 'chest-1', 'px': [12, 16],
           '__pivot': [0.5, 1], 'width': 12, 'height': 10,
           '__tile': {'tilesetUid': 20, 'x': 11, 'y': 1, 'w': 8, 'h': 8},
           'fieldInstances': [
            {'__identifier': 'Coins', '__type': 'Int', '__value': 7,
             'realEditorValues': [{'id': 'V_Int', 'params': [7]}]},
            {'__identifier': 'weight', '__type': 'Float', '__value': 1.5},
            {'__identifier': 'is_locked', '__type': 'Bool', '__value': true},
            {'__identifier': 'label', '__type': 'String', '__value': 'Café'},
            {'__identifier': 'note', '__type': 'Multilines', '__value': 'one\\ntwo'},
            {'__identifier': 'glow', '__type': 'Color', '__value': '#D181E8'},
            {'__identifier': 'key', '__type': 'LocalEnum.Item', '__value': 'Gold_key'},
            {'__identifier': 'sound', '__type': 'FilePath', '__value': 'art/creak.txt'},
            {'__identifier': 'icon', '__type': 'Tile',
             '__value': {'tilesetUid': 20, 'x': 1, 'y': 11, 'w': 18, 'h': 8}},
            {'__identifier': 'home', '__type': 'Point', '__value': {'cx': 2, 'cy': 3}},
            {'__identifier': 'opens', '__type': 'EntityRef',
             '__value': {'entityIid': 'door-1', 'levelIid': 'cellar-1'}},
            {'__identifier': 'trap', '__type': 'Int', '__value': null},
            {'__identifier': 'content', '__type': 'Array<ExternEnum.Item>',
             '__value': ['Apple', 'Gold_key']},
            {'__identifier': 'odds', '__type': 'Array<Float>', '__value': [0.5, null, 2]},
            {'__identifier': 'route', '__type': 'Array<Point>', '__value': []}]}]},
        {'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 2, '__gridSize': 8,
         '__cWid': 4, '__cHei': 2, '__opacity': 1, '__tilesetDefUid': 20, 'visible': true,
         'intGridCsv': [0, 2, 2, 3, 1, 1, 1, 3],
         'autoLayerTiles': [
          {'px': [0, 8], 'src': [1, 1], 'f': 0, 't': 0, 'd': [5, 4], 'a': 1},
          {'px': [-2, 9], 'src': [11, 1], 'f': 3, 't': 1, 'd': [6, 4], 'a': 0.5}]},
        {'__identifier': 'Decor', '__type': 'Tiles', 'layerDefUid': 3, '__gridSize': 16,
         '__cWid': 2, '__cHei': 1, '__opacity': 0.5, '__tilesetDefUid': 20, 'visible': false,
         'gridTiles': [
          {'px': [16, 0], 'f': 1, 't': 4}, {'px': [16, 0], 'f': 0, 't': 5},
          {'px': [0, 0], 'f': 0, 't': 2}, {'px': [0, 0], 'f': 2, 't': 3}]}]}"""
          .replace('\'', '"');

  static final String CELLAR =
      """
      {'identifier': 'Cellar', 'iid': 'cellar-1', 'worldX': 96, 'worldY': 56,
       'pxWid': 20, 'pxHei': 12, '__bgColor': '#000000',
       'bgRelPath': 'art/sky.png', 'bgPos': 'Repeat', '__bgPos': {},
       'layerInstances': [
        {'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 1, '__gridSize': 4,
         'entityInstances': [
          {'__identifier': 'Door', 'defUid': 11, 'iid': 'door-1', 'px': [4, 0],
           '__pivot': [0, 0], 'width': 4, 'height': 8,
           '__tile': {'tilesetUid': 20, 'srcRect': [1, 1, 8, 8]}, 'fieldInstances': []}]},
        {'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 2, '__gridSize': 8,
         '__cWid': 3, '__cHei': 2, '__tilesetDefUid': null, 'intGridCsv': [0, 0, 0, 1, 9, 1]}]}"""
          .replace('\'', '"');

  /** The hall is in the project's own file, and the cellar in another. */
  static final String CASTLE =
      project(
          "\"worldLayout\": \"GridVania\", \"worlds\": [], \"levels\": ["
              + HALL
              + """
              , {"identifier": "Cellar", "layerInstances": null,
                 "externalRelPath": "castle/Cellar.ldtkl"}]""");

  private LdtkSeeds() {}

  /** Returns a project with some fields beside its definitions. */
  static String project(String fields) {
    return "{\"jsonVersion\": \"1.5.3\",\n" + DEFINITIONS + ",\n" + fields.replace('\'', '"') + "}";
  }

  /** Returns an empty level. */
  static String level(String name, int x, int y, int depth) {
    return """
        {"identifier": "%s", "iid": "%s-1", "worldX": %s, "worldY": %s, "worldDepth": %s,
         "pxWid": 20, "pxHei": 10, "layerInstances": []}"""
        .formatted(name, name, x, y, depth);
  }

  /** Writes {@code ldtk/castle.ldtk} and all that it needs. */
  static Fixture castle(Fixture files) {
    return files
        .with("ldtk/castle.ldtk", CASTLE)
        .with("ldtk/castle/Cellar.ldtkl", CELLAR)
        .with("ldtk/art/cave.png", Fixture.coordinates(30, 20))
        .with("ldtk/art/sky.png", Fixture.coordinates(8, 8))
        .with("ldtk/art/creak.txt", "creak");
  }

  static List<FuzzTarget> in(Fixture files) {
    castle(files)
        .with(
            "ldtk/worlds.ldtk",
            project(
                ("'worlds': [{'identifier': 'Day', 'worldLayout': 'LinearVertical', 'levels': [%s, %s]},"
                        + " {'identifier': 'Night', 'worldLayout': 'Free', 'levels': [%s]}]")
                    .formatted(level("A", -1, -1, 0), CELLAR, level("B", 5, 5, 1))));
    return List.of(
        new FuzzTarget("ldtk/castle.ldtk", true, assets -> use(assets, "ldtk/castle.ldtk")),
        new FuzzTarget("ldtk/castle/Cellar.ldtkl", true, assets -> use(assets, "ldtk/castle.ldtk")),
        new FuzzTarget("ldtk/worlds.ldtk", true, assets -> use(assets, "ldtk/worlds.ldtk")));
  }

  private static Node use(AssetScope assets, String path) {
    List<Node> nodes = new ArrayList<>();
    for (MapWorld world : assets.load(path, MapWorld.DECODER).worlds()) {
      nodes.add(world.node(1, Point.ORIGIN));
      for (TiledMap map : world.maps()) {
        world.neighbors(map);
        Point center = map.bounds().center();
        for (MapLayer layer : map.layers()) {
          layer.colliders();
          layer.tiles(0, 1);
          if (layer.hasTiles()) {
            layer.mapColliders();
            nodes.add(layer.copyTiles().node(1).translated(-center.x(), -center.y()));
          }
          nodes.add(layer.node(1).translated(-center.x(), -center.y()));
        }
      }
    }
    return Node.group(nodes);
  }
}
