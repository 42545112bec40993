# Runs the tests in desktop VS Code on the three systems.
name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      LIFE_TEST_HOST: desktop
      # Linux has no screen of its own.
      ON_SCREEN: ${{ matrix.os == 'ubuntu-latest' && 'xvfb-run -a' || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - name: Install Chromium, for the tests of the bare page
        run: npx playwright-core install --with-deps chromium
      - run: $ON_SCREEN npm test
      - run: $ON_SCREEN npm run test:slow
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ matrix.os }}
          path: build/failures
