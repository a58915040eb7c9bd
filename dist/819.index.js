export const id = 819;
export const ids = [819];
export const modules = {

/***/ 69819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showEnvironment: () => (/* binding */ showEnvironment),
/* harmony export */   showPolicy: () => (/* binding */ showPolicy),
/* harmony export */   showStatus: () => (/* binding */ showStatus),
/* harmony export */   stopAll: () => (/* binding */ stopAll)
/* harmony export */ });
/* harmony import */ var _engine_leftovers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98074);
/* harmony import */ var _engine_survey_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82862);
/* harmony import */ var _github_workflow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33487);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12960);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18766);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65655);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71028);
// status, stop, env-info, and validate-safety on the policy alone.







function here({ context, namespace }) {
    const { env } = process;
    return {
        cwd: process.cwd(),
        env,
        warn: _terminal_js__WEBPACK_IMPORTED_MODULE_6__.warn,
        context,
        namespace,
        workflow: (0,_github_workflow_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkflow */ .g)(env, env.GITHUB_TOKEN || env.GH_TOKEN),
    };
}
function show(flags, value, lines) {
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.printJson)(value);
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.print)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(lines.join('\n')));
    return 0;
}
async function showStatus(flags) {
    const found = await (0,_engine_leftovers_js__WEBPACK_IMPORTED_MODULE_0__/* .status */ .h5)(here(flags));
    const lines = [
        ...found.runs.flatMap(({ run, live, pid, started_at, experiment = 'starting', holds }) => [
            `Run ${run} (${experiment}), started ${started_at}: ${live ? `running as pid ${pid}` : 'dead; `chaos-action stop` sweeps it'}`,
            ...holds.map((hold) => `  ${live ? 'holds' : 'may have left'} ${hold}`),
        ]),
        ...found.resources.map(({ kind, namespace, name, context, run }) => `${kind} ${namespace}/${name} in ${context}, from run ${run}`),
    ];
    return show(flags, found, lines.length > 0 ? lines : ['No run is active, and nothing is left behind.']);
}
async function stopAll(flags) {
    const { stopped, removed, errors } = await (0,_engine_leftovers_js__WEBPACK_IMPORTED_MODULE_0__/* .stop */ .ds)(here(flags));
    const problems = errors.map((error) => error.problem);
    const lines = [...stopped.map((run) => `Stopped run ${run}.`), ...removed.map((what) => `Removed ${what}.`)];
    show(flags, { stopped, removed, errors: problems }, [
        ...lines,
        errors.length > 0 ? 'Not everything could be removed.' : 'Nothing is left.',
    ]);
    if (!flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.printProblems)(problems);
    return errors.length > 0 ? _model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.error : 0;
}
const policyLines = ({ source, digest, rules }) => [
    `Policy: ${source} (${digest.slice(0, 19)})`,
    ...rules.map((own) => {
        const terms = [
            own.allowed_experiment_types.includes('*') ? 'any fault' : own.allowed_experiment_types.join(', ') || 'no fault',
            own.max_duration !== undefined && `at most ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(own.max_duration)}`,
            own.require_confirmation && 'confirmation',
            own.required_approvals > 0 && (0,_model_units_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(own.required_approvals, 'approval'),
            own.protected_services.length > 0 && `protects ${own.protected_services.join(', ')}`,
        ];
        return `  ${own.environment}: ${own.enabled ? terms.filter(Boolean).join('; ') : 'disabled'}`;
    }),
];
async function showPolicy(flags) {
    const policy = await (0,_engine_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .describePolicy */ .w)(flags.safetyConfig, here(flags));
    return show(flags, { verdict: 'valid', policy }, [...policyLines(policy), 'The policy is valid.']);
}
async function showEnvironment(flags) {
    const found = await (0,_engine_survey_js__WEBPACK_IMPORTED_MODULE_1__/* .survey */ .F)(flags, here(flags));
    return show(flags, found, [
        `Machine: ${found.hostname}`,
        ...found.environments.map(({ name, source }) => `Environment: ${name} (${source})`),
        ...policyLines(found.policy),
        'Faults:',
        ...found.faults.map(({ type, allowed, available, detail }) => {
            const state = available ? (allowed ? 'ready' : 'forbidden') : 'lacking';
            return `  ${type.padEnd(18)} ${state.padEnd(10)} ${detail}`;
        }),
    ]);
}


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


/***/ }),

