name: Installers

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [".github/**", "installer/**", "pyproject.toml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # The packages run on any system whose C library is no older than the builder's.
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    env:
      DEBIAN_FRONTEND: noninteractive
      TTR_QT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - name: Install the tools and Qt's libraries
        run: |
          apt-get update -qq
          apt-get install --yes --no-install-recommends appstream ca-certificates desktop-file-utils dpkg-dev \
            libpython3.11 python3 python3-venv xauth xvfb xz-utils
          python3 -c 'from ttr_qt.system.libraries import ALL; print(*(need.apt for need in ALL))' |
            xargs apt-get install --yes --no-install-recommends
      - run: python3 installer/build.py linux
      - name: Install the .deb, try it and remove it
        run: |
          apt-get install --yes ./dist/*.deb
          xvfb-run --auto-servernum python3 -m installer.trials.smoke /usr/bin/ttr-qt
          apt-get purge --yes ttr-qt
      - name: Try the portable archive
        run: |
          tar -xf dist/*.tar.xz -C /opt
          python3 -m installer.trials.smoke /opt/ttr-qt-*/ttr-qt
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python installer/build.py windows
      - name: Install
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { throw "Setup ended with $($setup.ExitCode)" }
          $rules = @(Get-NetFirewallRule -DisplayName ttr-qt | Where-Object { "$($_.Profile)" -eq "Domain, Private" })
          if ($rules.Count -ne 2) { throw "The firewall rules are missing" }
      - name: Try it
        run: |
          $app = "$env:ProgramFiles\ttr-qt"
          python -m installer.trials.smoke "$app\ttr-qt.exe" --window "$app\ttr-qt-window.exe"
      - name: Uninstall
        run: |
          Start-Process "$env:ProgramFiles\ttr-qt\uninstall.exe" /S -Wait
          if (Test-Path "$env:ProgramFiles\ttr-qt") { throw "Files were left behind" }
          if (Get-NetFirewallRule | Where-Object DisplayName -eq ttr-qt) { throw "A firewall rule was left behind" }
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python installer/build.py macos
      - name: Install from the disk image, and try it
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/ttr-qt.app" /Applications/ttr-qt.app
          hdiutil detach "$RUNNER_TEMP/image"
          python -m installer.trials.smoke /Applications/ttr-qt.app/Contents/MacOS/ttr-qt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error
