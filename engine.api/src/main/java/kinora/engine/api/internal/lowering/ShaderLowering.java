package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.drawlist.ShaderTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.node.ShaderNode;
import kinora.engine.api.internal.node.SpriteNode;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.api.scene.Filter;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.Texels;
import kinora.engine.shader.internal.code.Uniform;
import org.jspecify.annotations.Nullable;

/** Records shaded draws. Each lies over {@link #frame}, the square of uv on the surface. */
final class ShaderLowering {
  /** The steepness of an edge that is not smoothed, in cover for each pixel. */
  private static final double HARD = 4096;

  /** The farthest that the centre of a pixel lies from a line that touches it. */
  private static final double TOUCHING = 0.71;

  /** Keeps rounding from adding a row or column of pixels to an extent. */
  private static final double SLACK = 1e-6;

  private final ListRecorder canvas;
  private final SpriteLowering sprites;
  private final RunawayProbe probe;
  private final ShaderTexture[] textures = new ShaderTexture[ShaderLimits.SAMPLERS];
  private final int[] words = new int[DrawWords.COUNT + ShaderLimits.NUMBERS];
  private final Affine frame = new Affine();
  private final Affine quad = new Affine();
  private final Affine map = new Affine();

  /** The pixels between the frame's sides, for u and for v. */
  private double acrossU;

  private double acrossV;

  ShaderLowering(ListRecorder canvas, SpriteLowering sprites) {
    this.canvas = canvas;
    this.sprites = sprites;
    probe = new RunawayProbe(canvas.frame);
    Arrays.setAll(textures, slot -> new ShaderTexture());
  }

  /** Lets go of the last frame's programs and images. */
  void beginFrame() {
    probe.beginFrame();
    for (ShaderTexture texture : textures) {
      texture.clear();
    }
  }

  void fill(ShaderNode node, Affine m, int alpha, boolean linear) {
    double width = node.maxX() - node.minX();
    double height = node.maxY() - node.minY();
    frame.product(m, width, 0, 0, height, node.minX(), node.minY());
    if (begin(node.shader, width, height, linear) && coverLikeASprite(0, 0, false, alpha)) {
      record(node.shader);
    }
  }

  /** Draws a sprite through a shader, which reads its image where that lies. */
  void sprite(
      BoundShader shader,
      SpriteNode node,
      Affine m,
      double reachX,
      double reachY,
      int alpha,
      boolean linear) {
    StyledSprite sprite = node.sprite;
    double bottom = node.y + sprite.startY() + sprite.spanY();
    frame.product(m, sprite.spanX(), 0, 0, -sprite.spanY(), node.x + sprite.startX(), bottom);
    boolean reaches = reachX + reachY > 0;
    if (!begin(shader, sprite.width(), sprite.height(), linear)
        || !coverLikeASprite(
            reachX / sprite.width(), reachY / sprite.height(), sprite.hardEdges(), alpha)) {
      return;
    }
    boolean sharp = sprites.isWhole() || sprite.hardEdges();
    if (reaches && sharp) {
      // The image's edge lies inside the draw, and takes the same side of a tie as a sprite's.
      frame.tx -= HardEdgeStrips.TIE_X;
      frame.ty -= HardEdgeStrips.TIE_Y;
    }
    Uniform source = source(shader);
    if (source != null) {
      readSprite(source, sprite, reaches && sharp, isUnfiltered(shader, source));
      if (!textures[source.slot()].repeats) {
        // With no reach the draw's own edge is the sprite's, and must not be faded twice.
        double slack = reaches ? 0 : sharp ? 1.0 / 16 : 0.75;
        edge(DrawWords.SOURCE_EDGE, 0, 0, slack, sharp ? HARD : reaches ? 1 : 2);
      }
    }
    if (!record(shader)) {
      sprites.draw(sprite, node.x, node.y, m, alpha * 0x01010101, linear);
    }
  }

