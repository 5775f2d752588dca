// The site's files, as the browser keeps them for use offline. Each is listed with its SHA-256 and its size.
const FILES = {{ files|tojson }};
// Several sites may share a host, and so the browser's storage.
const STORE = `quizgen ${ROOT.pathname}`;

const WILL_NOT_STORE = "This browser will not store your history. Allow this site to store data, or leave private browsing, and try again.";
const NO_ROOM = "This browser has no room left to store your history. Free some space on this device, and try again.";
const TOO_OLD = "This browser cannot run quizgen. Update it, or use another.";
const NOT_DOWNLOADED = "The download did not finish. Check your connection, and try again.";

function messageFor(error) {
  if (error.name === "QuotaExceededError") return NO_ROOM;
  return error instanceof DOMException ? WILL_NOT_STORE : error.message;
}

function addressOf(name) {
  return `${ROOT}${name}?${FILES[name][0].slice(0, 16)}`;
}

async function fetchWhole(name, onBytes) {
  const pieces = [];
  try {
    const reader = (await fetch(addressOf(name), { cache: "no-store" })).body.getReader();
    for (let piece; (piece = (await reader.read()).value); onBytes(piece.length)) pieces.push(piece);
  } catch {
    throw new Error(NOT_DOWNLOADED);
  }
  const content = new Blob(pieces);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[name][0]) {
    throw new Error(`The site's file ${name} is missing or has changed. If the site is being updated, try again in a few minutes.`);
  }
  // It is kept unpacked, so that no later visit waits for that.
  return name.endsWith(".bin") ? new Response(content.stream().pipeThrough(new DecompressionStream("gzip"))).blob() : content;
}

// Fetches only what is not yet kept, so an interrupted download goes on where it stopped.
async function download(onProgress = () => {}) {
  const types = { css: "text/css", js: "text/javascript", svg: "image/svg+xml", png: "image/png", json: "application/json" };
  const cache = await caches.open(STORE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = Object.keys(FILES).filter((name) => !kept.has(addressOf(name)));
  const total = wanted.reduce((sum, name) => sum + FILES[name][1], 0);
  let received = 0;
  await Promise.all(wanted.map(async (name) => {
    const content = await fetchWhole(name, (count) => onProgress((received += count), total));
    const type = name.endsWith(".wasm.bin") ? "application/wasm" : types[name.split(".").pop()] ?? "application/octet-stream";
    await cache.put(addressOf(name), new Response(content, { headers: { "Content-Type": type } }));
  }));
}
