export const id = 508;
export const ids = [508];
export const modules = {

/***/ 87697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ checkMeasurable),
/* harmony export */   YB: () => (/* binding */ vocabularyOf),
/* harmony export */   lc: () => (/* binding */ parseEach),
/* harmony export */   vP: () => (/* binding */ parseCriteria)
/* harmony export */ });
/* harmony import */ var _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76446);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75140);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18766);
/* harmony import */ var _probes_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49582);
// An experiment's criteria and stop conditions, and whether anything in it can measure them.




const itemsOf = (value) => (Array.isArray(value) ? value : []);
/** From probes as they are written, so that criteria are checked even when a probe has a mistake. */
function vocabularyOf(probes) {
    const named = itemsOf(probes)
        .filter(_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)
        .map(({ name, type }) => ({
        name: String(name ?? type)
            .trim()
            .replace(/\s+/g, ' '),
        kind: _probes_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .PROBES */ ._.get(String(type).toLowerCase())?.kind,
    }));
    return {
        requests: named.filter(({ kind }) => kind !== 'gauge').map(({ name }) => name),
        gauges: [...named.filter(({ kind }) => kind === 'gauge').map(({ name }) => name), _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .READY_PODS */ .FI],
    };
}
function parseEach(texts, path, mistakes, parse) {
    return itemsOf(texts).flatMap((text, index) => {
        try {
            return typeof text === 'string' ? [parse(text)] : [parse(JSON.stringify(text))];
        }
        catch (error) {
            if (!(error instanceof _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ))
                throw error;
            mistakes.add([...path, index], error.message);
            return [];
        }
    });
}
function parseCriteria(document, mistakes) {
    const known = vocabularyOf(document.probes);
    return {
        success_criteria: parseEach(document.success_criteria, ['success_criteria'], mistakes, (text) => (0,_model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCriterion */ .Jn)(text, known)),
        stop_conditions: parseEach(document.stop_conditions, ['stop_conditions'], mistakes, (text) => (0,_model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCondition */ .zB)(text, known, true)),
    };
}
function whyUnmeasured({ subject, bound, phase }, experiment, stops) {
    const onPods = experiment.faults.map(({ target }) => target.kubernetes !== undefined);
    if (subject.kind === 'request') {
        const measured = experiment.probes.some(({ kind }) => kind === 'request') ||
            (subject.metric === 'recovery_time' && onPods.includes(true));
        return measured ? undefined : 'needs an http, tcp or command probe to measure it. Add one under `probes`.';
    }
    const probe = experiment.probes.find(({ name }) => name === subject.gauge);
    if (probe?.kind !== 'gauge') {
        const wantsPods = subject.gauge === _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .READY_PODS */ .FI;
        return onPods.includes(wantsPods)
            ? undefined
            : `is measured only on ${wantsPods ? 'Kubernetes' : 'host and container'} targets.`;
    }
    const needed = [
        ...(stops ? [] : [phase === 'during' ? 'duration' : 'baseline']),
        ...(bound.times === undefined ? [] : ['baseline']),
    ];
    const short = needed.find((key) => experiment[key] < probe.lag + probe.interval);
    if (!short)
        return undefined;
    const least = (0,_model_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(probe.lag + probe.interval);
    return `would get no sample, since those of ${probe.name} count only after a lag of ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(probe.lag)}. Make \`${short}\` at least ${least}, or set the probe's \`lag\`.`;
}
function checkMeasurable(experiment, mistakes) {
    for (const key of ['success_criteria', 'stop_conditions']) {
        for (const [index, criterion] of experiment[key].entries()) {
            const why = criterion.subject && whyUnmeasured(criterion, experiment, key === 'stop_conditions');
            if (why)
                mistakes.add([key, index], why);
        }
    }
}


/***/ }),

/***/ 39329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ describePath),
/* harmony export */   u: () => (/* binding */ parseSources)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
// YAML or JSON text as plain values that remember where they stood.


const MOST_DEPTH = 40;
const MOST_NODES = 100_000;
const SYNTAX_HINTS = [
    [/^\s*```/, 'Remove the Markdown fence around it.'],
    [/^\s*\/[/*]/, 'A comment starts with #.'],
    [/[[{,]\s*[^\s"',]*\$\{/, 'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],
    [/^\s*\t/, 'Indent with spaces, not tabs.'],
    [/: .*: /, 'Quote a value that holds ": ".'],
    [/(^|[\s[,])[*&@`%]/, 'Quote a value that starts with *, &, @, ` or %.'],
];
const describePath = (path) => path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join('');
/** The parser recurses, and takes seconds over a megabyte of opening brackets. */
function tooDeepAt(text) {
    let depth = 0;
    for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
        depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
        if (depth > 10 * MOST_DEPTH)
            return index;
    }
    return text.search(/([-?] +){200}|^ {400}\w+:/m);
}
function parseSources(text, file) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const at = (offset) => {
        const { line, col } = lineCounter.linePos(offset);
        return { file, line: Math.max(1, line), column: col };
    };
    const problem = (offset, message, hint) => ({
        ...at(offset),
        message,
        hint,
        kind: 'user_fixable',
    });
    const deep = tooDeepAt(text);
    if (deep >= 0) {
        const line = text.slice(0, deep).split('\n').length;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidInput */ .o9([{ ...problem(0, 'The file is nested too deeply.', 'Flatten it.'), line }]);
    }
    // Duplicate keys are found below: the parser's own check is quadratic.
    const documents = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(text, { lineCounter, prettyErrors: false, uniqueKeys: false, merge: false });
    // One slip makes a run of errors, of which only the first is its own.
    const problems = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings].slice(0, 1).map(({ pos: [offset], message }) => {
        const source = text.split('\n')[at(offset).line - 1] ?? '';
        const [, hint = 'Check the indentation and the quotes around here.'] = SYNTAX_HINTS.find(([sign]) => sign.test(source)) ?? [];
        return problem(offset, `This is not valid YAML: ${message.replace(/: ".*"$/s, '')}.`, hint);
    }));
    if (problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidInput */ .o9(problems);
    let nodes = 0;
    function read(document) {
        const offsets = new Map();
        const anchors = new Map();
        const targets = new Map();
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Node(_key, node) {
                if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                    targets.set(node, anchors.get(node.source));
                else if (node.anchor)
                    anchors.set(node.anchor, node);
            },
        });
        const offsetOf = (node) => node?.range?.[0] ?? 0;
        const refuse = (node, message, hint) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidInput */ .o9([problem(offsetOf(node), message, hint)]);
        function resolved(node, depth) {
            if (depth > MOST_DEPTH)
                throw refuse(node, 'The file is nested too deeply, or an alias refers to itself.', 'Flatten it.');
            if (++nodes > MOST_NODES)
                throw refuse(node, 'The file expands to too many values.', 'Use fewer aliases, or split it.');
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                return node;
            const target = targets.get(node);
            if (target)
                return target;
            throw refuse(node, `The alias *${node.source} has no anchor before it in this document.`, 'Quote a value that starts with *.');
        }
        /** A map's keys and values, with those that `<<` merges in. */
        function pairsOf(map, depth) {
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(map))
                throw refuse(map, '<< can only merge maps.', 'Give it an alias of a map, or a list of them.');
            const own = new Map();
            const inherited = new Map();
            for (const pair of map.items) {
                const key = resolved(pair.key, depth);
                if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key))
                    throw refuse(pair.key, 'A key must be text.', 'Quote a value that starts with { or [.');
                const name = key.source ?? String(key.value);
                if (own.has(name))
                    throw refuse(key, `The key "${name}" is given twice.`, 'Remove one, or split experiments with a line of ---.');
                if (name !== '<<') {
                    own.set(name, pair);
                    continue;
                }
                const merged = resolved(pair.value, depth);
                for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(merged) ? merged.items : [merged]) {
                    for (const [other, found] of pairsOf(resolved(item, depth), depth + 1))
                        if (!inherited.has(other))
                            inherited.set(other, found);
                }
            }
            return new Map([...inherited, ...own]);
        }
        function convert(given, path, written) {
            const node = resolved(given, path.length);
            offsets.set(describePath(path), offsetOf(written));
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
                return node.items.map((item, index) => convert(item, [...path, index], item));
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) {
                const pairs = [...pairsOf(node, path.length)].filter(([name]) => path.length > 0 || !/^(x-|\$schema$)/.test(name));
                return Object.fromEntries(pairs.map(([name, { key, value }]) => [name, convert(value, [...path, name], key)]));
            }
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
                return null;
            // An id such as 0123 or 12e4 must stay as it was written. Our own numbers are read from text anyway.
            const altered = typeof node.value === 'number' && String(node.value) !== node.source && !path.includes('manifest');
            return altered || typeof node.value === 'object' ? (node.value === null ? null : node.source) : node.value;
        }
        const value = convert(document.contents, [], document.contents);
        const locate = (path) => {
            const offset = offsets.get(describePath(path));
            return offset === undefined && path.length > 0 ? locate(path.slice(0, -1)) : at(offset ?? 0);
        };
        return { file, line: locate([]).line ?? 1, value, locate };
    }
    return documents.map(read).filter(({ value }) => value !== null);
}


/***/ }),

/***/ 77915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rd: () => (/* binding */ experimentShape),
/* harmony export */   Z2: () => (/* binding */ experimentSchema)
/* harmony export */ });
/* unused harmony export scheduleShape */
/* harmony import */ var _faults_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98650);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75140);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5936);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18766);
/* harmony import */ var _probes_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49582);
/* harmony import */ var _tiny_chaos_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91623);






const HOUR = 3_600_000;
const scheduleShape = {
    target: _model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetSchema */ .tX.optional().describe("Where it lands, in place of the experiment's target"),
    start_after: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0, 7 * _model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_)
        .prefault(0)
        .describe('How long after the first faults it starts'),
    duration: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(100, 7 * _model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_)
        .optional()
        .describe('Default: until the end of the experiment'),
};
const faultSchema = (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .tagged */ .VK)(new Map([..._faults_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FAULTS */ .y].map(([type, { shape }]) => [
    type,
    (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({ type: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8.transform(() => type), ...shape, ...scheduleShape }),
])), (type) => (0,_tiny_chaos_js__WEBPACK_IMPORTED_MODULE_5__/* .adviseOnType */ .Wc)(type, [..._faults_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FAULTS */ .y.keys()]));
const check = (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)({
    name: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8,
    run: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.describe('Run by `sh -e`'),
    baseline: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt.prefault(true).describe('Whether it also runs, and must pass, without the faults'),
});
const experimentShape = {
    name: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8.describe('Names it in reports, and for `confirm`'),
    description: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe('Shown in the reports'),
    tags: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8).prefault([]).describe('For choosing experiments with `tags`'),
    target: _model_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetSchema */ .tX.prefault({}).describe('Where the faults land; this machine by default'),
    faults: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(faultSchema, { min: 1, max: 20 }).describe('What breaks'),
    duration: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(100, 7 * _model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_)
        .optional()
        .describe('How long the faults are on. Required unless each fault has its own'),
    probes: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_probes_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .probeSchema */ .u, { max: 20 }).prefault([]).describe('What is measured'),
    checks: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(check, { max: 20 }).prefault([]).describe("The team's own tests, each a criterion"),
    background: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { max: 20 })
        .prefault([])
        .describe('Commands that start the service, and are stopped at the end'),
    success_criteria: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8, { max: 100 }).prefault([]).describe('What must hold'),
    stop_conditions: (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8, { max: 100 }).prefault([]).describe('What ends the faults early, as a failure'),
    ready_timeout: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(100, HOUR).prefault('30s').describe('How long to wait for every probe to succeed once'),
    warmup: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(0, HOUR).prefault('1s').describe('Traffic before the baseline that is not measured'),
    baseline: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(100, _model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_).prefault('10s').describe('The length of the baseline, and of the after phase'),
    recovery_timeout: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(100, _model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_).prefault('30s').describe('How long the service may take to recover'),
    noise_floor: (0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .latency */ .ZK)(0, 60_000).prefault('5ms').describe('A latency difference too small to matter'),
    data_classification: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8.optional().describe('The class of data on the target, for the policy'),
    justification: _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.optional().describe('Why it is run, for the policy'),
};
const experimentSchema = (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keys */ .HP)(experimentShape);


/***/ }),

/***/ 5555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ readExperiment)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/faults/registry.ts + 30 modules
var registry = __webpack_require__(98650);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/experiment.ts
var model_experiment = __webpack_require__(82562);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/config/criteria.ts
var config_criteria = __webpack_require__(87697);
// EXTERNAL MODULE: ./src/config/document.ts
var config_document = __webpack_require__(39329);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var config_mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/config/experiment-schema.ts
var experiment_schema = __webpack_require__(77915);
// EXTERNAL MODULE: ./src/model/network.ts
var network = __webpack_require__(62607);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/config/faults.ts
// From parsed faults to scheduled ones, with the mistakes that only show against a target or another fault.






