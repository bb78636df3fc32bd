name: Tests and installers

on:
  push:
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          # Some tests seat an earlier release, taken from the history, at one table with this one.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - name: Let the tests make private networks
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python installer/bootstrap.py test
      - run: python installer/bootstrap.py test -m long
        if: ${{ !cancelled() }}

  linux:
    # The packages run on any system whose C library is no older than the builder's.
    # They carry Debian's own Python, which gets Debian's security fixes though its number stays the same.
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --sysctl net.ipv6.conf.lo.disable_ipv6=0
    timeout-minutes: 30
    env:
      DEBIAN_FRONTEND: noninteractive
      TTR_QT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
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
          python3 -m installer.trials.lan /usr/bin/ttr-qt
          apt-get purge --yes ttr-qt
      - name: Try the portable archive
        run: |
          tar -xf dist/*.tar.xz -C /opt
          python3 -m installer.trials.smoke /opt/ttr-qt-*/ttr-qt
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - run: choco install nsis --yes --no-progress
      - run: python installer/build.py windows
      - name: Install
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName "/S /PUBLIC=yes" -Wait -PassThru
          if ($setup.ExitCode) { throw "Setup ended with $($setup.ExitCode)" }
          foreach ($networks in "Domain, Private", "Public") {
            $rules = @(Get-NetFirewallRule -DisplayName ttr-qt | Where-Object { "$($_.Profile)" -eq $networks })
            if ($rules.Count -ne 2) { throw "The firewall rules for $networks are missing" }
          }
      - name: Try it
        run: |
          $app = "$env:ProgramFiles\ttr-qt"
          python -m installer.trials.smoke "$app\ttr-qt.exe" --window "$app\ttr-qt-window.exe"
      - name: Play over the network
        run: python -m installer.trials.lan "$env:ProgramFiles\ttr-qt\ttr-qt.exe"
      - name: Uninstall
        run: |
          Start-Process "$env:ProgramFiles\ttr-qt\uninstall.exe" /S -Wait
          if (Test-Path "$env:ProgramFiles\ttr-qt") { throw "Files were left behind" }
          if (Get-NetFirewallRule | Where-Object DisplayName -eq ttr-qt) { throw "A firewall rule was left behind" }
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - run: python installer/build.py macos
      - name: Install from the disk image, and try it
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/ttr-qt.app" /Applications/ttr-qt.app
          hdiutil detach "$RUNNER_TEMP/image"
          python -m installer.trials.smoke /Applications/ttr-qt.app/Contents/MacOS/ttr-qt
      - name: Play over the network
        # Nobody is there to allow the local network, and root needs no permission.
        run: sudo "$(command -v python)" -B -m installer.trials.lan /Applications/ttr-qt.app/Contents/MacOS/ttr-qt
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error
