export const id = 699;
export const ids = [699];
export const modules = {

/***/ 17811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ policyShape)
});

// EXTERNAL MODULE: ./src/faults/registry.ts + 30 modules
var registry = __webpack_require__(98650);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/model/glob.ts
var glob = __webpack_require__(32307);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/model/policy.ts



const names = (0,fields/* list */.p_)(fields/* line */.n8).optional();
const on = fields/* flag */.Jt.optional();
const clockTime = (0,fields/* matching */.wC)('a time of day such as "09:00"', /^([01]?\d|2[0-3]):[0-5]\d$|^24:00$/);
const timezone = (0,fields/* textAs */.Uy)('a time zone such as Europe/Berlin', (value) => {
    try {
        return new Intl.DateTimeFormat('en', { timeZone: value.trim() }).resolvedOptions().timeZone;
    }
    catch {
        throw new fields/* BadValue */.FQ(`"${value}" is not a time zone.${(0,fields/* suggest */.ZA)(value, Intl.supportedValuesOf('timeZone'))}`);
    }
});
const regularExpression = (0,fields/* textAs */.Uy)('a regular expression', (value) => {
    try {
        return new RegExp(value).source;
    }
    catch {
        throw new fields/* BadValue */.FQ(`"${value}" is not a regular expression.`);
    }
});
const enterpriseControls = (0,fields/* keys */.HP)({
    business_hours_only: on,
    allowed_hours: (0,fields/* keys */.HP)({
        start: clockTime.optional(),
        end: clockTime.optional(),
        timezone: timezone.optional(),
        exclude_weekends: on,
    }).optional(),
    change_management: (0,fields/* keys */.HP)({ require_change_ticket: on, ticket_pattern: regularExpression.optional() }).optional(),
    compliance: (0,fields/* keys */.HP)({
        require_data_classification: on,
        allowed_data_classifications: names,
        require_business_justification: on,
    }).optional(),
});
const cloud = (0,fields/* keys */.HP)({ metadata_url: fields/* httpUrl */.q3.optional(), timeout: (0,units/* duration */.p0)(1, 60_000).optional() }).optional();
const assignments = (0,fields/* list */.p_)((0,fields/* matching */.wC)('KEY=value', /^[^=]+=.+$/)).optional();
const environmentDetection = (0,fields/* keys */.HP)({
    cloud_providers: (0,fields/* keys */.HP)({ aws: cloud, gcp: cloud, azure: cloud }).optional(),
    classification_rules: (0,fields/* list */.p_)((0,fields/* keys */.HP)({
        name: fields/* line */.n8,
        patterns: (0,fields/* keys */.HP)({ hostname: names, environment_vars: assignments, cloud_tags: assignments, kube_context: names }),
    })).optional(),
});
const experimentSafety = (0,fields/* keys */.HP)({
    cpu_stress: (0,fields/* keys */.HP)({
        max_intensity: (0,units/* percent */.KN)(0, 1).optional(),
        min_available_cores: (0,fields/* integer */.nd)(0, 4096).optional(),
    }).optional(),
    memory_exhaust: (0,fields/* keys */.HP)({
        max_memory_percentage: (0,units/* percent */.KN)(0, 1).optional(),
        min_free_memory_mb: (0,fields/* integer */.nd)(0, 2 ** 30).optional(),
    }).optional(),
    network_latency: (0,fields/* keys */.HP)({ max_latency_ms: (0,fields/* integer */.nd)(0, units/* DAY */.d_).optional(), allowed_interfaces: names }).optional(),
});
const serviceDiscovery = (0,fields/* keys */.HP)({
    kubernetes: (0,fields/* keys */.HP)({ enabled: on, namespace_patterns: names }).optional(),
    consul: (0,fields/* keys */.HP)({ enabled: on, url: fields/* httpUrl */.q3.optional(), protected_service_tags: names }).optional(),
});
// These may be empty: a notification that cannot be sent warns, and blocks nothing.
const setting = schemas/* string */.YjP({ error: 'must be text.' });
const when = { notify_on_violations: on, notify_on_experiments: on };
const notifications = (0,fields/* keys */.HP)({
    slack: (0,fields/* keys */.HP)({ enabled: on, webhook_url: setting.optional(), channel: setting.optional(), ...when }).optional(),
    email: (0,fields/* keys */.HP)({
        enabled: on,
        smtp_server: setting.optional(),
        from: setting.optional(),
        recipients: (0,fields/* list */.p_)(setting).optional(),
        ...when,
    }).optional(),
});
const audit = (0,fields/* keys */.HP)({
    log_safety_decisions: on,
    log_file: fields/* line */.n8.optional(),
    include_experiment_details: on,
    retain_logs_days: (0,fields/* integer */.nd)(1, 36_500).optional(),
});
const killSwitch = (0,fields/* keys */.HP)({ file: fields/* line */.n8.optional(), url: fields/* httpUrl */.q3.optional(), label: fields/* line */.n8.optional() });
/** The policy's format, given the parts that the registries of faults and probes define. */
function policySchema(faultPattern, probe) {
    const guardrails = {
        max_duration: (0,units/* duration */.p0)(0, 7 * units/* DAY */.d_).optional(),
        require_confirmation: on,
        required_approvals: (0,fields/* integer */.nd)(0, 100).optional(),
        approvers: names,
        stop_conditions: names,
        slo_guardrails: names,
        probes: (0,fields/* list */.p_)(probe, { max: 20 }).optional(),
        kill_switch: killSwitch.optional(),
        rollback_verification: on,
        ttl: (0,units/* duration */.p0)(1000, 7 * units/* DAY */.d_).optional(),
        max_targets: (0,fields/* integer */.nd)(0, 100_000).optional(),
        allowed_targets: (0,fields/* keys */.HP)({ hosts: names, contexts: names, namespaces: names }).optional(),
        permissions: (0,fields/* map */.Tj)((0,fields/* list */.p_)(faultPattern('chaos.io/write:'))).optional(),
        experiment_schema: fields/* line */.n8.optional(),
    };
    return (0,fields/* keys */.HP)({
        global: (0,fields/* keys */.HP)({ ...guardrails, auto_detect_environment: on, environment_allowlist: names }).optional(),
        environment_detection: environmentDetection.optional(),
        environment_policies: (0,fields/* map */.Tj)((0,fields/* keys */.HP)({
            enabled: on,
            allowed_experiment_types: (0,fields/* list */.p_)(faultPattern('')).optional(),
            protected_services: names,
            require_approval: on,
            github_environments: names,
            experiment_safety: experimentSafety.optional(),
            enterprise_controls: enterpriseControls.optional(),
            ...guardrails,
        })).optional(),
        experiment_safety: experimentSafety.optional(),
        service_discovery: serviceDiscovery.optional(),
        notifications: notifications.optional(),
        audit: audit.optional(),
        enterprise_controls: enterpriseControls.optional(),
    });
}

// EXTERNAL MODULE: ./src/probes/registry.ts + 5 modules
var probes_registry = __webpack_require__(49582);
// EXTERNAL MODULE: ./src/config/presets.ts
var presets = __webpack_require__(30914);
// EXTERNAL MODULE: ./src/config/tiny-chaos.ts
var tiny_chaos = __webpack_require__(91623);
;// CONCATENATED MODULE: ./src/config/policy-schema.ts







const TYPES = [...registry/* FAULTS */.y.keys()];
/** A fault type or a glob over them. One that matches none is a misspelling. */
const faultPattern = (prefix) => (0,fields/* textAs */.Uy)(`${prefix}<fault type>`, (text) => {
    const pattern = text.trim();
    if (TYPES.some((type) => (0,glob/* matchesGlob */.k)(pattern, prefix + type)))
        return pattern;
    const advice = pattern.startsWith(prefix)
        ? (0,tiny_chaos/* adviseOnType */.Wc)(pattern.slice(prefix.length), TYPES)
        : ` Write ${prefix}<fault type>.`;
    throw new fields/* BadValue */.FQ(`"${pattern}" matches no fault type.${advice}`);
});
const { shape } = policySchema(faultPattern, probes_registry/* probeSchema */.u);
const policyShape = {
    extends: (0,fields/* oneOf */.yL)(presets/* PRESETS */.fG).optional().describe('A preset: maps are merged, lists replaced'),
    ...shape,
};


/***/ }),

/***/ 29617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ loadPolicy)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/config/document.ts
var config_document = __webpack_require__(39329);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/model/criterion.ts
var criterion = __webpack_require__(76446);
// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(26203);
// EXTERNAL MODULE: ./src/policy/guardrails.ts
var guardrails = __webpack_require__(41902);
// EXTERNAL MODULE: ./src/config/criteria.ts
var criteria = __webpack_require__(87697);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var config_mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/config/policy-schema.ts + 1 modules
var policy_schema = __webpack_require__(17811);
// EXTERNAL MODULE: ./src/config/presets.ts
var presets = __webpack_require__(30914);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
;// CONCATENATED MODULE: ./src/config/policy.ts
// From a policy's text to the policy.












