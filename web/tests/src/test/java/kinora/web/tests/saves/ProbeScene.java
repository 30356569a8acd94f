package kinora.web.tests.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.web.tests.saves.Hero.Purse;

/** Autosaves its gold in two slots, obeys orders, and prints what it hears. It runs anywhere. */
final class ProbeScene implements Scene, CanonicalWrite {
  record Noise(String text) {}

  static final SaveSlot<Purse> PURSE = SaveSlot.of("purse", Purse.class);
  static final SaveSlot<Purse> SPARE = SaveSlot.of("spare", Purse.class);
  private static final SaveSlot<Noise> NOISE = SaveSlot.of("noise", Noise.class);
  private static final double NEVER = 10_000;

  final String language;
  int gold;
  int results;

  private int menus;
  private final Context context;
  private final Saves saves;
  private final Supplier<String> orders;
  private final Consumer<String> counter;

  ProbeScene(Context context, Supplier<String> orders, Consumer<String> counter) {
    this.context = context;
    this.orders = orders;
    this.counter = counter;
    saves = context.saves();
    language = context.language();
    Loaded<Purse> purse = saves.load(PURSE);
    gold = purse.orElse(new Purse(0)).gold();
    context.autosave(PURSE, NEVER, () -> new Purse(gold));
    context.autosave(SPARE, NEVER, () -> new Purse(gold));
    context.events().on(SaveResult.class, this::hear);
    System.out.println("language " + language);
    System.out.println("start " + purse.status() + " " + gold);
  }

  static AppConfig config(String id) {
    return AppConfig.of(id, MethodHandles.lookup())
        .withAnalytics(data -> AnalyticsSink.jsonLines(data.resolve("events.jsonl")));
  }

  private void hear(SaveResult result) {
    results++;
    System.out.println((result.slot() + ": " + result.outcome() + " " + result.message()).strip());
  }

  @Override
  public void update(double dt, Intents intents) {
    counter.accept("steps");
    byte[] order = context.host().inbox().read("order", () -> orders.get().getBytes(UTF_8));
    if (order.length > 0) {
      for (String each : new String(order, UTF_8).split(", ", -1)) {
        obey(each.split(" ", -1));
      }
      System.out.println("done");
    }
  }

  private void obey(String[] words) {
    switch (words[0]) {
      case "gold" -> gold = Integer.parseInt(words[1]);
      case "save" -> saves.save(PURSE, new Purse(gold), result -> counter.accept("callbacks"));
      case "load" -> print(saves.load(words.length == 1 ? PURSE : SPARE));
      case "names" -> System.out.println("names " + saves.names());
      case "noise" -> saves.save(NOISE, noise(Integer.parseInt(words[1])));
      case "saveHero" -> saves.save(Hero.SLOT, Hero.ADA);
      case "loadHero" ->
          System.out.println("hero is Ada " + Hero.ADA.equals(saves.load(Hero.SLOT).value().get()));
      case "track" -> context.analytics().track("wave", Map.of("gold", gold));
      case "menus" -> menus = Integer.parseInt(words[1]);
      case "safe" -> System.out.println("safe " + coveredSides());
      case "exit" -> System.exit(0);
      case "quit" -> context.host().quit();
      default -> throw new IllegalArgumentException("No order is " + words[0]);
    }
  }

  private String coveredSides() {
    Bounds all = context.host().visibleBounds();
    Rect safe = context.host().safeArea();
    return (safe.minX() > all.left() ? "left " : "")
        + (safe.maxY() < all.top() ? "top " : "")
        + (safe.maxX() < all.right() ? "right " : "")
        + "covered";
  }

  @Override
  public boolean onBackRequested() {
    System.out.println("back with menus " + menus);
    return menus-- > 0;
  }

  private static void print(Loaded<Purse> loaded) {
    System.out.println("loaded " + loaded.status() + " " + loaded.orElse(new Purse(0)).gold());
  }

  /** A browser may compress what it stores. */
  private static Noise noise(int length) {
    var random = new Random(1);
    var text = new StringBuilder();
    while (text.length() < length) {
      text.append((char) ('a' + random.nextInt(26)));
    }
    return new Noise(text.toString());
  }

  @Override
  public Node overlay() {
    counter.accept("draws");
    return Node.empty();
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.string(language).i32(gold).i32(results);
  }
}
