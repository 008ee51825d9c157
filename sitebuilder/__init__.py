"""The `igroteka` command. `site.assemble` makes a site's parts; `build.build_site` writes them out."""
