package kinora.tools.mobile;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kinora.tools.project.GameProject;

/** The project for Xcode. */
final class IosProject implements PhoneProject {
  /** The first whose web view has WebAssembly's {@code try_table}. */
  private static final String OLDEST = "18.4";

  private static final String XCODE = "App/App.xcodeproj/project.pbxproj";
  private static final String INFO = "App/App/Info.plist";
  private static final String IMAGES = "App/App/Assets.xcassets/";
  private static final String PRIVACY = "PrivacyInfo.xcprivacy";

  private final String name;
  private final String id;
  private final String version;
  private final PhoneOrientation orientation;
  private final PhoneIcon icon;

  IosProject(GameProject game, PhoneOrientation orientation, PhoneIcon icon) {
    id = game.id();
    name = game.name();
    version = game.versionNumbers().stream().map(String::valueOf).collect(Collectors.joining("."));
    this.orientation = orientation;
    this.icon = icon;
  }

  @Override
  public String platform() {
    return "ios";
  }

  @Override
  public void customize(ProjectFiles files) throws IOException {
    // Xcode expands $(NAME), ${NAME}, $[NAME] and $NAME, and reads $$ as one dollar sign.
    String literal = name.replaceAll("\\$(?=[({\\[$A-Z_])", "\\$\\$");
    files.replace(INFO, ProjectFiles.DRAFT_NAME, ProjectFiles.xmlText(literal));
    files.replace(XCODE, "(?<=MARKETING_VERSION = )[^;]+", version);
    // The target's setting, and not the project's: Capacitor copies that into a Package.swift of
    // Swift 5.9, which has no name for iOS 18.
    files.replace(XCODE, "(?<=IPHONEOS_DEPLOYMENT_TARGET = )[^;]+(?=;\\s+LD_RUNPATH)", OLDEST);
    lockOrientation(files);
    addPrivacyManifest(files);
    files.write(icon.opaque(1024), IMAGES + "AppIcon.appiconset/AppIcon-512@2x.png");
    String splash = IMAGES + "Splash.imageset/splash-2732x2732";
    files.write(icon.splash(2732), splash + ".png", splash + "-1.png", splash + "-2.png");
  }

  @Override
  public boolean hasVersion(ProjectFiles files) throws IOException {
    String needed = Pattern.quote(version.replaceAll("(\\.0)+$", ""));
    return files.has(XCODE, "MARKETING_VERSION = " + needed + "(\\.0)*;");
  }

  @Override
  public boolean hasId(ProjectFiles files) throws IOException {
    return files.has(XCODE, "PRODUCT_BUNDLE_IDENTIFIER = \"?" + Pattern.quote(id) + "\"?;");
  }

  private void lockOrientation(ProjectFiles files) throws IOException {
    if (orientation == PhoneOrientation.ANY) {
      return;
    }
    String other = orientation == PhoneOrientation.LANDSCAPE ? "Portrait" : "Landscape";
    files.replace(INFO, "\\s*<string>UIInterfaceOrientation" + other + "\\w*</string>", "");
    // An iPad's app that shares the screen must turn every way.
    files.insertBefore(
        INFO,
        "<key>UISupportedInterfaceOrientations</key>",
        "<key>UIRequiresFullScreen</key>\n\t<true/>\n\t");
  }

  /** The App Store wants a reason for reading files' times, which the Filesystem plugin can do. */
  private static void addPrivacyManifest(ProjectFiles files) throws IOException {
    files.write("App/App/" + PRIVACY, ProjectFiles.template(PRIVACY));
    String file = "4B494E4F5241000000000001 /* " + PRIVACY + " */";
    String resource = "4B494E4F5241000000000002 /* " + PRIVACY + " in Resources */";
    files.insertBefore(
        XCODE,
        "/\\* End PBXFileReference ",
        "\t\t%s = {isa = PBXFileReference; lastKnownFileType = text.xml; path = %s;"
                .formatted(file, PRIVACY)
            + " sourceTree = \"<group>\"; };\n");
    files.insertBefore(
        XCODE,
        "/\\* End PBXBuildFile ",
        "\t\t%s = {isa = PBXBuildFile; fileRef = %s; };\n".formatted(resource, file));
    for (String entry : List.of(file, resource)) {
      // Each goes into the list that has config.xml in the same role.
      String role = entry.substring(entry.indexOf(PRIVACY) + PRIVACY.length());
      files.insertBefore(
          XCODE, "\\w{24}" + Pattern.quote(" /* config.xml" + role + ","), entry + ",\n\t\t\t\t");
    }
  }
}
