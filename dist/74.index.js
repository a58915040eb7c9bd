export const id = 74;
export const ids = [74];
export const modules = {

/***/ 8473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ packetEvidence),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   hx: () => (/* binding */ unplumbed),
/* harmony export */   yB: () => (/* binding */ held)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80144);

const described = ({ run, undo }) => ({
    commands: run.map(_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .shellLine */ .Tg),
    undo: undo.map(_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .shellLine */ .Tg),
});
const held = (host, change) => ({
    ...described(change),
    apply: async (lifetime) => ({ undo: await host.hold(change, lifetime) }),
});
const unplumbed = (operation) => ({ plumbing: () => [], operation });
const packetEvidence = (count) => count > 0
    ? { landed: true, text: `${count} packets matched` }
    : { landed: false, text: 'no packet matched: check that the ports and addresses carry traffic during the fault' };


/***/ }),

/***/ 34071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RZ: () => (/* binding */ resourceDriver),
/* harmony export */   U2: () => (/* binding */ listResources),
/* harmony export */   Xd: () => (/* binding */ assertUnclaimed),
/* harmony export */   r2: () => (/* binding */ removal)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80144);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84731);
/* harmony import */ var _model_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18766);
/* harmony import */ var _model_wait_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60504);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8473);
// Chaos Mesh resources, through the user's kubectl.






const GROUP = 'chaos-mesh.org';
const RECOVERY = 20_000;
// The resource's own duration counts from its creation, and leaves room for this wait.
const INJECTION = _model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKSTOP */ ._p / 2;
const typeOf = (kind) => `${kind.toLowerCase()}.${GROUP}`;
const podsIn = ({ annotations }) => annotations?.[_model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .PODS_ANNOTATION */ .bw]?.match(/[^,]+/g) ?? [];
const recordsOf = (resource) => resource.status?.experiment?.containerRecords ?? [];
function removal(cluster, { kind, name, namespace }) {
    const named = [typeOf(kind), name, `--namespace=${namespace}`, '--ignore-not-found'];
    const lookUp = (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(cluster.kubectl('get', ...named, '--output=name').argv);
    // Forcing the finalizer would drop the resource without recovering the pods, so that is left to a person.
    const stuck = (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)('its finalizer is stuck, so Chaos Mesh has not recovered the pods. See `kubectl describe`.');
    return {
        what: `${kind} ${namespace}/${name}`,
        undo: [cluster.kubectl('delete', ...named, '--wait=false')],
        gone: (0,_model_command_js__WEBPACK_IMPORTED_MODULE_0__.sh)(`found=$(${lookUp}) || exit; [ -z "$found" ] || { echo ${stuck} >&2; exit 1; }`, 'kubectl'),
        patience: RECOVERY,
    };
}
/** The fault kinds that the cluster serves: none without Chaos Mesh. */
async function servedTypes(cluster) {
    const discover = cluster.kubectl('get', `--raw=/apis/${GROUP}/v1alpha1`);
    const { status, stdout, stderr } = await cluster.host.exec(discover);
    if (stderr.includes('(NotFound)'))
        return [];
    const { resources } = JSON.parse(status === 0 ? stdout : await cluster.host.read(discover));
    return resources.filter(({ name }) => /^(?!pod(network|io|http))\w+chaos$/.test(name)).map(({ name }) => typeOf(name));
}
/**
 * This tool's resources in a namespace, or else in all, or in the cluster's own for a user who may not list all.
 * Kinds that the user may not list are passed over.
 */
async function listResources(cluster, namespace, served) {
    const types = served ?? (await servedTypes(cluster));
    if (types.length === 0)
        return [];
    const selector = Object.entries(_model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .MANAGED_BY */ .Kf).map((label) => label.join('='));
    const where = namespace === undefined ? '--all-namespaces' : `--namespace=${namespace}`;
    const get = cluster.kubectl('get', types.join(), where, `--selector=${selector.join()}`, '--output=json');
    const { status, stdout, stderr } = await cluster.host.exec(get);
    const refused = stderr.match(/\(Forbidden\)/g)?.length ?? 0;
    if (refused >= types.length && namespace === undefined)
        return listResources(cluster, cluster.namespace, types);
    const usable = status === 0 || (refused > 0 && refused < types.length);
    const { items } = JSON.parse(usable ? stdout : await cluster.host.read(get));
    return items.map((resource) => ({
        kind: resource.kind,
        name: resource.metadata.name,
        namespace: resource.metadata.namespace,
        run: resource.metadata.labels[_model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ] ?? '',
        pods: podsIn(resource.metadata),
        spent: resource.status?.experiment?.desiredPhase === 'Stop' &&
            recordsOf(resource).every((record) => record.phase === 'Not Injected'),
    }));
}
/** Refuses pods that a run other than `ours`, from any machine, has a fault on. */
async function assertUnclaimed(cluster, namespace, pods, ours) {
    // A resource can reach into this namespace from any other. A Role for pod_kill alone may list none.
    const others = await listResources({ ...cluster, namespace }).catch((error) => /forbidden/i.test(error.message) ? [] : Promise.reject(error));
    for (const other of others) {
        const shared = other.pods.find((pod) => pods.includes(pod));
        if (!shared || other.spent || other.run === ours)
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj(`Another run holds the pod ${shared}: ${other.kind} ${other.name}, from run ${other.run}.`, 'Wait for it to end, or end it with `chaos-action stop`.', { kind: 'retryable', verdict: 'blocked' });
    }
}
/** At our preflight, another machine's run may have been in its baseline, with no resource yet. */
async function assertStillUnclaimed(cluster, manifests) {
    const pods = manifests.flatMap(({ metadata }) => podsIn(metadata));
    for (const namespace of new Set(manifests.map(({ metadata }) => metadata.namespace)))
        await assertUnclaimed(cluster, namespace, pods, manifests[0]?.metadata.labels[_model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_LABEL */ .jQ]);
}
/** The pods that the manifest asks for by name. Chaos Mesh passes over one that has gone, and says nothing. */
function namedPods({ spec }) {
    const { mode, selector } = spec;
    const named = Object.entries((mode === 'all' && selector?.pods) || {});
    return named.flatMap(([namespace, names]) => names.map((name) => `${namespace}/${name}`));
}
function evidenceOf(resource, manifest) {
    const records = recordsOf(resource);
    if (records.length === 0) {
        const none = resource.status?.conditions?.some(({ type, status }) => type === 'Selected' && status === 'False');
        return { landed: false, text: none ? 'Chaos Mesh selected no pod' : 'Chaos Mesh wrote no records' };
    }
    const skipped = namedPods(manifest).find((pod) => !records.some(({ id }) => `${id}/`.startsWith(`${pod}/`)));
    if (skipped)
        return { landed: false, text: `Chaos Mesh did not select the pod ${skipped}` };
    const injected = records.filter((record) => record.phase === 'Injected').length;
    const count = `${injected} of ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(records.length, 'Chaos Mesh record')} injected`;
    if (injected === records.length) {
        const ids = records.map(({ id }) => id);
        return { landed: true, text: `${count}: ${ids.slice(0, 5).join(', ')}${ids.length > 5 ? ', …' : ''}` };
    }
    const failed = records.flatMap((record) => record.events ?? []).findLast((event) => event.type === 'Failed');
    return { landed: false, text: failed?.message ? `${count}: ${failed.message}` : count };
}
/** Why the fault is not on in time, if it is not. One that came later would leave most of the phase without it. */
async function awaitInjection(what, evidence, signal) {
    let failure;
    const late = ({ text }) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj(`${what} was not injected within ${(0,_model_units_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(INJECTION)}: ${text}.`, "Check that Chaos Mesh's controller and daemon are running and may act in this namespace: `kubectl get events` gives their reason.", { verdict: 'inconclusive' });
    const injected = async () => {
        failure = await evidence().then((found) => (found.landed ? undefined : late(found)), _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .asChaosError */ .H_);
        return !failure;
    };
    await (0,_model_wait_js__WEBPACK_IMPORTED_MODULE_5__/* .eventually */ .u4)(injected, { within: INJECTION, every: 300, signal });
    return signal.aborted ? undefined : failure;
}
const resourceDriver = async (steps, { site }) => {
    const cluster = site;
    const { host } = cluster;
    const create = (manifests, ...flags) => ({
        ...cluster.kubectl('create', ...flags, '--validate=strict', '--filename=-'),
        stdin: manifests.map((manifest) => JSON.stringify(manifest, null, 2)).join('\n'),
    });
    const all = steps.map(({ manifest }) => manifest);
    // The dry run also finds a missing CRD, and shows that we may create.
    await host.read(create(all, '--dry-run=server'));
    for (const { kind, metadata } of new Map(all.map((one) => [`${one.kind} ${one.metadata.namespace}`, one])).values())
        await cluster.may(['get', 'list', 'delete'], typeOf(kind), metadata.namespace);
    // Faults that start together share one look.
    let checking;
    return (0,_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .unplumbed */ .hx)(({ manifest }) => {
        const { kind, metadata } = manifest;
        const change = { ...removal(cluster, { kind, ...metadata }), run: [create([manifest])] };
        const get = cluster.kubectl('get', typeOf(kind), metadata.name, `--namespace=${metadata.namespace}`, '--ignore-not-found', '--output=json');
        const evidence = async () => {
            const found = await host.read(get);
            if (found.trim())
                return evidenceOf(JSON.parse(found), manifest);
            return { landed: false, text: `something else deleted ${change.what}` };
        };
        return {
            ...(0,_driver_js__WEBPACK_IMPORTED_MODULE_4__/* .described */ .WY)(change),
            async apply(lifetime, signal) {
                await (checking ??= assertStillUnclaimed(cluster, all).finally(() => (checking = undefined)));
                signal.throwIfAborted();
                const undo = await host.hold(change, lifetime);
                const failure = await awaitInjection(change.what, evidence, signal);
                if (!failure)
                    return { undo, evidence };
                await undo();
                throw failure;
            },
        };
    });
};


/***/ }),

