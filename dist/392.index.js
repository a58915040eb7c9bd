export const id = 392;
export const ids = [392];
export const modules = {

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


/***/ }),

/***/ 25392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/index.js + 31 modules
var esm_server = __webpack_require__(24619);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js + 1 modules
var stdio = __webpack_require__(99424);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/types.js + 1 modules
var types = __webpack_require__(330);
// EXTERNAL MODULE: ./src/engine/ending.ts
var engine_ending = __webpack_require__(77695);
// EXTERNAL MODULE: ./src/engine/signals.ts
var signals = __webpack_require__(95751);
// EXTERNAL MODULE: ./src/github/workflow.ts + 4 modules
var workflow = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/model/result.ts
var result = __webpack_require__(12960);
// EXTERNAL MODULE: ./src/model/secrets.ts
var model_secrets = __webpack_require__(15780);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/config/experiment-schema.ts
var experiment_schema = __webpack_require__(77915);
// EXTERNAL MODULE: ./src/config/select.ts
var config_select = __webpack_require__(41032);
// EXTERNAL MODULE: ./src/engine/suite.ts + 41 modules
var suite = __webpack_require__(90692);
// EXTERNAL MODULE: ./src/faults/registry.ts + 30 modules
var registry = __webpack_require__(98650);
// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
// EXTERNAL MODULE: ./src/policy/consent.ts
var consent = __webpack_require__(66096);
// EXTERNAL MODULE: ./src/probes/registry.ts + 5 modules
var probes_registry = __webpack_require__(49582);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/config/policy-schema.ts + 1 modules
var policy_schema = __webpack_require__(17811);
// EXTERNAL MODULE: ./src/config/tiny-chaos.ts
var tiny_chaos = __webpack_require__(91623);
;// CONCATENATED MODULE: ./src/config/json-schema.ts
// The published JSON Schemas, for editors and other tools. They follow from the definitions that read the files.








const DIALECT = 'https://json-schema.org/draft/2020-12/schema';
const FREE_KEYS = { '^(x-|\\$schema$)': true };
/** The schema of a map with these keys, as it is written in a file. */
function jsonSchemaOf(shape) {
    const schema = json_schema_processors/* toJSONSchema */.bl(schemas/* strictObject */.rej(shape), {
        io: 'input',
        override({ zodSchema, jsonSchema }) {
            if (zodSchema === probes_registry/* probeSchema */.u)
                jsonSchema.$ref = '#/$defs/probe';
        },
    });
    delete schema.$schema;
    return { ...schema, properties: schema.properties ?? {} };
}
const whenType = (type, then) => ({
    if: { properties: { type: { type: 'string', pattern: `^${anyCase(type)}$` } }, required: ['type'] },
    then,
});
const typeKey = (types) => ({
    anyOf: [{ enum: types }, { type: 'string', pattern: pattern(types.map(anyCase).join('|')) }],
});
const oneOfTypes = (variants) => ({
    type: 'object',
    required: ['type'],
    properties: { type: typeKey(variants.map(([type]) => type)) },
    allOf: variants.map(([type, schema]) => whenType(type, schema)),
});
/** A fault's own keys, beside others that are described elsewhere. */
function faultKeys(type, shape, others) {
    const { properties, required = [], ...rest } = jsonSchemaOf(shape);
    const tiny = Object.entries(TINY_KEYS).filter(([, old]) => old.type === type);
    if (isRecord(properties.manifest))
        properties.manifest = { anyOf: [{ type: 'string' }, properties.manifest] };
    return {
        ...rest,
        properties: {
            ...Object.fromEntries(others.map((key) => [key, true])),
            ...properties,
            ...Object.fromEntries(tiny.map(([old]) => [old, { type: ['number', 'string'] }])),
        },
        required: required.filter((key) => !tiny.some(([, old]) => old.key === key)),
        ...Object.fromEntries(tiny.map(([old, { key }]) => ['oneOf', [{ required: [key] }, { required: [old] }]])),
    };
}
const probe = () => oneOfTypes([...PROBES].map(([type, { shape }]) => {
    const schema = jsonSchemaOf(shape);
    return [type, { ...schema, properties: { type: true, ...schema.properties } }];
}));
function experiment() {
    const { properties } = jsonSchemaOf(experimentShape);
    const schedule = jsonSchemaOf(scheduleShape).properties;
    const faults = (others, extra = {}) => oneOfTypes([...FAULTS].map(([type, { shape }]) => [type, { ...faultKeys(type, shape, ['type', ...others]), ...extra }]));
    const long = faults(Object.keys(schedule));
    const top = Object.keys(properties);
    return {
        type: 'object',
        required: ['name'],
        properties: { ...properties, faults: { ...properties.faults, items: { $ref: '#/$defs/fault' } } },
        // The short form has one fault's keys at the top level.
        if: { required: ['type'] },
        then: faults(top.filter((key) => key !== 'faults'), { patternProperties: FREE_KEYS }),
        else: {
            required: ['faults'],
            properties: Object.fromEntries(top.map((key) => [key, true])),
            patternProperties: FREE_KEYS,
            additionalProperties: false,
        },
        $defs: { fault: { ...long, properties: { ...long.properties, ...schedule } }, probe: probe() },
    };
}
const jsonSchemas = () => ({
    experiment: { $schema: DIALECT, title: 'A chaos-action experiment', ...experiment() },
    policy: {
        $schema: DIALECT,
        title: 'A chaos-action safety policy',
        ...jsonSchemaOf(policyShape),
        patternProperties: FREE_KEYS,
        $defs: { probe: probe() },
    },
    // As input, so that a result with the further keys of a later release still meets it.
    result: { title: 'A chaos-action result', ...z.toJSONSchema(resultSchema, { io: 'input' }) },
});