const schema = (0,fields/* keys */.HP)(policy_schema/* policyShape */.S);
const policy_presets = {};
const presetValue = (name) => (policy_presets[name] ??= (0,config_document/* parseSources */.u)((0,presets/* presetText */.n$)(name), name)[0]?.value);
function merge(base, own, key = '') {
    if (!(0,fields/* isRecord */.u4)(base) || !(0,fields/* isRecord */.u4)(own))
        return own;
    // `prod` changes the preset's `production`, rather than standing beside it.
    const nameOf = (name) => key === 'environment_policies' && (0,environment/* canonical */.$N)(name) in base && !((0,environment/* canonical */.$N)(name) in own) ? (0,environment/* canonical */.$N)(name) : name;
    return {
        ...base,
        ...Object.fromEntries(Object.entries(own).map(([name, value]) => [nameOf(name), merge(base[nameOf(name)], value, name)])),
    };
}
/** A name that the policy's own probes lack may be an experiment's, unless it looks like a slip. */
function checkGuardrail(text, probes, firesWhen) {
    if ((0,guardrails/* isPhrase */.a)(text) && firesWhen)
        return;
    const known = (0,criteria/* vocabularyOf */.YB)(probes);
    try {
        (0,criterion/* parseCondition */.zB)(text, known, firesWhen);
    }
    catch (error) {
        const name = /^(?:"(.*?)" is not a metric|there is no .* named "(.*?)")\.(?! Did you mean)/.exec(error.message);
        if (!name)
            throw error;
        const gauges = name[1] ? [name[1].replace(/\.(avg|min|max)$/i, '')] : [];
        (0,criterion/* parseCondition */.zB)(text, { gauges, requests: name[2] ? [name[2]] : [] }, firesWhen);
    }
}
/** Any name is an environment, so a slip in a standard one would quietly leave its rules unused. */
function checkName(name, path, mistakes) {
    const word = (0,environment/* canonical */.$N)(String(name));
    if (!/^[a-z]{6,}$/.test(word) || environment/* STANDARD_ENVIRONMENTS */.R5.includes(word))
        return;
    const letters = (text) => text.split('').sort().join('');
    const near = environment/* STANDARD_ENVIRONMENTS */.R5.find((known) => (0,mod/* distance */.Io)(known, word) === 1 || letters(known) === letters(word));
    if (near)
        mistakes.add(path, `"${word}" looks misspelt. Did you mean "${near}"? If not, give it a more distinct name.`);
}
function checkNames(value, mistakes) {
    const { environment_policies: environments, environment_detection: detection } = value;
    const names = (0,fields/* isRecord */.u4)(environments) ? Object.keys(environments) : [];
    for (const name of names)
        checkName(name, ['environment_policies', name], mistakes);
    const [first, second] = names.filter((name) => (0,environment/* canonical */.$N)(name) === 'production');
    if (second)
        mistakes.add(['environment_policies', second], `is production, and so is ${first}. Keep one of the two.`);
    const rules = (0,fields/* isRecord */.u4)(detection) && Array.isArray(detection.classification_rules) ? detection.classification_rules : [];
    for (const [index, rule] of rules.entries()) {
        if ((0,fields/* isRecord */.u4)(rule))
            checkName(rule.name, ['environment_detection', 'classification_rules', index, 'name'], mistakes);
    }
}
function checkSections(value, mistakes) {
    const { global, environment_policies: environments } = value;
    const named = (0,fields/* isRecord */.u4)(environments) ? Object.entries(environments) : [];
    const sections = [
        [['global'], global],
        ...named.map(([name, own]) => [['environment_policies', name], own]),
    ];
    for (const [path, section] of sections) {
        if (!(0,fields/* isRecord */.u4)(section))
            continue;
        const probes = [(0,fields/* isRecord */.u4)(global) ? global.probes : [], section.probes].flat();
        (0,criteria/* parseEach */.lc)(section.stop_conditions, [...path, 'stop_conditions'], mistakes, (text) => checkGuardrail(text, probes, true));
        (0,criteria/* parseEach */.lc)(section.slo_guardrails, [...path, 'slo_guardrails'], mistakes, (text) => checkGuardrail(text, probes, false));
    }
}
function parsePolicy(text, file, { env, secrets }) {
    const [source, second] = (0,config_document/* parseSources */.u)(text, file);
    if (!source || second) {
        const message = source ? 'A policy is one document.' : 'The policy is empty.';
        const hint = '`chaos-action template --policy default` prints one to start from.';
        throw new errors/* InvalidInput */.o9([{ file, line: second?.line ?? 1, column: 1, message, hint, kind: 'user_fixable' }]);
    }
    const mistakes = new config_mistakes/* Mistakes */.S(source);
    const value = (0,variables/* expand */.f)(source.value, env, mistakes);
    secrets.addFrom(value);
    // By itself first, so that every mistake has a position in this file.
    const own = mistakes.parse(schema, value);
    if ((0,fields/* isRecord */.u4)(value))
        for (const check of [checkNames, checkSections])
            check(value, mistakes);
    if (!own || mistakes.problems.length > 0)
        throw new errors/* InvalidInput */.o9(mistakes.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
    const policy = own.extends ? schema.parse(merge(presetValue(own.extends), value)) : own;
    // Leaving the rules out must not make a production host look like any other.
    const rules = policy.environment_detection?.classification_rules ??
        schema.parse(presetValue('default')).environment_detection?.classification_rules;
    return { ...policy, environment_detection: { ...policy.environment_detection, classification_rules: rules } };
}

// EXTERNAL MODULE: ./src/config/select.ts
var config_select = __webpack_require__(41032);
// EXTERNAL MODULE: ./src/config/text.ts
var config_text = __webpack_require__(97235);
// EXTERNAL MODULE: ./src/config/tiny-chaos.ts
var tiny_chaos = __webpack_require__(91623);
;// CONCATENATED MODULE: ./src/config/policy-source.ts
// Which policy is in force, and which copy of it is trusted.











/** The path from the repository's root. The checkout may be behind a link, which the working folder has resolved. */
const inCheckout = ({ workspace }, path) => [workspace, ...((0,external_node_fs_.existsSync)(workspace) ? [(0,external_node_fs_.realpathSync)(workspace)] : [])]
    .map((root) => (0,config_select/* displayPath */.Gt)(root, path))
    .find((inside) => inside && !(0,external_node_path_.isAbsolute)(inside));
function repositoryOf(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : repositoryOf((0,external_node_path_.dirname)(folder));
}
const rootOf = ({ cwd, workflow }) => workflow?.workspace ?? repositoryOf(cwd) ?? cwd;
/** In a workflow, a file of the repository comes from the default branch, so that a pull request cannot loosen it. */
async function readTrusted(wanted, { cwd, workflow, warn }) {
    const path = (0,external_node_path_.resolve)(cwd, wanted);
    const file = (0,config_select/* displayPath */.Gt)(cwd, path);
    const copy = (bytes, source = file) => ({ file, source, text: (0,config_text/* decode */.D)(bytes, file) });
    const inRepository = workflow && inCheckout(workflow, path);
    const here = (0,config_text/* readBytes */.i)(path, file);
    if (!workflow || !inRepository)
        return here && copy(here);
    if (!workflow.readFromDefaultBranch) {
        if (here)
            warn(`With no token, ${file} is read from the checkout, where a pull request can change it. Give a GitHub token.`);
        return here && copy(here);
    }
    const trusted = await workflow.readFromDefaultBranch(inRepository);
    if (!trusted)
        return here && 'only here';
    const plain = (bytes) => bytes?.toString().replaceAll('\r\n', '\n');
    if (here && plain(here) !== plain(trusted)) {
        warn(`${file} differs from the copy on the default branch, which judges this run. The change applies once it is merged.`);
    }
    return copy(trusted, `${file} on the default branch`);
}
const preset = (name) => ({ file: name, source: `the ${name} preset`, text: (0,presets/* presetText */.n$)(name) });
async function choose(wanted, options) {
    if (wanted !== undefined && (0,presets/* isPreset */.S1)(wanted))
        return preset(wanted);
    let unmerged;
    let chosen = preset('default');
    // Starting in a subfolder must not leave the repository's policy behind.
    const atRoot = tiny_chaos/* POLICY_FILES */.jE.map((file) => (0,config_select/* displayPath */.Gt)(options.cwd, (0,external_node_path_.resolve)(rootOf(options), file)));
    for (const path of new Set([wanted ?? [], tiny_chaos/* POLICY_FILES */.jE, atRoot].flat())) {
        const copy = await readTrusted(path, options);
        if (copy === undefined && path === wanted) {
            throw (0,errors/* invalid */.Gq)(`There is no policy file ${wanted}.`, `Give a file's path, or one of ${presets/* PRESETS */.fG.join(', ')}.${(0,fields/* suggest */.ZA)(wanted, presets/* PRESETS */.fG)}`);
        }
        if (copy === 'only here')
            unmerged ??= path;
        if (typeof copy !== 'object')
            continue;
        chosen = copy;
        break;
    }
    if (unmerged)
        options.warn(`${unmerged} exists only on this branch, so ${chosen.source} applies until it is merged.`);
    return chosen;
}
async function compileSchema(path, options) {
    const copy = (await readTrusted((0,external_node_path_.resolve)(rootOf(options), path), options)) ?? (await readTrusted(path, options));
    if (typeof copy !== 'object') {
        throw (0,errors/* invalid */.Gq)(`The policy's experiment_schema ${path} does not exist${copy ? ' on the default branch' : ''}.`, 'Add it, or correct the path.');
    }
    const [{ Ajv }, { Ajv2020 }, formats] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(463)]).then(__webpack_require__.t.bind(__webpack_require__, 42463, 23)),
        Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(210)]).then(__webpack_require__.t.bind(__webpack_require__, 52210, 23)),
        Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(196)]).then(__webpack_require__.t.bind(__webpack_require__, 82815, 23)),
    ]);
    (0,config_document/* parseSources */.u)(copy.text, copy.file);
    try {
        const { parse } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
        const { $schema: dialect = '', ...schema } = parse(copy.text);
        const ajv = new (/draft-0/.test(dialect) ? Ajv : Ajv2020)({
            allErrors: true,
            strict: false,
            strictSchema: true,
            logger: false,
        });
        const validate = formats.default(ajv).compile(schema);
        return (document) => {
            if (validate(document))
                return [];
            return (validate.errors ?? []).slice(0, 20).map(({ instancePath, message, params }) => {
                const detail = params.allowedValues ?? params.additionalProperty;
                return `${instancePath.slice(1).replaceAll('/', '.') || 'it'} ${message}${detail ? ` (${JSON.stringify(detail)})` : ''}`;
            });
        };
    }
    catch (error) {
        const message = `This is not a JSON Schema that can be used: ${(0,errors/* messageOf */.bD)(error)}.`;
        throw new errors/* InvalidInput */.o9([
            { file: copy.file, message, hint: 'Write it to draft-07 or 2020-12.', kind: 'user_fixable' },
        ]);
    }
}
/** `wanted` is a preset or a path. */
async function loadPolicy(wanted, options) {
    const { file, source, text } = await choose(wanted, options);
    const policy = parsePolicy(text, file, options);
    const sections = [policy.global, ...Object.values(policy.environment_policies ?? {})];
    const schemas = {};
    for (const path of new Set(sections.flatMap((section) => section?.experiment_schema ?? []))) {
        schemas[path] = await compileSchema(path, options);
    }
    return { ...policy, source, digest: `sha256:${(0,external_node_crypto_.createHash)('sha256').update(text).digest('hex')}`, schemas };
}


/***/ }),

/***/ 20980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iD: () => (/* binding */ Gate),
  dn: () => (/* binding */ actorOf),
  B7: () => (/* binding */ claim),
  uL: () => (/* binding */ orUnknown)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/environment/detect.ts + 2 modules
var detect = __webpack_require__(17328);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/glob.ts
var model_glob = __webpack_require__(32307);
// EXTERNAL MODULE: ./src/environment/http.ts
var http = __webpack_require__(33361);
;// CONCATENATED MODULE: ./src/environment/discovery.ts