/***/ 98074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h5: () => (/* binding */ leftovers_status),
  ds: () => (/* binding */ stop),
  nR: () => (/* binding */ sweepDead)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/drivers/resource.ts
var drivers_resource = __webpack_require__(34071);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/wait.ts
var wait = __webpack_require__(60504);
// EXTERNAL MODULE: ./src/targets/cluster.ts
var targets_cluster = __webpack_require__(20780);
// EXTERNAL MODULE: ./src/targets/host.ts + 3 modules
var targets_host = __webpack_require__(79820);
// EXTERNAL MODULE: ./src/targets/journal.ts
var targets_journal = __webpack_require__(16561);
// EXTERNAL MODULE: ./src/model/secrets.ts
var model_secrets = __webpack_require__(15780);
;// CONCATENATED MODULE: ./src/targets/sweep.ts




/** Takes back what these runs left in the journal, newest change first, and keeps what cannot be. */
async function sweep(folder, runs, env) {
    const swept = { removed: [], errors: [] };
    const secrets = new model_secrets/* Secrets */.S(env);
    for (const run of runs) {
        const journal = new targets_journal/* Journal */.CQ(folder, run);
        const addresses = new Set(run.holds.map((hold) => hold.address));
        const sweepHost = async (address) => {
            const host = new targets_host/* GuardedHost */.j(address, { env, cwd: run.cwd });
            for (const hold of run.holds.filter((entry) => entry.address === address).reverse()) {
                try {
                    if (await host.sweep(hold))
                        swept.removed.push(`${hold.what} on ${host.label}, left by run ${run.run}`);
                    journal.remove(hold);
                }
                catch (error) {
                    const { message, hint, kind } = secrets.hide((0,errors/* asChaosError */.H_)(error).problem);
                    const wayOut = `If it is gone and this goes on, delete ${journal.file}.`;
                    swept.errors.push(new errors/* ChaosError */.Nj(message, `${hint}\n${wayOut}`, { kind }));
                }
            }
            await host.close();
        };
        await Promise.all([...addresses].map(sweepHost));
        // A run that is stalled, not dead, must still find that it was told to stop.
        if (!(0,targets_journal/* isLive */.DG)(run))
            journal.close();
    }
    return swept;
}