;// CONCATENATED MODULE: ./src/mcp/schemas.ts
// Every tool's schema sits in the agent's context. So each shows one spelling of a value, though the engine reads
// all that a file may use.




/** By a value that only the full pattern of that quantity accepts. The first to match wins. */
const QUANTITIES = [
    ['50/s', { type: 'number', pattern: undefined, maxLength: undefined }],
    ['1m30s', { pattern: '^([0-9.]+(ms|s|m|h))+$' }],
    ['1kbit', { pattern: '^[0-9.]+[kmg]bit$' }],
    ['256MB', { pattern: '^[0-9.]+([MG]B|%)$' }],
    ['50%', { type: ['number', 'string'], pattern: '^[0-9.]+%$', minimum: 0, maximum: 100 }],
];
function quantity({ pattern, type }) {
    if (typeof pattern !== 'string')
        return {};
    const [, found] = QUANTITIES.find(([sample]) => new RegExp(pattern).test(sample)) ?? [];
    return found
        ? { pattern, maxLength: undefined, minimum: undefined, maximum: undefined, ...found }
        : { pattern: Array.isArray(type) ? undefined : pattern };
}
function compact(schema) {
    const { anyOf, type, properties, items, additionalProperties: others } = schema;
    const [choices] = Array.isArray(anyOf) ? anyOf : [];
    return {
        ...schema,
        type: Array.isArray(type) ? type[0] : type,
        ...(choices?.enum !== undefined && { anyOf: undefined, type: 'string', enum: choices.enum }),
        ...quantity(schema),
        items: (0,fields/* isRecord */.u4)(items) ? compact(items) : undefined,
        // An open map is in somebody else's format, such as a manifest.
        properties: (0,fields/* isRecord */.u4)(properties) && others === false ? compactEach(properties) : undefined,
        additionalProperties: undefined,
        propertyNames: undefined,
        minLength: undefined,
        minItems: undefined,
    };
}
const compactEach = (properties) => Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, compact(schema)]));
function inputSchema(shape) {
    const { properties, required } = jsonSchemaOf(shape);
    return { type: 'object', properties: compactEach(properties), required };
}
/** The same schema with no prose, for keys that many tools repeat. */
const undescribed = (schema) => JSON.parse(JSON.stringify(schema, (key, value) => (key === 'description' ? undefined : value)));
const problem = result/* resultSchema */.FD.shape.errors.element.pick({ message: true, hint: true, kind: true });
/** No key is required, since a call that fails may have only its `errors`. */
function outputSchema(shape) {
    const whole = schemas/* object */.Ikc({ ...shape, errors: schemas/* array */.YOg(problem), warnings: schemas/* array */.YOg(schemas/* string */.YjP()) }).partial();
    const { properties } = json_schema_processors/* toJSONSchema */.bl(whole, { io: 'input' });
    return { type: 'object', properties: properties };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/experiment.ts + 1 modules
var config_experiment = __webpack_require__(5555);
;// CONCATENATED MODULE: ./src/mcp/screen.ts
// An agent is trusted less than the user whose rights the server has. This keeps it from that user's shell,
// variables and files.







// Their manifests carry commands or Java code for the target to run.
const SCRIPTED_KINDS = /^(PhysicalMachine|JVM)Chaos/i;
function itemsOf(document, key) {
    const items = (0,fields/* isRecord */.u4)(document) && Array.isArray(document[key]) ? document[key] : [];
    return items.flatMap((item, index) => ((0,fields/* isRecord */.u4)(item) ? [[[key, index], item]] : []));
}
/** In the short form the document is its own fault. */
const faultsOf = (document) => (0,fields/* isRecord */.u4)(document) ? [[[], document], ...itemsOf(document, 'faults')] : [];
/** Judges the experiment as it would run: after anchors, merges, variables and other spellings. */
function shellIn({ background, checks, probes, faults }) {
    return [
        ...background.map((_, index) => [['background', index], 'A background command']),
        ...checks.map((_, index) => [['checks', index], 'A check']),
        ...probes.flatMap((probe, index) => probe.kind === 'request' && probe.type === 'command' ? [[['probes', index], 'A command probe']] : []),
        ...faults.flatMap(({ type, summary }, index) => {
            const scripted = registry/* FAULTS */.y.get(type)?.runsShell ?? (type === 'chaos_mesh' && SCRIPTED_KINDS.test(summary));
            return scripted ? [[['faults', index], `The ${type} fault (${summary})`]] : [];
        }),
    ];
}
/** Judges the text as it was written, before anything is opened. */
function filesIn(document) {
    const isPath = (ca) => !/^\s*-----BEGIN/.test(String(ca));
    return [
        ...faultsOf(document).flatMap(([path, { manifest }]) => typeof manifest === 'string' ? [[[...path, 'manifest'], 'manifest']] : []),
        ...itemsOf(document, 'probes').flatMap(([path, { ca }]) => ca !== undefined && isPath(ca) ? [[[...path, 'ca'], 'ca']] : []),
    ];
}
function refuse(source, findings, why, hint) {
    if (findings.length === 0)
        return;
    throw new model_errors/* InvalidInput */.o9(findings.map(([path, what]) => ({ ...source.locate(path), message: `${what} ${why}`, hint, kind: 'user_fixable' })));
}
function readInline(source, reading) {
    refuse(source, filesIn(source.value), 'cannot name a file in a tool call.', 'Give its content in place of the path.');
    return (0,config_experiment/* readExperiment */.s)(source, { ...reading, env: {} });
}
function readFile(source, reading) {
    // The mistakes in any other file would repeat its keys and values.
    if ((0,fields/* isRecord */.u4)(source.value) && ('faults' in source.value || 'type' in source.value))
        return (0,config_experiment/* readExperiment */.s)(source, reading);
    throw (0,model_errors/* invalid */.Gq)(`${source.file} is not an experiment.`, 'An experiment has `name` and `faults`.');
}
const screened = (read, { allowShell }) => (source, reading) => {
    const experiment = read(source, reading);
    const hint = 'Leave it out, or ask the user to restart the server with --allow-shell.';
    if (!allowShell)
        refuse(source, shellIn(experiment), 'runs commands, which this server does not allow.', hint);
    return experiment;
};
function isExperimentPath(path, cwd) {
    try {
        const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.resolve)(cwd, path));
        const inside = !(0,external_node_path_.isAbsolute)((0,config_select/* displayPath */.Gt)((0,external_node_fs_.realpathSync)(cwd), real));
        return inside && ((0,external_node_fs_.statSync)(real).isDirectory() || /\.(ya?ml|json)$/i.test(real));
    }
    catch {
        return false;
    }
}
const selectInline = (inline, options) => ({
    experiments: [],
    inline,
    read: screened(readInline, options),
});
function selectPath(path, options, cwd) {
    // One answer for what is missing and what is out of bounds, which says nothing about the rest of the disk.
    if (isExperimentPath(path, cwd))
        return { experiments: [path], read: screened(readFile, options) };
    throw (0,model_errors/* invalid */.Gq)(`${path} is not a YAML or JSON file, or a folder, inside the server's working folder.`, 'Check the path, or give the text as `experiment`.');
}

