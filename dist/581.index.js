export const id = 581;
export const ids = [581];
export const modules = {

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

/***/ 94175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_signals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95751);
/* harmony import */ var _engine_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90692);
/* harmony import */ var _github_workflow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33487);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12960);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65655);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60776);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71028);
// run, plan, and validate-safety on experiments.








async function run(mode, files, flags) {
    const { env, stdin, stdout, stderr } = process;
    const result = await (0,_engine_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .runSuite */ .o)({ ...flags, ...(0,_options_js__WEBPACK_IMPORTED_MODULE_7__/* .selectionOf */ .W)(files, flags), mode }, {
        cwd: process.cwd(),
        env,
        signal: (0,_engine_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .processSignal */ .y)(),
        emit: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.showEvents)(flags.json ? stderr : stdout),
        workflow: (0,_github_workflow_js__WEBPACK_IMPORTED_MODULE_3__/* .openWorkflow */ .g)(env, env.GITHUB_TOKEN || env.GH_TOKEN),
        ask: stdin.isTTY && stderr.isTTY ? _terminal_js__WEBPACK_IMPORTED_MODULE_6__.ask : undefined,
    });
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.printJson)(result);
    else {
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.print)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__/* .renderVerdict */ .gM)(result, { color: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.hasColor)(stdout) }));
        if (flags.report || result.experiments.some(({ phases }) => phases.length > 0)) {
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__.print)(`Report: ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(flags.reportDir, 'report.html'))}`);
        }
    }
    return (0,_model_result_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCode */ .I$)(result, flags.allow);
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


/***/ }),

/***/ 735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ markdownTable)
/* harmony export */ });
// To do: next major: remove.
/**
 * @typedef {Options} MarkdownTableOptions
 *   Configuration.
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [alignDelimiters=true]
 *   Whether to align the delimiters (default: `true`);
 *   they are aligned by default:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   Pass `false` to make them staggered:
 *
 *   ```markdown
 *   | Alpha | B |
 *   | - | - |
 *   | C | Delta |
 *   ```
 * @property {ReadonlyArray<string | null | undefined> | string | null | undefined} [align]
 *   How to align columns (default: `''`);
 *   one style for all columns or styles for their respective columns;
 *   each style is either `'l'` (left), `'r'` (right), or `'c'` (center);
 *   other values are treated as `''`, which doesn’t place the colon in the
 *   alignment row but does align left;
 *   *only the lowercased first character is used, so `Right` is fine.*
 * @property {boolean | null | undefined} [delimiterEnd=true]
 *   Whether to end each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B
 *   | ----- | -----
 *   | C     | Delta
 *   ```
 * @property {boolean | null | undefined} [fillRows=true]
 *   Whether to fill rows with empty cells up to the most cells in a row
 *   (default: `true`).
 *
 *   When `true`, all rows have as many cells as the longest row:
 *
 *   ```markdown
 *   | Alpha | B    |   |
 *   | ----- | ---- | - |
 *   | C     |      |   |
 *   | D     | Echo | F |
 *   ```
 *
 *   When `false`, rows keep their cells,
 *   and the delimiter row has as many cells as the header row:
 *
 *   ```markdown
 *   | Alpha | B    |
 *   | ----- | ---- |
 *   | C     |
 *   | D     | Echo | F |
 *   ```
 * @property {boolean | null | undefined} [delimiterStart=true]
 *   Whether to begin each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are starting delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no starting delimiters:
 *
 *   ```markdown
 *   Alpha | B     |
 *   ----- | ----- |
 *   C     | Delta |
 *   ```
 * @property {boolean | null | undefined} [padding=true]
 *   Whether to add a space of padding between delimiters and cells
 *   (default: `true`).
 *
 *   When `true`, there is padding:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there is no padding:
 *
 *   ```markdown
 *   |Alpha|B    |
 *   |-----|-----|
 *   |C    |Delta|
 *   ```
 * @property {((value: string) => number) | null | undefined} [stringLength]
 *   Function to detect the length of table cell content (optional);
 *   this is used when aligning the delimiters (`|`) between table cells;
 *   full-width characters and emoji mess up delimiter alignment when viewing
 *   the markdown source;
 *   to fix this, you can pass this function,
 *   which receives the cell content and returns its “visible” size;
 *   note that what is and isn’t visible depends on where the text is displayed.
 *
 *   Without such a function, the following:
 *
 *   ```js
 *   markdownTable([
 *     ['Alpha', 'Bravo'],
 *     ['中文', 'Charlie'],
 *     ['👩‍❤️‍👩', 'Delta']
 *   ])
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo |
 *   | - | - |
 *   | 中文 | Charlie |
 *   | 👩‍❤️‍👩 | Delta |
 *   ```
 *
 *   With [`string-width`](https://github.com/sindresorhus/string-width):
 *
 *   ```js
 *   import stringWidth from 'string-width'
 *
 *   markdownTable(
 *     [
 *       ['Alpha', 'Bravo'],
 *       ['中文', 'Charlie'],
 *       ['👩‍❤️‍👩', 'Delta']
 *     ],
 *     {stringLength: stringWidth}
 *   )
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo   |
 *   | ----- | ------- |
 *   | 中文  | Charlie |
 *   | 👩‍❤️‍👩    | Delta   |
 *   ```
 */