;// CONCATENATED MODULE: ./src/engine/leftovers.ts
// What is in place outside this process's own run: listing it, ending it, and sweeping what the dead left.








// A run gets this long to undo its own faults before they are swept from under it.
const STOP_GRACE = 10_000;
async function sweepDead(env, warn) {
    const folder = (0,targets_journal/* journalFolder */.MT)(env);
    const dead = (0,targets_journal/* readRuns */.xx)(folder, warn).filter((run) => !(0,targets_journal/* isLive */.DG)(run));
    return sweep(folder, dead, env);
}
/** Does the work on this tool's resources in the cluster. Having no cluster is an error only if one was named. */
async function inCluster(where, work) {
    const { context, namespace } = where;
    const named = context !== undefined || namespace !== undefined;
    const host = new targets_host/* GuardedHost */.j(undefined, where);
    let cluster;
    try {
        cluster = await (0,targets_cluster/* openCluster */.D)({ context, namespace }, host, where);
        return await work(await (0,drivers_resource/* listResources */.U2)(cluster, namespace), cluster, host);
    }
    catch (error) {
        if (named)
            throw error;
        if (cluster)
            where.warn(`Could not look for faults in the context ${cluster.context}. ${(0,errors/* asChaosError */.H_)(error).message}`);
        return undefined;
    }
    finally {
        await host.close();
    }
}
async function leftovers_status(where) {
    const runs = (0,targets_journal/* readRuns */.xx)((0,targets_journal/* journalFolder */.MT)(where.env), where.warn).map((record) => {
        const { run, pid, started_at, experiment } = record;
        const holds = record.holds.map(({ what, address }) => `${what} on ${address ?? 'this machine'}`);
        return { run, live: (0,targets_journal/* isLive */.DG)(record), pid, started_at, experiment, holds };
    });
    const resources = await inCluster(where, (found, { context }) => found.map((resource) => ({ ...resource, context })));
    return { runs, resources: resources ?? [] };
}
/** Ends this user's live runs, sweeps the journal, and deletes this tool's resources from the cluster. */
async function stop(where) {
    const folder = (0,targets_journal/* journalFolder */.MT)(where.env);
    const live = (0,targets_journal/* readRuns */.xx)(folder).filter(targets_journal/* isLive */.DG);
    const ids = live.map(({ run }) => run);
    for (const record of live)
        (0,external_node_fs_.writeFileSync)(new targets_journal/* Journal */.CQ(folder, record).stopFile, '');
    const stillLive = () => (0,targets_journal/* readRuns */.xx)(folder).filter((record) => ids.includes(record.run) && (0,targets_journal/* isLive */.DG)(record));
    await (0,wait/* eventually */.u4)(() => stillLive().length === 0, { within: STOP_GRACE });
    for (const { run, pid } of stillLive()) {
        where.warn(`Run ${run} does not answer, so its faults are removed for it. It keeps its lock until pid ${pid} ends.`);
    }
    const left = (0,targets_journal/* readRuns */.xx)(folder, where.warn).filter((record) => ids.includes(record.run) || !(0,targets_journal/* isLive */.DG)(record));
    const swept = await sweep(folder, left, where.env);
    const keep = (error) => swept.errors.push((0,errors/* asChaosError */.H_)(error));
    await inCluster(where, (resources, cluster, host) => Promise.all(resources.map(async (resource) => {
        const change = (0,drivers_resource/* removal */.r2)(cluster, resource);
        await host
            .sweep(change)
            .then(() => swept.removed.push(`${change.what} in ${cluster.context}, from run ${resource.run}`), keep);
    }))).catch(keep);
    return { ...swept, stopped: ids };
}


/***/ }),

/***/ 60504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ atMost),
/* harmony export */   Wh: () => (/* binding */ unlessAborted),
/* harmony export */   u4: () => (/* binding */ eventually),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/** Resolves after the time, or as soon as the signal aborts. */
function pause(ms, signal) {
    return new Promise((resolve) => {
        if (signal?.aborted)
            return resolve();
        const done = () => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', done);
            resolve();
        };
        const timer = setTimeout(done, Math.min(Math.max(0, ms), 2 ** 31 - 1));
        signal?.addEventListener('abort', done);
    });
}
/** Whether the condition came true before the time ran out or the signal aborted. It is tried at least once. */
async function eventually(condition, { within, every = 50, signal }) {
    const deadline = performance.now() + within;
    while (!(await condition())) {
        if (performance.now() >= deadline)
            return false;
        await pause(every, signal);
        if (signal?.aborted)
            return false;
    }
    return true;
}
/** The work's outcome, unless the signal aborts first: then its reason is thrown, and the work is left to itself. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener('abort', abort, { once: true });
        void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    });
}
/** The work's value, or undefined if it takes longer than this. */
async function atMost(ms, work) {
    const finished = new AbortController();
    try {
        return await Promise.race([work, pause(ms, finished.signal).then(() => undefined)]);
    }
    finally {
        finished.abort();
    }
}


