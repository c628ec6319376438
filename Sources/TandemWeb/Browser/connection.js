// The page's link to its tab on the server: actions go up in order, and updates come down as server-sent events.
//
// While the server is out of reach, a page that has kept the app is offline: its actions are taken here instead.

import { loadEdition } from "./edition.js";
import { greetServer, hasKept, keepShell } from "./keeping.js";
import { handOverPanes } from "./kept.js";
import { loadMarks, waitingCount } from "./marks.js";
import { leaveServer, mustStayKept } from "./offline.js";
import { currentLink, isRemoved, NotPaired, request } from "./requests.js";
import { noteServer, showStrip } from "./strip.js";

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
 * @property {() => void} wentLive The first update of a connection has been drawn.
 * @property {() => void} stepped The page shows the result of every action that was taken offline.
 */

/**
 * @typedef {object} ActionOptions
 * @property {boolean} [isQuiet] The user need not be told if it fails.
 * @property {import("./offline.js").Step} [offline] What it does if the server is out of reach.
 */

const LOST = "Connection lost. Trying again…";
const NEEDS_SERVER = "That needs the app’s server, which is out of reach.";
/** How long the user waits for the server before what is kept takes over: when a page opens, and after an action. */
const OPENING_MS = 1500;
const ACTION_MS = 4000;
const WARM_UP_MS = 400;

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
let isOffline = false;
/** @type {Set<ActionOptions>} The actions that the server has yet to take. */
const untaken = new Set();
let requests = new AbortController();
let steps = Promise.resolve();
let stepCount = 0;
/** @type {string | undefined} The link at which the tab was opened, until its first update has come. */
let openedLink;
let openingTimer = 0;
let hasWarmedUp = false;
/** How many marks the server could not store when they were last delivered. */
let refusedCount = 0;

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
  } else {
    addEventListener("offline", open);
    addEventListener("online", open);
  }
  queue = Promise.all([loadEdition(), loadMarks()]).then(open);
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
 * @param {ActionOptions} options
 */
export function act(kind, { isQuiet, offline } = {}) {
  sendDeferred();
  const action = { isQuiet, offline };
  if (isOffline) return actOffline(action);
  const number = ++sent;
  // Entry IDs mean something only in the tab that drew them, which may have been replaced by this action's turn.
  const path = pathInTab("/_/act");
  document.body.dataset.waiting = "";
  untaken.add(action);
  if (offline && hasKept()) setTimeout(() => untaken.has(action) && giveUp(), ACTION_MS);
  queue = queue.then(async () => {
    if (!untaken.has(action)) return;
    const response = await request(path, { number, kind }, requests.signal);
    if (!response && hasKept()) return untaken.has(action) ? giveUp() : undefined;
    untaken.delete(action);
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
  return "waiting" in document.body.dataset && (isOffline || failures === 0);
}

function open() {
  disconnect();
  if (document.hidden || isRemoved) return;
  openingTimer ||= setTimeout(goOffline, OPENING_MS);
  queue = queue.then(async () => {
    if (document.hidden) return;
    if (hasKept() && !(await prepareToGoLive())) return;
    const link = currentLink();
    const response = await request("/_/open", { tab, link }, AbortSignal.timeout(30_000));
    const text = await response?.text().catch(() => undefined);
    if (!response?.ok || !text) return retry(text || LOST);
    listener.opened(text !== tab);
    tab = text;
    sent = 0;
    openedLink = link;
    hasWarmedUp = false;
    listen();
  });
}

/** Delivers what was done offline, and returns whether the page may go live now. If not, it will try again. */
async function prepareToGoLive() {
  let problem = LOST;
  const status = await greetServer().catch((error) => {
    if (error instanceof NotPaired) problem = `${error.message} Reload the page to paste one.`;
    return undefined;
  });
  noteServer(status !== undefined);
  refusedCount = waitingCount();
  if (!status || (isOffline && mustStayKept())) {
    retry(problem);
    return false;
  }
  if (status.version === document.documentElement.dataset.version) return true;
  // The server has been upgraded. Without its new page in the cache, a reload could bring this one again.
  const isStored = await keepShell(status).then(
    () => true,
    () => false,
  );
  if (isStored) location.reload();
  return !isStored;
}

function listen(query = "") {
  disconnect();
  if (document.hidden) return;
  events = new EventSource(pathInTab("/_/events") + query);
  events.addEventListener("update", (event) => {
    /** @type {Update} */
    const update = JSON.parse(event.data);
    const isFirst = openedLink !== undefined;
    if (isOffline && (!hasWarmedUp || update.isBusy)) return warmUp();
    if (isOffline && !leaveOffline(update)) return open();
    openedLink = undefined;
    stopOpeningTimer();
    noteServer(true);
    const isSettled = update.handled >= sent && !update.isBusy;
    failures = 0;
    listener.problem("");
    document.body.toggleAttribute("data-waiting", !isSettled);
    listener.update(update, isSettled);
    if (isFirst) listener.wentLive();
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
  if (failures > 0 || problem !== LOST) goOffline();
  if (isOffline) showStrip(true);
  if (problem !== LOST || (failures > 0 && !isOffline)) listener.problem(problem);
  timer = setTimeout(open, Math.min(3000, 200 * 2 ** failures++));
}

function disconnect() {
  events?.close();
  clearTimeout(timer);
  isPolling = false;
}

function stopOpeningTimer() {
  clearTimeout(openingTimer);
  openingTimer = 0;
}

function hide() {
  disconnect();
  stopOpeningTimer();
  if (isOffline || isRemoved) return;
  // A beacon still goes out when the page is being closed.
  if (tab) navigator.sendBeacon(pathInTab("/_/act"), JSON.stringify({ number: sent, kind: { hide: {} } }));
}

/** Stops waiting for a server that does not answer, and looks for it afresh. */
function giveUp() {
  goOffline();
  requests.abort();
  requests = new AbortController();
  open();
}

/** Shows what is kept, if anything is, and takes here the actions that the server has not. */
function goOffline() {
  stopOpeningTimer();
  if (isOffline || isRemoved || !hasKept()) return;
  isOffline = true;
  noteServer(false);
  listener.problem("");
  const link = currentLink();
  takeStep(() => leaveServer(link));
  for (const action of untaken) actOffline(action);
  untaken.clear();
}

/** The server's screens have only just started. Drawn now, empty, they would lose the user's place. */
function warmUp() {
  disconnect();
  hasWarmedUp = true;
  timer = setTimeout(listen, WARM_UP_MS);
}

/**
 * Returns false if the user has done something here that `update` does not show.
 * @param {Update} update
 */
function leaveOffline(update) {
  const hasMoved = stepCount > 0 || currentLink() !== openedLink;
  if (hasMoved || waitingCount() > refusedCount) return false;
  isOffline = false;
  showStrip(false);
  handOverPanes(update);
  return true;
}

/** @param {ActionOptions} action */
function actOffline({ isQuiet, offline }) {
  if (offline) takeStep(offline);
  else if (!isQuiet) listener.refused(NEEDS_SERVER);
}

/** @param {import("./offline.js").Step} step */
function takeStep(step) {
  stepCount += 1;
  document.body.dataset.waiting = "";
  steps = steps
    .then(step)
    .catch((error) => listener.refused(error.message))
    .then(() => {
      showStrip(true);
      if (--stepCount > 0) return;
      delete document.body.dataset.waiting;
      listener.stepped();
    });
}