/***/ 82862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey),
/* harmony export */   w: () => (/* binding */ describePolicy)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_policy_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29617);
/* harmony import */ var _environment_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17328);
/* harmony import */ var _faults_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98650);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26203);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75140);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(32307);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15780);
/* harmony import */ var _policy_authorize_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36919);
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91821);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3142);
/* harmony import */ var _targets_sites_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19596);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(20980);
// What this machine is to the policy, and which faults it can run.














const summarise = (policy, all) => ({
    source: policy.source,
    digest: policy.digest,
    rules: all.map((rules) => ({
        environment: rules.environment,
        enabled: (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentViolations */ ._)(policy, rules, '').length === 0,
        max_duration: rules.max_duration,
        allowed_experiment_types: rules.allowed_experiment_types ?? ['*'],
        protected_services: rules.protected_services ?? [],
        require_confirmation: rules.require_confirmation ?? false,
        required_approvals: rules.required_approvals,
    })),
});
/** A mistake may quote a value that came from a secret variable. */
function policyInForce(wanted, asking) {
    const secrets = new _model_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .Secrets */ .S(asking.env);
    return (0,_config_policy_source_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPolicy */ .t)(wanted, { ...asking, secrets }).catch((error) => {
        throw error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidInput */ .o9 ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .InvalidInput */ .o9(secrets.hide(error.problems)) : error;
    });
}
/** Every environment of the policy in force. Throws if the policy is invalid. */
async function describePolicy(safetyConfig, asking) {
    const policy = await policyInForce(safetyConfig, asking);
    const entries = (0,_policy_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .entriesOf */ .M)(policy);
    return summarise(policy, entries.map((name) => (0,_policy_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .rulesFor */ .N)(policy, name === 'default' ? _model_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV : (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentNamed */ .b6)(name, entries))));
}
/** Plans the fault's example on this machine, which reads and changes nothing. */
async function tryFault(type, { local }) {
    const fault = _faults_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .FAULTS */ .y.get(type);
    if (fault?.sites.includes('local')) {
        const bound = fault.bind(type, (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .keys */ .HP)(fault.shape).parse(fault.example), 'local').fault;
        const context = {
            site: local,
            run: 'trial',
            tag: 'trial',
            duration: 1000,
            keptCores: 0,
            inWorkflow: false,
            early: true,
        };
        return (await bound.plan(context)).mechanism;
    }
    const tool = fault?.sites.includes('container') ? 'docker' : 'kubectl';
    await local.host.need([tool], tool);
    return tool === 'docker' ? 'docker, on a container target' : 'kubectl, on a kubernetes target';
}
async function survey(request, asking) {
    const policy = await policyInForce(request.safetyConfig, asking);
    const detected = await (0,_environment_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .detectMachine */ .n2)(policy, { env: asking.env, hostname: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)() });
    const environments = (0,_gate_js__WEBPACK_IMPORTED_MODULE_12__/* .orUnknown */ .uL)([...(0,_gate_js__WEBPACK_IMPORTED_MODULE_12__/* .claim */ .B7)(policy, request.environment, 'the environment flag'), ...detected]);
    const summary = summarise(policy, (0,_policy_authorize_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesOf */ .f)(policy, environments));
    const sites = new _targets_sites_js__WEBPACK_IMPORTED_MODULE_11__/* .Sites */ .Ly(asking);
    const faults = [];
    for (const type of _faults_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .FAULTS */ .y.keys()) {
        const allowed = summary.rules.every((rules) => rules.enabled && rules.allowed_experiment_types.some((glob) => (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_13__/* .matchesGlob */ .k)(glob, type)));
        const lacking = (error) => ({
            available: false,
            detail: `${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .asChaosError */ .H_)(error).message} ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .asChaosError */ .H_)(error).hint}`,
        });
        faults.push({
            type,
            allowed,
            ...(await tryFault(type, sites).then((detail) => ({ available: true, detail }), lacking)),
        });
    }
    await sites.close();
    return { hostname: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)(), environments, policy: summary, faults };
}


