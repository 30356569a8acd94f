package kinora.examples.gallery;

import java.util.List;
import kinora.engine.api.scene.Font;

/** The first page: the nodes that every game uses. */
final class NodesPage {
  private NodesPage() {}

  static Page of(Font font) {
    return new Page(
        "Every kind of node",
        List.of(
            Card.still("Fills", "shapes, paths, fill rules", ShapeExhibits.fills()),
            Card.moving("Strokes", "caps, joins, dashes", ShapeExhibits::strokes),
            Card.still("Gradients", "linear, radial, repeating", ShapeExhibits.gradients()),
            Card.moving("Join and meet", "conformal geometry", ShapeExhibits::geometry),
            Card.moving("Images", "filter, flip, tint, pivot", ImageExhibits::sprites),
            Card.moving(
                "Nine-slice", "corners keep their size", t -> ImageExhibits.panels(font, t)),
            Card.still("Text", "shaped, styled, wrapped", ImageExhibits.text(font)),
            Card.moving("Batch", "900 dots, one node", GroupExhibits::batch),
            Card.moving("Transforms", "groups and a camera", GroupExhibits::transforms),
            Card.moving("Clips", "to any shape", GroupExhibits::clips),
            Card.still("Layers", "opacity and blending", GroupExhibits.layers(font)),
            new Card(
                "Tags", "point at a shape", moment -> GroupExhibits.tags(font, moment.pointer()))));
  }
}
