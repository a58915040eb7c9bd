export const id = 220;
export const ids = [220];
export const modules = {

/***/ 76446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ READY_PODS),
/* harmony export */   Jn: () => (/* binding */ parseCriterion),
/* harmony export */   KI: () => (/* binding */ HOST_GAUGES),
/* harmony export */   LF: () => (/* binding */ limitOf),
/* harmony export */   Xf: () => (/* binding */ quantileOf),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   we: () => (/* binding */ OPERATORS),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18766);
// The grammar: [probe.]metric OP value [during|after]


const OPERATORS = ['<', '<=', '>', '>=', '=='];
const REQUEST_METRICS = {
    error_rate: 'fraction',
    availability: 'fraction',
    errors: 'number',
    timeouts: 'number',
    throughput: 'per_second',
    latency_avg: 'ms',
    latency_max: 'ms',
    latency_p95: 'ms',
    recovery_time: 'ms',
};
const HOST_GAUGES = {
    'host.cpu': 'fraction',
    'host.memory': 'fraction',
    'host.oom_kills': 'number',
};
const READY_PODS = 'pods.ready';
const SPELLINGS = { '≤': '<=', '=<': '<=', '≥': '>=', '=>': '>=', '=': '==' };
const EXAMPLE = 'Write it like "latency_p95 < 500ms" or "error_rate < baseline + 1% after".';
/** The quantile that latency_pNN names: p95, p99.9, or p999 for short. */
function quantileOf(metric) {
    const digits = /^latency_p(\d{1,2}(?:\.\d+)?|99\d+)$/.exec(metric)?.[1];
    if (digits === undefined)
        return undefined;
    return (/^99\d+$/.test(digits) ? Number(`0.${digits}`) : (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePercent */ .lo)(digits)) || undefined;
}
function unitOf(metric) {
    if (quantileOf(metric))
        return 'ms';
    return Object.hasOwn(REQUEST_METRICS, metric) ? REQUEST_METRICS[metric] : undefined;
}
function parseSubject(name, known) {
    const [, base = name, statistic] = /^(.*)\.(avg|min|max)$/i.exec(name) ?? [];
    const host = Object.entries(HOST_GAUGES).find(([gauge]) => gauge === base.toLowerCase());
    const gauge = host?.[0] ?? known.gauges.find((candidate) => candidate === base);
    if (gauge !== undefined) {
        const chosen = ['avg', 'min', 'max'].find((word) => word === statistic?.toLowerCase());
        return { subject: { kind: 'gauge', gauge, statistic: chosen ?? 'worst' }, unit: host?.[1] ?? 'number' };
    }
    const [, probe, word = name] = /^(?:(.+)\.)?([a-z][^.]*(?:\.\d+)?)$/i.exec(name) ?? [];
    const metric = word.toLowerCase();
    const unit = unitOf(metric);
    if (!unit) {
        const metrics = [...Object.keys(REQUEST_METRICS), ...Object.keys(HOST_GAUGES), ...known.gauges];
        const near = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(name, metrics) || (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(metric, metrics) || (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(`latency_${metric}`, metrics);
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${name}" is not a metric.${near} The metrics are ${metrics.join(', ')}.`);
    }
    if (probe !== undefined && !known.requests.includes(probe)) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`there is no http, tcp or command probe named "${probe}".${(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(probe, known.requests)}`);
    }
    return { subject: { kind: 'request', metric, probe }, unit };
}
function parseAmount(value, subject, unit) {
    const metric = subject.kind === 'request' ? subject.metric : undefined;
    if (unit === 'ms')
        return metric === 'recovery_time' ? (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDuration */ .E9)(value) : (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parseLatency */ .Cb)(value);
    if (unit === 'per_second')
        return (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePerSecond */ .T_)(value);
    if (unit === 'fraction') {
        const share = (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePercent */ .lo)(value);
        if (share > 1)
            throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`${value} is more than 100%.`);
        if (share === 0 || value.includes('%'))
            return share;
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`${value} has no unit and is ambiguous: write a percentage, such as 1%.`);
    }
    if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(value))
        return Number(value);
    if (subject.kind === 'gauge' && !(subject.gauge in HOST_GAUGES)) {
        // Prometheus keeps ratios as fractions, times in seconds and sizes in bytes.
        if (value.endsWith('%'))
            return (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePercent */ .lo)(value);
        if (/\d\s*([kmgt]i?)?b$/i.test(value))
            return (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBytes */ .z_)(value);
        if (/\d\s*m?s$/i.test(value))
            return (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDuration */ .E9)(value) / 1000;
    }
    throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${value}" is not a number.`);
}
function parseBound(value, subject, unit) {
    if (!/baseline/i.test(value))
        return { plus: parseAmount(value, subject, unit) };
    const match = /^(?:(\d+(?:\.\d+)?) ?[x×*] ?)?baseline(?: ?([+-]) ?(.+))?$/i.exec(value);
    if (!match)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${value}" is not a relative limit: write "2x baseline" or "baseline + 50ms".`);
    const [, times = '1', sign, amount] = match;
    const metric = subject.kind === 'request' ? subject.metric : subject.gauge;
    if (metric === 'recovery_time')
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ('recovery_time has no baseline: write "recovery_time < 5s".');
    if (Number(times) !== 1 && ['error_rate', 'errors', 'timeouts', 'host.oom_kills'].includes(metric)) {
        const margin = metric === 'error_rate' ? '1%' : '5';
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`the baseline of ${metric} is usually 0, and so is any multiple: write "baseline + ${margin}".`);
    }
    const plus = amount === undefined ? 0 : parseAmount(amount, subject, unit);
    return { times: Number(times), plus: sign === '-' ? -plus : plus };
}
function parseCriterion(source, known) {
    const text = source.trim().replace(/\s+/g, ' ');
    const match = /^(.*?) ?(!?[<>=≤≥≠]+) ?(.*?)(?: (during|after))?$/i.exec(text);
    if (!match) {
        const first = text.split(/[ :]/)[0] ?? '';
        const word = first.replace(/^.+\.(?=[a-z])/i, '');
        // "Errors are logged" is a sentence; "errors below 5" and "Error_rate low" are criteria gone wrong.
        const isMetric = unitOf(word.includes('_') ? word.toLowerCase() : word) ?? Object.hasOwn(HOST_GAUGES, first);
        if (isMetric || known.gauges.includes(first))
            throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${text}" has no operator. ${EXAMPLE}`);
        return { text };
    }
    const [, name = '', symbol = '', value = '', phase] = match;
    const operator = OPERATORS.find((candidate) => candidate === symbol) ?? SPELLINGS[symbol];
    if (!operator)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${symbol}" is not an operator: use one of ${OPERATORS.join(' ')}.`);
    if (!name || !value)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${text}" is not a whole criterion. ${EXAMPLE}`);
    const { subject, unit } = parseSubject(name, known);
    const bound = parseBound(value, subject, unit);
    return { text, subject, unit, operator, bound, phase: phase?.toLowerCase() === 'after' ? 'after' : 'during' };
}
/** A criterion that is watched while the run goes on: a stop condition fires when it holds, a guardrail when not. */
function parseCondition(source, known, firesWhen) {
    const condition = parseCriterion(source, known);
    if (!condition.subject)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${source}" cannot be measured. Write it like "error_rate > 25%".`);
    const { subject, phase, operator } = condition;
    if (phase === 'after' || (subject.kind === 'request' && subject.metric === 'recovery_time')) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${source}" is known only after the faults, so it cannot stop them: make it a success criterion.`);
    }
    if (subject.kind === 'request' && operator === '==') {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${source}" would have to be hit exactly: use <, <=, > or >=.`);
    }
    const moreIsBetter = subject.kind === 'request' && ['availability', 'throughput'].includes(subject.metric);
    if (subject.kind === 'request' && (operator.startsWith('>') === firesWhen) === moreIsBetter) {
        const role = firesWhen ? 'A stop condition says what is too bad to go on' : 'A guardrail says what must hold';
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${source}" would stop a healthy service. ${role}: turn the operator round.`);
    }
    return condition;
}
function holds(value, operator, limit) {
    if (operator === '==')
        return value === limit;
    if (value === limit)
        return operator.endsWith('=');
    return operator.startsWith('<') ? value < limit : value > limit;
}
const limitOf = ({ bound }, baseline) => bound.times === undefined ? bound.plus : baseline * bound.times + bound.plus;