/***/ }),

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IV: () => (/* binding */ NO_TOKEN_HINT),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   Oz: () => (/* binding */ cannot),
/* harmony export */   Q9: () => (/* binding */ TIMEOUT),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


const TIMEOUT = 10_000;
const NO_TOKEN_HINT = 'Set the `github-token` input to `${{ github.token }}`.';
/** The status of GitHub's answer, if there was an answer. */
const statusOf = (error) => (error.response ? error.status : undefined);
/** How long GitHub asks us to wait, if this answer is a rate limit. */
function rateLimitWait(status, headers = {}) {
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers['retry-after'])
        return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0')
        return Number(headers['x-ratelimit-reset']) * 1000 - Date.now();
    return status === 429 ? 60_000 : undefined;
}
async function fetchWhole(send, url, init) {
    const signal = AbortSignal.timeout(TIMEOUT);
    try {
        const response = await send(url, { ...init, signal });
        // Octokit takes a body that breaks off for an empty one, which would read as "no label" or "no more reviews".
        const body = await response.arrayBuffer();
        return new Response(body.byteLength > 0 ? body : null, { status: response.status, headers: [...response.headers] });
    }
    catch (error) {
        // Octokit does not retry an AbortError, so a hang costs one timeout.
        throw signal.aborted ? new DOMException(`no answer in ${TIMEOUT / 1000}s`, 'AbortError') : error;
    }
}
/** A client that retries server errors, and waits out a rate limit of at most `patience` milliseconds. */
async function connect({ env }, token, patience = 60_000) {
    const [{ getOctokit }, { defaults }, { retry }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(282), __webpack_require__.e(351)]).then(__webpack_require__.bind(__webpack_require__, 61351)),
        Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(282)]).then(__webpack_require__.bind(__webpack_require__, 48282)),
        __webpack_require__.e(/* import() */ 735).then(__webpack_require__.bind(__webpack_require__, 49735)),
    ]);
    const baseUrl = env.GITHUB_API_URL || 'https://api.github.com';
    // The toolkit's fetch goes through the runner's proxy, but is set up for the runner's own API URL only.
    const send = baseUrl === defaults.baseUrl ? defaults.request?.fetch : fetch;
    async function fetchPatiently(url, init) {
        const response = await fetchWhole(send, url, init);
        const wait = rateLimitWait(response.status, Object.fromEntries(response.headers));
        if (wait === undefined || !(wait <= patience))
            return response;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(wait, 0));
        return fetchWhole(send, url, init);
    }
    const options = {
        baseUrl,
        request: { fetch: fetchPatiently },
        retry: { retries: 2, retryAfterBaseValue: 300, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    };
    return getOctokit(token, options, retry);
}
/** Why GitHub did not let us do `what`, and the fix. `permission` is the one that it takes. */
function explain(error, what, permission) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj)
        return error;
    const status = statusOf(error);
    const failed = (why, hint, kind) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj(`Could not ${what}: ${why}.`, hint, { kind, verdict: 'blocked' });
    if (status === undefined) {
        // The HTTP client quotes a URL or header that it rejects, and either may hold a credential.
        const why = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/".*"|\S+@\S+/gs, '***');
        const hint = 'Check that the runner can reach the GitHub API, then run it again.';
        return failed(`GitHub did not answer (${why})`, hint, 'retryable');
    }
    if (rateLimitWait(status, error.response?.headers) !== undefined)
        return failed("GitHub's rate limit is used up", 'Run it again when the limit has reset.', 'retryable');
    const answered = `GitHub answered ${status}`;
    if (status === 401)
        return failed(answered, `The token is wrong or has expired. ${NO_TOKEN_HINT}`, 'user_fixable');
    if (status === 403 || status === 404)
        return failed(answered, `Add \`${permission}\` to the job's \`permissions\`.`, 'user_fixable');
    if (status >= 500)
        return failed(answered, 'Run it again when GitHub has recovered.', 'retryable');
    return failed(answered, 'This looks like a bug in chaos-action: please report it with this message.', 'fatal');
}
/** For `.catch`: throws the explained failure. */
const cannot = (what, permission) => (error) => {
    throw explain(error, what, permission);
};


