export const id = 831;
export const ids = [831];
export const modules = {

/***/ 1831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openHttpRelay: () => (/* binding */ openHttpRelay)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32307);
// The part of a relay that understands HTTP: it answers some requests itself and passes on the rest.





function covers({ path }, url = '') {
    const [asked = ''] = url.split('?');
    return path === undefined || (path.includes('*') ? (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesGlob */ .k)(path, asked) : asked.startsWith(path));
}
/** Framing and keep-alive belong to each hop: an HTTP/1.0 client cannot read the upstream's chunks. */
const endToEnd = (raw) => raw.filter((_, index) => !/^(connection|keep-alive|transfer-encoding)$/i.test(raw[index - (index % 2)] ?? ''));
const ignore = () => undefined;
async function openHttpRelay(upstream) {
    const rules = new Map();
    const agent = new node_http__WEBPACK_IMPORTED_MODULE_1__.Agent({ keepAlive: true, timeout: 4000 });
    function injected({ url }) {
        for (const [rule, count] of rules) {
            if (!covers(rule, url) || Math.random() >= rule.share)
                continue;
            rules.set(rule, count + 1);
            return rule.status;
        }
        return undefined;
    }
    // Limits are for the two ends to set, not for the relay between them.
    const maxHeaderSize = 2 ** 20;
    const options = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize, noDelay: true };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.createServer)(options, (incoming, response) => {
        const status = injected(incoming);
        if (status)
            return void response.writeHead(status, { 'content-type': 'text/plain' }).end('Injected by chaos-action\n');
        const { method, url: path, rawHeaders } = incoming;
        const outgoing = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.request)({ ...upstream, agent, maxHeaderSize, method, path, headers: rawHeaders }, (answer) => {
            (0,node_stream__WEBPACK_IMPORTED_MODULE_3__.pipeline)(answer, response.writeHead(Math.max(answer.statusCode ?? 502, 100), endToEnd(answer.rawHeaders)), ignore);
        });
        outgoing.on('error', () => response.destroy());
        response.on('close', () => response.writableFinished || outgoing.destroy());
        incoming.pipe(outgoing);
    });
    server.on('upgrade', (incoming, client, head) => {
        const status = injected(incoming);
        if (status)
            return void client.on('error', ignore).end(`HTTP/1.1 ${status} ${node_http__WEBPACK_IMPORTED_MODULE_1__.STATUS_CODES[status] ?? ''}\r\n\r\n`);
        const headers = incoming.rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `)).join('');
        const tunnel = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.connect)(upstream);
        tunnel.write(Buffer.concat([Buffer.from(`${incoming.method} ${incoming.url} HTTP/1.1\r\n${headers}\r\n`), head]));
        (0,node_stream__WEBPACK_IMPORTED_MODULE_3__.pipeline)(client, tunnel, client, ignore);
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return {
        at: { host: '127.0.0.1', port: server.address().port },
        rules,
        close() {
            server.close().closeAllConnections();
            agent.destroy();
        },
    };
}


/***/ })

};
