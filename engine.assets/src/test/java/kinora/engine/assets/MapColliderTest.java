package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.core.collision.CastHit;
import kinora.engine.core.collision.CollisionWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapColliderTest {
  private static final String MAP =
      """
      <map width='6' height='1' orientation='orthogonal' tilewidth='8' tileheight='8'>
       <tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><image source='../art/cave.png'/>
        <tile id='2' type='ice'><properties><property name='grip' type='float' value='0.1'/></properties></tile>
        <tile id='3' type='ramp'><objectgroup>
         <object id='1' x='0' y='8'><polygon points='0,0 8,-8 8,0'/></object>
         <object id='2' type='thorn' x='0' y='0' width='2' height='2'>
          <properties><property name='collision' value='sensor'/></properties></object>
        </objectgroup></tile>
       </tileset>
       <layer name='scenery' width='6' height='1'><data encoding='csv'>1,1,1,1,1,1</data></layer>
       <group name='level'>
        <properties><property name='collision' value='solid'/><property name='grip' type='float' value='1'/></properties>
        <layer name='ground' width='6' height='1'><data encoding='csv'>1,2,3,3,0,4</data></layer>
        <objectgroup name='things'>
         <object id='1' name='start' x='1' y='1'><point/></object>
         <object id='2' name='ledge' x='0' y='20' width='8' height='1'>
          <properties><property name='collision' value='LEDGE'/></properties></object>
         <object id='3' name='wedge' gid='4' x='0' y='40'/>
        </objectgroup>
       </group>
      </map>
      """;

  @TempDir Path folder;

  private TiledMap load(String ledge) {
    String text = MAP.replace("LEDGE", ledge).replace('\'', '"');
    try (AssetScope assets = TiledTest.withArt(folder).with("maps/one", text).open()) {
      return assets.load("maps/one", TiledMap.DECODER);
    }
  }

  private static List<String> summary(List<MapCollider> colliders) {
    return colliders.stream()
        .map(each -> each.kind() + " " + each.type() + " " + each.properties().number("grip"))
        .toList();
  }

  @Test
  void eachShapeInheritsItsPropertiesAndOnlyCellsThatAgreeAreJoined() {
    TiledMap map = load("one-way");
    List<MapCollider> ground = map.layer("ground").mapColliders();
    assertEquals(
        List.of("SOLID  1.0", "SOLID ice 0.1", "SOLID ramp 1.0", "SENSOR thorn 1.0"),
        summary(ground));
    assertEquals(Rect.of(0, -8, 16, 0), ground.get(0).shape());
    assertEquals(Rect.of(16, -8, 32, 0), ground.get(1).shape());
    assertEquals(Rect.of(0, -8, 32, 0), map.layer("ground").colliders().get(0));
    assertEquals(summary(ground), summary(map.layer("ground").copyTiles().mapColliders()));

    List<MapCollider> things = map.layer("things").mapColliders();
    assertEquals(List.of("ONE_WAY  1.0", "SOLID ramp 1.0", "SENSOR thorn 1.0"), summary(things));
    assertEquals(map.object("ledge"), things.get(0).object().orElseThrow());
    assertTrue(ground.get(0).object().isEmpty());
  }

  @Test
  void whatIsMarkedGoesIntoAWorldInOneCall() {
    CollisionWorld world = CollisionWorld.withCellSize(16);
    assertEquals(6, world.addAll(load("none").mapColliders()).size());
    CastHit hit = world.raycast(Point.at(46, 9), Point.at(46, -9)).orElseThrow();
    assertEquals(-2, hit.point().y(), 1e-9);
    assertEquals("ramp", hit.collider().source(MapCollider.class).orElseThrow().type());
  }

  @Test
  void anUnknownKindIsNamedWithItsOwnerAndTheChoices() {
    TiledMap map = load("oneway");
    assertEquals(
        "property \"collision\" of object 2 of maps/one is \"oneway\"; make it one of"
            + " [solid, one-way, sensor, none] in Tiled",
        assertThrows(IllegalArgumentException.class, map::mapColliders).getMessage());
  }
}
