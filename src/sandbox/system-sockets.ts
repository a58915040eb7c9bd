// Unix sockets of the system itself, which are no dependency of any service. Many pass descriptors, which a relay cannot.
const SYSTEM = [
  /^(\/var)?\/run\/(systemd|dbus|udev|nscd|lvm|uuidd|avahi-daemon|cups|snapd|acpid|irqbalance|rpcbind|samba|pcscd)\b/,
  /^(\/var)?\/run\/user\/\d+\/(bus|systemd|gnupg|keyring|gcr|at-spi|pulse|pipewire|wayland|snapd|vscode)/,
  /^\/dev\/|^\/var\/lib\/sss\//,
  /\/(\.X11-unix|\.ICE-unix|dbus-|ssh-\w+\/agent|tmux-\d+|vscode-)/,
  /\b(docker|dockerd|containerd|containerd-shim|podman|buildkit|crio)\b.*\.(sock|ttrpc)$|\/containerd\/s\//,
  /^@([\da-f]+\/bus\/|\/org\/|\/com\/ubuntu|ISCSI|.*\/ibus\/|var\/run\/nvidia)/,
]

export const isSystemSocket = (path: string) => SYSTEM.some((pattern) => pattern.test(path))