function checkTarget(target, path, mistakes) {
    const { hosts, container, kubernetes, mode, value } = target;
    const add = (key, message) => mistakes.add([...path, key], message);
    if ([hosts, container, kubernetes].filter((place) => place !== undefined).length > 1) {
        mistakes.add(path, 'can have only one of hosts, container and kubernetes. Give each fault its own `target`.');
    }
    if (mode && !hosts && !kubernetes)
        add('mode', 'can only pick among hosts or pods. Remove it.');
    const counted = mode !== undefined && mode !== 'one' && mode !== 'all';
    if (counted && value === undefined)
        add('value', `is required for the mode ${mode}.`);
    if (!counted && value !== undefined)
        add('value', 'can only be used with the modes fixed, fixed-percent and random-max-percent.');
    if (mode?.endsWith('percent') && Number(value) > 100)
        add('value', `must be from 1 to 100 for the mode ${mode}.`);
}
function targetOf(own, shared) {
    if (!own)
        return shared;
    const { environment, service, hosts, container, kubernetes } = shared;
    // A mode alone picks differently among the experiment's hosts or pods.
    const place = (0,model_target/* kindOf */.I)(own) === 'local' && own.mode ? { hosts, container, kubernetes } : {};
    return { environment, service, ...place, ...own };
}
function checkAgainst(fault, earlier) {
    const place = ({ target: { hosts, container, kubernetes, service } }) => JSON.stringify([hosts, container, kubernetes, kubernetes && service]);
    if (place(fault) !== place(earlier))
        return undefined;
    const { scope, proxy } = fault;
    if (proxy && earlier.proxy?.listen.port === proxy.listen.port) {
        if ((0,fields/* formatEndpoint */.T0)(proxy.upstream) !== (0,fields/* formatEndpoint */.T0)(earlier.proxy.upstream)) {
            return `has the same proxy.listen as the ${earlier.type} fault, and another upstream. Give it a port of its own.`;
        }
    }
    else if (scope && earlier.scope && (0,network/* overlap */.EF)(scope, earlier.scope)) {
        if ((0,network/* scopeKey */.OD)(scope) !== (0,network/* scopeKey */.OD)(earlier.scope)) {
            return `matches part of the same traffic as the ${earlier.type} fault. Give the two the same scope, so that they merge, or separate ones.`;
        }
    }
    else
        return undefined;
    const twice = fault.type === earlier.type &&
        (0,model_experiment/* concurrent */.q)(fault, earlier) &&
        !['http_error', 'network_partition'].includes(fault.type);
    return twice
        ? `is a second ${fault.type} on the same traffic at the same time. Separate them with start_after and duration.`
        : undefined;
}
function checkProbes(fault, { probes }, path, mistakes) {
    const requests = probes.filter((probe) => probe.kind === 'request');
    if (fault.load) {
        const senders = requests.filter((probe) => probe.host !== undefined);
        const host = senders.find(({ name }) => name === fault.load?.probe)?.host;
        const names = senders.map(({ name }) => name);
        if (!host)
            mistakes.add([...path, 'probe'], `must name an http or tcp probe of this experiment.${(0,fields/* suggest */.ZA)(fault.load.probe, names)}`);
        else if (!(0,network/* isLoopback */.U9)(host))
            fault.demand = { ...fault.demand, hosts: [host] };
    }
    const blind = requests.findIndex(({ connectsTo, host = '' }) => connectsTo && connectsTo === fault.proxy?.listen.port && (0,network/* isLoopback */.U9)(host));
    if (blind >= 0) {
        const message = 'would only connect to the proxy, which succeeds whatever the fault. Probe the service that uses the proxy, or use an http or command probe.';
        mistakes.add(['probes', probes.indexOf(requests[blind])], message);
    }
}
function scheduleFaults(parsed, mistakes) {
    const ends = parsed.faults.map(({ start_after, duration = NaN }) => start_after + duration);
    const duration = parsed.duration ?? Math.max(...ends);
    if (Number.isNaN(duration))
        mistakes.add(['duration'], 'is required: say how long the faults are on, such as 30s.');
    checkTarget(parsed.target, ['target'], mistakes);
    const faults = [];
    for (const [index, params] of parsed.faults.entries()) {
        const path = ['faults', index];
        const definition = registry/* FAULTS */.y.get(params.type);
        if (!definition)
            continue;
        const { environment, service } = parsed.target;
        const target = targetOf(params.target, definition.fromHere ? { environment, service } : parsed.target);
        const targetPath = params.target ? [...path, 'target'] : ['target'];
        if (params.target)
            checkTarget(target, targetPath, mistakes);
        const kind = (0,model_target/* kindOf */.I)(target);
        if (!definition.sites.includes(kind)) {
            const able = definition.sites.map((site) => model_target/* SITE_NAMES */.VU[site]).join(', ');
            mistakes.add([...path, 'type'], `${params.type} cannot be carried by ${kind === 'local' ? '' : 'the target '}${model_target/* SITE_NAMES */.VU[kind]}. Its targets are: ${able}.`);
            continue;
        }
        const bound = definition.bind(params.type, params, kind);
        for (const [key, message] of bound.mistakes)
            mistakes.add([...path, ...[key].flat()], message);
        const { start_after } = params;
        const fault = { ...bound.fault, target, start_after, duration: params.duration ?? duration - start_after };
        if (fault.duration <= 0 || start_after + fault.duration > duration) {
            const key = params.duration ? 'duration' : 'start_after';
            mistakes.add([...path, key], `runs past the experiment's duration of ${(0,units/* formatDuration */.a3)(duration)}. Lengthen that, or shorten this.`);
        }
        const { kubernetes } = target;
        if (kubernetes && !fault.selectsPods && !kubernetes.selector && !/^\w[\w.-]*$/.test(target.service ?? '')) {
            mistakes.add([...targetPath, 'kubernetes'], 'needs a `selector`, or a target.service for the default app=<service>.');
        }
        if (params.target && fault.selectsPods && (kubernetes?.selector ?? kubernetes?.containers ?? target.mode)) {
            mistakes.add(targetPath, 'cannot pick pods for a manifest, which has its own selector and mode. Keep only context and namespace.');
        }
        const clash = faults.map((earlier) => checkAgainst(fault, earlier)).find(Boolean);
        if (clash)
            mistakes.add(path, clash);
        checkProbes(fault, parsed, path, mistakes);
        faults.push(fault);
    }
    const sharers = faults.filter((fault) => fault.target === parsed.target);
    const { mode, kubernetes } = parsed.target;
    if (sharers.length > 0 &&
        sharers.every((fault) => fault.selectsPods) &&
        (kubernetes?.selector ?? kubernetes?.containers ?? mode)) {
        mistakes.add(['target'], 'cannot pick pods for a manifest, which has its own selector and mode. Keep only context and namespace.');
    }
    return { faults, duration };
}

// EXTERNAL MODULE: ./src/config/text.ts
var config_text = __webpack_require__(97235);
// EXTERNAL MODULE: ./src/config/tiny-chaos.ts
var tiny_chaos = __webpack_require__(91623);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
;// CONCATENATED MODULE: ./src/config/experiment.ts













const typeOf = (fault) => String(fault.type).trim().toLowerCase();
/** The keys that a short form's fault takes from the top level. */
function shortKeys(document) {
    const type = typeOf(document);
    const shape = registry/* FAULTS */.y.get(type)?.shape;
    // For an unknown type, one error says so; its parameters are not mistakes too.
    if (!shape)
        return Object.keys(document).filter((key) => !Object.hasOwn(experiment_schema/* experimentShape */.Rd, key));
    return [
        'type',
        ...Object.keys(shape),
        ...Object.entries(tiny_chaos/* TINY_KEYS */.uU).flatMap(([key, tiny]) => (tiny.type === type ? key : [])),
    ];
}
function liftShortForm(document, own) {
    const entries = Object.entries(document);
    const fault = Object.fromEntries(entries.filter(([key]) => own.includes(key)));
    return { ...Object.fromEntries(entries.filter(([key]) => !own.includes(key))), faults: [fault] };
}
/** A manifest given by path is read from beside the experiment, else from the working folder. */
function readManifest(path, { cwd, env }, mistakes, at) {
    for (const candidate of [(0,external_node_path_.resolve)(cwd, (0,external_node_path_.dirname)(mistakes.source.file), path), (0,external_node_path_.resolve)(cwd, path)]) {
        const file = (0,external_node_path_.join)((0,external_node_path_.relative)(cwd, candidate));
        const bytes = (0,config_text/* readBytes */.i)(candidate, file);
        if (!bytes)
            continue;
        const [source, second] = (0,config_document/* parseSources */.u)((0,config_text/* decode */.D)(bytes, file), file);
        if (source && !second)
            return { ...source, value: (0,variables/* expand */.f)(source.value, env, mistakes, at) };
        mistakes.add(at, `must hold one manifest, which ${file} does not. Give each manifest a fault of its own.`);
        return undefined;
    }
    mistakes.add(at, `there is no file ${path}, beside the experiment or in the working folder.`);
    return undefined;
}
function readExperiment(source, reading) {
    const manifests = new Map();
    const renamed = new Map();
    // A mistake in a manifest's own file is reported there.
    const locate = (path) => {
        const index = path.indexOf('manifest');
        const inner = index >= 0 && path.length > index + 1 ? manifests.get(index === 0 ? 0 : (path[1] ?? '')) : undefined;
        return inner ? inner.locate(path.slice(index + 1)) : source.locate(path);
    };
    const mistakes = new config_mistakes/* Mistakes */.S({ ...source, locate }, 'experiments');
    const written = (0,variables/* expand */.f)(source.value, reading.env, mistakes);
    reading.secrets.addFrom(written);
    if (!(0,fields/* isRecord */.u4)(written)) {
        mistakes.add([], 'must be a map with `name` and `faults`. Split several experiments with a line of ---.');
        throw new errors/* InvalidInput */.o9(mistakes.problems);
    }
    const isShort = 'type' in written && !('faults' in written);
    const own = isShort ? shortKeys(written) : [];
    const document = isShort ? liftShortForm(written, own) : { ...written };
    mistakes.written = (path) => {
        const [top, index, key, ...rest] = path;
        if (top !== 'faults' || index === undefined)
            return path;
        const inner = key === undefined ? [] : [renamed.get(`${String(index)}.${String(key)}`) ?? key, ...rest];
        return isShort ? (inner.length > 0 ? inner : ['type']) : [top, index, ...inner];
    };
    if (document.faults === undefined)
        mistakes.add(['faults'], 'is required: list the faults, or give one `type` at the top level.');
    if (Array.isArray(document.faults)) {
        document.faults = document.faults.map((given, index) => {
            if (!(0,fields/* isRecord */.u4)(given))
                return given;
            const fault = { ...given };
            for (const [old, { type, key, unit }] of Object.entries(tiny_chaos/* TINY_KEYS */.uU)) {
                if (typeOf(fault) !== type || !(old in fault))
                    continue;
                if (key in fault)
                    mistakes.add(['faults', index, old], `is another way to give \`${key}\`. Keep one of the two.`);
                else
                    fault[key] = /^[\d.]+$/.test(JSON.stringify(fault[old]).replaceAll('"', ''))
                        ? `${String(fault[old])}${unit}`
                        : fault[old];
                renamed.set(`${index}.${key}`, old);
                delete fault[old];
            }
            const manifest = typeof fault.manifest === 'string' &&
                readManifest(fault.manifest, reading, mistakes, ['faults', index, 'manifest']);
            if (manifest)
                manifests.set(index, manifest);
            return manifest ? { ...fault, manifest: manifest.value } : fault;
        });
    }
    const service = (0,fields/* isRecord */.u4)(document.target) && typeof document.target.service === 'string' ? document.target.service : undefined;
    if (reading.monitor)
        document.probes = [document.probes ?? [], (0,tiny_chaos/* monitorProbe */.j9)(service)].flat();
    const parsed = mistakes.parse(experiment_schema/* experimentSchema */.Z2, document, [], own);
    const criteria = (0,config_criteria/* parseCriteria */.vP)(document, mistakes);
    if (!parsed)
        throw new errors/* InvalidInput */.o9(mistakes.problems);
    const scheduled = scheduleFaults(parsed, mistakes);
    const experiment = { ...parsed, ...scheduled, ...criteria, file: source.file, line: source.line, document: written };
    for (const key of ['probes', 'checks']) {
        const names = experiment[key].map(({ name }) => name);
        const repeated = names.findIndex((name, index) => names.indexOf(name) !== index);
        if (repeated >= 0)
            mistakes.add([key, repeated, 'name'], `"${names[repeated]}" is used twice. Give each its own \`name\`.`);
    }
    const rates = [
        ...experiment.probes.map((probe) => (probe.kind === 'request' ? probe.rate : 0)),
        ...experiment.faults.map(({ load }) => load?.rate ?? 0),
    ];
    if (rates.reduce((sum, rate) => sum + rate, 0) > model_experiment/* MAX_REQUEST_RATE */.W) {
        mistakes.add(['probes'], `would send more than the limit of ${model_experiment/* MAX_REQUEST_RATE */.W} requests a second in all. Lower a \`rate\`.`);
    }
    if (mistakes.problems.length === 0)
        (0,config_criteria/* checkMeasurable */.Kn)(experiment, mistakes);
    if (mistakes.problems.length > 0)
        throw new errors/* InvalidInput */.o9(mistakes.problems);
    return experiment;
}


/***/ }),

/***/ 51069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Mistakes)
/* harmony export */ });
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39329);


/** What is wrong, and what to do: the later sentences, or a last clause such as ": write 200ms". */
function splitAdvice(text) {
    const [, what, advice] = /^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(text) ?? [];
    return what && advice ? [`${what}.`, advice.charAt(0).toUpperCase() + advice.slice(1)] : [text];
}
/** Gathers the mistakes in one document, so that they can be reported together. */
class Mistakes {
    source;
    page;
    written;
    problems = [];
    seen = new Set();
    /** `written` maps a path in the parsed value to where the user wrote it. */
    constructor(source, page = 'safety', written = (path) => path) {
        this.source = source;
        this.page = page;
        this.written = written;
    }
    /** Only the first mistake at a path is kept. */
    add(parsedPath, text) {
        const path = this.written(parsedPath);
        const name = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .describePath */ .N)(path);
        if (this.seen.has(name) && name)
            return;
        this.seen.add(name);
        const [what, hint = `docs/${this.page}.md describes every key.`] = splitAdvice(text);
        const continues = /^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.test(what);
        const message = `${name || 'The document'}${continues ? '' : ':'} ${what}`;
        this.problems.push({ ...this.source.locate(path), message, hint, kind: 'user_fixable' });
    }
    /** The parsed value, or undefined after adding its mistakes. `alsoKnown` are further keys to suggest at the top. */
    parse(schema, value, path = [], alsoKnown = []) {
        const parsed = schema.safeParse(value);
        for (const issue of parsed.error?.issues ?? []) {
            const where = [...path, ...issue.path];
            if (issue.code !== 'unrecognized_keys')
                this.add(where, issue.message);
            else {
                const known = [...issue.message.split(', '), ...(where.length === 0 ? alsoKnown : [])];
                for (const key of issue.keys.slice(0, 20)) {
                    this.add([...where, key], `is not a known key.${(0,_model_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(key, known)} The keys here are ${known.join(', ')}.`);
                }
            }
        }
        return parsed.data;
    }
}


/***/ }),

/***/ 30914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S1: () => (/* binding */ isPreset),
/* harmony export */   fG: () => (/* binding */ PRESETS),
/* harmony export */   n$: () => (/* binding */ presetText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

// Literal paths, so that the bundler ships the files.
const FILES = {
    default: __webpack_require__.ab + "default.yml",
    dev: __webpack_require__.ab + "dev.yml",
    enterprise: __webpack_require__.ab + "enterprise.yml",
};
const PRESETS = Object.keys(FILES);
const isPreset = (name) => Object.hasOwn(FILES, name);
const presetText = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(FILES[name], 'utf8');


/***/ }),

/***/ 41032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   p1: () => (/* binding */ loadExperiments)
/* harmony export */ });
/* unused harmony export DEFAULT_FOLDER */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75140);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39329);
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5555);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97235);
// From paths, folders and globs to the experiments of a suite.







const DEFAULT_FOLDER = '.github/chaos';
const MOST_EXPERIMENTS = 500;
const MOST_PROBLEMS = 100;
function displayPath(cwd, path) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, path);
    return inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? path : inside.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** Manifests, policies and schemas may share a folder with experiments. */
const isOther = ({ value }) => (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) &&
    !('name' in value) &&
    ['apiVersion', 'environment_policies', 'extends', 'properties'].some((key) => key in value);
async function filesOf(pattern, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory())
        return [{ path, named: true }];
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const found = stats
        ? await glob('**/*.{yml,yaml,json}', { ...options, cwd: path, caseSensitiveMatch: false })
        : await glob(pattern, { ...options, cwd, dot: true });
    if (found.length > 0)
        return found.sort().map((file) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file), named: false }));
    throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`No experiment file matches ${pattern}.`, 'Check the path, or make a file with `chaos-action template --type cpu --output FILE`.');
}
/** Every selected experiment, or every mistake in all of them. */
async function loadExperiments({ experiments: patterns, inline, tags = [], read: readOne = _experiment_js__WEBPACK_IMPORTED_MODULE_5__/* .readExperiment */ .s }, reading) {
    const problems = [];
    async function gather(work) {
        try {
            return await work();
        }
        catch (error) {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidInput */ .o9))
                throw error;
            problems.push(...error.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
            return [];
        }
    }
    let sources = inline === undefined ? [] : await gather(() => (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSources */ .u)((0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decode */ .D)(Buffer.from(inline), 'inline'), 'inline'));
    const read = new Set();
    for (const pattern of patterns.length > 0 || inline !== undefined ? patterns : [DEFAULT_FOLDER]) {
        for (const { path, named } of await gather(() => filesOf(pattern, reading.cwd))) {
            if (read.has(path) || sources.length > MOST_EXPERIMENTS)
                continue;
            read.add(path);
            const file = displayPath(reading.cwd, path);
            const found = await gather(() => (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSources */ .u)((0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decode */ .D)((0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readBytes */ .i)(path, file) ?? Buffer.alloc(0), file), file));
            sources = sources.concat(found.filter((source) => named || !isOther(source)));
        }
    }
    if (sources.length > MOST_EXPERIMENTS) {
        throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`There are more than the limit of ${MOST_EXPERIMENTS} experiments.`, 'Split them over several runs.');
    }
    // An experiment that plainly has none of the tags is not read further: its variables need not be set.
    const wanted = (given) => tags.length === 0 || given.some((tag) => tags.includes(String(tag)));
    const mayBeWanted = ({ value }) => {
        const given = (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) ? (value.tags ?? []) : undefined;
        return !Array.isArray(given) || wanted(given) || given.join().includes('${');
    };
    const experiments = [];
    for (const source of sources.filter(mayBeWanted))
        experiments.push(...(await gather(() => [readOne(source, reading)])));
    if (problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidInput */ .o9(problems.slice(0, MOST_PROBLEMS));
    const selected = experiments.filter((experiment) => wanted(experiment.tags));
    if (selected.length > 0)
        return selected;
    throw sources.length > 0
        ? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`No experiment has the tag ${tags.join(' or ')}.`, 'Check `tags`.')
        : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`There is no experiment in ${[...read].map((path) => displayPath(reading.cwd, path)).join(', ') || 'the text'}.`, '`chaos-action template --type cpu` prints one to start from.');
}