const TIMEOUT = 10_000;
const catalog = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()).nullable());
const serviceList = schemas/* object */.Ikc({
    items: schemas/* array */.YOg(schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), namespace: schemas/* string */.YjP() }) })),
});
const matchesAny = (globs, name) => globs.some((glob) => (0,model_glob/* matchesGlob */.k)(glob, name));
const unanswered = (who, why, hint, kind) => new errors/* ChaosError */.Nj(`${who} could not say which services are protected (${why}).`, hint, { kind, verdict: 'blocked' });
function consulAddress(env) {
    const address = env.CONSUL_HTTP_ADDR || '127.0.0.1:8500';
    return address.includes('://') ? address : `${env.CONSUL_HTTP_SSL === 'true' ? 'https' : 'http'}://${address}`;
}
async function fromConsul(url, protectedTags, token) {
    const who = `Consul at ${(0,http/* serverOf */.FN)(url)}`;
    try {
        const answer = await (0,http/* ask */.kA)(url.replace(/\/*(?=\?|$)/, '/v1/catalog/services'), {
            timeout: TIMEOUT,
            headers: token ? { 'X-Consul-Token': token } : {},
        });
        const services = answer.status === 403 ? {} : (0,http/* parseAnswer */.Wp)(catalog, (0,http/* bodyOf */.EN)(answer));
        // Consul does not say that it left services out to a caller without a token, nor at all before 1.11.
        // But a whole catalog always lists Consul itself.
        const filtered = answer.headers['x-consul-results-filtered-by-acls'] === 'true' ||
            (!token && answer.headers['x-consul-default-acl-policy'] === 'deny') ||
            !('consul' in services);
        if (filtered)
            throw unanswered(who, 'its ACLs hide services', 'Set CONSUL_HTTP_TOKEN to a token that can read every service.');
        return Object.entries(services).flatMap(([name, tags]) => {
            const tag = tags?.find((candidate) => matchesAny(protectedTags, candidate));
            return tag === undefined ? [] : { name, source: `Consul tag ${tag}` };
        });
    }
    catch (error) {
        if (error instanceof errors/* ChaosError */.Nj)
            throw error;
        const hint = 'Check that Consul is up, and service_discovery.consul.url in the policy.';
        throw unanswered(who, (0,errors/* messageOf */.bD)(error), hint, 'retryable');
    }
}
function kubectlFailure(error, who) {
    if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
        return unanswered(who, 'kubectl is missing', 'Install kubectl: the policy enables service_discovery.kubernetes.');
    const { stderr, killed } = error;
    const said = (stderr?.trim().split('\n').at(-1) || (0,errors/* messageOf */.bD)(error)).replace(/:\/\/[^\s/]+@/g, '://').slice(0, 300);
    const hint = 'Check that `kubectl get services --all-namespaces` works: it needs `list` on services, cluster-wide.';
    const denied = /forbidden|unauthorized|logged in|configuration|does not exist/i.test(said);
    return unanswered(who, killed ? 'no answer in time' : said, hint, denied ? 'user_fixable' : 'retryable');
}
async function fromKubernetes(patterns, env, context) {
    const args = [...(context ? [`--context=${context}`] : []), 'get', 'services', '--all-namespaces', '--output=json'];
    try {
        // Not --request-timeout: with it, kubectl ignores the service account of the pod that it runs in.
        const options = { env, timeout: 2 * TIMEOUT, killSignal: 'SIGKILL', maxBuffer: 2 ** 28 };
        const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('kubectl', args, options);
        return (0,http/* parseAnswer */.Wp)(serviceList, stdout)
            .items.filter(({ metadata }) => matchesAny(patterns, metadata.namespace))
            .map(({ metadata }) => ({ name: metadata.name, source: `Kubernetes namespace ${metadata.namespace}` }));
    }
    catch (error) {
        throw kubectlFailure(error, context ? `Kubernetes context ${context}` : 'Kubernetes');
    }
}
/** The services that Consul and Kubernetes mark as protected. With no contexts, the current one is asked. */
async function discoverProtected(policy, env, contexts) {
    const { consul, kubernetes } = policy.service_discovery ?? {};
    const asked = [];
    if (consul?.enabled)
        asked.push(fromConsul(consul.url ?? consulAddress(env), consul.protected_service_tags ?? [], env.CONSUL_HTTP_TOKEN));
    if (kubernetes?.enabled) {
        for (const context of contexts.length > 0 ? new Set(contexts) : [undefined])
            asked.push(fromKubernetes(kubernetes.namespace_patterns ?? [], env, context));
    }
    return (await Promise.all(asked)).flat();
}

// EXTERNAL MODULE: ./src/environment/kill-switch.ts
var kill_switch = __webpack_require__(39774);
// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(26203);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/policy/authorize.ts + 2 modules
var authorize = __webpack_require__(36919);
// EXTERNAL MODULE: ./src/policy/consent.ts
var consent = __webpack_require__(66096);
// EXTERNAL MODULE: ./src/policy/placement.ts
var placement = __webpack_require__(26901);
// EXTERNAL MODULE: ./src/policy/rules.ts
var rules = __webpack_require__(91821);
;// CONCATENATED MODULE: ./src/engine/gate.ts
// Gathers the facts that the policy judges, and asks it.










function actorOf({ workflow }) {
    try {
        return workflow?.actor ?? (0,external_node_os_.userInfo)().username;
    }
    catch {
        // A container's user often has no entry in /etc/passwd.
        return `uid ${process.getuid?.()}`;
    }
}
const claim = (policy, name, source) => name ? [{ name: (0,environment/* environmentNamed */.b6)(name, (0,rules/* entriesOf */.M)(policy)), source }] : [];
const orUnknown = (placements) => placements.length > 0 ? placements : [{ name: environment/* UNKNOWN */.HV, source: 'nothing claims or detects an environment' }];
class Gate {
    policy;
    request;
    world;
    confirmed = new Set();
    answers = new Map();
    constructor(policy, request, world) {
        this.policy = policy;
        this.request = request;
        this.world = world;
    }
    /** `aliases` are further names of remote hosts, learned from the hosts themselves. */
    async decide(experiment, reach, aliases = []) {
        const { policy, request, world } = this;
        const environments = await this.place(experiment, reach, aliases);
        const rules = (0,authorize/* rulesOf */.f)(policy, environments);
        // Nothing else is asked for an experiment that cannot run here anyway.
        const open = rules.every(({ enabled }) => enabled);
        const facts = {
            experiment,
            reach,
            discovered: open
                ? await this.once(`discovery ${reach.contexts.join()}`, () => discoverProtected(policy, world.env, reach.contexts))
                : [],
            actor: actorOf(world),
            now: Date.now(),
            confirmed: this.isConfirmed(experiment),
            ticket: request.changeTicket?.trim(),
            job: await this.job(open ? rules : []),
        };
        let found = [...(0,authorize/* authorize */.G)(policy, environments, facts), ...(open ? await this.killSwitches(rules) : [])];
        const environment = rules.map((own) => own.environment).join(', ');
        if (request.mode === 'run' && found.length > 0 && found.every(({ type }) => type === consent/* CONFIRMATION */.oD)) {
            const faults = experiment.faults.map(({ type, summary }) => `${type} (${summary})`).join(', ');
            if (await world.ask?.(`Run "${experiment.name}" in ${environment}, with ${faults}?`))
                found = (this.confirmed.add(experiment), []);
        }
        const later = { run: [], plan: consent/* RUN_TIME_CONSENT */.Zv, authorize: [consent/* CONFIRMATION */.oD] }[request.mode];
        const violations = found.filter(({ type }) => !later.includes(type));
        const approvals = [...new Set(rules.flatMap((own) => (0,consent/* approversOf */.U9)(own, facts)))];
        const pending = found.filter(({ type }) => later.includes(type));
        const decision = violations.length > 0 ? 'refused' : 'allowed';
        const { source, digest } = policy;
        return { environment, rules, violations, policy: { source, digest, decision, environments, approvals, pending } };
    }
    once(question, ask) {
        if (!this.answers.has(question))
            this.answers.set(question, ask());
        return this.answers.get(question);
    }
    isConfirmed(experiment) {
        const { confirm = false } = this.request;
        return this.confirmed.has(experiment) || (Array.isArray(confirm) ? confirm.includes(experiment.name) : confirm);
    }
    async place(experiment, reach, aliases) {
        const { policy, request, world } = this;
        const targets = [experiment.target, ...experiment.faults.map(({ target }) => target)];
        const claims = [
            ...claim(policy, request.environment, 'the environment input or flag'),
            ...targets.flatMap(({ environment }) => claim(policy, environment, 'target.environment')),
        ];
        const hitsHere = experiment.faults.some(({ target }) => ['local', 'container'].includes((0,model_target/* kindOf */.I)(target)));
        const here = hitsHere
            ? await this.once('machine', () => (0,detect/* detectMachine */.n2)(policy, { env: world.env, hostname: (0,external_node_os_.hostname)() }))
            : [];
        const remote = (kind, detect) => reach[kind].flatMap((name) => {
            const detected = detect(policy, name);
            const listed = (0,placement/* placeByList */.b)(policy, kind, name, claims);
            return detected.length > 0
                ? [...detected, ...listed.filter((placement) => placement.name === 'production')]
                : listed;
        });
        const all = [
            ...(hitsHere ? orUnknown([...claims, ...here]) : claims),
            ...remote('hosts', detect/* detectHost */.k3),
            ...remote('contexts', detect/* detectContext */.hO),
            ...aliases.flatMap((name) => (0,detect/* detectHost */.k3)(policy, name)),
        ];
        return [...new Map(all.map((placement) => [JSON.stringify(placement), placement])).values()];
    }
    async job(rules) {
        const { workflow } = this.world;
        if (!workflow)
            return undefined;
        // A plan injects nothing, so what it cannot read is only consent that is still to come.
        const read = (question, ask) => this.once(question, ask).catch((error) => this.request.mode === 'plan' ? undefined : Promise.reject(error));
        const approvals = rules.some((own) => own.required_approvals > 0)
            ? await read('approvals', () => workflow.approvals())
            : [];
        const environment = rules.some((own) => own.github_environments)
            ? await read('environment', () => workflow.environment())
            : undefined;
        return { approvals: approvals ?? [], environment, privilegedFork: workflow.privilegedFork };
    }
    async killSwitches(rules) {
        const switches = [...new Set(rules.flatMap((own) => own.killSwitches))];
        const reasons = await Promise.all(switches.map((killSwitch) => (0,kill_switch/* checkKillSwitch */.p)(killSwitch, this.world)));
        const hint = 'Ask whoever set the kill switch, and run again once it is cleared.';
        return reasons.flatMap((message) => (message ? [{ type: 'kill_switch', message, hint }] : []));
    }
}


/***/ }),

/***/ 17328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hO: () => (/* binding */ detectContext),
  k3: () => (/* binding */ detectHost),
  n2: () => (/* binding */ detectMachine)
});

// EXTERNAL MODULE: ./src/model/environment.ts
var environment = __webpack_require__(26203);
// EXTERNAL MODULE: ./src/model/glob.ts
var model_glob = __webpack_require__(32307);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/environment/http.ts
var http = __webpack_require__(33361);
;// CONCATENATED MODULE: ./src/environment/cloud-tags.ts



