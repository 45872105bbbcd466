name: Packages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -qq --yes git ca-certificates
      - uses: actions/checkout@v4
      - name: Build, test, lint, and try the .deb
        run: git config --global --add safe.directory "$PWD" && .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, runner: windows-2022, qt: 6.8.3}
          - {preset: macos, runner: macos-15, qt: 6.9.3} # with Xcode 26, Qt links only from 6.9.2 on
    runs-on: ${{ matrix.runner }}
    env:
      PRESET: ${{ matrix.preset }}
      QT_VERSION: ${{ matrix.qt }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: 2026.02.27 # the first that knows the LuaJIT of vcpkg.json
          fetch-depth: 0 # the baseline, 2025.06.13, is in its history
          path: build/vcpkg
      - name: Fetch the texts of Qt's licences
        uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: v${{ env.QT_VERSION }}
          sparse-checkout: LICENSES
          path: build/qtbase
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtcharts
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - if: runner.os == 'macOS'
        run: brew install ninja pkgconf

      - name: Build
        env:
          VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
        run: |
          cmake --preset "$PRESET" -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" -DBIOTOPE_QT_LICENCES=build/qtbase/LICENSES
          cmake --build "build/$PRESET" --target biotope biotope-dashboard unit_tests
      - name: Check the golden digests
        run: ctest --test-dir "build/$PRESET" --label-regex unit --tests-regex Golden --output-on-failure --no-tests=error
      - name: Run the other unit tests
        run: ctest --test-dir "build/$PRESET" --label-regex unit --exclude-regex Golden --output-on-failure --parallel 3
      - name: Pack
        run: |
          cmake --preset "$PRESET" -DBIOTOPE_TESTS=OFF
          cmake --build "build/$PRESET" --target package
        env:
          VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg

      - name: Install
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item build/windows/packages/*.exe).FullName -ArgumentList '/S' -Wait
          "PROGRAMS=$env:LOCALAPPDATA/Programs/Biotope/bin" >> $env:GITHUB_ENV
      - name: Install
        if: runner.os == 'macOS'
        run: |
          hdiutil attach build/macos/packages/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Biotope.app" /Applications
          codesign --verify --deep --strict /Applications/Biotope.app
          echo PROGRAMS=/Applications/Biotope.app/Contents/MacOS >> "$GITHUB_ENV"
      - name: Start the installed programs, out of reach of the Qt that built them
        run: |
          clean=(env -u QT_PLUGIN_PATH -u QML2_IMPORT_PATH -u DYLD_LIBRARY_PATH PATH=/usr/bin:/bin QT_FORCE_STDERR_LOGGING=1)
          "${clean[@]}" "$PROGRAMS/biotope" run species/reef
          "${clean[@]}" "$PROGRAMS/biotope-dashboard" species/reef 2> dashboard.log &
          sleep 20
          cat dashboard.log
          kill $! # which fails if it has ended
          if grep -E 'qrc:|QQml|not installed' dashboard.log; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/${{ matrix.preset }}/packages/Biotope-*.*