/***/ }),

/***/ 87206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   H_: () => (/* binding */ asChaosError),
/* harmony export */   Nj: () => (/* binding */ ChaosError),
/* harmony export */   QH: () => (/* binding */ aborted),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   o9: () => (/* binding */ InvalidInput)
/* harmony export */ });
/** Whatever ends a run early: what happened, what to do next, and the verdict that follows. */
class ChaosError extends Error {
    hint;
    kind;
    verdict;
    constructor(message, hint, { kind = 'user_fixable', verdict = 'error' } = {}) {
        super(message);
        this.hint = hint;
        this.kind = kind;
        this.verdict = verdict;
    }
    get problem() {
        return { message: this.message, hint: this.hint, kind: this.kind };
    }
}
/** Mistakes in the user's files or flags, reported together. */
class InvalidInput extends ChaosError {
    problems;
    constructor(problems) {
        super(problems[0]?.message ?? 'Invalid input.', problems[0]?.hint ?? '', { verdict: 'invalid' });
        this.problems = problems;
    }
}
const invalid = (message, hint) => new InvalidInput([{ message, hint, kind: 'user_fixable' }]);
const aborted = (why) => new ChaosError(why, 'Run it again when you are ready.', { kind: 'retryable', verdict: 'aborted' });
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
const codeOf = (error) => error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
function asChaosError(error) {
    if (error instanceof ChaosError)
        return error;
    const hint = 'This looks like a bug in chaos-action: please report it with this message.';
    return new ChaosError(`Unexpected failure: ${messageOf(error)}`, hint, { kind: 'fatal' });
}
const problemsOf = (error) => error instanceof InvalidInput ? error.problems : [error.problem];


/***/ }),

/***/ 75140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   FQ: () => (/* binding */ BadValue),
/* harmony export */   HP: () => (/* binding */ keys),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Oh: () => (/* binding */ port),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   T1: () => (/* binding */ pattern),
/* harmony export */   Tj: () => (/* binding */ map),
/* harmony export */   Uy: () => (/* binding */ textAs),
/* harmony export */   VK: () => (/* binding */ tagged),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   n9: () => (/* binding */ anyCase),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   q3: () => (/* binding */ httpUrl),
/* harmony export */   sR: () => (/* binding */ endpoint),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
// The building blocks of every file format. A variable always expands to text, so each scalar is read from text.


