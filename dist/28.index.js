export const id = 28;
export const ids = [28];
export const modules = {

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


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ logLines),
/* harmony export */   o: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18766);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const LOG_INTERVAL = 10_000;
function progressLine({ phase, left, latency, errorRate }) {
    const parts = [
        phase,
        left !== undefined && `${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(Math.ceil(left / 1000) * 1000 || 1000)} left`,
        latency !== undefined && `p95 ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(latency)}`,
        errorRate !== undefined && `errors ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPercent */ .l9)(errorRate)}`,
    ];
    return `  ${parts.filter(Boolean).join(' · ')}`;
}
/** Turns each event into the text for a plain log, if it has any. Progress shows only every ten seconds. */
function logLines(color, now) {
    let shownAt = 0;
    return (event) => {
        if (event.type === 'progress' && now() - shownAt < LOG_INTERVAL)
            return undefined;
        shownAt = now();
        switch (event.type) {
            case 'progress':
                return progressLine(event);
            case 'phase':
                return `  ${event.phase}${event.length ? ` (${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(event.length)})` : ''}`;
            case 'experiment':
                return `Experiment: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(event.name)}`;
            case 'outcome':
                return `\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .renderExperiment */ .yz)(event.result, { color })}\n`;
            case 'warning':
                return `Warning: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(event.message)}`;
        }
    };
}


/***/ })

};