/** AWS and GCP list the keys, one a line, and give each value at its own path. Other values may be secrets. */
function readListed(keys, wanted, read) {
    const readTag = async (key) => [key, (0,http/* bodyOf */.EN)(await read(encodeURIComponent(key))).trim()];
    return Promise.all(keys.split(/\r?\n/).filter(wanted).map(readTag));
}
const READERS = {
    async aws(get, wanted) {
        const token = (0,http/* bodyOf */.EN)(await get('/latest/api/token', { 'X-aws-ec2-metadata-token-ttl-seconds': '60' }, 'PUT'));
        const read = (key) => get(`/latest/meta-data/tags/instance/${key}`, { 'X-aws-ec2-metadata-token': token });
        const keys = await read('');
        // Tags in the metadata are off unless the instance opts in.
        return keys.status === 404 ? [] : readListed((0,http/* bodyOf */.EN)(keys), wanted, read);
    },
    async gcp(get, wanted) {
        const read = (key) => get(`/computeMetadata/v1/instance/attributes/${key}`, { 'Metadata-Flavor': 'Google' });
        return readListed((0,http/* bodyOf */.EN)(await read('')), wanted, read);
    },
    async azure(get, wanted) {
        const answer = await get('/metadata/instance/compute/tagsList?api-version=2019-06-04', { Metadata: 'true' });
        const tags = (0,http/* parseAnswer */.Wp)(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })), (0,http/* bodyOf */.EN)(answer));
        return tags.filter(({ name }) => wanted(name)).map(({ name, value }) => [name, value]);
    },
};
async function readCloudTags({ cloud, label, root, timeout }, wanted) {
    try {
        const get = (path, headers, method) => (0,http/* ask */.kA)(root + path, { method, headers, timeout, direct: true });
        return await READERS[cloud](get, wanted);
    }
    catch (error) {
        const hops = cloud === 'aws' ? " In a container, the instance's metadata hop limit must be at least 2." : '';
        throw new errors/* ChaosError */.Nj(`The ${label} metadata service at ${(0,http/* serverOf */.FN)(root)} did not give this machine's tags (${(0,errors/* messageOf */.bD)(error)}), so its environment is not known.`, `Let this machine reach it, or correct environment_detection.cloud_providers.${cloud} in the policy.${hops}`, { kind: 'retryable', verdict: 'blocked' });
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/environment/clouds.ts



const LINK_LOCAL = 'http://169.254.169.254';
const STOCK = /^http:\/\/(169\.254\.169\.254|metadata\.google\.internal\.?)(:80)?$/i;
const CLOUDS = [
    {
        cloud: 'aws',
        label: 'AWS',
        dmi: ['sys_vendor', 'Amazon EC2'],
        stock: LINK_LOCAL,
        variable: 'AWS_EC2_METADATA_SERVICE_ENDPOINT',
    },
    {
        cloud: 'gcp',
        label: 'GCP',
        dmi: ['product_name', 'Google Compute Engine'],
        stock: 'http://metadata.google.internal',
        variable: 'GCE_METADATA_HOST',
    },
    {
        cloud: 'azure',
        label: 'Azure',
        dmi: ['chassis_asset_tag', '7783-7084-3265-9085-8269-3286-77'],
        stock: LINK_LOCAL,
        variable: undefined,
    },
];
function readDmi(folder, file) {
    try {
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, file), 'utf8').trim();
    }
    catch {
        return undefined;
    }
}
const rootOf = (endpoint) => (endpoint.includes('://') ? endpoint : `http://${endpoint}`)
    .replace(/(?<!\/)\/(latest|computeMetadata|metadata\/instance)([/?].*)?$/, '')
    .replace(/\/+$/, '');
/** The services that may be asked. Off its own cloud, a stock address is silent or belongs to somebody else. */
function metadataServices(policy, env, dmiFolder) {
    if ((0,environment/* isHostedRunner */.eU)(env))
        return [];
    return CLOUDS.flatMap(({ cloud, label, dmi: [file, value], stock, variable }) => {
        if (cloud === 'aws' && env.AWS_EC2_METADATA_DISABLED?.toLowerCase() === 'true')
            return [];
        const settings = policy.environment_detection?.cloud_providers?.[cloud];
        const changed = [settings?.metadata_url, variable && env[variable]]
            .flatMap((endpoint) => (endpoint ? rootOf(endpoint) : []))
            .find((root) => !STOCK.test(root));
        if (!changed && readDmi(dmiFolder, file) !== value)
            return [];
        return { cloud, label, root: changed ?? stock, timeout: settings?.timeout ?? 2000 };
    });
}

;// CONCATENATED MODULE: ./src/environment/detect.ts




const ENVIRONMENT_KEYS = ['ENVIRONMENT', 'ENV', 'STAGE'];
const LOCAL_CLUSTERS = ['kind-*', 'k3d-*', 'minikube'];
const detects = (policy) => policy.global?.auto_detect_environment !== false;
const entriesOf = (policy) => Object.keys(policy.environment_policies ?? {});
const named = (policy, name) => (0,environment/* environmentNamed */.b6)(name, entriesOf(policy));
const rulesOf = (policy) => policy.environment_detection?.classification_rules ?? [];
const distinct = (placements) => [
    ...new Map(placements.map((placement) => [`${placement.name} ${placement.source}`, placement])).values(),
];
function isEnvironment(policy, value) {
    const own = entriesOf(policy).filter((entry) => entry !== 'default');
    return [...environment/* STANDARD_ENVIRONMENTS */.R5, ...own.map((entry) => named(policy, entry))].includes(named(policy, value));
}
const assignmentsOf = (policy, kind) => rulesOf(policy).flatMap(({ name, patterns }) => (patterns[kind] ?? []).map((text) => {
    const split = text.indexOf('=');
    return { name, key: text.slice(0, split).trim().toUpperCase(), glob: text.slice(split + 1).trim() };
}));
/** What one variable or tag says: by its spelling, and by the policy's rules. */
function byAssignment(policy, kind, key, value) {
    const source = `${key}=${value}`;
    const spelt = ENVIRONMENT_KEYS.includes(key.toUpperCase()) && isEnvironment(policy, value);
    const ruled = assignmentsOf(policy, kind)
        .filter((rule) => rule.key === key.toUpperCase())
        .flatMap(({ name, glob }) => {
        if (named(policy, glob) === named(policy, value))
            return { name, source };
        // What a wildcard matched is not shown: a rule may look into a variable such as DATABASE_URL.
        return (0,model_glob/* matchesGlob */.k)(glob, value) ? { name, source: `${key}=${glob}` } : [];
    });
    const found = spelt ? [{ name: value, source }, ...ruled] : ruled;
    return found.map((placement) => ({ ...placement, name: named(policy, placement.name) }));
}
const byName = (policy, kind, value, source) => rulesOf(policy)
    .filter(({ patterns }) => patterns[kind]?.some((glob) => (0,model_glob/* matchesGlob */.k)(glob, value)))
    .map(({ name }) => ({ name: named(policy, name), source }));
async function byCloudTags(policy, { env, dmi = '/sys/class/dmi/id' }) {
    const keys = [...ENVIRONMENT_KEYS, ...assignmentsOf(policy, 'cloud_tags').map(({ key }) => key)];
    const found = metadataServices(policy, env, dmi).map(async (service) => {
        const tags = await readCloudTags(service, (key) => keys.includes(key.toUpperCase()));
        return tags
            .flatMap(([key, value]) => byAssignment(policy, 'cloud_tags', key, value))
            .map(({ name, source }) => ({ name, source: `${service.label} tag ${source}` }));
    });
    return (await Promise.all(found)).flat();
}
function detectHost(policy, hostname) {
    return detects(policy) ? distinct(byName(policy, 'hostname', hostname, `host name ${hostname}`)) : [];
}
function detectContext(policy, context) {
    if (!detects(policy))
        return [];
    const source = `kube context ${context}`;
    const local = LOCAL_CLUSTERS.some((glob) => (0,model_glob/* matchesGlob */.k)(glob, context));
    return distinct([
        ...(local ? [{ name: named(policy, 'test'), source }] : []),
        ...byName(policy, 'kube_context', context, source),
    ]);
}
/** Every environment that this machine shows signs of. The policy of each must allow a run. */
async function detectMachine(policy, machine) {
    if (!detects(policy))
        return [];
    const { env, hostname } = machine;
    return distinct([
        ...Object.entries(env).flatMap(([key, value]) => value ? byAssignment(policy, 'environment_vars', key, value) : []),
        ...detectHost(policy, hostname),
        ...(await byCloudTags(policy, machine)),
        ...((0,environment/* isHostedRunner */.eU)(env) ? [{ name: named(policy, 'test'), source: 'GitHub-hosted runner' }] : []),
    ]);
}


/***/ }),

/***/ 33361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18766);


const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Names a server without the credentials, path or query of its URL. */
const serverOf = (url) => (URL.canParse(url) ? new URL(url).host : 'an invalid URL');
/** One request, whatever its status. Redirects are not followed. A failure's message holds nothing of the request. */
async function ask(url, { timeout, direct, signal, ...request }) {
    const { default: axios } = await __webpack_require__.e(/* import() */ 789).then(__webpack_require__.bind(__webpack_require__, 89789));
    // The timeout of axios restarts with every byte, so a trickling server would never reach it.
    const deadline = AbortSignal.timeout(timeout);
    try {
        return await axios.request({
            ...request,
            url,
            proxy: direct || LOOPBACK.test(new URL(url).hostname) ? false : undefined,
            signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
            maxRedirects: 0,
            maxContentLength: 2 ** 25,
            responseType: 'text',
            validateStatus: null,
        });
    }
    catch (error) {
        const why = deadline.aborted ? `no answer in ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(timeout)}` : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error);
        // eslint-disable-next-line preserve-caught-error -- the cause holds the URL and the headers
        throw new Error(why ?? 'no answer');
    }
}
/** The body of a 200. */
function bodyOf({ status, data }) {
    if (status !== 200)
        throw new Error(`status ${status}`);
    return data;
}
/** Checks the shape of a JSON answer, without quoting it when it is wrong. */
function parseAnswer(schema, text) {
    try {
        return schema.parse(JSON.parse(text));
    }
    catch {
        throw new Error('an answer in the wrong format');
    }
}


/***/ }),

/***/ 39774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ watchKillSwitch),
/* harmony export */   p: () => (/* binding */ checkKillSwitch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33361);





const fileSwitch = (file, cwd) => ({
    name: `the file ${file}`,
    interval: 200,
    async read() {
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file));
            return 'exists';
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTDIR')
                return undefined;
            throw error;
        }
    },
});
const urlSwitch = (url) => ({
    name: `the URL at ${(0,_http_js__WEBPACK_IMPORTED_MODULE_4__/* .serverOf */ .FN)(url)}`,
    interval: 1000,
    async read(signal) {
        const { status } = await (0,_http_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(url, { timeout: 3000, headers: { 'cache-control': 'no-cache' }, signal });
        return status >= 200 && status < 300 ? undefined : `answered ${status}`;
    },
});
const labelSwitch = (label, workflow) => ({
    name: `the label ${label}`,
    // An unchanged answer is free of the hourly limit; this keeps many runs at once within the limit per minute.
    interval: 5000,
    async read() {
        if (!workflow)
            throw new Error('labels exist only in a GitHub workflow');
        return (await workflow.hasLabel(label)) ? 'is on the pull request or an open issue' : undefined;
    },
});
const switchesOf = ({ file, url, label }, { cwd, workflow }) => [
    ...(file ? [fileSwitch(file, cwd)] : []),
    ...(url ? [urlSwitch(url)] : []),
    ...(label ? [labelSwitch(label, workflow)] : []),
];
async function whySet(one, signal) {
    try {
        const sign = await one.read(signal);
        return sign && `The kill switch is set: ${one.name} ${sign}.`;
    }
    catch (error) {
        const unread = `The kill switch counts as set: ${one.name} cannot be read`;
        return error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ChaosError */ .Nj
            ? `${unread}. ${error.message} ${error.hint}`
            : `${unread} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}).`;
    }
}
/** Why the kill switch is set, if it is. One that cannot be read counts as set. */
async function checkKillSwitch(killSwitch, on) {
    for (const one of switchesOf(killSwitch, on)) {
        const why = await whySet(one);
        if (why)
            return why;
    }
    return undefined;
}
/** Calls `onSet` at most once, and never after `signal` aborts. Each switch has its own loop, so none delays another. */
function watchKillSwitch(killSwitch, on, signal, onSet) {
    const fired = new AbortController();
    const over = AbortSignal.any([signal, fired.signal]);
    async function poll(one) {
        while (!over.aborted) {
            const why = await whySet(one, over);
            if (why && !over.aborted) {
                fired.abort();
                onSet(why);
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(one.interval, undefined, { signal: over }).catch(() => undefined);
        }
    }
    for (const one of switchesOf(killSwitch, on))
        void poll(one);
}


/***/ }),

