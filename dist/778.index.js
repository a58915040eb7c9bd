export const id = 778;
export const ids = [778];
export const modules = {

/***/ 77695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Ending)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


/** The one signal that ends a piece of work, and every reason that was given for it. */
class Ending {
    parent;
    errors = [];
    controller = new AbortController();
    signal = this.controller.signal;
    follow = () => this.end(this.parent.reason);
    constructor(parent) {
        this.parent = parent;
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, this.signal);
        if (parent.aborted)
            this.follow();
        parent.addEventListener('abort', this.follow);
    }
    end = (cause) => {
        const error = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .asChaosError */ .H_)(cause);
        if (!this.errors.includes(error))
            this.errors.push(error);
        this.controller.abort(error);
    };
    /** Stops whatever still waits on the signal, with no error. */
    close() {
        this.parent.removeEventListener('abort', this.follow);
        this.controller.abort();
    }
}


/***/ }),

/***/ 94191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FX: () => (/* binding */ RESULT_FILE),
  ZG: () => (/* binding */ clearReports),
  lz: () => (/* binding */ readEarlier),
  Li: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(12960);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/compare.ts
var compare = __webpack_require__(50181);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
;// CONCATENATED MODULE: ./src/report/markup.ts
// HTML and XML. Whatever is put into a `markup` template is escaped, unless it is Markup already.

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
function serialize(content) {
    if (content === undefined || content === false)
        return '';
    if (Array.isArray(content))
        return content.map(serialize).join('');
    if (typeof content === 'object')
        return content.source;
    return (0,printable/* printable */.g)(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
const markup = (parts, ...values) => ({
    source: parts.map((part, index) => part + serialize(values[index])).join(''),
});

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/html-parts.ts


const badge = (status, text = status) => markup `<span class="badge ${status}">${text}</span>`;
const small = (text) => text && markup `<small>${text}</small>`;
const section = (title, items) => items.some(Boolean) && markup `<h3>${title}</h3>${items}`;
const callout = (status, label, message, hint) => markup `<p class="callout ${status}">${label && markup `<code>${label}</code> `}${message}${small(hint)}</p>`;
const problemCallout = (problem) => callout('error', (0,wording/* position */.G1)(problem), problem.message, problem.hint);
const warningCallout = (warning) => callout('inconclusive', '', warning);
/** Each cell carries its column's name, which a phone shows in place of the header. */
function table(header, rows) {
    const row = ([name, ...cells]) => markup `<tr><th scope="row">${name}</th>${cells.map((cell, column) => markup `<td data-label="${header[column + 1]}">${cell || '–'}</td>`)}</tr>`;
    const head = header.map((name) => markup `<th scope="col">${name}</th>`);
    return rows.length > 0 && markup `<table><thead><tr>${head}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}
/** page/charts.js draws it. */
const chart = (title, data) => markup `<figure data-chart="${JSON.stringify(data)}"><figcaption>${title}</figcaption></figure>`;

// EXTERNAL MODULE: ./src/report/timelines.ts
var timelines = __webpack_require__(50998);
;// CONCATENATED MODULE: ./src/report/html-experiment.ts
// One experiment's card on the page.





const PHASE_NAMES = result/* MEASURED_PHASES */.CH.map(wording/* capital */.Nx);
const REQUEST_FIGURES = [
    ['error_rate', 'Error rate', 'fraction'],
    ['latency_p50', 'Latency p50', 'ms'],
    ['latency_p95', 'Latency p95', 'ms'],
    ['latency_p99', 'Latency p99', 'ms'],
    ['throughput', 'Throughput', 'per_second'],
    ['samples', 'Requests', 'number'],
];
function criteria(experiment) {
    const rows = (0,wording/* criterionRows */.l_)(experiment);
    const manual = (0,wording/* manualChecks */.ud)(experiment).map((text) => markup `<p>${badge('manual', 'check by hand')} ${text}</p>`);
    if (experiment.verdict === 'planned') {
        return [...rows.map(({ criterion }) => markup `<p><code>${criterion.text}</code></p>`), ...manual];
    }
    const body = rows.map(({ criterion: { status, text }, judged, cells, limit, interval, note }) => [
        markup `${badge(status)} <code>${text}</code>${small(note)}`,
        ...result/* MEASURED_PHASES */.CH.map((phase) => cells[phase] && phase === judged
            ? markup `<b class="${status}">${cells[phase]}</b>${small(interval)}`
            : cells[phase]),
        limit,
    ]);
    return [table(['Criterion', ...PHASE_NAMES, 'Limit'], body), ...manual];
}
function charts(experiment) {
    const phases = experiment.phases
        .filter(({ start, end }) => end > Math.max(start, 0))
        .map(({ name, start, end }) => ({ name, start: start / 1000, end: end / 1000 }));
    const last = experiment.phases.at(-1)?.end;
    const faults = experiment.faults.flatMap(({ start, end = last }) => start === undefined ? [] : { start: start / 1000, end: (end ?? start) / 1000 });
    const figures = (0,timelines/* timelines */.z)(experiment).map((timeline) => chart(timeline.title, { ...timeline, phases, faults }));
    if (figures.length === 0)
        return [];
    return [small('Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.'), figures];
}
function probeTable(probe) {
    if (!result/* MEASURED_PHASES */.CH.some((phase) => probe[phase]))
        return undefined;
    const row = (label, cell) => [
        label,
        ...result/* MEASURED_PHASES */.CH.map((phase) => probe[phase] && cell(probe[phase])),
    ];
    const rows = REQUEST_FIGURES.map(([key, label, unit]) => row(label, (summary) => [(0,wording/* figure */.vP)(summary[key], unit) || '–', small((0,wording/* span */.Ln)(summary.intervals[key], unit))]));
    if (result/* MEASURED_PHASES */.CH.some((phase) => probe[phase]?.top_error))
        rows.push(row('Commonest error', (one) => one.top_error));
    const notes = [
        'Ranges are 95% intervals.',
        probe.recovery_time !== undefined && `Recovered in ${(0,wording/* figure */.vP)(probe.recovery_time, 'ms')}.`,
        probe.lag_p99 !== undefined &&
            `The prober's own lag (p99) was ${(0,wording/* figure */.vP)(probe.lag_p99, 'ms')}, not counted as latency.`,
    ];
    return markup `<h4>${probe.name} (${probe.type})</h4>${table(['Figure', ...PHASE_NAMES], rows)}${small((0,wording/* join */.fj)(notes, ' '))}`;
}
const metricRow = (metric) => [
    metric.name,
    ...result/* MEASURED_PHASES */.CH.map((phase) => {
        const summary = metric[phase];
        return summary && [(0,wording/* figure */.vP)(summary.avg, metric.unit), small((0,wording/* span */.Ln)([summary.min, summary.max], metric.unit))];
    }),
];
const listing = (title, text, open) => text && markup `<details${open && ' open'}><summary>${title}</summary><pre>${text}</pre></details>`;
function faultCard(fault, planned) {
    const { status, text } = (0,wording/* faultState */.s1)(fault);
    return markup `<div class="fault">
<p>${!planned && badge(status, text)} <code>${fault.type}</code> ${fault.summary} ${(0,wording/* faultRoute */.QR)(fault)}</p>
${!planned && small(fault.evidence)}
${listing('Commands', fault.commands.join('\n'), planned)}${listing('Undo', fault.undo.join('\n'), planned || !fault.removed)}
</div>`;
}
function experimentCard(experiment, open) {
    const { name, verdict, reason, description, error, violations, policy, faults, probes, metrics } = experiment;
    const checks = (0,wording/* checkRuns */.l4)(experiment).map(({ title, output, failed }) => listing(title, output || '(no output)', failed));
    const gauges = table(['Metric', ...PHASE_NAMES], metrics.map(metricRow));
    const body = [
        markup `<p class="origin">${description && [description, ' · ']}<code>${(0,wording/* position */.G1)(experiment)}</code></p>`,
        error && problemCallout(error),
        violations.map(({ type, message, hint }) => callout('error', type, message, hint)),
        experiment.warnings.map(warningCallout),
        section('Criteria', criteria(experiment)),
        section('Timeline', charts(experiment)),
        section('Faults', faults.map((fault) => faultCard(fault, verdict === 'planned'))),
        section('Checks', checks),
        section('Measurements', [
            ...probes.map(probeTable),
            gauges && markup `<h4>Metrics (average and range)</h4>${gauges}`,
        ]),
        section('Policy', [
            markup `<p>${(0,wording/* policyDecision */.dY)(experiment)}${small(policy.digest && `Digest ${policy.digest}`)}</p>`,
            policy.pending.map(({ type, message, hint }) => callout('planned', type, `Before a run: ${message}`, hint)),
        ]),
    ];
    const state = (0,wording/* wasSkipped */.we)(experiment) ? badge('skipped', 'not run') : badge(verdict);
    return markup `<details class="card"${open && ' open'}>
<summary><h2>${name}</h2> ${state}${small(reason)}</summary>${body}</details>\n`;
}

;// CONCATENATED MODULE: ./src/report/html.ts
// report.html: one file that needs nothing else.







// The bundler ships a file only when it finds this very form, with a literal path.
const STYLES = [
    __webpack_require__.ab + "uPlot.min.css",
    __webpack_require__.ab + "report.css",
];
const SCRIPTS = [
    __webpack_require__.ab + "uPlot.iife.min.js",
    __webpack_require__.ab + "charts.js",
];
const UNFOLDED = 3;
// Browsers hash a script after normalizing its line ends.
const inline = (files) => ({
    source: files.map((file) => (0,external_node_fs_.readFileSync)(file, 'utf8').replaceAll('\r\n', '\n')).join('\n'),
});
const date = (iso) => iso.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC');
function tiles(result) {
    const { score, experiments, comparison } = result;
    const tile = (name, value, note = '') => value && markup `<div><dt>${name}</dt><dd>${value}${small(note)}</dd></div>`;
    return markup `<dl>${[
        tile('Score', (0,wording/* figure */.vP)(score ?? undefined), comparison?.score === undefined ? 'of 100' : `was ${(0,wording/* figure */.vP)(comparison.score)}`),
        tile('Experiments', experiments.length > 0 ? String(experiments.length) : '', (0,wording/* tally */.N4)(experiments)),
        tile('Mean recovery', (0,wording/* figure */.vP)((0,compare/* meanRecovery */.V)(result), 'ms'), (0,wording/* mttrChange */.qr)(result) && `MTTR ${(0,wording/* mttrChange */.qr)(result)}`),
        tile('Took', (0,wording/* figure */.vP)(result.duration, 'ms')),
    ]}</dl>`;
}
function trendCard(result) {
    const { comparison, started_at, verdict, score } = result;
    if (!comparison?.trend.length)
        return undefined;
    const runs = [
        ...comparison.trend,
        { started_at, verdict, score: score ?? undefined, recovery_time: (0,compare/* meanRecovery */.V)(result) },
    ];
    const trend = (title, suffix, values) => values.some((value) => value !== undefined) &&
        chart(title, {
            kind: 'trend',
            suffix,
            times: runs.map((_, index) => index),
            dates: runs.map((run) => date(run.started_at)),
            series: [{ label: title, values }],
        });
    const scores = runs.map((run) => run.score);
    const recoveries = runs.map((run) => run.recovery_time);
    const rows = runs.map((run) => [
        date(run.started_at),
        badge(run.verdict),
        (0,wording/* figure */.vP)(run.score),
        (0,wording/* figure */.vP)(run.recovery_time, 'ms'),
    ]);
    return markup `<details class="card" open><summary><h2>Trend</h2></summary>
${(0,wording/* changes */.Ao)(result).map(({ name, change }) => markup `<p><b>${name}</b>: ${change}</p>`)}
<div class="pair">${trend('Score', '', scores)}${trend('Mean recovery', 'ms', recoveries)}</div>
<details><summary>Each run</summary>${table(['Started', 'Verdict', 'Score', 'Mean recovery'], rows.reverse())}</details>
</details>`;
}
function renderHtml(result) {
    const { verdict, reason, experiments } = result;
    const script = inline(SCRIPTS);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(script.source).digest('base64');
    const cards = (0,wording/* worstFirst */.md)(experiments).map((one, place) => experimentCard(one, place === 0 || (place < UNFOLDED && (0,wording/* isFailure */.N6)(one))));
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<link rel="icon" href="data:,">
<title>Chaos test: ${verdict}</title>
<style>${inline(STYLES)}</style>
</head>
<body>
<header class="${verdict}">
<small>Chaos test · ${date(result.started_at)} · run ${result.run}</small>
<h1>${(0,wording/* capital */.Nx)(verdict)}</h1>
<p>${reason}</p>
${tiles(result)}
</header>
<main>
${verdict === 'planned' && callout('planned', '', wording/* NOTHING_RAN */.sh)}
${result.errors.map(problemCallout)}${result.warnings.map(warningCallout)}
${cards}${trendCard(result)}
</main>
<script>${script}</script>
</body>
</html>
`.source;
}

;// CONCATENATED MODULE: ./src/report/junit.ts


const OUTCOMES = { met: undefined, missed: 'failure', inconclusive: 'error', manual: 'skipped' };
const explain = (problem) => (0,wording/* join */.fj)([(0,wording/* join */.fj)([(0,wording/* position */.G1)(problem), problem.message], ': '), problem.hint], '\n');
function criterionCase(criterion, experiment) {
    const { text: name, status } = criterion;
    if (status === 'manual')
        return { name, outcome: 'skipped', message: 'To check by hand.' };
    if (experiment.verdict === 'planned')
        return { name, outcome: 'skipped', message: wording/* NOTHING_RAN */.sh };
    const { cells, judged, limit, interval, note } = (0,wording/* criterionRow */.e0)(criterion, experiment);
    const figures = [
        `observed ${cells[judged] || 'nothing'}`,
        limit && `limit ${limit}`,
        interval && `95% interval ${interval}`,
    ];
    const outputs = (0,wording/* failedChecks */.HH)(experiment).filter((run) => run.name === criterion.check);
    return {
        name,
        outcome: OUTCOMES[status],
        message: `${status}: ${(0,wording/* join */.fj)(figures, ', ')}`,
        detail: (0,wording/* join */.fj)([note, experiment.reason, ...outputs.map(({ title, output }) => `${title}\n${output}`)], '\n'),
    };
}
function experimentSuite(experiment) {
    const { name, file, verdict, reason, criteria, error, violations, phases } = experiment;
    const cases = criteria.map((criterion) => criterionCase(criterion, experiment));
    const explained = criteria.some(({ status }) => status === (verdict === 'failed' ? 'missed' : verdict));
    if ((0,wording/* isBad */.e2)(verdict) && !explained) {
        cases.push({
            name: 'verdict',
            outcome: verdict === 'failed' ? 'failure' : 'error',
            message: `${verdict}: ${reason}`,
            detail: (0,wording/* join */.fj)([error && explain(error), ...violations.map(explain)], '\n'),
        });
    }
    if (cases.length === 0)
        cases.push({ name: 'verdict', outcome: verdict === 'planned' ? 'skipped' : undefined, message: reason });
    return { name, file, duration: phases.at(-1)?.end ?? 0, cases };
}
/** What went wrong outside any experiment. */
function runSuite({ errors, verdict, reason, experiments }) {
    const cases = errors.map((error) => ({
        name: (0,wording/* position */.G1)(error) || 'run',
        outcome: 'error',
        message: error.message,
        detail: explain(error),
    }));
    if (cases.length === 0 && (0,wording/* isBad */.e2)(verdict) && !experiments.some((one) => one.verdict === verdict)) {
        cases.push({ name: 'verdict', outcome: 'error', message: `${verdict}: ${reason}` });
    }
    return cases.length > 0 ? [{ name: 'chaos-action', duration: 0, cases }] : [];
}
function totals(cases, duration) {
    const count = (outcome) => cases.filter((one) => one.outcome === outcome).length;
    const bad = markup `failures="${count('failure')}" errors="${count('error')}"`;
    return markup `tests="${cases.length}" ${bad} skipped="${count('skipped')}" time="${(duration / 1000).toFixed(3)}"`;
}
function testsuite({ name: suite, file, duration, cases }) {
    const testcases = cases.map(({ name, outcome, message, detail }) => {
        const body = outcome && markup `<${outcome} message="${message}">${detail}</${outcome}>`;
        return markup `    <testcase classname="${suite}" name="${name}"${file && markup ` file="${file}"`}>${body}</testcase>\n`;
    });
    return markup `  <testsuite name="${suite}" ${totals(cases, duration)}>\n${testcases}  </testsuite>\n`;
}
function renderJunit(result) {
    const suites = [...runSuite(result), ...result.experiments.map(experimentSuite)];
    const cases = suites.flatMap((suite) => suite.cases);
    return markup `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${totals(cases, result.duration)}>
${suites.map(testsuite)}</testsuites>
`.source;
}

// EXTERNAL MODULE: ./src/report/markdown.ts + 4 modules
var markdown = __webpack_require__(80281);
;// CONCATENATED MODULE: ./src/engine/reports.ts
// The result's files: earlier ones read, and this run's written.







const RESULT_FILE = 'result.json';
const REPORTS = {
    [RESULT_FILE]: (result) => `${JSON.stringify(result, null, 2)}\n`,
    'summary.md': markdown/* renderSummary */.B,
    'report.html': renderHtml,
    'junit.xml': renderJunit,
};
const unwritable = (folder, error) => new errors/* ChaosError */.Nj(`The reports cannot be written to ${folder}: ${(0,errors/* messageOf */.bD)(error)}.`, 'Set report-dir to a folder that you can write to.');
/** Shows that the folder can be written to. An earlier run's reports go, lest they be taken for a killed run's. */
function clearReports(folder) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        for (const name of Object.keys(REPORTS)) {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), '');
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name));
        }
    }
    catch (error) {
        throw unwritable(folder, error);
    }
}
function writeReports(folder, result) {
    try {
        for (const [name, render] of Object.entries(REPORTS))
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), render(result));
    }
    catch (error) {
        throw (0,errors/* codeOf */.$N)(error) ? unwritable(folder, error) : error;
    }
}
/** The results in a file, or anywhere in a folder. What cannot be read is a warning. */
function readEarlier(path, shown, warn) {
    const read = (file, name) => {
        try {
            return [result/* resultSchema */.FD.parse(JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8').replace(/^\uFEFF/, '')))];
        }
        catch (error) {
            warn(`Not compared with ${name}: ${(0,errors/* codeOf */.$N)(error) ?? 'it is not a result.json of chaos-action'}. Check compare-to.`);
            return [];
        }
    };
    try {
        if (!(0,external_node_fs_.statSync)(path).isDirectory())
            return read(path, shown);
        const names = (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
        if (names.length === 0)
            warn(`Nothing to compare with: ${shown} holds no result. Check compare-to.`);
        return names.flatMap((name) => read((0,external_node_path_.join)(path, name), (0,external_node_path_.join)(shown, name)));
    }
    catch (error) {
        warn(`Nothing to compare with: ${shown} ${(0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'does not exist' : 'cannot be read'}. Check compare-to.`);
        return [];
    }
}


/***/ }),

/***/ 95751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ processSignal)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12960);


/** Aborts when this process is told to end, so that a run undoes first and reports after. */
function processSignal() {
    const controller = new AbortController();
    let interrupts = 0;
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            // Somebody at a terminal who will not wait. The guards finish the undo without us.
            if (name === 'SIGINT' && ++interrupts > 2)
                process.exit(_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.aborted);
            controller.abort((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .aborted */ .QH)(`Interrupted by ${name}.`));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 90692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runSuite)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/audit/log-file.ts



// A lock is held for one write, so one that lasts this long was left by a dead run.
const LOCK_PATIENCE = 3000;
/** Keeps one run's append from landing in a file that another run is replacing. */
function withLock(file, action) {
    const lock = `${external_node_fs_.existsSync(file) ? external_node_fs_.realpathSync(file) : file}.lock`;
    const deadline = performance.now() + LOCK_PATIENCE;
    while (performance.now() < deadline) {
        try {
            external_node_fs_.mkdirSync(lock);
            break;
        }
        catch (error) {
            // A writable log may be in a folder that is not. Then it cannot be replaced either.
            if ((0,model_errors/* codeOf */.$N)(error) !== 'EEXIST')
                return action();
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
        }
    }
    try {
        action();
    }
    finally {
        try {
            external_node_fs_.rmdirSync(lock);
        }
        catch {
            // Somebody else's stale lock costs the next write a wait, and no record.
        }
    }
}
function appendLine(file, line) {
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
    withLock(file, () => external_node_fs_.appendFileSync(file, `${line}\n`));
}
/** NaN for a line with no date. Tiny Chaos calls it `timestamp`. */
function timeOf(line) {
    try {
        const { time, timestamp } = JSON.parse(line);
        const value = time ?? timestamp;
        if (typeof value === 'number' && value > 1e9)
            return value * 1000;
        return typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value) ? Date.parse(value) : NaN;
    }
    catch {
        return NaN;
    }
}
/** Replaces the file in one step, so a crash loses nothing. Lines with no date stay. */
function dropRecordsBefore(path, cutoff) {
    if (!external_node_fs_.existsSync(path) || !external_node_fs_.statSync(path).isFile())
        return;
    const file = external_node_fs_.realpathSync(path);
    const draft = `${file}.${process.pid}.tmp`;
    withLock(file, () => {
        const old = external_node_fs_.openSync(file, 'r');
        try {
            // Latin-1 gives back every byte as it was, whatever wrote it.
            const lines = external_node_fs_.readFileSync(old, 'latin1').split(/(?<=\n)/);
            const kept = lines.filter((line) => !(timeOf(line) < cutoff));
            if (kept.length === lines.length)
                return;
            const { mode, uid, gid } = external_node_fs_.fstatSync(old);
            external_node_fs_.writeFileSync(draft, kept.join(''), { encoding: 'latin1', flag: 'wx', mode, flush: true });
            external_node_fs_.chownSync(draft, uid, gid);
            external_node_fs_.chmodSync(draft, mode);
            external_node_fs_.renameSync(draft, file);
            // Other tools take no lock: carry over what they appended since the read.
            external_node_fs_.appendFileSync(file, external_node_fs_.readFileSync(old));
        }
        finally {
            external_node_fs_.closeSync(old);
            external_node_fs_.rmSync(draft, { force: true });
        }
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/audit/notifications.ts


const TIMEOUT = 5000;
const DEFAULTS = { violations: true, experiments: false };
// Mentions and links are all written in angle brackets.
const escapeSlack = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const slack = ({ webhook_url: url = '', channel } = {}) => ({
    name: 'slack',
    missing: url.trim() ? undefined : 'webhook_url',
    async send({ title, lines }) {
        const { default: axios } = await __webpack_require__.e(/* import() */ 789).then(__webpack_require__.bind(__webpack_require__, 89789));
        const message = { text: escapeSlack([title, ...lines].join('\n')), mrkdwn: false, channel: channel || undefined };
        return axios.post(url.trim(), message, { maxRedirects: 0, signal: AbortSignal.timeout(TIMEOUT) });
    },
});
function smtpConnection(server) {
    const url = new URL(/^smtps?:\/\//i.test(server) ? server : `smtp://${server}`);
    const secure = url.protocol === 'smtps:' || url.port === '465';
    return {
        host: url.hostname.replace(/^\[|\]$/g, ''),
        port: Number(url.port) || (secure ? 465 : 25),
        secure,
        auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
        dnsTimeout: TIMEOUT,
        connectionTimeout: TIMEOUT,
        greetingTimeout: TIMEOUT,
        socketTimeout: TIMEOUT,
    };
}
function email({ smtp_server: server = '', from, recipients = [] } = {}) {
    const to = recipients.filter((recipient) => recipient.trim());
    return {
        name: 'email',
        missing: !server.trim() ? 'smtp_server' : to.length === 0 ? 'recipients' : undefined,
        async send({ title, lines }) {
            const { createTransport } = await __webpack_require__.e(/* import() */ 739).then(__webpack_require__.bind(__webpack_require__, 16739));
            return createTransport(smtpConnection(server.trim())).sendMail({
                from: from || `chaos-action@${(0,external_node_os_.hostname)()}`,
                to,
                subject: `[chaos-action] ${title.replace(/\s+/g, ' ').slice(0, 200)}`,
                text: [title, ...lines].join('\n'),
            });
        },
    };
}
/** Only a status or a code: the libraries' messages may quote the webhook URL or the password. */
function reasonOf(error) {
    const { status, responseCode } = error;
    const answer = status ?? responseCode;
    if (answer)
        return `status ${answer}`;
    return (0,model_errors/* codeOf */.$N)(error)?.replace('ERR_CANCELED', 'no answer in time') ?? 'no answer';
}
/** Sends notices in the background and in order. A channel that does not work gives one warning, never an error. */
function openNotifications(settings = {}, warn) {
    const warned = new Set();
    const queues = new Map();
    let closed = false;
    function warnOnce(channel, why) {
        const key = `notifications.${channel.name}`;
        if (!warned.has(channel))
            warn(`A notification was not sent (${why}). Check ${key} in the policy.`);
        warned.add(channel);
    }
    const enabled = [slack(settings.slack), email(settings.email)].filter(({ name }) => settings[name]?.enabled);
    for (const { name, missing } of enabled) {
        if (missing)
            warn(`notifications.${name} is enabled, but its ${missing} is empty, so nobody is told. Set it, or the variable that it names.`);
    }
    return {
        send(notice) {
            for (const channel of enabled) {
                if (channel.missing || !(settings[channel.name]?.[`notify_on_${notice.topic}`] ?? DEFAULTS[notice.topic]))
                    continue;
                const delivery = (queues.get(channel) ?? Promise.resolve())
                    .then(() => (closed ? undefined : channel.send(notice)))
                    .catch((error) => warnOnce(channel, reasonOf(error)));
                queues.set(channel, delivery);
            }
        },
        async close() {
            const drain = ([channel, queue]) => new Promise((done) => {
                const timer = setTimeout(() => done(warnOnce(channel, 'no answer in time')), TIMEOUT);
                void queue.then(() => done(clearTimeout(timer)));
            });
            await Promise.all([...queues].map(drain));
            closed = true;
        },
    };
}

;// CONCATENATED MODULE: ./src/audit/log.ts





/** The policy's own log, with its expired records dropped. */
function openPolicyLog({ policy, cwd, ...options }) {
    const { log_file: path, log_safety_decisions: enabled = true, retain_logs_days: days } = policy?.audit ?? {};
    if (!path || !enabled)
        return [];
    const file = (0,external_node_path_.resolve)(cwd, path);
    try {
        if (days)
            dropRecordsBefore(file, Date.now() - days * units/* DAY */.d_);
    }
    catch (error) {
        const why = (0,model_errors/* codeOf */.$N)(error) ?? (0,model_errors/* messageOf */.bD)(error);
        options.warn(`Old records were not dropped from ${path} (${why}). Let this user own it and write to its folder.`);
    }
    return [file];
}
function append(file, line) {
    try {
        appendLine(file, line);
    }
    catch (error) {
        throw new model_errors/* ChaosError */.Nj(`The audit log ${file} cannot be written (${(0,model_errors/* codeOf */.$N)(error) ?? (0,model_errors/* messageOf */.bD)(error)}), and nothing runs without a record.`, "Make it writable, or change the report folder or the policy's audit.log_file.");
    }
}
function noticeOf(event, experiment) {
    const { name, environment, verdict, reason, violations, policy } = experiment;
    const title = (what) => `Chaos experiment "${name}" in ${environment}: ${what}`;
    if (policy.decision === 'refused' || (event === 'outcome' && verdict === 'blocked')) {
        const lines = violations.length > 0 ? violations.map(({ message }) => message) : [reason];
        return { topic: 'violations', title: title('refused'), lines };
    }
    if (policy.decision !== 'allowed')
        return undefined;
    if (event === 'outcome')
        return { topic: 'experiments', title: title(verdict), lines: [reason] };
    return { topic: 'experiments', title: title('starting'), lines: experiment.faults.map(({ summary }) => summary) };
}
function openAudit(options) {
    const { policy, actor, run, ticket, url } = options;
    const files = new Set([(0,external_node_path_.resolve)(options.cwd, options.reportDir, 'audit.jsonl'), ...openPolicyLog(options)]);
    const notifications = openNotifications(policy?.notifications, (message) => options.warn(message));
    const announced = new Set();
    function write(event, mode, fields) {
        const time = new Date().toISOString();
        const line = JSON.stringify({ schema_version: 1, event, time, actor, run, url, mode, ticket, ...fields });
        for (const file of files)
            append(file, line);
    }
    function announce(notice, place = '') {
        // A refusal is both a decision and an outcome, and is told once.
        if (!notice || announced.has(place + notice.title))
            return;
        announced.add(place + notice.title);
        const lines = [...notice.lines, `Run ${run} by ${actor}`, ticket && `Ticket ${ticket}`, url];
        notifications.send({ ...notice, lines: lines.flatMap((line) => line || []) });
    }
    const record = (event) => (experiment, parameters, mode) => {
        const { source, digest, environments, approvals, decision } = experiment.policy;
        const faults = experiment.faults.map(({ type, targets, landed, removed }) => ({ type, targets, landed, removed }));
        write(event, mode, {
            experiment: experiment.name,
            file: experiment.file,
            parameters: policy?.audit?.include_experiment_details === false ? undefined : parameters,
            environment: experiment.environment,
            environments,
            policy: { source, digest },
            approvals,
            decision,
            violations: experiment.violations,
            ...(event === 'outcome' ? { outcome: experiment.verdict, reason: experiment.reason, faults } : { outcome: null }),
        });
        if (mode === 'run')
            announce(noticeOf(event, experiment), `${experiment.file}:${experiment.line}`);
    };
    return {
        decision: record('decision'),
        outcome: record('outcome'),
        refusal({ verdict, reason, errors }, mode) {
            write('refusal', mode, {
                experiment: null,
                policy: policy ? { source: policy.source, digest: policy.digest } : null,
                decision: 'refused',
                violations: [],
                outcome: verdict,
                reason,
                errors,
            });
            // A typing mistake in a file is no safety violation.
            if (verdict === 'blocked' && mode !== 'plan')
                announce({ topic: 'violations', title: 'A chaos run was refused', lines: [reason] });
        },
        close: () => notifications.close(),
    };
}

// EXTERNAL MODULE: ./src/config/policy-source.ts + 1 modules
var policy_source = __webpack_require__(29617);
// EXTERNAL MODULE: ./src/config/select.ts
var config_select = __webpack_require__(41032);
// EXTERNAL MODULE: ./src/model/secrets.ts
var secrets = __webpack_require__(15780);
// EXTERNAL MODULE: ./src/model/wait.ts
var wait = __webpack_require__(60504);
// EXTERNAL MODULE: ./src/targets/journal.ts
var targets_journal = __webpack_require__(16561);
// EXTERNAL MODULE: ./src/engine/ending.ts
var engine_ending = __webpack_require__(77695);
// EXTERNAL MODULE: ./src/engine/gate.ts + 1 modules
var engine_gate = __webpack_require__(20980);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/model/recording.ts
const TIMED_OUT = 'timed out';
const PENDING = -1;
const WIDTH = Math.log(1.01);
const emptyBlock = () => ({
    count: 0,
    errors: 0,
    timeouts: 0,
    sum: 0,
    squares: 0,
    max: 0,
    buckets: new Map(),
});
const latencyOf = (bucket) => Math.exp(bucket * WIDTH);
function addTo(block, latency, error) {
    const bucket = Math.round(Math.log(Math.max(latency, 0.01)) / WIDTH);
    block.buckets.set(bucket, (block.buckets.get(bucket) ?? 0) + 1);
    block.count++;
    block.sum += latency;
    block.squares += latency * latency;
    block.max = Math.max(block.max, latency);
    if (error !== undefined)
        block.errors++;
    if (error === TIMED_OUT)
        block.timeouts++;
}
function joined(blocks) {
    const all = emptyBlock();
    for (const block of blocks) {
        for (const key of ['count', 'errors', 'timeouts', 'sum', 'squares'])
            all[key] += block[key];
        all.max = Math.max(all.max, block.max);
        for (const [bucket, count] of block.buckets)
            all.buckets.set(bucket, (all.buckets.get(bucket) ?? 0) + count);
    }
    return all;
}
/** The latency of the request at this rank, counted from 1 for the fastest. */
function atRank({ buckets, count, timeouts, max }, rank) {
    // Timeouts are the slowest, and must not be rounded to just under a limit that equals the timeout.
    if (rank >= count || rank > count - timeouts)
        return max;
    let seen = 0;
    const bucket = [...buckets.keys()].sort((a, b) => a - b).find((key) => (seen += buckets.get(key) ?? 0) >= rank);
    return Math.min(max, latencyOf(bucket ?? 0));
}
const rankOf = (share, count) => Math.max(1, Math.ceil(share * count - 1e-9));
const quantile = (block, share) => atRank(block, rankOf(share, block.count));

// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(12960);
// EXTERNAL MODULE: ./src/model/criterion.ts
var model_criterion = __webpack_require__(76446);
// EXTERNAL MODULE: ./node_modules/pure-rand/lib/esm/distribution/uniformInt.js
var uniformInt = __webpack_require__(72577);
// EXTERNAL MODULE: ./node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
var xoroshiro128plus = __webpack_require__(19821);
;// CONCATENATED MODULE: ./src/judge/statistics.ts
const Z_95 = 1.96;
/** The chance of at least this many events in n trials. */
function binomialTail(events, n, p) {
    if (events <= 0 || p >= 1)
        return 1;
    if (p <= 0 || events > n)
        return 0;
    // In logarithms, since the first terms underflow at high rates.
    let logTerm = n * Math.log1p(-p);
    let below = 0;
    for (let k = 0; k < events; k++) {
        below += Math.exp(logTerm);
        logTerm += Math.log(((n - k) / (k + 1)) * (p / (1 - p)));
    }
    return Math.max(0, 1 - below);
}
/** Wilson's 95% interval for a share. */
function wilson(events, n) {
    const z2 = Z_95 ** 2;
    const centre = (events + z2 / 2) / (n + z2);
    const half = (Z_95 * Math.sqrt((events * (n - events)) / n + z2 / 4)) / (n + z2);
    return [events === 0 ? 0 : centre - half, events === n ? 1 : centre + half];
}
const standardError = (sum, squares, n) => Math.sqrt(Math.max(0, squares / n - (sum / n) ** 2) / n);
const mean = (values) => values.reduce((sum, value) => sum + value / values.length, 0);

;// CONCATENATED MODULE: ./src/judge/estimate.ts
// A request metric over one phase, with its 95% interval.





const RESAMPLES = 400;
const SEED = 20_240_229;
const total = (blocks, key) => blocks.reduce((sum, block) => sum + block[key], 0);
/** A quantile of any mix of these blocks, by bisection over running totals instead of merging histograms each time. */
function quantileOver(blocks, all, share) {
    const keys = [...all.buckets.keys()].sort((a, b) => a - b);
    const running = new Map(blocks.map((block) => {
        let seen = 0;
        return [block, keys.map((key) => (seen += block.buckets.get(key) ?? 0))];
    }));
    return (mix) => {
        const rank = rankOf(share, total(mix, 'count'));
        const rows = mix.map((block) => running.get(block) ?? []);
        let [low, high] = [0, keys.length - 1];
        while (low < high) {
            const middle = (low + high) >> 1;
            let seen = 0;
            for (const row of rows)
                seen += row[middle] ?? 0;
            if (seen >= rank)
                high = middle;
            else
                low = middle + 1;
        }
        return Math.min(all.max, latencyOf(keys[low] ?? 0));
    };
}
const drawn = new Map();
/** Which of `n` blocks each resample holds: runs of neighbours, since a burst does not end with its second. */
function resamples(n) {
    const known = drawn.get(n);
    if (known)
        return known;
    const [random, run] = [(0,xoroshiro128plus/* xoroshiro128plus */.b)(SEED), Math.round(Math.cbrt(n))];
    let at = 0;
    const next = (_, place) => (at = place % run ? (at + 1) % n : (0,uniformInt/* uniformInt */.C)(random, 0, n - 1));
    const all = Array.from({ length: RESAMPLES }, () => Array.from({ length: n }, next));
    drawn.set(n, all);
    return all;
}
/** Resamples whole blocks, because slow requests come in bursts and are not independent of one another. */
function bootstrap(blocks, statistic) {
    const values = Float64Array.from(resamples(blocks.length), (picks) => statistic(picks.map((pick) => blocks[pick]))).sort();
    // With few blocks the plain 2.5% cut gives too narrow an interval. This is close to the Student correction: 1% at 10.
    const cut = Math.floor(RESAMPLES * 0.025 * Math.exp(-10 / blocks.length));
    return [values[cut] ?? NaN, values[RESAMPLES - 1 - cut] ?? NaN];
}
/** The metric's value, its interval if requests were independent, and how to compute it on a resample. */
function estimate_define(metric, blocks, all, rate) {
    const n = all.count;
    const share = (0,model_criterion/* quantileOf */.Xf)(metric);
    if (share !== undefined) {
        const spread = Z_95 * Math.sqrt(n * share * (1 - share));
        const ranks = [Math.floor(n * share - spread), Math.ceil(n * share + spread) + 1];
        return [quantile(all, share), [atRank(all, ranks[0]), atRank(all, ranks[1])], quantileOver(blocks, all, share)];
    }
    if (metric === 'latency_max')
        return [all.max, [all.max, all.max], (mix) => Math.max(...mix.map((block) => block.max))];
    if (metric === 'latency_avg') {
        const [value, margin] = [all.sum / n, Z_95 * standardError(all.sum, all.squares, n)];
        return [value, [Math.max(0, value - margin), value + margin], (mix) => total(mix, 'sum') / total(mix, 'count')];
    }
    const good = metric === 'availability' || metric === 'throughput';
    const events = (mix) => good ? total(mix, 'count') - total(mix, 'errors') : total(mix, metric === 'timeouts' ? 'timeouts' : 'errors');
    const scale = { errors: n, timeouts: n, throughput: rate }[metric] ?? 1;
    const statistic = (mix) => (events(mix) * scale) / total(mix, 'count');
    const [lower, upper] = wilson(events(blocks), n);
    return [statistic(blocks), [lower * scale, upper * scale], statistic];
}
function estimate(metric, recorded = [], rate) {
    const blocks = recorded.filter((block) => block.count > 0);
    if (blocks.length === 0)
        return undefined;
    const all = joined(blocks);
    const [value, simple, statistic] = estimate_define(metric, blocks, all, rate);
    const resampled = bootstrap(blocks, statistic);
    const interval = [Math.min(value, simple[0], resampled[0]), Math.max(value, simple[1], resampled[1])];
    return { value, interval, samples: all.count, errors: all.errors };
}

;// CONCATENATED MODULE: ./src/judge/gauges.ts

const isMeasured = (sample) => sample.error === undefined;
/** The samples that speak for a phase: those taken after its lag, of data from the phase itself. */
function samplesIn({ gauge, samples }, spans, phase) {
    const span = spans.find(({ name }) => name === phase);
    if (!span)
        return [];
    // A counter's reading covers the time since the one before, so the first after the end still belongs to the phase.
    const end = gauge.counter ? (samples.find(({ time }) => time >= span.end)?.time ?? Infinity) + 1 : span.end;
    return samples.filter((s) => s.time >= span.start + gauge.lag && s.time < end && !(isMeasured(s) && s.stale));
}
/** The share of the time up to `end` with no data. Time, not samples: a source that hangs yields few of them. */
function blindShare(samples, end) {
    const lengths = samples.map(({ time }, index) => Math.max(0, Math.min(samples[index + 1]?.time ?? end, end) - time));
    const blind = samples.reduce((sum, sample, index) => sum + (isMeasured(sample) ? 0 : (lengths[index] ?? 0)), 0);
    return blind && blind / (end - (samples[0]?.time ?? 0));
}
function gaugeValue(samples, { operator, bound }, statistic, counter = false) {
    if (samples.length === 0)
        return undefined;
    if (statistic === 'avg')
        return mean(samples.map((sample) => sample.avg));
    if (counter)
        return samples.reduce((sum, sample) => sum + sample.sum, 0);
    const min = samples.reduce((least, sample) => Math.min(least, sample.min), Infinity);
    const max = samples.reduce((most, sample) => Math.max(most, sample.max), -Infinity);
    if (statistic !== 'worst')
        return { min, max }[statistic];
    if (operator === '==')
        return Math.abs(min - bound.plus) > Math.abs(max - bound.plus) ? min : max;
    return operator.startsWith('<') ? max : min;
}

;// CONCATENATED MODULE: ./src/judge/criteria.ts
// Recordings in, the status of each criterion out.





const SEVERITY = ['missed', 'inconclusive', 'met'];
// A gauge that had no data for more of a phase than this may have had none just when it mattered.
const MOST_BLIND = 0.2;
const LEAST_TAIL = 5;
const noData = (note) => ({ status: 'inconclusive', note });
function rule(criterion, observed, baseline, noiseFloor) {
    const { operator, bound, unit } = criterion;
    if (bound.times === undefined) {
        return { status: (0,model_criterion/* holds */.v9)(observed.value, operator, bound.plus) ? 'met' : 'missed', limit: bound.plus };
    }
    if (!baseline)
        return noData('there is no data for the baseline');
    const limit = (0,model_criterion/* limitOf */.LF)(criterion, baseline.value);
    const [low, high] = baseline.interval;
    /** How far a value is on the wrong side of a bound. */
    const excess = (value, against) => operator === '==' ? Math.abs(value - against) : (value - against) * (operator.startsWith('<') ? 1 : -1);
    const [strict, lenient] = operator.startsWith('>') ? [high, low] : [low, high];
    const unsteady = low >= 0 && high > 2 * low && operator !== '==';
    const over = excess(observed.value, unsteady ? (0,model_criterion/* limitOf */.LF)(criterion, strict) : limit);
    if (over <= 0)
        return { status: 'met', limit };
    if (unit === 'ms' && over < noiseFloor) {
        return {
            status: 'met',
            limit,
            note: `past the limit by less than the noise floor of ${(0,units/* formatDuration */.a3)(noiseFloor)}`,
        };
    }
    const clear = operator === '=='
        ? observed.interval[0] > (0,model_criterion/* limitOf */.LF)(criterion, high) || observed.interval[1] < (0,model_criterion/* limitOf */.LF)(criterion, low)
        : observed.interval.every((end) => excess(end, (0,model_criterion/* limitOf */.LF)(criterion, lenient)) > 0);
    if (clear)
        return { status: 'missed', limit };
    const why = excess(observed.value, limit) > 0 ? 'past the limit, but within the noise' : 'the baseline is too unsteady to tell';
    return {
        status: 'inconclusive',
        limit,
        note: `${why}: lengthen \`baseline\` and \`duration\`, or raise the probe's rate`,
    };
}
const byPhase = (value) => Object.fromEntries(model_result/* MEASURED_PHASES */.CH.map((phase) => [phase, value(phase)]));
function onRequests(criterion, metric, { probe, phases }, phase, noiseFloor) {
    const estimates = byPhase((name) => estimate(metric, phases[name]?.blocks, probe.rate));
    const observed = estimates[phase];
    const common = { source: probe.name, metric, ...byPhase((name) => estimates[name]?.value) };
    if (!observed)
        return { ...common, ...noData(`no request was measured in the ${phase} phase`) };
    let ruling = rule(criterion, observed, estimates.baseline, noiseFloor);
    if (ruling.status === 'met' && criterion.unit === 'ms' && observed.errors === observed.samples) {
        ruling = { ...ruling, ...noData('every request failed, so their latency says nothing') };
    }
    if (ruling.status === 'met' && criterion.unit === 'ms' && observed.value >= probe.timeout) {
        const note = `requests were given up after ${(0,units/* formatDuration */.a3)(probe.timeout)}: raise the probe's \`timeout\` above the limit`;
        if (criterion.operator.startsWith('<'))
            ruling = { ...ruling, ...noData(note) };
    }
    const tail = (0,model_criterion/* quantileOf */.Xf)(metric) ?? (criterion.unit === 'fraction' ? (ruling.limit ?? 0) : 0);
    const thin = tail > 0 && tail < 1 && observed.samples * Math.min(tail, 1 - tail) < LEAST_TAIL;
    const note = ruling.note ?? (thin ? `thin: only ${(0,units/* plural */.LS)(observed.samples, 'request')}` : undefined);
    return { ...common, ...ruling, note, observed: observed.value, interval: observed.interval };
}
function onGauge(criterion, subject, { gauges, spans }) {
    const recording = gauges.find(({ gauge }) => gauge.name === subject.gauge);
    const samples = byPhase((phase) => (recording ? samplesIn(recording, spans, phase) : []));
    const valueIn = (phase, limit) => gaugeValue(samples[phase].filter(isMeasured), { operator: criterion.operator, bound: { plus: limit } }, subject.statistic, recording?.gauge.counter);
    // For ==, the worst sample is the farthest from the limit, and a relative limit needs the baseline first.
    const baseline = valueIn('baseline', criterion.bound.plus);
    const values = { ...byPhase((phase) => valueIn(phase, (0,model_criterion/* limitOf */.LF)(criterion, baseline ?? 0))), baseline };
    const exact = (value) => value === undefined ? undefined : { value, interval: [value, value] };
    const common = { source: subject.gauge, ...values, observed: values[criterion.phase] };
    const taken = samples[criterion.phase];
    const cause = taken.findLast((sample) => !isMeasured(sample))?.error ??
        `no sample is from the ${criterion.phase} phase itself: it must outlast the lag and the scrape interval`;
    const observed = exact(common.observed);
    if (!observed)
        return { ...common, ...noData(cause) };
    const ruling = rule(criterion, observed, exact(values.baseline), 0);
    const blind = blindShare(taken, spans.find(({ name }) => name === criterion.phase)?.end ?? 0);
    const gaps = ruling.status === 'met' && blind > MOST_BLIND;
    return {
        ...common,
        ...ruling,
        ...(gaps && noData(`there was no data for ${(0,units/* formatPercent */.l9)(blind)} of the time: ${cause}`)),
    };
}
function onRecovery({ operator, bound }, probe, { recovery }) {
    const observed = recovery.get(probe);
    const common = { source: probe, metric: 'recovery_time', limit: bound.plus };
    if (observed === undefined)
        return { ...common, ...noData('recovery was not measured') };
    if (observed === Infinity)
        return { ...common, status: 'missed', note: 'it did not recover' };
    return { ...common, observed, status: (0,model_criterion/* holds */.v9)(observed, operator, bound.plus) ? 'met' : 'missed' };
}
/** `phase` is for asking whether the baseline would meet a request criterion. */
function judgeCriterion(criterion, seen, phase = criterion.phase) {
    const { text, subject, unit, operator, bound } = criterion;
    const common = {
        text,
        unit,
        operator,
        phase: criterion.phase,
        limit: bound.times === undefined ? bound.plus : undefined,
    };
    if (subject.kind === 'gauge')
        return { ...common, ...onGauge(criterion, subject, seen) };
    if (subject.metric === 'recovery_time')
        return { ...common, ...onRecovery(criterion, subject.probe, seen) };
    const sign = operator.startsWith('>') ? 1 : -1;
    const [worst] = seen.requests
        .filter(({ probe }) => (subject.probe ?? probe.name) === probe.name)
        .map((recording) => ({
        ...common,
        ...onRequests(criterion, subject.metric, recording, phase, seen.noiseFloor),
    }))
        .sort((a, b) => SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || sign * ((a.observed ?? 0) - (b.observed ?? 0)));
    return worst ?? { ...common, ...noData('no request was measured') };
}
function describeCheck(run) {
    return {
        passed: 'passed',
        failed: `exited with status ${run.exit_code}`,
        timed_out: `was still running after ${(0,units/* formatDuration */.a3)(run.duration)}`,
        not_started: `could not start (status ${run.exit_code})`,
        interrupted: 'was interrupted',
    }[run.status];
}
function judgeCheck(name, run) {
    const common = { text: name, check: name };
    if (!run)
        return { ...common, ...noData('it did not run with the faults') };
    if (run.status === 'passed')
        return { ...common, status: 'met' };
    const status = run.status === 'failed' || run.status === 'timed_out' ? 'missed' : 'inconclusive';
    return { ...common, status, note: `it ${describeCheck(run)}` };
}

;// CONCATENATED MODULE: ./src/judge/summary.ts
// Recordings as they go into the result.





const WITH_INTERVAL = ['error_rate', 'latency_p50', 'latency_p95', 'latency_p99'];
const MOST_POINTS = 300;
const commonestCause = (phase) => [...(phase?.causes ?? [])].sort((a, b) => b[1] - a[1])[0]?.[0];
function summarisePhase(phase, rate) {
    const total = (key) => phase.blocks.reduce((sum, block) => sum + block[key], 0);
    const estimates = WITH_INTERVAL.flatMap((metric) => {
        const found = estimate(metric, phase.blocks, rate);
        return found ? [{ metric, ...found }] : [];
    });
    const samples = total('count');
    return {
        samples,
        errors: total('errors'),
        timeouts: total('timeouts'),
        ...Object.fromEntries(estimates.map(({ metric, value }) => [metric, value])),
        throughput: (rate * (samples - total('errors'))) / samples,
        latency_avg: total('sum') / samples,
        latency_max: Math.max(...phase.blocks.map((block) => block.max)),
        intervals: Object.fromEntries(estimates.map(({ metric, interval }) => [metric, interval])),
        top_error: commonestCause(phase),
    };
}
function summariseProbe({ probe, phases, timeline, lag }, recovery) {
    return {
        name: probe.name,
        type: probe.type,
        recovery_time: Number.isFinite(recovery) ? recovery : undefined,
        lag_p99: quantile(lag, 0.99),
        ...Object.fromEntries(Object.entries(phases).map(([name, phase]) => [name, summarisePhase(phase, probe.rate)])),
        timeline,
    };
}
const range = (samples) => ({
    min: samples.reduce((least, sample) => Math.min(least, sample.min), Infinity),
    max: samples.reduce((most, sample) => Math.max(most, sample.max), -Infinity),
});
function summariseGauge(recording, spans) {
    const phases = model_result/* MEASURED_PHASES */.CH.flatMap((phase) => {
        const samples = samplesIn(recording, spans, phase).filter(isMeasured);
        const figures = { samples: samples.length, ...range(samples), avg: mean(samples.map((sample) => sample.avg)) };
        return samples.length > 0 ? [[phase, figures]] : [];
    });
    const all = recording.samples.filter(isMeasured);
    const stride = Math.ceil(all.length / MOST_POINTS);
    const timeline = all.flatMap(({ time }, index) => index % stride ? [] : { time, ...range(all.slice(index, index + stride)) });
    return { name: recording.gauge.name, unit: recording.gauge.unit, ...Object.fromEntries(phases), timeline };
}

;// CONCATENATED MODULE: ./src/judge/verdict.ts






// With more errors than this before any fault, "back to the baseline" would mean nothing.
const DOWN = 0.5;
const NOTHING_CHECKABLE = 'Nothing can be checked: add a criterion such as "error_rate < 1%", or a check.';
function figures({ observed, unit = 'number', source, note }) {
    const value = observed === undefined ? [] : `${(0,units/* formatValue */.Fl)(observed, unit)}${source ? ` on ${source}` : ''}`;
    return [value, note?.startsWith('thin') ? [] : (note ?? [])].flat().join('; ');
}
/** Why the faults should not be injected into this baseline, if so. */
function faultyBaseline(criteria, seen) {
    for (const { probe, phases } of seen.requests) {
        const { count, errors } = joined(phases.baseline?.blocks ?? []);
        if (count === 0)
            return `The probe ${probe.name} got no sample in the baseline: lengthen \`baseline\`.`;
        if (errors / count <= DOWN)
            continue;
        return `${(0,units/* formatPercent */.l9)(errors / count)} of the requests of ${probe.name} fail without any fault (${commonestCause(phases.baseline)}).`;
    }
    const absolute = criteria.filter(({ subject, bound }) => subject.kind === 'request' && bound.times === undefined);
    const missed = absolute
        .map((criterion) => judgeCriterion(criterion, seen, 'baseline'))
        .find(({ status }) => status === 'missed');
    return missed && `The baseline already misses "${missed.text}" (${figures(missed)}).`;
}
function decide({ errors, faults, criteria, recoveryTime, }) {
    const checkable = criteria.filter(({ status }) => status !== 'manual');
    const missed = checkable.filter(({ status }) => status === 'missed');
    const more = missed.length > 1 ? `, and ${missed.length - 1} more` : '';
    const named = (criterion) => `${criterion.check ? 'the check ' : ''}"${criterion.text}"`;
    const findings = [
        ...errors.map((error) => [error.verdict, error.message]),
        ...faults
            .filter(({ removed }) => !removed)
            .map(({ type }) => ['error', `The ${type} fault could not be removed.`]),
        ...missed.map((criterion) => ['failed', `Missed ${named(criterion)} (${figures(criterion)})${more}.`]),
        ...faults
            .filter(({ landed }) => !landed)
            .map(({ type, evidence }) => ['inconclusive', `There is no evidence that ${type} landed: ${evidence}.`]),
        ...checkable
            .filter(({ status }) => status === 'inconclusive')
            .map((criterion) => ['inconclusive', `Could not judge ${named(criterion)}: ${criterion.note}.`]),
        ...(checkable.length === 0 ? [['inconclusive', NOTHING_CHECKABLE]] : []),
    ];
    const verdict = (0,model_result/* worst */.QZ)(['passed', ...findings.map(([found]) => found)]);
    const met = checkable.length === 1 ? 'The criterion was' : `All ${checkable.length} criteria were`;
    const recovered = recoveryTime ? `, and the service recovered in ${(0,units/* formatDuration */.a3)(recoveryTime)}` : '';
    const types = new Intl.ListFormat('en-GB').format(new Set(faults.map(({ type }) => type)));
    const passed = `${met} met with ${types} in place${recovered}.`;
    return { verdict, reason: findings.find(([found]) => found === verdict)?.[1] ?? passed };
}
/** 100 × the mean share of checkable criteria that were met, over the experiments that ran. */
function score(experiments) {
    const shares = experiments.flatMap(({ criteria, phases }) => {
        const checkable = criteria.filter(({ status }) => status !== 'manual');
        return checkable.length > 0 && phases.length > 0
            ? checkable.filter(({ status }) => status === 'met').length / checkable.length
            : [];
    });
    return shares.length > 0 ? Math.round(mean(shares) * 1000) / 10 : null;
}
function suiteVerdict(experiments) {
    const verdict = (0,model_result/* worst */.QZ)(experiments.map((experiment) => experiment.verdict));
    const alike = experiments.filter((experiment) => experiment.verdict === verdict);
    const first = alike.find(({ reason }) => !reason.startsWith('Not run')) ?? alike[0];
    if (!first || experiments.length === 1)
        return { verdict, reason: first?.reason ?? '' };
    if (verdict === 'passed')
        return { verdict, reason: `All ${experiments.length} experiments passed.` };
    if (verdict === 'planned')
        return { verdict, reason: `${(0,units/* plural */.LS)(experiments.length, 'experiment')} planned. Nothing was run.` };
    return { verdict, reason: `${first.name}: ${first.reason}` };
}

// EXTERNAL MODULE: ./src/report/compare.ts
var compare = __webpack_require__(50181);
;// CONCATENATED MODULE: ./src/engine/ledger.ts





/** Three decimals of a long time, and six figures of anything smaller, are all that the measurements hold. */
function rounded(_key, value) {
    if (typeof value !== 'number' || Number.isInteger(value))
        return value;
    return Number(Math.abs(value) >= 100 ? value.toFixed(3) : value.toPrecision(6));
}
/** Everything that has happened in a suite so far, from which its result can be made at any moment. */
class Ledger {
    secrets;
    emit;
    run = (0,external_node_crypto_.randomBytes)(4).toString('hex');
    startedAt = Date.now();
    experiments = [];
    errors = [];
    /** The results to compare with. */
    earlier = [];
    warnings = [];
    constructor(secrets, emit) {
        this.secrets = secrets;
        this.emit = emit;
    }
    warn = (message) => {
        this.warnings.push(message);
        this.emit({ type: 'warning', message });
    };
    /** Does the work, and records what it throws. True if it threw nothing. */
    async attempt(work) {
        try {
            await work();
            return true;
        }
        catch (cause) {
            const error = (0,model_errors/* asChaosError */.H_)(cause);
            if (!this.errors.some(({ message }) => message === error.message))
                this.errors.push(error);
            return false;
        }
    }
    result() {
        const { run, startedAt, experiments, errors, warnings, earlier } = this;
        const verdict = (0,model_result/* worst */.QZ)([...errors, ...experiments].map((outcome) => outcome.verdict));
        const problems = errors.flatMap(model_errors/* problemsOf */.GW);
        const chief = errors.find((error) => error.verdict === verdict);
        const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : '';
        const result = {
            schema_version: 1,
            verdict,
            reason: chief ? chief.message + more : suiteVerdict(experiments).reason,
            score: score(experiments),
            run,
            started_at: new Date(startedAt).toISOString(),
            duration: Date.now() - startedAt,
            errors: problems,
            warnings,
            experiments,
        };
        if (earlier.length > 0)
            result.comparison = (0,compare/* compare */.U)(result, earlier);
        return this.secrets.hide(JSON.parse(JSON.stringify(result, rounded)));
    }
}

// EXTERNAL MODULE: ./src/engine/leftovers.ts + 1 modules
var leftovers = __webpack_require__(98074);
// EXTERNAL MODULE: ./src/targets/sites.ts + 2 modules
var targets_sites = __webpack_require__(19596);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
;// CONCATENATED MODULE: ./src/probes/scheduler.ts

// After a longer stall, catching up would be a traffic spike of our own making.
const MOST_BACKLOG = 1000;
// Catching up yields this often, or the first answers would wait behind our own sending and look slow.
const LONGEST_TURN = 1;
const EXPIRY_CHECK = 25;
/**
 * Starts requests on schedule, whatever the responses do. Latency runs from the real start, so that our own lag
 * is not the service's. `onStart` gets each sample while it is pending; its outcome is filled in later.
 */
function schedule({ rate, timeout }, sender, now, onStart = () => undefined) {
    const gap = 1000 / rate;
    const inFlight = new Map();
    let due = now();
    let sent = 0;
    let timer;
    let immediate;
    function settle(sample, error) {
        if (sample.latency !== PENDING)
            return;
        const latency = now() - sample.start;
        sample.latency = Math.min(latency, timeout);
        sample.error = latency >= timeout ? TIMED_OUT : error;
        inFlight.delete(sample);
    }
    function tick() {
        const began = now();
        due = Math.max(due, began - MOST_BACKLOG);
        for (let start = began; due <= began && start - began < LONGEST_TURN; start = now(), due += gap, sent++) {
            const sample = { start, latency: PENDING, error: undefined };
            onStart(sample, sample.start - due);
            const cancel = sender.send((error) => settle(sample, error));
            if (sample.latency === PENDING)
                inFlight.set(sample, cancel);
        }
        if (due <= began)
            immediate = setImmediate(tick);
        else
            timer = setTimeout(tick, Math.max(1, Math.ceil(due - now())));
    }
    const expiry = setInterval(() => {
        for (const [sample, cancel] of inFlight) {
            if (now() - sample.start < timeout)
                break;
            settle(sample);
            cancel();
        }
    }, EXPIRY_CHECK);
    tick();
    return {
        sent: () => sent,
        stop() {
            clearTimeout(timer);
            clearImmediate(immediate);
            clearInterval(expiry);
            for (const cancel of inFlight.values())
                cancel();
            sender.close();
        },
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/targets/script.ts
// Users' scripts on this machine: background commands, checks and command probes.



// Descriptor 3 is a pipe from us. It closes however we die, and then the watcher ends the whole process group.
const LEASH = `(trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 0.5; kill -KILL 0) >/dev/null 2>&1 &
exec sh -ec "$1" 2>&1 3<&-`;
const KEPT = 4000;
function launch(script, { cwd, env }) {
    const posix = process.platform !== 'win32';
    const options = { cwd, env: { ...env, 'INPUT_GITHUB-TOKEN': undefined } };
    const child = posix
        ? (0,external_node_child_process_.spawn)('sh', ['-c', LEASH, 'sh', script], {
            ...options,
            detached: true,
            stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        })
        : (0,external_node_child_process_.spawn)(script, { ...options, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    let cut = false;
    const keep = (text) => {
        cut ||= output.length + text.length > KEPT;
        output = (output + text).slice(-KEPT);
    };
    for (const stream of [child.stdout, child.stderr])
        stream?.setEncoding('utf8').on('data', keep);
    const drained = new Promise((resolve) => child.stdout?.on('close', resolve));
    const exited = new Promise((resolve) => {
        child.on('error', (error) => (keep(error.message), resolve(127)));
        child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? external_node_os_.constants.signals[signal] : 0)));
    }).then((status) => (0,wait/* atMost */.Tu)(50, drained).then(() => status));
    const signalAll = (signal) => {
        try {
            if (child.pid)
                process.kill(posix ? -child.pid : child.pid, signal);
        }
        catch {
            // Already gone.
        }
    };
    const end = async (grace) => {
        if (grace > 0) {
            signalAll('SIGTERM');
            await (0,wait/* atMost */.Tu)(grace, Promise.all([exited, drained]));
        }
        signalAll('SIGKILL');
        await (0,wait/* atMost */.Tu)(500, exited);
        for (const stream of child.stdio)
            stream?.destroy();
        child.unref();
    };
    let stopping;
    return {
        exited,
        // The first word of a cut text may be half of a secret, which could no longer be recognised and masked.
        output: () => (cut ? output.replace(/^\S*\s*/, '') : output).trimEnd(),
        stop: (grace) => (stopping ??= end(grace)),
    };
}

// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(80144);
// EXTERNAL MODULE: ./src/model/step.ts
var step = __webpack_require__(84731);
// EXTERNAL MODULE: ./src/policy/guardrails.ts
var policy_guardrails = __webpack_require__(41902);
;// CONCATENATED MODULE: ./src/probes/targets.ts
// What is measured on the targets with no set-up.

const INTERVAL = 500;
/** Unknown across a container's restart, which sets its counter back. */
const cpuShare = (now, before) => now.busy < before.busy ? NaN : Math.min(1, (now.busy - before.busy) / (now.elapsed - before.elapsed));
function hostGauges(sites) {
    // Each reading forks on every target, which is not free on fifty of them.
    const interval = sites.length > 5 ? 4 * INTERVAL : INTERVAL;
    let latest;
    const usage = () => {
        const at = performance.now();
        if (!latest || at - latest.at > interval / 2)
            latest = { at, usage: Promise.all(sites.map((site) => site.usage())) };
        return latest.usage;
    };
    const gauge = (name, value) => ({
        kind: 'gauge',
        name,
        unit: model_criterion/* HOST_GAUGES */.KI[name],
        interval,
        // The first CPU reading of a phase would cover the end of the one before.
        lag: name === 'host.cpu' ? interval : 0,
        ...(name === 'host.oom_kills' && { counter: true }),
        async open() {
            // A target that cannot be measured can still carry its fault: each reading then says why it failed.
            let previous = await usage().catch(() => []);
            return async () => {
                const [current, earlier] = [await usage(), previous];
                previous = current;
                return { values: current.map((now, index) => value(now, earlier[index] ?? now)) };
            };
        },
    });
    return [
        gauge('host.cpu', cpuShare),
        gauge('host.memory', (now) => now.memory),
        gauge('host.oom_kills', (now, before) => now.oomKills - before.oomKills),
    ];
}
function readyPods(groups) {
    const count = async ({ site, namespace }) => (await site.find(namespace, site.selector)).filter((pod) => pod.ready).length;
    return {
        kind: 'gauge',
        name: model_criterion/* READY_PODS */.FI,
        unit: 'number',
        interval: INTERVAL,
        lag: 0,
        open: () => Promise.resolve(async () => ({ values: await Promise.all(groups.map(count)) })),
    };
}

// EXTERNAL MODULE: ./src/targets/host.ts + 3 modules
var host = __webpack_require__(79820);
// EXTERNAL MODULE: ./src/drivers/driver.ts
var driver = __webpack_require__(8473);
;// CONCATENATED MODULE: ./src/drivers/load.ts

// Less than this share of the asked rate is not the spike that the experiment meant to test.
const ENOUGH = 0.8;
const loadDriver = (_steps, on) => (0,driver/* unplumbed */.hx)(({ probe, rate }) => ({
    commands: [`# send ${rate} more requests a second like those of the probe ${JSON.stringify(probe)}`],
    undo: ['# stop sending them'],
    async apply() {
        const load = await on.startLoad(probe, rate);
        const began = performance.now();
        return {
            evidence() {
                const [sent, asked] = [load.sent(), Math.floor((rate * (performance.now() - began)) / 1000)];
                const landed = sent > 0 && sent >= asked * ENOUGH;
                return Promise.resolve({
                    landed,
                    text: landed ? `${sent} requests sent` : `only ${sent} of ${asked} requests sent`,
                });
            },
            undo: () => Promise.resolve(load.stop()),
        };
    },
}));

// EXTERNAL MODULE: ./src/model/network.ts
var network = __webpack_require__(62607);
;// CONCATENATED MODULE: ./src/drivers/unlisted.ts


/**
 * A read-back: no line that `argv` prints in the site's network matches `pattern`. A listing that fails proves
 * nothing, unless the container has gone and taken its network along.
 */
function unlisted(site, argv, pattern) {
    const exited = site.kind === 'container' ? `[ -e /proc/${site.pid}/ns/net ] || exit 0; ` : '';
    const list = (0,model_command/* words */.aL)((0,model_target/* inNetwork */.G2)(site, { argv }).argv);
    return (0,model_command.sh)(`${exited}listing=$(${list}) && ! echo "$listing" | grep -q ${(0,model_command/* quote */.hD)(pattern)}`, 'root');
}

;// CONCATENATED MODULE: ./src/drivers/nftables.ts




const OPENING = 'tcp flags & (syn|ack) == syn';
const set = (items) => `{ ${items.join(', ')} }`;
const chain = (name, header, rules) => [
    `chain ${name} {`,
    ...[`type ${header};`, ...rules].map((rule) => `  ${rule}`),
    '}',
];
/** A table that is made in one transaction and deleted in one. */
function table(site, name, body) {
    const nft = (...args) => (0,model_target/* inNetwork */.G2)(site, { argv: ['nft', ...args] });
    const list = nft('list', 'table', 'inet', name);
    return {
        what: `the nftables table ${name}`,
        run: [{ ...nft('-f', '-'), stdin: [`table inet ${name} {`, ...body.map((line) => `  ${line}`), '}'].join('\n') }],
        undo: [nft('delete', 'table', 'inet', name)],
        gone: unlisted(site, ['nft', 'list', 'tables'], ` inet ${name}$`),
        list,
    };
}
const countedIn = (listing) => [...listing.matchAll(/counter packets (\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
function addressMatches(addresses, field) {
    if (addresses.length === 0)
        return [''];
    return [4, 6].flatMap((family) => {
        const own = addresses.filter((address) => (0,network/* familyOf */.Ap)(address) === family);
        return own.length > 0 ? `${family === 4 ? 'ip' : 'ip6'} ${field} ${set(own)} ` : [];
    });
}
function spared(sessions, field, { partition }) {
    const ssh = sessions.flatMap(({ port, addresses }) => addressMatches(addresses, field).flatMap((where) => ['sport', 'dport'].map((end) => `${where}tcp ${end} ${port} accept`)));
    // Without these a rejection would itself be rejected, and established connections would hang.
    const refusals = [
        'tcp flags & rst == rst',
        'icmp type destination-unreachable',
        'icmpv6 type destination-unreachable',
    ];
    return [
        'icmpv6 type 133-137 accept',
        ...new Set(ssh),
        ...(partition?.action === 'reject' ? refusals.map((match) => `${match} accept`) : []),
    ];
}
function rules(scope, on, field, ends) {
    const ports = ends.map((end) => `meta l4proto { tcp, udp } th ${end} ${set(scope.ports)} `);
    return addressMatches(scope.addresses, field).flatMap((where) => (scope.ports.length > 0 ? ports : ['']).map((port) => `${on} ${where}${port}counter goto fault`));
}
function body({ scope, effect }, sessions) {
    const direction = effect.partition?.direction ?? 'to';
    const others = set(scope.interfaces.filter((name) => name !== 'lo').map((name) => `"${name}"`));
    const either = ['dport', 'sport'];
    function going(way, on, field, ends) {
        if (direction === way || direction === 'both')
            return rules(scope, on, field, ends);
        // A handshake whose answer is rejected would leave its caller hanging, so the opening is refused instead.
        return effect.partition?.action === 'reject' ? rules(scope, `${on} ${OPENING}`, field, ends) : [];
    }
    const loopback = scope.interfaces.includes('lo');
    const outside = scope.interfaces.some((name) => name !== 'lo');
    const verdict = effect.partition
        ? { drop: ['drop'], reject: ['meta l4proto tcp reject with tcp reset', 'reject'] }[effect.partition.action]
        : [`numgen random mod 1000000 <= ${Math.max(0, Math.round((effect.loss ?? 0) * 1e6) - 1)} drop`];
    return [
        ...['chain fault {', ...verdict.map((rule) => `  ${rule}`), '}'],
        // Loopback traffic is dropped on its way in: a drop on the way out gives UDP senders an error.
        ...chain('incoming', 'filter hook input priority -10', [
            ...spared(sessions, 'saddr', effect),
            ...(loopback ? going('to', 'iifname "lo"', 'daddr', ['dport']) : []),
            ...(loopback ? going('from', 'iifname "lo"', 'saddr', ['sport']) : []),
            ...(outside ? going('from', `iifname ${others}`, 'saddr', either) : []),
        ]),
        ...(outside
            ? chain('outgoing', 'filter hook output priority -10', [
                ...spared(sessions, 'daddr', effect),
                ...going('to', `oifname ${others}`, 'daddr', either),
            ])
            : []),
    ];
}
const nftablesDriver = async (steps, { site: anywhere, tag }) => {
    const site = anywhere;
    const sessions = site.kind === 'container' ? [] : site.sessions;
    const tableOf = (step) => table(site, `chaos_${tag}_${steps.indexOf(step)}`, body(step, sessions));
    // A dry run finds what this kernel lacks.
    for (const { run } of steps.map(tableOf)) {
        for (const command of run)
            await site.host.read(dryRun(command));
    }
    return (0,driver/* unplumbed */.hx)((step) => {
        const change = tableOf(step);
        return {
            ...(0,driver/* described */.WY)(change),
            apply: async (lifetime) => ({
                undo: await site.host.hold(change, lifetime),
                evidence: async () => (0,driver/* packetEvidence */.SU)(countedIn(await site.host.read(change.list))),
            }),
        };
    });
};
const dryRun = (command) => ({
    ...command,
    argv: command.argv.flatMap((word) => (word === 'nft' ? [word, '--check'] : word)),
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/drivers/relay-server.ts
// A TCP relay in this process that can delay, throttle, hold or reset what passes through it.



// Beyond this the sender is made to wait, so a held connection cannot fill our memory.
const MOST_QUEUED = 4 * 2 ** 20;
// A throttled stream goes out in pieces of this many milliseconds, and may catch up on as much timer slack.
const SLICE = 10;
const rejects = ({ partition }) => partition?.action === 'reject';
const blocks = ({ partition }, way) => partition?.direction === way || partition?.direction === 'both';
class Relay {
    effect = {};
    /** The effects in force, and how many chunks and connections each has touched. */
    active = new Map();
    servers = [];
    sockets = new Set();
    pumps = new Set();
    /** When the throttled link is next free. All connections share it, as they would a real one. */
    freeAt = { to: 0, from: 0 };
    /** Returns the port that it got. */
    async listen(at, upstream) {
        const server = (0,external_node_net_.createServer)({ allowHalfOpen: true, noDelay: true }, (client) => this.accept(client, upstream));
        await (0,external_node_events_.once)(server.listen({ ...at, backlog: 4096 }), 'listening');
        // Running out of descriptors costs a connection, and must not end the run.
        this.servers.push(server.on('error', () => undefined));
        return server.address().port;
    }
    switch(effect, on) {
        if (on)
            this.active.set(effect, rejects(effect) ? Math.ceil(this.sockets.size / 2) : 0);
        else
            this.active.delete(effect);
        this.effect = (0,network/* merged */.Zu)(this.active.keys());
        if (!this.effect.rate)
            this.freeAt.to = this.freeAt.from = 0;
        if (on && rejects(effect))
            for (const socket of this.sockets)
                relay_server_reset(socket);
        for (const pump of this.pumps)
            pump();
    }
    touchedBy(effect) {
        return this.active.get(effect) ?? 0;
    }
    close() {
        for (const server of this.servers)
            server.close();
        for (const socket of this.sockets)
            socket.destroy();
    }
    accept(client, upstream) {
        if (this.touch(rejects))
            return relay_server_reset(client.on('error', () => undefined));
        const server = (0,external_node_net_.connect)({ ...upstream, allowHalfOpen: true, noDelay: true });
        this.carry(client, server, 'to');
        this.carry(server, client, 'from');
    }
    /** Counts a touch for each effect that applies. False if none does. */
    touch(applies) {
        const touching = [...this.active.keys()].filter(applies);
        for (const effect of touching)
            this.active.set(effect, this.touchedBy(effect) + 1);
        return touching.length > 0;
    }
    isBlocked(way) {
        return [...this.active.keys()].some((effect) => blocks(effect, way));
    }
    carry(source, sink, way) {
        /** A null chunk is the end of the stream. */
        const queue = [];
        let queued = 0;
        let timer;
        const pump = () => {
            clearTimeout(timer);
            for (let next = queue[0]; next && !this.isBlocked(way) && !sink.writableNeedDrain; next = queue[0]) {
                const { latency = 0, jitter = 0, rate } = this.effect;
                const now = performance.now();
                // Only requests are delayed, so that a round trip gains the latency once.
                let due = way === 'to' ? next.arrived + latency + jitter * next.spread : 0;
                if (rate && next.chunk && due <= now) {
                    const size = Math.max(1, Math.floor((rate * SLICE) / 8000));
                    if (next.paid === undefined && next.chunk.length > size) {
                        queue.splice(1, 0, { ...next, chunk: next.chunk.subarray(size) });
                        next.chunk = next.chunk.subarray(0, size);
                    }
                    next.paid ??= this.freeAt[way] = Math.max(this.freeAt[way], now - SLICE) + (next.chunk.length * 8000) / rate;
                    due = next.paid;
                }
                if (due > now) {
                    timer = setTimeout(pump, due - now);
                    break;
                }
                queue.shift();
                queued -= next.chunk?.length ?? 0;
                if (next.chunk)
                    sink.write(next.chunk);
                else
                    sink.end();
            }
            if (queued < MOST_QUEUED)
                source.resume();
            else
                source.pause();
        };
        const push = (chunk) => {
            if (chunk)
                this.touch((effect) => blocks(effect, way) || effect.rate || (way === 'to' && effect.latency));
            queued += chunk?.length ?? 0;
            queue.push({ chunk, arrived: performance.now(), spread: Math.random() * 2 - 1 });
            pump();
        };
        this.sockets.add(source);
        this.pumps.add(pump);
        source.on('data', push).on('end', () => push(null));
        source.on('error', () => relay_server_reset(sink)).on('close', () => this.sockets.delete(source));
        sink.on('drain', pump).on('close', () => {
            clearTimeout(timer);
            this.pumps.delete(pump);
            queue.length = 0;
        });
    }
}
function relay_server_reset(socket) {
    // Node cannot reset a socket that is still connecting or already closing.
    if (socket.readyState === 'open' && !socket.writableEnded)
        socket.resetAndDestroy();
    else
        socket.destroy();
}

// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
;// CONCATENATED MODULE: ./src/drivers/relay.ts
// `proxy` faults. They live in this process, so they end with it and need no guard.



const IDLE = 'nothing went through the relay: check that the application is pointed at it, and is using it';
function switchOn(relay, effect, idle = IDLE) {
    relay.switch(effect, true);
    return {
        evidence() {
            const count = relay.touchedBy(effect);
            return Promise.resolve({ landed: count > 0, text: count > 0 ? `${count} packets matched in the relay` : idle });
        },
        undo: () => Promise.resolve(relay.switch(effect, false)),
    };
}
async function listen(relay, { host, port }, upstream) {
    try {
        await relay.listen({ host: host ?? '127.0.0.1', port }, upstream);
    }
    catch (error) {
        const cause = (0,model_errors/* codeOf */.$N)(error) === 'EADDRINUSE' ? 'it is in use' : (0,model_errors/* messageOf */.bD)(error);
        throw new model_errors/* ChaosError */.Nj(`The proxy cannot listen on port ${port}: ${cause}.`, 'Choose a free port above 1023 for proxy.listen.');
    }
    // So that `localhost` works whichever way it resolves. Not every machine has IPv6.
    if (host === undefined)
        await relay.listen({ host: '::1', port }, upstream).catch(() => undefined);
}
function proxy(steps) {
    const [{ listen: at, upstream }] = steps;
    const relay = new Relay();
    let http;
    const close = () => Promise.resolve((relay.close(), http?.close()));
    const name = (0,fields/* formatEndpoint */.T0)({ host: at.host ?? 'localhost', port: at.port });
    const plumbing = {
        commands: [`# relay ${name} to ${(0,fields/* formatEndpoint */.T0)(upstream)}, in this process`],
        undo: [`# close the relay on ${name}`],
        async apply() {
            if (steps.some((step) => step.effect.httpError))
                http = await (await __webpack_require__.e(/* import() */ 831).then(__webpack_require__.bind(__webpack_require__, 1831))).openHttpRelay(upstream);
            await listen(relay, at, http?.at ?? upstream).catch((error) => close().then(() => Promise.reject(error)));
            return { undo: close };
        },
    };
    function apply(effect) {
        const { httpError: rule } = effect;
        if (!rule)
            return switchOn(relay, effect);
        http?.rules.set(rule, 0);
        return {
            evidence() {
                const count = http?.rules.get(rule) ?? 0;
                const idle = 'no matching request reached the relay: check `path`, and that the application is pointed at it';
                return Promise.resolve({
                    landed: count > 0,
                    text: count > 0 ? `${count} requests answered with ${rule.status}` : idle,
                });
            },
            undo: () => Promise.resolve(void http?.rules.delete(rule)),
        };
    }
    const operation = ({ effect }) => ({
        commands: [`# switch the fault on in the relay on ${name}`],
        undo: [`# switch the fault off in the relay on ${name}`],
        apply: () => Promise.resolve(apply(effect)),
    });
    return { plumbing, operation };
}
const relayDriver = async (steps) => {
    const proxies = new Map();
    const proxyOf = (step) => {
        const { port } = step.listen;
        const known = proxies.get(port) ?? proxy([step, ...steps.filter((other) => other.listen.port === port)]);
        proxies.set(port, known);
        return known;
    };
    for (const step of steps) {
        const trial = new Relay();
        await listen(trial, step.listen, step.upstream).finally(() => trial.close());
    }
    return { plumbing: (step) => [proxyOf(step).plumbing], operation: (step) => proxyOf(step).operation(step) };
};

;// CONCATENATED MODULE: ./src/drivers/redirect.ts






const LOOPBACKS = [
    { host: '127.0.0.1', match: 'ip daddr 127.0.0.1' },
    { host: '::1', match: 'ip6 daddr ::1' },
];
const redirect_IDLE = 'no TCP traffic reached these ports on loopback. Anything else needs netem: load it with `sudo modprobe sch_netem`';
/**
 * The relay accepts on both loopbacks, so a client that dials `localhost` never falls back to the one that the server
 * listens on. The relay falls back for it.
 */
function eitherLoopback(first, port) {
    const hosts = new Set([first, ...LOOPBACKS.map(({ host }) => host)]);
    const addresses = [...hosts].map((address) => ({ address, family: (0,network/* familyOf */.Ap)(address) }));
    return { host: 'localhost', port, autoSelectFamily: true, lookup: (_name, _options, found) => found(null, addresses) };
}
function redirection(site, name, ports) {
    const relay = new Relay();
    const aliases = new Relay();
    const tableOf = (routes) => table(site, name, [
        `set ports { type inet_service; elements = ${set(ports)}; }`,
        ...chain('turn', 'nat hook output priority -110', routes.flatMap(({ match, port, relay, alias }) => [
            `${match} tcp dport @ports tcp dport ${port} ${OPENING} redirect to :${relay}`,
            `${match} tcp dport ${alias} ${OPENING} redirect to :${port}`,
        ])),
        ...chain('bypass', 'filter hook output priority -150', [
            'oifname "lo" tcp dport @ports tcp flags & psh == psh ct status & dnat == 0 counter',
        ]),
    ]);
    const routesWith = (relay, alias) => ports.flatMap((port) => LOOPBACKS.map(({ match }) => ({ match, port, relay, alias })));
    // Pooled connections would never pass through the relay.
    const reconnect = ports.flatMap((port) => ['127.0.0.1', '[::1]'].map((host) => ({ argv: ['ss', '-tK', 'dst', `${host}:${port}`], as: 'root' })));
    const shown = tableOf(routesWith('RELAY_PORT', 'ALIAS_PORT'));
    const stopTurning = { argv: ['nft', 'flush', 'set', 'inet', name, 'ports'], as: 'root' };
    const close = () => [relay, aliases].forEach((servers) => servers.close());
    async function routesTo(port) {
        const routes = [];
        let alias = 0;
        for (const { host, match } of LOOPBACKS) {
            try {
                // Listening on the alias only reserves its number.
                alias = await aliases.listen({ host, port: alias }, { host, port });
                routes.push({ match, port, alias, relay: await relay.listen({ host, port: 0 }, eitherLoopback(host, alias)) });
            }
            catch (error) {
                // Not every machine has IPv6.
                if (host !== '::1')
                    throw error;
            }
        }
        return routes;
    }
    const plumbing = {
        commands: [
            ...(0,driver/* described */.WY)(shown).commands,
            '# reset the open connections to these ports, so that they come back through the relay',
            ...reconnect.map(model_command/* shellLine */.Tg),
        ],
        undo: [(0,model_command/* shellLine */.Tg)(stopTurning), ...(0,driver/* described */.WY)(shown).undo],
        async apply(lifetime) {
            try {
                const routes = await Promise.all(ports.map(routesTo));
                const release = await site.host.hold(tableOf(routes.flat()), lifetime);
                for (const command of reconnect)
                    await site.host.exec(command);
                // The relay's connections can only close cleanly while the table still translates their ports.
                return { undo: () => site.host.exec(stopTurning).finally(close).then(release, release) };
            }
            catch (error) {
                close();
                throw error;
            }
        },
    };
    const bypassed = async () => countedIn(await site.host.read(shown.list));
    const operation = ({ effect }) => ({
        commands: ['# switch the fault on in the relay'],
        undo: ['# switch the fault off in the relay'],
        async apply() {
            const before = await bypassed();
            const applied = switchOn(relay, effect, redirect_IDLE);
            return {
                undo: () => applied.undo(),
                async evidence() {
                    const missed = (await bypassed()) - before;
                    if (missed === 0)
                        return applied.evidence();
                    const cause = 'on connections that could not be reset, or to an address other than 127.0.0.1 and ::1';
                    return { landed: false, text: `${missed} packets bypassed the relay, ${cause}` };
                },
            };
        },
    });
    return { plumbing, operation, trial: tableOf(routesWith(1, 2)).run.map(dryRun) };
}
const redirectDriver = async (steps, { site, tag }) => {
    const made = new Map();
    const of = ({ ports }) => {
        const key = [...ports].sort().join();
        const known = made.get(key) ?? redirection(site, `chaos_${tag}_relay${made.size}`, ports);
        made.set(key, known);
        return known;
    };
    for (const command of steps.flatMap((step) => of(step).trial))
        await site.host.read(command);
    return { plumbing: (step) => [of(step).plumbing], operation: (step) => of(step).operation(step) };
};

// EXTERNAL MODULE: ./src/drivers/resource.ts
var resource = __webpack_require__(34071);
;// CONCATENATED MODULE: ./src/drivers/shell.ts




/** Turns a meter's readings, one after another, into evidence. */
function reader({ amount, shows, once }) {
    const began = performance.now();
    let peak = 0;
    let seen = false;
    return ({ status, stdout, stderr }) => {
        seen ||= status === 0;
        if (status !== 0 && !(once && seen)) {
            return { landed: false, text: (0,model_command/* lastLines */.w$)(`${stdout}\n${stderr}`) || `its check exited with status ${status}` };
        }
        if (!amount)
            return { landed: true, text: shows };
        const sum = (stdout.match(/\d+/g) ?? []).reduce((total, digits) => total + Number(digits), 0);
        peak = Math.max(peak, sum * amount.scale);
        const needed = amount.level ?? ((amount.growth ?? 0) * (performance.now() - began)) / 1000;
        const text = `${(0,units/* formatValue */.Fl)(peak, amount.unit)} ${shows}`;
        if (peak > 0 && peak >= needed)
            return { landed: true, text };
        return { landed: false, text: `only ${text}, of at least ${(0,units/* formatValue */.Fl)(needed, amount.unit)} expected` };
    };
}
const shellDriver = (_steps, { site: { host } }) => (0,driver/* unplumbed */.hx)((step) => ({
    ...(0,driver/* described */.WY)(step),
    async apply(lifetime) {
        // Undoing a state that was there before would touch what this run did not make.
        if (step.gone && (await host.exec(step.gone)).status !== 0) {
            const message = `Did not apply ${step.what} on ${host.label}: the target is in that state already, or is gone.`;
            throw new model_errors/* ChaosError */.Nj(message, 'Bring the target back to its normal state, then run the experiment again.');
        }
        const undo = await host.hold(step, lifetime);
        const judge = reader(step.meter);
        return { undo, evidence: async () => judge(await host.exec(step.meter.read)) };
    },
}));

;// CONCATENATED MODULE: ./src/drivers/tc-listing.ts

/** Callers that ask together share one listing, begun after they asked: twenty faults poll as cheaply as one. */
function lister(site, device) {
    const stdin = `qdisc show dev ${device}\nclass show dev ${device}`;
    const command = (0,model_target/* inNetwork */.G2)(site, { argv: ['tc', '-s', '-batch', '-'], stdin });
    let current = Promise.resolve();
    let next;
    function begin() {
        next = undefined;
        const listing = site.host.read(command).then((text) => text.split(/^(?=qdisc |class )/m));
        current = listing.catch(() => undefined);
        return listing;
    }
    return () => (next ??= current.then(begin));
}
const leaves = (listing, lanes) => listing.filter((entry) => lanes.some(({ leaf, classId }) => entry.includes(` ${leaf} parent ${classId} `)));
/** What tc calls the one thing that a fault sets. */
const settingOf = (effect) => (effect.latency ? 'delay' : Object.keys(effect).join());
function shows(listing, lanes, effect) {
    if (!effect.rate)
        return leaves(listing, lanes).some((entry) => entry.includes(` ${settingOf(effect)} `));
    const classes = listing.filter((entry) => lanes.some(({ classId }) => entry.startsWith(`class htb ${classId} `)));
    return classes.some((entry) => !entry.includes('100Gbit'));
}
/** The packets that these lanes hold now, and all that ever reached them. */
function packetsIn(listing, lanes) {
    const sum = (pattern) => leaves(listing, lanes).reduce((total, entry) => total + Number(pattern.exec(entry)?.[1] ?? 0), 0);
    const queued = sum(/backlog \S+ (\d+)p/);
    return { queued, all: queued + sum(/(\d+) pkt/) + sum(/dropped (\d+)/) };
}

;// CONCATENATED MODULE: ./src/drivers/tc-rules.ts
// The lines of `tc -batch` that shape one interface.

const NEIGHBOUR_DISCOVERY = [133, 134, 135, 136, 137];
const TCP = 6;
const UDP = 17;
// A small quantum or burst would slow the traffic before any fault is on.
const UNLIMITED = 'rate 100gbit burst 16mb cburst 16mb quantum 65536';
const usesNetem = ({ latency, loss, corrupt, duplicate }) => [latency, loss, corrupt, duplicate].some((value) => value !== undefined);
const percent = (share = 0) => `${Number((share * 100).toFixed(6))}%`;
function classLine(verb, root, lane, { rate }) {
    // Ten milliseconds' worth, so that timer slack does not eat into the rate.
    const burst = Math.max(1600, Math.round((rate ?? 0) / 800));
    const limit = rate ? `rate ${rate}bit burst ${burst} cburst ${burst} quantum 65536` : UNLIMITED;
    return `class ${verb} dev ${lane.device} parent ${root} classid ${lane.classId} htb ${limit}`;
}
function leafLine(verb, lane, effect) {
    const micros = (ms = 0) => `${Math.round(ms * lane.delayShare * 1000)}us`;
    // Every option is stated, since `change` keeps some and resets others. The default limit would turn delay into loss.
    const netem = [
        `netem limit 100000 delay ${micros(effect.latency)} ${micros(effect.jitter)} 0%`,
        `loss ${percent(effect.loss)} 0% duplicate ${percent(effect.duplicate)} 0% corrupt ${percent(effect.corrupt)} 0%`,
    ].join(' ');
    return `qdisc ${verb} dev ${lane.device} parent ${lane.classId} handle ${lane.leaf} ${lane.netem ? netem : 'pfifo limit 1000'}`;
}
function filter(device, root, family, spare, matches, flow) {
    const [protocol, prefix] = family === 4 ? ['ip', 'match ip'] : ['ipv6', 'match ip6'];
    // A priority holds one protocol, and the lowest number is tried first.
    const priority = (spare ? 1 : 3) + (family === 4 ? 0 : 1);
    const selector = matches.map((match) => `${prefix} ${match}`).join(' ') || 'match u32 0 0';
    return `filter add dev ${device} parent ${root} protocol ${protocol} prio ${priority} u32 ${selector} flowid ${flow}`;
}
const portMatch = (protocol, end, port) => [
    `protocol ${protocol} 0xff`,
    `${end === 'dst' ? 'dport' : 'sport'} ${port} 0xffff`,
];
function filterLines(root, { device, classId, ends, scope }) {
    const lines = [4, 6].flatMap((family) => {
        const addresses = scope.addresses.length > 0 ? scope.addresses.filter((a) => (0,network/* familyOf */.Ap)(a) === family) : [undefined];
        return addresses.flatMap((address) => ends.flatMap((end) => {
            // Off loopback every packet is leaving, so the other party is always its destination.
            const where = address ? [`${device === 'lo' ? end : 'dst'} ${address}`] : [];
            const ports = scope.ports.flatMap((port) => [TCP, UDP].map((protocol) => portMatch(protocol, end, port)));
            return (ports.length > 0 ? ports : [[]]).map((port) => filter(device, root, family, false, [...where, ...port], classId));
        }));
    });
    return [...new Set(lines)];
}
/** Sends ssh sessions and neighbour discovery past every class. ARP is not IP, and so is never matched. */
function spareLines(root, device, sessions) {
    const ssh = sessions.flatMap(({ port, addresses }) => addresses.flatMap((address) => ['dst', 'src'].map((end) => filter(device, root, (0,network/* familyOf */.Ap)(address), true, [`dst ${address}`, ...portMatch(TCP, end, port)], `${root}0`))));
    const discovery = NEIGHBOUR_DISCOVERY.map((type) => filter(device, root, 6, true, ['protocol 58 0xff', `icmp_type ${type} 0xff`], `${root}0`));
    return [...new Set(ssh), ...(device === 'lo' ? [] : discovery)];
}

;// CONCATENATED MODULE: ./src/drivers/tc.ts
// Shaping with tc. An htb root without a default class leaves all other traffic alone.










const DRAIN = 300;
function groupsOn(site, device, all, root) {
    const list = lister(site, device);
    const here = all.filter((step) => step.scope.interfaces.includes(device));
    const keys = [...new Set(here.map((step) => (0,network/* scopeKey */.OD)(step.scope)))];
    return keys.map((key, index) => {
        const steps = here.filter((step) => (0,network/* scopeKey */.OD)(step.scope) === key);
        const [{ scope }] = steps;
        if (here.some((other) => !steps.includes(other) && (0,network/* overlap */.EF)(scope, other.scope))) {
            throw (0,model_errors/* invalid */.Gq)(`Two network faults match some of the same traffic on ${device}.`, 'Give them one scope, or separate ones.');
        }
        const effect = (0,network/* merged */.Zu)(steps.map((step) => step.effect));
        if (effect.duplicate && here.some((other) => !steps.includes(other) && usesNetem(other.effect))) {
            const message = `The kernel refuses network_duplicate on ${device} beside a network fault with another scope.`;
            throw (0,model_errors/* invalid */.Gq)(message, 'Give the faults the same scope, or put them in separate experiments.');
        }
        const lane = (offset, ends, netem, delayShare = 1) => {
            const minor = (0x10 + index * 2 + offset).toString(16);
            return { device, classId: `${root}${minor}`, leaf: `b${minor}:`, ends, scope, netem, delayShare };
        };
        const netem = usesNetem(effect);
        // Both halves of a round trip cross lo. With ports, only requests are delayed; without, each half gets half.
        const lanes = device === 'lo' && scope.ports.length > 0
            ? [lane(0, ['dst'], netem), ...(effect.rate ? [lane(1, ['src'], false)] : [])]
            : [lane(0, ['dst', 'src'], netem, device === 'lo' ? 0.5 : 1)];
        return { device, steps, lanes, active: new Set(), list };
    });
}
const tcDriver = async (steps, { site: anywhere, tag }) => {
    const site = anywhere;
    const { host } = site;
    const tc = (...args) => (0,model_target/* inNetwork */.G2)(site, { argv: ['tc', ...args] });
    const batch = (lines) => ({ ...tc('-batch', '-'), stdin: lines.join('\n') });
    // An unusual handle that the undo names, so that it can only ever delete this run's qdisc.
    const root = `c${(0,external_node_crypto_.createHash)('sha256').update(tag).digest('hex').slice(0, 3)}:`;
    const devices = [...new Set(steps.flatMap((step) => step.scope.interfaces))];
    const groups = devices.flatMap((device) => groupsOn(site, device, steps, root));
    for (const device of devices) {
        const [, kind, handle] = /^qdisc (\S+) (\S+) root/m.exec(await host.read(tc('qdisc', 'show', 'dev', device))) ?? [];
        if (handle === undefined || handle === '0:')
            continue;
        throw new model_errors/* ChaosError */.Nj(`${device} on ${site.label} has a root qdisc that somebody configured (${kind} ${handle}), and it will not be replaced.`, `Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${device} root\`.`);
    }
    function plumb(device) {
        const own = groups.filter((group) => group.device === device);
        const lanes = own.flatMap((group) => group.lanes);
        const lines = [
            `qdisc add dev ${device} root handle ${root} htb`,
            ...spareLines(root, device, site.kind === 'container' ? [] : site.sessions),
            ...lanes.flatMap((lane) => [
                classLine('add', root, lane, {}),
                leafLine('add', lane, {}),
                ...filterLines(root, lane),
            ]),
        ];
        const operation = (0,driver/* held */.yB)(host, {
            what: `the qdisc ${root} on ${device}`,
            run: [batch(lines)],
            undo: [tc('qdisc', 'del', 'dev', device, 'root', 'handle', root)],
            gone: unlisted(site, ['tc', 'qdisc', 'show'], `htb ${root} dev ${device} root`),
        });
        // Deleting a root qdisc drops what is queued in it.
        const list = lister(site, device);
        const drained = async () => packetsIn(await list(), lanes).queued === 0;
        return {
            ...operation,
            async apply(lifetime, signal) {
                const applied = await operation.apply(lifetime, signal);
                const drain = () => (0,wait/* eventually */.u4)(drained, { within: DRAIN, signal }).catch(() => false);
                return { undo: () => drain().then(() => applied.undo()) };
            },
        };
    }
    const plumbing = new Map(devices.map((device) => [device, plumb(device)]));
    function operation(step) {
        const own = groups.filter((group) => group.steps.includes(step));
        const setTo = (effectOf) => batch(own.flatMap((group) => group.lanes.flatMap((lane) => {
            if (step.effect.rate)
                return classLine('change', root, lane, effectOf(group));
            return lane.netem ? leafLine('change', lane, effectOf(group)) : [];
        })));
        const update = () => setTo((group) => (0,network/* merged */.Zu)(group.active));
        const switchOff = () => {
            for (const group of own)
                group.active.delete(step.effect);
            return host.exec(update());
        };
        async function look(groups = own) {
            const seen = await Promise.all(groups.map(async ({ list, lanes }) => ({ lanes, listing: await list() })));
            return {
                on: seen.every(({ listing, lanes }) => shows(listing, lanes, step.effect)),
                packets: seen.reduce((sum, { listing, lanes }) => sum + packetsIn(listing, lanes).all, 0),
            };
        }
        // The next fault of this type may have taken over. If the interface cannot be read, the plumbing's read-back decides.
        const isLeft = async (group) => {
            const takenOver = () => [...group.active].some((effect) => settingOf(effect) === settingOf(step.effect));
            if (takenOver())
                return false;
            const { on } = await look([group]).catch(() => ({ on: false }));
            return on && !takenOver();
        };
        return {
            commands: [(0,model_command/* shellLine */.Tg)(setTo(() => step.effect))],
            undo: [(0,model_command/* shellLine */.Tg)(setTo(() => ({})))],
            async apply() {
                for (const group of own)
                    group.active.add(step.effect);
                // An idle qdisc counts packets too, so evidence is the growth while the fault is on.
                const before = await host
                    .read(update())
                    .then(() => look())
                    .catch(async (error) => {
                    await switchOff().catch(() => undefined);
                    throw error;
                });
                return {
                    async evidence() {
                        const { on, packets } = await look();
                        if (on)
                            return (0,driver/* packetEvidence */.SU)(packets - before.packets);
                        return { landed: false, text: 'the qdisc does not show the fault: something else changed or removed it' };
                    },
                    async undo() {
                        await switchOff();
                        if (!(await Promise.all(own.map(isLeft))).includes(true))
                            return;
                        const hint = `If it outlasts this run, remove it with \`tc qdisc del dev ${own[0]?.device} root\`.`;
                        throw new model_errors/* ChaosError */.Nj(`Could not switch the network fault off on ${site.label}.`, hint);
                    },
                };
            },
        };
    }
    return { plumbing: (step) => step.scope.interfaces.flatMap((device) => plumbing.get(device) ?? []), operation };
};

;// CONCATENATED MODULE: ./src/drivers/rig.ts







const DRIVERS = {
    shell: shellDriver,
    shape: tcDriver,
    filter: nftablesDriver,
    relay: relayDriver,
    redirect: redirectDriver,
    load: loadDriver,
    resource: resource/* resourceDriver */.RZ,
};
/** Hands each of a site's steps to its driver. */
async function rig(steps, on) {
    const rigged = new Map();
    for (const kind of new Set(steps.map((step) => step.kind))) {
        const own = steps.filter((step) => step.kind === kind);
        const driven = await DRIVERS[kind](own, on);
        for (const step of own)
            rigged.set(step, { plumbing: driven.plumbing(step), operation: driven.operation(step) });
    }
    return rigged;
}

;// CONCATENATED MODULE: ./src/engine/plan.ts

async function locate({ faults }, sites) {
    const located = [];
    for (const fault of faults) {
        const { target, selectsPods } = fault;
        located.push({
            fault,
            sites: selectsPods && target.kubernetes ? [await sites.cluster(target.kubernetes)] : await sites.of(target),
        });
    }
    return located;
}
async function planFaults(located, planning) {
    const planned = [];
    for (const { fault, sites } of located) {
        const place = async (site) => {
            const plan = await fault.plan({ ...planning, site, tag: planning.nextTag(), duration: fault.duration });
            return { site, plan, rigged: [] };
        };
        planned.push({ fault, placed: await Promise.all(sites.map(place)) });
    }
    return planned;
}
/** Drivers see all of a site's steps at once, so that faults with one scope share their plumbing. */
async function rigFaults(planned, { nextTag, startLoad }) {
    const all = planned.flatMap(({ placed }) => placed);
    const rigSite = async (site) => {
        const here = all.filter((placed) => placed.site === site);
        const rigged = await rig(here.flatMap(({ plan }) => plan.steps), { site, tag: nextTag().replaceAll('-', '_'), startLoad });
        for (const placed of here)
            placed.rigged = placed.plan.steps.flatMap((step) => rigged.get(step) ?? []);
    };
    await Promise.all([...new Set(all.map(({ site }) => site))].map(rigSite));
}
/** Plans again, now that the background commands are up, the faults that had to wait for them. */
async function planDeferred(planned, planning) {
    const waiting = planned.filter(({ placed }) => placed.some(({ plan }) => plan.deferred));
    const located = waiting.map(({ fault, placed }) => ({ fault, sites: placed.map(({ site }) => site) }));
    const fresh = await planFaults(located, { ...planning, early: false });
    await rigFaults(fresh, planning);
    waiting.forEach((entry, index) => Object.assign(entry, fresh[index]));
}
function podsOf({ site, plan }) {
    return site.kind === 'kubernetes' ? [...site.pods, ...(plan.demand?.pods?.candidates ?? [])] : [];
}
/** The fault as a plan shows it: nothing has landed, and nothing is in place. */
function describeFault({ fault, placed }) {
    const listing = (lines) => placed.flatMap(({ site, plan, rigged }) => [
        ...(site.kind === 'ssh' ? [`# on ${site.label}`] : []),
        ...(plan.deferred
            ? ['# the process is looked up once the background commands are ready']
            : rigged.flatMap(lines)),
    ]);
    const targetsOf = (entry) => podsOf(entry).length > 0 ? podsOf(entry).map(({ name }) => `pod ${name}`) : entry.site.label;
    return {
        type: fault.type,
        summary: fault.summary,
        targets: fault.demand.hosts?.length ? fault.demand.hosts : placed.flatMap(targetsOf),
        mechanism: [...new Set(placed.map(({ plan }) => plan.mechanism))].join(', '),
        commands: listing(({ plumbing, operation }) => [...plumbing, operation].flatMap(({ commands }) => commands)),
        undo: listing(({ plumbing, operation }) => [operation, ...plumbing].flatMap(({ undo }) => undo)),
        landed: false,
        removed: true,
        evidence: '',
    };
}

;// CONCATENATED MODULE: ./src/engine/injector.ts





const POLL = 1000;
// When a run is cut short, the undo matters more than one last reading.
const LAST_LOOK = 150;
const operationsOf = ({ placed }) => placed.flatMap(({ site, rigged }) => rigged.map(({ operation }) => ({ operation, label: site.label })));
const plumbingOf = ({ placed }) => placed.flatMap(({ rigged }) => rigged.flatMap(({ plumbing }) => plumbing));
class Injector {
    planned;
    ending;
    now;
    plumbed = new Map();
    stuck = new Set();
    progress = new Map();
    tasks = [];
    constructor(planned, ending, now) {
        this.planned = planned;
        this.ending = ending;
        this.now = now;
    }
    async plumb(lifetime) {
        const apply = async (operation) => {
            const applied = await this.apply(operation, lifetime);
            if (applied)
                this.plumbed.set(operation, applied);
        };
        await Promise.all([...new Set(this.planned.flatMap(plumbingOf))].map(apply));
    }
    /**
     * Applies the fault on all its sites at once, and resolves when that is done. It stays until `over` aborts.
     * If one site fails, the run ends, and so every other is undone.
     */
    inject(fault, over) {
        const progress = { evidence: new Map() };
        this.progress.set(fault, progress);
        const began = this.now();
        const applying = operationsOf(fault).map(async ({ operation }) => {
            const applied = await this.apply(operation, fault.fault.duration + step/* BACKSTOP */._p);
            if (applied)
                progress.start = began;
            return { operation, applied };
        });
        const lives = applying.map(async (pending) => {
            const { operation, applied } = await pending;
            if (!applied)
                return;
            await this.observe(applied, over, (evidence) => progress.evidence.set(operation, evidence));
            await this.undo(operation, applied);
        });
        this.tasks.push(Promise.all(lives).then(() => (progress.end = this.now())));
        return Promise.all(applying).then(() => undefined);
    }
    /** When the last fault ended, or for a kill when it struck. Undefined while one is still to come or to end. */
    get harmEndedAt() {
        const times = this.planned.map((fault) => {
            const { start, end } = this.progress.get(fault) ?? {};
            return fault.placed.some(({ plan }) => plan.instant) ? start : end;
        });
        return times.includes(undefined) ? undefined : Math.max(...times);
    }
    /** Resolves once every fault that was injected is undone. */
    async settle() {
        await Promise.all(this.tasks);
    }
    async unplumb() {
        await Promise.all([...this.plumbed].reverse().map(([operation, applied]) => this.undo(operation, applied)));
        this.plumbed.clear();
    }
    results() {
        return this.planned.map((fault) => {
            const { evidence, start, end } = this.progress.get(fault) ?? {};
            const operations = operationsOf(fault);
            const removed = ![...operations.map(({ operation }) => operation), ...plumbingOf(fault)].some((one) => this.stuck.has(one));
            if (start === undefined)
                return { ...describeFault(fault), removed };
            const found = operations.map(({ operation, label }) => ({
                label,
                ...(evidence?.get(operation) ?? { landed: false, text: 'the run ended before it was read' }),
            }));
            const lacking = found.filter(({ landed }) => !landed);
            const shown = lacking.length > 0 ? lacking : found;
            const texts = shown.slice(0, 3).map(({ label, text }) => (found.length > 1 ? `${label}: ${text}` : text));
            const text = texts.join('; ') + (shown.length > 3 ? `; and ${shown.length - 3} more` : '');
            return { ...describeFault(fault), landed: lacking.length === 0, removed, evidence: text, start, end };
        });
    }
    async apply(operation, lifetime) {
        try {
            this.ending.signal.throwIfAborted();
            return await operation.apply(lifetime, this.ending.signal);
        }
        catch (error) {
            if (error instanceof host/* LeftBehind */.Q)
                this.stuck.add(operation);
            this.ending.end(error);
            return undefined;
        }
    }
    async undo(operation, applied) {
        await applied.undo().catch((error) => {
            this.stuck.add(operation);
            this.ending.end(error);
        });
    }
    async observe(applied, over, keep) {
        const look = async () => {
            const evidence = await applied.evidence?.().catch((error) => ({ landed: false, text: (0,model_errors/* messageOf */.bD)(error) }));
            if (evidence)
                keep(evidence);
        };
        // Soon at first, since a kill's victim may be replaced within the second.
        for (await (0,wait/* pause */.v7)(POLL / 5, over); !over.aborted; await (0,wait/* pause */.v7)(POLL, over)) {
            await (0,wait/* unlessAborted */.Wh)(look(), over).catch(() => undefined);
        }
        const last = look();
        await (0,wait/* unlessAborted */.Wh)(last, this.ending.signal).catch(() => (0,wait/* atMost */.Tu)(LAST_LOOK, last));
    }
}

;// CONCATENATED MODULE: ./src/judge/recovery.ts


const WINDOWS = 3;
const STEP = 50;
const MOST_SLOW = 0.2;
const LEAST_ERROR_RATE = 0.005;
const TAIL = 0.01;
/** A second, or long enough for three samples of a slow probe. */
const windowFor = (rate) => Math.max(1000, 3000 / rate);
/** Follows one probe from the end of the faults, to find where its present run of good windows began. */
class RecoveryTracker {
    width;
    /** The earliest time at which the service may have recovered. It only moves forward. */
    start;
    /** Every window from `start` to here was good. */
    through;
    slow;
    median;
    errorRate;
    constructor(origin, baseline, noiseFloor, width) {
        this.width = width;
        const [p50, p95] = [quantile(baseline, 0.5), quantile(baseline, 0.95)];
        this.start = this.through = origin;
        this.slow = Math.max(1.5 * p95, p95 + noiseFloor);
        this.median = Math.max(2 * p50, p50 + noiseFloor);
        this.errorRate = Math.max(baseline.errors / baseline.count, LEAST_ERROR_RATE);
    }
    get recovered() {
        return this.through >= this.start + WINDOWS * this.width - 1;
    }
    advance(samples, now) {
        for (let index = 0;;) {
            while ((samples[index]?.start ?? Infinity) < this.through)
                index++;
            const first = samples[index];
            if (!first || first.latency === PENDING)
                return;
            // A good window may still open with the tail of the outage, which must not be counted as after it.
            if (this.through === this.start && (first.error !== undefined || first.latency > this.slow)) {
                const next = samples[index + 1];
                if (!next)
                    return;
                this.start = this.through = Math.max(next.start, first.start + 0.001);
                continue;
            }
            const end = this.through + this.width;
            if (end > now)
                return;
            let last = index;
            while ((samples[last]?.start ?? Infinity) < end)
                last++;
            const window = samples.slice(index, last);
            if (window.some((sample) => sample.latency === PENDING))
                return;
            if (this.isGood(window))
                this.through = end;
            else
                this.start = this.through += STEP;
        }
    }
    isGood(window) {
        const count = (test) => window.filter(test).length;
        return (window.length > 0 &&
            count(({ latency }) => latency > this.slow) <= window.length * MOST_SLOW &&
            count(({ latency }) => latency > this.median) <= window.length / 2 &&
            binomialTail(count(({ error }) => error !== undefined), window.length, this.errorRate) > TAIL);
    }
}

;// CONCATENATED MODULE: ./src/judge/tripwires.ts
// Whether a stop condition or a guardrail fires on what has just been seen.




const WINDOW = 5000;
const tripwires_TAIL = 0.001;
// The normal deviate with that tail.
const Z_TAIL = 3.09;
/** What was seen, in words, if it trips the wire at this limit. */
function trippedBy({ criterion, firesWhen }, metric, limit, traffic) {
    const { now, from, rate, silence } = traffic;
    const samples = traffic.samples.filter((s) => s.start >= from && (s.latency === PENDING || s.start + s.latency > now - WINDOW));
    const settled = samples.filter((sample) => sample.latency !== PENDING);
    const pending = samples.filter((sample) => sample.latency === PENDING);
    const fires = (value) => (0,model_criterion/* holds */.v9)(value, criterion.operator, limit) === firesWhen;
    const lately = `in the last ${(0,units/* formatDuration */.a3)(WINDOW)}`;
    if (metric.startsWith('latency')) {
        // A request in flight counts once it is certain to be too slow.
        const latencies = [...settled.map((s) => s.latency), ...pending.map((s) => now - s.start).filter(fires)];
        const [n, slow] = [latencies.length, latencies.filter(fires).length];
        const seen = `${slow} of ${(0,units/* plural */.LS)(n, 'request')} ${lately} took over ${(0,units/* formatDuration */.a3)(limit)}`;
        if (metric !== 'latency_avg')
            return binomialTail(slow, n, 1 - ((0,model_criterion/* quantileOf */.Xf)(metric) ?? 1)) < tripwires_TAIL ? seen : undefined;
        const sum = latencies.reduce((total, latency) => total + latency, 0);
        const squares = latencies.reduce((total, latency) => total + latency ** 2, 0);
        return n > 2 && fires(sum / n - Z_TAIL * standardError(sum, squares, n)) ? seen : undefined;
    }
    const lastAnswer = settled.reduce((last, s) => (s.error === TIMED_OUT ? last : Math.max(last, s.start + s.latency)), from);
    const silent = now - Math.max(lastAnswer, pending[0]?.start ?? now) >= silence;
    const hanging = silent ? pending.length : 0;
    const failed = settled.filter(({ error }) => metric === 'timeouts' ? error === TIMED_OUT : error !== undefined).length;
    const [bad, n] = [failed + hanging, settled.length + hanging];
    const seen = `${bad} of ${(0,units/* plural */.LS)(n, 'request')} ${lately} ${hanging ? 'failed or hung' : 'failed'}`;
    if (metric === 'errors' || metric === 'timeouts')
        return fires(bad) ? seen : undefined;
    if (metric === 'throughput' && limit > rate)
        return `the probe sends only ${rate} requests a second`;
    const tolerated = { availability: 1 - limit, throughput: 1 - limit / rate }[metric] ?? limit;
    return binomialTail(bad, n, tolerated) < tripwires_TAIL ? seen : undefined;
}

;// CONCATENATED MODULE: ./src/probes/recorder.ts


const MOST_BLOCKS = 128;
const MOST_CAUSES = 20;
/** Keeps the last few seconds' samples, and folds older ones into histograms. */
class Recorder {
    step;
    /** In the order in which they started. */
    recent = [];
    recording;
    folded = 0;
    widths = { baseline: 1000, during: 1000, after: 1000 };
    point;
    /** `step` is the width of a point on the timeline. */
    constructor(probe, step) {
        this.step = step;
        this.recording = { probe, phases: {}, timeline: [], lag: emptyBlock() };
    }
    add(sample, lag) {
        this.recent.push(sample);
        addTo(this.recording.lag, lag);
    }
    /** Whether every request that started before this time has its outcome. */
    settled(time) {
        return !this.recent.some((sample) => sample.start < time && sample.latency === PENDING);
    }
    /** Files the samples that started before `until` under their phases, and forgets those from before `keepFrom`. */
    fold(spans, until, keepFrom) {
        for (let sample; (sample = this.recent[this.folded]) && sample.start < until && sample.latency !== PENDING;) {
            this.file(sample, spans);
            this.folded++;
        }
        const kept = this.recent.findIndex((sample, index) => index >= this.folded || sample.start >= keepFrom);
        this.folded -= this.recent.splice(0, kept === -1 ? this.folded : kept).length;
    }
    /** Files all that have an outcome. Those still in flight are left out. */
    finish(spans) {
        for (const sample of this.recent.splice(0).slice(this.folded))
            if (sample.latency !== PENDING)
                this.file(sample, spans);
        this.plot();
        return this.recording;
    }
    file({ start, latency, error }, spans) {
        const span = spans.findLast((candidate) => candidate.start <= start);
        if (!span || span.name === 'ready')
            return;
        if (this.point && start >= this.point.time + this.step)
            this.plot();
        this.point ??= { time: start, block: emptyBlock() };
        addTo(this.point.block, latency, error);
        const name = model_result/* MEASURED_PHASES */.CH.find((phase) => phase === span.name);
        if (!name || start >= span.end)
            return;
        const phase = (this.recording.phases[name] ??= { blocks: [], causes: new Map() });
        while (start - span.start >= MOST_BLOCKS * this.widths[name]) {
            const { blocks } = phase;
            phase.blocks = blocks.flatMap((_, index) => (index % 2 ? [] : joined(blocks.slice(index, index + 2))));
            this.widths[name] *= 2;
        }
        const index = Math.floor((start - span.start) / this.widths[name]);
        while (phase.blocks.length <= index)
            phase.blocks.push(emptyBlock());
        addTo(phase.blocks[index], latency, error);
        if (error !== undefined && (phase.causes.has(error) || phase.causes.size < MOST_CAUSES)) {
            phase.causes.set(error, (phase.causes.get(error) ?? 0) + 1);
        }
    }
    plot() {
        if (!this.point)
            return;
        const { time, block } = this.point;
        const [latency_p50, latency_p95] = [quantile(block, 0.5), quantile(block, 0.95)];
        this.recording.timeline.push({ time, error_rate: block.errors / block.count, latency_p50, latency_p95 });
        this.point = undefined;
    }
}

;// CONCATENATED MODULE: ./src/probes/sampler.ts


const OVERDUE = 3000;
function summarise(time, { values, stale }) {
    // An idle series is often NaN, as 0/0. The others still say something.
    const known = values.filter((value) => !Number.isNaN(value));
    if (known.length === 0)
        return { time, error: 'its value is not a number' };
    const fold = (step) => known.reduce((a, b) => step(a, b));
    const avg = known.reduce((sum, value) => sum + value / known.length, 0);
    return { time, min: fold(Math.min), max: fold(Math.max), avg, sum: fold((a, b) => a + b), stale };
}
/** Reads a gauge at its interval until the signal aborts. A sample bears the time at which it was asked for. */
async function sample({ gauge, samples }, read, clock, signal) {
    while (!signal.aborted) {
        const [time, changedAt, place] = [clock.now(), clock.changedAt(), samples.length];
        // It stands as a gap until it is answered, so that a source that hangs to the end is not overlooked.
        const overdue = setTimeout(() => (samples[place] = { time, error: 'it does not answer' }), OVERDUE);
        const taken = await read(changedAt === undefined ? undefined : time - changedAt, signal).then((reading) => summarise(time, reading), (error) => ({ time, error: (0,model_errors/* messageOf */.bD)(error) }));
        clearTimeout(overdue);
        if (!signal.aborted)
            samples[place] = taken;
        await (0,wait/* pause */.v7)(time + gauge.interval - clock.now(), signal);
    }
}

;// CONCATENATED MODULE: ./src/engine/observer.ts
// Runs the probes, and keeps what they see under the phase in which it happened.






const TIMELINE_POINTS = 240;
const LEAST_STEP = 250;
const SLACK = 2000;
class Observer {
    spans = [];
    requests = [];
    gauges = [];
    /** Samples from here on may turn out to belong to the after phase, and are not filed yet. */
    undecidedFrom = Infinity;
    origin = performance.now();
    schedules = [];
    stopped = new AbortController();
    now = () => performance.now() - this.origin;
    /** Gets the probes ready, without sending anything. `length` is about how long they will run. */
    async open(probes, surroundings, length) {
        for (const probe of probes) {
            if (probe.kind === 'gauge')
                this.gauges.push({ gauge: probe, samples: [], read: await probe.open(surroundings) });
            else {
                const step = Math.max(LEAST_STEP, length / TIMELINE_POINTS, windowFor(probe.rate) / 3);
                this.requests.push({ probe, sender: await probe.open(surroundings), recorder: new Recorder(probe, step) });
            }
        }
    }
    start() {
        this.origin = performance.now();
        this.spans.push({ name: 'ready', start: 0, end: Infinity });
        this.schedules = this.requests.map(({ probe, sender, recorder }) => schedule(probe, sender, this.now, (started, lag) => recorder.add(started, lag)));
        const clock = { now: this.now, changedAt: () => (this.span('recovery') ?? this.span('during'))?.start };
        for (const recording of this.gauges)
            void sample(recording, recording.read, clock, this.stopped.signal);
    }
    span(name) {
        return this.spans.find((span) => span.name === name);
    }
    /** The phase that is on now, if any. */
    get phase() {
        return this.spans.findLast((span) => span.end > this.now());
    }
    /** Ends the present phase. Until the next begins, requests count for none. */
    leave(at = this.now()) {
        const last = this.spans.at(-1);
        if (last)
            last.end = Math.min(last.end, Math.max(last.start, at));
    }
    enter(name, start = this.now(), end = Infinity) {
        this.leave(start);
        this.spans.push({ name, start, end });
    }
    /** Whether every request that started before this time has its outcome. */
    settled(time) {
        return this.requests.every(({ recorder }) => recorder.settled(time));
    }
    fold() {
        const now = this.now();
        for (const { probe, recorder } of this.requests) {
            const keepFrom = now - probe.timeout - Math.max(WINDOW, 2 * windowFor(probe.rate)) - SLACK;
            recorder.fold(this.spans, Math.min(now, this.undecidedFrom), keepFrom);
        }
    }
    /** The worst probe's p95 latency and error rate, over the requests that ended in the last second. */
    lastSecond() {
        const since = this.now() - 1000;
        const figures = this.requests.flatMap(({ recorder }) => {
            const ended = recorder.recent.filter(({ start, latency }) => latency !== PENDING && start + latency > since);
            const latency = Float64Array.from(ended, (one) => one.latency).sort()[Math.floor(ended.length * 0.95)];
            return latency === undefined
                ? []
                : { latency, errorRate: ended.filter(({ error }) => error !== undefined).length / ended.length };
        });
        if (figures.length === 0)
            return {};
        return {
            latency: Math.max(...figures.map((f) => f.latency)),
            errorRate: Math.max(...figures.map((f) => f.errorRate)),
        };
    }
    /** What has been filed so far. */
    get recording() {
        return { spans: this.spans, requests: this.requests.map(({ recorder }) => recorder.recording), gauges: this.gauges };
    }
    stop() {
        if (this.stopped.signal.aborted)
            return;
        this.stopped.abort();
        this.leave();
        // Before the requests in flight are given up, which would make failures of them.
        for (const { recorder } of this.requests)
            recorder.finish(this.spans);
        for (const running of this.schedules)
            running.stop();
    }
}

;// CONCATENATED MODULE: ./src/engine/checks.ts

// What a shell exits with when it cannot find or execute a program.
const NOT_STARTED = [126, 127];
/** Runs a check until it exits or `over` aborts: as a timeout, unless the whole run was `cut` short. */
async function runCheck(check, surroundings, over, cut) {
    const began = performance.now();
    const script = surroundings.launch(check.run);
    const exit_code = await (0,wait/* unlessAborted */.Wh)(script.exited, over).catch(() => undefined);
    const duration = performance.now() - began;
    let status = exit_code === 0 ? 'passed' : 'failed';
    if (exit_code === undefined)
        status = cut.aborted ? 'interrupted' : 'timed_out';
    else if (NOT_STARTED.includes(exit_code))
        status = 'not_started';
    await script.stop(exit_code === undefined ? 300 : 0);
    return { status, exit_code, duration, output: script.output() };
}

;// CONCATENATED MODULE: ./src/engine/recovery.ts
// Follows every probe, and the Ready pods, from the end of the harm until the service is back.





class Recovery {
    origin;
    observer;
    readyPods;
    trackers;
    /** `readyPods` is the count that must come back, if any must. */
    constructor(origin, observer, noiseFloor, readyPods) {
        this.origin = origin;
        this.observer = observer;
        this.readyPods = readyPods;
        this.trackers = observer.requests.map(({ probe, recorder }) => {
            const baseline = joined(recorder.recording.phases.baseline?.blocks ?? []);
            const tracker = new RecoveryTracker(origin, baseline, noiseFloor, windowFor(probe.rate));
            return { name: probe.name, tracker, advance: () => tracker.advance(recorder.recent, observer.now()) };
        });
    }
    advance() {
        for (const entry of this.trackers)
            entry.advance();
    }
    /** The earliest time at which everything may have been back. */
    get start() {
        return Math.max(this.origin, this.pods.start, ...this.trackers.map(({ tracker }) => tracker.start));
    }
    /** What is not back yet. */
    get lagging() {
        const probes = this.trackers
            .filter(({ tracker }) => !tracker.recovered)
            .map(({ name }) => `${name} is not back to its baseline`);
        return this.pods.lacking ? [...probes, this.pods.lacking] : probes;
    }
    /** By probe, and for the whole service under `undefined`. Infinity for what is not back. Throws if that is unknown. */
    times() {
        this.assertCounted();
        const times = new Map(this.trackers.map(({ name, tracker }) => [name, tracker.recovered ? tracker.start - this.origin : Infinity]));
        if (times.size > 0 || this.readyPods !== undefined)
            times.set(undefined, this.lagging.length > 0 ? Infinity : this.start - this.origin);
        return times;
    }
    /** A cluster that does not answer says nothing about the service, which must not be blamed for it. */
    assertCounted() {
        const last = this.podSamples.at(-1);
        if (!this.pods.lacking || !last || isMeasured(last))
            return;
        const hint = "Check that the cluster's API server is up and can be reached from here.";
        throw new model_errors/* ChaosError */.Nj(`The Ready pods cannot be counted: ${last.error}`, hint, { kind: 'retryable' });
    }
    get podSamples() {
        const samples = this.observer.gauges.find(({ gauge }) => gauge.name === model_criterion/* READY_PODS */.FI)?.samples ?? [];
        return samples.filter(({ time }) => time >= this.origin);
    }
    /** The pods are back at the first full count after the last short one, and must still be once the faults end. */
    get pods() {
        const { origin, observer, readyPods: wanted, podSamples: samples } = this;
        if (wanted === undefined)
            return { start: origin };
        const counts = samples.filter(isMeasured);
        const back = counts.slice(counts.findLastIndex(({ sum }) => sum < wanted) + 1);
        const faultsEnded = observer.span('recovery')?.start ?? Infinity;
        const start = back[0]?.time ?? observer.now();
        if (back.some(({ time }) => time >= faultsEnded))
            return { start };
        const last = samples.at(-1);
        if (last && isMeasured(last))
            return { start, lacking: `${last.sum} of ${wanted} pods are Ready` };
        return { start: observer.now(), lacking: 'the Ready pods cannot be counted' };
    }
}

;// CONCATENATED MODULE: ./src/engine/watch.ts
// Stop conditions and guardrails, checked against what the observer has just seen.






const LEAST_SILENCE = 1000;
const LEAST_GAP = 3000;
class Watch {
    wires;
    experiment;
    observer;
    limits = new Map();
    constructor(wires, experiment, observer) {
        this.wires = wires;
        this.experiment = experiment;
        this.observer = observer;
    }
    /** The reason to stop, if there is one. `strict` allows a gauge no time to get its data back. */
    check(strict = false) {
        const injected = this.observer.span('during') !== undefined;
        for (const wire of this.wires) {
            const { text, subject, bound } = wire.criterion;
            if (bound.times !== undefined && !injected)
                continue;
            const finding = subject.kind === 'request' ? this.onRequests(wire, subject) : this.onGauge(wire, subject, strict);
            if (!finding)
                continue;
            const name = `${wire.firesWhen ? 'stop condition' : 'SLO guardrail'} "${text}"`;
            if ('lost' in finding) {
                const message = `The ${name} has no data (${finding.lost}), so the run was stopped.`;
                return new model_errors/* ChaosError */.Nj(message, 'Make sure that what it measures can be read.', {
                    kind: 'retryable',
                    verdict: 'inconclusive',
                });
            }
            return injected
                ? new model_errors/* ChaosError */.Nj(`The ${name} ${wire.firesWhen ? 'fired' : 'was breached'}: ${finding.seen}.`, 'The faults were removed at once. The service does not hold under them.', { verdict: 'failed' })
                : unsteady(`The baseline already trips the ${name}: ${finding.seen}.`);
        }
        return undefined;
    }
    /** A relative limit is worked out once, from the finished baseline. */
    limit({ criterion, noiseFloor }, source, baseline) {
        if (criterion.bound.times === undefined)
            return criterion.bound.plus;
        const key = `${source} ${criterion.text}`;
        if (!this.limits.has(key)) {
            const value = baseline();
            const floor = criterion.unit === 'ms' ? (value ?? 0) + (noiseFloor ?? this.experiment.noise_floor) : -Infinity;
            this.limits.set(key, value === undefined ? undefined : Math.max((0,model_criterion/* limitOf */.LF)(criterion, value), floor));
        }
        return this.limits.get(key);
    }
    onRequests(wire, { metric, probe: wanted }) {
        const { observer, experiment } = this;
        const added = experiment.faults.reduce((sum, { demand }) => sum + (demand.latency ?? 0), 0);
        for (const { probe, recorder } of observer.requests.filter(({ probe }) => (wanted ?? probe.name) === probe.name)) {
            const { baseline, during } = recorder.recording.phases;
            const limit = this.limit(wire, probe.name, () => estimate(metric, baseline?.blocks, probe.rate)?.value);
            if (limit === undefined)
                return { lost: `${probe.name} has no baseline` };
            // Slow is not hanging: leave room for the latency that we add, and for what this service has been seen to take.
            const answered = [...(baseline?.blocks ?? []), ...(during?.blocks ?? [])].filter((block) => block.timeouts === 0);
            const silence = Math.max(LEAST_SILENCE, 4 * added, ...answered.map((block) => 2 * block.max));
            const from = observer.span('baseline')?.start ?? Infinity;
            const seen = trippedBy(wire, metric, limit, {
                samples: recorder.recent,
                now: observer.now(),
                from,
                rate: probe.rate,
                silence,
            });
            if (seen)
                return { seen: `on ${probe.name}, ${seen}` };
        }
        return undefined;
    }
    onGauge(wire, { gauge: name, statistic }, strict) {
        const { observer } = this;
        const recording = observer.gauges.find(({ gauge }) => gauge.name === name);
        if (!recording)
            return { lost: `nothing measures ${name}` };
        const { gauge, samples } = recording;
        const [last, latest] = [samples.at(-1), samples.findLast(isMeasured)];
        const late = observer.now() - (latest?.time ?? 0) > Math.max(3 * gauge.interval, LEAST_GAP);
        if (late || (strict && last !== latest) || (strict && !latest))
            return { lost: last?.error ?? 'it does not answer' };
        // The worst value is the one nearest to firing, which for a stop condition is the other end from a criterion's.
        const { operator, bound } = wire.criterion;
        const towards = {
            operator: operator === '==' || !wire.firesWhen ? operator : operator.startsWith('<') ? '>' : '<',
            bound,
        };
        const valueOf = (from) => gaugeValue(from.filter(isMeasured), towards, statistic, gauge.counter);
        const limit = this.limit(wire, name, () => valueOf(samplesIn(recording, observer.spans, 'baseline')));
        if (limit === undefined)
            return { lost: `${name} has no baseline` };
        const value = valueOf(gauge.counter ? samples : latest ? [latest] : []);
        const exact = operator === '==' && wire.firesWhen && !gauge.counter && latest && [latest.min, latest.max].includes(limit);
        if (exact)
            return { seen: `${name} is ${(0,units/* formatValue */.Fl)(limit, gauge.unit)}` };
        if (value === undefined || (0,model_criterion/* holds */.v9)(value, operator, limit) !== wire.firesWhen)
            return undefined;
        return { seen: `${name} is ${(0,units/* formatValue */.Fl)(value, gauge.unit)}` };
    }
}
const unsteady = (message) => new model_errors/* ChaosError */.Nj(`${message} Nothing was injected.`, 'The service must be healthy without faults before it can be judged with them.', {
    kind: 'retryable',
    verdict: 'inconclusive',
});

;// CONCATENATED MODULE: ./src/engine/phases.ts
// ready → warmup → baseline → during → recovery → after












const TICK = 100;
const PROGRESS_TICKS = 5;
/** A signal that aborts with its parent, or when told to. */
function within(parent) {
    const controller = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, controller.signal);
    if (parent.aborted)
        controller.abort();
    parent.addEventListener('abort', () => controller.abort(), { once: true });
    return controller;
}
class Phases {
    stage;
    checks;
    /** As the judge takes it. */
    recoveryTimes = new Map();
    finished = false;
    recovery;
    readyPods;
    due;
    checking = Promise.resolve();
    criteria;
    /** With nothing but checks to measure, no phase waits for the clock. */
    timed;
    constructor(stage) {
        this.stage = stage;
        const { experiment, observer } = stage;
        this.checks = experiment.checks.map(({ name }) => ({ name }));
        this.criteria = experiment.success_criteria.filter((criterion) => criterion.subject !== undefined);
        this.timed =
            this.checks.length === 0 || experiment.probes.length + observer.requests.length + this.criteria.length > 0;
    }
    /** `whenReady` runs once the service is up and warm. Whatever goes wrong goes to the ending. */
    async run(whenReady) {
        const { observer, experiment, ending } = this.stage;
        observer.start();
        let ticks = 0;
        const ticker = setInterval(() => this.tick(++ticks % PROGRESS_TICKS === 0), TICK);
        try {
            await this.ready();
            this.enter('warmup', experiment.warmup);
            await this.wait(experiment.warmup);
            await (0,wait/* unlessAborted */.Wh)(whenReady(), ending.signal);
            await this.baseline();
            await this.during();
            await this.recover();
            this.finished = true;
        }
        catch (error) {
            ending.end(error);
        }
        finally {
            clearInterval(ticker);
        }
        await this.checking;
    }
    tick(report) {
        const { observer, injector, watch, ending, experiment, emit } = this.stage;
        const phase = observer.phase?.name;
        const origin = injector.harmEndedAt;
        if (origin !== undefined)
            this.recovery ??= new Recovery(origin, observer, experiment.noise_floor, this.readyPods);
        if (!observer.span('after'))
            this.recovery?.advance();
        if (phase === 'recovery')
            observer.undecidedFrom = Math.max(this.recovery?.start ?? 0, observer.phase?.start ?? 0);
        observer.fold();
        // Also between the two, while the faults are being applied.
        const watching = observer.span('baseline') && (observer.span('during')?.end ?? Infinity) === Infinity;
        const stop = watching && !ending.signal.aborted && watch.check();
        if (stop)
            ending.end(stop);
        const left = this.due === undefined ? undefined : Math.max(0, this.due - observer.now());
        if (report && phase)
            emit({ type: 'progress', phase, left, ...observer.lastSecond() });
    }
    announce(phase, length) {
        this.due = length === undefined ? undefined : this.stage.observer.now() + length;
        this.stage.emit({ type: 'phase', phase, length });
    }
    enter(phase, length) {
        this.stage.observer.enter(phase);
        this.announce(phase, length);
    }
    async wait(ms) {
        await (0,wait/* pause */.v7)(ms, this.stage.ending.signal);
        this.stage.ending.signal.throwIfAborted();
    }
    async until(condition, limit = Infinity) {
        const { signal } = this.stage.ending;
        const met = await (0,wait/* eventually */.u4)(condition, { within: limit, every: 10, signal });
        signal.throwIfAborted();
        return met;
    }
    async ready() {
        const { observer, experiment } = this.stage;
        this.announce('ready');
        const waiting = new Set(observer.requests);
        const answered = () => {
            for (const entry of waiting) {
                if (entry.recorder.recent.some(({ latency, error }) => latency !== PENDING && error === undefined))
                    waiting.delete(entry);
            }
            return waiting.size === 0;
        };
        if (await this.until(answered, experiment.ready_timeout))
            return;
        const causes = [...waiting].map(({ probe, recorder }) => `${probe.name}: ${recorder.recent.findLast(({ error }) => error)?.error ?? 'no answer'}`);
        const message = `The service was not ready within ${(0,units/* formatDuration */.a3)(experiment.ready_timeout)} (${causes.join('; ')}). Nothing was injected.`;
        throw new model_errors/* ChaosError */.Nj(message, "Start it before the experiment or under `background`, and check the probe's address.", { verdict: 'inconclusive' });
    }
    runChecks(phase, over) {
        const { experiment, surroundings, ending } = this.stage;
        const runs = experiment.checks.map(async (check, index) => {
            if (phase === 'baseline' && !check.baseline)
                return;
            Object.assign(this.checks[index] ?? {}, { [phase]: await runCheck(check, surroundings, over, ending.signal) });
        });
        return (this.checking = Promise.all(runs));
    }
    async baseline() {
        const { observer, experiment, planned, watch, ending } = this.stage;
        this.enter('baseline', this.timed ? experiment.baseline : undefined);
        const over = within(ending.signal);
        void (0,wait/* pause */.v7)(experiment.duration, over.signal).then(() => over.abort());
        await Promise.all([this.runChecks('baseline', over.signal), this.wait(this.timed ? experiment.baseline : 0)]);
        over.abort();
        observer.leave();
        const end = observer.now();
        await this.until(() => observer.settled(end) && observer.gauges.every(({ samples }) => samples.length > 0));
        observer.fold();
        const stop = watch.check(true);
        if (stop)
            throw stop;
        for (const { gauge, samples } of observer.gauges) {
            if (samples.some(isMeasured) || !experiment.probes.some(({ name }) => name === gauge.name))
                continue;
            this.stage.warn(`The probe ${gauge.name} has no data so far: ${samples.at(-1)?.error}.`);
        }
        const failed = this.checks.find(({ baseline }) => baseline && baseline.status !== 'passed');
        if (failed?.baseline)
            throw unsteady(`Without any fault, the check "${failed.name}" ${describeCheck(failed.baseline)}.`);
        const requests = observer.recording.requests.filter(({ probe }) => experiment.probes.some(({ name }) => name === probe.name));
        const seen = { ...observer.recording, requests, noiseFloor: experiment.noise_floor, recovery: this.recoveryTimes };
        const faulty = faultyBaseline(this.criteria.filter(({ subject }) => subject.kind !== 'request' || subject.metric !== 'recovery_time'), seen);
        if (faulty)
            throw unsteady(faulty);
        if (!planned.some(({ placed }) => placed.some(({ plan }) => plan.takesPods)))
            return;
        this.readyPods = observer.gauges.find(({ gauge }) => gauge.name === model_criterion/* READY_PODS */.FI)?.samples.findLast(isMeasured)?.sum;
        if (!this.readyPods)
            throw unsteady('No pod of the target is Ready.');
    }
    async during() {
        const { observer, injector, experiment, planned, ending } = this.stage;
        // The phase begins with the first fault, so that nothing from before it can meet a criterion.
        const first = Math.min(...planned.map(({ fault }) => fault.start_after));
        if (first > 0)
            await this.wait(first);
        const length = experiment.duration - first;
        const over = within(ending.signal);
        const windows = new Map(planned.map((fault) => [fault, within(over.signal)]));
        const inject = (entry) => injector.inject(entry, windows.get(entry)?.signal ?? over.signal);
        const opening = planned.filter(({ fault }) => fault.start_after === first);
        const abrupt = opening.some(({ placed }) => placed.some(({ plan }) => plan.abrupt));
        if (abrupt)
            observer.enter('during');
        await (0,wait/* unlessAborted */.Wh)(Promise.all(opening.map(inject)), ending.signal);
        if (!abrupt)
            observer.enter('during');
        this.announce('during', length);
        const at = (time, act) => void (0,wait/* pause */.v7)(time - first, over.signal).then(() => over.signal.aborted || act());
        for (const [entry, window] of windows) {
            const { start_after, duration } = entry.fault;
            if (start_after > first)
                at(start_after, () => inject(entry));
            if (start_after + duration < experiment.duration)
                at(start_after + duration, () => window.abort());
        }
        if (this.checks.length > 0)
            void this.runChecks('during', over.signal).then(() => experiment.probes.length === 0 && over.abort());
        await (0,wait/* pause */.v7)(length, over.signal);
        observer.leave();
        over.abort();
        await injector.settle();
        ending.signal.throwIfAborted();
    }
    async recover() {
        const { observer, experiment, injector } = this.stage;
        this.enter('recovery');
        const began = observer.now();
        observer.undecidedFrom = began;
        const recovery = (this.recovery ??= new Recovery(injector.harmEndedAt ?? began, observer, experiment.noise_floor, this.readyPods));
        const overdue = () => recovery.start - began > experiment.recovery_timeout;
        await this.until(() => recovery.lagging.length === 0 || overdue());
        this.recoveryTimes = recovery.times();
        if (overdue()) {
            const message = `The service did not recover within ${(0,units/* formatDuration */.a3)(experiment.recovery_timeout)}: ${recovery.lagging.join('; ') || 'it came back later'}.`;
            throw new model_errors/* ChaosError */.Nj(message, 'Look for what stays broken once the fault is gone, or raise recovery_timeout.', {
                verdict: 'failed',
            });
        }
        if (!this.timed)
            return;
        // It starts at recovery, so the windows that proved the recovery are part of it.
        const start = Math.max(began, recovery.start);
        const end = start + experiment.baseline;
        observer.enter('after', start, end);
        observer.undecidedFrom = Infinity;
        this.announce('after', Math.max(0, end - observer.now()));
        await this.wait(end - observer.now());
        await this.until(() => observer.settled(end));
    }
}

// EXTERNAL MODULE: ./src/environment/kill-switch.ts
var kill_switch = __webpack_require__(39774);
;// CONCATENATED MODULE: ./src/engine/safeguards.ts
// What is put in place around an experiment before its first fault.








const MARKER_LIFETIME = 30_000;
/** Takes a harmless marker through the journal, the guard, the undo and the read-back. */
async function verifyRollback(host, tag) {
    const marker = `/tmp/chaos-action-${tag}`;
    const gone = (0,model_command.sh)(`[ ! -e ${marker} ]`);
    const change = {
        what: 'the rollback marker',
        run: [{ argv: ['mkdir', marker] }],
        undo: [{ argv: ['rmdir', marker] }],
        gone,
    };
    const release = await host.hold(change, MARKER_LIFETIME);
    const unseen = (await host.exec(gone)).status === 0;
    await release();
    if (unseen)
        throw new model_errors/* ChaosError */.Nj(`Rollback cannot be verified on ${host.label}: the marker did not appear.`, 'Check that /tmp can be written to.');
}
/** Keeps out runs from other machines, which our journal cannot see. Returns how to let them in again. */
async function lockRemote(site, run, lifetime) {
    try {
        return await site.host.hold((0,targets_sites/* hostLock */._U)(run), lifetime);
    }
    catch (error) {
        const rival = /held by run (\w+)/.exec((0,model_errors/* messageOf */.bD)(error))?.[1];
        if (!rival)
            throw error;
        throw new model_errors/* ChaosError */.Nj(`Another run holds ${site.label}: run ${rival}.`, 'Wait for it to end.', {
            kind: 'retryable',
            verdict: 'blocked',
        });
    }
}
/** Each namespace is asked once, since a listing takes seconds on a remote cluster. */
async function assertPodsFree(planned) {
    const groups = new Map();
    for (const placed of planned.flatMap((fault) => fault.placed)) {
        const { site } = placed;
        if (site.kind !== 'kubernetes')
            continue;
        for (const { namespace, name } of podsOf(placed)) {
            const key = `${site.context} ${namespace}`;
            groups.set(key, { site, namespace, pods: [...(groups.get(key)?.pods ?? []), `${namespace}/${name}`] });
        }
    }
    for (const { site, namespace, pods } of groups.values())
        await (0,resource/* assertUnclaimed */.Xd)(site, namespace, pods);
}
/** Ends the run when a kill switch is set or the policy's ttl, counted from `startedAt`, runs out. */
function watchPolicy(rules, startedAt, world, ending) {
    for (const killSwitch of new Set(rules.flatMap((own) => own.killSwitches))) {
        (0,kill_switch/* watchKillSwitch */.A)(killSwitch, world, ending.signal, (why) => ending.end((0,model_errors/* aborted */.QH)(why)));
    }
    const ttl = Math.min(...rules.map((own) => own.ttl ?? Infinity));
    if (ttl === Infinity)
        return;
    void (0,wait/* pause */.v7)(startedAt + ttl - Date.now(), ending.signal).then(() => {
        if (!ending.signal.aborted)
            ending.end((0,model_errors/* aborted */.QH)(`The run reached the policy's ttl of ${(0,units/* formatDuration */.a3)(ttl)}.`));
    });
}

;// CONCATENATED MODULE: ./src/engine/execute.ts
// Runs a planned experiment from its plumbing to its verdict.
















const BACKGROUND_GRACE = 2000;
// How long a run that a stop condition ended waits for its requests in flight, so that the report can show them.
const LAST_REQUESTS = 2000;
const NOTABLE_LAG = 100;
// Plumbing must outlast waits that no setting bounds, such as for a slow probe's last requests.
const execute_SLACK = 600_000;
function targetGauges(planned, wanted) {
    const all = planned.flatMap(({ placed }) => placed);
    // A relay or a spike needs no shell and works on any system, so the machine is read only if a criterion asks.
    const asked = wanted.some((name) => name.startsWith('host.'));
    const touched = all.filter(({ plan }) => asked || plan.deferred || plan.steps.some(({ kind }) => kind !== 'relay' && kind !== 'load'));
    const machines = [...new Set(touched.map(({ site }) => site))].filter((site) => site.kind !== 'kubernetes');
    const groups = all.flatMap((placed) => {
        const { site } = placed;
        if (site.kind !== 'kubernetes')
            return [];
        const pods = site.pods.length > 0 ? site.pods : podsOf(placed);
        return pods.map(({ namespace, selector }) => [`${site.context} ${namespace} ${selector}`, { site: { ...site, selector }, namespace }]);
    });
    return [
        ...(machines.length > 0 ? hostGauges(machines) : []),
        ...(groups.length > 0 ? [readyPods([...new Map(groups).values()])] : []),
    ];
}
function startBackground({ background }, surroundings, observer, ending) {
    return background.map((command, index) => {
        const script = surroundings.launch(command);
        void script.exited.then((status) => {
            // Once the faults are on, its death is the probes' to judge.
            if (status === 0 || observer.span('during') || ending.signal.aborted)
                return;
            const message = `The background command ${index + 1} exited with status ${status}: ${(0,model_command/* lastLines */.w$)(script.output(), 8) || 'it printed nothing'}`;
            ending.end(new model_errors/* ChaosError */.Nj(message, 'Run it by hand to see why.'));
        });
        return script;
    });
}
function judge(experiment, observer, phases) {
    const { recording } = observer;
    const requests = recording.requests.filter(({ probe }) => experiment.probes.some(({ name }) => name === probe.name));
    const seen = { ...recording, requests, noiseFloor: experiment.noise_floor, recovery: phases.recoveryTimes };
    const criteria = experiment.success_criteria.map((criterion) => {
        if (!criterion.subject)
            return { text: criterion.text, status: 'manual' };
        const result = judgeCriterion(criterion, seen);
        // Part of a phase can show that a criterion is missed, but not that it is met.
        const whole = criterion.phase === 'during' ? observer.span('recovery') : phases.finished;
        return result.status === 'met' && !whole
            ? { ...result, status: 'inconclusive', note: 'the run ended early' }
            : result;
    });
    return [...criteria, ...phases.checks.map(({ name, during }) => judgeCheck(name, during))];
}
async function execute(execution) {
    const { experiment, planned, rules, planning, ending, surroundings, warn } = execution;
    const guardrails = (0,policy_guardrails/* guardrailsFor */.g)(rules, experiment);
    const wires = [
        ...guardrails.tripwires,
        ...experiment.stop_conditions.map((criterion) => ({ criterion, firesWhen: true })),
    ];
    const subjects = [...experiment.success_criteria, ...wires.map((wire) => wire.criterion)].map(({ subject }) => subject);
    const gauges = targetGauges(planned, subjects.flatMap((subject) => (subject?.kind === 'gauge' ? subject.gauge : [])));
    const { ready_timeout, warmup, baseline, duration, recovery_timeout } = experiment;
    const length = warmup + 2 * baseline + duration;
    const lifetime = ready_timeout + length + duration + recovery_timeout + step/* BACKSTOP */._p + execute_SLACK;
    const observer = new Observer();
    await (0,wait/* unlessAborted */.Wh)(observer.open([...experiment.probes, ...guardrails.probes, ...gauges], surroundings, length), ending.signal);
    const injector = new Injector(planned, ending, observer.now);
    const phases = new Phases({ ...execution, observer, injector, watch: new Watch(wires, experiment, observer) });
    const sites = [...new Set(planned.flatMap(({ placed }) => placed.map(({ site }) => site)))];
    const unlocks = [];
    let background = [];
    const onEach = async (items, work) => {
        await Promise.all(items.map((item) => work(item).catch(ending.end)));
        ending.signal.throwIfAborted();
    };
    try {
        const remote = sites.filter(({ kind }) => kind === 'ssh');
        await onEach(remote, async (site) => unlocks.push(await lockRemote(site, planning.run, lifetime)));
        const verified = rules.some((own) => own.rollback_verification) ? new Set(sites.map(({ host }) => host)) : [];
        await onEach([...verified], (host) => verifyRollback(host, planning.nextTag()));
        await injector.plumb(lifetime);
        ending.signal.throwIfAborted();
        background = startBackground(experiment, surroundings, observer, ending);
        await phases.run(() => planDeferred(planned, planning));
    }
    catch (error) {
        ending.end(error);
    }
    observer.leave();
    const cutAt = observer.now();
    await injector.settle();
    if (ending.errors[0]?.verdict === 'failed')
        await (0,wait/* eventually */.u4)(() => observer.settled(cutAt), { within: LAST_REQUESTS });
    observer.stop();
    await Promise.all([injector.unplumb(), ...background.map((script) => script.stop(BACKGROUND_GRACE))]);
    await Promise.all(unlocks.map((unlock) => unlock().catch(ending.end)));
    const { spans, requests } = observer.recording;
    const probes = requests.map((recording) => summariseProbe(recording, phases.recoveryTimes.get(recording.probe.name)));
    for (const { name, lag_p99 = 0 } of probes.filter((probe) => Number(probe.lag_p99) > NOTABLE_LAG)) {
        warn(`The prober started 1% of the requests of ${name} over ${(0,units/* formatDuration */.a3)(lag_p99)} late: this machine was short of CPU.`);
    }
    const whole = phases.recoveryTimes.get(undefined);
    const recovery_time = Number.isFinite(whole) ? whole : undefined;
    const [faults, criteria] = [injector.results(), judge(experiment, observer, phases)];
    return {
        ...decide({ errors: ending.errors, faults, criteria, recoveryTime: recovery_time }),
        faults,
        phases: spans,
        recovery_time,
        probes,
        metrics: observer.gauges.map((recording) => summariseGauge(recording, spans)),
        checks: phases.checks,
        criteria,
    };
}

;// CONCATENATED MODULE: ./src/engine/reach.ts

const unique = (items) => [...new Set(items)].filter((item) => item !== undefined);
/** From the file and the kubeconfig alone: no target is contacted. */
async function declaredReach(experiment, sites) {
    const { faults } = experiment;
    const clusters = [];
    for (const { target } of faults)
        if (target.kubernetes)
            clusters.push(await sites.cluster(target.kubernetes));
    const listed = faults.flatMap(({ target }) => target.hosts?.map((address) => (0,model_target/* parseSshAddress */.UQ)(address).host) ?? []);
    const hosts = unique([...listed, ...faults.flatMap(({ demand }) => demand.hosts ?? [])]);
    const named = faults.flatMap(({ target, demand }) => [target.service, target.container, ...(demand.services ?? [])]);
    const picked = ({ target }) => (target.hosts ? (0,model_target/* mostPicked */.wq)(target, new Set(target.hosts).size) : 1);
    return {
        hosts,
        contexts: unique(clusters.map(({ context }) => context)),
        namespaces: unique([
            ...clusters.map(({ namespace }) => namespace),
            ...faults.flatMap(({ demand }) => demand.namespaces ?? []),
        ]),
        names: unique([experiment.target.service, ...named, ...hosts]),
        count: Math.max(...faults.map(picked)),
        demands: faults.map(({ start_after, duration, demand }, index) => ({
            start_after,
            duration,
            demand,
            site: `target ${index}`,
        })),
    };
}
const namesOn = (site) => (site.kind === 'kubernetes' ? site.pods.map(({ name }) => name) : site.names);
/** With what the plan learned on the targets. */
function plannedReach(declared, planned) {
    const demands = planned.flatMap(({ fault, placed }) => placed.map(({ site, plan }) => {
        const demand = { ...fault.demand, ...plan.demand };
        return { start_after: fault.start_after, duration: fault.duration, site: site.label, demand };
    }));
    const sites = planned.flatMap(({ placed }) => placed.map(({ site }) => site));
    const pods = demands.flatMap(({ demand }) => [...(demand.pods?.candidates ?? []), ...(demand.peers ?? [])]);
    const others = demands.reduce((sum, { demand }) => sum + (demand.pods?.most ?? 0), 0);
    const hosts = unique(planned.flatMap(({ fault }) => (fault.selectsPods ? (fault.demand.hosts ?? []) : [])));
    return {
        ...declared,
        namespaces: unique([...declared.namespaces, ...pods.map(({ namespace }) => namespace)]),
        names: unique([...declared.names, ...sites.flatMap(namesOn), ...pods.map(({ name }) => name)]),
        count: new Set(sites.flatMap(({ locks }) => locks)).size + others + hosts.length,
        demands,
    };
}

;// CONCATENATED MODULE: ./src/engine/experiment.ts













function blank(experiment, { gate: { policy }, request }) {
    const { name, file, line, description, faults, success_criteria, checks } = experiment;
    const unapplied = {
        targets: [],
        mechanism: '',
        commands: [],
        undo: [],
        landed: false,
        removed: true,
        evidence: '',
    };
    return {
        name,
        file,
        line,
        description,
        environment: request.environment ?? experiment.target.environment ?? 'unknown',
        verdict: 'planned',
        reason: request.mode === 'authorize'
            ? 'The policy allows it.'
            : 'The policy allows it and its targets are ready. Nothing was run.',
        policy: {
            source: policy.source,
            digest: policy.digest,
            decision: 'undecided',
            environments: [],
            approvals: [],
            pending: [],
        },
        violations: [],
        faults: faults.map(({ type, summary }) => ({ type, summary, ...unapplied })),
        phases: [],
        probes: [],
        metrics: [],
        checks: [],
        criteria: [
            ...success_criteria.map(({ text, subject }) => ({
                text,
                status: subject ? 'inconclusive' : 'manual',
            })),
            ...checks.map((check) => ({ text: check.name, check: check.name, status: 'inconclusive' })),
        ],
        warnings: [],
    };
}
/** Records the policy's decision in the result, and says whether the experiment may go on. */
function allowed(result, { environment, violations, policy }) {
    Object.assign(result, { environment, violations, policy });
    const [first] = violations;
    const more = violations.length > 1 ? ` (and ${violations.length - 1} more)` : '';
    if (first)
        Object.assign(result, { verdict: 'blocked', reason: first.message + more });
    return !first;
}
function recordErrors(result, errors) {
    const verdict = (0,model_result/* worst */.QZ)([result.verdict, ...errors.map((error) => error.verdict)]);
    const chief = errors.find((error) => error.verdict === verdict);
    if (chief)
        Object.assign(result, { verdict, reason: chief.message, error: chief.problem });
    // Each of these may hold a command that somebody has to run.
    const others = errors.filter((error) => error !== chief && error.verdict === 'error');
    result.warnings.push(...others.map(({ message, hint }) => `${message} ${hint}`));
}
/** The policy's answer from the file alone. The verdict is `planned` if it allows the experiment. */
async function authorizeExperiment(experiment, suite, sites) {
    const result = blank(experiment, suite);
    const decide = async () => allowed(result, await suite.gate.decide(experiment, await declaredReach(experiment, sites)));
    await (0,wait/* unlessAborted */.Wh)(decide(), suite.world.signal).catch((error) => recordErrors(result, [(0,model_errors/* asChaosError */.H_)(error)]));
    return result;
}
async function runExperiment(experiment, suite) {
    const { request, world, gate, journal, secrets } = suite;
    const result = blank(experiment, suite);
    const ending = new engine_ending/* Ending */._(world.signal);
    const sites = new targets_sites/* Sites */.Ly({ ...world, journal, onLost: ending.end });
    const { cwd, env, emit } = world;
    const surroundings = {
        cwd,
        env,
        monitoringUrl: request.monitoringUrl,
        launch: (script) => launch(script, world),
    };
    const warn = (message) => (result.warnings.push(message), emit({ type: 'warning', message }));
    const startLoad = async (name, rate) => {
        const probe = experiment.probes.find((candidate) => candidate.name === name);
        if (probe?.kind !== 'request')
            throw new Error(`no probe ${name}`);
        return schedule({ rate, timeout: probe.timeout }, await probe.open(surroundings), () => performance.now());
    };
    async function prepare() {
        const declared = await declaredReach(experiment, sites);
        const first = await gate.decide(experiment, declared);
        ending.signal.throwIfAborted();
        if (!allowed(result, first))
            return undefined;
        const keptCores = Math.max(...first.rules.map((own) => own.experiment_safety?.cpu_stress?.min_available_cores ?? 0));
        const early = experiment.background.length > 0;
        const planning = {
            run: suite.run,
            nextTag: suite.nextTag,
            keptCores,
            early,
            inWorkflow: world.workflow !== undefined,
            startLoad,
        };
        const planned = await planFaults(await locate(experiment, sites), planning);
        const aliases = planned.flatMap(({ placed }) => placed.flatMap(({ site }) => (site.kind === 'ssh' ? site.names : [])));
        const second = await gate.decide(experiment, plannedReach(declared, planned), aliases);
        ending.signal.throwIfAborted();
        result.faults = planned.map(describeFault);
        if (!allowed(result, second))
            return undefined;
        await journal?.lock(experiment.name, locksOf(planned));
        if (journal)
            await assertPodsFree(planned);
        await rigFaults(planned, planning);
        ending.signal.throwIfAborted();
        result.faults = planned.map(describeFault);
        return { planned, planning, rules: second.rules };
    }
    try {
        emit({ type: 'phase', phase: 'preflight' });
        if (result.criteria.every(({ status }) => status === 'manual'))
            warn(`${NOTHING_CHECKABLE} As it stands, it cannot pass.`);
        const prepared = await (0,wait/* unlessAborted */.Wh)(prepare(), ending.signal);
        suite.audit.decision(secrets.hide(result), secrets.hide(experiment.document), journal ? 'run' : 'plan');
        if (prepared && journal) {
            watchPolicy(prepared.rules, suite.startedAt, world, ending);
            Object.assign(result, await execute({ ...prepared, experiment, ending, surroundings, emit, warn }));
        }
    }
    catch (error) {
        ending.end(error);
    }
    const shown = result.warnings.length;
    recordErrors(result, ending.errors);
    for (const message of result.warnings.slice(shown))
        emit({ type: 'warning', message });
    ending.close();
    await sites.close();
    return result;
}
const locksOf = (planned) => planned.flatMap(({ placed }) => placed.flatMap((entry) => {
    const { site } = entry;
    return site.kind === 'kubernetes' ? podsOf(entry).map((pod) => (0,model_target/* podLock */.px)(site.context, pod)) : site.locks;
}));

;// CONCATENATED MODULE: ./src/engine/queue.ts


const notRun = (result, verdict, why) => ({
    ...result,
    verdict,
    reason: `Not run, because ${why}.`,
    faults: [],
    criteria: [],
});
/** Adds each outcome to `results` as it comes, so that none is lost if a later step throws. */
async function runInTurn(experiments, suite, results) {
    const { request, world, audit, secrets } = suite;
    const mode = request.mode === 'run' ? 'run' : 'plan';
    const sites = new targets_sites/* Sites */.Ly(world);
    const answers = [];
    for (const experiment of experiments)
        answers.push([experiment, await authorizeExperiment(experiment, suite, sites)]);
    await sites.close();
    // One refusal keeps the whole suite from running. A plan goes on, to show all that it can.
    const refused = mode === 'run' ? answers.find(([, { verdict }]) => verdict !== 'planned')?.[1] : undefined;
    let halted;
    for (const [experiment, answer] of answers) {
        const parameters = secrets.hide(experiment.document);
        const settled = answer.verdict !== 'planned' || request.mode === 'authorize';
        let result = answer;
        world.emit({ type: 'experiment', name: experiment.name });
        if (settled)
            audit.decision(secrets.hide(answer), parameters, mode);
        else if (refused)
            result = notRun(answer, 'blocked', `"${refused.name}" was not authorized`);
        else if (halted)
            result = notRun(answer, 'aborted', `"${halted.name}" ended as ${halted.verdict}`);
        else
            result = await runExperiment(experiment, suite);
        if (result.verdict === 'aborted' || (result.verdict === 'error' && mode === 'run'))
            halted ??= result;
        results.push(result);
        world.emit({ type: 'outcome', result });
        audit.outcome(secrets.hide(result), parameters, mode);
    }
}

// EXTERNAL MODULE: ./src/engine/reports.ts + 5 modules
var reports = __webpack_require__(94191);
;// CONCATENATED MODULE: ./src/engine/suite.ts
// The engine's one entry for running: sweep → load → authorize, plan, execute and judge each → report.















const STOP_POLL = 100;
class SuiteRun {
    request;
    secrets;
    ending;
    world;
    ledger;
    policy;
    audit;
    constructor(request, front) {
        this.request = request;
        this.secrets = new secrets/* Secrets */.S(front.env);
        this.secrets.addFrom(request.monitoringUrl);
        this.ending = new engine_ending/* Ending */._(front.signal);
        this.world = { ...front, signal: this.ending.signal, emit: (event) => front.emit(this.secrets.hide(event)) };
        this.ledger = new Ledger(this.secrets, this.world.emit);
    }
    async result() {
        const { request, ledger } = this;
        const { cwd } = this.world;
        const { compareTo, reportDir, folderPerRun, mode } = request;
        const folder = (0,external_node_path_.resolve)(cwd, reportDir, folderPerRun ? ledger.run : '');
        // Before the reports are cleared, since they may be what is compared with.
        if (compareTo)
            ledger.earlier = (0,reports/* readEarlier */.lz)((0,external_node_path_.resolve)(cwd, compareTo), compareTo, ledger.warn);
        const swept = mode !== 'run' || (await ledger.attempt(() => this.sweep()));
        const writable = await ledger.attempt(() => (0,reports/* clearReports */.ZG)(folder));
        if (swept && writable)
            await ledger.attempt(() => this.runAll());
        this.ending.close();
        if (writable && ledger.errors.length > 0) {
            await ledger.attempt(() => this.auditLog().refusal(ledger.result(), mode === 'run' ? 'run' : 'plan'));
        }
        await this.audit?.close();
        if (writable)
            await ledger.attempt(() => (0,reports/* writeReports */.Li)(folder, ledger.result()));
        return ledger.result();
    }
    async sweep() {
        const { warn } = this.ledger;
        const { removed, errors } = await (0,leftovers/* sweepDead */.nR)(this.world.env, warn);
        for (const what of removed)
            warn(`Removed ${what}.`);
        // These stop only an experiment on the same target, when it tries to lock it.
        for (const { message, hint } of errors)
            warn(`${message} ${hint}`);
    }
    /** The experiments and the policy, or the mistakes in both. */
    async load() {
        const { request, world, secrets } = this;
        const problems = [...(request.mistakes ?? [])];
        const gather = (error) => {
            if (!(error instanceof model_errors/* InvalidInput */.o9))
                throw error;
            problems.push(...error.problems);
            return undefined;
        };
        const experiments = await (0,config_select/* loadExperiments */.p1)(request, { ...world, secrets, monitor: request.monitor }).catch(gather);
        this.policy = await (0,policy_source/* loadPolicy */.t)(request.safetyConfig, { ...world, secrets, warn: this.ledger.warn }).catch(gather);
        if (request.refusal)
            throw request.refusal;
        if (!experiments || !this.policy || problems.length > 0)
            throw new model_errors/* InvalidInput */.o9(problems);
        return [experiments, this.policy];
    }
    async runAll() {
        const { request, world, secrets, ending, ledger } = this;
        const { run, startedAt } = ledger;
        const [experiments, policy] = await (0,wait/* unlessAborted */.Wh)(this.load(), ending.signal);
        const [gate, audit] = [new engine_gate/* Gate */.iD(policy, request, world), this.auditLog()];
        const journal = request.mode === 'run' ? targets_journal/* Journal */.CQ.begin((0,targets_journal/* journalFolder */.MT)(world.env), run, world.cwd) : undefined;
        const stopped = (0,model_errors/* aborted */.QH)('Stopped by `chaos-action stop`.');
        const stopPoll = setInterval(() => journal && (0,external_node_fs_.existsSync)(journal.stopFile) && ending.end(stopped), STOP_POLL);
        let tags = 0;
        const nextTag = () => `${run}-${++tags}`;
        const suite = { run, startedAt, request, world, gate, audit, secrets, journal, nextTag };
        await ledger.attempt(() => runInTurn(experiments, suite, ledger.experiments));
        clearInterval(stopPoll);
        journal?.close();
    }
    auditLog() {
        const { policy, request, world, ledger } = this;
        return (this.audit ??= openAudit({
            policy,
            cwd: world.cwd,
            reportDir: (0,external_node_path_.resolve)(world.cwd, request.reportDir),
            actor: (0,engine_gate/* actorOf */.dn)(world),
            run: ledger.run,
            ticket: request.changeTicket,
            url: world.workflow?.url,
            warn: ledger.warn,
        }));
    }
}
/** Never throws: whatever happens is a result, with its reports written and its secrets masked. */
const runSuite = (request, world) => new SuiteRun(request, world).result();


/***/ }),

/***/ 50181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare),
/* harmony export */   V: () => (/* binding */ meanRecovery)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const TREND_LENGTH = 30;
const sum = (values) => values.reduce((total, value) => total + value, 0);
function meanRecovery({ experiments }) {
    const times = experiments.flatMap(({ recovery_time }) => recovery_time ?? []);
    return times.length > 0 ? sum(times) / times.length : undefined;
}
/** A namesake in another file counts as a move, unless that file still has an experiment of that name. */
function counterpart(now, current, earlier) {
    const namesakes = earlier.experiments.filter((old) => old.name === now.name && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .wasSkipped */ .we)(old));
    const remains = (old) => current.experiments.some(({ name, file }) => name === old.name && file === old.file);
    return namesakes.find((old) => old.file === now.file) ?? namesakes.find((old) => !remains(old));
}
function compare(result, earlier) {
    // A plan measured nothing, and a folder of results may hold this very one.
    const history = earlier
        .filter(({ verdict, run, started_at }) => verdict !== 'planned' && (run !== result.run || started_at !== result.started_at))
        .sort((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at));
    const pairs = result.experiments.flatMap((now) => {
        const old = history.map((one) => counterpart(now, result, one)).findLast(Boolean);
        return old ? { now, old } : [];
    });
    const timed = pairs.filter(({ now, old }) => now.recovery_time !== undefined && old.recovery_time !== undefined);
    const total = (side) => sum(timed.map((pair) => pair[side].recovery_time ?? 0));
    return {
        score: history.at(-1)?.score ?? undefined,
        mttr_reduction: total('old') > 0 ? 1 - total('now') / total('old') : undefined,
        experiments: pairs.map(({ now, old }) => ({
            name: now.name,
            // Today's file, so that a report finds the outcome of an experiment that has moved.
            file: now.file,
            verdict: old.verdict,
            recovery_time: old.recovery_time,
            criteria: old.criteria.map(({ text, status, observed }) => ({ text, status, observed })),
        })),
        trend: history.slice(-TREND_LENGTH).map((one) => ({
            started_at: one.started_at,
            verdict: one.verdict,
            score: one.score ?? undefined,
            recovery_time: meanRecovery(one),
        })),
    };
}


/***/ }),

/***/ 80281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ renderComment),
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/report/fit.ts
/** The fullest form of each thing that fits in `room`, or '' for a thing that is left out. */
function fit(things, room, size) {
    const chosen = things.map(() => '');
    const offers = things.flatMap((forms, index) => forms.map((form) => ({ ...form, index })));
    let closed = false;
    for (const { text, index } of offers.sort((a, b) => a.rank - b.rank)) {
        const held = chosen[index];
        // Once something is left out, nothing of less weight may take its place.
        if (closed && !held)
            continue;
        const growth = size(text) - (held ? size(held) : 0);
        if (growth <= room) {
            room -= growth;
            chosen[index] = text;
        }
        else if (!held)
            closed = true;
    }
    return chosen;
}

