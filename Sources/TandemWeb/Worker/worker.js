// The service worker. It answers from the caches that the page fills, and stores nothing itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** On a poor connection, the kept app opens after so long. */
const PATIENCE_MS = 1500;
/** Pictures, and the files of one version of the page. What is at such a path never changes. */
const LASTING_PATH = /^\/_\/(picture|[0-9a-f]{12})\//;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const isDeepLink = request.mode === "navigate" && !pathname.startsWith("/_/") && !searchParams.has("token");
  if (isDeepLink) event.respondWith(page(request));
  else if (LASTING_PATH.test(pathname)) event.respondWith(file(request));
});

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request);
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  const isProxyError = response && response.status >= 500 && !response.headers.has("Tandem");
  // The page of a device that has been removed clears what it kept.
  if (response && !isProxyError && !response.headers.has("Tandem-Removed")) return response;
  return (await kept("/")) ?? fresh;
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { ignoreVary: true }).catch(() => undefined);
}
