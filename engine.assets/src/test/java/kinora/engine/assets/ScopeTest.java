package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.library.AssetLibrary;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScopeTest {
  /** Follows a file that holds the name of the next, to the one that says "end". */
  private enum Chain implements AssetDecoder<String> {
    INSTANCE;

    @Override
    public String decode(AssetFile file) {
      return file.text().equals("end") ? file.path() : file.load(file.text(), this);
    }
  }

  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void writeFiles() {
    files = new Fixture(folder.resolve("my game")).with("art/Hero.png", Fixture.solid(2, 2, -1));
    files.with("a.txt", "a").with("b.txt", "b");
  }

  @Test
  void aLoadIsCachedUntilItsLastHolderCloses() {
    try (AssetScope root = files.open()) {
      AssetScope first = root.child();
      AssetScope second = root.child();
      Image hero = first.image("art/Hero.png");
      assertSame(hero, second.image("art/Hero.png"));
      first.close();
      assertSame(hero, second.image("art/Hero.png"));
      second.close();
      assertNotSame(hero, root.image("art/Hero.png"));
      assertThrows(IllegalStateException.class, () -> first.image("art/Hero.png"));
    }
  }

  @Test
  void aBackgroundLoadEndsWhateverItsDecoderThrows() {
    var undeclared = new Exception("as another JVM language may throw");
    AssetDecoder<String> failing =
        file -> {
          throw Throwables.unchanged(undeclared);
        };
    try (AssetScope root = files.open()) {
      AssetLoad<String> load = root.loadLater("a.txt", failing);
      assertSame(
          undeclared,
          assertTimeoutPreemptively(
              Duration.ofSeconds(30), () -> assertThrows(Exception.class, load::get)));
    }
  }

  @Test
  void closingFreesChildrenAndHoldsWhatIsReferredTo() {
    List<String> closed = new ArrayList<>();
    AssetDecoder<AutoCloseable> leaf = file -> () -> closed.add(file.path());
    AssetDecoder<AutoCloseable> branch =
        file -> {
          file.load("b.txt", leaf);
          return () -> closed.add(file.path());
        };
    try (AssetScope root = files.open()) {
      AssetScope level = root.child();
      level.load("a.txt", branch);
      root.child().child().load("a.txt", branch);
      level.close();
      assertEquals(List.of(), closed);
    }
    assertEquals(List.of("a.txt", "b.txt"), closed);
  }

  @Test
  void badPathsAreRefusedByName() {
    new Fixture(folder).with("secret.txt", "s");
    try (AssetScope assets = files.open()) {
      refused(() -> assets.text("../secret.txt"), "../secret.txt", "leave the root");
      refused(() -> assets.text("art/../../secret.txt"), "leave the root");
      refused(() -> assets.text(folder.resolve("secret.txt").toString()), "absolute");
      refused(() -> assets.text("C:/a.txt"), "absolute");
      refused(() -> assets.image("art\\Hero.png"), "forward slashes");
      refused(() -> assets.text(""), "empty");
      refused(() -> assets.text("a\0b"), "cannot name");
      refused(() -> assets.image("Art/hero.PNG"), "\"art/Hero.png\"", "letter case");
      refused(() -> assets.image("none.png"), "none.png", "looked in", "my game");
      refused(() -> assets.bytes("art"), "not found");
    }
  }

  @Test
  void aLinkOutOfTheRootIsRefused() throws IOException {
    new Fixture(folder).with("secret.txt", "s");
    Files.createSymbolicLink(files.folder().resolve("link.txt"), folder.resolve("secret.txt"));
    try (AssetScope assets = files.open()) {
      refused(() -> assets.text("link.txt"), "link that leaves");
    }
  }

  @Test
  void referencesAreRelativeAndCyclesAreRefused() {
    files.with("maps/one", "..\\art/./two").with("art/two", "end").with("out", "../x");
    files.with("ping", "pong").with("pong", "ping").with("lost", "nowhere");
    for (int i = 0; i < 300; i++) {
      files.with("deep/" + i, String.valueOf(i + 1));
    }
    try (AssetScope assets = files.open()) {
      assertEquals("art/two", assets.load("maps/one", Chain.INSTANCE));
      refused(() -> assets.load("out", Chain.INSTANCE), "out", "leaves the root");
      refused(() -> assets.load("ping", Chain.INSTANCE), "ping", "pong", "cycle");
      refused(() -> assets.load("lost", Chain.INSTANCE), "lost: needs nowhere: not found");
      refused(() -> assets.load("deep/0", Chain.INSTANCE), "limit of 256");
    }
  }

  @Test
  void textIgnoresBomAndLineEndsAndNamesAnotherEncoding() {
    files.with("windows", "\uFEFF名\r\nb\r\n");
    files.with("latin", "é".getBytes(StandardCharsets.ISO_8859_1));
    files.with("wide", "ab".getBytes(StandardCharsets.UTF_16LE));
    try (AssetScope assets = files.open()) {
      assertEquals("名\nb\n", assets.text("windows"));
      refused(() -> assets.text("latin"), "not UTF-8");
      refused(() -> assets.text("wide"), "UTF-16");
    }
  }

  @Test
  void aDecodersFailureNamesTheFileAndKeepsTheCause() {
    try (AssetScope assets = files.open()) {
      var e = refused(() -> assets.load("a.txt", f -> Integer.valueOf(f.text())), "a.txt", "\"a\"");
      assertEquals(NumberFormatException.class, e.getCause().getClass());
      assertEquals("a.txt", e.path());
    }
  }

  @Test
  void aFilePastTheLimitIsNotRead() throws IOException {
    try (var file = new RandomAccessFile(files.folder().resolve("big").toFile(), "rw")) {
      file.setLength((256 << 20) + 1);
    }
    try (AssetScope assets = files.open()) {
      refused(() -> assets.bytes("big"), "256 MiB");
    }
  }

  @Test
  void theLaterFolderWinsAndListsMerge() {
    var later = new Fixture(folder.resolve("later")).with("a.txt", "new").with("art/x/y", "y");
    try (var assets =
        Assets.open(AssetSource.folder(files.folder()), AssetSource.folder(later.folder()))) {
      assertEquals("new", assets.text("a.txt"));
      assertEquals(List.of("art/Hero.png", "art/x/y"), assets.list("art"));
      assertEquals(List.of("a.txt", "art/Hero.png", "art/x/y", "b.txt"), assets.list(""));
      assertEquals(List.of(), assets.list("Art"));
      assertTrue(assets.exists("b.txt"));
      assertFalse(assets.exists("B.txt"));
    }
  }

  @Test
  void resourcesAreFoundInAClassFolderAndInAJar() {
    try (var assets = Assets.open(AssetSource.module(ScopeTest.class, "kinora/engine/assets"))) {
      assertEquals((byte) 0xCA, assets.bytes("ScopeTest.class")[0]);
    }
    try (var assets = Assets.open(AssetSource.module(Test.class, "org/junit/jupiter/"))) {
      assertTrue(assets.list("api/io").contains("api/io/TempDir.class"));
      refused(() -> assets.bytes("api/test.class"), "api/Test.class");
    }
  }

  @Test
  void resourcesAreFoundInAModuleOfTheRuntimeImage() {
    try (var assets = Assets.open(AssetSource.module(String.class, "java/lang"))) {
      assertEquals((byte) 0xCA, assets.bytes("String.class")[0]);
      refused(() -> assets.bytes("None.class"), "module java.base");
    }
  }

  @Test
  void aBackgroundLoadIsDoneOnlyWhenTheFrameDeliversIt() {
    try (var library = AssetLibrary.open(List.of(AssetSource.folder(files.folder())))) {
      AssetScope assets = library.root();
      List<Thread> calls = new ArrayList<>();
      AssetLoad<Image> good = assets.imageLater("art/Hero.png");
      AssetLoad<Image> bad = assets.imageLater("a.txt");
      good.whenDone(load -> calls.add(Thread.currentThread()));
      assertSame(good.get(), assets.image("art/Hero.png"));
      assertFalse(good.isDone());
      assertEquals(0, assets.progress());
      library.deliver(0);
      assertEquals(List.of(Thread.currentThread()), calls);
      assertEquals(0.5, assets.progress());
      assertArrayEquals(new int[] {1}, library.started());
      library.deliver(1);
      assertTrue(bad.isDone());
      refused(bad::get, "a.txt", "not a PNG");
      assertEquals(1, assets.progress());
    }
  }

  @Test
  void aClosedScopeCallsNobodyBack() {
    try (var library = AssetLibrary.open(List.of(AssetSource.folder(files.folder())))) {
      List<Object> calls = new ArrayList<>();
      AssetScope level = library.root().child();
      level.imageLater("art/Hero.png").whenDone(calls::add);
      level.close();
      library.deliver(0);
      assertEquals(List.of(), calls);
    }
  }
}