/**
 * Get the length of a cell.
 *
 * @param {string} value
 *   Cell value.
 * @returns {number}
 *   Cell size.
 */
function defaultStringLength(value) {
  return value.length
}

/**
 * Generate a markdown
 * ([GFM](https://docs.github.com/en/github/writing-on-github/working-with-advanced-formatting/organizing-information-with-tables))
 * table.
 *
 * @param {ReadonlyArray<ReadonlyArray<string | null | undefined>>} table
 *   Table data (matrix of strings).
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Result.
 */
function markdownTable(table, options) {
  const settings = options || {}
  // To do: next major: change to spread.
  // eslint-disable-next-line unicorn/prefer-spread -- `align` can be a string.
  const align = (settings.align || []).concat()
  const stringLength = settings.stringLength || defaultStringLength
  /** @type {Array<number>} Character codes as symbols for alignment per column. */
  const alignments = []
  /** @type {Array<Array<string>>} Cells per row. */
  const cellMatrix = []
  /** @type {Array<Array<number>>} Sizes of each cell per row. */
  const sizeMatrix = []
  /** @type {Array<number>} */
  const longestCellByColumn = []
  let mostCellsPerRow = 0
  let rowIndex = -1

  // This is a superfluous loop if we don’t align delimiters, but otherwise we’d
  // do superfluous work when aligning, so optimize for aligning.
  while (++rowIndex < table.length) {
    /** @type {Array<string>} */
    const row = []
    /** @type {Array<number>} */
    const sizes = []
    let columnIndex = -1

    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length
    }

    while (++columnIndex < table[rowIndex].length) {
      const cell = serialize(table[rowIndex][columnIndex])

      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell)
        sizes[columnIndex] = size

        if (
          longestCellByColumn[columnIndex] === undefined ||
          size > longestCellByColumn[columnIndex]
        ) {
          longestCellByColumn[columnIndex] = size
        }
      }

      row.push(cell)
    }

    cellMatrix[rowIndex] = row
    sizeMatrix[rowIndex] = sizes
  }

  // Figure out which alignments to use.
  let columnIndex = -1

  if (typeof align === 'object' && 'length' in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex])
    }
  } else {
    const code = toAlignment(align)

    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code
    }
  }

  // Inject the alignment row.
  columnIndex = -1
  /** @type {Array<string>} */
  const row = []
  /** @type {Array<number>} */
  const sizes = []

  while (++columnIndex < mostCellsPerRow) {
    const code = alignments[columnIndex]
    let before = ''
    let after = ''

    if (code === 99 /* `c` */) {
      before = ':'
      after = ':'
    } else if (code === 108 /* `l` */) {
      before = ':'
    } else if (code === 114 /* `r` */) {
      after = ':'
    }

    // There *must* be at least one hyphen-minus in each alignment cell.
    let size =
      settings.alignDelimiters === false
        ? 1
        : Math.max(
            1,
            longestCellByColumn[columnIndex] - before.length - after.length
          )

    const cell = before + '-'.repeat(size) + after

    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length

      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size
      }

      sizes[columnIndex] = size
    }

    row[columnIndex] = cell
  }

  // Inject the alignment row.
  cellMatrix.splice(1, 0, row)
  sizeMatrix.splice(1, 0, sizes)

  rowIndex = -1
  /** @type {Array<string>} */
  const lines = []

  while (++rowIndex < cellMatrix.length) {
    const row = cellMatrix[rowIndex]
    const sizes = sizeMatrix[rowIndex]
    const cellsInRow =
      settings.fillRows === false
        ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length)
        : mostCellsPerRow
    columnIndex = -1
    /** @type {Array<string>} */
    const line = []

    while (++columnIndex < cellsInRow) {
      const cell = row[columnIndex] || ''
      let before = ''
      let after = ''

      if (settings.alignDelimiters !== false) {
        const size =
          longestCellByColumn[columnIndex] - (sizes[columnIndex] || 0)
        const code = alignments[columnIndex]

        if (code === 114 /* `r` */) {
          before = ' '.repeat(size)
        } else if (code === 99 /* `c` */) {
          const half = size / 2

          if (size % 2) {
            before = ' '.repeat(half + 0.5)
            after = ' '.repeat(half - 0.5)
          } else {
            before = ' '.repeat(half)
            after = before
          }
        } else {
          after = ' '.repeat(size)
        }
      }

      if (settings.delimiterStart !== false && !columnIndex) {
        line.push('|')
      }

      if (
        settings.padding !== false &&
        // Don’t add the opening space if we’re not aligning and the cell is
        // empty: there will be a closing space.
        !(settings.alignDelimiters === false && cell === '') &&
        (settings.delimiterStart !== false || columnIndex)
      ) {
        line.push(' ')
      }

      if (settings.alignDelimiters !== false) {
        line.push(before)
      }

      line.push(cell)

      if (settings.alignDelimiters !== false) {
        line.push(after)
      }

      if (settings.padding !== false) {
        line.push(' ')
      }

      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push('|')
      }
    }

    lines.push(
      settings.delimiterEnd === false
        ? line.join('').replace(/ +$/, '')
        : line.join('')
    )
  }

  return lines.join('\n')
}