/***/ }),

/***/ 97235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   i: () => (/* binding */ readBytes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18766);
// From a file's bytes to its text, however an editor saved it.



const refuse = (file, message, hint, line) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidInput */ .o9([{ file, line, message, hint, kind: 'user_fixable' }]);
const tooLarge = (file) => refuse(file, 'The file is larger than the limit of 1 MiB.', 'Split it into several files.');
/** Undefined when there is no such file. */
function readBytes(path, file) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (stats.size > _model_units_js__WEBPACK_IMPORTED_MODULE_2__.MB)
            throw tooLarge(file);
        if (stats.isDirectory() || stats.isCharacterDevice())
            throw new Error('it is not a file');
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidInput */ .o9)
            throw error;
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw refuse(file, `The file cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`, 'Check its path and its permissions.');
    }
}
function encodingOf([first, second]) {
    // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    return (first === 0xff && second === 0xfe) || second === 0 ? 'utf-16le' : 'utf-8';
}
function decode(bytes, file) {
    if (bytes.length > _model_units_js__WEBPACK_IMPORTED_MODULE_2__.MB)
        throw tooLarge(file);
    const text = new TextDecoder(encodingOf(bytes))
        .decode(bytes)
        // Files joined with `cat` have a mark at the start of each part.
        .replace(/^\uFEFF+/gm, '')
        .replace(/\r+\n|\r/g, '\n');
    const lineOf = (index) => text.slice(0, index).split('\n').length;
    const garbled = text.search(/[\uFFFD\0]/);
    if (garbled >= 0)
        throw refuse(file, 'The file is not UTF-8 or UTF-16 text.', 'Save it as UTF-8.', lineOf(garbled));
    const spaced = text.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);
    if (spaced >= 0) {
        throw refuse(file, 'This line has a no-break space where YAML needs a plain one.', 'Use plain spaces.', lineOf(spaced));
    }
    return text;
}


/***/ }),

/***/ 91623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wc: () => (/* binding */ adviseOnType),
/* harmony export */   _W: () => (/* binding */ TEMPLATE_NAMES),
/* harmony export */   j9: () => (/* binding */ monitorProbe),
/* harmony export */   jE: () => (/* binding */ POLICY_FILES),
/* harmony export */   uU: () => (/* binding */ TINY_KEYS)
/* harmony export */ });
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);
// Other tools' spellings: Tiny Chaos Framework's load unchanged, and the rest get an error that shows ours.

/** Tiny Chaos's keys, with the key and the unit that each stands for. */
const TINY_KEYS = {
    latency_ms: { type: 'network_latency', key: 'latency', unit: 'ms' },
    memory_mb: { type: 'memory_exhaust', key: 'size', unit: 'MB' },
};
const TEMPLATE_NAMES = {
    cpu: 'cpu_stress',
    memory: 'memory_exhaust',
    network: 'network_latency',
};
const POLICY_FILES = ['.github/chaos-policy.yml', 'safety_config.yaml', 'safety_config_default.yaml'];
/** What `--monitor` adds. */
const monitorProbe = (service) => ({
    name: 'request_rate',
    type: 'prometheus',
    query: `sum(rate(http_requests_total${service ? `{service=${JSON.stringify(service)}}` : ''}[1m]))`,
    // It is there to be looked at, so a short phase should still show it.
    lag: 0,
});
const OTHER_NAMES = [
    [/cpu/, 'cpu_stress'],
    [/mem/, 'memory_exhaust'],
    [/disk.*(fill|full|space)|fill.*disk/, 'disk_fill'],
    [/disk|io.?stress/, 'disk_stress'],
    [/delay|latency/, 'network_latency'],
    [/loss/, 'network_loss'],
    [/corrupt/, 'network_corrupt'],
    [/duplicat/, 'network_duplicate'],
    [/bandwidth|throttl|rate.?limit/, 'network_bandwidth'],
    [/partition|blackhole/, 'network_partition'],
    [/pod.*(kill|delete)/, 'pod_kill'],
    [/pod.*fail/, 'pod_failure'],
    [/container.*(kill|stop)/, 'container_kill'],
    [/container.*pause/, 'container_pause'],
    [/(process|service).*kill/, 'process_kill'],
    [/process.*(stop|pause)/, 'process_pause'],
    [/http|abort/, 'http_error'],
    [/traffic|load|spike/, 'traffic_spike'],
    [/dns|time|clock|jvm|kernel|io.?(chaos|fault)/, 'chaos_mesh'],
    [/rotat|cert|failover|script/, 'command'],
];
/** What to say about a fault type that we do not have. */
function adviseOnType(type, types) {
    if (/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.test(type)) {
        return ' Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.';
    }
    const [, ours] = OTHER_NAMES.find(([name]) => name.test(type)) ?? [];
    return ours ? ` Did you mean "${ours}"?` : (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(type, types);
}


/***/ }),

/***/ 79183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ expand)
/* harmony export */ });
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);

const REFERENCE = /\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi;
const SCRIPTS = ['run', 'inject', 'revert', 'check'];
// Empty, these mean "none". For any other key the default could be a stronger fault or a looser limit than was meant.
const MAY_BE_EMPTY = [
    ...['description', 'tags', 'target', 'service', 'justification', 'data_classification', 'headers', 'expect', 'body'],
    ...['probes', 'checks', 'background', 'success_criteria', 'stop_conditions', 'slo_guardrails', 'protected_services'],
    ...['global', 'environment_detection', 'cloud_providers', 'experiment_safety', 'service_discovery', 'audit'],
    ...['enterprise_controls', 'namespace_patterns', 'protected_service_tags'],
];
// The shell expands a script's variables itself, and so keeps their values from being read as code.
const isScript = (path) => path[0] === 'background' ||
    (SCRIPTS.includes(String(path.at(-1))) && !path.includes('headers') && !path.includes('body'));
/** Expands `${NAME}` and `${NAME:-default}` in every value, and drops the keys that were left empty. */
function expand(value, env, mistakes, path = []) {
    if (Array.isArray(value))
        return value.map((item, index) => expand(item, env, mistakes, [...path, index]));
    if ((0,_model_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)) {
        const entries = Object.entries(value).flatMap(([key, item]) => {
            if (item !== null || path.includes('body'))
                return [[key, expand(item, env, mistakes, [...path, key])]];
            if (key === 'kubernetes')
                return [[key, {}]];
            const harmless = MAY_BE_EMPTY.includes(key) || [...path, key][0] === 'notifications' || path.includes('manifest');
            if (!harmless)
                mistakes.add([...path, key], 'is empty. Give it a value, or remove the key.');
            return [];
        });
        return Object.fromEntries(entries);
    }
    if (typeof value !== 'string' || isScript(path))
        return value;
    return value.replace(REFERENCE, (whole, escaped, name, fallback) => {
        if (escaped)
            return escaped;
        if (!name) {
            mistakes.add(path, 'holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.');
            return whole;
        }
        const found = Object.hasOwn(env, name) ? env[name] : undefined;
        const text = fallback === undefined ? found : found || fallback;
        // A notification that cannot be sent is a warning, which comes when it is enabled.
        if (text === undefined && path[0] !== 'notifications') {
            mistakes.add(path, `needs the variable ${name}, which is not set. Set it, or give a default: \${${name}:-value}.`);
        }
        return text ?? '';
    });
}


/***/ }),

/***/ 98650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ FAULTS)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/faults/define.ts
function defineFault(definition) {
    return {
        ...definition,
        bind(type, parsed, kind) {
            const params = parsed;
            const plan = async (on) => definition.plan(params, on);
            const fault = { type, confirm: definition.confirm ?? false, demand: {}, ...definition.describe(params), plan };
            return { fault, mistakes: definition.mistakes?.(params, kind) ?? [] };
        },
    };
}
const MACHINES = ['local', 'container', 'ssh'];
const EVERYWHERE = [...MACHINES, 'kubernetes'];

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/model/step.ts
var step = __webpack_require__(84731);
;// CONCATENATED MODULE: ./src/faults/mesh.ts

const API_VERSION = 'chaos-mesh.org/v1alpha1';
/** Where Chaos Mesh puts a network fault that names no device. */
const DEFAULT_DEVICE = 'eth0';
/** Names each pod, so that Chaos Mesh hits exactly the ones that the policy judged. */
function exactly(pods) {
    const namespaces = [...new Set(pods.map((pod) => pod.namespace))];
    const namesIn = (namespace) => pods.filter((pod) => pod.namespace === namespace).map((pod) => pod.name);
    return { mode: 'all', selector: { namespaces, pods: Object.fromEntries(namespaces.map((n) => [n, namesIn(n)])) } };
}
function resource(kind, spec, { site, run, tag, duration }, { pods = site.pods, namespace = site.namespace } = {}) {
    const metadata = {
        name: `chaos-action-${tag}`,
        namespace,
        labels: { ...step/* MANAGED_BY */.Kf, [step/* RUN_LABEL */.jQ]: run },
        annotations: { [step/* PODS_ANNOTATION */.bw]: pods.map((pod) => `${pod.namespace}/${pod.name}`).join() },
    };
    const limit = `${Math.ceil((duration + step/* BACKSTOP */._p) / 1000)}s`;
    return { kind: 'resource', manifest: { apiVersion: API_VERSION, kind, metadata, spec: { ...spec, duration: limit } } };
}
/** A fault on the site's pods. */
const onPods = (kind, spec, on, alsoHit = []) => ({
    mechanism: `Chaos Mesh ${kind}`,
    steps: [resource(kind, { ...exactly(on.site.pods), ...spec }, on, { pods: [...on.site.pods, ...alsoHit] })],
});
/** The smallest limit among the containers that a stressor enters: those named, else each pod's first. */
function smallestLimit(pods, containers, resource) {
    const entered = pods.flatMap((pod) => containers ? pod.containers.filter(({ name }) => containers.includes(name)) : pod.containers.slice(0, 1));
    const smallest = Math.min(...entered.map((container) => container[resource] ?? Infinity));
    return Number.isFinite(smallest) ? smallest : undefined;
}

;// CONCATENATED MODULE: ./src/faults/mesh-manifest.ts
// A team's own Chaos Mesh manifest: the parts that we must understand.