/***/ }),

/***/ 63644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readJob),
/* harmony export */   t: () => (/* binding */ isFromFork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

function readPayload(path) {
    try {
        return { ...JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path ?? '', 'utf8')) };
    }
    catch {
        // Without a payload there is no pull request, and so no reviews: that can only refuse more.
        return {};
    }
}
function readJob(env) {
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    return {
        env,
        repository: { owner, repo },
        event: env.GITHUB_EVENT_NAME ?? '',
        payload: readPayload(env.GITHUB_EVENT_PATH),
    };
}
/** For an event that carries a pull request. A deleted fork has no head repository, and is still a fork. */
const isFromFork = ({ payload, env }) => payload.pull_request?.head?.repo?.full_name?.toLowerCase() !== (env.GITHUB_REPOSITORY ?? '').toLowerCase();


/***/ }),

/***/ 52524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ findPullRequest)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28943);

async function pullRequestOfCommit(api, job, sha) {
    if (!sha)
        return undefined;
    const { data: pulls } = await api.rest.repos
        .listPullRequestsAssociatedWithCommit({ ...job.repository, commit_sha: sha, per_page: 100 })
        .catch((0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .cannot */ .Oz)("find this commit's pull request", 'pull-requests: read'));
    // In a stack of pull requests, several hold the commit; the one that ends with it is its own.
    const open = pulls.filter((pull) => pull.state === 'open');
    const pull = open.find(({ head }) => head.sha === sha) ?? open[0] ?? pulls.find(({ merged_at }) => merged_at);
    return pull && { number: pull.number, sha };
}
async function findPullRequest(api, job) {
    const { pull_request: pull, issue, merge_group: group, workflow_run: run } = job.payload;
    if (pull)
        return { number: pull.number, sha: pull.head?.sha };
    if (issue?.pull_request)
        return { number: issue.number };
    const queued = /\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? '');
    if (queued)
        return { number: Number(queued[1]) };
    if (run?.pull_requests?.[0])
        return { number: run.pull_requests[0].number, sha: run.head_sha };
    return pullRequestOfCommit(api, job, job.event === 'push' ? job.env.GITHUB_SHA : run?.head_sha);
}


/***/ }),

/***/ 33487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ openWorkflow)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/approvals.ts

