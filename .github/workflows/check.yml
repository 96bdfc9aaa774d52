name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, for its Chromium and Firefox ESR, on the oldest Node that we support.
    container: node:20-bookworm
    timeout-minutes: 60
    env:
      # Firefox refuses to run as root with another user's home.
      HOME: /root
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