/***/ }),

/***/ 20780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openCluster)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75140);



const IN_CLUSTER = 'in-cluster';
function quantity(text) {
    const [, digits, prefix = '', binary] = /^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(text ?? '') ?? [];
    if (digits === undefined)
        return undefined;
    const power = prefix === 'm' ? -1 : prefix ? 'KMGTP'.indexOf(prefix.toUpperCase()) + 1 : 0;
    return Number(digits) * (binary ? 1024 : 1000) ** power;
}
const toPod = ({ metadata: { name, namespace, uid }, spec, status }) => ({
    name,
    namespace,
    uid,
    ready: status?.conditions?.some((condition) => condition.type === 'Ready' && condition.status === 'True') ?? false,
    containers: spec.containers.map(({ name, resources }) => ({
        name,
        cores: quantity(resources?.limits?.cpu),
        memory: quantity(resources?.limits?.memory),
    })),
});
/** The cluster that a target names, with no pods picked. Only the kubeconfig is read: nothing is contacted. */
async function openCluster(wanted, host, { env, cwd }) {
    // Spelt out, so that a later sweep talks to the same cluster.
    const files = env.KUBECONFIG?.split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter).filter(Boolean) ?? [];
    const prefix = files.length > 0 ? ['env', `KUBECONFIG=${files.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file)).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter)}`] : [];
    const plain = (...args) => ({ argv: [...prefix, 'kubectl', ...args], as: 'kubectl' });
    await host.need(['kubectl'], 'kubectl');
    const config = JSON.parse(await host.read(plain('config', 'view', '--output=json')));
    const name = wanted.context ?? config['current-context'];
    const entry = config.contexts?.find((candidate) => candidate.name === name);
    if (!entry && (name || !env.KUBERNETES_SERVICE_HOST)) {
        const near = (0,_model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(name ?? '', config.contexts?.map((candidate) => candidate.name) ?? []);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj(name ? `The kubeconfig has no context "${name}".` : 'The kubeconfig has no current context.', `Set KUBECONFIG, and name a context that \`kubectl config get-contexts\` lists.${near}`);
    }
    const context = entry?.name ?? IN_CLUSTER;
    const namespace = wanted.namespace ?? entry?.context.namespace ?? 'default';
    const kubectl = (...args) => plain(...(entry ? [`--context=${context}`] : []), ...args);
    return {
        kind: 'kubernetes',
        label: `namespace ${namespace} in ${context}`,
        locks: [],
        host,
        context,
        namespace,
        containers: wanted.containers,
        pods: [],
        kubectl,
        async find(within, selector = '') {
            const list = await host.read(kubectl('get', 'pods', `--namespace=${within}`, `--selector=${selector}`, '--output=json'));
            const { items } = JSON.parse(list);
            const live = items.filter((pod) => !pod.metadata.deletionTimestamp && !/Succeeded|Failed/.test(pod.status?.phase ?? ''));
            return live.map((pod) => ({ ...toPod(pod), selector }));
        },
        async may(verbs, type, within) {
            // What `kubectl auth can-i` sends, for all the verbs in one call.
            const [resource, ...group] = type.split('.');
            const reviews = verbs.map((verb) => ({
                apiVersion: 'authorization.k8s.io/v1',
                kind: 'SelfSubjectAccessReview',
                spec: { resourceAttributes: { verb, resource, group: group.join('.'), namespace: within } },
            }));
            const answers = await host.read({
                ...kubectl('create', '--validate=false', '--filename=-', '--output=jsonpath={.status.allowed},'),
                stdin: reviews.map((review) => JSON.stringify(review)).join('\n'),
            });
            const refused = verbs.filter((_, index) => answers.split(',')[index]?.trim() !== 'true');
            if (refused.length === 0)
                return;
            const message = `Forbidden: the user of ${context} may not ${refused.join(' or ')} ${type} in the namespace ${within}.`;
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChaosError */ .Nj(message, 'Grant it the Role in docs/kubernetes.md.');
        },
    };
}


/***/ }),

/***/ 79820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ GuardedHost),
  Q: () => (/* binding */ LeftBehind)
});

// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(80144);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/wait.ts
var wait = __webpack_require__(60504);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/targets/guard.ts
// Our end of a conversation with guard.sh.