const isFirstAttempt = ({ env }) => (env.GITHUB_RUN_ATTEMPT ?? '1') === '1';
/** Whoever asked for this run. A reviewer whose review set it off asked for nothing. */
function requesters(job) {
    if (job.event !== 'pull_request_review')
        return [job.env.GITHUB_ACTOR, job.env.GITHUB_TRIGGERING_ACTOR];
    return isFirstAttempt(job) ? [] : [job.env.GITHUB_TRIGGERING_ACTOR];
}
async function environmentApprovals(api, job) {
    // The list spans re-runs and has no attempt number, so an old approval would count for ever.
    if (!isFirstAttempt(job))
        return [];
    const { data } = await api.rest.actions
        .getReviewsForRun({ ...job.repository, run_id: Number(job.env.GITHUB_RUN_ID) })
        .catch((0,github_api/* cannot */.Oz)("read this run's approvals", 'actions: read'));
    return data
        .filter(({ state, user }) => state === 'approved' && user.type !== 'Bot')
        .map(({ user }) => ({ login: user.login }));
}
async function canWrite(api, job, username) {
    try {
        const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...job.repository, username });
        return data.permission === 'write' || data.permission === 'admin';
    }
    catch (error) {
        if ((0,github_api/* statusOf */.c2)(error) === 404)
            return false;
        throw (0,github_api/* explain */.WE)(error, `read the permission of ${username}`, 'contents: read');
    }
}
async function reviewsOf(api, job, pull) {
    const which = { ...job.repository, pull_number: pull.number };
    const [{ data: details }, all] = await Promise.all([
        api.rest.pulls.get(which),
        api.paginate(api.rest.pulls.listReviews, { ...which, per_page: 100 }),
    ]).catch((0,github_api/* cannot */.Oz)(`read the reviews of pull request #${pull.number}`, 'pull-requests: read'));
    const decisive = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
    const latest = new Map(decisive.map((review) => [review.user?.id, review]));
    const reviews = [];
    for (const { user, state, commit_id: commit, submitted_at: time } of latest.values()) {
        if (!user || user.type === 'Bot' || state !== 'APPROVED' || commit !== (pull.sha ?? details.head.sha))
            continue;
        if (await canWrite(api, job, user.login))
            reviews.push({ login: user.login, at: Date.parse(time ?? '') || 0 });
    }
    return { author: details.user.login, reviews };
}
async function readApprovals(api, job, pull) {
    const [approvals, reviewed] = await Promise.all([environmentApprovals(api, job), pull && reviewsOf(api, job, pull)]);
    const excluded = [reviewed?.author, ...requesters(job)].map((login) => login?.toLowerCase());
    return [...approvals, ...(reviewed?.reviews ?? [])].filter(({ login }) => !excluded.includes(login.toLowerCase()));
}

;// CONCATENATED MODULE: ./src/github/contents.ts


