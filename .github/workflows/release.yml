name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      - name: Package, if the tag matches the manifest
        run: npm run package -- --repository "$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - name: Publish with this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { on = ($2 == version); next } on' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" release/orbit-table.zip release/system.json \
            --repo "$GITHUB_REPOSITORY" --verify-tag --title "$GITHUB_REF_NAME" --notes-file notes.md