/** Thrown by a value's parser; the message says what is allowed. */
class BadValue extends Error {
}
const VARIABLE = '\\$\\{.+\\}';
/** A JSON Schema pattern for the whole of a value, or for any text that holds a variable. */
const pattern = (body) => `^\\s*(${body})\\s*$|${VARIABLE}`;
/** JSON Schema patterns have no flags, so case is spelt out. */
const anyCase = (word) => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
function suggest(word, known) {
    if (known.length === 0)
        return '';
    const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word.toLowerCase(), known);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), near.toLowerCase()) <= Math.max(2, word.length / 3)
        ? ` Did you mean "${near}"?`
        : '';
}
function scalar(expected, json, parse) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()
        .transform((value, context) => {
        try {
            if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
                return parse(String(value));
            }
            if (value === undefined)
                throw new BadValue(`is required: give ${expected}.`);
            const found = value === null ? 'empty' : Array.isArray(value) ? 'a list' : 'a map';
            throw new BadValue(`must be ${expected}, but is ${found}. Quote text that holds ": ".`);
        }
        catch (error) {
            if (!(error instanceof BadValue))
                throw error;
            context.issues.push({ code: 'custom', message: error.message, input: value });
            return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
        }
    })
        .meta(json);
}
/** Text that a function checks and converts. */
function textAs(expected, parse, maxLength = 4096) {
    return scalar(expected, { type: ['string', 'number', 'boolean'], minLength: 1, maxLength }, (value) => {
        if (value.trim() === '')
            throw new BadValue(`is empty: give ${expected}.`);
        if (value.length > maxLength)
            throw new BadValue(`is longer than ${maxLength} characters.`);
        if (value.includes('\0'))
            throw new BadValue('holds a NUL character: remove it.');
        return parse(value);
    });
}
const text = textAs('some text', (value) => value, 65_536);
const line = textAs('one line of text', (value) => {
    if (/[\r\n]/.test(value.trim()))
        throw new BadValue('must be one line of text.');
    return value.trim();
});
function matching(expected, shape) {
    return textAs(expected, (value) => {
        if (!shape.test(value.trim()))
            throw new BadValue(`"${value}" is not ${expected}.`);
        return value.trim();
    });
}
const httpUrl = textAs('an http:// or https:// URL', (value) => {
    // The value is not repeated, since it may hold a password.
    const url = URL.canParse(value.trim()) ? new URL(value.trim()) : undefined;
    if (!url || !/^https?:$/.test(url.protocol))
        throw new BadValue('must be a URL that starts with http:// or https://.');
    return url.href;
});
const YES = ['true', 'yes', 'on'];
const NO = ['false', 'no', 'off'];
const flag = scalar('true or false', { type: ['boolean', 'string'], pattern: pattern([...YES, ...NO].map(anyCase).join('|')) }, (value) => {
    const word = value.trim().toLowerCase();
    if (![...YES, ...NO].includes(word))
        throw new BadValue(`must be true or false, not "${value}".`);
    return YES.includes(word);
});
function integer(minimum, maximum) {
    const expected = `a whole number from ${minimum} to ${maximum}`;
    return scalar(expected, { type: ['integer', 'string'], minimum, maximum, pattern: pattern('\\d+(\\.0+)?') }, (value) => {
        const number = /^\s*\d+(\.0+)?\s*$/.test(value) ? Number(value) : NaN;
        if (!(number >= minimum && number <= maximum))
            throw new BadValue(`must be ${expected}, not "${value}".`);
        return number;
    });
}
const port = integer(1, 65_535);
function oneOf(choices) {
    const expected = `one of ${choices.join(', ')}`;
    const spellings = choices.map((choice) => anyCase(choice.toLowerCase())).join('|');
    return scalar(expected, { anyOf: [{ enum: [...choices] }, { type: 'string', pattern: pattern(spellings) }] }, (value) => {
        const choice = choices.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase());
        if (!choice)
            throw new BadValue(`must be ${expected}, not "${value}".${suggest(value, choices)}`);
        return choice;
    });
}
function list(item, { min = 0, max = 500 } = {}) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item, { error: 'must be a list: write [a, b], or one "- item" on each line.' })
        .min(min, { error: `needs at least ${min} item.` })
        .max(max, { error: `has more than the limit of ${max} items.` });
}
const map = (value) => zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value, { error: 'must be a map of "name: value" pairs.' });
/** A map with these keys and no others. For an unknown key the issue's message lists the known ones. */
function keys(shape) {
    const known = Object.keys(shape).join(', ');
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => {
            if (issue.code === 'unrecognized_keys')
                return known;
            return `${issue.input === undefined ? 'is required:' : 'must be'} a map with the keys ${known}.`;
        },
    });
}
/** One of several maps, told apart by `type`. Unlike a union, it reports the mistakes of that type alone. */
function tagged(variants, unknownType = (type) => suggest(type, [...variants.keys()])) {
    const types = `The types are ${[...variants.keys()].join(', ')}.`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().transform((input, context) => {
        const type = isRecord(input) && typeof input.type === 'string' ? input.type.trim().toLowerCase() : undefined;
        const parsed = variants.get(type ?? '')?.safeParse(input);
        if (parsed?.success)
            return parsed.data;
        if (parsed)
            context.issues.push(...parsed.error.issues);
        else if (type === undefined)
            context.issues.push({ code: 'custom', input, message: `needs a \`type\`. ${types}` });
        else
            context.issues.push({
                code: 'custom',
                input,
                path: ['type'],
                message: `"${type}" is not a type.${unknownType(type) || ` ${types}`}`,
            });
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    });
}
function parseEndpoint(value) {
    const match = /^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(value.trim());
    const number = Number(match?.[3]);
    if (!match || number < 1 || number > 65_535) {
        throw new BadValue(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${value.replace(/.*@/, '')}".`);
    }
    return { host: match[1] ?? match[2] ?? '', port: number };
}
const endpoint = textAs('host:port', parseEndpoint);
const formatEndpoint = ({ host, port }) => `${host.includes(':') ? `[${host}]` : host}:${port}`;
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);


