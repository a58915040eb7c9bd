// A server that a start command starts is a dependency if it is a store or a broker, and may be a part of the service if not.

/** These say little about what is behind them. */
export const CARRIERS = ['tcp', 'tls', 'http', 'http2']

export const isStoreProtocol = (protocol = 'tcp') => !CARRIERS.includes(protocol)

/**
 * For a Unix socket, where we must decide before we hear it. Other servers may pass descriptors over theirs, or make it
 * anew, which our mount would prevent.
 */
export const isStoreProgram = (name = '') =>
  /^(redis|valkey|keydb|mysqld|mariadbd|postgres|postmaster|pgbouncer|memcached|mongod)/.test(name)

/** For a Unix socket between containers, which we cannot hear: what a proxy dials there is the next part of the service. */
export const isProxyProgram = (name = '') => /^(nginx|openresty|caddy|httpd|apache2|haproxy|traefik|envoy)/.test(name)
