// The page's link to its tab on the server: actions go up in order, and updates come down as server-sent events.

/**
 * @typedef {object} Update What the page should now show; `PageUpdate` in Swift.
 * @property {number} handled
 * @property {boolean} isBusy
 * @property {string} title
 * @property {string[]} links
 * @property {string} html
 * @property {{entry: number, html: string}[]} parts
 * @property {{entry: number, message: string}[]} toasts
 * @property {string[]} pictures
 */

/**
 * @typedef {object} Listener
 * @property {(update: Update, isSettled: boolean) => void} update Settled: it shows the result of every action so far.
 * @property {(problem: string) => void} problem Says why there is no connection; empty once there is one.
 * @property {(reason: string) => void} refused An action did not go through.
 * @property {(isNewTab: boolean) => void} opened
 */

const LOST = "Connection lost. Trying again…";

// The tab's ID is in storage only between pages, so that a duplicated tab does not share it.
let tab = sessionStorage.getItem("tab");
sessionStorage.removeItem("tab");

/** @type {Listener} */
let listener;
/** @type {EventSource | undefined} */
let events;
let queue = Promise.resolve();
let sent = 0;
let timer = 0;
let failures = 0;
let isPolling = false;
/** @type {{kind: object, timer: number} | undefined} */
let deferred;

/** @param {Listener} newListener */
export function connect(newListener) {
  listener = newListener;
  document.body.dataset.waiting = "";
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : open()));
  addEventListener("pagehide", () => tab && sessionStorage.setItem("tab", tab));
  addEventListener("pageshow", () => sessionStorage.removeItem("tab"));
  // It is the server that fetches, so this device's connection counts only if the server is on this device.
  if (["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) {
    for (const name of ["online", "offline"]) {
      addEventListener(name, () => act({ online: { isOnline: navigator.onLine } }));
    }
  }
  open();
}

/**
 * The address at which the server does something for this page's tab.
 * @param {string} path
 */
export function pathInTab(path) {
  return `${path}?tab=${tab}`;
}

/**
 * Reports one `PageAction.Kind`, after all earlier ones.
 * @param {object} kind
 * @param {{isQuiet?: boolean}} options A quiet action is one that the user need not be told has failed.
 */
export function act(kind, { isQuiet = false } = {}) {
  sendDeferred();
  const number = ++sent;
  // Entry IDs mean something only in the tab that drew them, which may have been replaced by this action's turn.
  const path = pathInTab("/_/act");
  document.body.dataset.waiting = "";
  queue = queue.then(async () => {
    const response = await post(path, { number, kind });
    if (response?.ok) return isPolling ? listen() : undefined;
    if (!isQuiet) listener.refused(response ? await response.text() : "That did not reach the app. Try it again.");
    open();
  });
}

/**
 * Reports something quietly once it has stopped changing, or else just before the next action.
 * @param {object} kind
 */
export function actSoon(kind) {
  clearTimeout(deferred?.timer);
  deferred = { kind, timer: setTimeout(sendDeferred, 300) };
}

function sendDeferred() {
  if (!deferred) return;
  const { kind, timer } = deferred;
  deferred = undefined;
  clearTimeout(timer);
  act(kind, { isQuiet: true });
}

/** Whether the result of an action is on its way. With the connection lost, none is. */
export function isWaiting() {
  return "waiting" in document.body.dataset && failures === 0;
}

/**
 * @param {string} path
 * @param {object} value
 */
function post(path, value) {
  // Half of a surrogate pair, as a cut-off paste leaves, is not valid JSON text to the server.
  const body = JSON.stringify(value, (_, part) => (typeof part === "string" ? part.toWellFormed() : part));
  return fetch(path, { method: "POST", body }).catch(() => undefined);
}

function open() {
  disconnect();
  queue = queue.then(async () => {
    if (document.hidden) return;
    const response = await post("/_/open", { tab, link: location.pathname + location.search });
    const text = await response?.text().catch(() => undefined);
    if (!response?.ok || !text) return retry(text || LOST);
    listener.opened(text !== tab);
    tab = text;
    sent = 0;
    listen();
  });
}

function listen(query = "") {
  disconnect();
  if (document.hidden) return;
  events = new EventSource(pathInTab("/_/events") + query);
  events.addEventListener("update", (event) => {
    /** @type {Update} */
    const update = JSON.parse(event.data);
    const isSettled = update.handled >= sent && !update.isBusy;
    failures = 0;
    listener.problem("");
    document.body.toggleAttribute("data-waiting", !isSettled);
    listener.update(update, isSettled);
  });
  events.addEventListener("poll", () => {
    disconnect();
    isPolling = true;
    timer = setTimeout(() => listen("&poll=1"), 2000);
  });
  events.addEventListener("error", () => retry(LOST));
}

/** @param {string} problem */
function retry(problem) {
  disconnect();
  if (failures > 0 || problem !== LOST) listener.problem(problem);
  timer = setTimeout(open, Math.min(3000, 200 * 2 ** failures++));
}

function disconnect() {
  events?.close();
  clearTimeout(timer);
  isPolling = false;
}

function hide() {
  disconnect();
  // A beacon still goes out when the page is being closed.
  if (tab) navigator.sendBeacon(pathInTab("/_/act"), JSON.stringify({ number: sent, kind: { hide: {} } }));
}