;// CONCATENATED MODULE: ./src/mcp/tool.ts


const READ_ONLY = { readOnlyHint: true, destructiveHint: false };
/** A server that can only plan says so, which spares its user a prompt for each call. */
const changing = ({ allowRun }) => allowRun ? { readOnlyHint: false, destructiveHint: true } : READ_ONLY;
const tool_consent = {
    dry_run: schemas/* boolean */.zMY().default(true).describe('false does it for real'),
    confirm: schemas/* boolean */.zMY().default(false).describe('The user has agreed'),
};
const CONFIRM_HINT = 'Ask the user, then call again with confirm: true.';
const runRefusal = ({ allowRun }) => allowRun
    ? undefined
    : new model_errors/* ChaosError */.Nj('This server only plans: it was started without --allow-run.', 'Leave out dry_run to get a plan, or ask the user to restart the server with --allow-run.', { verdict: 'blocked' });
function parseArguments(schema, given) {
    const parsed = schema.safeParse(given);
    if (parsed.success)
        return parsed.data;
    throw new model_errors/* InvalidInput */.o9(parsed.error.issues.map(({ path, message }) => ({
        message: `${path.join('.') || 'The arguments'}: ${message}.`,
        hint: "Follow the tool's input schema.",
        kind: 'user_fixable',
    })));
}

