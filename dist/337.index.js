export const id = 337;
export const ids = [337];
export const modules = {

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57264);
/* harmony import */ var _engine_leftovers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98074);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12960);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65655);





const warn = (message) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e((0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(message));
/** Sweeps what a killed run left. Live runs of other jobs on this runner are left alone. */
async function post() {
    // With no usable journal, no fault was ever applied, and the main step has said so.
    const swept = await (0,_engine_leftovers_js__WEBPACK_IMPORTED_MODULE_1__/* .sweepDead */ .nR)(process.env, warn).catch((error) => void warn((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .asChaosError */ .H_)(error).message));
    if (!swept)
        return 0;
    for (const what of swept.removed)
        warn(`Removed ${what}.`);
    for (const { message, hint } of swept.errors)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(`${message}\n${hint}`));
    if (swept.errors.length > 0)
        return _model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.error;
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq('Nothing is left behind.');
    return 0;
}


/***/ }),

/***/ 80144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   sh: () => (/* binding */ sh),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   y8: () => (/* binding */ reversalSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28942);

const command = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    argv: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    stdin: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /**
     * Without this, a command runs as the user with next to no environment. `root` adds `sudo -n` where needed.
     * The others get the user's environment. Each has its own guard, so that a slow one holds up no other's undo.
     */
    as: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['root', 'docker', 'kubectl', 'script']).optional(),
    timeout: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** How a change is taken back: known before it is made, and stored in the journal. */
const reversalSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    undo: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(command),
    /** The read-back: exits 0 when nothing of the change is left. */
    gone: command.optional(),
    /** How long the read-back may take to succeed. */
    patience: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** The one place where text is quoted for `sh`. */
const quote = (word) => /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
const words = (argv) => argv.map(quote).join(' ');
const sh = (script, as) => ({ argv: ['sh', '-c', script], as });
/** The command as a line of `sh`: what the guard runs and what a plan shows. */
function shellLine({ argv, stdin }) {
    if (stdin === undefined)
        return argv.length === 3 && argv[0] === 'sh' && argv[1] === '-c' ? `(${argv[2]})` : words(argv);
    let end = 'EOF';
    while (stdin.split('\n').includes(end))
        end += '_';
    return `${words(argv)} <<'${end}'\n${stdin}\n${end}`;
}
const lastLines = (text, count = 3) => text.trim().split(/\r*\n/).slice(-count).join(' ').slice(-600);


/***/ }),

/***/ 15780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);

const SECRET_NAME = /token|secret|passw|credential|webhook|api[-_]?key|private[-_]?key|access[-_]?key|signature|^(key|sig|auth)$/i;
const PUBLIC_HEADER = /^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i;
// In names and enumerations a plain word is left alone, so that a header value such as "baseline" cannot corrupt a result.
const WORD = /^[A-Za-z][a-z_-]{0,19}$/;
const IDENTIFIERS = [
    'name',
    'file',
    'type',
    'verdict',
    'status',
    'kind',
    'phase',
    'unit',
    'decision',
    'metric',
    'event',
];
// Hiding anything shorter would shred ordinary text.
const SHORTEST = 6;
const MASK = '***';
const decoded = (value) => new URLSearchParams(`v=${value.replace(/\+/g, '%2B')}`).get('v') ?? value;
/** Collects what must never be written down, and takes it out of anything that is about to be. */
class Secrets {
    values = [];
    constructor(env = {}) {
        for (const [name, value] of Object.entries(env)) {
            // Variables such as TOKEN_FILE name a path, and those that hold a word or a number are switches.
            if (value && SECRET_NAME.test(name) && !/^(\/|\d+$|[a-z]{1,8}$)/.test(value))
                this.add(value);
            if (value?.includes('://'))
                this.addFrom(value);
        }
    }
    add(value) {
        const secret = value?.trim() ?? '';
        if (secret.length < SHORTEST || this.values.includes(secret))
            return;
        // It may come back inside a URL, or inside JSON that a service echoes.
        const forms = [
            secret,
            new URLSearchParams({ secret }).toString().slice('secret='.length),
            JSON.stringify(secret).slice(1, -1),
        ];
        this.values = [...new Set([...this.values, ...forms])].sort((a, b) => b.length - a.length);
    }
    /** Learns the header values, webhook URLs and URL credentials in a parsed file, or in one URL. */
    addFrom(value, key = '') {
        if (Array.isArray(value))
            value.forEach((item) => this.addFrom(item, key));
        else if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)) {
            for (const [name, item] of Object.entries(value)) {
                if (key !== 'headers')
                    this.addFrom(item, name);
                else if (!PUBLIC_HEADER.test(name))
                    [String(item), String(item).replace(/^\w+ /, '')].forEach((s) => this.add(s));
            }
        }
        else if (typeof value === 'string' && URL.canParse(value)) {
            const url = new URL(value);
            if (key === 'webhook_url')
                [value, url.pathname].forEach((part) => this.add(part));
            const credential = url.password || url.username;
            for (const part of [credential, decoded(credential)])
                this.add(part);
            for (const [name, item] of url.searchParams)
                if (SECRET_NAME.test(name))
                    this.add(item);
        }
    }
    /** A copy with every secret masked. */
    hide(value) {
        return this.mask(value, '');
    }
    mask(value, key) {
        if (typeof value === 'string') {
            const secrets = IDENTIFIERS.includes(key) ? this.values.filter((secret) => !WORD.test(secret)) : this.values;
            const text = secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), value);
            return text.replace(/:\/\/[^\s/]+@/g, `://${MASK}@`);
        }
        if (Array.isArray(value))
            return value.map((item) => this.mask(item, key));
        if (!(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        const masked = ([name, item]) => [name, key === 'headers' ? MASK : this.mask(item, name)];
        return Object.fromEntries(Object.entries(value).map(masked));
    }
}


