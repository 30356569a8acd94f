// Reads the starter's new projects for phones with the parsers that Capacitor brings.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");

const [folder, name] = process.argv.slice(2);
const installed = require("node:module").createRequire(path.resolve(folder, "package.json"));
const [plist, xcode, xml2js] = ["plist", "xcode", "xml2js"].map(installed);
process.chdir(folder);

const ID = "com.example.mygame";
const text = (file) => fs.readFileSync(file, "utf8");
const xml = (file) => xml2js.parseStringPromise(text(file));

function png(file) {
  const bytes = fs.readFileSync(file);
  return { side: bytes.readUInt32BE(16), alpha: (bytes[25] & 4) !== 0 };
}

/** Reads a string as Android does, once it is out of the XML. */
function androidText(source) {
  assert.doesNotMatch(source, /^[@?]/);
  let quoted = false;
  return source.replace(/\\(.)|"|'|\s+/g, (found, escaped) => {
    if (escaped) return { n: "\n", t: "\t" }[escaped] ?? escaped;
    if (found === '"') return ((quoted = !quoted), "");
    assert.ok(quoted || found !== "'");
    return quoted ? found : " ";
  });
}

async function checkAndroid() {
  const main = "android/app/src/main";
  const { resources } = await xml(`${main}/res/values/strings.xml`);
  for (const key of ["app_name", "title_activity_main"]) {
    assert.equal(androidText(resources.string.find((each) => each.$.name === key)._), name);
  }
  const [application] = (await xml(`${main}/AndroidManifest.xml`)).manifest.application;
  assert.equal(application.activity[0].$["android:screenOrientation"], "sensorLandscape");
  assert.match(text("android/app/build.gradle"), RegExp(`applicationId "${ID}"`));
  assert.match(text("android/app/build.gradle"), /versionName '1\.0\.0'/);
  assert.match(text("android/capacitor.settings.gradle"), /'\.\.\/node_modules\/.*filesystem/);
  assert.equal(png(`${main}/res/mipmap-hdpi/ic_launcher.png`).side, 72);
  assert.equal(png(`${main}/res/mipmap-xxxhdpi/ic_launcher_foreground.png`).side, 432);
  assert.deepEqual(fs.globSync(`${main}/res/drawable*/*`), []);
  assert.equal(JSON.parse(text(`${main}/assets/capacitor.config.json`)).appName, name);
}

function checkIos() {
  const info = plist.parse(text("ios/App/App/Info.plist"));
  const expanded = info.CFBundleDisplayName.replace(/\$\$|\$\(\w+\)/g, (found) =>
    found === "$$" ? "$" : "",
  );
  assert.equal(expanded, name);
  assert.deepEqual(info.UISupportedInterfaceOrientations, [
    "UIInterfaceOrientationLandscapeLeft",
    "UIInterfaceOrientationLandscapeRight",
  ]);
  const project = xcode.project("ios/App/App.xcodeproj/project.pbxproj").parseSync();
  assert.equal(project.getBuildProperty("PRODUCT_BUNDLE_IDENTIFIER"), ID);
  assert.equal(project.getBuildProperty("MARKETING_VERSION"), "1.0.0");
  for (const build of ["Debug", "Release"]) {
    const oldest = project.getBuildProperty("IPHONEOS_DEPLOYMENT_TARGET", build, "App");
    assert.equal(String(oldest), "18.4");
  }
  assert.match(text("ios/App/CapApp-SPM/Package.swift"), /\.iOS\(\.v16\)/);
  const resources = project
    .pbxResourcesBuildPhaseObj()
    .files.map(({ value }) => project.pbxBuildFileSection()[value].fileRef)
    .map((reference) => project.pbxFileReferenceSection()[reference]?.path);
  assert.ok(resources.includes("PrivacyInfo.xcprivacy"));
  assert.ok(plist.parse(text("ios/App/App/PrivacyInfo.xcprivacy")).NSPrivacyAccessedAPITypes);
  const icon = "ios/App/App/Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png";
  assert.deepEqual(png(icon), { side: 1024, alpha: false });
}

checkIos();
checkAndroid();
