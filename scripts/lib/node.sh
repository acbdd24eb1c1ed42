# shellcheck shell=bash disable=SC2154
# Provides the packages of package-lock.json: installed once in the cache, linked from the checkout.

oldest_node=20

need_node() {
  need_programs node:nodejs npm:npm
  (($(node -p 'parseInt(process.versions.node)') >= oldest_node)) ||
    die "node $(node --version) is too old: install version $oldest_node or later."
}

provide_node_modules() {
  # A real folder is the user's own, or npm's while it prepares this package.
  [[ -d $root/node_modules && ! -L $root/node_modules ]] && return
  local folder
  folder=$cache/npm-$(sha256 <"$root/package-lock.json" | cut -c1-12)
  once "$folder" install_node_modules "$folder"
  ln -sfn "$folder/node_modules" "$root/node_modules"
}

install_node_modules() {
  say "Fetching fonts, the bundler and test tools from npm"
  mkdir "$1"
  cp "$root/package.json" "$root/package-lock.json" "$1"
  quietly npm ci --prefix "$1" --include=dev --ignore-scripts --no-audit --no-fund ||
    die "npm could not install the packages of package-lock.json."
}
