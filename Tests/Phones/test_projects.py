"""As much of the Android and Xcode projects as can be tried without their SDKs."""

import plistlib
import re
import shutil
import subprocess

import pytest
import yaml
from conda import with_conda
from program import ROOT

APPS = ["Headlines", "Contacts", "Kittens", "Tickets"]
FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
# Debian's framework is API 29, and these attributes came later.
NEWER_ATTRIBUTES = r'android:(enableOnBackInvokedCallback|dataExtractionRules)="[^"]*"'


def link_resources(app, manifest, work):
    (work / "AndroidManifest.xml").write_text(
        re.sub(NEWER_ATTRIBUTES, "", manifest).replace("<manifest ", f'<manifest package="tandem.{app.lower()}" ')
    )
    archives = {"app.zip": ROOT / f"Apps/{app}/Android/res", "compose.zip": ROOT / "Kotlin/compose/res"}
    for archive, folder in archives.items():
        subprocess.run(["aapt2", "compile", "--dir", folder, "-o", work / archive], check=True)
    options = ["-I", FRAMEWORK, "--min-sdk-version", "28", "--manifest", "AndroidManifest.xml", "-o", "app.apk"]
    return subprocess.run(["aapt2", "link", *options, *archives], cwd=work, capture_output=True, text=True)


@pytest.mark.parametrize("app", APPS)
def test_a_manifest_links_with_its_resources_and_names_classes_that_exist(app, tmp_path):
    folder = ROOT / f"Apps/{app}/Android"
    manifest = (folder / "AndroidManifest.xml").read_text()
    result = link_resources(app, manifest, tmp_path)
    assert result.returncode == 0, result.stderr
    assert "missing" in link_resources(app, manifest.replace("@mipmap/icon", "@mipmap/missing"), tmp_path).stderr
    code = "".join(file.read_text() for file in folder.glob("src/*.kt"))
    assert set(re.findall(r'android:name="\.(\w+)"', manifest)) <= set(re.findall(r"class (\w+)", code))
    assert all((folder / f"res/xml/{name}.xml").exists() for name in re.findall(r"@xml/(\w+)", manifest))


def test_androids_backup_rules_name_the_folders_that_headlines_makes(headlines):
    for command in (["refresh"], ["download"]):
        headlines.run("--sample", *command)
    rules = "".join(file.read_text() for file in (ROOT / "Apps/Headlines/Android/res/xml").glob("backup*.xml"))
    folders = {path.name for path in (headlines.data / "sample").iterdir() if path.is_dir()}
    assert folders == {"snapshots", "pictures"}
    assert set(re.findall(r'<include domain="file" path="tandem/(\w+)"', rules)) == {"snapshots"}
    assert "pictures" in re.findall(r'<exclude domain="file" path="tandem/(\w+)"', rules)


def test_gradle_finds_every_module_and_calls_the_cross_compiler_for_each_processor(tmp_path):
    """Android's plugins cannot be had offline, so the modules' own build files stay out."""
    project = tmp_path / "Kotlin"
    modules = [file.parent.relative_to(ROOT) for file in ROOT.glob("Apps/*/Android/**/build.gradle.kts")]
    modules += [f"Kotlin/{name}" for name in ("runtime", "android", "compose")]
    for module in modules:
        (tmp_path / module).mkdir(parents=True, exist_ok=True)
    for name in ("settings.gradle.kts", "gradle.properties"):
        shutil.copy(ROOT / "Kotlin" / name, project)
    (project / "record").write_text('#!/bin/sh\necho "$1 $2 $3 $(basename "$ANDROID_NDK_HOME")" >>calls\n')
    (project / "record").chmod(0o755)
    (project / "build.gradle.kts").write_text(
        (ROOT / "Kotlin/buildSrc/src/main/kotlin/CrossCompileSwift.kt").read_text()
        + """
        file("modules").writeText(subprojects.joinToString("\\n") { it.projectDir.relativeTo(rootDir.parentFile).path })
        tasks.register<CrossCompileSwift>("engine") {
            script.set(file("record"))
            swiftPackage.set(rootDir)
            product.set("NotesJNI")
            configuration.set("release")
            abis.set(listOf("arm64-v8a", "x86_64"))
            ndk.set(file("ndk"))
            output.set(file("libraries"))
        }
        """
    )
    with_conda("gradle=8", "gradle", "--offline", "--no-daemon", "--quiet", ":engine", cwd=project)
    assert sorted((project / "modules").read_text().split()) == sorted(map(str, modules))
    assert (project / "calls").read_text() == "NotesJNI release arm64-v8a ndk\nNotesJNI release x86_64 ndk\n"


@pytest.mark.parametrize("app", APPS)
def test_an_xcode_project_names_files_and_products_that_exist(app):
    folder = ROOT / f"Apps/{app}/iOS"
    project = yaml.safe_load((folder / "project.yml").read_text())
    shared = yaml.safe_load((folder / project["include"][0]["path"]).read_text())
    paths = [*shared["configFiles"].values(), shared["packages"]["Tandem"]["path"] + "/Package.swift"]
    products = []
    for target in [*project["targets"].values(), *shared["targetTemplates"].values()]:
        assert set(target.get("templates", [])) <= set(shared["targetTemplates"])
        paths += [source if isinstance(source, str) else source["path"] for source in target.get("sources", [])]
        products += [name for dependency in target.get("dependencies", []) for name in dependency.get("products", [])]
    assert [path for path in paths if not (folder / path).exists()] == []
    package = (ROOT / "Package.swift").read_text()
    assert [name for name in products if f'"{name}"' not in package[package.index("let libraries") :]] == []


@pytest.mark.parametrize("app", APPS)
def test_an_icon_is_as_the_app_store_wants_it(app):
    """The store refuses one that has an alpha channel. Colour type 2 has none."""
    header = (ROOT / f"Apps/{app}/iOS/Assets.xcassets/AppIcon.appiconset/icon.png").read_bytes()[16:26]
    assert (int.from_bytes(header[:4]), int.from_bytes(header[4:8]), header[9]) == (1024, 1024, 2)


def test_the_privacy_page_says_what_the_app_says(headlines):
    page = (ROOT / "docs/privacy.md").read_text().split("\n\n")[1:]
    assert [" ".join(paragraph.split()) for paragraph in page] == headlines.json("about")["privacy"]
    assert plistlib.loads((ROOT / "Apps/Xcode/PrivacyInfo.xcprivacy").read_bytes())["NSPrivacyTracking"] is False
