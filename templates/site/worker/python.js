// Starts Python from the files that the browser keeps.

async function keptFile(name) {
  const find = () => caches.match(addressOf(name), { cacheName: STORE });
  return (await find()) ?? download().then(find);
}

async function bytesOf(name) {
  return new Uint8Array(await (await keptFile(name)).arrayBuffer());
}

// A pack is a line of JSON with each file's size, and then the files.
function unpack(files, pack) {
  let start = pack.indexOf("\n".charCodeAt(0)) + 1;
  const folders = new Set();
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(pack.subarray(0, start))))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, pack.subarray(start, (start += size)), { canOwn: true });
  }
}

// Pyodide fetches its own files, and a service worker's requests do not pass through that worker.
const KEPT_RUNTIME = `${ROOT}kept/`;
const fetchFromHost = fetch;
self.fetch = (address, options) =>
  String(address).startsWith(KEPT_RUNTIME)
    ? keptFile(`runtime/${String(address).slice(KEPT_RUNTIME.length)}.bin`)
    : fetchFromHost(address, options);

// `onCrash` is told if Python fails in a way that it cannot go on from.
async function startPython(onCrash) {
  await download();
  const [pyodide, quizzes, ...packs] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: KEPT_RUNTIME,
      packageBaseUrl: KEPT_RUNTIME,
      env: { PYTHONPATH: "/app" },
    }),
    ...["quizzes", "libraries", "quizgen"].map((name) => bytesOf(`runtime/${name}.bin`)),
  ]);
  for (const pack of packs) unpack(pyodide.FS, pack);
  pyodide.pyimport("importlib").invalidate_caches();
  const folder = new StoredFolder(pyodide.FS);
  // Collecting garbage during imports only slows them. Warming up turns the collector back on.
  pyodide.pyimport("gc").disable();
  const site = pyodide.pyimport("quizgen.site.app").Site(ROOT.href, FOLDER, pyodide.toPy(quizzes));

  // Gives the result of one of the site's methods as plain JavaScript.
  function call(method, ...values) {
    const given = values.map((value) => pyodide.toPy(value));
    let result;
    try {
      result = site[method](...given);
    } catch (error) {
      onCrash();
      throw error;
    }
    const plain = result?.toJs?.() ?? result;
    for (const proxy of [result, ...given]) proxy?.destroy?.();
    return plain;
  }

  // Nothing is reported to the student until it is stored. The lock makes all tabs, and all versions, take turns.
  function withHistory(work) {
    return navigator.locks.request(STORE, async () => {
      if (await folder.load()) call("history_loaded");
      const result = await work();
      await folder.save();
      return result;
    });
  }

  return { call, withHistory };
}