/** The guard's shell reads its own script from the first line of input, which keeps it out of `ps`. */
const BOOTSTRAP = ['sh', '-c', 'read -r s; eval "$(printf %b "$s")"', 'chaos-guard'];
/** The status of a request that the guard did not live to answer. */
const LOST = -1;
const HEARTBEAT = 1000;
// The guard times each step itself, so one that is this many heartbeats late with an answer is frozen.
const LATE = 10;
// With its prefix and newline, a piece stays under the 512 bytes that POSIX writes to a pipe in one go.
const PIECE = /.{1,500}/g;
const MOST_OUTPUT = 64 * 2 ** 20;
const guard_escape = (script) => Buffer.from(script)
    .toString('latin1')
    .replace(/[^ -[\]-~]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
const seconds = (ms) => Math.ceil(ms / 1000);
class Guard {
    /** Resolves, with its last words, when the guard or the link to it is gone. */
    ended;
    alive = true;
    child;
    mark = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    requests = [];
    unread = { stdout: '', stderr: '' };
    holds = 0;
    /** `launcher` is a command line that ends in running BOOTSTRAP. */
    constructor([program = '', ...args], env, prelude) {
        // Its own session: a signal to our process group must not reach it.
        this.child = (0,external_node_child_process_.spawn)(program, args, { detached: true, env });
        let heartbeat;
        this.child.stdin.on('error', () => undefined);
        for (const stream of ['stdout', 'stderr']) {
            this.child[stream].setEncoding('utf8').on('data', (text) => this.receive(stream, text));
        }
        this.ended = new Promise((resolve) => {
            heartbeat = setInterval(() => {
                this.send('beat');
                const [current] = this.requests;
                if (current && --current.patience < 0)
                    resolve('it stopped answering');
            }, HEARTBEAT).unref();
            this.child.on('error', (error) => resolve(error.message));
            this.child.on('close', () => resolve((0,model_command/* lastLines */.w$)(this.unread.stderr)));
            // Something that a step started may keep the streams open.
            this.child.on('exit', () => setTimeout(() => resolve((0,model_command/* lastLines */.w$)(this.unread.stderr)), 200).unref());
        }).then((stderr) => {
            this.alive = false;
            clearInterval(heartbeat);
            for (const request of this.requests.splice(0))
                request.resolve({ status: LOST, stdout: '', stderr });
            this.disconnect();
            return stderr;
        });
        const script = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "guard.sh", 'utf8').replace(/^\s*#.*\n/gm, '');
        this.child.stdin.write(`${guard_escape(`set -- ${this.mark}\n${script}`)}\n`);
        this.send('prelude', prelude);
    }
    run(script, timeout) {
        return this.ask(`run 0 ${seconds(timeout)}`, timeout, script);
    }
    /** Registers an undo, and returns the way to run it now. */
    hold(undo, timeout, lifetime) {
        const id = ++this.holds;
        this.send(`hold ${id} ${seconds(timeout)} ${seconds(lifetime)}`, undo);
        return () => this.ask(`undo ${id}`, timeout);
    }
    /** Lets the guard go. It first undoes anything that it still holds, and needs nothing from us for that. */
    async close() {
        this.child.stdin.end();
        await (0,wait/* atMost */.Tu)(this.requests.length > 0 ? 0 : 500, this.ended);
        this.disconnect();
    }
    disconnect() {
        for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr])
            stream.destroy();
        this.child.unref();
    }
    send(message, script = '') {
        const pieces = guard_escape(script).match(PIECE) ?? [];
        if (this.child.stdin.writable)
            this.child.stdin.write(`${pieces.map((piece) => `+${piece}\n`).join('')}${message}\n`);
    }
    async ask(message, timeout, script) {
        if (!this.alive)
            return { status: LOST, stdout: '', stderr: await this.ended };
        this.send(message, script);
        return new Promise((resolve) => this.requests.push({ resolve, patience: seconds(timeout) + LATE }));
    }
    receive(stream, text) {
        const parts = (this.unread[stream] + text).slice(-MOST_OUTPUT).split(new RegExp(`\n${this.mark} (\\d+)\n`));
        this.unread[stream] = parts.pop() ?? '';
        for (let index = 0; index < parts.length; index += 2) {
            const request = this.requests.find((waiting) => waiting[stream] === undefined);
            if (!request)
                return;
            request[stream] = parts[index];
            const { stdout, stderr } = request;
            if (stdout === undefined || stderr === undefined)
                continue;
            this.requests.shift();
            request.resolve({ status: Number(parts[index + 1]), stdout, stderr });
        }
    }
}

// EXTERNAL MODULE: ./src/model/target.ts
var target = __webpack_require__(5936);
;// CONCATENATED MODULE: ./src/targets/launcher.ts
// How a guard is started: here or over ssh, as the user or as root.



// No prompts, no unchecked host keys, and a dead link is noticed at about the time that the guard notices it.
const SSH_OPTIONS = [
    'BatchMode=yes',
    'StrictHostKeyChecking=yes',
    'ConnectTimeout=10',
    'ServerAliveInterval=2',
    'ServerAliveCountMax=4',
    'ClearAllForwardings=yes',
    'RemoteCommand=none',
];
function sshCommand(address, options = []) {
    const { user, host, port } = (0,target/* parseSshAddress */.UQ)(address);
    return ['ssh', ...options, ...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : []), '--', host];
}
function launchGuard({ address, as, sudo, env, cwd }) {
    const guard = [...(sudo ? ['sudo', '-n'] : []), ...BOOTSTRAP];
    // A runner kills whatever carries the job's tracking id when the job ends, and an undo must outlive that.
    const inherited = { ...env, RUNNER_TRACKING_ID: undefined, 'INPUT_GITHUB-TOKEN': undefined };
    const asUser = as !== undefined && as !== 'root';
    const plain = 'export LC_ALL=C';
    if (address !== undefined) {
        const ssh = sshCommand(address, ['-T', ...SSH_OPTIONS.flatMap((option) => ['-o', option])]);
        return new Guard([...ssh, (0,model_command/* words */.aL)(guard)], inherited, asUser ? '' : plain);
    }
    // The user's variables go to the steps alone: the guard's own environment holds no token.
    const exports = Object.entries(inherited).flatMap(([name, value]) => value !== undefined && /^[a-z_]\w*$/i.test(name) ? [`command export ${name}=${(0,model_command/* quote */.hD)(value)} 2>/dev/null`] : []);
    // In any other folder, a script's relative paths would name somebody else's files.
    const enter = `cd ${(0,model_command/* quote */.hD)(cwd)}${as === 'script' ? ' || exit' : ' 2>/dev/null'}`;
    const prelude = asUser ? [...exports, enter] : [plain, `PATH=$PATH:${(0,model_command/* quote */.hD)(env.PATH ?? '/bin')}`];
    return new Guard(guard, { PATH: env.PATH }, prelude.join('\n'));
}

;// CONCATENATED MODULE: ./src/targets/remedies.ts
// What a failed command means, and what to do about it.



