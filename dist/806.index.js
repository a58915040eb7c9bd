export const id = 806;
export const ids = [806];
export const modules = {

/***/ 66806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   buildProgram: () => (/* binding */ buildProgram),
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48179);
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70264);
// The commands and their flags. Each command's code is loaded only when it runs.




const USAGE_ERROR = 2;
const ALLOWABLE = ['failed', 'inconclusive'];
const repeated = (value, earlier = []) => [...earlier, ...(0,_model_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .splitList */ .r)(value)];
function allowed(value, earlier) {
    const verdicts = repeated(value.toLowerCase(), earlier);
    if (verdicts.every((verdict) => ALLOWABLE.includes(verdict)))
        return verdicts;
    throw new commander__WEBPACK_IMPORTED_MODULE_2__/* .InvalidArgumentError */ .Di(`Only ${ALLOWABLE.join(' and ')} can be allowed.`);
}
function confirmed(value, earlier) {
    const now = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfirm */ .U)(value);
    return Array.isArray(now) && Array.isArray(earlier) ? [...earlier, ...now] : earlier === true || now;
}
const FLAGS = {
    experiment: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--experiment <path>', 'an experiment file, folder or glob; may be repeated').argParser((value, earlier = []) => [...earlier, value]),
    tags: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--tags <tags>', 'only experiments with one of these tags').argParser(repeated),
    environment: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--environment <name>', 'the environment that you claim to be in'),
    safetyConfig: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--safety-config <policy>', 'a policy file, or the preset default, dev or enterprise'),
    confirm: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--confirm [names]', 'confirm every experiment, or those named').argParser(confirmed),
    changeTicket: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--change-ticket <id>', 'the change ticket, if the policy asks for one'),
    monitoringUrl: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--monitoring-url <url>', 'the Prometheus that probes ask by default'),
    monitor: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--monitor', "add the service's http_requests_total rate as a probe"),
    allow: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--allow <verdicts>', 'exit 0 on failed and/or inconclusive').argParser(allowed),
    compareTo: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--compare-to <path>', 'an earlier result.json, or a folder of them'),
    reportDir: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--report-dir <folder>', 'where the reports and the audit log go').default('reports'),
    report: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--report', 'print the path of the HTML report, whatever the verdict'),
    dryRun: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--dry-run', 'only plan'),
    json: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--json', 'print only the result, as JSON, on stdout'),
    type: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--type <type>', 'a fault type, or cpu, memory or network'),
    policy: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--policy <preset>', 'default, dev or enterprise'),
    output: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--output <file>', 'write it to this file'),
    force: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--force', 'replace the file if it exists'),
    context: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--context <name>', 'the Kubernetes context to look in; the current one by default'),
    namespace: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--namespace <name>', 'the namespace to look in; all by default'),
    allowRun: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--allow-run', 'let calls with dry_run: false inject faults'),
    allowShell: () => new commander__WEBPACK_IMPORTED_MODULE_2__/* .Option */ .c$('--allow-shell', 'offer the tools and keys that run shell commands'),
};
const SELECT = ['experiment', 'tags'];
const AUTHORIZE = [...SELECT, 'environment', 'safetyConfig', 'confirm', 'changeTicket', 'reportDir', 'json'];
const PLAN = [...AUTHORIZE, 'monitoringUrl', 'monitor', 'compareTo', 'allow', 'report'];
const CLUSTER = ['context', 'namespace', 'json'];
function buildProgram({ root, serveMcp }, done) {
    const { version } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'package.json'), 'utf8'));
    const program = new commander__WEBPACK_IMPORTED_MODULE_2__/* .Command */ .uB('chaos-action')
        .description('Breaks a service on purpose, measures what happens, and fails when the service does not hold.')
        .version(version)
        .exitOverride()
        .showHelpAfterError('Add --help to see the usage.');
    function add(usage, about, flags, act) {
        const command = program.command(usage).description(about);
        for (const name of flags)
            command.addOption(FLAGS[name]());
        command.action(async () => {
            const given = command.opts();
            done(await act(command.args, given).catch(async (error) => (await Promise.all(/* import() */[__webpack_require__.e(687), __webpack_require__.e(220), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 71028))).printFailure(error, given.json)));
        });
    }
    const engine = () => Promise.all(/* import() */[__webpack_require__.e(687), __webpack_require__.e(815), __webpack_require__.e(220), __webpack_require__.e(508), __webpack_require__.e(74), __webpack_require__.e(699), __webpack_require__.e(778), __webpack_require__.e(581)]).then(__webpack_require__.bind(__webpack_require__, 94175));
    const files = () => Promise.all(/* import() */[__webpack_require__.e(687), __webpack_require__.e(815), __webpack_require__.e(220), __webpack_require__.e(508), __webpack_require__.e(395)]).then(__webpack_require__.bind(__webpack_require__, 98395));
    const machine = () => Promise.all(/* import() */[__webpack_require__.e(687), __webpack_require__.e(815), __webpack_require__.e(220), __webpack_require__.e(508), __webpack_require__.e(74), __webpack_require__.e(699), __webpack_require__.e(819)]).then(__webpack_require__.bind(__webpack_require__, 69819));
    add('run [files...]', 'run experiments (.github/chaos by default)', [...PLAN, 'dryRun'], async (paths, flags) => (await engine()).run(flags.dryRun ? 'plan' : 'run', paths, flags));
    add('plan [files...]', "show the commands, their undo and the policy's decision; change nothing", PLAN, async (paths, flags) => (await engine()).run('plan', paths, flags));
    add('validate [files...]', 'check experiment files', [...SELECT, 'json'], async (paths, flags) => (await files()).validate(paths, flags));
    add('validate-safety [files...]', 'check the policy, and whether it allows these experiments', AUTHORIZE, async (paths, flags) => paths.length > 0 || (flags.experiment ?? flags.tags)
        ? (await engine()).run('authorize', paths, flags)
        : (await machine()).showPolicy(flags));
    add('template', 'print an experiment or a policy to start from', ['type', 'policy', 'output', 'force'], async (_, flags) => (await files()).template(flags));
    add('env-info', 'show the environment, the policy in force and the faults that can run here', ['environment', 'safetyConfig', 'json'], async (_, flags) => (await machine()).showEnvironment(flags));
    add('status', 'list live runs, and what dead ones left', CLUSTER, async (_, flags) => (await machine()).showStatus(flags));
    add('stop', 'end live runs, and remove what any run left', CLUSTER, async (_, flags) => (await machine()).stopAll(flags));
    add('demo', 'watch one experiment fail and then pass; needs no root and no tools', [], async () => (await Promise.all(/* import() */[__webpack_require__.e(687), __webpack_require__.e(815), __webpack_require__.e(220), __webpack_require__.e(508), __webpack_require__.e(74), __webpack_require__.e(699), __webpack_require__.e(778), __webpack_require__.e(425)]).then(__webpack_require__.bind(__webpack_require__, 71155))).demo(root));
    add('mcp', 'serve the Model Context Protocol on stdio', ['allowRun', 'allowShell', 'environment', 'safetyConfig', 'changeTicket', 'monitoringUrl', 'reportDir'], (_, flags) => serveMcp({ ...flags, version, allowRun: flags.allowRun ?? false, allowShell: flags.allowShell ?? false }));
    return program;
}
async function main(args, from) {
    let code = 0;
    // In `run --confirm chaos.yml`, the file is not a name to confirm.
    const isPath = (word = '') => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(word) || /\.(ya?ml|json)$/.test(word);
    const words = args.map((word, index) => (word === '--confirm' && isPath(args[index + 1]) ? '--confirm=true' : word));
    try {
        await buildProgram(from, (exit) => (code = exit)).parseAsync(words, { from: 'user' });
        return code;
    }
    catch (error) {
        if (error instanceof commander__WEBPACK_IMPORTED_MODULE_2__/* .CommanderError */ .b7)
            return error.exitCode && USAGE_ERROR;
        throw error;
    }
}


/***/ }),

/***/ 70264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ parseConfirm),
/* harmony export */   r: () => (/* binding */ splitList)
/* harmony export */ });
/** The items of an input or flag: one on each line, or split by commas outside a glob's braces. */
const splitList = (text) => text
    .split(/\r?\n|,(?![^{]*\})/)
    .map((item) => item.trim())
    .filter(Boolean);
/** `true`, `false`, or names. A whole line counts too, since a name may hold a comma. */
function parseConfirm(text) {
    if (/^(true|false|)$/i.test(text.trim()))
        return text.trim().toLowerCase() === 'true';
    return [...splitList(text), ...text.split('\n').map((line) => line.trim())];
}


/***/ })

};
