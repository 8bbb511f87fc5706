name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the web edition to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    # Ubuntu's Chromium is a snap, so the tests run on Debian.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - run: git config --global --add safe.directory '*'
      - run: npm run check:package

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Fetch Electron's runtime
        run: node node_modules/electron/install.js

      - name: Make the packages
        run: npm run dist
      - uses: actions/upload-artifact@v5
        with:
          name: camara-de-la-verdad-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.zip
            dist/*.exe
            dist/*.deb
            dist/*.tar.gz
            dist/*.dmg

      - name: Install socat and a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y socat xvfb poppler-utils
          # Lets an Electron in node_modules have its sandbox.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install socat
        if: runner.os == 'macOS'
        run: brew install socat
      - name: End-to-end tests in real Electron
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:e2e
        env:
          CAMARA_E2E_HOST: electron
          # Tests that need a missing program (any pty, on Windows) skip here. The first job runs them.
          CI: ''
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  pages:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run build:web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