/***/ }),

/***/ 12960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ MEASURED_PHASES),
/* harmony export */   FD: () => (/* binding */ resultSchema),
/* harmony export */   I$: () => (/* binding */ exitCode),
/* harmony export */   QZ: () => (/* binding */ worst),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   bk: () => (/* binding */ VERDICTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _criterion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76446);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18766);
// result.json. Every report is rendered from it alone. Times are milliseconds and rates are fractions.



/** Worst first. */
const EXIT_CODES = {
    error: 5,
    aborted: 130,
    invalid: 2,
    blocked: 3,
    failed: 1,
    inconclusive: 4,
    passed: 0,
    planned: 0,
};
const VERDICTS = Object.keys(EXIT_CODES);
const worst = (verdicts) => VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'invalid';
/** An allowed verdict must not hide a milder one that is not allowed. */
function exitCode({ verdict, experiments }, allow = []) {
    const verdicts = [verdict, ...experiments.map((experiment) => experiment.verdict)];
    return EXIT_CODES[worst(['passed', ...verdicts.filter((one) => !allow.includes(one))])];
}
const PHASES = ['preflight', 'ready', 'warmup', 'baseline', 'during', 'recovery', 'after'];
const MEASURED_PHASES = ['baseline', 'during', 'after'];
const verdict = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(VERDICTS);
const maybe = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional();
const interval = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).describe('95% interval');
const offset = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().describe('Milliseconds since the probes started');
const byPhase = (value) => ({
    baseline: value.optional(),
    during: value.optional(),
    after: value.optional(),
});
const problem = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    hint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['retryable', 'user_fixable', 'fatal']),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: maybe,
    column: maybe,
});
const violation = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    hint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    limit: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).optional(),
    value: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]).optional(),
});
const placement = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What claimed or detected it') });
const fault = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What was asked, in a few words'),
    targets: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('The machines, containers or pods that were picked'),
    mechanism: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    commands: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('What applies the fault, plumbing included'),
    undo: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    landed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    removed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().describe('True when a read-back shows nothing in place, or nothing was applied'),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    start: offset.optional(),
    end: offset.optional(),
});
const requests = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    samples: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    timeouts: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    error_rate: maybe,
    throughput: maybe,
    latency_avg: maybe,
    latency_p50: maybe,
    latency_p95: maybe,
    latency_p99: maybe,
    latency_max: maybe,
    intervals: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), interval).describe('For error_rate, latency_p50, latency_p95 and latency_p99'),
    top_error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const probe = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    recovery_time: maybe,
    lag_p99: maybe.describe("How late the prober started requests; not part of the service's latency"),
    ...byPhase(requests),
    timeline: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ time: offset, error_rate: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), latency_p50: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), latency_p95: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
});
const metric = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    unit: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_units_js__WEBPACK_IMPORTED_MODULE_1__/* .UNITS */ .QN),
    ...byPhase(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ samples: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), min: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), avg: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), max: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
    timeline: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ time: offset, min: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), max: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
});
const checkRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'timed_out', 'not_started', 'interrupted']),
    exit_code: maybe,
    duration: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The end of what it printed'),
});
const criterion = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['met', 'missed', 'inconclusive', 'manual']),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The check that this criterion stands for'),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .optional()
        .describe('The probe or metric that decided it: the worst one, when several must meet it'),
    metric: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The request metric, such as latency_p95'),
    phase: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['during', 'after']).optional(),
    unit: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_units_js__WEBPACK_IMPORTED_MODULE_1__/* .UNITS */ .QN).optional(),
    operator: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .OPERATORS */ .we).optional(),
    limit: maybe,
    observed: maybe,
    interval: interval.optional(),
    ...byPhase(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
    note: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const experiment = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    verdict,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    error: problem.optional(),
    policy: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        decision: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['allowed', 'refused', 'undecided']),
        environments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(placement),
        approvals: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        pending: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(violation).describe('In a plan: the consent that a run will need'),
    }),
    violations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(violation),
    faults: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(fault),
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(PHASES), start: offset, end: offset })),
    recovery_time: maybe,
    probes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(probe),
    metrics: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(metric).describe("Prometheus probes, the host's figures and Ready pods"),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), baseline: checkRun.optional(), during: checkRun.optional() })),
    criteria: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(criterion),
    warnings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const comparison = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    score: maybe.describe('The score of the newest earlier result'),
    mttr_reduction: maybe,
    experiments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        verdict,
        recovery_time: maybe,
        criteria: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(criterion.pick({ text: true, status: true, observed: true })),
    }))
        .describe('The newest earlier outcome of each experiment that is in both'),
    trend: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ started_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), verdict, score: maybe, recovery_time: maybe })),
});
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    verdict,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable().describe('0 to 100; null when nothing was judged'),
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    duration: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(problem).describe('What kept the whole suite from running'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    experiments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(experiment),
    comparison: comparison.optional(),
});


/***/ }),