const mesh_manifest_open = (shape) => schemas/* looseObject */._H3(shape, { error: 'must be a map.' });
const requirement = mesh_manifest_open({
    key: fields/* line */.n8,
    operator: (0,fields/* oneOf */.yL)(['In', 'NotIn', 'Exists', 'DoesNotExist']),
    values: (0,fields/* list */.p_)(fields/* line */.n8).optional(),
});
const byNamespace = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[a-z\d][a-z\d-]*$/), (0,fields/* list */.p_)(fields/* line */.n8), {
    error: 'must be a map from namespaces to lists of names.',
});
const selection = {
    selector: mesh_manifest_open({
        namespaces: (0,fields/* list */.p_)(target/* kubernetesName */.gg).optional(),
        labelSelectors: (0,fields/* map */.Tj)(fields/* line */.n8).optional(),
        expressionSelectors: (0,fields/* list */.p_)(requirement).optional(),
        pods: byNamespace.optional(),
        physicalMachines: byNamespace.optional(),
    }).optional(),
    mode: (0,fields/* oneOf */.yL)(target/* MODES */.FN).optional(),
    value: fields/* line */.n8.optional(),
};
const manifestSchema = schemas/* looseObject */._H3({
    apiVersion: (0,fields/* oneOf */.yL)([API_VERSION]),
    kind: fields/* line */.n8,
    metadata: mesh_manifest_open({ namespace: target/* kubernetesName */.gg.optional() }).optional(),
    spec: mesh_manifest_open({
        ...selection,
        action: fields/* line */.n8.optional(),
        direction: (0,fields/* oneOf */.yL)(['to', 'from', 'both']).optional(),
        containerNames: (0,fields/* list */.p_)(fields/* line */.n8).optional(),
        address: (0,fields/* list */.p_)(fields/* line */.n8).optional(),
        target: schemas/* union */.KCZ([schemas/* string */.YjP(), mesh_manifest_open(selection)], {
            error: 'must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response.',
        })
            .optional(),
        stressors: mesh_manifest_open({
            cpu: mesh_manifest_open({ workers: (0,fields/* integer */.nd)(1, 8192), load: (0,fields/* integer */.nd)(0, 100).optional() }).optional(),
            memory: mesh_manifest_open({ workers: (0,fields/* integer */.nd)(1, 8192), size: fields/* line */.n8.optional() }).optional(),
        }).optional(),
    }),
}, { error: 'must be a Chaos Mesh manifest, or the path of a file that holds one.' });
const GO_UNITS = { ns: 1e-6, us: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const GO_TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|us|ms|s|m|h)/g;
/** Its length in milliseconds, whatever its sign, or NaN for what Go cannot parse. */
function goDuration(value) {
    const text = typeof value === 'string' ? value.replace(/^[+-]/, '').replace(/[µμ]/g, 'u') : '';
    if (text === '' || (text !== '0' && text.replace(GO_TERM, '') !== ''))
        return NaN;
    return [...text.matchAll(GO_TERM)].reduce((sum, [, digits, unit = '']) => sum + Number(digits) * (GO_UNITS[unit] ?? 0), 0);
}
/** A memory stressor's size. To Chaos Mesh, MB is 10^6 bytes and MiB is 2^20. */
function meshSize(value) {
    const text = typeof value === 'string' ? value : '';
    if (/^([1-9]\d?|100)%$/.test(text))
        return { share: parseInt(text) / 100 };
    const [, digits, prefix = '', binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(text) ?? [];
    const power = prefix ? 'kmgtp'.indexOf(prefix.toLowerCase()) + 1 : 0;
    return Number(digits) > 0 ? { bytes: Number(digits) * (binary ? 1024 : 1000) ** power } : undefined;
}
const at = (value, ...path) => path.reduce((inner, key) => ((0,fields/* isRecord */.u4)(inner) ? inner[key] : undefined), value);
const peerOf = ({ spec }) => (typeof spec.target === 'object' ? spec.target : undefined);
/** The cloud kinds name an instance, under this key, where the others have a selector. */
const INSTANCE_KEYS = {
    AWSChaos: 'ec2Instance',
    GCPChaos: 'instance',
    AzureChaos: 'vmName',
};
/** The host of a chaosd address, read as Chaos Mesh will dial it. */
function hostOf(address) {
    const url = /^https?:\/\//.test(address) ? address : `http://${address}`;
    return URL.canParse(url) ? new URL(url).hostname.replace(/[[\]]/g, '') : undefined;
}
/** The machines that it hits, or undefined for a kind that hits pods. */
function machinesOf({ kind, spec }) {
    const key = INSTANCE_KEYS[kind];
    if (key)
        return [spec[key]].filter((name) => typeof name === 'string');
    if (kind !== 'PhysicalMachineChaos')
        return undefined;
    const named = Object.values(spec.selector?.physicalMachines ?? {}).flat();
    return [...named, ...(spec.address ?? []).flatMap((address) => hostOf(address) ?? [])];
}

;// CONCATENATED MODULE: ./src/faults/mesh-rules.ts
// What Chaos Mesh's webhook would reject in a manifest, and what the policy could not judge.


const METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS', 'TRACE', 'CONNECT'];
const matches = (shape) => (value) => typeof value === 'string' && shape.test(value);
const isShare = (value) => matches(/^\d+(\.\d+)?$/)(value) && Number(value) <= 100;
const isDuration = (value) => !Number.isNaN(goDuration(value));
/** The form that these keys must have in any kind that gives them. */
const FORMS = [
    [
        'duration timeOffset delay.latency delay.jitter network-delay.latency network-delay.jitter',
        isDuration,
        'a duration such as "200ms" or "30s"',
    ],
    ['delay', (value) => typeof value === 'object' || isDuration(value), 'a duration such as "200ms"'],
    [
        'loss.loss corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation',
        isShare,
        'a quoted number from 0 to 100 with no % sign, such as "10"',
    ],
    ['bandwidth.rate rate.rate', matches(/^\d+ ?[kmgt]?(bit|bps)$/i), 'a whole number with a unit, such as "1mbit"'],
    ['stressors.memory.size stress-mem.size', meshSize, 'a size such as "256MB", or a whole percentage up to "100%"'],
    ['percent', (value) => Number.isInteger(value) && isShare(String(value)), 'a whole number from 0 to 100'],
];
/** The keys that a kind needs, always or for one action. */
const REQUIRED = {
    'PodChaos container-kill': 'containerNames',
    'NetworkChaos delay': 'delay delay.latency',
    'NetworkChaos loss': 'loss loss.loss',
    'NetworkChaos corrupt': 'corrupt corrupt.corrupt',
    'NetworkChaos duplicate': 'duplicate duplicate.duplicate',
    'NetworkChaos bandwidth': 'bandwidth bandwidth.rate bandwidth.limit bandwidth.buffer',
    TimeChaos: 'timeOffset',
    HTTPChaos: 'target port',
    'IOChaos fault': 'errno',
    'BlockChaos delay': 'delay',
    'JVMChaos exception': 'class method exception',
    'JVMChaos return': 'class method returnValue',
    'JVMChaos latency': 'class method latency',
    'JVMChaos ruleData': 'ruleData',
    'AWSChaos detach-volume': 'volumeID deviceName',
    'GCPChaos disk-loss': 'deviceNames',
    'AzureChaos disk-detach': 'diskName',
};
// Free-form arguments, which would override the load and size that the policy judged.
const UNCHECKABLE = 'stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options';
function keyRules({ kind, spec }) {
    const read = (path) => at(spec, ...path.split('.'));
    const empty = (value) => !value || (Array.isArray(value) && value.length === 0);
    // A key inside a map that is missing needs no mistake of its own.
    const lacks = (path) => empty(read(path)) && (!path.includes('.') || read(path.replace(/\.[^.]+$/, '')));
    const each = (paths, broken, message) => (paths?.split(' ') ?? []).map((path) => [broken(path), path, message]);
    return [
        ...each(REQUIRED[kind] ?? INSTANCE_KEYS[kind], lacks, `is required in ${kind}.`),
        ...each(REQUIRED[`${kind} ${spec.action}`], lacks, `is required for the action ${spec.action}.`),
        // With no size, a pod's stressor holds nothing and still counts as injected, and a machine's takes all there is.
        ...each('stressors.memory.size stress-mem.size', lacks, 'is required.'),
        ...FORMS.flatMap(([paths, holds, expected]) => each(paths, (path) => read(path) !== undefined && !holds(read(path)), `must be ${expected}.`)),
        ...each(UNCHECKABLE, read, "cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),
        ...each('remoteCluster', read, 'reaches a cluster that the policy cannot see. Name its context in the target instead.'),
    ];
}
function selectionRules({ mode, value = '', selector }, prefix, needsSelector = true) {
    const most = mode?.endsWith('percent') ? 100 : Infinity;
    const counted = mode !== undefined && mode !== 'one' && mode !== 'all';
    const whole = /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most;
    return [
        [!mode, `${prefix}mode`, `is required: one of ${target/* MODES */.FN.join(', ')}.`],
        [needsSelector && !selector, `${prefix}selector`, 'is required.'],
        [
            counted && !whole,
            `${prefix}value`,
            `must be a whole number ${most === 100 ? 'from 1 to 100' : 'above 0'} for the mode ${mode}.`,
        ],
    ];
}
function kindRules(manifest) {
    const { kind, spec } = manifest;
    const { action, address, direction = 'to', method, selector, stressors, target } = spec;
    const turned = direction !== 'to' && action !== 'partition';
    const rules = {
        NetworkChaos: [
            [turned && !peerOf(manifest), 'direction', `needs a \`target\` when it is ${direction}.`],
            [turned && spec.externalTargets, 'externalTargets', `cannot be used with the direction ${direction}.`],
        ],
        StressChaos: [[!stressors?.cpu && !stressors?.memory, 'stressors', 'needs `cpu` or `memory`.']],
        HTTPChaos: [
            [target && target !== 'Request' && target !== 'Response', 'target', 'must be Request or Response.'],
            [Number(spec.port) < 0, 'port', 'must be above 0.'],
            [
                target === 'Request' && method && !METHODS.some((name) => name === method),
                'method',
                `must be one of ${METHODS.join(', ')}.`,
            ],
        ],
        PhysicalMachineChaos: [
            ...selectionRules(spec, '', false),
            [action && !spec[action], action ?? '', `is required for the action ${action}.`],
            [address?.some((one) => !hostOf(one)), 'address', 'must list addresses such as 10.0.0.5:31767.'],
            [address?.length && selector, 'address', 'cannot be used beside `selector`. Remove one of the two.'],
            [
                !machinesOf(manifest)?.length,
                'selector',
                'must list `physicalMachines` by name, so that the policy can judge them. Or give `address`.',
            ],
        ],
    };
    return rules[kind] ?? [];
}
function manifestMistakes(manifest) {
    const { kind, spec } = manifest;
    if (!/^[A-Za-z]+Chaos$/.test(kind) || /^Pod(Network|IO|Http)Chaos$/i.test(kind)) {
        const why = /^(Workflow|Schedule)$/.test(kind)
            ? `a ${kind} starts faults by itself, which this run could not check against the policy, time or remove`
            : `${kind} is not a Chaos Mesh fault`;
        return [[['manifest', 'kind'], `${why}. Give one fault, such as a NetworkChaos, in each manifest.`]];
    }
    const peer = peerOf(manifest);
    const rules = [
        ...(machinesOf(manifest) ? [] : selectionRules(spec, '')),
        ...(peer ? selectionRules(peer, 'target.') : []),
        ...keyRules(manifest),
        ...kindRules(manifest),
    ];
    return rules
        .filter(([broken]) => broken)
        .map(([, path, message]) => [['manifest', 'spec', ...path.split('.')], message]);
}

;// CONCATENATED MODULE: ./src/faults/chaos-mesh.ts







const namespacesOf = ({ selector } = {}) => [
    ...(selector?.namespaces ?? []),
    ...Object.keys(selector?.pods ?? {}),
    ...Object.keys(selector?.physicalMachines ?? {}),
];
/** Every pod that the selector could pick. Its other keys, such as nodes and annotations, only narrow this. */
async function candidatesOf(site, { selector = {} }, home) {
    const named = Object.entries(selector.pods ?? {});
    const labels = [
        ...Object.entries(selector.labelSelectors ?? {}).map((label) => label.join('=')),
        ...(selector.expressionSelectors ?? []).map(({ key, operator, values = [] }) => operator.endsWith('In')
            ? `${key} ${operator.toLowerCase()} (${values.join()})`
            : `${operator === 'Exists' ? '' : '!'}${key}`),
    ].join();
    const found = await Promise.all(named.length > 0
        ? named.map(async ([namespace, names]) => (await site.find(namespace)).filter((pod) => names.includes(pod.name)))
        : (selector.namespaces?.length ? selector.namespaces : [home]).map((namespace) => site.find(namespace, labels)));
    if (found.flat().length > 0)
        return found.flat();
    throw new errors/* ChaosError */.Nj(`No pod matches the manifest's selector ${JSON.stringify(selector)}.`, 'Correct its selector.');
}
/** States the namespace, so that Chaos Mesh looks only where we did. */
function pinned(selection, home) {
    if (!selection.selector || namespacesOf(selection).length > 0)
        return selection;
    return { ...selection, selector: { ...selection.selector, namespaces: [home] } };
}
/** Chaos Mesh rounds a percentage of the pods up. */
const mostOf = ({ mode, value = '1' }, { length }) => mode?.endsWith('percent')
    ? Math.ceil((length * Number(value)) / 100)
    : (0,target/* mostPicked */.wq)({ mode, value: Number(value) }, length);
/** `limit` is the smallest memory limit of the containers that it enters. */
function memoryOf({ spec }, limit) {
    const memory = spec.stressors?.memory ?? spec['stress-mem'];
    const size = meshSize(at(memory, 'size'));
    if (!size)
        return undefined;
    if ('bytes' in size)
        return limit ? { share: size.bytes / limit } : undefined;
    if (!limit)
        return size;
    throw new errors/* ChaosError */.Nj(`Chaos Mesh would take ${(0,units/* formatPercent */.l9)(size.share)} of the node's memory, not of the container's limit of ${(0,units/* formatBytes */.z3)(limit)}, so the policy cannot judge it.`, 'Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.');
}
function demandOf(manifest) {
    const { kind, spec, metadata } = manifest;
    const cpu = spec.stressors?.cpu ?? spec['stress-cpu'];
    const delay = spec.delay ?? spec['network-delay'];
    const delays = typeof delay === 'string' ? [delay] : [at(delay, 'latency'), at(delay, 'jitter')];
    const devices = [
        spec.device ?? (kind === 'NetworkChaos' ? DEFAULT_DEVICE : undefined),
        spec.targetDevice,
        at(spec, spec.action ?? '', 'device'),
    ];
    return {
        // A load of 0 is left out on its way to a machine, where the default is 100.
        cpu: cpu ? { intensity: (Number(at(cpu, 'load')) || 100) / 100 } : undefined,
        memory: memoryOf(manifest),
        latency: delays.reduce((sum, value) => sum + (goDuration(value) || 0), 0) || undefined,
        interfaces: devices.filter((device) => typeof device === 'string'),
        hosts: machinesOf(manifest),
        namespaces: [metadata?.namespace ?? [], namespacesOf(spec), namespacesOf(peerOf(manifest))].flat(),
    };
}
const chaosMesh = defineFault({
    use: 'Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time…) under the same policy, verdict and clean-up.',
    evidence: 'Chaos Mesh records',
    example: {
        manifest: {
            apiVersion: API_VERSION,
            kind: 'TimeChaos',
            spec: { mode: 'one', selector: { labelSelectors: { app: 'checkout' } }, timeOffset: '-10m' },
        },
    },
    sites: ['kubernetes'],
    confirm: true,
    shape: { manifest: manifestSchema.describe('The manifest, inline or as the path of its file') },
    mistakes: ({ manifest }) => manifestMistakes(manifest),
    describe: ({ manifest }) => ({
        summary: [manifest.kind, manifest.spec.action].filter(Boolean).join(' '),
        demand: demandOf(manifest),
        selectsPods: true,
    }),
    async plan({ manifest }, on) {
        const { kind, spec } = manifest;
        const namespace = manifest.metadata?.namespace ?? on.site.namespace;
        const mechanism = `Chaos Mesh ${kind}`;
        if (machinesOf(manifest))
            return { mechanism, steps: [resource(kind, spec, on, { namespace })] };
        const peer = peerOf(manifest);
        const pods = await candidatesOf(on.site, spec, namespace);
        const peers = peer ? await candidatesOf(on.site, peer, namespace) : [];
        const imposed = { ...pinned(spec, namespace), ...(peer && { target: pinned(peer, namespace) }) };
        const kills = spec.action === 'pod-kill' || spec.action === 'container-kill';
        const peersHit = peer && (spec.direction ?? 'to') !== 'to' && spec.action !== 'partition';
        const most = mostOf(spec, pods) + (peersHit ? mostOf(peer, peers) : 0);
        const candidates = peersHit ? [...pods, ...peers] : pods;
        const memory = memoryOf(manifest, smallestLimit(pods, spec.containerNames, 'memory'));
        return {
            mechanism,
            steps: [resource(kind, imposed, on, { pods: candidates, namespace })],
            demand: { pods: { candidates, most }, peers, memory },
            abrupt: kills,
            instant: kills,
            takesPods: kind === 'PodChaos',
        };
    },
});

// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(80144);
;// CONCATENATED MODULE: ./src/faults/command.ts




const command_command = defineFault({
    use: 'Anything that you can script and take back, such as a certificate rotation or a failover.',
    evidence: '`check` exits 0',
    example: { inject: 'touch /tmp/maintenance', revert: 'rm -f /tmp/maintenance', check: 'test -e /tmp/maintenance' },
    sites: ['local', 'ssh'],
    confirm: true,
    runsShell: true,
    shape: {
        inject: fields/* text */.Qq.describe('Shell that starts the fault'),
        revert: fields/* text */.Qq.describe('Shell that ends it; it must be safe to run twice'),
        check: fields/* text */.Qq.describe('Shell that exits 0 while the fault holds, and only then'),
        timeout: (0,units/* duration */.p0)(1000, 3_600_000).prefault('60s').describe('How long each of the three may take'),
    },
    describe: () => ({ summary: 'run a command' }),
    async plan({ inject, revert, check, timeout }, { site }) {
        await site.host.need(['sh'], 'script');
        const script = (source) => ({ argv: ['sh', '-ec', source], as: 'script', timeout });
        return {
            mechanism: 'sh',
            abrupt: true,
            steps: [
                {
                    kind: 'shell',
                    what: 'the command fault',
                    run: [script(inject)],
                    undo: [script(revert)],
                    gone: { ...(0,command.sh)(`! ${(0,command/* words */.aL)(script(check).argv)}`, 'script'), timeout },
                    patience: 5000,
                    meter: { read: script(check), shows: 'the check exited 0' },
                },
            ],
        };
    },
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/faults/disk.ts
// What the disk faults have in common: a folder on the target, and room in it.





const folder = (0,fields/* matching */.wC)('an absolute path', /^\/[^\n]*$/);
/** A path of the target's, as this machine's tools reach it. */
async function reach(site, path) {
    if (site.kind !== 'container')
        return path;
    // A link inside the container would be followed on this machine's own file system.
    const parts = external_node_path_.posix.normalize(path).split('/').filter(Boolean);
    const root = `/proc/${site.pid}/root`;
    const links = parts.map((_, index) => `[ -L ${(0,command/* quote */.hD)(external_node_path_.posix.join(root, ...parts.slice(0, index + 1)))} ]`);
    if (links.length > 0 && (await site.host.exec((0,command.sh)(links.join(' || '), 'root'))).status === 0) {
        throw new errors/* ChaosError */.Nj(`${path} in ${site.label} goes through a symbolic link.`, 'Give the path that the link points to.');
    }
    return external_node_path_.posix.join(root, ...parts);
}
/** Files on a tmpfs take memory, so the policy's limits on memory apply to them. */
async function memoryDemand(site, bytes) {
    const { memory, available } = await site.capacity();
    return { memory: { share: bytes / memory, bytes, available } };
}
/** Where a fault may write, how much, and whether that takes root. */
async function findRoom(site, path, size) {
    const dir = await reach(site, path);
    const usable = `[ -d ${(0,command/* quote */.hD)(dir)} ] && [ -w ${(0,command/* quote */.hD)(dir)} ]`;
    const root = site.kind === 'container' || (await site.host.exec((0,command.sh)(`[ ! -e ${(0,command/* quote */.hD)(dir)} ] || ${usable}`))).status !== 0;
    const as = root ? 'root' : undefined;
    const found = await site.host.exec((0,command.sh)(`${usable} && stat -f -c '%S %b %a %T' ${(0,command/* quote */.hD)(`${dir}/.`)}`, as));
    if (found.status !== 0) {
        throw new errors/* ChaosError */.Nj(`${path} on ${site.label} is not a folder that can be written to.`, 'Set `path` to one that is.');
    }
    const [block = 0, blocks = 0, freeBlocks = 0] = found.stdout.split(' ').map(Number);
    const free = block * freeBlocks;
    const bytes = (0,units/* bytesOf */.$$)(size, free);
    // The service, its logs and the undo all need a little room.
    const kept = Math.min(Math.max((block * blocks) / 100, units.MB), 1024 * units.MB);
    if (bytes > free - kept) {
        throw new errors/* ChaosError */.Nj(`${(0,units/* formatBytes */.z3)(bytes)} would leave no room in ${path} on ${site.label}, which has ${(0,units/* formatBytes */.z3)(free)} free.`, `Ask for at most ${(0,units/* formatBytes */.z3)(Math.max(0, free - kept))}.`);
    }
    // Another fault, or the service, may take room between the plan and the injection.
    const stillFits = `{ [ $(($(stat -f -c '%S * %a' ${(0,command/* quote */.hD)(dir)}) - ${bytes})) -ge ${Math.floor(kept / 2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`;
    const inMemory = /tmpfs|ramfs/.test(found.stdout);
    return { dir, bytes, root, stillFits, demand: inMemory ? await memoryDemand(site, bytes) : {} };
}

;// CONCATENATED MODULE: ./src/faults/process.ts
// What the process faults have in common: finding one process, and never the wrong one.





const processShape = {
    pid: (0,fields/* integer */.nd)(2, 2 ** 22)
        .optional()
        .describe('The process id'),
    pid_file: folder.optional().describe('A file that holds it'),
    port: fields/* port */.Oh.optional().describe('A TCP port that it listens on'),
    process: fields/* line */.n8.optional().describe('Its exact name'),
};
const SIGNALS = ['KILL', 'TERM', 'INT', 'QUIT', 'HUP', 'ABRT', 'SEGV', 'USR1', 'USR2'];
const signal = (0,fields/* oneOf */.yL)(SIGNALS.flatMap((name) => [`SIG${name}`, name]))
    .prefault('SIGKILL')
    .transform((name) => name.replace(/^SIG/, ''))
    .describe('SIGKILL, SIGTERM or another signal that ends a process');
const chosen = (choice) => Object.keys(processShape).flatMap((key) => Object.entries(choice).filter(([name, value]) => name === key && value !== undefined));
const describeChoice = (choice) => chosen(choice).flat().join(' ');
/** A process's name is held against the policy's protected services, as a container's is. */
const choiceDemand = ({ process }) => (process === undefined ? {} : { services: [process] });
const choiceMistakes = (choice) => chosen(choice).length === 1 ? [] : [[[], 'needs exactly one of pid, pid_file, port and process.']];
const pidsIn = (paths) => [...new Set([...paths.matchAll(/^\/proc\/(\d+)\//gm)].map(([, pid]) => Number(pid)))];
async function listening(site, number, as) {
    const net = `/proc/${site.kind === 'container' ? site.pid : 'self'}/net`;
    const hex = number.toString(16).toUpperCase().padStart(4, '0');
    const { stdout } = await site.host.exec((0,command.sh)(`grep -hE ':${hex} [0-9A-F:]+ 0A ' ${net}/tcp ${net}/tcp6`, as));
    const inodes = stdout.match(/.+/g)?.map((row) => row.trim().split(/\s+/)[9]);
    if (!inodes)
        return [];
    const sockets = await site.host.exec((0,command.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${inodes.join('|')}).$'`, as));
    const owners = pidsIn((sockets.stdout.match(/^\/proc.*\n(?=l)/gm) ?? []).join(''));
    // Only root sees the sockets of other users' processes.
    return owners.length > 0 || as === 'root' ? owners : listening(site, number, 'root');
}
async function candidates(site, choice, all, as) {
    if (choice.port)
        return listening(site, choice.port, as);
    const { process: name, pid_file: file } = choice;
    if (name !== undefined) {
        // The kernel keeps 15 characters of a name, so a longer one is checked against the command line.
        const alike = all.filter((process) => process.name === name.slice(0, 15)).map((process) => process.pid);
        if (name.length <= 15)
            return alike;
        const lines = await Promise.all(alike.map((pid) => site.host.exec({ argv: ['cat', `/proc/${pid}/cmdline`], as })));
        return alike.filter((_, index) => lines[index]?.stdout.split('\0', 2).some((word) => external_node_path_.posix.basename(word) === name));
    }
    const pid = file
        ? parseInt((await site.host.exec({ argv: ['head', '-c', '20', await reach(site, file)], as })).stdout)
        : choice.pid;
    if (!pid)
        return [];
    if (site.kind !== 'container')
        return [pid];
    return pidsIn((await site.host.exec((0,command.sh)(`grep -sE '^NSpid:.*[[:space:]]${pid}$' /proc/[0-9]*/status`, as))).stdout);
}
/** The live processes of the machine, and the id of the shell that listed them. */
async function processTable(site, as) {
    const { stdout } = await site.host.exec((0,command.sh)('echo $$; cat /proc/[0-9]*/stat', as));
    const all = [...stdout.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([, pid, name = '', parent, session, born = '']) => ({
        pid: Number(pid),
        name,
        parent: Number(parent),
        session: Number(session),
        born,
    }));
    const byPid = new Map(all.map((process) => [process.pid, process]));
    const ancestors = (pid) => {
        const parent = byPid.get(pid)?.parent;
        return parent ? [parent, ...ancestors(parent)] : [];
    };
    const shell = parseInt(stdout);
    return { all, ancestors, shell, guardSession: byPid.get(shell)?.session };
}
/** One process, or a parent with its own workers. */
async function findFamily(site, choice) {
    const as = site.kind === 'container' ? 'root' : undefined;
    const { all, ancestors, shell, guardSession } = await processTable(site, as);
    const pids = await candidates(site, choice, all, as);
    const inside = site.kind === 'container' && pidsIn((await site.host.exec((0,command.sh)(`grep -s ${site.id} /proc/[0-9]*/cgroup`, as))).stdout);
    const matches = all.filter(({ pid, session }) => pids.includes(pid) && session !== guardSession && (!inside || inside.includes(pid)));
    const asked = `${describeChoice(choice)} on ${site.label}`;
    if (matches.length === 0)
        throw new errors/* ChaosError */.Nj(`No process matches ${asked}.`, 'Check that it is running, and how it is named.');
    const untouchable = [1, ...ancestors(shell), ...(site.kind === 'container' ? [site.pid] : [])];
    const family = matches.filter(({ pid }) => !untouchable.includes(pid));
    // Here `node` may mean the service and not us. Elsewhere the rest would be stray workers or other people's logins.
    const meansTheElder = site.kind === 'container' || (site.kind === 'ssh' && choice.process !== undefined);
    if (family.length === 0 || (meansTheElder && family.length < matches.length)) {
        const hint = site.kind === 'container' ? 'Use container_pause or container_kill.' : 'Choose another process.';
        throw new errors/* ChaosError */.Nj(`${asked} is pid 1 or an ancestor of chaos-action, which are never signalled.`, hint);
    }
    if (choice.port && family.some(({ name }) => name === 'docker-proxy')) {
        const hint = 'Name the container in target.container.';
        throw new errors/* ChaosError */.Nj(`${asked} is published by Docker, so its listener is Docker's proxy.`, hint);
    }
    const heads = family.filter(({ pid }) => !ancestors(pid).some((elder) => family.some((one) => one.pid === elder)));
    if (heads.length === 1)
        return family;
    const message = `${asked} is ambiguous: it matches the pids ${heads.map(({ pid }) => pid).join(', ')}.`;
    throw new errors/* ChaosError */.Nj(message, 'Choose one with `pid`, `pid_file` or `port`.');
}
async function withProcess(choice, { site, early }, plan) {
    if (early && site.kind === 'local')
        return { mechanism: 'signal', steps: [], deferred: true };
    const family = await findFamily(site, choice);
    const pids = family.map(({ pid }) => pid);
    const ours = site.kind !== 'container' &&
        (await site.host.exec((0,command.sh)(pids.map((pid) => `kill -0 ${pid}`).join(' && ')))).status === 0;
    const as = ours ? undefined : 'root';
    await site.host.need(['grep'], as);
    const inState = (pattern) => family.map(({ pid, born }) => `grep -qsE '\\) ${pattern}( [^ ]+){18} ${born} ' /proc/${pid}/stat`);
    const send = (name) => inState('.')
        .map((same, index) => `if ${same}; then kill -${name} ${pids[index]}; fi`)
        .join('\n');
    return { mechanism: 'signal', ...plan({ label: `${family[0]?.name} (pid ${pids.join(', ')})`, as, inState, send }) };
}

;// CONCATENATED MODULE: ./src/faults/container-kill.ts





// The seconds that `docker stop` gives a container.
const GRACE = 10;
const containerKill = defineFault({
    use: 'Kill a container. Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.',
    evidence: 'container state; Chaos Mesh records',
    example: { signal: 'SIGKILL' },
    sites: ['container', 'kubernetes'],
    confirm: true,
    shape: { signal: signal },
    mistakes: ({ signal }, kind) => kind === 'kubernetes' && signal !== 'KILL' ? [['signal', 'can only be SIGKILL on Kubernetes.']] : [],
    describe: ({ signal }) => ({ summary: `SIG${signal} to the container` }),
    plan({ signal }, on) {
        const { site } = on;
        if (site.kind === 'kubernetes') {
            const containerNames = site.containers ?? [...new Set(site.pods.flatMap((pod) => pod.containers[0]?.name ?? []))];
            const plan = onPods('PodChaos', { action: 'container-kill', containerNames }, { ...on, site });
            return { ...plan, abrupt: true, instant: true, takesPods: true };
        }
        if (site.autoRemove) {
            const message = `${site.label} was started with --rm, so it could not be started again after a kill.`;
            throw new errors/* ChaosError */.Nj(message, 'Start it without --rm, or use container_pause.');
        }
        const state = (0,command/* words */.aL)(site.docker('inspect', '--format', '{{.State.Running}} {{.State.StartedAt}}', site.id).argv);
        const down = (0,command/* words */.aL)(site.docker('ps', '--all', '--quiet', `--filter=id=${site.id}`, '--filter=status=exited').argv);
        const ended = `now=$(${state}) && [ "$now" != ${(0,command/* quote */.hD)(`true ${site.startedAt}`)} ]`;
        // Starting a container that is still shutting down does nothing, and it would then stay down.
        const exited = `end=$(($(date +%s) + ${GRACE})); until ${ended} || [ $(date +%s) -ge $end ]; do sleep 1; done`;
        return {
            mechanism: 'docker kill',
            abrupt: true,
            steps: [
                {
                    kind: 'shell',
                    what: `the kill of ${site.label}`,
                    run: [site.docker('kill', `--signal=${signal}`, site.id)],
                    undo: [...(signal === 'KILL' ? [] : [(0,command.sh)(exited, 'docker')]), site.docker('start', site.id)],
                    gone: (0,command.sh)(`down=$(${down}) && [ -z "$down" ]`, 'docker'),
                    meter: {
                        read: (0,command.sh)(`${ended} || { echo "the container outlived the signal"; exit 1; }`, 'docker'),
                        shows: `${site.label} exited`,
                        once: true,
                    },
                },
            ],
        };
    },
});

;// CONCATENATED MODULE: ./src/faults/container-pause.ts


const containerPause = defineFault({
    use: 'Freeze a whole container: connections stay open and nothing answers.',
    evidence: 'container state',
    example: {},
    sites: ['container'],
    shape: {},
    describe: () => ({ summary: 'pause the container' }),
    plan(_params, { site }) {
        const paused = (0,command/* words */.aL)(site.docker('ps', '--quiet', `--filter=id=${site.id}`, '--filter=status=paused').argv);
        const read = (0,command.sh)(`[ -n "$(${paused})" ] || { echo "the container is not paused"; exit 1; }`, 'docker');
        return {
            mechanism: 'docker pause',
            steps: [
                {
                    kind: 'shell',
                    what: `the pause of ${site.label}`,
                    run: [site.docker('pause', site.id)],
                    undo: [site.docker('unpause', site.id)],
                    gone: (0,command.sh)(`paused=$(${paused}) && [ -z "$paused" ]`, 'docker'),
                    meter: { read, shows: `${site.label} was paused` },
                },
            ],
        };
    },
});

;// CONCATENATED MODULE: ./src/faults/daemon.ts
// A fault that is a running program, such as stress-ng: it gets its own session and a private folder.


/** The seconds after which a program ends by itself, should both the run and its guard be killed. */
const ownLimit = ({ duration }) => String(Math.ceil((duration + step/* BACKSTOP */._p) / 1000));
async function daemonStep(daemon, { site, tag }) {
    const { what, argv, prepare, leaves = [], measure, shows, amount } = daemon;
    const as = daemon.root || site.kind === 'container' ? 'root' : undefined;
    await site.host.need([argv[0] ?? '', 'setsid'], as);
    const dir = `/tmp/chaos-action-${tag}`;
    const cgroups = site.kind === 'container' ? site.cgroups : [];
    const launcher = [
        // When memory runs out, the kernel should pick this before the service or the guard.
        'echo 1000 >/proc/$$/oom_score_adj',
        // The program must not start where the undo cannot find it, nor outside the limits that were planned for.
        'cut -d" " -f1,22 /proc/$$/stat >pid || exit',
        ...cgroups.map((folder) => `echo $$ >${(0,command/* quote */.hD)(`${folder}/cgroup.procs`)} || exit`),
        `exec ${(0,command/* words */.aL)(argv)}`,
    ].join('; ');
    // The start time tells our session from a later one with the same id. Zombies use nothing, and do not count.
    const members = [
        `members() { read -r pid born <${dir}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,
        `  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null`,
    ].join('\n');
    const start = [
        `mkdir -m 700 ${dir} && cd ${dir} || exit`,
        ...(prepare ? [`${prepare} || exit`] : []),
        `setsid sh -c ${(0,command/* quote */.hD)(launcher)} >log 2>&1 &`,
        `until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done`,
        `[ -s pid ] || { echo "cannot write to ${dir}: is its disk full?" >&2; exit 1; }`,
    ];
    const made = (0,command/* words */.aL)([...leaves, dir]);
    const stop = `while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${made}`;
    const died = `{ echo "${argv[0]} is not running"; tail -n 2 ${dir}/log; exit 1; }`;
    return {
        kind: 'shell',
        what,
        run: [{ ...(0,command.sh)(start.join('\n'), as), timeout: prepare ? 300_000 : undefined }],
        undo: [(0,command.sh)(`${members}\n${stop}`, as)],
        gone: (0,command.sh)([...leaves, dir].map((path) => `[ ! -e ${(0,command/* quote */.hD)(path)} ]`).join(' && '), as),
        meter: {
            read: (0,command.sh)(`${members}\nlines=$(members) || ${died}\necho "$lines" | { ${measure}; }; true`, as),
            shows,
            amount,
        },
    };
}
/** For `measure`: the lines of each member's /proc/PID/FILE that match. */
const fromProc = (file, pattern) => `while read -r id _; do grep -hsE '${pattern}' /proc/$id/${file}; done`;
const stressNg = (on, ...args) => ['stress-ng', ...args, '--timeout', ownLimit(on)].map(String);

;// CONCATENATED MODULE: ./src/faults/cpu-stress.ts





// The service competes for the same cores, so a stressor that works may get well under what it asks for.
const ENOUGH = 0.25;
const TICK = 10;
const cpuStress = defineFault({
    use: 'See whether the service keeps its latency when something else is using the CPU.',
    evidence: 'CPU time used',
    example: { intensity: 60 },
    sites: EVERYWHERE,
    shape: {
        intensity: (0,units/* percent */.KN)(0.01, 1).prefault(80).describe('The load of each worker, in %'),
        workers: (0,fields/* integer */.nd)(1, 1024).optional().describe("Default: the target's cores, less those that the policy keeps"),
    },
    describe: ({ intensity, workers }) => ({
        summary: `${(0,units/* formatPercent */.l9)(intensity)} CPU${workers ? ` on ${(0,units/* plural */.LS)(workers, 'worker')}` : ''}`,
        demand: { cpu: { intensity } },
    }),
    async plan({ intensity, workers: asked }, on) {
        const { site } = on;
        const load = Math.round(intensity * 100);
        if (site.kind === 'kubernetes') {
            const workers = asked ?? Math.ceil(smallestLimit(site.pods, site.containers, 'cores') ?? 1);
            return onPods('StressChaos', { stressors: { cpu: { workers, load } }, containerNames: site.containers }, { ...on, site });
        }
        const { cores, machineCores } = await site.capacity();
        const workers = asked ?? Math.max(1, Math.min(Math.ceil(cores), machineCores - on.keptCores));
        const step = await daemonStep({
            what: 'the CPU stressor',
            // Short slices of a cheap method keep the load even within each second.
            argv: stressNg(on, '--cpu', workers, '--cpu-load', load, '--cpu-load-slice', 10, '--cpu-method', 'sqrt'),
            measure: `sed 's/.*) //' | cut -d" " -f12-15`,
            shows: `of CPU time used by ${(0,units/* plural */.LS)(workers, 'worker')}`,
            amount: { unit: 'ms', scale: TICK, growth: Math.min(workers * intensity, cores) * 1000 * ENOUGH },
        }, { ...on, site });
        // Workers that share a core add up on it, and that sum is what the policy must see.
        const busy = Math.min(workers, Math.ceil(cores));
        const cpu = { intensity: Math.min(1, intensity * (workers / busy)), workers: busy, machineCores };
        return { mechanism: 'stress-ng', steps: [step], demand: { cpu } };
    },
});

;// CONCATENATED MODULE: ./src/faults/disk-fill.ts





const disk_fill_ENOUGH = 0.9;
const diskFill = defineFault({
    use: 'See what the service does when its disk is nearly full.',
    evidence: 'free space taken',
    example: { path: '/tmp', size: '100MB' },
    sites: MACHINES,
    shape: {
        path: folder.prefault('/tmp').describe('A folder on the disk'),
        size: units/* size */.Ej.describe('How much to take; % is of the free space'),
    },
    describe: ({ path, size }) => ({ summary: `fill ${(0,units/* formatSize */.Xq)(size)} in ${path}` }),
    async plan({ path, size }, on) {
        const { dir, bytes, root, stillFits, demand } = await findRoom(on.site, path, size);
        const file = `${dir}/.chaos-action-${on.tag}`;
        const fill = `fallocate -l ${bytes} /proc/self/fd/3 2>/dev/null || dd if=/dev/zero bs=${units.MB} count=${Math.floor(bytes / units.MB)} >&3`;
        const step = await daemonStep({
            what: 'the file that fills the disk',
            root,
            // A deleted file that a process holds open: the space comes back with that process, even at a power cut.
            prepare: `${stillFits} && set -C && exec 3>${(0,command/* quote */.hD)(file)} && rm ${(0,command/* quote */.hD)(file)} && { ${fill}; }`,
            leaves: [file],
            argv: ['sleep', ownLimit(on)],
            measure: 'read -r id _; stat -L -c %b /proc/$id/fd/3',
            shows: 'taken from the free space',
            amount: { unit: 'bytes', scale: 512, level: Math.floor(bytes / units.MB) * units.MB * disk_fill_ENOUGH },
        }, on);
        return { mechanism: 'fallocate', steps: [step], demand };
    },
});

;// CONCATENATED MODULE: ./src/faults/disk-stress.ts






// Each goes to the device, not the page cache. stress-ng writes a file before it reads it.
const OPERATIONS = { read: 'wr-seq,rd-rnd,direct', write: 'wr-rnd,dsync', append: 'wr-seq,dsync' };
const diskStress = defineFault({
    use: 'See whether the service copes when its disk is busy.',
    evidence: 'bytes moved',
    example: { op: 'write', path: '/tmp', size: '64MB' },
    sites: MACHINES,
    shape: {
        op: (0,fields/* oneOf */.yL)(['read', 'write', 'append'])
            .prefault('write')
            .describe('Random reads, random writes, or writes in order'),
        path: folder.prefault('/tmp').describe('A folder on the disk'),
        size: units/* size */.Ej.prefault('256MB').describe('The size of all its files together; % is of the free space'),
        workers: (0,fields/* integer */.nd)(1, 64).prefault(1).describe('How many processes do it'),
    },
    describe: ({ op, path, size }) => ({ summary: `${op} ${(0,units/* formatSize */.Xq)(size)} in ${path}` }),
    async plan({ op, path, size, workers }, on) {
        const { dir, bytes, root, stillFits, demand } = await findRoom(on.site, path, size);
        const work = `${dir}/.chaos-action-${on.tag}`;
        // A tmpfs has no device, and older kernels refuse direct reads on one.
        const options = demand.memory ? OPERATIONS[op].replace(',direct', '') : OPERATIONS[op];
        const step = await daemonStep({
            what: 'the disk stressor',
            root,
            prepare: `${stillFits} && mkdir -m 700 ${(0,command/* quote */.hD)(work)}`,
            leaves: [work],
            argv: stressNg(on, '--hdd', workers, '--hdd-bytes', bytes, '--hdd-opts', options, '--temp-path', work),
            measure: fromProc('io', op === 'read' ? '^rchar' : '^wchar'),
            shows: op === 'read' ? 'read' : 'written',
            amount: { unit: 'bytes', scale: 1, level: units.MB },
        }, on);
        return { mechanism: 'stress-ng', steps: [step], demand };
    },
});

// EXTERNAL MODULE: ./src/model/network.ts
var network = __webpack_require__(62607);
;// CONCATENATED MODULE: ./src/faults/network-mesh.ts
// A network fault as a NetworkChaos.


// Chaos Mesh takes percentages as bare strings, and durations as Go writes them.
const percent = (share) => String(Number((share * 100).toFixed(6)));
const time = (ms) => (Number.isInteger(ms) ? `${ms}ms` : `${Math.round(ms * 1000)}us`);
function action({ latency, jitter = 0, loss, corrupt, duplicate, rate }) {
    if (latency)
        return { action: 'delay', delay: { latency: time(latency), jitter: time(jitter) } };
    if (loss)
        return { action: 'loss', loss: { loss: percent(loss) } };
    if (corrupt)
        return { action: 'corrupt', corrupt: { corrupt: percent(corrupt) } };
    if (duplicate)
        return { action: 'duplicate', duplicate: { duplicate: percent(duplicate) } };
    if (!rate)
        return { action: 'partition' };
    // To Chaos Mesh, "bps" means bytes. The bucket holds 10 ms of traffic, and the queue a second's.
    const buffer = Math.max(10_000, Math.round(rate / 800));
    return { action: 'bandwidth', bandwidth: { rate: `${rate}bit`, buffer, limit: Math.min(2 ** 31 - 1, buffer * 100) } };
}
async function planOnPods(effect, { peer, ...reach }, on) {
    const spec = { ...action(effect), ...reach };
    const interfaces = [reach.device ?? DEFAULT_DEVICE];
    if (!peer)
        return { ...onPods('NetworkChaos', spec, on), demand: { interfaces } };
    const namespace = peer.namespace ?? on.site.namespace;
    const selector = peer.selector ?? `app=${peer.service}`;
    const peers = await on.site.find(namespace, selector);
    if (peers.length === 0) {
        throw new errors/* ChaosError */.Nj(`No pod matches the peer ${selector} in the namespace ${namespace}.`, 'Correct `peer`.');
    }
    const between = { ...spec, target: exactly(peers) };
    if (reach.direction === 'to' || effect.partition)
        return { ...onPods('NetworkChaos', between, on), demand: { interfaces, peers } };
    // Traffic from the peers is shaped inside their pods, which makes them targets too.
    return {
        ...onPods('NetworkChaos', { ...between, targetDevice: reach.device }, on, peers),
        demand: { interfaces, pods: { candidates: peers, most: peers.length } },
    };
}

;// CONCATENATED MODULE: ./src/faults/network-scope.ts
// Finds out on the target what a network fault's names mean, and what its kernel can do.





const NET_ADMIN = 1n << 12n;
async function resolve(site, name) {
    if ((0,network/* familyOf */.Ap)(name))
        return [name];
    const neighbour = site.kind === 'container' ? site.neighbours.get(name) : undefined;
    if (neighbour?.length)
        return neighbour;
    const { stdout } = await site.host.exec({ argv: ['getent', 'ahosts', name] });
    const addresses = stdout.match(/^\S+/gm)?.filter(network/* familyOf */.Ap);
    if (addresses?.length)
        return addresses;
    throw new errors/* ChaosError */.Nj(`The name ${name} does not resolve on ${site.label}.`, 'Correct it in external_targets, or give its address.');
}
async function assertNetAdmin(site) {
    if (site.kind === 'container' && site.hostNetwork) {
        const hint = 'Leave out `container`, and scope the fault with `ports`.';
        throw new errors/* ChaosError */.Nj(`${site.label} uses this machine's network, so a network fault would not stay inside it.`, hint);
    }
    await site.host.need(site.kind === 'container' ? ['ip', 'nsenter'] : ['ip'], 'root');
    const status = await site.host.read({ argv: ['grep', '^CapEff', '/proc/self/status'], as: 'root' });
    if (BigInt(`0x${status.split(/\s+/)[1]}`) & NET_ADMIN)
        return;
    throw new errors/* ChaosError */.Nj(`Root on ${site.host.label} lacks the NET_ADMIN capability, which tc and nftables need.`, 'Grant it (`--cap-add NET_ADMIN`, or in the securityContext), or use `proxy`, which needs no rights.');
}
const devicesIn = (routes) => [...routes.matchAll(/ dev (\S+)/g)].map(([, name = '']) => name);
const routes = async (site, ...args) => devicesIn((await site.host.exec((0,target/* inNetwork */.G2)(site, { argv: ['ip', '-o', ...args] }))).stdout);
/** Each question is a round trip to the target, so an experiment's faults share the answer. */
function askedOnce(ask) {
    const answers = new WeakMap();
    return (key) => {
        const answer = answers.get(key) ?? ask(key);
        answers.set(key, answer);
        return answer;
    };
}
const linksOf = askedOnce(async (site) => {
    await assertNetAdmin(site);
    const listing = await site.host.read((0,target/* inNetwork */.G2)(site, { argv: ['ip', '-o', 'link'] }));
    const links = [...listing.matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];
    return {
        names: links.map(([, name = '']) => name),
        up: links.filter(([, , flags]) => flags?.split(',').includes('UP')).map(([, name = '']) => name),
        uplinks: [
            ...(await routes(site, 'route', 'show', 'default')),
            ...(await routes(site, '-6', 'route', 'show', 'default')),
        ],
    };
});
/** The scope with its names resolved and its interfaces chosen, and the interfaces of the default routes. */
async function resolveScope(site, asked) {
    const { names, up, uplinks } = await linksOf(site);
    const absent = asked.interfaces.find((name) => !names.includes(name));
    if (absent)
        throw new errors/* ChaosError */.Nj(`${site.label} has no interface ${absent}.`, `It has ${names.join(', ')}.${(0,fields/* suggest */.ZA)(absent, names)}`);
    const everywhere = ['lo', ...(uplinks.length > 0 ? uplinks : up)];
    const addresses = [...new Set((await Promise.all(asked.addresses.map((name) => resolve(site, name)))).flat())];
    const routeTo = async (address) => (0,network/* isVast */.XA)(address) ? everywhere : routes(site, 'route', 'get', address.replace(/\/.*/, ''));
    const routed = addresses.length > 0 ? (await Promise.all(addresses.map(routeTo))).flat() : everywhere;
    const interfaces = [...new Set(asked.interfaces.length > 0 ? asked.interfaces : routed)];
    if (interfaces.length === 0) {
        throw new errors/* ChaosError */.Nj(`${site.label} has no route to ${asked.addresses.join(', ')}.`, 'Correct external_targets.');
    }
    return { scope: { interfaces, ports: asked.ports, addresses }, uplinks };
}
const hasNetem = askedOnce(async (host) => {
    // A trial in a namespace of its own touches nothing. Where that is not allowed, the module has to do as a sign.
    const trial = (0,command/* words */.aL)(['unshare', '-n', 'tc', 'qdisc', 'add', 'dev', 'lo', 'root', 'netem']);
    const signs = '[ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y';
    return (await host.exec((0,command.sh)(`if unshare -n true; then ${trial}; else ${signs}; fi`, 'root'))).status === 0;
});

;// CONCATENATED MODULE: ./src/faults/network.ts







const externalTarget = (0,fields/* textAs */.Uy)('an address, a CIDR block or a host name', (text) => {
    const value = text.trim();
    if ((0,network/* familyOf */.Ap)(value) || (/^\w[\w.-]*$/.test(value) && /[a-z]/i.test(value)))
        return value;
    throw new fields/* BadValue */.FQ(`"${value}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`);
});
const listenAddress = (0,fields/* textAs */.Uy)('a port, or address:port', (value) => /^\s*\d+\s*$/.test(value) ? { port: (0,fields/* parseEndpoint */.Bk)(`localhost:${value.trim()}`).port } : (0,fields/* parseEndpoint */.Bk)(value));
const proxySchema = (0,fields/* keys */.HP)({ listen: listenAddress, upstream: fields/* endpoint */.sR }).describe('Use a relay in this process, which needs no root: point the application at `listen`, and name the real `upstream`');
function proxyMistakes({ listen, upstream }, kind) {
    if (kind !== 'local')
        return [['proxy', 'runs on this machine, so the target cannot have hosts, container or kubernetes.']];
    const anywhere = ['localhost', '0.0.0.0', '::'];
    const { host = 'localhost' } = listen;
    const loops = listen.port === upstream.port &&
        (host === upstream.host ||
            anywhere.includes(upstream.host) ||
            (anywhere.includes(host) && (0,network/* isLoopback */.U9)(upstream.host)));
    return loops ? [['proxy', 'would relay to itself: `listen` needs a port of its own.']] : [];
}
const scopeShape = {
    ports: (0,fields/* list */.p_)(fields/* port */.Oh, { min: 1, max: 50 })
        .optional()
        .describe('TCP and UDP ports, whether the target is client or server'),
    external_targets: (0,fields/* list */.p_)(externalTarget, { min: 1, max: 50 }).optional().describe('Addresses, CIDR blocks or names'),
    interface: (0,fields/* matching */.wC)('an interface name such as eth0', /^\w[\w.-]{0,14}$/)
        .optional()
        .describe("Default: the route to the external targets, else `lo` and the default route's interface"),
    direction: (0,fields/* oneOf */.yL)(['to', 'from', 'both'])
        .prefault('to')
        .describe('`from` and `both` are for partitions and Kubernetes'),
    peer: (0,fields/* keys */.HP)({ service: fields/* line */.n8.optional(), selector: target/* selector */.gD.optional(), namespace: target/* kubernetesName */.gg.optional() })
        .optional()
        .describe('On Kubernetes, the other side: its `service` or `selector`, and its `namespace`'),
};
const scopeOf = (params) => ({
    interfaces: params.interface ? [params.interface] : [],
    ports: [...new Set(params.ports)],
    addresses: params.external_targets ?? [],
});
function mistakesIn(params, { partition }, kind) {
    const { proxy, peer, direction, ports, external_targets } = params;
    const pods = kind === 'kubernetes';
    const turned = direction !== 'to' && !partition;
    const rules = [
        ...['ports', 'external_targets', 'interface'].map((key) => [
            proxy && params[key],
            key,
            'has no meaning beside `proxy`, which touches only what is sent to it. Remove one of the two.',
        ]),
        [peer && !pods, 'peer', 'is for Kubernetes targets. Use external_targets or ports.'],
        [peer && Boolean(peer.service) === Boolean(peer.selector), 'peer', 'needs either `service` or `selector`.'],
        [turned && !pods, 'direction', 'can only be `to` here: `from` and `both` are for partitions and Kubernetes.'],
        [pods && ports, 'ports', 'is not available on Kubernetes, where Chaos Mesh cannot select by port. Use `peer`.'],
        [pods && turned && !peer, 'direction', `${direction} needs a \`peer\` on Kubernetes.`],
        [
            pods && turned && external_targets,
            'external_targets',
            `cannot be used with direction ${direction} on Kubernetes.`,
        ],
        [pods && partition?.action === 'reject', 'action', 'can only be `drop` on Kubernetes.'],
    ];
    const broken = rules.filter(([applies]) => applies).map(([, ...mistake]) => mistake);
    return [...broken, ...(proxy ? proxyMistakes(proxy, kind) : [])];
}
function assertUplinkSurvives(effect, { ports, addresses, interfaces }, uplinks) {
    const cuts = effect.partition ?? effect.loss ?? effect.corrupt;
    const unscoped = ports.length === 0 && (addresses.length === 0 || addresses.some(network/* isVast */.XA));
    const hit = interfaces.filter((name) => uplinks.includes(name));
    if (!cuts || !unscoped || hit.length === 0)
        return;
    throw new errors/* ChaosError */.Nj(`This would cut the runner's uplink (${hit.join(', ')}), and with it the signal that cancels the job.`, 'Scope the fault with `ports` or `external_targets`, or set `interface: lo`.', { verdict: 'blocked' });
}
async function planOnMachine(effect, asked, { site, inWorkflow }) {
    const { scope, uplinks } = await resolveScope(site, asked);
    if (inWorkflow && site.kind === 'local')
        assertUplinkSurvives(effect, scope, uplinks);
    const using = async (tools, mechanism, step) => {
        await site.host.need(tools, 'root');
        return { mechanism, steps: [step], demand: { interfaces: step.kind === 'redirect' ? ['lo'] : scope.interfaces } };
    };
    if (effect.partition)
        return using(['nft'], 'nftables', { kind: 'filter', scope, effect });
    const shaped = await using(['tc'], effect.rate ? 'htb' : 'netem', { kind: 'shape', scope, effect });
    if (effect.rate || (await hasNetem(site.host)))
        return shaped;
    if (effect.loss)
        return using(['nft'], 'nftables', { kind: 'filter', scope, effect });
    // The redirect takes both loopback addresses, so it cannot keep to a narrower scope.
    const loopback = scope.interfaces.includes('lo') && scope.addresses.length === 0;
    if (effect.latency && site.kind === 'local' && loopback && scope.ports.length > 0) {
        return using(['nft', 'ss'], 'relay behind an nftables redirect', { kind: 'redirect', ports: scope.ports, effect });
    }
    const other = effect.latency
        ? " Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or through `proxy`."
        : '';
    throw new errors/* ChaosError */.Nj(`The kernel of ${site.host.label} has no netem, which this fault needs.`, `Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${other}`);
}
function whereTo({ proxy, ports, external_targets, peer, interface: device }) {
    if (proxy)
        return ` through port ${proxy.listen.port}`;
    const others = [...(external_targets ?? []), peer?.service ?? peer?.selector ?? []].flat();
    return [
        others.length > 0 ? ` to ${others.join(', ')}` : '',
        ports ? ` on port ${ports.join(', ')}` : '',
        device ? ` on ${device}` : '',
    ].join('');
}
function defineNetworkFault(definition) {
    const typed = (params) => params;
    return defineFault({
        use: definition.use,
        example: definition.example,
        evidence: 'packets matched',
        sites: EVERYWHERE,
        shape: { ...definition.shape, ...scopeShape, ...(definition.relays && { proxy: proxySchema.optional() }) },
        mistakes(given, kind) {
            const params = typed(given);
            return [...mistakesIn(params, definition.effect(params), kind), ...(definition.mistakes?.(params) ?? [])];
        },
        describe(given) {
            const params = typed(given);
            const { proxy, peer } = params;
            const { latency, jitter = 0 } = definition.effect(params);
            const scope = scopeOf(params);
            const demand = {
                latency: latency && latency + jitter,
                interfaces: scope.interfaces,
                namespaces: peer?.namespace ? [peer.namespace] : [],
                services: peer?.service ? [peer.service] : [],
            };
            // A peer takes the place of addresses when scopes are compared.
            const compared = peer ? { ...scope, addresses: [...scope.addresses, JSON.stringify(peer)] } : scope;
            return {
                summary: definition.summary(params) + whereTo(params),
                demand,
                ...(proxy ? { proxy } : { scope: compared }),
            };
        },
        plan(given, on) {
            const params = typed(given);
            const { site } = on;
            const effect = definition.effect(params);
            if (params.proxy)
                return { mechanism: 'proxy', steps: [{ kind: 'relay', ...params.proxy, effect }] };
            if (site.kind !== 'kubernetes')
                return planOnMachine(effect, scopeOf(params), { ...on, site });
            const { direction, peer, interface: device, external_targets: externalTargets } = params;
            return planOnPods(effect, { direction, peer, device, externalTargets }, { ...on, site });
        },
    });
}

;// CONCATENATED MODULE: ./src/faults/http-error.ts




const httpError = defineFault({
    use: 'Make a plain-HTTP dependency answer with errors, to test retries and circuit breakers.',
    evidence: 'requests answered',
    example: { status: 503, percent: 50, proxy: { listen: 18081, upstream: '127.0.0.1:8081' } },
    sites: ['local'],
    shape: {
        status: (0,fields/* integer */.nd)(200, 599).prefault(503).describe('The status to answer with'),
        percent: (0,units/* percent */.KN)(0.0001, 1).prefault(100).describe('The share of matching requests, in %'),
        path: (0,fields/* matching */.wC)('a path that starts with /', /^\/\S*$/)
            .optional()
            .describe('A path prefix, or a pattern with `*`'),
        proxy: proxySchema,
    },
    mistakes: ({ proxy }, kind) => proxyMistakes(proxy, kind),
    describe: ({ status, percent, path, proxy }) => ({
        summary: `${status} for ${(0,units/* formatPercent */.l9)(percent)} of requests${path ? ` to ${path}` : ''} through port ${proxy.listen.port}`,
        proxy,
    }),
    plan: ({ status, percent: share, path, proxy }) => ({
        mechanism: 'proxy',
        steps: [{ kind: 'relay', ...proxy, effect: { httpError: { status, share, path } } }],
    }),
});

;// CONCATENATED MODULE: ./src/faults/memory-exhaust.ts




const memory_exhaust_ENOUGH = 0.8;
// One pass writes every page, and then the worker sleeps on what it holds. Random advice could give pages back.
const HOLD = ['--vm-keep', '--vm-hang', 0, '--vm-method', 'write64', '--no-madvise'];
const memoryExhaust = defineFault({
    use: 'See what happens when little memory is left: lost caches, slow requests, the OOM killer.',
    evidence: 'resident memory',
    example: { size: '256MB' },
    sites: EVERYWHERE,
    shape: { size: units/* size */.Ej.describe("How much to hold; % is of the target's limit") },
    describe: ({ size }) => ({
        summary: `${(0,units/* formatSize */.Xq)(size)} of memory`,
        demand: 'share' in size ? { memory: size } : {},
    }),
    async plan({ size }, on) {
        const { site } = on;
        if (site.kind === 'kubernetes') {
            const limit = smallestLimit(site.pods, site.containers, 'memory');
            // Chaos Mesh's workers each take a share of the size, so one worker holds exactly what was asked.
            // It takes a % of the node's memory, so a share of a container's limit is turned into bytes.
            const amount = 'share' in size && !limit ? `${Math.ceil(size.share * 100)}%` : `${(0,units/* bytesOf */.$$)(size, limit ?? 0)}B`;
            const memory = { workers: 1, size: amount };
            const plan = onPods('StressChaos', { stressors: { memory }, containerNames: site.containers }, { ...on, site });
            return { ...plan, demand: limit ? { memory: { share: (0,units/* bytesOf */.$$)(size, limit) / limit } } : {} };
        }
        const { memory, available } = await site.capacity();
        const bytes = (0,units/* bytesOf */.$$)(size, memory);
        const step = await daemonStep({
            what: 'the memory stressor',
            argv: stressNg(on, '--vm', 1, '--vm-bytes', bytes, ...HOLD),
            measure: fromProc('status', '^Rss(Anon|Shmem)'),
            shows: 'of memory resident',
            amount: { unit: 'bytes', scale: 1024, level: bytes * memory_exhaust_ENOUGH },
        }, { ...on, site });
        return { mechanism: 'stress-ng', steps: [step], demand: { memory: { share: bytes / memory, bytes, available } } };
    },
});

;// CONCATENATED MODULE: ./src/faults/network-bandwidth.ts


const networkBandwidth = defineNetworkFault({
    use: 'Narrow a link, to test large responses, streaming and back-pressure.',
    example: { rate: '1mbit', ports: [6379] },
    relays: true,
    shape: { rate: (0,units/* bandwidth */.oe)(1000, 50e9).describe('Bits a second: `1mbps` and `1mbit` are the same') },
    effect: ({ rate }) => ({ rate }),
    summary: ({ rate }) => `at most ${(0,units/* formatBits */.cY)(rate)}`,
});

;// CONCATENATED MODULE: ./src/faults/network-corrupt.ts


const networkCorrupt = defineNetworkFault({
    use: 'Flip bits in packets, to test checksums and what a failing link does to a protocol.',
    example: { corrupt: '10%', ports: [6379] },
    shape: { corrupt: (0,units/* percent */.KN)(0.00001, 1).describe('The share of packets, in %') },
    effect: ({ corrupt }) => ({ corrupt }),
    summary: ({ corrupt }) => `${(0,units/* formatPercent */.l9)(corrupt)} of packets corrupted`,
});

;// CONCATENATED MODULE: ./src/faults/network-duplicate.ts


const networkDuplicate = defineNetworkFault({
    use: 'Deliver packets twice, to test that UDP consumers are idempotent.',
    example: { duplicate: '10%', ports: [6379] },
    shape: { duplicate: (0,units/* percent */.KN)(0.00001, 1).describe('The share of packets, in %') },
    effect: ({ duplicate }) => ({ duplicate }),
    summary: ({ duplicate }) => `${(0,units/* formatPercent */.l9)(duplicate)} of packets duplicated`,
});

;// CONCATENATED MODULE: ./src/faults/network-latency.ts


const networkLatency = defineNetworkFault({
    use: 'Slow a dependency down, to test timeouts, fallbacks and connection pools.',
    example: { latency: '200ms', ports: [6379] },
    relays: true,
    shape: {
        latency: (0,units/* latency */.ZK)(0.01, 120_000).describe('Added to each round trip'),
        jitter: (0,units/* latency */.ZK)(0, 120_000).optional().describe('How far each delay may differ from `latency`'),
    },
    mistakes: ({ latency, jitter = 0 }) => (jitter > latency ? [['jitter', 'cannot be more than `latency`.']] : []),
    effect: ({ latency, jitter }) => ({ latency, jitter }),
    summary: ({ latency, jitter }) => `+${(0,units/* formatDuration */.a3)(latency)}${jitter ? ` ± ${(0,units/* formatDuration */.a3)(jitter)}` : ''}`,
});

;// CONCATENATED MODULE: ./src/faults/network-loss.ts


const networkLoss = defineNetworkFault({
    use: 'Lose packets, to test retries and tail latency on a bad link.',
    example: { loss: '10%', ports: [6379] },
    shape: { loss: (0,units/* percent */.KN)(0.00001, 1).describe('The share of packets, in %') },
    effect: ({ loss }) => ({ loss }),
    summary: ({ loss }) => `${(0,units/* formatPercent */.l9)(loss)} of packets lost`,
});

;// CONCATENATED MODULE: ./src/faults/network-partition.ts


const networkPartition = defineNetworkFault({
    use: 'Cut a dependency off, to test fallbacks, circuit breakers and reconnection.',
    example: { action: 'reject', ports: [6379] },
    relays: true,
    shape: {
        action: (0,fields/* oneOf */.yL)(['drop', 'reject'])
            .prefault('drop')
            .describe('`drop` makes callers hang; `reject` fails them at once'),
    },
    effect: ({ action, direction }) => ({ partition: { action, direction } }),
    summary: ({ action }) => `${action} traffic`,
});

;// CONCATENATED MODULE: ./src/faults/pod-failure.ts


const podFailure = defineFault({
    use: 'Make pods unavailable for the whole duration, without their being replaced.',
    evidence: 'Chaos Mesh records',
    example: {},
    sites: ['kubernetes'],
    confirm: true,
    shape: {},
    describe: () => ({ summary: 'make pods fail' }),
    plan: (_params, on) => ({ ...onPods('PodChaos', { action: 'pod-failure' }, on), takesPods: true }),
});

;// CONCATENATED MODULE: ./src/faults/pod-kill.ts



const podKill = defineFault({
    use: 'Delete pods, to test that the rest carry the load and that replacements come up. Needs only kubectl.',
    evidence: 'pods gone',
    example: { grace_period: '0s' },
    sites: ['kubernetes'],
    confirm: true,
    shape: { grace_period: (0,units/* duration */.p0)(0, units/* DAY */.d_).prefault('0s').describe('How long the pods get to shut down') },
    describe: () => ({ summary: 'delete pods' }),
    async plan({ grace_period }, { site }) {
        await site.may(['delete'], 'pods', site.namespace);
        const names = site.pods.map((pod) => pod.name);
        const within = `--namespace=${site.namespace}`;
        // Without --force, kubectl turns a period of 0 into 1.
        const grace = grace_period === 0 ? ['--grace-period=0', '--force'] : [`--grace-period=${Math.ceil(grace_period / 1000)}`];
        const columns = '--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp';
        const list = (0,command/* words */.aL)(site.kubectl('get', 'pods', within, columns).argv);
        // By uid, since a StatefulSet's replacement has the same name.
        const left = `echo "$pods" | grep -qE '^(${site.pods.map((pod) => pod.uid).join('|')}) +<none>'`;
        return {
            mechanism: 'kubectl delete',
            abrupt: true,
            instant: true,
            takesPods: true,
            steps: [
                {
                    kind: 'shell',
                    what: 'the deletion of the pods',
                    run: [site.kubectl('delete', 'pods', ...names, within, ...grace, '--wait=false')],
                    undo: [],
                    meter: {
                        read: (0,command.sh)(`pods=$(${list}) || exit; if ${left}; then echo "the pods are still there"; exit 1; fi`, 'kubectl'),
                        shows: `${(0,units/* plural */.LS)(names.length, 'pod')} gone`,
                        once: true,
                    },
                },
            ],
        };
    },
});

;// CONCATENATED MODULE: ./src/faults/process-kill.ts



const processKill = defineFault({
    use: 'Kill a process, to test that its supervisor brings it back, and how long that takes. Nothing here restarts it.',
    evidence: 'process state',
    example: { port: 6379, signal: 'SIGKILL' },
    sites: MACHINES,
    confirm: true,
    shape: { ...processShape, signal: signal },
    mistakes: choiceMistakes,
    describe: (params) => ({ summary: `SIG${params.signal} to ${describeChoice(params)}`, demand: choiceDemand(params) }),
    plan: (params, on) => withProcess(params, on, ({ label, as, inState, send }) => {
        const alive = inState('[^Z]').join(' || ');
        return {
            abrupt: true,
            instant: true,
            steps: [
                {
                    kind: 'shell',
                    what: `the kill of ${label}`,
                    run: [(0,command.sh)(`${alive} || { echo "it had already ended" >&2; exit 1; }\n${send(params.signal)}`, as)],
                    undo: [],
                    meter: {
                        read: (0,command.sh)(`if ${alive}; then echo "the process outlived the signal"; exit 1; fi`, as),
                        shows: `${label} ended`,
                        once: true,
                    },
                },
            ],
        };
    }),
});

;// CONCATENATED MODULE: ./src/faults/process-pause.ts



const processPause = defineFault({
    use: 'Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.',
    evidence: 'process state',
    example: { port: 6379 },
    sites: MACHINES,
    shape: processShape,
    mistakes: choiceMistakes,
    describe: (choice) => ({ summary: `pause ${describeChoice(choice)}`, demand: choiceDemand(choice) }),
    plan: (choice, on) => withProcess(choice, on, ({ label, as, inState, send }) => ({
        steps: [
            {
                kind: 'shell',
                what: `the pause of ${label}`,
                run: [(0,command.sh)(send('STOP'), as)],
                undo: [(0,command.sh)(send('CONT'), as)],
                gone: (0,command.sh)(`! { ${inState('T').join(' || ')}; }`, as),
                meter: {
                    read: (0,command.sh)(`${inState('T').join(' && ')} || { echo "the process is not stopped"; exit 1; }`, as),
                    shows: `${label} was stopped`,
                },
            },
        ],
    })),
});

// EXTERNAL MODULE: ./src/model/experiment.ts
var experiment = __webpack_require__(82562);
;// CONCATENATED MODULE: ./src/faults/traffic-spike.ts




const trafficSpike = defineFault({
    use: "Send more of a probe's own requests, to test rate limits, queues and autoscaling.",
    evidence: 'requests sent',
    example: { probe: 'service', rate: 500 },
    sites: ['local'],
    fromHere: true,
    shape: {
        probe: fields/* line */.n8.describe('The name of an http or tcp probe'),
        rate: (0,units/* perSecond */.Ed)(1, experiment/* MAX_REQUEST_RATE */.W).describe("Requests a second, on top of the probe's own"),
    },
    describe: ({ probe, rate }) => ({ summary: `${rate} more requests a second to ${probe}`, load: { probe, rate } }),
    plan: ({ probe, rate }) => ({ mechanism: 'prober', steps: [{ kind: 'load', probe, rate }] }),
});

;// CONCATENATED MODULE: ./src/faults/registry.ts




















/** Schemas, templates, MCP tools and the reference in the docs all follow from this. */
const FAULTS = new Map([
    ['cpu_stress', cpuStress],
    ['memory_exhaust', memoryExhaust],
    ['disk_stress', diskStress],
    ['disk_fill', diskFill],
    ['network_latency', networkLatency],
    ['network_loss', networkLoss],
    ['network_corrupt', networkCorrupt],
    ['network_duplicate', networkDuplicate],
    ['network_bandwidth', networkBandwidth],
    ['network_partition', networkPartition],
    ['http_error', httpError],
    ['process_pause', processPause],
    ['process_kill', processKill],
    ['container_pause', containerPause],
    ['container_kill', containerKill],
    ['pod_kill', podKill],
    ['pod_failure', podFailure],
    ['chaos_mesh', chaosMesh],
    ['traffic_spike', trafficSpike],
    ['command', command_command],
]);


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

/***/ 82562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ MAX_REQUEST_RATE),
/* harmony export */   q: () => (/* binding */ concurrent)
/* harmony export */ });
const MAX_REQUEST_RATE = 20_000;
const concurrent = (a, b) => a.start_after < b.start_after + b.duration && b.start_after < a.start_after + a.duration;


/***/ }),

/***/ 62607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   OD: () => (/* binding */ scopeKey),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   XA: () => (/* binding */ isVast),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   gR: () => (/* binding */ contains)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const merged = (effects) => Object.assign({}, ...effects);
/** 4 or 6 for an address or CIDR block, else 0. */
function familyOf(address) {
    const [, ip = '', bits = '0'] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(address) ?? [];
    const family = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(ip);
    return Number(bits) <= (family === 4 ? 32 : 128) ? family : 0;
}
function contains(block, address) {
    const family = familyOf(block);
    if (family === 0 || family !== familyOf(address))
        return block === address;
    const [ip = '', bits = family === 4 ? 32 : 128] = block.split('/');
    const type = family === 4 ? 'ipv4' : 'ipv6';
    const blocks = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    blocks.addSubnet(ip, Number(bits), type);
    return blocks.check(address.split('/')[0] ?? '', type);
}
const isLoopback = (host) => host === 'localhost' || contains('127.0.0.0/8', host) || contains('::1', host);
/** A block so large that it stands for the whole Internet, or a good part of it. */
const isVast = (address) => Number(address.split('/')[1]) < 8;
const sorted = (items) => [...new Set(items)].sort().join();
const scopeKey = (scope) => `${sorted(scope.ports)} ${sorted(scope.addresses)}`;
function intersect(a, b, meet = (x, y) => x === y) {
    return a.length === 0 || b.length === 0 || a.some((x) => b.some((y) => meet(x, y)));
}
/** Whether some packet is in both scopes. */
const overlap = (a, b) => intersect(a.interfaces, b.interfaces) &&
    intersect(a.ports, b.ports) &&
    intersect(a.addresses, b.addresses, (x, y) => contains(x, y) || contains(y, x));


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


/***/ }),

/***/ 49582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ PROBES),
  u: () => (/* binding */ probeSchema)
});

// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/model/experiment.ts
var experiment = __webpack_require__(82562);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/probes/define.ts



// Nothing that a criterion could read as an operator.
const define_name = (0,fields/* matching */.wC)('a name without < > = or !', /^[^<>=!≤≥≠\n]+$/);
function defineProbe(definition) {
    const shape = { name: define_name.optional().describe('Default: its type'), ...definition.shape };
    const schema = (0,fields/* keys */.HP)({ type: fields/* line */.n8, ...shape }).transform((parsed) => {
        const given = parsed;
        const type = given.type.toLowerCase();
        return { ...definition.build(parsed), name: given.name?.replace(/\s+/g, ' ') ?? type, type };
    });
    return { ...definition, shape, schema };
}
const rate = (0,units/* perSecond */.Ed)(0.01, experiment/* MAX_REQUEST_RATE */.W).prefault(50).describe('Requests a second');
const timeout = (0,units/* duration */.p0)(1, 300_000).prefault('2s').describe('A request that takes longer has failed');
const interval = (0,units/* duration */.p0)(100, 3_600_000).prefault('1s').describe('The time between two samples');
const headerValue = (0,fields/* scalar */.d_)('text', { type: ['string', 'number', 'boolean'] }, (value) => {
    // The value is not repeated, since it may be a secret.
    if (/[^\t\x20-\x7e\xa0-\xff]/.test(value.trim()))
        throw new fields/* BadValue */.FQ('holds a character that a header cannot carry.');
    return value.trim();
});
const headers = (0,fields/* map */.Tj)(headerValue)
    .refine((given) => Object.keys(given).every((key) => /^[\w!#$%&'*+.^`|~-]+$/.test(key)), 'has a name that is not a header name.')
    .optional()
    .describe('Never written to a log or report');

;// CONCATENATED MODULE: ./src/probes/command.ts


const command = defineProbe({
    use: 'Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.',
    kind: 'request',
    shape: { run: fields/* text */.Qq.describe('Run by `sh -e`'), interval: interval, timeout: timeout },
    build: ({ run, interval, timeout }) => ({
        kind: 'request',
        rate: 1000 / interval,
        timeout,
        open: (surroundings) => Promise.resolve({
            send(done) {
                const script = surroundings.launch(run);
                const stop = () => void script.stop(0);
                void script.exited.then((status) => (done(status === 0 ? undefined : `exit status ${status}`), stop()));
                return stop;
            },
            close() { },
        }),
    }),
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/probes/http.ts






const http_status = (0,fields/* matching */.wC)('a status such as 200 or 2xx', /^[1-5](\d\d|xx)$/i);
const statuses = schemas/* preprocess */.vkY((value) => (Array.isArray(value) ? value : [value]), (0,fields/* list */.p_)(http_status, { min: 1 }))
    .meta({ type: ['array', 'string', 'integer'] });
const body = schemas/* preprocess */.vkY((value) => (typeof value === 'object' ? JSON.stringify(value) : value), fields/* text */.Qq)
    .meta({ type: ['string', 'number', 'boolean', 'object', 'array'] });
const shape = {
    url: fields/* httpUrl */.q3.describe('Redirects are not followed'),
    method: (0,fields/* oneOf */.yL)(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']).prefault('GET'),
    headers: headers,
    body: body.optional().describe('Text, or a map or list to send as JSON'),
    rate: rate,
    timeout: timeout,
    expect: (0,fields/* keys */.HP)({ status: statuses.optional(), body: fields/* text */.Qq.optional() })
        .optional()
        .describe('`status` (one or a list, such as 200 or 2xx; default: below 400) and text that the `body` contains'),
    ca: fields/* text */.Qq.optional().describe('A PEM certificate to trust, or the path of one'),
    insecure: fields/* flag */.Jt.prefault(false).describe("Do not check the server's certificate"),
};
// Shorter than the idle timeout of common servers, so that a request never races the close of its connection.
const KEEP_ALIVE = 1500;
async function certificate(ca, cwd) {
    if (ca === undefined || ca.includes('-----BEGIN'))
        return ca;
    return (0,promises_.readFile)((0,external_node_path_.resolve)(cwd, ca), 'utf8').catch((error) => {
        throw new errors/* ChaosError */.Nj(`Cannot read the probe's ca: ${(0,errors/* messageOf */.bD)(error)}`, 'Give the path of a PEM file.');
    });
}
function requestOf({ url, method, headers = {}, body }) {
    const { pathname, search, username, password } = new URL(url);
    const login = Buffer.from(unescape(`${username}:${password}`), 'latin1').toString('base64');
    const all = {
        'user-agent': 'chaos-action',
        ...((username || password) && { authorization: `Basic ${login}` }),
        ...(/^[[{]/.test(body ?? '') && { 'content-type': 'application/json' }),
        ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    };
    return { path: pathname + search, method, headers: Object.entries(all).flat(), body };
}
async function http_open(params, cwd) {
    const { buildConnector, Client } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19));
    const { origin } = new URL(params.url);
    const request = requestOf(params);
    const tls = { ca: await certificate(params.ca, cwd), rejectUnauthorized: !params.insecure };
    const connect = buildConnector({ ...tls, timeout: params.timeout });
    const options = { connect, headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: KEEP_ALIVE };
    const expected = params.expect?.status && new RegExp(params.expect.status.join('|').replace(/x/gi, '.'));
    const needle = params.expect?.body === undefined ? undefined : Buffer.from(params.expect.body);
    // A connection for each request in flight, so that none waits behind another. The last one freed is used first.
    const idle = [];
    return {
        send(done) {
            const client = idle.pop() ?? new Client(origin, options);
            let error;
            let unmatched = needle?.subarray(0, 0);
            client.dispatch(request, {
                onConnect() { },
                onHeaders(code) {
                    error = (expected ? expected.test(String(code)) : code < 400) ? undefined : `status ${code}`;
                    return true;
                },
                onData(chunk) {
                    if (!needle || !unmatched)
                        return true;
                    const seen = Buffer.concat([unmatched, chunk]);
                    unmatched = seen.includes(needle) ? undefined : seen.subarray(-needle.length);
                    return true;
                },
                onComplete() {
                    idle.push(client);
                    done(error ?? (unmatched && 'the body lacks the expected text'));
                },
                onError(cause) {
                    if (!client.destroyed)
                        idle.push(client);
                    const code = (0,errors/* codeOf */.$N)(cause);
                    done(code === undefined || code.startsWith('UND_') ? cause.message : code);
                },
            });
            return () => void client.destroy();
        },
        close: () => idle.splice(0).forEach((client) => void client.destroy()),
    };
}
const http = defineProbe({
    use: 'Sends requests at a fixed rate.',
    kind: 'request',
    shape,
    build: (params) => ({
        kind: 'request',
        rate: params.rate,
        timeout: params.timeout,
        host: new URL(params.url).hostname.replace(/^\[|\]$/g, ''),
        open: ({ cwd }) => http_open(params, cwd),
    }),
});

;// CONCATENATED MODULE: ./src/probes/prometheus.ts




const DEFAULT_LAG = 15_000;
const TIMEOUT = 5000;
const RANGE_UNITS = {
    ms: 1,
    s: 1000,
    m: 60_000,
    h: 3_600_000,
    d: units/* DAY */.d_,
    w: 7 * units/* DAY */.d_,
    y: 365 * units/* DAY */.d_,
};
function longestRange(query) {
    const code = query.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|`[^`]*`/g, '');
    const lengths = [...code.matchAll(/\[\s*(\w+)/g)].map(([, range = '']) => [...range.matchAll(/(\d+)(ms|[smhdwy]?)/g)].reduce((sum, [, n, unit]) => sum + Number(n) * (RANGE_UNITS[unit || 's'] ?? 0), 0));
    return Math.max(0, ...lengths) || undefined;
}
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/.source;
const LABELS = `\\{(?:${STRING}|[^}"'\`])*\\}`;
// Strings, comments, ranges, label lists, functions and numbers are matched only so that they are skipped.
const SKIPPED = /#.*|\[[^\]]*\]|(?:by|without|on|ignoring|group_left|group_right)\s*\([^)]*\)|\w+(?=\s*\(|\s+(?:by|without)\b)|\d[\w.]*/
    .source;
const TOKEN = new RegExp(`${STRING}|${SKIPPED}|([a-z_:][\\w:]*(?:\\s*${LABELS})?|${LABELS})`, 'gi');
const KEYWORD = /^(and|or|unless|bool|offset|atan2|group_left|group_right|inf|nan)$/i;
/** The series selectors that a query reads. */
const selectorsIn = (query) => [...new Set([...query.matchAll(TOKEN)].flatMap((match) => match[1] ?? []))].filter((word) => !KEYWORD.test(word));
function valuesOf(data) {
    let points;
    if (data.resultType === 'vector')
        points = data.result.map((series) => series.value ?? [0, 'NaN']);
    else if (data.resultType === 'matrix')
        points = data.result.flatMap((series) => series.values ?? [[0, 'NaN']]);
    else
        points = [data.result];
    // JSON has no infinity, and the result is JSON.
    const infinite = { '+Inf': Number.MAX_VALUE, '-Inf': -Number.MAX_VALUE };
    return points.map(([, value]) => infinite[value] ?? Number(value.trim() || NaN));
}
const prometheus = defineProbe({
    use: "Runs a PromQL query. The probe's name is its metric.",
    kind: 'gauge',
    shape: {
        query: fields/* text */.Qq.describe('An instant query with a result of any type'),
        url: fields/* httpUrl */.q3.optional().describe('Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`'),
        interval: interval,
        headers: headers,
        on_empty: (0,fields/* oneOf */.yL)(['no_data', 'zero']).prefault('no_data').describe('What a result with no series means'),
        lag: (0,units/* duration */.p0)(0, units/* DAY */.d_)
            .optional()
            .describe("How long a phase runs before samples count. Default: the query's longest range, else 15s"),
    },
    build: ({ query, url, interval, headers, on_empty, lag }) => ({
        kind: 'gauge',
        unit: 'number',
        interval,
        lag: lag ?? longestRange(query) ?? DEFAULT_LAG,
        async open({ env, monitoringUrl }) {
            const base = fields/* httpUrl */.q3.safeParse(url ?? monitoringUrl ?? (env.CHAOS_MONITORING_URL || 'http://localhost:9090'));
            if (!base.success)
                throw (0,errors/* invalid */.Gq)('The monitoring URL is not a URL.', 'Start it with http:// or https://.');
            const endpoint = new URL(base.data);
            endpoint.pathname = `${endpoint.pathname.replace(/\/+$/, '')}/api/v1/query`;
            const { default: axios } = await __webpack_require__.e(/* import() */ 789).then(__webpack_require__.bind(__webpack_require__, 89789));
            async function ask(params, signal) {
                const options = { params: { query, ...params }, headers, signal, timeout: TIMEOUT, validateStatus: null };
                const { status, data } = await axios
                    .get(endpoint.href, { ...options, maxContentLength: 32 * 2 ** 20 })
                    .catch((error) => Promise.reject(new Error(`cannot reach ${endpoint.host}: ${(0,errors/* messageOf */.bD)(error)}`)));
                if (status === 200 && (0,fields/* isRecord */.u4)(data) && (0,fields/* isRecord */.u4)(data.data))
                    return valuesOf(data.data);
                const said = (0,fields/* isRecord */.u4)(data) && typeof data.error === 'string' ? data.error : 'check the URL and the headers';
                throw new Error(`${endpoint.host} answered ${status} without a result: ${said}`);
            }
            return async (since, signal) => {
                // Prometheus looks back five minutes, so an answer can predate the fault: ask how old its inputs are.
                const time = Date.now() / 1000;
                const [all, ...oldest] = await Promise.all([
                    ask({ time }, signal),
                    ...(since === undefined ? [] : selectorsIn(query)).map((selector) => ask({ time, query: `min(timestamp(${selector}))` }, signal)),
                ]);
                if (all.length === 0 && on_empty === 'zero')
                    return { values: [0] };
                if (all.length === 0)
                    throw new Error('the query matches no series: correct it, or set `on_empty: zero`');
                return { values: all, stale: oldest.flat().some((taken) => taken < time - (since ?? 0) / 1000) };
            };
        },
    }),
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/probes/tcp.ts




const tcp = defineProbe({
    use: 'Opens a connection, and closes it.',
    kind: 'request',
    shape: { address: fields/* endpoint */.sR.describe('host:port'), rate: rate, timeout: timeout },
    build: ({ address, rate, timeout }) => ({
        kind: 'request',
        rate,
        timeout,
        host: address.host,
        connectsTo: address.port,
        open: () => Promise.resolve({
            send(done) {
                const socket = (0,external_node_net_.connect)(address, () => (done(), socket.destroy()));
                socket.on('error', (error) => done((0,errors/* codeOf */.$N)(error) ?? error.message));
                return () => socket.destroy();
            },
            close() { },
        }),
    }),
});

;// CONCATENATED MODULE: ./src/probes/registry.ts





const PROBES = new Map([
    ['http', http],
    ['tcp', tcp],
    ['command', command],
    ['prometheus', prometheus],
]);
const probeSchema = (0,fields/* tagged */.VK)(new Map([...PROBES].map(([type, { schema }]) => [type, schema])));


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