const CONNECTION = [
    [
        /host key verification failed|host identification has changed/i,
        "Its host key is unknown or has changed. Check the key's fingerprint and add it to known_hosts.",
    ],
    [/permission denied \(/i, 'ssh must work without a prompt: load a key into the agent, or name it in ~/.ssh/config.'],
    [/sudo/, 'This step needs root: run as root, or allow this user passwordless sudo. A `proxy` fault needs neither.'],
    [/spawn ssh ENOENT/, 'Install the OpenSSH client.'],
    [/spawn sh ENOENT/, 'This fault needs a POSIX shell. Only `proxy` faults and traffic_spike work without one.'],
    [/ssh|connection|timeout/i, 'Check that the host is up and that `ssh` reaches it from here.', 'retryable'],
];
const KUBECTL = [
    [/forbidden/i, 'Grant the Role in docs/kubernetes.md to this user, in this namespace.'],
    [
        /unauthorized|logged in|provide credentials/i,
        'The cluster refused the credentials: renew those in the kubeconfig.',
    ],
    [
        /unable to connect|connection.* refused|timeout|timed out|no route|EOF|unable to handle|connection reset/i,
        "Check that the cluster's API server is up and can be reached from here.",
        'retryable',
    ],
    [
        /no matches for kind|doesn't have a resource type|could not find the requested resource/i,
        'Install Chaos Mesh in the cluster. Only pod_kill works without it.',
    ],
    [/context/i, 'Name a context that `kubectl config get-contexts` lists, in target.kubernetes.context.'],
    [/invalid|denied the request|strict decoding|unable to parse/i, 'Correct the fault or selector as the message says.'],
];
const DOCKER = [
    [/permission denied/i, 'Add this user to the docker group, or run as root.'],
    [/cannot connect/i, 'Start Docker, or point DOCKER_HOST at its socket.', 'retryable'],
];
const ANY = [
    [
        /operation not permitted/i,
        'This needs root with the NET_ADMIN capability, or a `proxy` fault, which needs neither.',
    ],
];
const KILLED = 137;
function failure(doing, as, output) {
    const lost = output.status === LOST;
    const fallback = output.status === KILLED ? 'it timed out' : `exit status ${output.status}`;
    const said = (0,model_command/* lastLines */.w$)(output.stderr) || (0,model_command/* lastLines */.w$)(output.stdout) || (lost ? 'the connection closed' : fallback);
    const remedies = lost ? CONNECTION : as === 'kubectl' ? KUBECTL : as === 'docker' ? DOCKER : ANY;
    const [, hint, kind] = remedies.find(([symptom]) => symptom.test(said)) ?? [];
    const cause = said.replace(/^spawn (\S+) ENOENT$/, '$1 is not installed.');
    return new errors/* ChaosError */.Nj(`${doing}: ${cause}`, hint ?? '`chaos-action plan` shows the commands: try them by hand.', {
        kind,
    });
}
const lostGuard = (where, what, said) => new errors/* ChaosError */.Nj(`Lost the guard on ${where} while it held ${what}${said ? `: ${said}` : '.'}`, 'It was killed, the link to it broke, or this process stalled. Run the experiment again.', { kind: 'retryable' });
const PACKAGES = {
    'stress-ng': 'stress-ng',
    tc: 'iproute2',
    ip: 'iproute2',
    ss: 'iproute2',
    nft: 'nftables',
    nsenter: 'util-linux',
    setsid: 'util-linux',
};
/** The Debian packages that provide these programs, where we know them. */
const packagesFor = (tools) => [...new Set(tools.flatMap((tool) => PACKAGES[tool] ?? []))];
function missingTools(tools, where) {
    const packages = packagesFor(tools).join(' ');
    return new errors/* ChaosError */.Nj(`${tools.join(' and ')} ${tools.length > 1 ? 'are' : 'is'} not installed on ${where}.`, packages
        ? `Install it there, for example with \`sudo apt-get install ${packages}\`.`
        : 'Install it there and put it on the PATH.');
}

;// CONCATENATED MODULE: ./src/targets/host.ts






const TIMEOUT = 20_000;
const PATIENCE = 1000;
const timeoutOf = (commands) => commands.reduce((sum, command) => sum + (command.timeout ?? TIMEOUT), 0);
const untilFailure = (commands) => commands.map((command) => `{ ${(0,model_command/* shellLine */.Tg)(command)}\n} || exit`).join('\n');
/** Goes on past a failure, and reports it at the end. */
const regardless = (commands) => ['failed=0', ...commands.map((command) => `{ ${(0,model_command/* shellLine */.Tg)(command)}\n} || failed=$?`), 'exit $failed'].join('\n');
/** This machine, or one over ssh. Everything runs through a guard, started when first needed. */
class GuardedHost {
    address;
    options;
    label;
    guards = new Map();
    launched = [];
    isRoot;
    closed = false;
    constructor(address, options) {
        this.address = address;
        this.options = options;
        this.label = address ?? 'this machine';
    }
    async exec(command) {
        // A user's check may be slow, and the guard that holds the undo must not be busy with it.
        const lane = command.as === 'script' ? 'reads' : 'changes';
        return (await this.guard(command.as, lane)).run((0,model_command/* shellLine */.Tg)(command), timeoutOf([command]));
    }
    async read(command) {
        const output = await this.exec(command);
        if (output.status === 0)
            return output.stdout;
        const program = command.as === 'kubectl' || command.as === 'docker' ? command.as : command.argv[0];
        throw failure(`${program === 'sh' ? 'A command' : program} failed on ${this.label}`, command.as, output);
    }
    async need(tools, as) {
        const look = (0,model_command.sh)(`for tool in ${(0,model_command/* words */.aL)(tools)}; do command -v "$tool" >/dev/null || echo "$tool"; done`, as);
        const absent = async () => (await this.read(look)).match(/\S+/g) ?? [];
        // With the look below, this starts every guard of the kind in preflight, and none under a fault.
        await this.guard(as);
        let missing = await absent();
        if (packagesFor(missing).length > 0 && this.address === undefined && this.options.install) {
            await this.options.install(packagesFor(missing));
            missing = await absent();
        }
        if (missing.length > 0)
            throw missingTools(missing, this.label);
    }
    async hold({ what, run, undo, gone, patience }, lifetime) {
        const { journal, onLost } = this.options;
        if (!journal)
            throw new Error('a change was made without a journal');
        const as = run[0]?.as;
        const guard = await this.guard(as);
        const entry = { what, address: this.address, undo, gone, patience };
        journal.add(entry);
        const undoNow = guard.hold(regardless(undo), timeoutOf(undo) || TIMEOUT, lifetime + timeoutOf(run));
        const release = async () => {
            const output = await undoNow();
            await (output.status === LOST ? this.sweep(entry) : this.readBack(entry, output));
            journal.remove(entry);
        };
        const output = await guard.run(untilFailure(run), timeoutOf(run));
        if (output.status !== 0) {
            await release();
            throw failure(`Could not apply ${what} on ${this.label}`, as, output);
        }
        // Even a loss that is noticed only during the undo counts: the change may have ended long before.
        void guard.ended.then((said) => {
            if (!this.closed && journal.record.holds.includes(entry))
                onLost?.(lostGuard(this.label, what, said));
        });
        let releasing;
        return () => (releasing ??= release());
    }
    /** Takes back a change whose guard is gone, unless the guard already did. True if there was something to do. */
    async sweep(entry) {
        const [first] = entry.undo;
        try {
            if (!first || (entry.gone && (await this.exec(entry.gone)).status === 0))
                return false;
            const guard = await this.guard(first.as);
            await this.readBack(entry, await guard.run(regardless(entry.undo), timeoutOf(entry.undo)));
            return true;
        }
        catch (error) {
            throw error instanceof errors/* ChaosError */.Nj && !(error instanceof LeftBehind)
                ? this.leftBehind(entry, error.message, error.kind)
                : error;
        }
    }
    async close() {
        this.closed = true;
        await Promise.all(this.launched.map((guard) => guard.close()));
    }
    async readBack(entry, undone) {
        const { gone, patience = PATIENCE } = entry;
        let last = undone;
        const isGone = async () => {
            if (gone)
                last = await this.exec(gone).catch((error) => ({ status: LOST, stdout: '', stderr: error.message }));
            return last.status === 0;
        };
        if (await (0,wait/* eventually */.u4)(isGone, { within: gone ? patience : 0, every: patience / 50 }))
            return;
        const said = (0,model_command/* lastLines */.w$)(undone.status === 0 ? '' : undone.stderr) || (0,model_command/* lastLines */.w$)(last.stderr) || (0,model_command/* lastLines */.w$)(last.stdout);
        throw this.leftBehind(entry, said || 'it is still there after its undo.', failure('', gone?.as, last).kind);
    }
    leftBehind({ what, undo }, cause, kind) {
        const byHand = undo.map((command) => {
            const line = command.stdin === undefined ? (0,model_command/* words */.aL)(command.argv) : (0,model_command/* shellLine */.Tg)(command);
            const whole = command.as === 'root' ? `sudo ${line}` : line;
            if (this.address !== undefined)
                return `${(0,model_command/* words */.aL)(sshCommand(this.address))} ${(0,model_command/* quote */.hD)(whole)}`;
            return command.as === 'script' ? `cd ${(0,model_command/* quote */.hD)(this.options.cwd)} && ${whole}` : whole;
        });
        const message = `Could not remove ${what} on ${this.label}: ${cause}`;
        return new LeftBehind(message, `Run \`chaos-action stop\`, or remove it by hand:\n${byHand.join('\n')}`, { kind });
    }
    async guard(wanted, lane = 'changes') {
        const as = wanted === 'root' && (await this.runsAsRoot()) ? undefined : wanted;
        const key = `${as} ${lane}`;
        const known = this.guards.get(key);
        const current = await known?.catch(() => undefined);
        if (current?.alive)
            return current;
        // Another caller may have replaced it while we waited.
        const latest = this.guards.get(key);
        if (latest && latest !== known)
            return latest;
        // A reconnection may be for an undo, so it waits in no queue.
        const { inTurn } = this.options;
        const starting = known || !inTurn ? this.start(as) : inTurn(() => this.start(as));
        this.guards.set(key, starting);
        return starting;
    }
    runsAsRoot() {
        if (this.address === undefined)
            return Promise.resolve(process.getuid?.() === 0);
        return (this.isRoot ??= this.read({ argv: ['id', '-u'] }).then((uid) => uid.trim() === '0'));
    }
    async start(as) {
        if (this.closed)
            throw new errors/* ChaosError */.Nj(`The connection to ${this.label} is closed.`, 'Run the experiment again.');
        const guard = launchGuard({ ...this.options, address: this.address, as, sudo: as === 'root' });
        this.launched.push(guard);
        // The answer also swallows whatever a login script prints.
        const hello = await guard.run(':', TIMEOUT);
        if (hello.status === 0)
            return guard;
        throw failure(as === 'root' ? `Cannot become root on ${this.label}` : `Cannot reach ${this.label}`, as, hello);
    }
}
/** A change that is, or may be, still in place. */
class LeftBehind extends errors/* ChaosError */.Nj {
}


/***/ }),