/***/ 18766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Cb: () => (/* binding */ parseLatency),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   Ed: () => (/* binding */ perSecond),
/* harmony export */   Ej: () => (/* binding */ size),
/* harmony export */   Fl: () => (/* binding */ formatValue),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   MB: () => (/* binding */ MB),
/* harmony export */   QN: () => (/* binding */ UNITS),
/* harmony export */   T_: () => (/* binding */ parsePerSecond),
/* harmony export */   Xq: () => (/* binding */ formatSize),
/* harmony export */   ZK: () => (/* binding */ latency),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   cY: () => (/* binding */ formatBits),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   l9: () => (/* binding */ formatPercent),
/* harmony export */   lo: () => (/* binding */ parsePercent),
/* harmony export */   oe: () => (/* binding */ bandwidth),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   z3: () => (/* binding */ formatBytes),
/* harmony export */   z_: () => (/* binding */ parseBytes)
/* harmony export */ });
/* unused harmony export bytes */
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75140);
// Inside the product, times are milliseconds, sizes are bytes, bandwidth is bits a second and shares are fractions.

const spelt = (factor, names) => Object.fromEntries(names.split(' ').map((n) => [n, factor]));
const TIME = {
    ...spelt(0.001, 'us µs μs'),
    ...spelt(1, 'ms msec msecs millis millisecond milliseconds'),
    ...spelt(1000, 's sec secs second seconds'),
    ...spelt(60_000, 'm min mins minute minutes'),
    ...spelt(3_600_000, 'h hr hrs hour hours'),
    ...spelt(86_400_000, 'd day days'),
};
const MB = 2 ** 20;
// As in stress-ng, Docker and free(1), MB and MiB both mean 2^20 bytes.
const BYTES = {
    ...spelt(1, 'b byte bytes'),
    ...spelt(2 ** 10, 'k kb ki kib'),
    ...spelt(MB, 'm mb mi mib'),
    ...spelt(2 ** 30, 'g gb gi gib'),
    ...spelt(2 ** 40, 't tb ti tib'),
};
const BITS = {
    ...spelt(1, 'bit bps bit/s'),
    ...spelt(1e3, 'kbit kbps kbit/s'),
    ...spelt(1e6, 'mbit mbps mbit/s'),
    ...spelt(1e9, 'gbit gbps gbit/s'),
};
const NUMBER = '(?:\\d+(?:\\.\\d+)?|\\.\\d+)';
const TERM = new RegExp(`(${NUMBER})\\s*([^\\d\\s.]*)\\s*`, 'y');
/** The sum of number-and-unit terms, where the unit '' is a bare number; undefined for anything else. */
function measure(value, units, terms = 1) {
    const source = value.trim().toLowerCase();
    let total = 0;
    TERM.lastIndex = 0;
    for (let count = 0; count < terms; count++) {
        const [, digits, unit = ''] = TERM.exec(source) ?? [];
        const factor = Object.hasOwn(units, unit) ? units[unit] : undefined;
        const last = TERM.lastIndex === source.length;
        if (digits === undefined || factor === undefined || (unit === '' && (count > 0 || !last)))
            return undefined;
        total += Number(digits) * factor;
        // Twelve digits drop binary noise, so that 99.9% is exactly 0.999.
        if (last)
            return Number.isInteger(total) ? total : Number(total.toPrecision(12));
    }
    return undefined;
}
function reject(value, expected) {
    const comma = /\d,\d/.test(value) ? ' Write numbers with a point and no separators.' : '';
    throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`"${value}" is not ${expected}.${comma}`);
}
const parseDuration = (value) => measure(value, { ...TIME, '': 1000 }, 4) ?? reject(value, 'a duration such as 500ms, 30s, 5m or 1m30s');
function parseLatency(value) {
    const bare = measure(value, { '': 1 });
    if (bare)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`${bare} has no unit and is ambiguous: write ${bare}ms or ${bare}s.`);
    return bare ?? measure(value, TIME, 4) ?? reject(value, 'a latency such as 200ms or 1.5s');
}
const parseBytes = (value) => Math.round(measure(value, BYTES) ?? reject(value, 'a size with a unit, such as 256MB or 1GiB'));
const parsePercent = (value) => measure(value, { '%': 0.01, '': 0.01 }) ?? reject(value, 'a percentage such as 25%');
const parsePerSecond = (value) => measure(value, spelt(1, ' /s /sec rps req/s')) ?? reject(value, 'a number of requests a second, such as 50');
const parseBits = (value) => Math.round(measure(value, BITS) ?? reject(value, 'a rate in bits a second, such as 512kbit or 1mbps'));
const round = (value) => String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
function formatDuration(ms) {
    if (Math.abs(ms) < 1000)
        return `${round(ms)}ms`;
    if (Math.abs(ms) < 60_000)
        return `${round(ms / 1000)}s`;
    const seconds = Math.round(ms / 1000);
    const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
    return Object.entries(parts).reduce((all, [unit, count]) => (count ? `${all}${count}${unit}` : all), '');
}
function scaled(value, base, names) {
    const power = names.findLastIndex((_, index) => index === 0 || Math.abs(value) >= base ** index);
    return `${round(value / base ** power)}${names[power]}`;
}
const formatBytes = (bytes) => scaled(bytes, 1024, ['B', 'KB', 'MB', 'GB', 'TB']);
const formatBits = (bits) => scaled(bits, 1000, ['bit', 'kbit', 'mbit', 'gbit']);
/** Keeps the digits that matter near 100%, so that 99.99% never reads as 100%. */
function formatPercent(share) {
    const percent = share * 100;
    if (percent > 90 && percent < 100)
        return `${Number((100 - Number((100 - percent).toPrecision(2))).toFixed(8))}%`;
    return `${round(percent)}%`;
}
const UNITS = ['ms', 'fraction', 'bytes', 'per_second', 'number'];
const FORMATS = {
    ms: formatDuration,
    fraction: formatPercent,
    bytes: formatBytes,
    per_second: (value) => `${round(value)}/s`,
    number: round,
};
const formatValue = (value, unit) => FORMATS[unit](value);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const term = (units) => `${NUMBER}\\s*(${Object.keys(units).map(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyCase */ .n9).join('|')})\\s*`;
function quantity(expected, shape, parse, format) {
    // Where a bare number is ambiguous, only 0 may go without a unit.
    const numbers = new RegExp((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .pattern */ .T1)(shape)).test('1') ? { minimum: 0 } : { minimum: 0, maximum: 0 };
    return (minimum, maximum) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)(expected, { type: ['string', 'number'], ...numbers, maxLength: 200, pattern: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .pattern */ .T1)(shape) }, (value) => {
        const number = parse(value);
        if (number >= minimum && number <= maximum)
            return number;
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`must be from ${format(minimum)} to ${format(maximum)}, not ${value}.`);
    });
}
const DAY = 86_400_000;
const duration = quantity('a duration such as 30s', `${NUMBER}|(${term(TIME)})+`, parseDuration, formatDuration);
const latency = quantity('a latency such as 200ms', `0+|(${term(TIME)})+`, parseLatency, formatDuration);
const bytes = quantity('a size such as 256MB', term(BYTES), parseBytes, formatBytes);
const bandwidth = quantity('a rate such as 1mbit', term(BITS), parseBits, formatBits);
const percent = quantity('a percentage such as 25%', `${NUMBER}\\s*%?`, parsePercent, formatPercent);
const perSecond = quantity('requests a second', `${NUMBER}\\s*[a-zA-Z/]*`, parsePerSecond, FORMATS.per_second);
const size = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .scalar */ .d_)('a size such as 256MB or 50%', { type: 'string', maxLength: 200, pattern: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .pattern */ .T1)(`${term(BYTES)}|${NUMBER}\\s*%`) }, (value) => {
    const amount = value.includes('%') ? { share: parsePercent(value) } : { bytes: parseBytes(value) };
    if (amount.share === undefined ? amount.bytes >= MB : amount.share > 0 && amount.share <= 1)
        return amount;
    throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .BadValue */ .FQ(`must be at least 1MB, or above 0% and at most 100%, not ${value}.`);
});
const bytesOf = (amount, whole) => 'bytes' in amount ? amount.bytes : Math.floor(amount.share * whole);
const formatSize = (amount) => 'bytes' in amount ? formatBytes(amount.bytes) : formatPercent(amount.share);