/**
 * Serialize a cell value.
 *
 * @param {string | null | undefined} [value]
 *   Value to serialize.
 * @returns {string}
 *   Result.
 */
function serialize(value) {
  return value === null || value === undefined ? '' : String(value)
}

/**
 * Get the alignment character code from a value.
 *
 * @param {string | null | undefined} value
 *   Value.
 * @returns {number}
 *   Alignment.
 */
function toAlignment(value) {
  const code = typeof value === 'string' ? value.codePointAt(0) : 0

  return code === 67 /* `C` */ || code === 99 /* `c` */
    ? 99 /* `c` */
    : code === 76 /* `L` */ || code === 108 /* `l` */
      ? 108 /* `l` */
      : code === 82 /* `R` */ || code === 114 /* `r` */
        ? 114 /* `r` */
        : 0
}


/***/ }),

/***/ 72577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ uniformInt)
/* harmony export */ });
//#region src/distribution/internals/uniformIntInternal.ts
/**
* Uniformly generate number in range [0 ; rangeSize[
* With rangeSize <= 0x100000000
* @internal
*/
function uniformIntInternal(rng, rangeSize) {
	const MaxAllowed = rangeSize > 2 ? ~~(4294967296 / rangeSize) * rangeSize : 4294967296;
	let deltaV = rng.next() + 2147483648;
	while (deltaV >= MaxAllowed) deltaV = rng.next() + 2147483648;
	return deltaV % rangeSize;
}
//#endregion
//#region src/distribution/internals/ArrayInt64.ts
/**
* We only accept safe integers here
* @internal
*/
function fromNumberToArrayInt64(out, n) {
	if (n < 0) {
		const posN = -n;
		out.sign = -1;
		out.data[0] = ~~(posN / 4294967296);
		out.data[1] = posN >>> 0;
	} else {
		out.sign = 1;
		out.data[0] = ~~(n / 4294967296);
		out.data[1] = n >>> 0;
	}
	return out;
}
/**
* Substract two ArrayInt of 64 bits on 64 bits.
* With arrayIntA - arrayIntB >= 0
* @internal
*/
function substractArrayInt64(out, arrayIntA, arrayIntB) {
	const lowA = arrayIntA.data[1];
	const highA = arrayIntA.data[0];
	const signA = arrayIntA.sign;
	const lowB = arrayIntB.data[1];
	const highB = arrayIntB.data[0];
	const signB = arrayIntB.sign;
	out.sign = 1;
	if (signA === 1 && signB === -1) {
		const low = lowA + lowB;
		const high = highA + highB + (low > 4294967295 ? 1 : 0);
		out.data[0] = high >>> 0;
		out.data[1] = low >>> 0;
		return out;
	}
	let lowFirst = lowA;
	let highFirst = highA;
	let lowSecond = lowB;
	let highSecond = highB;
	if (signA === -1) {
		lowFirst = lowB;
		highFirst = highB;
		lowSecond = lowA;
		highSecond = highA;
	}
	let reminderLow = 0;
	let low = lowFirst - lowSecond;
	if (low < 0) {
		reminderLow = 1;
		low = low >>> 0;
	}
	out.data[0] = highFirst - highSecond - reminderLow;
	out.data[1] = low;
	return out;
}
//#endregion
//#region src/distribution/internals/uniformArrayIntInternal.ts
/**
* Uniformly generate ArrayInt64 in range [0 ; rangeSize[
*
* @remarks
* In the worst case scenario it may discard half of the randomly generated value.
* Worst case being: most significant number is 1 and remaining part evaluates to 0.
*
* @internal
*/
function uniformArrayIntInternal(rng, out, rangeSize) {
	const maxIndex0 = rangeSize[0] + 1;
	out[0] = uniformIntInternal(rng, maxIndex0);
	out[1] = uniformIntInternal(rng, 4294967296);
	while (out[0] >= rangeSize[0] && (out[0] !== rangeSize[0] || out[1] >= rangeSize[1])) {
		out[0] = uniformIntInternal(rng, maxIndex0);
		out[1] = uniformIntInternal(rng, 4294967296);
	}
	return out;
}
//#endregion
//#region src/distribution/uniformInt.ts
const safeNumberMaxSafeInteger = Number.MAX_SAFE_INTEGER;
const sharedA = {
	sign: 1,
	data: [0, 0]
};
const sharedB = {
	sign: 1,
	data: [0, 0]
};
const sharedC = {
	sign: 1,
	data: [0, 0]
};
const sharedData = [0, 0];
function uniformLargeIntInternal(rng, from, to, rangeSize) {
	const rangeSizeArrayIntValue = rangeSize <= safeNumberMaxSafeInteger ? fromNumberToArrayInt64(sharedC, rangeSize) : substractArrayInt64(sharedC, fromNumberToArrayInt64(sharedA, to), fromNumberToArrayInt64(sharedB, from));
	if (rangeSizeArrayIntValue.data[1] === 4294967295) {
		rangeSizeArrayIntValue.data[0] += 1;
		rangeSizeArrayIntValue.data[1] = 0;
	} else rangeSizeArrayIntValue.data[1] += 1;
	uniformArrayIntInternal(rng, sharedData, rangeSizeArrayIntValue.data);
	return sharedData[0] * 4294967296 + sharedData[1] + from;
}
/**
* Uniformly generate random integer values between `from` (included) and `to` (included)
*
* @param rng - Instance of RandomGenerator to extract random values from
* @param from - Lower bound of the range (included)
* @param to - Upper bound of the range (included)
*
* @public
*/
function uniformInt(rng, from, to) {
	const rangeSize = to - from;
	if (rangeSize <= 4294967295) return uniformIntInternal(rng, rangeSize + 1) + from;
	return uniformLargeIntInternal(rng, from, to, rangeSize);
}
//#endregion



