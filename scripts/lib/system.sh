# shellcheck shell=bash
# Programs that come from the system's packages. This is the only place that asks for root.

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

can_install() { have apt-get && { [[ $(id -u) == 0 ]] || have sudo; }; }

install_packages() {
  say "Installing system packages: $*"
  as_root true || return
  quietly as_root apt-get update || return
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "$@"
}

# Prints the Debian package of each PROGRAM:PACKAGE argument whose program is not on PATH.
absent_packages() {
  local pair
  for pair in "$@"; do
    have "${pair%%:*}" || printf '%s ' "${pair#*:}"
  done
}

# Tries to install what is absent, then prints what still is.
provide_programs() {
  local packages
  read -ra packages <<<"$(absent_packages "$@")"
  if ((${#packages[@]} > 0)) && can_install; then
    locked apt install_packages "${packages[@]}" || true
  fi
  absent_packages "$@"
}

need_programs() {
  local absent
  absent=$(provide_programs "$@")
  [[ -z $absent ]] || die "missing: ${absent}(Debian's package names). Install them and run this again."
}

# For programs without which some tests are skipped. CI may skip nothing.
want_programs() {
  if [[ -n ${CI:-} ]]; then
    need_programs "$@"
    return
  fi
  local absent
  absent=$(provide_programs "$@")
  [[ -z $absent ]] || say "Not installed, so the tests that need them are skipped: $absent"
}