/***/ 16561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   MT: () => (/* binding */ journalFolder),
/* harmony export */   xx: () => (/* binding */ readRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28942);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(961);
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80144);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_wait_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60504);
// One file for each run, which lists the targets that it has locked and the undo of every change that it holds.







const hold = _model_command_js__WEBPACK_IMPORTED_MODULE_3__/* .reversalSchema */ .y8.extend({ what: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() });
const record = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    machine: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    born: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    cwd: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    experiment: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    holds: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(hold),
});
function journalFolder(env) {
    const state = env.XDG_STATE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.local', 'state');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(env.CHAOS_STATE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(state, 'chaos-action'), 'journal');
}
const BOOT_ID = '/proc/sys/kernel/random/boot_id';
const bootId = () => (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(BOOT_ID) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(BOOT_ID, 'utf8').trim() : '');
/** Tells a process from a later one with the same id, after a reboot too; undefined when there is none. */
function birthOf(pid) {
    try {
        if (process.platform !== 'linux')
            return process.kill(pid, 0) && '';
        const fields = node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ');
        return fields[0] === 'Z' ? undefined : `${bootId()}:${fields[19]}`;
    }
    catch {
        return undefined;
    }
}
const isLive = (run) => birthOf(run.pid) === run.born;
/** What a journal lists is run as root, so nobody else may be able to write one. */
function assertPrivate({ uid, mode }) {
    if (!process.getuid)
        return;
    if (uid !== process.getuid())
        throw new Error('it belongs to another user');
    if (mode & 0o022)
        throw new Error('other users can write to it');
}
/** Checks the file that was opened, since whoever owns a folder above it could swap the path. */
function readPrivate(path) {
    const file = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(path, 'r');
    try {
        assertPrivate(node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync(file));
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8');
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(file);
    }
}
const unusable = (folder, error) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ChaosError */ .Nj(`The journal folder ${folder} cannot be used: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`, 'No fault runs without a journal. Set CHAOS_STATE_DIR to a folder that you, and only you, can write to.');
/** This machine's runs, live or dead. A file that cannot be read is reported and left in place. */
function readRuns(folder, warn = () => undefined) {
    let names;
    try {
        assertPrivate(node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(folder));
        names = node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder).filter((name) => name.endsWith('.json'));
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return [];
        throw unusable(folder, error);
    }
    return names.flatMap((name) => {
        try {
            const run = record.parse(JSON.parse(readPrivate((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))));
            return run.machine === (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)() ? [run] : [];
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
                return [];
            const malformed = error instanceof zod__WEBPACK_IMPORTED_MODULE_6__/* .ZodError */ .G || error instanceof SyntaxError;
            const why = malformed ? 'this version cannot read it' : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
            warn(`The journal ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)} is not swept: ${why}. Check what it lists, then delete it.`);
            return [];
        }
    });
}
class Journal {
    folder;
    record;
    stopFile;
    file;
    closed = false;
    constructor(folder, record) {
        this.folder = folder;
        this.record = record;
        this.file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${record.run}.json`);
        this.stopFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${record.run}.stop`);
    }
    static begin(folder, run, cwd) {
        const owner = { machine: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), pid: process.pid, born: birthOf(process.pid) ?? '' };
        const started_at = new Date().toISOString();
        const journal = new Journal(folder, { version: 1, run, ...owner, started_at, cwd, locks: [], holds: [] });
        journal.save();
        return journal;
    }
    /** Claims the targets, in place of any claimed before. */
    async lock(experiment, locks) {
        for (let attempt = 1; !this.closed; attempt++) {
            // Write, then look: of two runs that race, at least one sees the other.
            Object.assign(this.record, { experiment, locks });
            this.save();
            const rival = readRuns(this.folder).find((run) => run.run !== this.record.run &&
                run.locks.some((key) => locks.includes(key)) &&
                (isLive(run) || run.holds.length > 0));
            if (!rival)
                return;
            this.record.locks = [];
            this.save();
            if (attempt === 3)
                throw conflict(rival, locks);
            await (0,_model_wait_js__WEBPACK_IMPORTED_MODULE_7__/* .pause */ .v7)(Math.random() * 100);
        }
    }
    add(entry) {
        this.record.holds.push(entry);
        try {
            this.save();
        }
        catch (error) {
            this.record.holds.pop();
            throw error;
        }
    }
    remove(entry) {
        this.record.holds = this.record.holds.filter((other) => other !== entry);
        try {
            this.save();
        }
        catch {
            // The change is gone. A stale entry only costs a later sweep one read-back.
        }
    }
    /** Deletes the file, unless something in it is still to be undone. */
    close() {
        this.closed = true;
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(this.stopFile, { force: true });
        // A run that was killed while it saved leaves its draft.
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(`${this.file}.${this.record.pid}`, { force: true });
        if (this.record.holds.length === 0)
            return node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(this.file, { force: true });
        // A process that lives on, as the MCP server does, must not keep its leftovers from being swept.
        this.record.born = 'ended';
        this.save();
    }
    save() {
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
            assertPrivate(node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(this.folder));
            const draft = `${this.file}.${process.pid}`;
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(draft, JSON.stringify(this.record), { mode: 0o600 });
            node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(draft, this.file);
        }
        catch (error) {
            throw unusable(this.folder, error);
        }
    }
}
function conflict(rival, locks) {
    const target = rival.locks.find((key) => locks.includes(key)) ?? '';
    if (!isLive(rival)) {
        const hint = 'Run `chaos-action stop`: it tries again, and prints the commands to remove it by hand.';
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ChaosError */ .Nj(`Run ${rival.run} left a fault on ${target} that could not be removed.`, hint);
    }
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ChaosError */ .Nj(`Another run holds ${target}: "${rival.experiment}", run ${rival.run}, pid ${rival.pid}.`, 'Wait for it to end, or end it with `chaos-action stop`.', { kind: 'retryable', verdict: 'blocked' });
}


/***/ })

};