/***/ }),

/***/ 29073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ oneLine),
/* harmony export */   g: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Drops terminal sequences, and characters that are invisible, reorder text or are illegal in XML. */
const printable = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu, '');
const oneLine = (text) => printable(text).replace(/\s+/g, ' ').trim();


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gM: () => (/* binding */ renderVerdict),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   yM: () => (/* binding */ renderProblem),
/* harmony export */   yz: () => (/* binding */ renderExperiment)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12960);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29073);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
// For a terminal or a CI log.




/** The runner obeys `::command::` at the start of a line, and `##[command]` anywhere. */
const plain = (text) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g)(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
const LOOKS = {
    passed: ['✔', 'green'],
    met: ['✔', 'green'],
    failed: ['✘', 'red'],
    missed: ['✘', 'red'],
    error: ['✘', 'red'],
    invalid: ['✘', 'red'],
    blocked: ['■', 'yellow'],
    aborted: ['■', 'yellow'],
    inconclusive: ['?', 'yellow'],
    planned: ['○', 'cyan'],
    manual: ['○', 'cyan'],
};
const indent = (text, margin) => margin + (0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g)(text).replaceAll('\n', `\n${margin}`);
const line = (depth, text, style) => ({ text: indent(text, '  '.repeat(depth)), style });
const marked = (status, text) => line(1, `${LOOKS[status][0]} ${text}`, LOOKS[status][1]);
const aside = (text) => (text ? [line(2, text, 'dim')] : []);
const banner = (verdict, text) => line(0, (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)([`${LOOKS[verdict][0]} ${verdict.toUpperCase()}`, text], '  '), ['bold', LOOKS[verdict][1]]);
// Whole lines are made plain, since two harmless values can meet to form a command.
function print(paragraphs, color) {
    const paint = ({ text, style }) => color && style ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, plain(text), { validateStream: false }) : plain(text);
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)(paragraphs.map((lines) => lines.map(paint).join('\n')), '\n\n');
}
const renderProblem = (problem) => plain((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .position */ .G1)(problem), problem.message], ': '), problem.hint && indent(`hint: ${problem.hint}`, '  ')], '\n'));
const violation = (status, { type, message, hint }) => [
    marked(status, `${message} (${type})`),
    ...aside(hint && `hint: ${hint}`),
];
function criteriaTable(experiment) {
    const rows = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionRows */ .l_)(experiment);
    if (rows.length === 0)
        return [];
    const header = ['criterion', ..._model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .MEASURED_PHASES */ .CH, 'limit'];
    const body = rows.map(({ criterion, cells, limit }) => [criterion.text, ..._model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .MEASURED_PHASES */ .CH.map((phase) => cells[phase]), limit].map((cell) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(cell) || '-'));
    const width = (column) => Math.max(...[header, ...body].map((cells) => cells[column]?.length ?? 0));
    const align = (cells = []) => cells.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(column)))).join('   ');
    return [
        line(2, align(header), 'dim'),
        ...rows.flatMap(({ criterion: { status }, interval, note }, index) => [
            marked(status, align(body[index])),
            ...aside((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)([note, status !== 'met' && interval && `95% interval: ${interval}.`], ' ')),
        ]),
    ];
}
const steps = (label, commands) => commands.length > 0 ? [line(2, label, 'dim'), ...commands.map((command) => line(3, command))] : [];
const plan = (experiment) => [
    ...experiment.faults.map((fault) => [
        line(1, `${fault.type}: ${fault.summary} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .faultRoute */ .QR)(fault)}`, 'bold'),
        ...steps('would run:', fault.commands),
        ...steps('would undo with:', fault.undo),
    ]),
    (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .criterionRows */ .l_)(experiment).map(({ criterion }) => line(1, `Criterion: ${criterion.text}`)),
];
const findings = (experiment) => [
    criteriaTable(experiment),
    experiment.faults.flatMap((fault) => {
        const { status, text } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .faultState */ .s1)(fault);
        return [
            marked(status, `${fault.type}: ${fault.summary} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .faultRoute */ .QR)(fault)}`),
            ...aside((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .join */ .fj)([text, fault.evidence], ': ')),
            ...steps('undo:', fault.removed ? [] : fault.undo),
        ];
    }),
    ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .failedChecks */ .HH)(experiment).map(({ title, output }) => [
        line(1, title, 'bold'),
        line(1, indent((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .lastLines */ .w$)(output), '│ ')),
    ]),
];
function renderExperiment(experiment, options) {
    const { verdict, reason, error, policy } = experiment;
    const planned = verdict === 'planned';
    return print([
        [banner(verdict, (0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(experiment.name)), ...(reason === error?.message ? [] : [line(1, reason)])],
        error ? [line(1, renderProblem(error))] : [],
        experiment.violations.flatMap((one) => violation('missed', one)),
        ...(planned ? plan(experiment) : findings(experiment)),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .manualChecks */ .ud)(experiment).map((text) => marked('manual', `Check by hand: ${text}`)),
        planned || policy.decision === 'refused' ? [line(1, `Policy: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .policyDecision */ .dY)(experiment)}`)] : [],
        policy.pending.flatMap((one) => violation('manual', { ...one, message: `Before a run: ${one.message}` })),
    ], options.color);
}
function renderVerdict(result, options) {
    // A lone experiment's block, just above, has given the reason.
    const said = result.experiments.length === 1 && result.experiments[0]?.reason === result.reason;
    const reason = said ? '' : result.reason;
    const silentPlan = result.verdict === 'planned' && !/nothing (ran|was run)/i.test(reason);
    const details = [
        silentPlan ? _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING_RAN */ .sh : '',
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .facts */ .Ix)(result).join(' · '),
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .changes */ .Ao)(result).map(({ name, change }) => `Changed: ${(0,_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(name)}: ${change}`),
    ];
    return print([
        result.errors.map((problem) => line(0, renderProblem(problem))),
        [banner(result.verdict, reason), ...details.filter(Boolean).map((text) => line(1, text))],
    ], options.color);
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ changes),
/* harmony export */   Dh: () => (/* binding */ isInfinite),
/* harmony export */   G1: () => (/* binding */ position),
/* harmony export */   HH: () => (/* binding */ failedChecks),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Nx: () => (/* binding */ capital),
/* harmony export */   PB: () => (/* binding */ earlierOutcome),
/* harmony export */   QR: () => (/* binding */ faultRoute),
/* harmony export */   dY: () => (/* binding */ policyDecision),
/* harmony export */   e0: () => (/* binding */ criterionRow),
/* harmony export */   e2: () => (/* binding */ isBad),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   l4: () => (/* binding */ checkRuns),
/* harmony export */   l_: () => (/* binding */ criterionRows),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   qr: () => (/* binding */ mttrChange),
/* harmony export */   s1: () => (/* binding */ faultState),
/* harmony export */   sh: () => (/* binding */ NOTHING_RAN),
/* harmony export */   ud: () => (/* binding */ manualChecks),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   we: () => (/* binding */ wasSkipped)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12960);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18766);
// What every format says in the same words. Nothing here is escaped yet.