  /** Draws a picture of a node through a shader, on each pixel that comes within a reach of it. */
  void picture(BoundShader shader, ShadedNode node, double reach, int alpha, boolean linear) {
    double width = node.width;
    double height = node.height;
    frame.set(node.frame);
    if (!begin(shader, width, height, linear)) {
      return;
    }
    widen(reach / width, reach / height);
    double x = quad.x(0.5, 0.5);
    double y = quad.y(0.5, 0.5);
    double halfWidth = quad.boxWidth(0.5, 0.5) - SLACK;
    double halfHeight = quad.boxHeight(0.5, 0.5) - SLACK;
    if (!canvas.extent.cover(
        x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, canvas.view)) {
      return;
    }
    put(DrawWords.OPACITY, alpha / 255.0);
    put(DrawWords.SMOOTHED, frame.keepsAxes() ? 0 : 1);
    edge(DrawWords.EDGE, reach / width, reach / height, TOUCHING, HARD);
    Uniform source = source(shader);
    if (source != null) {
      readPicture(source, node);
    }
    Target picture = node.picture;
    if (!record(shader) && picture != null) {
      PixelBox at = node.at;
      quad.set(at.width(), 0, 0, at.height(), at.left, at.top);
      sprites.target(picture, quad, alpha * 0x01010101, 0, false);
    }
  }

  private void readPicture(Uniform source, ShadedNode node) {
    ShaderTexture texture = textures[source.slot()];
    boolean repeats = texture.repeats;
    texture.clear();
    PixelBox region = texture.region;
    Target picture = node.picture;
    if (picture != null) {
      texture.bitmap = picture;
      texture.repeats = repeats;
      region.set(0, 0, picture.width(), picture.height());
      if (repeats || node.drawsEdgesOut) {
        node.keepWholePixels(region);
      }
    }
    put(source.word(), Math.max(1, Math.rint(node.texelsU)));
    put(source.word() + 1, Math.max(1, Math.rint(node.texelsV)));
    double x = frame.tx - node.at.left - region.left;
    double y = frame.ty - node.at.top - region.top;
    put(DrawWords.SOURCE_MAP, map.set(frame.a, frame.b, frame.c, frame.d, x, y));
  }

  /**
   * Sets the words and textures that do not depend on the extent. Returns whether any pixel shows.
   */
  private boolean begin(BoundShader shader, double width, double height, boolean linear) {
    double area = Math.abs(frame.determinant());
    if (!(area > 1e-6) || !frame.fitsFloats()) {
      return false;
    }
    acrossU = area / Math.sqrt(frame.c * frame.c + frame.d * frame.d);
    acrossV = area / Math.sqrt(frame.a * frame.a + frame.b * frame.b);
    ShaderProgram program = shader.program();
    System.arraycopy(program.words, 0, words, 0, program.words.length);
    for (int slot = 0; slot < program.samplers; slot++) {
      textures[slot].clear();
      textures[slot].linear = linear;
    }
    put(DrawWords.NODE_SIZE, width);
    put(DrawWords.NODE_SIZE + 1, height);
    put(DrawWords.SOURCE_EDGE, 1);
    put(DrawWords.SOURCE_EDGE + 2, 1);
    tint(-1, 0);
    for (int i = 0; i < shader.settings(); i++) {
      BoundShader.Setting setting = shader.setting(i);
      Uniform uniform = setting.in(program);
      if (uniform != null && uniform.holds() == Uniform.Holds.SAMPLER) {
        read(uniform, setting);
      } else if (uniform != null) {
        System.arraycopy(setting.words, 0, words, uniform.word(), setting.words.length);
      }
    }
    return true;
  }

  private void read(Uniform sampler, BoundShader.Setting setting) {
    ShaderTexture texture = textures[sampler.slot()];
    texture.repeats = setting.repeats;
    texture.linear = setting.filter == null ? texture.linear : setting.filter == Filter.LINEAR;
    if (setting.picture != null) {
      read(sampler, setting.picture, 0, 0);
    }
  }

  private void read(Uniform sampler, BitmapImage picture, int halvingsX, int halvingsY) {
    ShaderTexture texture = textures[sampler.slot()];
    texture.bitmap = SpriteLowering.select(picture, halvingsX, halvingsY, texture.region);
    put(sampler.word(), picture.width());
    put(sampler.word() + 1, picture.height());
    if (sampler.name().equals(Uniform.SOURCE)) {
      int height = texture.region.height();
      put(DrawWords.SOURCE_MAP, map.set(texture.region.width(), 0, 0, -height, 0, height));
    }
  }

  /** Makes the source show what the sprite would: its reduced copy, its tint and its ties. */
  private void readSprite(Uniform source, StyledSprite sprite, boolean untied, boolean exact) {
    BitmapImage picture = sprite.picture();
    int halvingsX =
        exact ? 0 : SpriteLowering.halvings(frame.a * frame.a + frame.b * frame.b, picture.width());
    int halvingsY =
        exact
            ? 0
            : SpriteLowering.halvings(frame.c * frame.c + frame.d * frame.d, picture.height());
    read(source, picture, halvingsX, halvingsY);
    tint(sprite.tint(), sprite.added());
    ShaderTexture texture = textures[source.slot()];
    texture.linear |= (halvingsX | halvingsY) != 0;
    if (!texture.linear) {
      map.tx -= Texels.TIE;
      map.ty += Texels.TIE;
      put(DrawWords.SOURCE_MAP, map);
      frame.tx -= untied ? 0 : HardEdgeStrips.TIE_X;
      frame.ty -= untied ? 0 : HardEdgeStrips.TIE_Y;
    }
  }

