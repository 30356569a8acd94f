package kinora.engine.app.internal.particle;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.effects.Emitter;
import kinora.engine.assets.data.Data;

/**
 * Reads an emitter from TOML or JSON. Each field stands for the {@code with} method of its name.
 */
public final class EmitterFile implements AssetDecoder<Emitter> {
  record Fields(
      int version,
      Optional<Integer> count,
      Optional<Double> rate,
      Optional<List<Double>> life,
      Optional<List<Double>> speed,
      Optional<Double> direction,
      Optional<Double> spread,
      Optional<Double> radius,
      Optional<List<Double>> gravity,
      Optional<Double> drag,
      Optional<List<Double>> size,
      Optional<Double> sizeVariation,
      Optional<Double> spin,
      Optional<List<Color>> colors,
      Optional<Emitter.Look> look,
      Optional<String> image,
      Optional<Blend> blend) {}

  private interface PairSetter {
    Emitter set(Emitter emitter, double first, double second);
  }

  private static final AssetDecoder<Fields> TOML = Data.toml(Fields.class, MethodHandles.lookup());
  private static final AssetDecoder<Fields> JSON = Data.json(Fields.class, MethodHandles.lookup());

  @Override
  public Emitter decode(AssetFile file) throws IOException {
    boolean json = file.path().toLowerCase(Locale.ROOT).endsWith(".json");
    Fields fields = (json ? JSON : TOML).decode(file);
    if (fields.version != 1) {
      throw new IOException(
          "version is " + fields.version + ", but this engine reads emitters of version 1");
    }
    Emitter e = Emitter.of(fields.count.orElse(new EmitterValues().count));
    e = fields.rate.map(e::withRate).orElse(e);
    e = pair(e, "life", fields.life, Emitter::withLife);
    e = pair(e, "speed", fields.speed, Emitter::withSpeed);
    e = fields.direction.map(e::withDirection).orElse(e);
    e = fields.spread.map(e::withSpread).orElse(e);
    e = fields.radius.map(e::withRadius).orElse(e);
    e = pair(e, "gravity", fields.gravity, Emitter::withGravity);
    e = fields.drag.map(e::withDrag).orElse(e);
    e = pair(e, "size", fields.size, Emitter::withSize);
    e = fields.sizeVariation.map(e::withSizeVariation).orElse(e);
    e = fields.spin.map(e::withSpin).orElse(e);
    e = fields.colors.map(list -> list.toArray(new Color[0])).map(e::withColors).orElse(e);
    e = fields.look.map(e::withLook).orElse(e);
    e = fields.image.map(file::image).map(Sprite::of).map(e::withSprite).orElse(e);
    return fields.blend.map(e::withBlend).orElse(e);
  }

  private static Emitter pair(
      Emitter emitter, String name, Optional<List<Double>> field, PairSetter setter)
      throws IOException {
    if (field.isEmpty()) {
      return emitter;
    }
    List<Double> values = field.get();
    if (values.size() != 2) {
      throw new IOException(name + " must be two numbers, but is " + values);
    }
    return setter.set(emitter, values.get(0), values.get(1));
  }
}
