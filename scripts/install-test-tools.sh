#!/bin/sh
# Installs what the test suites need and this machine lacks: Debian packages on the system, and conda-forge
# programs and the kernel of the netem VM under .cache/. What it cannot install it names, and those suites skip.
set -eu
cd "$(dirname "$0")/.."
cache=$PWD/.cache
PATH=$PATH:/usr/sbin:/sbin
# Debian keeps PostgreSQL's server programs in a folder for each version.
for folder in /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done

# Each entry is program:package.
debian_tools='stress-ng:stress-ng tc:iproute2 nft:nftables nsenter:util-linux ps:procps sudo:sudo git:git
  shellcheck:shellcheck redis-server:redis-server chromium:chromium dockerd:docker.io iptables:iptables
  sshd:openssh-server ssh:openssh-client qemu-system-x86_64:qemu-system-x86 cpio:cpio depmod:kmod xz:xz-utils
  initdb:postgresql victoria-metrics:victoria-metrics coreutils:rust-coreutils nginx:nginx haproxy:haproxy openssl:openssl
  mariadbd:mariadb-server php-fpm8.2:php-fpm gunicorn:gunicorn memcached:memcached rabbitmq-server:rabbitmq-server curl:curl
  nats-server:nats-server mosquitto:mosquitto'
conda_tools='act:act actionlint:actionlint node:nodejs=24 prometheus:prometheus consul:consul etcd:etcd
  kube-apiserver:kubernetes-server kubectl:kubernetes-client k6:k6 docker-compose:docker-compose mongod:mongodb'

has() { command -v "$1" >/dev/null; }
say() { printf 'install-test-tools: %s\n' "$*" >&2; }

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo -n "$@"; fi
}

can_use_apt() { has apt-get && as_root true 2>/dev/null; }

update_apt() {
  [ -n "${apt_updated:-}" ] || as_root apt-get update -qq
  apt_updated=yes
}

install_debian_tools() {
  set --
  for tool in $debian_tools; do
    has "${tool%%:*}" || set -- "$@" "${tool#*:}"
  done
  for module in requests flask redis psycopg2 django celery pymemcache; do
    /usr/bin/python3 -c "import $module" 2>/dev/null || set -- "$@" "python3-$module"
  done
  # Unless php is named, WordPress brings Apache along.
  [ -d /usr/share/wordpress ] || set -- "$@" wordpress wordpress-theme-twentytwentythree php
  # The VM and the container image have no libc, so another busybox will not do.
  if ! has busybox || ldd "$(command -v busybox)" >/dev/null 2>&1; then set -- "$@" busybox-static; fi
  [ $# -gt 0 ] || return 0
  can_use_apt || { say "missing, and installing them takes apt-get and root: $*"; return 0; }
  say "installing $*"
  update_apt
  # Tests start their own daemons inside namespaces, so no package may start one on the machine.
  if [ ! -e /usr/sbin/policy-rc.d ]; then
    trap 'as_root rm -f /usr/sbin/policy-rc.d' EXIT
    trap 'exit 130' INT TERM
    printf '#!/bin/sh\nexit 101\n' | as_root tee /usr/sbin/policy-rc.d >/dev/null
    as_root chmod 755 /usr/sbin/policy-rc.d
  fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

install_conda_tools() {
  set --
  for tool in $conda_tools; do
    [ -x "$cache/tools/bin/${tool%%:*}" ] || set -- "$@" "${tool#*:}"
  done
  [ $# -gt 0 ] || return 0
  has micromamba || { say "missing from .cache/tools, and installing them takes micromamba: $*"; return 0; }
  say "installing $*"
  if [ -d "$cache/tools/conda-meta" ]; then verb=install; else verb=create; fi
  micromamba "$verb" --yes --quiet --prefix "$cache/tools" --channel conda-forge "$@"
}

# The README's install line is tried with each of these.
install_npms() {
  for major in 10 11 12; do
    [ ! -x "$cache/tools/bin/npm-$major" ] || continue
    [ -d "$cache/tools/bin" ] || { say "missing, and it needs the Node 24 of .cache/tools: npm-$major"; continue; }
    say "installing npm $major"
    npm install --silent --no-audit --prefix "$cache/npm-$major" "npm@$major"
    ln -sf "../../npm-$major/node_modules/npm/bin/npm-cli.js" "$cache/tools/bin/npm-$major"
  done
}

# Unpacked, never installed: the machine keeps booting its own kernel.
install_vm_kernel() {
  [ ! -d "$cache/kernel" ] || return 0
  if ! can_use_apt || ! has depmod; then
    say 'missing, and fetching it takes apt-get and root: the kernel of the netem VM'
    return 0
  fi
  update_apt
  package=$(apt-cache depends linux-image-amd64 2>/dev/null | awk '/Depends: linux-image-/ { print $2; exit }')
  [ -n "$package" ] || { say 'no linux-image-amd64 package: netem tests need netem in the running kernel'; return 0; }
  say "unpacking $package"
  partial=$cache/kernel.partial
  rm -rf "$partial"
  mkdir -p "$partial"
  (cd "$partial" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$package" && dpkg-deb -x ./*.deb . && rm ./*.deb)
  [ -d "$partial/lib" ] || ln -s usr/lib "$partial/lib"
  depmod -b "$partial" "${package#linux-image-}"
  mv "$partial" "$cache/kernel"
}

mkdir -p "$cache"
install_debian_tools
install_conda_tools
install_npms
install_vm_kernel
