package kinora.engine.ecs;

import static kinora.engine.ecs.Misuse.assertNames;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Query;
import org.junit.jupiter.api.Test;

/** A world with more kinds of component than a word has bits. */
class ManyKindsTest {
  private static final class Copier extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  /** Tags, each of a class of its own. */
  private static Record[] tags(int count) throws Exception {
    Record[] tags = new Record[count];
    try (InputStream file = ManyKindsTest.class.getResourceAsStream("CopiedTag.class")) {
      byte[] bytes = file.readAllBytes();
      for (int i = 0; i < count; i++) {
        Class<?> copy = new Copier().define(bytes);
        tags[i] = (Record) copy.getDeclaredConstructor().newInstance();
      }
    }
    return tags;
  }

  @Test
  void spawnsOfAnyShapeAreWholeAndTheirDespawnsLeaveNothing() throws Exception {
    Entities entities = Ecs.of(MethodHandles.lookup()).entities();
    Record[] tags = tags(131);
    entities.despawn(entities.spawn(tags));
    for (int i = 0; i < 3; i++) {
      long entity = entities.spawn(tags[i + 128], tags[i + 64]);
      assertEquals(
          List.of(tags[i + 64].getClass(), tags[i + 128].getClass()),
          entities.componentsOf(entity).stream().map(Record::getClass).toList());
      entities.despawn(entity);
    }
    assertNames(() -> entities.spawn(tags[64], tags[0], tags[64]), "CopiedTag");
    for (Record tag : tags) {
      assertEquals(0, entities.count(Query.of(tag.getClass())));
    }
  }
}
