# Pushing a tag such as v0.1.0 packages every system, starts each package, and drafts a release.
# Each system has a job of its own, so that one's failure costs only its own package.
# A package is kept before it is started, since a runner may lack the graphics to start a good one.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    outputs:
      # A job's own condition cannot read a secret.
      has-certificate: ${{ steps.certificate.outputs.present }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: The tag is the version
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - id: certificate
        env:
          PRESENT: ${{ secrets.IOS_CERTIFICATE_P12 != '' && secrets.IOS_PROVISIONING_PROFILE != '' }}
        run: echo "present=$PRESENT" >> "$GITHUB_OUTPUT"
      - run: .ci/run

  linux:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # A package asks for the C library that it was built with, so build with an old one.
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package-linux
      - uses: actions/upload-artifact@v6
        with: { name: linux, path: dist/*, if-no-files-found: error }
      - run: xvfb-run --auto-servernum tools/start.sh linux

  web:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The check has played these same files in Chromium.
      - run: make package-web && cd dist && zip -r "firstlight-${GITHUB_REF_NAME#v}-web.zip" web
      - uses: actions/upload-artifact@v6
        with: { name: web, path: dist/*.zip, if-no-files-found: error }

  windows:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: tools/needs.sh windows && make package-windows
      - uses: actions/upload-artifact@v6
        with: { name: windows, path: dist/*, if-no-files-found: error }

  windows-start:
    needs: windows
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with: { name: windows, path: dist }
      - uses: msys2/setup-msys2@v2
        with: { msystem: UCRT64, install: mingw-w64-ucrt-x86_64-mesa }
      # The runner has no graphics driver. Windows prefers an OpenGL that lies beside the program.
      - shell: msys2 {0}
        env:
          GALLIUM_DRIVER: llvmpipe
        run: cp /ucrt64/bin/opengl32.dll dist && sh tools/start.sh windows

  android:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - env:
          NDK: 27.3.13750724
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK" "build-tools;35.0.0" "platforms;android-35"
          # The packager gives the oldest build tools the newest platform, which they may be too old to read.
          sdk=$RUNNER_TEMP/sdk
          mkdir -p "$sdk/build-tools" "$sdk/platforms"
          cp -R "$ANDROID_HOME/build-tools/35.0.0" "$sdk/build-tools"
          cp -R "$ANDROID_HOME/platforms/android-35" "$sdk/platforms"
          ndk=$ANDROID_HOME/ndk/$NDK
          ANDROID_HOME=$sdk ANDROID_NDK_HOME=$ndk make package-android
      - uses: actions/upload-artifact@v6
        with: { name: android, path: dist/*, if-no-files-found: error }
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          arch: x86_64
          script: tools/start.sh android

  macos:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package-macos
      - uses: actions/upload-artifact@v6
        with: { name: "${{ matrix.runner }}", path: dist/*, if-no-files-found: error }
      - run: tools/start.sh macos

  iossimulator:
    needs: check
    if: needs.check.outputs.has-certificate == 'true'
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: apple-actions/import-codesign-certs@v5
        with:
          p12-file-base64: ${{ secrets.IOS_CERTIFICATE_P12 }}
          p12-password: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
      - env:
          PROFILE: ${{ secrets.IOS_PROVISIONING_PROFILE }}
          IOS_CERTIFICATE: Apple Development
        run: |
          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          echo "$PROFILE" | base64 --decode > "$profiles/firstlight.mobileprovision"
          name=$(security cms -D -i "$profiles/firstlight.mobileprovision" | plutil -extract Name raw -o - -)
          IOS_PROFILE=$name make package-iossimulator
      - uses: actions/upload-artifact@v6
        with: { name: iossimulator, path: dist/*, if-no-files-found: error }
      - run: tools/start.sh iossimulator

  release:
    needs: [check, linux, web, windows, windows-start, android, macos, iossimulator]
    if: ${{ !cancelled() && needs.check.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with: { path: dist, merge-multiple: true }
      - name: Draft the release, headed by any job that did not succeed
        env:
          GH_TOKEN: ${{ github.token }}
          JOBS: ${{ toJSON(needs) }}
        run: |
          jq -r 'to_entries[] | select(.value.result != "success") | "**\(.key): \(.value.result)**\n"' <<< "$JOBS" > notes.md
          cat CHANGELOG.md >> notes.md
          gh release create "$GITHUB_REF_NAME" --draft --notes-file notes.md dist/* assets/notices.txt
