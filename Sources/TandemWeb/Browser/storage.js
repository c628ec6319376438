// Where a browser keeps things: markup and marks in IndexedDB, and files in the caches that the service worker reads.
//
// Marks may wait here through an upgrade of the app, so a change to these records needs a migration.

/** @typedef {"edition" | "pieces" | "outlines" | "marks"} StoreName */

/** @type {StoreName[]} */
const STORES = ["edition", "pieces", "outlines", "marks"];
const DATABASE = "tandem";
export const SHELL_CACHE = "tandem-shell";
export const PICTURE_CACHE = "tandem-pictures";
/** A cookie outlasts the eviction of all else, which is how an eviction is noticed. Ports share their cookies. */
const COOKIE = `tandem-keeps-${location.port}`;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Whether the user has asked this browser to keep the app. */
export function wantsKeeping() {
  return isSecureContext && (localStorage.getItem("keeps") !== null || hasBeenReady());
}

export function noteWantsKeeping() {
  localStorage.setItem("keeps", "");
}

/** Whether this browser has had the app kept, even if that is gone now. */
export function hasBeenReady() {
  return document.cookie.split("; ").includes(`${COOKIE}=1`);
}

/** @param {boolean} isReady */
export function noteReady(isReady) {
  // biome-ignore lint/suspicious/noDocumentCookie: Not every browser has the Cookie Store.
  document.cookie = `${COOKIE}=1; Path=/; SameSite=Lax; Max-Age=${isReady ? 400 * 86400 : 0}`;
}

/**
 * The values under these keys, or all the values in the store.
 * @param {StoreName} name
 * @param {string[]} [keys]
 * @returns {Promise<any[]>}
 */
export async function read(name, keys) {
  const store = (await open()).transaction(name).objectStore(name);
  return keys ? Promise.all(keys.map((key) => result(store.get(key)))) : result(store.getAll());
}

/**
 * Makes changes in one transaction, which is on the disk when this returns.
 * @param {(store: (name: StoreName) => IDBObjectStore) => void} change
 * @returns {Promise<void>}
 */
export async function write(change) {
  const transaction = (await open()).transaction(STORES, "readwrite", { durability: "strict" });
  change((name) => transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} error */
export function isFullError(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export async function forgetEverything() {
  noteReady(false);
  for (const key of ["keeps", "clock", "heard", "shared"]) localStorage.removeItem(key);
  if (!isSecureContext) return;
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  await caches.delete(SHELL_CACHE);
  await caches.delete(PICTURE_CACHE);
  await result(indexedDB.deleteDatabase(DATABASE));
}

function open() {
  if (connection) return connection;
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    for (const name of STORES) opening.result.createObjectStore(name);
  };
  const forget = () => {
    connection = undefined;
  };
  connection = result(opening);
  connection.then((database) => {
    database.onclose = forget;
    database.onversionchange = () => {
      database.close();
      forget();
    };
  }, forget);
  return connection;
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