;// CONCATENATED MODULE: ./src/mcp/experiment-tools.ts
// The tools that take experiments: one for each fault type, run_experiment and validate.
















const source = {
    experiment: schemas/* string */.YjP().max(units.MB).optional().describe('The YAML or JSON text of one or more experiments'),
    path: schemas/* string */.YjP().max(4096).optional().describe("A file or folder inside the server's working folder"),
};
const TARGET_KEYS = {
    local: [],
    container: ['container'],
    ssh: ['hosts', 'mode', 'value'],
    kubernetes: ['kubernetes', 'mode', 'value'],
};
const { verdict, reason, score } = result/* resultSchema */.FD.shape;
const outcome = outputSchema({
    verdict,
    reason,
    score,
    report_dir: schemas/* string */.YjP(),
    experiments: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), verdict, reason }).describe('As in result.json, less timelines')),
});
function problemsIn({ error, violations }) {
    const refusals = violations.map(({ type, message, hint }) => ({
        message,
        hint: type === consent/* CONFIRMATION */.oD ? CONFIRM_HINT : hint,
        kind: 'user_fixable',
    }));
    return error ? [error, ...refusals] : refusals;
}
/** Timelines are for charts, and can be thousands of points long. */
const brief = ({ probes, metrics, ...rest }) => ({
    ...rest,
    probes: probes.map((probe) => ({ ...probe, timeline: undefined })),
    metrics: metrics.map((metric) => ({ ...metric, timeline: undefined })),
});
async function run(selection, asked, { options, world }) {
    const refusal = asked.dry_run ? undefined : runRefusal(options);
    const mode = asked.dry_run || refusal ? 'plan' : 'run';
    const result = await (0,suite/* runSuite */.o)({ ...options, ...selection, mode, refusal, confirm: asked.confirm, folderPerRun: true }, world);
    // A service that did not hold is an answer, not a failure of the call.
    const unjudged = result.experiments.filter(({ verdict }) => !['failed', 'inconclusive'].includes(verdict));
    return {
        verdict: result.verdict,
        reason: result.reason,
        score: result.score,
        report_dir: (0,external_node_path_.resolve)(world.cwd, options.reportDir, result.run),
        experiments: result.experiments.map(brief),
        errors: [...result.errors, ...unjudged.flatMap(problemsIn)],
    };
}
const probeTypes = ({ allowShell }) => [...probes_registry/* PROBES */._].filter(([type]) => allowShell || type !== 'command');
/** The keys that most calls need. The engine takes every other key of an experiment too. */
function commonKeys(options) {
    const { duration, baseline, success_criteria, stop_conditions } = experiment_schema/* experimentShape */.Rd;
    const types = probeTypes(options);
    const needed = types.flatMap(([, { shape }]) => inputSchema(shape).required ?? []);
    const probe = schemas/* strictObject */.rej({
        type: schemas/* enum */.k5n(types.map(([type]) => type)),
        ...Object.fromEntries(needed.map((key) => [key, schemas/* string */.YjP().max(4096).optional()])),
    });
    const probes = schemas/* array */.YOg(probe).max(20);
    return undescribed(inputSchema({ duration, baseline, probes, success_criteria, stop_conditions }).properties);
}
/** Only the places that can carry the fault. */
function targetOf({ sites }) {
    const names = ['environment', 'service', ...sites.flatMap((site) => TARGET_KEYS[site])];
    return undescribed(inputSchema(Object.fromEntries(names.map((key) => [key, target/* targetSchema */.tX.shape[key]]))));
}
function faultTool(type, fault, common, options) {
    const { properties, required = [] } = inputSchema({ ...fault.shape, ...tool_consent });
    if (properties.manifest)
        properties.manifest.description = 'The manifest itself, not a path';
    return {
        listing: {
            name: type,
            description: `${fault.use}${fault.confirm ? ' Needs confirm.' : ''} Takes any key of run_experiment's format.`,
            inputSchema: {
                type: 'object',
                properties: { ...properties, target: targetOf(fault), ...common },
                required: [...required, 'duration'],
            },
            outputSchema: outcome,
            annotations: changing(options),
        },
        async call(given, call) {
            const { dry_run, confirm, ...keys } = parseArguments(schemas/* looseObject */._H3(tool_consent), given);
            const text = JSON.stringify({ name: type, ...keys, type });
            const answer = await run(selectInline(text, options), { dry_run, confirm }, call);
            // A position in text that the caller never saw would only mislead.
            return { ...answer, errors: answer.errors.map(({ message, hint, kind }) => ({ message, hint, kind })) };
        },
    };
}
function experiment_tools_select(given, { options, world }) {
    const one = schemas/* strictObject */.rej(source)
        .refine((keys) => Object.keys(keys).length === 1, 'give exactly one of `experiment` and `path`');
    const { experiment = '', path } = parseArguments(one, given);
    return path === undefined ? selectInline(experiment, options) : selectPath(path, options, world.cwd);
}
function format(options) {
    const keys = Object.keys(experiment_schema/* experimentShape */.Rd).filter((key) => options.allowShell || !/^(checks|background)$/.test(key));
    const probes = probeTypes(options).map(([type, { shape }]) => `${type} (${Object.keys(shape).join(', ')})`);
    return [
        `The keys of an experiment: ${keys.join(', ')}.`,
        'A fault has `type`, the parameters of the tool of that name, and may have `target`, `start_after` and `duration`.',
        `The probes, by \`type\`: ${probes.join('; ')}.`,
        'Criteria read like "error_rate < 1%", "latency_p95 < 2x baseline after" and "recovery_time < 5s".',
        'A pass needs a probe and a criterion. The target is this machine unless it has hosts, container or kubernetes.',
        "Text in a call cannot use the server's variables or files.",
    ].join(' ');
}
const runExperiment = (options) => ({
    listing: {
        name: 'run_experiment',
        description: `Plan or run whole experiments, from text or a file. Use it for several faults at once, or for the team's own files. ${format(options)}`,
        inputSchema: inputSchema({ ...source, ...tool_consent }),
        outputSchema: outcome,
        annotations: changing(options),
    },
    call(given, call) {
        const { dry_run, confirm, ...rest } = parseArguments(schemas/* looseObject */._H3(tool_consent), given);
        return run(experiment_tools_select(rest, call), { dry_run, confirm }, call);
    },
});
const validate = () => ({
    listing: {
        name: 'validate',
        description: 'Check experiments for mistakes, each with its line and a hint. Use it while writing one: it asks neither the policy nor a target.',
        inputSchema: inputSchema(source),
        outputSchema: outputSchema({
            verdict: schemas/* enum */.k5n(['valid', 'invalid', 'error']),
            experiments: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), file: schemas/* string */.YjP(), faults: schemas/* array */.YOg(schemas/* string */.YjP()) })),
        }),
        annotations: READ_ONLY,
    },
    async call(given, call) {
        const secrets = new model_secrets/* Secrets */.S(call.world.env);
        const load = async () => (0,config_select/* loadExperiments */.p1)(experiment_tools_select(given, call), { ...call.world, secrets });
        const answer = await load().then((found) => ({
            verdict: 'valid',
            experiments: found.map(({ name, file, faults }) => ({
                name,
                file,
                faults: faults.map(({ type, summary }) => `${type} (${summary})`),
            })),
        }), (error) => ({ verdict: 'invalid', errors: (0,model_errors/* problemsOf */.GW)((0,model_errors/* asChaosError */.H_)(error)) }));
        return secrets.hide(answer);
    },
});
function experimentTools(options) {
    const common = commonKeys(options);
    const offered = [...registry/* FAULTS */.y].filter(([, { runsShell }]) => options.allowShell || !runsShell);
    return [
        runExperiment(options),
        validate(),
        ...offered.map(([type, fault]) => faultTool(type, fault, common, options)),
    ];
}