/***/ 26203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   R5: () => (/* binding */ STANDARD_ENVIRONMENTS),
/* harmony export */   b6: () => (/* binding */ environmentNamed),
/* harmony export */   eU: () => (/* binding */ isHostedRunner)
/* harmony export */ });
const SPELLINGS = {
    production: ['production', 'prod', 'prd', 'live'],
    staging: ['staging', 'stage', 'stg', 'preprod', 'pre-prod'],
    development: ['development', 'develop', 'dev', 'local'],
    test: ['test', 'testing', 'tst', 'qa', 'ci'],
};
const STANDARD_ENVIRONMENTS = Object.keys(SPELLINGS);
/** The environment of a target that nothing places. The policy's `default` entry judges it. */
const UNKNOWN = 'unknown';
/** The standard name for a common spelling; any other name in lower case. */
function canonical(name) {
    const word = name.trim().toLowerCase();
    return STANDARD_ENVIRONMENTS.find((standard) => SPELLINGS[standard]?.includes(word)) ?? word;
}
/** The environment that a name means under a policy: the policy's own entry of that name, else by spelling. */
function environmentNamed(name, entries) {
    const word = name.trim().toLowerCase();
    if (canonical(word) === 'production')
        return 'production';
    // A policy may have both `qa` and `test`; then they are two environments.
    const rivals = entries.filter((entry) => canonical(entry) === canonical(word));
    return rivals.length > 1 && rivals.some((entry) => entry.toLowerCase() === word) ? word : canonical(word);
}
const isHostedRunner = (env) => env.RUNNER_ENVIRONMENT === 'github-hosted';


/***/ }),

/***/ 32307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
const literal = (text) => text.replace(/[$()*+.?[\\\]^{|}-]/g, '\\$&');
/** Shell-style matching of a whole name, in any letter case. Unlike in paths, `*` also matches `/`. */
function matchesGlob(glob, name) {
    const source = glob.replace(/\[(!?)([^\]]+)\]|\*+|./gs, (token, not, members) => {
        if (members === undefined)
            return token.startsWith('*') ? '.*' : token === '?' ? '.' : literal(token);
        const ranges = members.replace(/(\w)-(\w)|./gs, (member, from, to = '') => from !== undefined && from <= to ? member : literal(member));
        return `[${not && '^'}${ranges}]`;
    });
    return new RegExp(`^${source}$`, 'is').test(name);
}


/***/ }),

/***/ 36919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ authorize),
  f: () => (/* binding */ rulesOf)
});

// EXTERNAL MODULE: ./src/policy/consent.ts
var consent = __webpack_require__(66096);
// EXTERNAL MODULE: ./src/policy/facts.ts
var policy_facts = __webpack_require__(81097);
;// CONCATENATED MODULE: ./src/policy/controls.ts

const MINUTE = 60_000;
const minutes = (time) => time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
function hoursViolations({ business_hours_only: only, allowed_hours: hours }, { now, experiment }) {
    if (!(only ?? hours))
        return [];
    const { start = '09:00', end = '17:00', timezone = 'UTC', exclude_weekends = true } = hours ?? {};
    const clock = new Intl.DateTimeFormat('en-GB', {
        timeZone: timezone,
        weekday: 'short',
        hour: '2-digit',
        minute: '2-digit',
        hourCycle: 'h23',
    });
    const [from, to] = [minutes(start), minutes(end)];
    const isOpen = (reading) => {
        const time = minutes(reading.slice(-5));
        // Hours such as 22:00 to 06:00 run through midnight.
        return (!(exclude_weekends && /^(Sat|Sun)/.test(reading)) &&
            (from < to ? time >= from && time < to : time >= from || time < to));
    };
    const length = experiment.warmup + experiment.baseline + experiment.duration;
    const moments = Array.from({ length: Math.ceil(length / MINUTE) + 1 }, (_, index) => now + Math.min(index * MINUTE, length));
    const closed = moments.map((moment) => clock.format(moment)).find((reading) => !isOpen(reading));
    const limit = `${start} to ${end} ${timezone}${exclude_weekends ? ', Monday to Friday' : ''}`;
    return (0,policy_facts/* when */.z)(closed, {
        type: 'outside_business_hours',
        message: `Experiments run only from ${limit}, and this one would be running on ${closed}.`,
        hint: "Run it within those hours, or have the policy's owners change enterprise_controls.allowed_hours.",
        limit,
        value: closed,
    });
}
function controlViolations(controls, facts) {
    const { ticket, experiment } = facts;
    const { require_change_ticket, ticket_pattern: pattern = '.+' } = controls.change_management ?? {};
    const { require_data_classification, allowed_data_classifications: allowed, require_business_justification, } = controls.compliance ?? {};
    const classification = experiment.data_classification;
    return [
        ...hoursViolations(controls, facts),
        ...(0,policy_facts/* when */.z)(ticket ? !new RegExp(`^(?:${pattern})$`).test(ticket) : require_change_ticket, {
            type: 'change_ticket_required',
            message: ticket ? `The change ticket "${ticket}" does not match ${pattern}.` : 'A change ticket is required.',
            hint: 'Give it with --change-ticket, or the `change-ticket` input.',
            limit: pattern,
            value: ticket,
        }),
        ...(0,policy_facts/* when */.z)(require_data_classification && !classification, {
            type: 'data_classification_required',
            message: 'The experiment must say what class of data its target holds.',
            hint: `Add \`data_classification\` to the experiment${allowed ? `: one of ${allowed.join(', ')}` : ''}.`,
        }),
        ...(0,policy_facts/* when */.z)(classification && allowed && !allowed.some((name) => name.toLowerCase() === classification.toLowerCase()), {
            type: 'data_classification_forbidden',
            message: `Experiments on ${classification} data are not allowed.`,
            hint: "Use a target with other data, or have the policy's owners change allowed_data_classifications.",
            limit: allowed?.join(', '),
            value: classification,
        }),
        ...(0,policy_facts/* when */.z)(require_business_justification && !experiment.justification, {
            type: 'justification_required',
            message: 'The experiment must say why it is run.',
            hint: 'Add `justification` to the experiment.',
        }),
    ];
}

// EXTERNAL MODULE: ./src/policy/guardrails.ts
var guardrails = __webpack_require__(41902);
// EXTERNAL MODULE: ./src/model/experiment.ts
var experiment = __webpack_require__(82562);
// EXTERNAL MODULE: ./src/model/glob.ts
var glob = __webpack_require__(32307);
// EXTERNAL MODULE: ./src/model/units.ts
var units = __webpack_require__(18766);
;// CONCATENATED MODULE: ./src/policy/limits.ts
// What an experiment may do, and how hard.




// 10% and 20% add up to a little more than 30%.
const ROUNDING = 1e-9;
function demandViolations({ experiment_safety: safety, environment }, one, all) {
    const { cpu, memory, latency, interfaces = [] } = one.demand;
    const { max_intensity = 1, min_available_cores = 0 } = safety?.cpu_stress ?? {};
    const { max_memory_percentage = Infinity, min_free_memory_mb } = safety?.memory_exhaust ?? {};
    const { max_latency_ms = Infinity, allowed_interfaces = ['*'] } = safety?.network_latency ?? {};
    // Faults that are on together on one target count as one, so that splitting a fault gets round no limit.
    const together = all.filter((other) => other.site === one.site && (0,experiment/* concurrent */.q)(other, { ...one, duration: 1 }));
    const sum = (part) => together.reduce((total, { demand }) => total + (part(demand) ?? 0), 0);
    const coresLeft = Math.max(0, (cpu?.machineCores ?? Infinity) - sum((demand) => demand.cpu?.workers));
    const busyCores = sum((demand) => demand.cpu && demand.cpu.intensity * (demand.cpu.workers ?? 0));
    const intensity = Math.max(cpu?.intensity ?? 0, Math.min(1, busyCores / (cpu?.machineCores ?? Infinity)));
    const share = sum((demand) => demand.memory?.share);
    const left = (memory?.available ?? Infinity) - sum((demand) => demand.memory?.bytes);
    const over = (type, what, value, limit, fix, key) => ({
        type,
        message: `${what} ${value}, and the limit in ${environment} is ${limit}.`,
        hint: `${fix}, or have the policy's owners change experiment_safety.${key}.`,
        limit,
        value,
    });
    return [
        ...(0,policy_facts/* when */.z)(intensity > max_intensity + ROUNDING, over('cpu_intensity_exceeded', 'The CPU intensity is', (0,units/* formatPercent */.l9)(intensity), (0,units/* formatPercent */.l9)(max_intensity), 'Lower `intensity`', 'cpu_stress.max_intensity')),
        ...(0,policy_facts/* when */.z)(coresLeft < min_available_cores, over('cpu_cores_exceeded', `The cores left free on ${one.site} would be`, String(coresLeft), String(min_available_cores), 'Use fewer `workers` or a larger machine', 'cpu_stress.min_available_cores')),
        ...(0,policy_facts/* when */.z)(memory && share > max_memory_percentage + ROUNDING, over('memory_amount_excessive', "The share of the target's memory is", (0,units/* formatPercent */.l9)(share), (0,units/* formatPercent */.l9)(max_memory_percentage), 'Lower `size`', 'memory_exhaust.max_memory_percentage')),
        ...(0,policy_facts/* when */.z)(min_free_memory_mb !== undefined && left < min_free_memory_mb * units.MB, over('memory_amount_excessive', `The memory left free on ${one.site} would be`, (0,units/* formatBytes */.z3)(Math.max(0, left)), (0,units/* formatBytes */.z3)((min_free_memory_mb ?? 0) * units.MB), 'Lower `size`', 'memory_exhaust.min_free_memory_mb')),
        ...(0,policy_facts/* when */.z)(latency && latency > max_latency_ms, over('network_latency_exceeded', 'The latency, with its jitter, is', (0,units/* formatDuration */.a3)(latency ?? 0), (0,units/* formatDuration */.a3)(max_latency_ms), 'Lower `latency`', 'network_latency.max_latency_ms')),
        ...interfaces
            .filter((name) => name !== 'lo' && !allowed_interfaces.some((pattern) => (0,glob/* matchesGlob */.k)(pattern, name)))
            .map((name) => over('interface_not_allowed', 'The interface is', name, ['lo', ...allowed_interfaces].join(', '), 'Set `interface`', 'network_latency.allowed_interfaces')),
    ];
}
function limitViolations(rules, { experiment, reach }) {
    const { environment, path, allowed_experiment_types: allowed = ['*'], max_duration = Infinity } = rules;
    const forbidden = experiment.faults.filter(({ type }) => !allowed.some((pattern) => (0,glob/* matchesGlob */.k)(pattern, type)));
    return [
        ...forbidden.map(({ type }) => ({
            type: 'experiment_type_forbidden',
            message: `${type} is not allowed in ${environment}, which allows ${allowed.join(', ') || 'no type'}.`,
            hint: `Use an allowed type, or have the policy's owners add it to ${path}.allowed_experiment_types.`,
            limit: allowed.join(', '),
            value: type,
        })),
        ...(0,policy_facts/* when */.z)(experiment.duration > max_duration, {
            type: 'duration_exceeded',
            message: `The duration is ${(0,units/* formatDuration */.a3)(experiment.duration)}, and the limit in ${environment} is ${(0,units/* formatDuration */.a3)(max_duration)}.`,
            hint: `Shorten \`duration\`, or have the policy's owners raise ${path}.max_duration.`,
            limit: max_duration,
            value: experiment.duration,
        }),
        ...reach.demands.flatMap((demand) => demandViolations(rules, demand, reach.demands)),
    ];
}

