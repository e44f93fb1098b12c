name: Release

on: workflow_dispatch

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  verify:
    name: Verify the commit and its dist/
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - name: Refuse any branch but the default one
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: |
          echo "::error::Dispatch a release on the default branch."
          exit 1
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Read the version
        id: version
        run: |
          version=$(node --print 'require("./package.json").version')
          bundled=$(node dist/cli.js --version)
          if [[ ${bundled##* } != "$version" ]]; then
            echo "::error::package.json says $version, and dist/ says $bundled. Update src/platform/product.ts, and bundle."
            exit 1
          fi
          echo "version=$version" >> "$GITHUB_OUTPUT"
      - run: bash .ci/run

  # A job of its own, so that no dependency runs beside the token that can write.
  tag:
    name: Tag the verified commit
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write # To create the tag.
    steps:
      - name: Create the tag, or fail if it exists
        env:
          GH_TOKEN: ${{ github.token }}
          VERSION: ${{ needs.verify.outputs.version }}
        run: gh api "repos/$GITHUB_REPOSITORY/git/refs" --raw-field "ref=refs/tags/v$VERSION" --raw-field "sha=$GITHUB_SHA"