// EXTERNAL MODULE: ./node_modules/markdown-table/index.js
var markdown_table = __webpack_require__(735);
// EXTERNAL MODULE: ./src/model/result.ts
var model_result = __webpack_require__(12960);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
;// CONCATENATED MODULE: ./src/report/markdown-syntax.ts
// Users' text, as GitHub's Markdown.

// GitHub looks for mentions, references, emoji and links after decoding entities; only a zero-width space stops it.
const REFERENCE = /(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi;
const SYNTAX = /[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi;
const NAMED = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const clip = (text, length) => (0,printable/* oneLine */.T)(text.length > length ? `${text.slice(0, length)}…` : text);
/** Entities rather than backslashes, because they also work inside HTML such as a summary element. */
const markdown_syntax_escape = (text, length = 1000) => clip(text, length)
    .replace(REFERENCE, '$&\u200B')
    .replace(SYNTAX, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
function code(text) {
    const shown = clip(text, 300);
    return /^[^`|]+$/.test(shown) ? `\`${shown}\`` : `<code>${markdown_syntax_escape(shown)}</code>`;
}
function codeBlock(text, language = 'text') {
    const shown = (0,printable/* printable */.g)(text);
    const longest = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${shown}\n${fence}`;
}
const folded = (summary, body) => body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown-experiment.ts
// One experiment's part of the comment and the job summary.




const ICONS = {
    passed: '✅',
    met: '✅',
    failed: '❌',
    missed: '❌',
    inconclusive: '❔',
    error: '🚨',
    aborted: '⏹️',
    invalid: '❗',
    blocked: '⛔',
    planned: '📋',
    manual: '👀',
};
const paragraphs = (parts) => (0,wording/* join */.fj)(parts, '\n\n');
const table = (rows, align) => rows.length > 1 ? (0,markdown_table/* markdownTable */.Q)(rows, { align, alignDelimiters: false }) : '';
const advice = (hint) => hint && `<br>💡 ${markdown_syntax_escape(hint)}`;
const problemLine = (problem) => `- ${(0,wording/* join */.fj)([(0,wording/* position */.G1)(problem) && code((0,wording/* position */.G1)(problem)), markdown_syntax_escape(problem.message)], ' ')}${advice(problem.hint)}`;
const warningLine = (warning) => `⚠️ ${markdown_syntax_escape(warning)}`;
const violationLine = ({ type, message, hint }) => `- ${code(type)} ${markdown_syntax_escape(message)}${advice(hint)}`;
const list = (title, lines) => lines.length > 0 && `**${title}**\n\n${lines.join('\n')}`;
function criteriaTable(experiment, result) {
    const earlier = (0,wording/* earlierOutcome */.PB)(result, experiment);
    const row = ({ criterion, judged, cells, limit, interval, note }) => {
        const { status, text, unit } = criterion;
        const decisive = `**${cells[judged]}**${status !== 'met' && interval ? `<br><sub>95%: ${interval}</sub>` : ''}`;
        const old = earlier?.criteria.find((other) => other.text === text);
        return [
            `${ICONS[status]} ${code(text)}${note && `<br><sub>${markdown_syntax_escape(note)}</sub>`}`,
            ...model_result/* MEASURED_PHASES */.CH.map((phase) => (cells[phase] && phase === judged ? decisive : cells[phase] || '–')),
            markdown_syntax_escape(limit) || '–',
            ...(earlier ? [old ? (0,wording/* join */.fj)([ICONS[old.status], (0,wording/* figure */.vP)(old.observed, unit)], ' ') : '–'] : []),
        ];
    };
    const header = ['Criterion', 'Baseline', 'During', 'After', 'Limit', ...(earlier ? ['Last time'] : [])];
    return table([header, ...(0,wording/* criterionRows */.l_)(experiment).map(row)], ['l', 'r', 'r', 'r', 'r', 'r']);
}
function faultLines({ faults, verdict }) {
    return faults.map((fault) => {
        const asked = `${code(fault.type)} ${markdown_syntax_escape(`${fault.summary} ${(0,wording/* faultRoute */.QR)(fault)}`)}`;
        if (verdict === 'planned')
            return `- ${asked}`;
        const { status, text } = (0,wording/* faultState */.s1)(fault);
        const state = status === 'met' ? text : `**${text}**`;
        return `- ${asked}<br>${ICONS[status]} ${(0,wording/* join */.fj)([state, markdown_syntax_escape(fault.evidence)], ': ')}`;
    });
}
/** What a reader needs to act on the verdict. */
function findings(experiment, result) {
    const { verdict, error, violations, policy } = experiment;
    const planned = verdict === 'planned';
    const promised = (0,wording/* criterionRows */.l_)(experiment).map(({ criterion }) => `- ${code(criterion.text)}`);
    const manual = (0,wording/* manualChecks */.ud)(experiment).map((text) => `- ${ICONS.manual} ${markdown_syntax_escape(text)}`);
    return paragraphs([
        error && problemLine(error),
        list('Refused by the policy', violations.map(violationLine)),
        planned ? list('Would be judged on', promised) : criteriaTable(experiment, result),
        list('To check by hand', manual),
        list(planned ? 'Would inject' : 'Faults', faultLines(experiment)),
        (planned || policy.decision === 'refused') && `**Policy:** ${markdown_syntax_escape((0,wording/* policyDecision */.dY)(experiment))}`,
        list('A run will need', policy.pending.map(violationLine)),
        ...experiment.warnings.map(warningLine),
    ]);
}
function measurements({ probes, metrics }) {
    const requests = probes.flatMap((probe) => model_result/* MEASURED_PHASES */.CH.flatMap((phase) => {
        const summary = probe[phase];
        if (!summary)
            return [];
        const { samples, error_rate, top_error, latency_p50, latency_p95, latency_p99 } = summary;
        const errors = (0,wording/* join */.fj)([(0,wording/* figure */.vP)(error_rate, 'fraction'), top_error && markdown_syntax_escape(top_error, 100)], ' · ');
        const latencies = [latency_p50, latency_p95, latency_p99].map((value) => (0,wording/* figure */.vP)(value, 'ms'));
        return [[markdown_syntax_escape(probe.name), phase, String(samples), errors, ...latencies]];
    }));
    const gauges = metrics.map((metric) => [
        markdown_syntax_escape(metric.name),
        ...model_result/* MEASURED_PHASES */.CH.map((phase) => (0,wording/* figure */.vP)(metric[phase]?.avg, metric.unit) || '–'),
    ]);
    return paragraphs([
        table([['Probe', 'Phase', 'Requests', 'Errors', 'p50', 'p95', 'p99'], ...requests], [...'llrrrrr']),
        table([['Metric (average)', 'Baseline', 'During', 'After'], ...gauges], [...'lrrr']),
    ]);
}
function details(experiment) {
    const { faults, verdict, description, policy } = experiment;
    const script = (title, commands) => commands.length > 0 && `${title}\n\n${codeBlock(commands.join('\n'), 'sh')}`;
    const apply = faults.flatMap((fault) => fault.commands);
    const undo = faults.flatMap((fault) => fault.undo);
    const commands = paragraphs([script('Apply:', apply), script('Undo:', undo)]);
    const outputs = (0,wording/* failedChecks */.HH)(experiment).map(({ title, output }) => folded(markdown_syntax_escape(title), codeBlock((0,wording/* lastLines */.w$)(output))));
    if (verdict === 'planned')
        return folded('Exact commands and their undo', commands);
    const body = paragraphs([measurements(experiment), commands]);
    const origin = `${code((0,wording/* position */.G1)(experiment))} ${markdown_syntax_escape(description ?? '')}`;
    const allowed = policy.decision === 'allowed' && `Policy: ${markdown_syntax_escape((0,wording/* policyDecision */.dY)(experiment))}`;
    return paragraphs([...outputs, folded('Measurements and commands', body && paragraphs([origin, body, allowed]))]);
}

// EXTERNAL MODULE: ./src/report/timelines.ts
var timelines = __webpack_require__(50998);
;// CONCATENATED MODULE: ./src/report/mermaid.ts


const MOST_CHARTS = 3;
const MOST_POINTS = 60;
const THEME = {
    xyChart: { width: 800, height: 260 },
    themeVariables: { xyChart: { plotColorPalette: '#2f81f7, #e5534b' } },
};
// Mermaid has no way to escape inside a label, and reads no exponents.
const label = (text) => `"${text.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu, ' ').slice(0, 120)}"`;
const decimal = new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 4 });
const number = (value) => decimal.format(value);
function chart({ title, suffix, times, series: [main], limits: [limit] }, faults) {
    const points = times.flatMap((time, index) => {
        const value = main?.values[index] ?? null;
        return value === null ? [] : { time, value };
    });
    const [start, end] = [points[0]?.time ?? 0, points.at(-1)?.time ?? 0];
    if (start === end)
        return '';
    // Mermaid spaces points evenly, so they are resampled. A slot keeps its peak, or else the value before it.
    const count = Math.min(MOST_POINTS, points.length);
    const peaks = [];
    for (const { time, value } of points) {
        const slot = Math.round(((time - start) / (end - start)) * (count - 1));
        while (peaks.length < slot)
            peaks.push(peaks.at(-1) ?? value);
        peaks[slot] = Math.max(peaks[slot] ?? value, value);
    }
    const lines = limit ? [peaks, peaks.map(() => limit.value)] : [peaks];
    const axis = [main?.label, suffix && `(${suffix === '%' ? 'percent' : suffix})`].join(' ').trim();
    const source = [
        `%%{init: ${JSON.stringify(THEME)}}%%`,
        'xychart-beta',
        `  title ${label(limit ? `${title} (limit in red)` : title)}`,
        `  x-axis ${label(`seconds${faults}`)} ${number(start)} --> ${number(end)}`,
        `  y-axis ${label(axis)} ${number(Math.min(0, ...lines.flat()))} --> ${number(Math.max(0, ...lines.flat()) * 1.1 || 1)}`,
        ...lines.map((values) => `  line [${values.map(number).join(', ')}]`),
    ];
    return codeBlock(source.join('\n'), 'mermaid');
}
function mermaidTimelines(experiment) {
    const during = experiment.phases.find(({ name }) => name === 'during');
    const faults = during ? ` (faults from ${Math.round(during.start / 1000)} to ${Math.round(during.end / 1000)})` : '';
    return (0,timelines/* timelines */.z)(experiment)
        .filter(({ kind, series }) => kind !== 'errors' || series[0]?.values.some(Boolean))
        .sort((a, b) => Math.sign(b.limits.length) - Math.sign(a.limits.length))
        .map((timeline) => chart(timeline, faults))
        .filter(Boolean)
        .slice(0, MOST_CHARTS)
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/markdown.ts






// GitHub's limits, less room for the caller's marker.
const COMMENT_CHARACTERS = 65_536 - 500;
const SUMMARY_BYTES = 1_048_576 - 500;
const UNFOLDED_FAILURES = 3;
const LISTED_CHANGES = 5;
const FOOTER_ROOM = 300;
/** Who gets room first. */
const RANK = { error: 0, failureName: 1, failureReason: 2, notice: 3, findings: 4, name: 5, details: 6, rest: 7 };
function header(result, runUrl) {
    const { verdict, reason } = result;
    const link = runUrl && `[Run details](<${runUrl.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;
    return paragraphs([
        `## ${ICONS[verdict]} Chaos test: ${verdict}`,
        markdown_syntax_escape(reason, 600),
        verdict === 'planned' && `> [!NOTE]\n> ${wording/* NOTHING_RAN */.sh} Set \`mode: run\` to inject the faults.`,
        (0,wording/* join */.fj)([...(0,wording/* facts */.Ix)(result), link], ' · '),
    ]);
}
function changeList(result) {
    const lines = (0,wording/* changes */.Ao)(result).map(({ name, change }) => `- ${markdown_syntax_escape(name, 120)}: ${markdown_syntax_escape(change, 300)}`);
    if (lines.length === 0)
        return '';
    const more = lines.length > LISTED_CHANGES && `- and ${lines.length - LISTED_CHANGES} more`;
    return (0,wording/* join */.fj)(['**Changed since last time**\n', ...lines.slice(0, LISTED_CHANGES), more], '\n');
}
function experimentForms(experiment, place, result, medium) {
    const failure = (0,wording/* isFailure */.N6)(experiment);
    const alone = result.experiments.length === 1;
    const icon = (0,wording/* wasSkipped */.we)(experiment) ? '⏭️' : ICONS[experiment.verdict];
    const name = markdown_syntax_escape(experiment.name, 120);
    const consent = experiment.policy.pending.length > 0 && '(a run needs consent)';
    const line = (0,wording/* join */.fj)([`${icon} <b>${name}</b>:`, markdown_syntax_escape(experiment.reason, 300), consent], ' ');
    const section = (body) => {
        if (!alone && !(failure && place < UNFOLDED_FAILURES))
            return folded(line, body) || line;
        const repeated = (alone && result.reason.includes(experiment.reason)) || experiment.reason === experiment.error?.message;
        return paragraphs([alone ? `### ${name}` : `### ${icon} ${name}`, !repeated && markdown_syntax_escape(experiment.reason), body]);
    };
    const brief = findings(experiment, result);
    const full = paragraphs([brief, medium.timelines && mermaidTimelines(experiment), details(experiment)]);
    return [
        { rank: failure ? RANK.failureName : RANK.name, text: `${icon} ${name}` },
        { rank: failure ? RANK.failureReason : RANK.rest, text: line },
        { rank: failure ? RANK.findings : RANK.rest + 1, text: section(brief) },
        { rank: failure ? RANK.details : RANK.rest + 2, text: section(full) },
    ];
}
function render(result, medium) {
    const experiments = (0,wording/* worstFirst */.md)(result.experiments);
    const only = (rank) => (text) => [{ rank, text }];
    const notices = [
        ...result.errors.map(problemLine).map(only(RANK.error)),
        ...[changeList(result), ...result.warnings.map(warningLine)].filter(Boolean).map(only(RANK.notice)),
    ];
    const things = [...notices, ...experiments.map((one, place) => experimentForms(one, place, result, medium))];
    const head = header(result, medium.runUrl);
    const room = medium.limit - medium.size(head) - FOOTER_ROOM;
    const shown = fit(things, room, (text) => medium.size(`${text}\n\n`));
    const unnamed = experiments.filter((_, place) => !shown[notices.length + place]);
    const unsaid = notices.filter((_, place) => !shown[place]).length;
    const leftOut = (0,wording/* join */.fj)([
        unnamed.length > 0 && `${(0,units/* plural */.LS)(unnamed.length, 'experiment')} (${(0,wording/* tally */.N4)(unnamed)})`,
        unsaid > 0 && (0,units/* plural */.LS)(unsaid, 'message'),
    ], ' and ');
    const shortened = things.some((forms, place) => shown[place] !== forms.at(-1)?.text);
    const footer = `✂️ Left out to fit GitHub's size limit: ${leftOut || 'some detail'}. \`report.html\` has everything.`;
    return `${paragraphs([head, ...shown, shortened && footer])}\n`.slice(0, medium.limit);
}
function renderComment(result, options = {}) {
    const { runUrl, limit = COMMENT_CHARACTERS } = options;
    return render(result, { limit, runUrl, size: (text) => text.length });
}
const renderSummary = (result) => render(result, { limit: SUMMARY_BYTES, size: (text) => Buffer.byteLength(text), timelines: true });


/***/ }),

/***/ 50998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ timelines)
/* harmony export */ });
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18766);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


