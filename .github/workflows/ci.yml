name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3.1-bookworm
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 curl make python3 python3-venv
      - uses: actions/checkout@v5
        with:
          # The API is compared with that of the released commit.
          fetch-depth: 0
      # A container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: brew install libmicrohttpd qrencode
      - run: swift test --no-parallel

  ios:
    runs-on: macos-26
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { app: Headlines, scheme: Headlines-iOS }
          - { app: Contacts, scheme: Contacts-iOS }
          - { app: Kittens, scheme: Kittens-iOS }
          - { app: Kittens, scheme: Kittens-UIKit }
          - { app: Tickets, scheme: Tickets-iOS }
    steps:
      - uses: actions/checkout@v5
      - run: brew install xcodegen
      - name: Build ${{ matrix.scheme }}
        working-directory: Apps/${{ matrix.app }}/iOS
        run: |
          xcodegen
          xcodebuild build -project '${{ matrix.app }}.xcodeproj' -scheme '${{ matrix.scheme }}' \
            -configuration Release -destination 'generic/platform=iOS' CODE_SIGNING_ALLOWED=NO
      - if: matrix.app == 'Headlines'
        run: .github/launch-on-simulator screenshots
      - if: always() && matrix.app == 'Headlines'
        uses: actions/upload-artifact@v4
        with: { name: ios-screenshots, path: screenshots }

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    env:
      # The toolchain and the Swift SDK for Android have to be of exactly the same version.
      TOOLCHAIN: swift-6.3.1
      SDK_CHECKSUM: 8193a4e96538635131a154736c8896fba0e5a1c30e065524f00ed78719bac35a
      NDK: 27.3.13750724
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "8.13"
      - name: Install Swift and its SDK for Android
        shell: bash
        run: |
          downloads=https://download.swift.org/$TOOLCHAIN-release
          curl --fail --location "$downloads/ubuntu2404/$TOOLCHAIN-RELEASE/$TOOLCHAIN-RELEASE-ubuntu24.04.tar.gz" |
            tar -xz -C "$RUNNER_TEMP"
          tools=$RUNNER_TEMP/$TOOLCHAIN-RELEASE-ubuntu24.04/usr/bin
          echo "$tools" >>"$GITHUB_PATH"
          "$tools/swift" sdk install --checksum "$SDK_CHECKSUM" \
            "$downloads/android-sdk/$TOOLCHAIN-RELEASE/$TOOLCHAIN-RELEASE_android.artifactbundle.tar.gz"
      - name: Install the Android SDK and NDK
        run: '"$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "ndk;$NDK"'
      - run: gradle -p Kotlin bundleRelease :headlines:assembleSample
      - name: Let the emulator use the processor's virtualization
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          script: .github/launch-on-emulator screenshots
      - if: always()
        uses: actions/upload-artifact@v4
        with: { name: android-screenshots, path: screenshots }
