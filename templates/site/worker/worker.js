// The service worker takes the place of a web server: it answers each page's request by running quizgen under Pyodide.
import { loadPyodide } from "./runtime/pyodide.js?{{ pyodide }}";
import createPyodideModule from "./runtime/pyodide.asm.js?{{ pyodide }}";

const ROOT = new URL(registration.scope);
const SECTIONS = {{ sections|tojson }};
{% include "site/worker/files.js" %}


{% include "site/worker/storage.js" %}


{% include "site/worker/python.js" %}


const VERSION = addressOf("runtime/quizgen.bin");
const QUIET_MILLISECONDS = 150;

let starting = null;
let isRunning = false;
let lastRequest = 0;
let quietWork = null;

function forgetPython() {
  starting = null;
  isRunning = false;
}

async function python() {
  try {
    const started = await (starting ??= startPython(forgetPython));
    isRunning = true;
    return started;
  } catch (error) {
    forgetPython();
    throw error;
  }
}

async function openingPage() {
  const [page] = await transact("readonly", (store) => [store.get("opening page")]);
  return page?.version === VERSION ? page : null;
}

// Between requests, it keeps the page that the next visit will open on, and loads what later steps will need.
async function workBetweenRequests() {
  const { call, withHistory } = await python();
  for (let isDone = false; !isDone; ) {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
    const seen = lastRequest;
    if (Date.now() - seen < QUIET_MILLISECONDS) continue;
    await withHistory(async () => {
      const [addresses, content] = (!(await openingPage()) && call("opening_page")) || [];
      if (content) await transact("readwrite", (store) => [store.put({ version: VERSION, addresses, content }, "opening page")]);
    });
    isDone = seen === lastRequest && !call("warm_up");
  }
}

function startQuietWork() {
  return (quietWork ??= workBetweenRequests().finally(() => (quietWork = null)));
}

function html(content, status = 200) {
  return new Response(content, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function startingPage(trouble = null) {
  const content = await (await keptFile("static/starting.html")).text();
  const quoted = JSON.stringify(trouble).replaceAll("<", "\\u003c");
  return html(content.replace("trouble = null", () => `trouble = ${quoted}`), trouble ? 507 : 200);
}

async function fromPython(request) {
  const { pathname, search } = new URL(request.url);
  const address = pathname.slice(ROOT.pathname.length - 1) + search;
  const body = request.arrayBuffer();
  lastRequest = Date.now();
  const { call, withHistory } = await python();
  const [status, headers, content] = await withHistory(async () =>
    call("respond", request.method, address, request.headers.get("Content-Type") ?? "", new Uint8Array(await body)),
  );
  lastRequest = Date.now();
  const following = new Headers(headers).get("Location");
  if (following) return Response.redirect(new URL(following, request.url), status);
  return new Response(status === 204 ? null : content, { status, headers });
}

async function answer(event, url, path) {
  const { request } = event;
  const isFromHere = request.referrer.startsWith(`${ROOT.origin}/`);
  if (request.method !== "GET" && !isFromHere) return new Response("quizgen answers only its own pages.", { status: 403 });
  // A link that the host could not answer comes back through the root.
  if (path === "index.html" || (!path && url.searchParams.has("open"))) {
    const wanted = new URL(url.searchParams.get("open") ?? "", ROOT);
    return Response.redirect(wanted.href.startsWith(ROOT.href) ? wanted : ROOT, 303);
  }
  try {
    // The page starts Python once it is shown, since starting would hold up its styles.
    if (!isRunning && request.mode === "navigate" && request.method === "GET") {
      const page = await openingPage();
      if (!url.search && page?.addresses.some((address) => new URL(address, ROOT).pathname === url.pathname)) return html(page.content);
      if (!isFromHere) return await startingPage();
    }
    const response = await fromPython(request);
    event.waitUntil(startQuietWork());
    return response;
  } catch (error) {
    const trouble = (request.method === "GET" ? "" : "That was not saved. ") + messageFor(error);
    return request.mode === "navigate" ? startingPage(trouble) : new Response(trouble, { status: 507 });
  }
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (!url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length);
  if (path.startsWith("static/") && path in FILES) event.respondWith(keptFile(path));
  else if (path === "index.html" || SECTIONS.includes(path.split("/")[0])) event.respondWith(answer(event, url, path));
});

// A page asks for Python to be started, or warmed up too, or to save a form as the page closes.
function carryOut(job) {
  if (job.form) return fromPython(new Request(job.address, { method: "POST", body: new URLSearchParams(job.form) }));
  return job === "warm up" ? startQuietWork() : python();
}

// The reply is what went wrong, if anything.
addEventListener("message", (event) => {
  const reply = (trouble) => event.ports[0]?.postMessage(trouble);
  event.waitUntil(carryOut(event.data).then(() => reply(null)).then(startQuietWork, (error) => reply(messageFor(error))));
});

// A new version takes over only once all its files are here.
addEventListener("install", (event) => event.waitUntil(download().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));

async function dropOldFiles() {
  const cache = await caches.open(STORE);
  const current = new Set(Object.keys(FILES).map(addressOf));
  for (const { url } of await cache.keys()) if (!current.has(url)) await cache.delete(url);
}
