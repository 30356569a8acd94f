package kinora.bench.gpu;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.ByteBuffer;
import java.util.List;
import kinora.bench.draw.Scenes;

/** A swarm in libGDX, with the largest batch that it allows and the cheapest filter that fits. */
public final class GdxSide implements DeviceSide {
  private static final int LARGEST_BATCH = 8191;

  private final Swarm swarm;
  private final SpriteBatch batch;
  private final TextureRegion[] regions;
  private final Color background = new Color(Integer.rotateLeft(Scenes.BACKGROUND, 8));
  private final ByteBuffer pixels = ByteBuffer.allocateDirect(4 * WIDTH * HEIGHT);
  private int frame = 1;

  /** Gives each image its own texture, or packs them in one as a careful author would. */
  public GdxSide(Swarm swarm, boolean packed) {
    this.swarm = swarm;
    GdxContext.start(WIDTH, HEIGHT);
    batch = new SpriteBatch(LARGEST_BATCH);
    batch.getProjectionMatrix().setToOrtho2D(-WIDTH / 2f, -HEIGHT / 2f, WIDTH, HEIGHT);
    regions = new TextureRegion[swarm.images().size()];
    Texture atlas = texture(swarm.images());
    for (int i = 0; i < regions.length; i++) {
      regions[i] =
          packed
              ? new TextureRegion(atlas, i * swarm.size(), 0, swarm.size(), swarm.size())
              : new TextureRegion(texture(swarm.images().subList(i, i + 1)));
    }
  }

  @Override
  public void draw() {
    frame ^= 1;
    float size = swarm.size();
    float half = size / 2;
    ScreenUtils.clear(background);
    batch.begin();
    for (Swarm.Member sprite : swarm.frames().get(frame)) {
      TextureRegion region = regions[sprite.image()];
      float x = sprite.x() - half;
      float y = sprite.y() - half;
      if (sprite.radians() == 0 && sprite.scale() == 1) {
        batch.draw(region, x, y);
      } else {
        float degrees = sprite.radians() * MathUtils.radiansToDegrees;
        batch.draw(region, x, y, half, half, size, size, sprite.scale(), sprite.scale(), degrees);
      }
    }
    batch.end();
  }

  @Override
  public void finish() {
    Gdx.gl.glReadPixels(0, 0, WIDTH, HEIGHT, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels);
  }

  @Override
  public int[] pixels() {
    finish();
    int[] argb = new int[WIDTH * HEIGHT];
    for (int i = 0; i < argb.length; i++) {
      argb[i] =
          0xFF000000 | pixels.getInt(4 * ((HEIGHT - 1 - i / WIDTH) * WIDTH + i % WIDTH)) >>> 8;
    }
    return argb;
  }

  private Texture texture(List<int[]> row) {
    var pixmap = new Pixmap(swarm.size() * row.size(), swarm.size(), Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    for (int x = 0; x < pixmap.getWidth(); x++) {
      int[] argb = row.get(x / swarm.size());
      for (int y = 0; y < swarm.size(); y++) {
        pixmap.drawPixel(x, y, Integer.rotateLeft(argb[y * swarm.size() + x % swarm.size()], 8));
      }
    }
    var texture = new Texture(pixmap);
    Texture.TextureFilter filter =
        swarm.filtered() ? Texture.TextureFilter.Linear : Texture.TextureFilter.Nearest;
    texture.setFilter(filter, filter);
    return texture;
  }
}
