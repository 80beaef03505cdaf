// Runs table.py in Pyodide. It reports its progress, and then answers each request with a reply.
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  const text = async (url) => new TextDecoder().decode(await download(url));
  const setup = JSON.parse(await text("setup.json"));
  const indexURL = new URL(setup.pyodide, location.href).href;
  // Pyodide's two large files are fetched here first: it reports neither their progress nor their failure.
  const urls = [...setup.packages, indexURL + "pyodide.asm.wasm", indexURL + "python_stdlib.zip"];
  let done = 0;
  const step = (result) => (postMessage({ progress: ++done / (urls.length + 2) }), result);
  const files = await Promise.all(urls.map((url) => download(url).then(step)));
  const { loadPyodide } = await import(indexURL + "pyodide.mjs");
  const pyodide = step(await loadPyodide({ indexURL }));
  setup.packages.forEach((_, index) => pyodide.unpackArchive(files[index], "zip"));
  pyodide.FS.writeFile("table.py", await text("table.py"));
  return step(pyodide.pyimport("table").answer);
}

const started = start();
const report = (error) => postMessage({ failure: String(error) });
started.catch(report);
onmessage = ({ data }) => started.then((answer) => postMessage({ reply: JSON.parse(answer(JSON.stringify(data))) })).catch(report);
