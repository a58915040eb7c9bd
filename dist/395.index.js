export const id = 395;
export const ids = [395];
export const modules = {

/***/ 98395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  template: () => (/* binding */ template),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/presets.ts
var presets = __webpack_require__(30914);
// EXTERNAL MODULE: ./src/config/select.ts
var config_select = __webpack_require__(41032);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/faults/registry.ts + 30 modules
var registry = __webpack_require__(98650);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/config/tiny-chaos.ts
var tiny_chaos = __webpack_require__(91623);
;// CONCATENATED MODULE: ./src/config/template.ts




const PLACES = {
    local: {},
    ssh: {},
    container: { container: 'redis' },
    kubernetes: { kubernetes: { namespace: 'default' } },
};
/** An experiment to start from, valid as it stands. */
function experimentTemplate(name) {
    const type = Object.hasOwn(tiny_chaos/* TEMPLATE_NAMES */._W, name) ? (tiny_chaos/* TEMPLATE_NAMES */._W[name] ?? name) : name;
    const fault = registry/* FAULTS */.y.get(type);
    if (!fault) {
        const types = [...registry/* FAULTS */.y.keys()];
        throw (0,errors/* invalid */.Gq)(`"${name}" is not a fault type.`, `${(0,tiny_chaos/* adviseOnType */.Wc)(name, types)} The types are ${types.join(', ')}.`.trim());
    }
    const experiment = {
        name: `Checkout survives ${type}`,
        target: { environment: 'test', service: 'checkout', ...PLACES[fault.sites[0] ?? 'local'] },
        faults: [{ type, ...fault.example }],
        duration: '30s',
        probes: [{ name: 'service', type: 'http', url: 'http://127.0.0.1:8080/' }],
        success_criteria: ['error_rate < 1%', 'latency_p95 < 500ms', 'recovery_time < 5s'],
        stop_conditions: ['error_rate > 25%'],
    };
    return `# ${fault.use}\n${fault.confirm ? '# This fault needs confirmation.\n' : ''}${(0,dist/* stringify */.As)(experiment)}`;
}

// EXTERNAL MODULE: ./src/model/secrets.ts
var model_secrets = __webpack_require__(15780);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/cli/options.ts
var options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/files.ts
// validate and template: the commands that only read or write a file.











async function validate(files, flags) {
    const secrets = new model_secrets/* Secrets */.S(process.env);
    const experiments = await (0,config_select/* loadExperiments */.p1)((0,options/* selectionOf */.W)(files, flags), {
        cwd: process.cwd(),
        env: process.env,
        secrets,
    }).catch((error) => Promise.reject(new errors/* InvalidInput */.o9(secrets.hide((0,errors/* problemsOf */.GW)((0,errors/* asChaosError */.H_)(error))))));
    const listed = secrets.hide(experiments.map(({ name, file, line, duration, faults, probes, checks, success_criteria }) => ({
        name,
        file,
        line,
        duration,
        faults: faults.map(({ type, summary }) => ({ type, summary })),
        probes: probes.map((probe) => probe.name),
        criteria: [
            ...success_criteria.filter(({ subject }) => subject).map(({ text }) => text),
            ...checks.map((check) => check.name),
        ],
    })));
    for (const { name } of listed.filter(({ criteria }) => criteria.length === 0)) {
        (0,terminal.warn)(`"${name}" has nothing that can be checked, so it cannot pass. Add a criterion such as "error_rate < 1%", or a check.`);
    }
    if (flags.json)
        (0,terminal.printJson)({ verdict: 'valid', experiments: listed });
    else {
        for (const { file, line, name, faults } of listed) {
            (0,terminal.print)((0,report_text/* plain */.pj)(`  ${file}:${line}: ${name}: ${faults.map(({ type, summary }) => `${type} (${summary})`).join(', ')}`));
        }
        (0,terminal.print)(`${(0,units/* plural */.LS)(listed.length, 'experiment')} valid.`);
    }
    return 0;
}
function template({ type, policy, output, force }) {
    if ((type === undefined) === (policy === undefined)) {
        throw (0,errors/* invalid */.Gq)('Say which template you want.', 'Give either --type <fault type> or --policy <preset>.');
    }
    if (policy !== undefined && !(0,presets/* isPreset */.S1)(policy))
        throw (0,errors/* invalid */.Gq)(`"${policy}" is not a preset.`, `The presets are ${presets/* PRESETS */.fG.join(', ')}.`);
    const text = policy === undefined ? experimentTemplate(type ?? '') : (0,presets/* presetText */.n$)(policy);
    if (output === undefined)
        return (process.stdout.write(text), 0);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(output), { recursive: true });
        (0,external_node_fs_.writeFileSync)(output, text, { flag: force ? 'w' : 'wx' });
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'EEXIST')
            throw (0,errors/* invalid */.Gq)(`${output} exists already.`, 'Choose another --output, or add --force to replace it.');
        throw (0,errors/* invalid */.Gq)(`${output} cannot be written: ${(0,errors/* messageOf */.bD)(error)}.`, 'Choose another --output.');
    }
    (0,terminal.print)(`Wrote ${(0,report_text/* plain */.pj)(output)}.`);
    return 0;
}


