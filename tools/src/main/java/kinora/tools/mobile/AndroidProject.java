package kinora.tools.mobile;

import java.awt.Color;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import kinora.tools.project.GameProject;
import kinora.tools.project.GoalFailure;

/** The project for Android Studio. */
record AndroidProject(GameProject game, PhoneOrientation orientation, PhoneIcon icon)
    implements PhoneProject {
  private static final String BUILD = "app/build.gradle";
  private static final String MAIN = "app/src/main/";
  private static final String RES = MAIN + "res/";
  private static final Map<String, Double> DENSITIES =
      Map.of("mdpi", 1.0, "hdpi", 1.5, "xhdpi", 2.0, "xxhdpi", 3.0, "xxxhdpi", 4.0);

  AndroidProject {
    if (!SourceVersion.isName(game.id())) {
      throw new GoalFailure(
          "On Android the game's id names a package, so none of its words may be one of Java's"
              + " own, but it is '"
              + game.id()
              + "'");
    }
  }

  @Override
  public String platform() {
    return "android";
  }

  @Override
  public void customize(ProjectFiles files) throws IOException {
    files.replace(
        RES + "values/strings.xml",
        ">" + ProjectFiles.DRAFT_NAME + "<",
        " formatted=\"false\">" + resourceText(game.name()) + "<");
    files.replace(BUILD, "versionName \"1\\.0\"", "versionName '" + groovyVersion() + "'");
    files.insertBefore(
        "gradle.properties",
        "# AndroidX package",
        """
        # Without this, a build on Windows refuses a folder whose path is not ASCII.
        android.overridePathCheck=true

        """);
    files.write(
        MAIN + "java/" + game.id().replace('.', '/') + "/MainActivity.java",
        ProjectFiles.template("MainActivity.java.txt").replace("GAME_ID", game.id()));
    lockOrientation(files);
    replaceIcon(files);
    replaceSplash(files);
  }

  @Override
  public boolean hasVersion(ProjectFiles files) throws IOException {
    return files.has(BUILD, "versionName[ =]+['\"]" + Pattern.quote(groovyVersion()) + "['\"]");
  }

  @Override
  public boolean hasId(ProjectFiles files) throws IOException {
    return files.has(BUILD, "applicationId[ =]+['\"]" + Pattern.quote(game.id()) + "['\"]");
  }

  private void lockOrientation(ProjectFiles files) throws IOException {
    String manifest = MAIN + "AndroidManifest.xml";
    // Since Android 16, only a game keeps its orientation on a large screen.
    files.insertBefore(manifest, "android:icon=", "android:appCategory=\"game\"\n        ");
    String lock =
        switch (orientation) {
          case LANDSCAPE -> "sensorLandscape";
          case PORTRAIT -> "sensorPortrait";
          case ANY -> "unspecified";
        };
    files.insertBefore(
        manifest,
        "android:launchMode=",
        "android:screenOrientation=\"" + lock + "\"\n            ");
  }

  private void replaceIcon(ProjectFiles files) throws IOException {
    files.delete(RES + "drawable-v24");
    files.delete(RES + "drawable/ic_launcher_background.xml");
    files.replace(RES + "values/ic_launcher_background.xml", "#FFFFFF", hex(icon.ground()));
    for (Map.Entry<String, Double> density : DENSITIES.entrySet()) {
      String name = RES + "mipmap-" + density.getKey() + "/ic_launcher";
      double scale = density.getValue();
      files.write(icon.rounded((int) (48 * scale), 0.3), name + ".png");
      files.write(icon.rounded((int) (48 * scale), 1), name + "_round.png");
      files.write(icon.layer((int) (108 * scale), (int) (72 * scale)), name + "_foreground.png");
    }
  }

  /** Since Android 12, the system draws the app's icon on the splash screen by itself. */
  private static void replaceSplash(ProjectFiles files) throws IOException {
    files.delete(RES + "drawable/splash.png");
    for (String density : DENSITIES.keySet()) {
      files.delete(RES + "drawable-land-" + density);
      files.delete(RES + "drawable-port-" + density);
    }
    String styles = RES + "values/styles.xml";
    files.replace(
        styles,
        "<item name=\"android:background\">@drawable/splash</item>",
        "<item name=\"windowSplashScreenBackground\">%s</item>\n".formatted(hex(PhoneIcon.DARK))
            + "        <item name=\"windowSplashScreenAnimatedIcon\">@mipmap/ic_launcher</item>");
    // An older web view is kept clear of a notch, and this shows beside it.
    files.insertBefore(
        styles,
        "<item name=\"windowActionBar\">",
        "<item name=\"android:windowBackground\">@android:color/black</item>\n        ");
  }

  private String groovyVersion() {
    return game.version().replaceAll("[\\\\']", "\\\\$0");
  }

  /** Android reads quotes, a leading {@code @} or {@code ?} and runs of spaces after the XML. */
  private static String resourceText(String text) {
    String escaped = text.replaceAll("[\\\\'\"]|^[@?]", "\\\\$0");
    return ProjectFiles.xmlText(
        escaped.matches("(?sU).*(\\s\\s|[^\\S ]).*") ? '"' + escaped + '"' : escaped);
  }

  private static String hex(Color color) {
    return "#%06X".formatted(color.getRGB() & 0xFFFFFF);
  }
}