// EXTERNAL MODULE: ./src/policy/rules.ts
var rules = __webpack_require__(91821);
// EXTERNAL MODULE: ./src/policy/scope.ts
var scope = __webpack_require__(3142);
;// CONCATENATED MODULE: ./src/policy/authorize.ts






const rulesOf = (policy, environments) => [...new Set(environments.map(({ name }) => name))].map((name) => (0,rules/* rulesFor */.N)(policy, name));
function schemaViolations(policy, { experiment_schema: path }, { experiment }) {
    const mistakes = path === undefined ? [] : (policy.schemas[path]?.(experiment.document) ?? []);
    return mistakes.map((mistake) => ({
        type: 'experiment_schema_mismatch',
        message: `The experiment does not meet ${path}: ${mistake}.`,
        hint: `Change the experiment, or have the policy's owners change ${path}.`,
    }));
}
/** Every way in which any of the environments refuses the experiment. */
function authorize(policy, environments, facts) {
    const all = rulesOf(policy, environments);
    const violations = all.flatMap((rules) => {
        const sources = environments.filter(({ name }) => name === rules.environment).map(({ source }) => source);
        return [
            ...(0,scope/* environmentViolations */._)(policy, rules, [...new Set(sources)].slice(0, 3).join('; ')),
            ...limitViolations(rules, facts),
            ...(0,scope/* targetViolations */.a)(policy, rules, facts),
            ...rules.controls.flatMap((controls) => controlViolations(controls, facts)),
            ...schemaViolations(policy, rules, facts),
            ...(0,consent/* consentViolations */.bN)(rules, facts),
        ];
    });
    violations.push(...(0,guardrails/* guardrailsFor */.g)(all, facts.experiment).violations);
    return [...new Map(violations.map((violation) => [violation.message, violation])).values()];
}


/***/ }),

/***/ 66096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ approversOf),
/* harmony export */   Zv: () => (/* binding */ RUN_TIME_CONSENT),
/* harmony export */   bN: () => (/* binding */ consentViolations),
/* harmony export */   oD: () => (/* binding */ CONFIRMATION)
/* harmony export */ });
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32307);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18766);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81097);
// Who may run an experiment, and who must agree first.



const CONFIRMATION = 'confirmation_required';
/** What only the run itself can have, so that a plan lists it and is not refused for it. */
const RUN_TIME_CONSENT = [CONFIRMATION, 'approval_required', 'github_environment_required', 'untrusted_fork'];
const same = (a, b) => a.toLowerCase() === b.toLowerCase();
function approversOf({ approvers, ttl = Infinity }, { job, now }) {
    const valid = (job?.approvals ?? []).filter(({ login, at = now }) => now - at <= ttl && (approvers?.some((name) => same(name, login)) ?? true));
    return [...new Set(valid.map(({ login }) => login.toLowerCase()))];
}
function consentViolations(rules, facts) {
    const { experiment, actor, job, confirmed } = facts;
    const { environment, permissions, required_approvals: needed, github_environments: bound } = rules;
    const granted = Object.entries(permissions ?? {}).flatMap(([who, grants]) => who === '*' || same(who, actor) ? grants : []);
    const wanted = experiment.faults.map(({ type }) => `chaos.io/write:${type}`);
    const risky = experiment.faults.find((fault) => fault.confirm);
    const approvers = approversOf(rules, facts);
    const who = rules.approvers ? `from ${rules.approvers.join(', ')}` : 'from people with write access';
    return [
        ...wanted.flatMap((permission) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z)(permissions && !granted.some((grant) => (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesGlob */ .k)(grant, permission)), {
            type: 'permission_denied',
            message: `${actor} does not have ${permission} in ${environment}.`,
            hint: `Have somebody who has it start the run, or have the policy's owners add it to permissions.${actor}.`,
            limit: granted.join(', '),
            value: permission,
        })),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z)(!confirmed && (risky ?? rules.require_confirmation), {
            type: CONFIRMATION,
            message: risky ? `${risky.type} needs confirmation.` : `Experiments in ${environment} need confirmation.`,
            hint: "Pass --confirm, or set the `confirm` input to true or to the experiment's name.",
        }),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z)(approvers.length < needed, {
            type: 'approval_required',
            message: `Experiments in ${environment} need ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(needed, 'approval')}, and this run has ${approvers.length}.`,
            hint: job
                ? `Get approving reviews of the head commit, or environment approvals on a first attempt, ${who}. The author and whoever started the run do not count.`
                : 'Approvals can only be verified in a GitHub workflow: run it there.',
            limit: needed,
            value: approvers.length,
        }),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z)(bound && !bound.some((name) => same(name, job?.environment ?? '')), {
            type: 'github_environment_required',
            message: `Experiments in ${environment} run only in a job bound to the GitHub environment ${bound?.join(' or ')}.`,
            hint: 'Give the job that `environment:` and the permission `id-token: write`.',
            limit: bound?.join(', '),
            value: job?.environment ?? 'none',
        }),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z)(job?.privilegedFork, {
            type: 'untrusted_fork',
            message: "On pull_request_target, a fork's experiments would run with this repository's secrets.",
            hint: 'Use the pull_request event, or `mode: plan`.',
        }),
    ];
}


/***/ }),

/***/ 81097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ when)
/* harmony export */ });
/** The violation, if the condition is true. */
const when = (broken, violation) => (broken ? [violation] : []);


/***/ }),

/***/ 41902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isPhrase),
/* harmony export */   g: () => (/* binding */ guardrailsFor)
/* harmony export */ });
/* harmony import */ var _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76446);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75140);
// What the policy has watched during a run. An experiment can add to it, and take nothing away.


const NOISE_FLOOR = 5;
const SLO_BREACH = /^slo[ _-]breach$/i;
const MANUAL_ABORT = /^manual[ _-]abort$/i;
/** The two phrases stand for slo_guardrails and kill_switch, which are watched whether or not they are named. */
const isPhrase = (text) => SLO_BREACH.test(text) || MANUAL_ABORT.test(text);
const has = (probes, name) => probes.some((probe) => probe.name === name);
/** A name for the policy's probe under which none of the experiment's can stand in for it. */
const apartFrom = (theirs, name) => has(theirs, name) ? apartFrom(theirs, `${name} (policy)`) : name;
function read(text, firesWhen, probes) {
    const named = (kind) => probes.filter((probe) => probe.kind === kind).map(({ name }) => name);
    try {
        return (0,_model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCondition */ .zB)(text, { requests: named('request'), gauges: [...named('gauge'), _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .READY_PODS */ .FI] }, firesWhen);
    }
    catch (error) {
        if (error instanceof _model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .BadValue */ .FQ)
            return undefined;
        throw error;
    }
}
/** The guardrail, tied to what measures it in this experiment, if anything does. */
function bind(text, firesWhen, own, { probes, faults }) {
    // The policy's names first: an experiment's query that is named `error_rate` must not redefine the word.
    const criterion = read(text, firesWhen, own) ?? read(text, firesWhen, [...own, ...probes]);
    if (!criterion)
        return undefined;
    const { subject } = criterion;
    const rename = (name) => (has(own, name) ? apartFrom(probes, name) : name);
    if (subject.kind === 'request') {
        const measured = [...own, ...probes].some(({ kind }) => kind === 'request');
        return measured
            ? { ...criterion, subject: { ...subject, probe: subject.probe && rename(subject.probe) } }
            : undefined;
    }
    const { gauge } = subject;
    if (!has(own, gauge) && (gauge === _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .READY_PODS */ .FI || gauge.startsWith('host.'))) {
        const measured = faults.some(({ target }) => (target.kubernetes !== undefined) === (gauge === _model_criterion_js__WEBPACK_IMPORTED_MODULE_0__/* .READY_PODS */ .FI));
        return measured && !has(probes, gauge) ? criterion : undefined;
    }
    return { ...criterion, subject: { ...subject, gauge: rename(gauge) } };
}
const unmeasured = (text, hint) => ({
    type: 'guardrail_unmeasured',
    message: `Nothing measures the policy's guardrail "${text}".`,
    hint,
    value: text,
});
function guardrailsFor(all, experiment) {
    const own = [...new Set(all.flatMap((rules) => rules.probes ?? []))];
    const tripwires = [];
    const violations = [];
    for (const key of ['stop_conditions', 'slo_guardrails']) {
        const firesWhen = key === 'stop_conditions';
        for (const text of new Set(all.flatMap((rules) => rules[key] ?? []))) {
            if (SLO_BREACH.test(text) && !all.some((rules) => rules.slo_guardrails?.length))
                violations.push(unmeasured(text, "Have the policy's owners add slo_guardrails."));
            if (isPhrase(text))
                continue;
            const criterion = bind(text, firesWhen, own, experiment);
            if (criterion)
                tripwires.push({ criterion, firesWhen, noiseFloor: NOISE_FLOOR });
            else
                violations.push(unmeasured(text, "Add a probe that measures it to the experiment, or to the policy's `probes`."));
        }
    }
    const probes = own.map((probe) => ({ ...probe, name: apartFrom(experiment.probes, probe.name) }));
    return { probes, tripwires, violations };
}


/***/ }),

/***/ 26901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ placeByList),
/* harmony export */   k: () => (/* binding */ lists)
/* harmony export */ });
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26203);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32307);
/* harmony import */ var _model_network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62607);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91821);




const lists = (patterns, name) => patterns?.some((pattern) => (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, name) || (0,_model_network_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(pattern, name)) ?? false;
/**
 * Places a remote host or a context that detection did not. A claim alone is not enough for these: allowed_targets
 * must list it, and otherwise it is unknown.
 */
function placeByList(policy, kind, name, claims) {
    const entries = (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(policy);
    const what = `${kind === 'hosts' ? 'host' : 'context'} ${name}`;
    const listing = entries
        .filter((entry) => entry !== 'default' && lists(policy.environment_policies?.[entry]?.allowed_targets?.[kind], name))
        .map((entry) => (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentNamed */ .b6)(entry, entries));
    const claimed = claims.map((claim) => claim.name);
    // A pattern as wide as `*` under another environment must not pull a claimed host there, unless it is production.
    const preferred = listing.some((environment) => claimed.includes(environment))
        ? listing.filter((environment) => claimed.includes(environment) || environment === 'production')
        : listing;
    const placed = preferred.length > 0 || !lists(policy.global?.allowed_targets?.[kind], name) ? preferred : claimed;
    if (placed.length === 0)
        return [{ name: _model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, source: `nothing places the ${what}` }];
    return placed.map((environment) => ({ name: environment, source: `allowed_targets lists the ${what}` }));
}


/***/ }),