  /** Returns whether the game itself asked for a sampler's own texels. */
  private static boolean isUnfiltered(BoundShader shader, Uniform sampler) {
    for (int i = 0; i < shader.settings(); i++) {
      BoundShader.Setting setting = shader.setting(i);
      Uniform set = setting.filter == Filter.NEAREST ? setting.in(shader.program()) : null;
      if (set != null && set.slot() == sampler.slot()) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Uniform source(BoundShader shader) {
    Uniform source = shader.program().uniforms.get(Uniform.SOURCE);
    return source != null && source.holds() == Uniform.Holds.SAMPLER ? source : null;
  }

  private void tint(int premultiplied, int added) {
    double alpha = premultiplied >>> 24;
    put(DrawWords.SOURCE_TINT + 3, alpha / 255);
    for (int i = 0; i < 3; i++) {
      put(DrawWords.SOURCE_TINT + i, (premultiplied >> 16 - 8 * i & 255) / Math.max(1, alpha));
      put(DrawWords.SOURCE_ADDED + i, (added >> 16 - 8 * i & 255) / 255.0);
    }
  }

  /** Finds the extent and edges of the frame with margins in uv, and returns whether it shows. */
  private boolean coverLikeASprite(double marginU, double marginV, boolean hard, int alpha) {
    widen(marginU, marginV);
    if (!sprites.covers(quad, hard)) {
      return false;
    }
    boolean smoothed = !sprites.isWhole();
    // One that is thinner than a pixel covers none wholly.
    double mostU = smoothed && !hard ? Math.min(1, acrossU * (1 + 2 * marginU)) : 1;
    double mostV = smoothed && !hard ? Math.min(1, acrossV * (1 + 2 * marginV)) : 1;
    put(DrawWords.OPACITY, alpha / 255.0 * mostU * mostV);
    put(DrawWords.SMOOTHED, smoothed ? 1 : 0);
    side(DrawWords.EDGE, acrossU, marginU, (1 - mostU) / 2, hard ? HARD : 1 / mostU);
    side(DrawWords.EDGE + 2, acrossV, marginV, (1 - mostV) / 2, hard ? HARD : 1 / mostV);
    return true;
  }

  private void widen(double marginU, double marginV) {
    quad.product(frame, 1 + 2 * marginU, 0, 0, 1 + 2 * marginV, -marginU, -marginV);
  }

  private void edge(int word, double marginU, double marginV, double pixels, double steepness) {
    side(word, acrossU, marginU, pixels, steepness);
    side(word + 2, acrossV, marginV, pixels, steepness);
  }

  /**
   * Sets a pair of sides whose cover is a half at a margin in uv, and then some pixels, outside.
   */
  private void side(int word, double across, double margin, double pixels, double steepness) {
    put(word, ((0.5 + margin) * across + pixels) * steepness + 0.5);
    put(word + 1, across * steepness);
  }

  /** Returns false, having recorded nothing, if the shader would take too long. */
  private boolean record(BoundShader shader) {
    PixelBox extent = canvas.extent;
    frame.tx -= extent.left;
    frame.ty -= extent.top;
    map.invert(frame);
    put(DrawWords.UV, map);
    double width = Math.sqrt(frame.a * frame.a + frame.b * frame.b);
    double height = Math.sqrt(frame.c * frame.c + frame.d * frame.d);
    put(DrawWords.FRAG_COORD, map.product(quad.set(width, 0, 0, height, 0, 0), map));
    ShaderProgram program = shader.program();
    if (!probe.allows(shader, words, textures, extent)) {
      return false;
    }
    canvas.list.shadings().add(program, words, textures, extent);
    canvas.touch();
    return true;
  }

  private void put(int first, Affine m) {
    put(first, m.a);
    put(first + 1, m.c);
    put(first + 2, m.tx);
    put(first + 3, m.b);
    put(first + 4, m.d);
    put(first + 5, m.ty);
  }

  private void put(int word, double number) {
    words[word] = Float.floatToRawIntBits((float) number);
  }
}
