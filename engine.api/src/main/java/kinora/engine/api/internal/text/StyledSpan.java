package kinora.engine.api.internal.text;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import org.jspecify.annotations.Nullable;

/** A span. The outline's stroke is in ems, and half of it lies under the glyph. */
public record StyledSpan(
    LayoutSpan piece,
    @Nullable StyledSprite sprite,
    @Nullable Color color,
    @Nullable Stroke outline,
    Color outlineColor)
    implements Span {

  public static Span of(String characters, Font font, double size) {
    Objects.requireNonNull(characters, "characters");
    Require.positive("a font's size", size);
    var faces = (FaceList) Objects.requireNonNull(font, "font");
    var piece = new LayoutSpan(characters, faces, size, 0, 0);
    return new StyledSpan(piece, null, null, null, Color.TRANSPARENT);
  }

  public static Span of(Sprite source) {
    var sprite = (StyledSprite) source;
    double top = Math.max(sprite.startY(), sprite.startY() + sprite.spanY());
    var piece = new LayoutSpan("\uFFFC", null, sprite.width(), top, sprite.height() - top);
    return new StyledSpan(piece, sprite, null, null, Color.TRANSPARENT);
  }

  @Override
  public String characters() {
    return piece.characters();
  }

  @Override
  public Span withColor(Color other) {
    return new StyledSpan(
        piece, sprite, Objects.requireNonNull(other, "color"), outline, outlineColor);
  }

  @Override
  public Span withOutline(Color other, double width) {
    boolean drawn = Require.nonNegative("an outline's width", width) > 0 && sprite == null;
    Stroke stroke = drawn ? Stroke.of(2 * width / piece.size()) : null;
    return new StyledSpan(piece, sprite, color, stroke, Objects.requireNonNull(other, "color"));
  }
}