/***/ 91821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   N: () => (/* binding */ rulesFor)
/* harmony export */ });
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26203);

const entriesOf = (policy) => Object.keys(policy.environment_policies ?? {});
function rulesFor(policy, environment) {
    const entries = entriesOf(policy);
    const named = entries.find((name) => (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentNamed */ .b6)(name, entries) === environment);
    // The entry for unknown environments never speaks for production.
    const entry = named ?? entries.find((name) => name === 'default' && environment !== 'production');
    const own = policy.environment_policies?.[entry ?? ''] ?? {};
    const { global = {}, experiment_safety: limits } = policy;
    const approvals = own.required_approvals ?? global.required_approvals ?? 0;
    return {
        ...global,
        ...own,
        environment,
        entry,
        path: `environment_policies.${named ?? (environment === _model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV ? 'default' : environment)}`,
        required_approvals: Math.max(approvals, Number(own.require_approval ?? false)),
        // An environment adds to what watches a run, and never takes from it.
        stop_conditions: [...(global.stop_conditions ?? []), ...(own.stop_conditions ?? [])],
        slo_guardrails: [...(global.slo_guardrails ?? []), ...(own.slo_guardrails ?? [])],
        probes: [...(global.probes ?? []), ...(own.probes ?? [])],
        killSwitches: [global.kill_switch ?? [], own.kill_switch ?? []].flat(),
        controls: [policy.enterprise_controls ?? [], own.enterprise_controls ?? []].flat(),
        allowed_targets: { ...global.allowed_targets, ...own.allowed_targets },
        experiment_safety: {
            cpu_stress: { ...limits?.cpu_stress, ...own.experiment_safety?.cpu_stress },
            memory_exhaust: { ...limits?.memory_exhaust, ...own.experiment_safety?.memory_exhaust },
            network_latency: { ...limits?.network_latency, ...own.experiment_safety?.network_latency },
        },
    };
}


/***/ }),

/***/ 3142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ environmentViolations),
/* harmony export */   a: () => (/* binding */ targetViolations)
/* harmony export */ });
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26203);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32307);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81097);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26901);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91821);
// Where an experiment may run, and what it may hit.





function environmentViolations(policy, rules, source) {
    const { environment, entry, path } = rules;
    if (!rules.enabled) {
        const enable = `set ${path}.enabled in the policy${environment === 'production' ? ', and list production in global.environment_allowlist' : ''}`;
        const place = 'Name the environment in target.environment or --environment. For a remote target, also list it in allowed_targets or classification_rules';
        const hint = environment === _model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV ? `${place}.` : `Run it elsewhere, or have the policy's owners ${enable}.`;
        const message = `Experiments are disabled in the ${environment} environment (${source}).`;
        return [{ type: 'environment_disabled', message, hint, value: environment }];
    }
    const entries = (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(policy);
    const allowlist = policy.global?.environment_allowlist;
    const isNamed = _model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .STANDARD_ENVIRONMENTS */ .R5.includes(environment) || (entry !== undefined && entry !== 'default');
    const admits = (item) => (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentNamed */ .b6)(item, entries) === environment ||
        (environment !== 'production' && (/^non-?prod(uction)?$/i.test(item) ? isNamed : (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(item, environment)));
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .when */ .z)(!(allowlist?.some(admits) ?? environment !== 'production'), {
        type: 'environment_not_allowed',
        message: `The ${environment} environment (${source}) is not on the policy's allowlist.`,
        hint: `Have the policy's owners add ${environment}, by name, to global.environment_allowlist.`,
        limit: allowlist?.join(', '),
        value: environment,
    });
}
const covers = (pattern, name) => /[*?[]/.test(pattern) ? (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(pattern, name) : name.toLowerCase().includes(pattern.toLowerCase());
/** Whole words only, since discovery may find names as short as "db". */
const wordsOf = (name) => `-${name.toLowerCase().replace(/[._]/g, '-')}-`;
function targetViolations(policy, rules, { reach, discovered }) {
    const { environment, path, allowed_targets: allowed = {}, max_targets: most = Infinity } = rules;
    const { kubernetes } = policy.service_discovery ?? {};
    const namespaces = ['kube-system', ...(kubernetes?.enabled ? (kubernetes.namespace_patterns ?? []) : [])];
    const protect = (name, limit, why, key) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .when */ .z)(limit, {
        type: 'protected_service',
        message: `${name} is protected ${why}.`,
        hint: `Choose another target, or have the policy's owners change ${key}.`,
        limit,
        value: name,
    });
    return [
        ...reach.names.flatMap((name) => {
            const pattern = rules.protected_services?.find((candidate) => covers(candidate, name));
            const found = discovered.find((service) => wordsOf(name).includes(wordsOf(service.name)));
            return [
                ...protect(name, pattern, `in ${environment}, by "${pattern}"`, `${path}.protected_services`),
                ...protect(name, found?.name, `(${found?.source})`, 'service_discovery'),
            ];
        }),
        ...reach.namespaces.flatMap((name) => {
            const pattern = namespaces.find((candidate) => (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(candidate, name));
            const key = 'service_discovery.kubernetes.namespace_patterns (kube-system is always protected)';
            return protect(name, pattern, 'as a namespace', key);
        }),
        ...['hosts', 'contexts', 'namespaces'].flatMap((kind) => reach[kind].flatMap((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .when */ .z)(allowed[kind] && !(0,_placement_js__WEBPACK_IMPORTED_MODULE_1__/* .lists */ .k)(allowed[kind], name), {
            type: 'target_not_allowed',
            message: `${name} is not among the ${kind} allowed in ${environment}.`,
            hint: `Choose an allowed one, or have the policy's owners add it to allowed_targets.${kind}.`,
            limit: allowed[kind]?.join(', '),
            value: name,
        }))),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .when */ .z)(reach.count > most, {
            type: 'too_many_targets',
            message: `The faults would hit ${reach.count} targets, and ${environment} allows ${most}.`,
            hint: "Pick fewer with target.mode and target.value, or have the policy's owners raise max_targets.",
            limit: most,
            value: reach.count,
        }),
    ];
}


/***/ }),

/***/ 19596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ly: () => (/* binding */ Sites),
  _U: () => (/* binding */ hostLock)
});

// UNUSED EXPORTS: pick

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/model/command.ts
var command = __webpack_require__(80144);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/target.ts
var model_target = __webpack_require__(5936);
// EXTERNAL MODULE: ./src/targets/cluster.ts
var cluster = __webpack_require__(20780);
// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
;// CONCATENATED MODULE: ./src/targets/resources.ts
// CPU and memory of a machine or a container, from /proc and from cgroups v1 and v2.


const ROOT = '/sys/fs/cgroup';
const CONTROLLERS = /\b(cpu|cpuacct|cpuset|memory|blkio|pids)\b/;
const FILES = [
    ...['cpu.max', 'cpu.stat', 'memory.max', 'memory.current', 'memory.events', 'memory.stat'],
    ...['cpu.cfs_quota_us', 'cpu.cfs_period_us', 'cpuacct.usage'],
    ...['memory.limit_in_bytes', 'memory.usage_in_bytes', 'memory.oom_control'],
];
/** The folders that account for a process, given its /proc/PID/cgroup. */
function cgroupFolders(membership) {
    const entries = [...membership.matchAll(/^\d+:([^:]*):(.*)$/gm)];
    const v1 = entries.filter(([, controllers = '']) => CONTROLLERS.test(controllers));
    const used = v1.length > 0 ? v1 : entries.filter(([, controllers]) => controllers === '');
    return used.map(([, controllers, path]) => `${ROOT}${controllers && `/${controllers}`}${path}`);
}
async function snapshot(host, pid, cgroups) {
    const files = cgroups.flatMap((folder) => FILES.map((file) => `${folder}/${file}`));
    const wanted = '^(cpu|Mem|oom_kill |Cpus_allowed_list|usage_usec|(total_)?inactive_file|[0-9]|max )';
    const proc = `/proc/stat /proc/meminfo /proc/vmstat /proc/uptime /proc/${pid}/status`;
    const text = await host.read((0,command.sh)(`grep -sE '${wanted}' ${proc} ${(0,command/* words */.aL)(files)}; true`));
    const match = (file, rest) => new RegExp(`/${file}:${rest}`).exec(text)?.[1];
    const number = (file, key = '') => {
        const digits = match(file, `${key}\\s*([\\d.]+)`);
        return digits === undefined ? undefined : Number(digits);
    };
    const total = (number('meminfo', 'MemTotal:') ?? 0) * 1024;
    if (!total) {
        throw new errors/* ChaosError */.Nj(`${host.label} has no Linux /proc to measure.`, 'Use a Linux target, or a `proxy` fault.');
    }
    const online = text.match(/\/proc\/stat:cpu\d/g)?.length ?? 1;
    const allowed = (match('status', 'Cpus_allowed_list:\\s*(\\S+)') ?? `1-${online}`).split(',').reduce((sum, range) => {
        const [from = 0, to = from] = range.split('-').map(Number);
        return sum + to - from + 1;
    }, 0);
    const quota = number('cpu.max') ?? number('cpu.cfs_quota_us') ?? Infinity;
    const period = number('cpu.max', '\\S+ ') ?? number('cpu.cfs_period_us') ?? 1;
    const charged = number('memory.current') ?? number('memory.usage_in_bytes');
    // The kernel drops this cache before it kills anything, so it does not count as used.
    const cache = number('memory.stat', 'total_inactive_file') ?? number('memory.stat', 'inactive_file') ?? 0;
    return {
        match,
        number,
        total,
        online,
        available: (number('meminfo', 'MemAvailable:') ?? 0) * 1024,
        cores: Math.min(online, allowed, quota / period),
        limit: Math.min(total, number('memory.max') ?? number('memory.limit_in_bytes') ?? total),
        used: charged === undefined ? undefined : Math.max(0, charged - cache),
    };
}
const hostResources = (host) => ({
    async capacity() {
        // A runner in a pod is a machine only as large as its cgroup.
        const cgroups = cgroupFolders((await host.exec({ argv: ['cat', '/proc/self/cgroup'] })).stdout);
        const { cores, limit, total, used = 0, available } = await snapshot(host, 'self', cgroups);
        const free = limit < total ? Math.min(available, limit - used) : available;
        return { cores, memory: limit, machineCores: Math.ceil(cores), available: free };
    },
    async usage() {
        const { match, number, total, available } = await snapshot(host, 'self', []);
        const ticks = (match('stat', 'cpu +(.*)') ?? '').split(' ').slice(0, 8).map(Number);
        const elapsed = ticks.reduce((sum, count) => sum + count, 0);
        const [, , , idle = 0, waiting = 0] = ticks;
        const oomKills = number('vmstat', 'oom_kill') ?? NaN;
        return { busy: elapsed - idle - waiting, elapsed, memory: 1 - available / total, oomKills };
    },
});
const containerResources = (host, pid, cgroups) => ({
    async capacity() {
        const { cores, limit, online, available } = await snapshot(host, String(pid), cgroups);
        return { cores, memory: limit, machineCores: online, available };
    },
    /** `replaced`: its first process is gone, and the cgroup's counters with it. */
    async usage() {
        const { match, number, cores, limit, used } = await snapshot(host, String(pid), cgroups);
        return {
            busy: (number('cpu.stat', 'usage_usec') ?? (number('cpuacct.usage') ?? NaN) / 1000) / 1e6 / cores,
            replaced: match('status', '(.)') === undefined,
            elapsed: number('uptime') ?? NaN,
            memory: (used ?? NaN) / limit,
            oomKills: number('memory.events', 'oom_kill') ?? number('memory.oom_control', 'oom_kill') ?? NaN,
        };
    },
});