const PERMISSION = 'contents: read';
async function readContents(api, job, path) {
    const what = `read ${path} from the default branch`;
    // Without a ref, GitHub reads the default branch.
    const get = (path) => api.rest.repos.getContent({ ...job.repository, path });
    try {
        const { data } = await get(path);
        if ('encoding' in data && data.encoding === 'base64')
            return Buffer.from(data.content, 'base64');
        const message = `On the default branch, ${path} is not a file of at most 1 MB.`;
        throw new errors/* ChaosError */.Nj(message, 'Name an ordinary file, not a folder or a submodule.', { verdict: 'invalid' });
    }
    catch (error) {
        if ((0,github_api/* statusOf */.c2)(error) !== 404)
            throw (0,github_api/* explain */.WE)(error, what, PERMISSION);
        // GitHub also answers 404 to a token that may not look. The root folder always exists, so it tells which.
        await get('').catch((0,github_api/* cannot */.Oz)(what, PERMISSION));
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
;// CONCATENATED MODULE: ./src/github/labels.ts

const PAGE = 100;
/** Remembers each answer's ETag: GitHub does not count a 304 against the rate limit, so polling is free. */
function labelReader(api, job, pull) {
    const answers = new Map();
    async function askIfChanged(what, permission, ask) {
        const known = answers.get(what);
        try {
            const answer = await ask(known?.etag ? { 'if-none-match': known.etag } : {});
            answers.set(what, answer);
            return answer.found;
        }
        catch (error) {
            if (known && (0,github_api/* statusOf */.c2)(error) === 304)
                return known.found;
            throw (0,github_api/* explain */.WE)(error, what, permission);
        }
    }
    const onPullRequest = (label, number) => askIfChanged(`look for the label ${label} on pull request #${number}`, 'pull-requests: read', async (headers) => {
        const query = { ...job.repository, issue_number: number, per_page: PAGE, headers };
        const { data, headers: received } = await api.rest.issues.listLabelsOnIssue(query);
        return { etag: received.etag, found: data.some(({ name }) => name.toLowerCase() === label.toLowerCase()) };
    });
    const onOpenIssue = (label) => askIfChanged(`look for open issues with the label ${label}`, 'issues: read', async (headers) => {
        const query = { ...job.repository, labels: label, state: 'open', per_page: PAGE, headers };
        const { data, headers: received } = await api.rest.issues.listForRepo(query);
        // The list holds pull requests too, whose label stops only their own runs. A full page may hide an issue.
        return { etag: received.etag, found: data.some((issue) => !issue.pull_request) || data.length === PAGE };
    });
    return async (label) => (pull !== undefined && (await onPullRequest(label, pull.number))) || onOpenIssue(label);
}

;// CONCATENATED MODULE: ./src/github/oidc.ts


/** The `environment` claim of the job's OIDC token. It comes straight from GitHub, so its signature is not checked. */
async function readEnvironmentClaim(env) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = env;
    const failed = (why, hint, kind) => new errors/* ChaosError */.Nj(`Could not learn the job's deployment environment: ${why}.`, hint, { kind, verdict: 'blocked' });
    if (!url || !token)
        throw failed('it has no OIDC token', "Add `id-token: write` to the job's `permissions`.");
    const { default: axios } = await __webpack_require__.e(/* import() */ 789).then(__webpack_require__.bind(__webpack_require__, 89789));
    try {
        const { data } = await axios.get(url, {
            // An audience of our own makes the token useless to any cloud that trusts this repository.
            params: { audience: 'chaos-action' },
            headers: { authorization: `Bearer ${token}` },
            maxRedirects: 0,
            signal: AbortSignal.timeout(github_api/* TIMEOUT */.Q9),
        });
        const claims = Buffer.from(data.value.split('.')[1] ?? '', 'base64url').toString();
        return JSON.parse(claims).environment;
    }
    catch (error) {
        const why = (axios.isAxiosError(error) && error.response?.status) || (0,errors/* codeOf */.$N)(error) || 'not a token';
        throw failed(`GitHub gave no OIDC token (${why})`, 'Run it again when GitHub has recovered.', 'retryable');
    }
}

// EXTERNAL MODULE: ./src/github/pull-request.ts
var pull_request = __webpack_require__(52524);
;// CONCATENATED MODULE: ./src/github/workflow.ts








// A fault may be running while the label is read, so that cannot sit out a long rate limit.
const LABEL_PATIENCE = 5000;
/** The job that this process runs in, if any. Nothing is loaded or asked until a method is called. */
function openWorkflow(env, token) {
    if (env.GITHUB_ACTIONS !== 'true')
        return undefined;
    const job = (0,github_job/* readJob */.c)(env);
    let readLabel;
    async function connectFor(what, patience) {
        if (token)
            return (0,github_api/* connect */.Ng)(job, token, patience);
        throw new errors/* ChaosError */.Nj(`Could not read ${what}: there is no GitHub token.`, github_api/* NO_TOKEN_HINT */.IV, { verdict: 'blocked' });
    }
    return {
        actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR || 'unknown',
        url: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        privilegedFork: job.event === 'pull_request_target' && (0,github_job/* isFromFork */.t)(job),
        readFromDefaultBranch: token ? async (path) => readContents(await (0,github_api/* connect */.Ng)(job, token), job, path) : undefined,
        environment: () => readEnvironmentClaim(env),
        async approvals() {
            const api = await connectFor('approvals');
            return readApprovals(api, job, await (0,pull_request/* findPullRequest */._)(api, job));
        },
        async hasLabel(label) {
            if (!readLabel) {
                const api = await connectFor('labels', LABEL_PATIENCE);
                readLabel = labelReader(api, job, await (0,pull_request/* findPullRequest */._)(api, job));
            }
            return readLabel(label);
        },
    };
}


/***/ })

};
