package kinora.examples.dungeon;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.Prompt;

/** Each hero's health or how to play them, the key and the minimap. */
record Hud(Quest quest, Font font) {
  Node node() {
    return Node.group(
        corner(quest.heroes.get(0)).translated(-154, 82),
        corner(quest.heroes.get(1)).translated(104, 82),
        quest.hasKey ? Node.image(Art.KEY, Point.at(-32, 82.5)) : Node.empty(),
        quest.explored.minimap(quest.heroes).translated(-20, 86));
  }

  private Node corner(Hero hero) {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < Hero.FULL_HEALTH; i++) {
      Sprite heart = i < hero.health ? Art.HEART : Art.HEART.withTint(Color.rgb(0x404060));
      nodes.add(Node.image(heart, Point.at(3.5 + 9 * i, 0)));
    }
    boolean joined = hero.player.hasJoined();
    Prompt prompt = hero.player.prompt(joined ? Dungeon.MOVE : Dungeon.JOIN);
    nodes.add(prompt.node(8).translated(prompt.width(8) / 2, -10));
    Text words = Text.of(joined ? "" : "to join", font, 6).anchored(Text.Anchor.MIDDLE);
    nodes.add(Node.text(words, Point.at(prompt.width(8) + 2, -10), Color.WHITE));
    return Node.group(nodes);
  }
}