;// CONCATENATED MODULE: ./src/targets/container.ts



const networksOf = (container) => Object.entries(container.NetworkSettings.Networks ?? {});
/** A runner makes each `services:` key an alias on the job's network. */
function namesOf(container) {
    const service = container.Config.Labels?.['com.docker.compose.service'] ?? [];
    const aliases = networksOf(container).flatMap(([, network]) => network.Aliases ?? []);
    const names = [container.Name.slice(1), service, aliases].flat();
    return [...new Set(names)].filter((name) => name !== container.Id.slice(0, 12));
}
function neighboursOf(container, all) {
    const own = networksOf(container).map(([name]) => name);
    const neighbours = new Map();
    for (const other of all) {
        const shared = networksOf(other).filter(([name]) => own.includes(name));
        const addresses = shared.flatMap(([, network]) => [network.IPAddress, network.GlobalIPv6Address]).filter(Boolean);
        for (const name of namesOf(other))
            neighbours.set(name, [...(neighbours.get(name) ?? []), ...addresses]);
    }
    return neighbours;
}
function only(wanted, all) {
    const named = all.filter((container) => namesOf(container).includes(wanted));
    // Words such as "db" and "cafe" are also hexadecimal, and must not hit a container by chance.
    const matches = named.length > 0 || wanted.length < 6 ? named : all.filter(({ Id }) => Id.startsWith(wanted));
    const [container] = matches;
    if (!container) {
        const hint = `Start it before the experiment, and name it as \`docker ps\` does.${(0,fields/* suggest */.ZA)(wanted, all.flatMap(namesOf))}`;
        throw new errors/* ChaosError */.Nj(`No running container is called "${wanted}".`, hint);
    }
    if (matches.length === 1)
        return container;
    const listed = matches.map(({ Name, Id }) => `${Name.slice(1)} (${Id.slice(0, 12)})`).join(', ');
    throw new errors/* ChaosError */.Nj(`The container "${wanted}" is ambiguous: it matches ${listed}.`, 'Name one of them, or give its id.');
}
async function countOomEvents(host, docker, id, since) {
    const span = [`--since=${(since / 1000).toFixed(3)}`, `--until=${(Date.now() / 1000).toFixed(3)}`];
    const events = await host.read(docker('events', ...span, `--filter=container=${id}`, '--filter=event=oom'));
    return events.match(/.+/g)?.length ?? 0;
}
/** A cgroup's count of OOM kills goes when the container exits, which is when it matters. Docker remembers them. */
function acrossRestarts(resources, oomEvents) {
    let last = { at: Date.now(), oomKills: 0 };
    let most = 0;
    return async () => {
        const at = Date.now();
        const { replaced, ...usage } = await resources.usage();
        if (!replaced && !Number.isNaN(usage.oomKills)) {
            last = { at, oomKills: usage.oomKills };
            return usage;
        }
        most = Math.max(most, last.oomKills + (await oomEvents(last.at)));
        return { ...usage, oomKills: most };
    };
}
async function findContainer(wanted, host, env) {
    // Spelt out, so that a later sweep talks to the same daemon.
    const daemon = ['DOCKER_HOST', 'DOCKER_CONTEXT'].flatMap((name) => (env[name] ? [`${name}=${env[name]}`] : []));
    const docker = (...args) => ({
        argv: [...(daemon.length > 0 ? ['env', ...daemon] : []), 'docker', ...args],
        as: 'docker',
    });
    await host.need(['docker'], 'docker');
    const ids = (await host.read(docker('ps', '--quiet', '--no-trunc'))).match(/\S+/g) ?? [];
    // Not `read`: another container may have exited since it was listed.
    const inspected = ids.length > 0 ? (await host.exec(docker('inspect', ...ids))).stdout.trim() : '';
    const all = JSON.parse(inspected || '[]');
    const container = only(wanted, all);
    const { Id: id, State, HostConfig } = container;
    const label = `container ${container.Name.slice(1)}`;
    const membership = (await host.exec({ argv: ['cat', `/proc/${State.Pid}/cgroup`] })).stdout;
    if (!membership.includes(id)) {
        const hint = 'Run chaos-action on the Linux machine that runs the Docker daemon, outside any container.';
        throw new errors/* ChaosError */.Nj(`The processes of ${label} cannot be seen from here.`, hint);
    }
    const cgroups = cgroupFolders(membership);
    const resources = containerResources(host, State.Pid, cgroups);
    return {
        kind: 'container',
        label,
        locks: [`${label} (${id.slice(0, 12)})`],
        names: namesOf(container),
        host,
        id,
        pid: State.Pid,
        startedAt: State.StartedAt,
        autoRemove: HostConfig.AutoRemove,
        hostNetwork: HostConfig.NetworkMode === 'host',
        cgroups,
        neighbours: neighboursOf(container, all),
        docker,
        capacity: () => resources.capacity(),
        usage: acrossRestarts(resources, (since) => countOomEvents(host, docker, id, since)),
    };
}

// EXTERNAL MODULE: ./src/targets/host.ts + 3 modules
var targets_host = __webpack_require__(79820);
;// CONCATENATED MODULE: ./src/targets/sites.ts
// From a target, as the experiment writes it, to the places where its faults land.









// sshd starts dropping connections at ten unauthenticated ones, which a bastion would reach at once.
const CONNECTING_AT_ONCE = 8;
function pick(candidates, selection) {
    const most = (0,model_target/* mostPicked */.wq)(selection, candidates.length);
    const count = selection.mode === 'random-max-percent' ? (0,external_node_crypto_.randomInt)(1, most + 1) : most;
    const picked = [...candidates];
    while (picked.length > count)
        picked.splice((0,external_node_crypto_.randomInt)(picked.length), 1);
    return picked;
}
/** Runs tasks in the order in which they come, so many at a time. */
function takingTurns(atOnce) {
    const queues = [];
    let count = 0;
    return (task) => {
        const queue = count++ % atOnce;
        const done = (queues[queue] ?? Promise.resolve()).then(task);
        queues[queue] = done.catch(() => undefined);
        return done;
    };
}
function sessionsOf(connection = '') {
    const [client, , server, port] = connection.trim().replace(/%\S+/g, '').split(' ');
    return client && server && port ? [{ port: Number(port), addresses: [...new Set([client, server])] }] : [];
}
/** Opens each place once, so that faults with one target share their site, their picks and their plumbing. */
class Sites {
    options;
    local;
    hosts = [];
    opened = new Map();
    inTurn = takingTurns(CONNECTING_AT_ONCE);
    constructor(options) {
        this.options = options;
        const host = this.connect(undefined);
        const sessions = sessionsOf(options.env.SSH_CONNECTION);
        const { label } = host;
        this.local = { kind: 'local', label, locks: [label], names: [(0,external_node_os_.hostname)()], host, sessions, ...hostResources(host) };
    }
    cluster(wanted) {
        return this.once(['cluster', wanted], () => (0,cluster/* openCluster */.D)(wanted, this.local.host, this.options));
    }
    of(target) {
        const { hosts, container, kubernetes, service, mode, value } = target;
        return this.once([hosts, container, kubernetes, kubernetes && service, mode, value], async () => {
            if (hosts)
                return Promise.all(pick([...new Set(hosts)], target).map((address) => this.remote(address)));
            if (kubernetes)
                return [await this.pods(kubernetes, target)];
            if (container === undefined)
                return [this.local];
            const found = await findContainer(container, this.local.host, this.options.env);
            return [await this.once(['container', found.id], () => Promise.resolve(found))];
        });
    }
    async close() {
        await Promise.all(this.hosts.map((host) => host.close()));
    }
    once(key, open) {
        const name = JSON.stringify(key);
        if (!this.opened.has(name))
            this.opened.set(name, open());
        return this.opened.get(name);
    }
    connect(address) {
        const host = new targets_host/* GuardedHost */.j(address, { ...this.options, inTurn: address === undefined ? undefined : this.inTurn });
        this.hosts.push(host);
        return host;
    }
    remote(address) {
        return this.once(['ssh', address], async () => {
            const host = this.connect(address);
            const [name = '', connection] = (await host.read((0,command.sh)('uname -n; echo "$SSH_CONNECTION"'))).split('\n');
            const sessions = sessionsOf(connection);
            // A fault on this machine must spare the same connection, from its other end.
            this.local.sessions.push(...sessions);
            const names = [(0,model_target/* parseSshAddress */.UQ)(address).host, name];
            return { kind: 'ssh', label: address, locks: [`host ${address}`], names, host, sessions, ...hostResources(host) };
        });
    }
    async pods(wanted, target) {
        const cluster = await this.cluster(wanted);
        const selector = wanted.selector ?? `app=${target.service}`;
        const found = await cluster.find(cluster.namespace, selector);
        if (found.length === 0) {
            const hint = `Check the selector with \`kubectl get pods --namespace ${cluster.namespace} --selector ${(0,command/* quote */.hD)(selector)}\`.`;
            throw new errors/* ChaosError */.Nj(`No pod matches ${selector} in ${cluster.label}.`, hint);
        }
        // Breaking a pod that serves nothing would show nothing.
        const ready = found.filter((pod) => pod.ready);
        const mode = target.mode ?? 'one';
        const pods = pick(mode !== 'all' && ready.length > 0 ? ready : found, { mode, value: target.value });
        for (const pod of pods) {
            const names = pod.containers.map(({ name }) => name);
            const absent = wanted.containers?.find((name) => !names.includes(name));
            if (absent)
                throw new errors/* ChaosError */.Nj(`The pod ${pod.name} has no container "${absent}".`, `It has ${names.join(', ')}.`);
        }
        return { ...cluster, selector, pods, locks: pods.map((pod) => (0,model_target/* podLock */.px)(cluster.context, pod)) };
    }
}
/**
 * A lock on an ssh host itself, which runs from other machines see too: a link that names the run and its guard.
 * It is per network namespace, since that is what tells hosts apart that share a /tmp.
 */
function hostLock(run) {
    const lock = 'lock=/tmp/chaos-action-$(readlink /proc/self/ns/net | tr -dc 0-9).lock; owner=$(readlink "$lock")';
    const ours = `[ "\${owner%:*}" = ${run} ]`;
    const take = `${lock}
${ours} && exit; [ -z "$owner" ] || [ -d "/proc/\${owner#*:}" ] || rm -f "$lock"
ln -sn "${run}:$CHAOS_GUARD" "$lock" || { owner=$(readlink "$lock") && echo "held by run \${owner%:*}" >&2; exit 1; }`;
    return {
        what: 'the lock',
        run: [(0,command.sh)(take)],
        undo: [(0,command.sh)(`${lock}; ! ${ours} || rm -f "$lock"`)],
        gone: (0,command.sh)(`${lock}; ! ${ours}`),
    };
}


/***/ })

};