/***/ }),

/***/ 84731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ MANAGED_BY),
/* harmony export */   _p: () => (/* binding */ BACKSTOP),
/* harmony export */   bw: () => (/* binding */ PODS_ANNOTATION),
/* harmony export */   jQ: () => (/* binding */ RUN_LABEL)
/* harmony export */ });
/** Labels that mark a Kubernetes resource as this tool's, and the annotation that lists its pods. */
const MANAGED_BY = { 'app.kubernetes.io/managed-by': 'chaos-action' };
const RUN_LABEL = 'chaos-action/run';
const PODS_ANNOTATION = 'chaos-action/pods';
/** How long after its planned end a fault's own timer, or the guard's, ends it if nothing else has. */
const BACKSTOP = 30_000;


/***/ }),

/***/ 5936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   G2: () => (/* binding */ inNetwork),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   UQ: () => (/* binding */ parseSshAddress),
/* harmony export */   VU: () => (/* binding */ SITE_NAMES),
/* harmony export */   gD: () => (/* binding */ selector),
/* harmony export */   gg: () => (/* binding */ kubernetesName),
/* harmony export */   px: () => (/* binding */ podLock),
/* harmony export */   tX: () => (/* binding */ targetSchema),
/* harmony export */   wq: () => (/* binding */ mostPicked)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);


function parseSshAddress(value) {
    // No part may start with a dash or hold what a shell reads: ssh puts them into ProxyCommand and Match exec.
    const match = /^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(value);
    const port = match?.[4] === undefined ? undefined : Number(match[4]);
    if (!match || port === 0 || Number(port) > 65_535) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${value}" is not a host: write name, user@name, name:port or [IPv6]:port.`);
    }
    return { user: match[1], host: match[2] ?? match[3] ?? '', port };
}
const sshAddress = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .textAs */ .Uy)('a host', (value) => (parseSshAddress(value.trim()), value.trim()));
const kubernetesName = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)('a Kubernetes name: up to 63 lower-case letters, digits and dashes', /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/);
const selectorText = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)('a label selector such as app=checkout', /^[\w!][\w./=!,() -]*$/);
/** A label selector, as kubectl writes it or as a map of labels. */
const selector = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)
    ? Object.entries(value)
        .map(([label, text]) => `${label}=${String(text)}`)
        .join(',')
    : value, selectorText)
    .meta({ type: ['string', 'object'] });
const MODES = ['one', 'all', 'fixed', 'fixed-percent', 'random-max-percent'];
const targetSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keys */ .HP)({
    environment: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8.optional().describe('The environment that the experiment claims to run in'),
    service: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8.optional().describe('The service under test, for protected_services and the default pod selector'),
    hosts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(sshAddress, { min: 1, max: 50 }).optional().describe('Machines reached by ssh'),
    container: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8.optional().describe('A Docker container: its name, id, Compose service or `services:` key'),
    kubernetes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keys */ .HP)({
        context: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8.optional(),
        namespace: kubernetesName.optional(),
        selector: selector.optional(),
        containers: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(kubernetesName, { min: 1 }).optional(),
    })
        .optional()
        .describe('Pods, by `context`, `namespace`, `selector` and `containers`'),
    mode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(MODES).optional().describe('How to pick among hosts or pods'),
    value: zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? value.replace(/\s*%$/, '') : value), (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, 100_000))
        .optional()
        .describe('A count for `fixed`, 1 to 100 for the percent modes'),
});
/** The most that a mode picks from so many; never none. */
function mostPicked({ mode = 'all', value = 1 }, total) {
    if (mode === 'all')
        return total;
    if (mode === 'one')
        return 1;
    return mode === 'fixed' ? Math.min(value, total) : Math.max(1, Math.floor((total * value) / 100));
}
const SITE_NAMES = {
    local: 'this machine',
    container: 'container',
    ssh: 'hosts',
    kubernetes: 'kubernetes',
};
function kindOf(target) {
    if (target.hosts)
        return 'ssh';
    if (target.kubernetes)
        return 'kubernetes';
    return target.container === undefined ? 'local' : 'container';
}
const podLock = (context, pod) => `pod ${pod.namespace}/${pod.name} in ${context}`;
/** The command as root in the site's network namespace. */
function inNetwork(site, command) {
    const enter = site.kind === 'container' ? ['nsenter', `--net=/proc/${site.pid}/ns/net`] : [];
    return { ...command, argv: [...enter, ...command.argv], as: 'root' };
}


/***/ })

};