const SCALES = {
    ms: ['ms', 1],
    fraction: ['%', 100],
    bytes: ['MB', 1 / _model_units_js__WEBPACK_IMPORTED_MODULE_0__.MB],
    per_second: ['/s', 1],
    number: ['', 1],
};
function timeline(chart, series) {
    const { title, kind, unit, points, criteria } = chart;
    const [suffix, factor] = SCALES[unit];
    const scale = (value) => ((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(value) ? null : Number((value * factor).toPrecision(6)));
    return {
        title,
        kind,
        suffix,
        times: points.map(({ time }) => Math.round(time) / 1000),
        series: Object.entries(series).map(([label, read]) => ({ label, values: points.map(read).map(scale) })),
        limits: criteria.flatMap(({ text, limit, metric, phase = 'during' }) => {
            const value = limit === undefined ? null : scale(metric === 'availability' ? 1 - limit : limit);
            return value === null ? [] : { label: text, value, phase };
        }),
    };
}
function probeTimelines({ name, timeline: points }, all) {
    // A criterion that names no probe binds them all, but a relative limit is known only for the one that decided it.
    const binding = (metrics) => all.filter(({ source, text, metric = '' }) => metrics.test(metric) && (source === name || (text.startsWith(metric) && !/baseline/i.test(text))));
    return [
        timeline({ title: `${name}: latency`, kind: 'latency', unit: 'ms', points, criteria: binding(/^latency_/) }, { p95: (point) => point.latency_p95, p50: (point) => point.latency_p50 }),
        timeline({
            title: `${name}: errors`,
            kind: 'errors',
            unit: 'fraction',
            points,
            criteria: binding(/^(error_rate|availability)$/),
        }, { errors: (point) => point.error_rate }),
    ];
}
function metricTimeline({ name, unit, timeline: points }, all) {
    const criteria = all.filter(({ source }) => source === name);
    return timeline({ title: name, kind: 'metric', unit, points, criteria }, points.every(({ min, max }) => min === max)
        ? { value: (point) => point.max }
        : { max: (point) => point.max, min: (point) => point.min });
}
const timelines = ({ probes, metrics, criteria }) => [
    ...probes.flatMap((probe) => probeTimelines(probe, criteria)),
    ...metrics.map((metric) => metricTimeline(metric, criteria)),
].filter(({ series }) => series[0]?.values.some((value) => value !== null));


/***/ })

};