/***/ }),

/***/ 19821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ xoroshiro128plus)
/* harmony export */ });
/* unused harmony export xoroshiro128plusFromState */
//#region src/generator/xoroshiro128plus.ts
const jumps = [
	3639956645,
	3750757012,
	1261568508,
	386426335
];
var XoroShiro128Plus = class XoroShiro128Plus {
	constructor(s01, s00, s11, s10) {
		this.s01 = s01;
		this.s00 = s00;
		this.s11 = s11;
		this.s10 = s10;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		const out = this.s00 + this.s10 | 0;
		const a0 = this.s10 ^ this.s00;
		const a1 = this.s11 ^ this.s01;
		const s00 = this.s00;
		const s01 = this.s01;
		this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
		this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
		this.s10 = a1 << 5 ^ a0 >>> 27;
		this.s11 = a0 << 5 ^ a1 >>> 27;
		return out;
	}
	jump() {
		let ns01 = 0;
		let ns00 = 0;
		let ns11 = 0;
		let ns10 = 0;
		let s01 = this.s01;
		let s00 = this.s00;
		let s11 = this.s11;
		let s10 = this.s10;
		for (let i = 0; i !== 4; ++i) {
			const ji = jumps[i];
			for (let mask = 1; mask; mask <<= 1) {
				if (ji & mask) {
					ns01 ^= s01;
					ns00 ^= s00;
					ns11 ^= s11;
					ns10 ^= s10;
				}
				const a0 = s10 ^ s00;
				const a1 = s11 ^ s01;
				const s00_ = s00;
				const s01_ = s01;
				s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
				s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
				s10 = a1 << 5 ^ a0 >>> 27;
				s11 = a0 << 5 ^ a1 >>> 27;
			}
		}
		this.s01 = ns01;
		this.s00 = ns00;
		this.s11 = ns11;
		this.s10 = ns10;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
function xoroshiro128plusFromState(state) {
	if (!(state.length === 4)) throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");
	return new XoroShiro128Plus(state[0], state[1], state[2], state[3]);
}
function xoroshiro128plus(seed) {
	return new XoroShiro128Plus(-1, ~seed, seed | 0, 0);
}
//#endregion



/***/ })

};