// EXTERNAL MODULE: ./src/engine/leftovers.ts + 1 modules
var leftovers = __webpack_require__(98074);
// EXTERNAL MODULE: ./src/engine/survey.ts
var survey = __webpack_require__(82862);
;// CONCATENATED MODULE: ./src/mcp/machine-tools.ts
// The tools that look at this machine, or clear it: env_info, status and stop.







const { context, namespace } = target/* targetSchema */.tX.shape.kubernetes.unwrap().shape;
const cluster = {
    context: context.describe('The Kubernetes context to look in; the current one by default'),
    namespace: namespace.describe('The namespace to look in; all by default'),
};
const strings = schemas/* array */.YOg(schemas/* string */.YjP());
const inPlace = {
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ run: schemas/* string */.YjP(), live: schemas/* boolean */.zMY(), experiment: schemas/* string */.YjP().optional(), holds: strings })),
    resources: schemas/* array */.YOg(schemas/* object */.Ikc({ kind: schemas/* string */.YjP(), name: schemas/* string */.YjP(), context: schemas/* string */.YjP() })),
};
const envInfo = () => ({
    listing: {
        name: 'env_info',
        description: "Show this machine's environment, the policy in force, and which faults are allowed and can run here. Use it first.",
        inputSchema: inputSchema({}),
        outputSchema: outputSchema({
            hostname: schemas/* string */.YjP(),
            allow_run: schemas/* boolean */.zMY(),
            allow_shell: schemas/* boolean */.zMY(),
            environments: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), source: schemas/* string */.YjP() })),
            policy: schemas/* object */.Ikc({ source: schemas/* string */.YjP(), rules: schemas/* array */.YOg(schemas/* object */.Ikc({ environment: schemas/* string */.YjP() })) }),
            faults: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), allowed: schemas/* boolean */.zMY(), available: schemas/* boolean */.zMY(), detail: schemas/* string */.YjP() })),
        }),
        annotations: READ_ONLY,
    },
    async call(given, { options, world, warn }) {
        parseArguments(schemas/* strictObject */.rej({}), given);
        const found = await (0,survey/* survey */.F)(options, { ...world, warn });
        return { ...found, allow_run: options.allowRun, allow_shell: options.allowShell };
    },
});
const showStatus = () => ({
    listing: {
        name: 'status',
        description: 'List live runs, the faults they hold, and what dead runs left. Use it when a target is busy, or to see that nothing is left.',
        inputSchema: inputSchema(cluster),
        outputSchema: outputSchema(inPlace),
        annotations: READ_ONLY,
    },
    call: async (given, { world, warn }) => ({
        ...(await (0,leftovers/* status */.h5)({ ...world, warn, ...parseArguments(schemas/* strictObject */.rej(cluster), given) })),
    }),
});
const stopAll = (options) => ({
    listing: {
        name: 'stop',
        description: "End all of this user's runs, not only this server's, and remove what any run left. Use it in an emergency. Needs confirm. A dry run lists what it would end.",
        inputSchema: inputSchema({ ...cluster, ...tool_consent }),
        outputSchema: outputSchema({ dry_run: schemas/* boolean */.zMY(), stopped: strings, removed: strings, ...inPlace }),
        annotations: { ...changing(options), idempotentHint: true },
    },
    async call(given, { world, warn }) {
        const { dry_run, confirm, ...place } = parseArguments(schemas/* strictObject */.rej({ ...cluster, ...tool_consent }), given);
        const where = { ...world, warn, ...place };
        if (dry_run)
            return { dry_run, ...(await (0,leftovers/* status */.h5)(where)) };
        const refusal = runRefusal(options);
        if (refusal)
            throw refusal;
        if (!confirm)
            throw new model_errors/* ChaosError */.Nj('stop needs confirmation.', CONFIRM_HINT, { verdict: 'blocked' });
        const { errors, ...done } = await (0,leftovers/* stop */.ds)(where);
        return { dry_run, ...done, errors: errors.map((error) => error.problem) };
    },
});
const machineTools = (options) => [envInfo(), showStatus(), stopAll(options)];