const NOTHING_RAN = 'Nothing ran: this is only a plan.';
const isBad = (verdict) => _model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai[verdict] !== 0;
const wasSkipped = ({ reason }) => reason.startsWith('Not run');
const isFailure = (experiment) => isBad(experiment.verdict) && !wasSkipped(experiment);
/** What went wrong, then what that kept from running, then the rest. */
function worstFirst(experiments) {
    const rank = (one) => _model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .VERDICTS */ .bk.indexOf(wasSkipped(one) ? 'inconclusive' : one.verdict);
    return experiments.toSorted((a, b) => rank(a) - rank(b) || Number(wasSkipped(a)) - Number(wasSkipped(b)));
}
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const join = (parts, separator) => parts.filter(Boolean).join(separator);
/** JSON has no Infinity, so a result holds the largest number instead. */
const isInfinite = (value) => Math.abs(value) >= Number.MAX_VALUE;
function figure(value, unit = 'number') {
    if (value === undefined)
        return '';
    return isInfinite(value) ? `${value < 0 ? '-' : ''}∞` : (0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatValue */ .Fl)(value, unit);
}
function span(interval, unit) {
    const [low, high] = (interval ?? []).map((value) => figure(value, unit));
    return low === high ? '' : `${low} to ${high}`;
}
const position = ({ file, line, column }) => file ? [file, line, line && column].filter(Boolean).join(':') : '';
function checkOutcome(run) {
    if (run?.status === 'failed' && run.exit_code !== undefined)
        return `exit ${run.exit_code}`;
    return run?.status.replace('_', ' ') ?? '';
}
function criterionRow(criterion, experiment) {
    const { unit, source, operator, limit, status } = criterion;
    const check = experiment.checks.find(({ name }) => name === criterion.check);
    const judged = criterion.metric === 'recovery_time' ? 'after' : (criterion.phase ?? 'during');
    const cell = (phase) => {
        if (check)
            return phase === 'after' ? '' : checkOutcome(check[phase]);
        return figure(phase === judged ? (criterion.observed ?? criterion[phase]) : criterion[phase], unit);
    };
    const picked = source && experiment.probes.length > 1 && !criterion.text.startsWith(source);
    const bound = limit === undefined ? '' : join([operator, figure(limit, unit)], ' ');
    return {
        criterion,
        judged,
        cells: { baseline: cell('baseline'), during: cell('during'), after: cell('after') },
        limit: criterion.check === undefined ? bound : 'exit 0',
        interval: span(criterion.interval, unit),
        note: join([criterion.note, picked && status !== 'met' && `Worst probe: ${source}.`], ' '),
    };
}
const criterionRows = (experiment) => experiment.criteria.filter(({ status }) => status !== 'manual').map((one) => criterionRow(one, experiment));
const manualChecks = ({ criteria }) => criteria.filter(({ status }) => status === 'manual').map(({ text }) => text);
function checkRuns({ checks }) {
    return checks.flatMap((check) => ['baseline', 'during'].flatMap((phase) => {
        const run = check[phase];
        if (!run)
            return [];
        const when = phase === 'baseline' ? 'without faults' : 'with faults';
        const title = `Check "${check.name}" ${when}: ${checkOutcome(run)} after ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(run.duration)}`;
        return { name: check.name, title, failed: run.status !== 'passed', output: run.output.trimEnd() };
    }));
}
const failedChecks = (experiment) => checkRuns(experiment).filter(({ failed, output }) => failed && output);
function lastLines(output) {
    const end = output.split('\n').slice(-20).join('\n').slice(-3000);
    return end === output ? end : `…\n${end}`;
}
function faultState(fault) {
    if (!fault.removed)
        return { status: 'missed', text: 'NOT REMOVED' };
    if (fault.landed)
        return { status: 'met', text: 'landed and removed' };
    return { status: 'inconclusive', text: fault.start === undefined ? 'not applied' : 'no evidence that it landed' };
}
const faultRoute = ({ targets, mechanism }) => join([targets.length > 0 && `on ${targets.join(', ')}`, mechanism && `via ${mechanism}`], ' ');
function policyDecision({ policy }) {
    const places = policy.environments.map(({ name, source }) => `${name} (${source})`).join(', ');
    const decision = join([capital(policy.decision), policy.source && `by ${policy.source}`, places && `for ${places}`], ' ');
    return join([`${decision}.`, policy.approvals.length > 0 && `Approved by ${policy.approvals.join(', ')}.`], ' ');
}
function tally(experiments) {
    const words = worstFirst(experiments).map((one) => (wasSkipped(one) ? 'not run' : one.verdict));
    return [...new Set(words)].map((word) => `${words.filter((other) => other === word).length} ${word}`).join(', ');
}
function mttrChange({ comparison }) {
    const reduction = comparison?.mttr_reduction;
    if (reduction === undefined)
        return '';
    return reduction === 0 ? 'unchanged' : `${reduction > 0 ? 'down' : 'up'} ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPercent */ .l9)(Math.abs(reduction))}`;
}
/** The run in figures, a few words each. */
function facts(result) {
    const { score, experiments, comparison } = result;
    const was = comparison?.score === undefined ? '' : ` (was ${figure(comparison.score)})`;
    return [
        score === null ? '' : `Score ${figure(score)}/100${was}`,
        mttrChange(result) && `MTTR ${mttrChange(result)}`,
        experiments.length > 1 ? `${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(experiments.length, 'experiment')}: ${tally(experiments)}` : '',
        score === null ? '' : `took ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(result.duration)}`,
    ].filter(Boolean);
}
const earlierOutcome = ({ comparison }, { name, file }) => comparison?.experiments.find((earlier) => earlier.name === name && earlier.file === file);
/** Each verdict and criterion whose outcome differs from the earlier one. */
function changes(result) {
    return worstFirst(result.experiments).flatMap((experiment) => {
        const earlier = earlierOutcome(result, experiment);
        if (!earlier || experiment.verdict === 'planned' || wasSkipped(experiment))
            return [];
        const criteria = experiment.criteria.map(({ text, status, observed, unit }) => {
            const old = earlier.criteria.find((other) => other.text === text);
            if (!old || old.status === status)
                return '';
            const known = old.observed !== undefined && observed !== undefined;
            const figures = known ? ` (${figure(old.observed, unit)} → ${figure(observed, unit)})` : '';
            return `${text} was ${old.status}, now ${status}${figures}`;
        });
        const verdict = earlier.verdict !== experiment.verdict && `${earlier.verdict} → ${experiment.verdict}`;
        const change = join([verdict, ...criteria], '; ');
        return change ? { name: experiment.name, change } : [];
    });
}


/***/ })

};