/***/ }),

/***/ 60776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ selectionOf)
/* harmony export */ });
const selectionOf = (files, { experiment = [], tags }) => ({
    experiments: [...files, ...experiment],
    tags,
});


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ask: () => (/* binding */ ask),
/* harmony export */   hasColor: () => (/* binding */ hasColor),
/* harmony export */   print: () => (/* binding */ print),
/* harmony export */   printFailure: () => (/* binding */ printFailure),
/* harmony export */   printJson: () => (/* binding */ printJson),
/* harmony export */   printProblems: () => (/* binding */ printProblems),
/* harmony export */   showEvents: () => (/* binding */ showEvents),
/* harmony export */   warn: () => (/* binding */ warn)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12960);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18991);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65655);
// Where the CLI's words go.




const CLEAR_LINE = '\r\u001B[K';
const print = (text) => void process.stdout.write(`${text}\n`);
const printJson = (value) => print(JSON.stringify(value, null, 2));
const warn = (message) => void process.stderr.write(`Warning: ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(message)}\n`);
const hasColor = (stream) => stream.isTTY && stream.hasColors();
function printProblems(problems) {
    for (const problem of problems)
        process.stderr.write(`${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .renderProblem */ .yM)(problem)}\n`);
}
/** Reports what a command threw, and returns its exit code. */
function printFailure(cause, json = false) {
    const error = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .asChaosError */ .H_)(cause);
    if (json)
        printJson({ verdict: error.verdict, errors: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error) });
    else
        printProblems((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .problemsOf */ .GW)(error));
    return _model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai[error.verdict];
}
/** On a terminal, one line that is redrawn; in CI or a pipe, plain lines. */
function showEvents(stream) {
    const live = stream.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
    const lineFor = (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .logLines */ .O)(hasColor(stream), Date.now);
    return (event) => {
        if (live && (event.type === 'progress' || event.type === 'phase')) {
            const line = (0,_report_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLine */ .o)(event.type === 'phase' ? { type: 'progress', phase: event.phase, left: event.length } : event);
            return void stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
        }
        const text = lineFor(event);
        if (live)
            stream.write(CLEAR_LINE);
        if (text !== undefined)
            (event.type === 'warning' ? process.stderr : stream).write(`${text}\n`);
    };
}
async function ask(question) {
    const { createInterface } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 80481, 23));
    const prompt = createInterface({ input: process.stdin, output: process.stderr });
    // The prompt takes Ctrl-C for itself.
    prompt.on('SIGINT', () => (prompt.close(), process.emit('SIGINT', 'SIGINT')));
    const answer = await new Promise((resolve) => {
        prompt.on('close', () => resolve('')).question(`${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(question)} [y/N] `, resolve);
    });
    prompt.close();
    return /^y(es)?$/i.test(answer.trim());
}


/***/ })

};