;// CONCATENATED MODULE: ./src/mcp/server.ts
// The Model Context Protocol on stdio. Stdout carries nothing else.

// Not McpServer, whose own check of the arguments answers with errors that have no kind and no hint.














const PROGRESS_INTERVAL = 1000;
const instructions = ({ allowRun }) => [
    "Injects real faults and judges whether a service holds, under the team's safety policy.",
    'Start with env_info. A call only plans, and shows the commands and their undo.',
    allowRun
        ? 'With dry_run: false it runs, and answers when the run is over. Cancelling a call undoes its fault.'
        : 'This server cannot run anything: it was started without --allow-run.',
    'run_experiment describes the keys that the fault tools share. Every error has a kind and a hint.',
].join(' ');
/** Progress also keeps a client from timing out during a long run. */
function progressOf(send) {
    let sentAt = 0;
    return (event) => {
        if (event.type !== 'phase' && (event.type !== 'progress' || Date.now() - sentAt < PROGRESS_INTERVAL))
            return;
        sentAt = Date.now();
        send((0,progress/* progressLine */.o)({ ...event, type: 'progress' }).trim());
    };
}
/** Never throws. */
async function answer(work, options, world) {
    const warnings = [];
    const warn = (message) => void warnings.push(message);
    const emit = (event) => (event.type === 'warning' ? warn(event.message) : world.emit(event));
    try {
        return { ...(await work({ options, world: { ...world, emit }, warn })), warnings };
    }
    catch (cause) {
        const error = (0,model_errors/* asChaosError */.H_)(cause);
        return new model_secrets/* Secrets */.S(world.env).hide({ verdict: error.verdict, errors: (0,model_errors/* problemsOf */.GW)(error), warnings });
    }
}
function toolNamed(name, tools) {
    const tool = tools.find(({ listing }) => listing.name === name);
    if (tool)
        return tool;
    const names = tools.map(({ listing }) => listing.name);
    throw (0,model_errors/* invalid */.Gq)(`This server has no tool "${name}".${(0,fields/* suggest */.ZA)(name, names)}`, `Its tools are ${names.join(', ')}.`);
}
const reply = (found) => ({
    content: [{ type: 'text', text: JSON.stringify(found) }],
    structuredContent: found,
    isError: Boolean(found.errors?.length),
});
/** Serves until the client goes away or a signal comes, and returns once every fault is undone. */
async function serve(options) {
    const { env, stdin, stdout, stderr } = process;
    const here = { cwd: process.cwd(), env, workflow: (0,workflow/* openWorkflow */.g)(env, env.GITHUB_TOKEN || env.GH_TOKEN) };
    const tools = [...machineTools(options), ...experimentTools(options)];
    const interrupted = (0,signals/* processSignal */.y)();
    const session = new engine_ending/* Ending */._(interrupted);
    const calls = new Set();
    const server = new esm_server/* Server */.g({ name: 'chaos-action', version: options.version }, { capabilities: { tools: {} }, instructions: instructions(options) });
    server.setRequestHandler(types/* ListToolsRequestSchema */.gW, () => ({ tools: tools.map(({ listing }) => listing) }));
    server.setRequestHandler(types/* CallToolRequestSchema */.FT, async ({ params }, { signal, sendNotification }) => {
        const ending = new engine_ending/* Ending */._(session.signal);
        const cancel = () => ending.end((0,model_errors/* aborted */.QH)('The client cancelled the call.'));
        // A cancellation that came in the same read as its call has fired already.
        if (signal.aborted)
            cancel();
        signal.addEventListener('abort', cancel);
        const progressToken = params._meta?.progressToken;
        let progress = 0;
        const emit = progressOf((message) => {
            if (progressToken === undefined)
                return;
            const notice = { progressToken, progress: ++progress, message };
            sendNotification({ method: 'notifications/progress', params: notice }).catch(() => undefined);
        });
        const work = (call) => toolNamed(params.name, tools).call(params.arguments ?? {}, call);
        const pending = answer(work, options, { ...here, signal: ending.signal, emit });
        calls.add(pending);
        const found = await pending;
        calls.delete(pending);
        // Nobody may hear this answer, and it may hold a command that removes a fault by hand.
        if (ending.signal.aborted)
            for (const problem of found.errors ?? [])
                stderr.write(`${(0,report_text/* renderProblem */.yM)(problem)}\n`);
        ending.close();
        return reply(found);
    });
    const hangUp = () => session.end((0,model_errors/* aborted */.QH)('The client closed the connection.'));
    server.onclose = hangUp;
    stdin.on('end', hangUp).on('error', hangUp);
    stdout.on('error', hangUp);
    const ended = new Promise((resolve) => session.signal.addEventListener('abort', resolve));
    await server.connect(new stdio/* StdioServerTransport */.S());
    await ended;
    while (calls.size > 0)
        await Promise.all(calls);
    // Lets the last answers reach a client that still listens.
    await (0,promises_.setImmediate)();
    await server.close();
    return interrupted.aborted ? result/* EXIT_CODES */.ai.aborted : 0;
}


/***/ })

};
