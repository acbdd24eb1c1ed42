# shellcheck shell=bash disable=SC2154
# Programs from conda-forge, each set in a prefix of its own in the cache.

find_conda() {
  local program
  for program in micromamba mamba conda; do
    if have "$program"; then
      echo "$program"
      return
    fi
  done
  return 1
}

# Installs the packages $2... in the prefix $cache/$1.
conda_prefix() {
  once "$cache/$1" create_conda_prefix "$cache/$1" "${@:2}"
}

create_conda_prefix() {
  say "Fetching ${*:2} from conda-forge"
  quietly "$(find_conda)" create -y -p "$1" --override-channels -c conda-forge "${@:2}" ||
    die "could not install ${*:2} from conda-forge."
}
