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

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      - run: npm run build -- system packs site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - name: Publish the rehearsal's page
        id: deploy
        uses: actions/deploy-pages@v4
