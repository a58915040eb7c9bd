// Debian's WordPress behind nginx and PHP-FPM, with MariaDB.
import { createNamespace } from './namespace.js'
import { quote, run } from './process.js'
import { tempDir, waitFor, writeFiles } from './scope.js'
import { MARIADB_SOCKET, startMariaDb } from './servers.js'

const SITE = 'http://127.0.0.1:8080'
// Where Debian has it.
const FPM_SOCKET = '/run/php/php8.2-fpm.sock'

// Started by root, both servers work as www-data. Started by another user, they stay that user.
const configuration = (folder, over) => ({
  'nginx.conf': `user www-data; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path nginx; proxy_temp_path nginx; fastcgi_temp_path nginx; uwsgi_temp_path nginx; scgi_temp_path nginx;
  server { listen 127.0.0.1:8080; root ${folder}/site; index index.php;
    location ~ \\.php$ { include /etc/nginx/fastcgi.conf; fastcgi_pass unix:${FPM_SOCKET}; } } }`,
  'php-fpm.conf': `error_log = ${folder}/php-fpm.log
[www]
user = www-data
listen = ${FPM_SOCKET}
listen.mode = 0666
pm = static
pm.max_children = 5
`,
  'site/wp-config.php': `<?php
define('DB_HOST', '${{ socket: 'localhost', tcp: '127.0.0.1' }[over]}');
define('DB_NAME', 'wordpress');
define('DB_USER', 'wordpress');
define('DB_PASSWORD', 'wordpress');
define('DB_CHARSET', 'utf8mb4');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`,
  // Or some requests would make more queries than others, to renew these once a minute.
  'site/wp-content/mu-plugins/keep-styles.php': `<?php
foreach (['global_styles_', 'global_styles_svg_filters_'] as $cache)
  add_filter('expiration_of_transient_' . $cache . get_stylesheet(), fn() => DAY_IN_SECONDS);
`,
})

const INSTALL = `define('WP_INSTALLING', true);
define('WP_SITEURL', '${SITE}');
// WordPress lets this be replaced. Its own sends a mail.
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('Test bed', 'admin', 'admin@blog.example', false);`

/** Gives `sql(text)`. */
async function startDatabase(namespace) {
  const { sql } = await startMariaDb(namespace)
  await sql(`CREATE DATABASE wordpress; GRANT ALL ON wordpress.* TO wordpress@localhost IDENTIFIED BY 'wordpress'`)
  return sql
}

/**
 * An installed WordPress in a namespace of its own, which reaches a running MariaDB `over` 'socket' or 'tcp'.
 * `url` answers once the shell commands in `start` run there, from any folder, as root or as `uid`.
 */
export async function setUpWordPress(t, { over = 'socket', uid = 0 } = {}) {
  const folder = tempDir(t)
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const [sql] = await Promise.all([
    startDatabase(namespace),
    // Old times are kept, since PHP does not cache a file that has just changed.
    run(['cp', '-rL', '--preserve=timestamps', '/usr/share/wordpress', `${folder}/site`]),
  ])
  writeFiles(folder, configuration(folder, over))
  await namespace.run(['php', '-r', INSTALL], { cwd: `${folder}/site` })
  await namespace.sh(`mkdir /run/php; chmod 755 .; chown -R ${uid}:${uid} . /run/php`, { cwd: folder })

  const url = `${SITE}/`
  async function request() {
    await namespace.run(['curl', '-fsS', url])
    // The page can be out before PHP has hung up.
    const open = "SELECT id FROM information_schema.processlist WHERE user = 'wordpress'"
    await waitFor('WordPress to hang up', async () => (await sql(open)) === '')
  }

  return {
    namespace,
    folder,
    url,
    start: [
      `nginx -e stderr -p ${quote(folder)} -c nginx.conf -g 'daemon off;'`,
      `php-fpm8.2 -F -y ${quote(`${folder}/php-fpm.conf`)}`,
    ],
    database: { address: over === 'socket' ? MARIADB_SOCKET : '127.0.0.1:3306', sql },

    /** What MariaDB logs of one warm request, as `{ Connect, 'Init DB', Query, Quit }`. No other may be under way. */
    async countQueries() {
      await request()
      await sql('TRUNCATE mysql.general_log; SET GLOBAL general_log = 1')
      await request()
      const rows = await sql(`SET GLOBAL general_log = 0;
        SELECT JSON_OBJECTAGG(command_type, n) FROM (
          SELECT command_type, COUNT(*) n FROM mysql.general_log
          WHERE thread_id IN (SELECT thread_id FROM mysql.general_log WHERE argument LIKE 'wordpress@%')
          GROUP BY command_type) counts`)
      return JSON.parse(rows)
    },
  }
}
