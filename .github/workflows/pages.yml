# Builds the site once, tests those very files, and publishes them from the default branch.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --shm-size=2g
    env:
      HOME: /root # Firefox refuses a home folder that belongs to another user.
      IGROTEKA_CACHE: /var/cache/igroteka
    steps:
      - name: Install git, for the checkout
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: /var/cache/igroteka/pygame
          key: pygame-${{ hashFiles('sitebuilder/runtime/compiler.py', 'sitebuilder/runtime/sources.py') }}
      - run: .ci/setup
      - run: python3 run.py build --out site
      - run: .ci/run
        env:
          IGROTEKA_SITE: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/configure-pages@v6
      - id: deployment
        uses: actions/deploy-pages@v5
